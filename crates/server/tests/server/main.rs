//! The real server, on loopback, with a real database.

mod accounts;
mod bots;
mod game;
mod mishaps;
mod moderation;
mod operating;
mod pages;
mod payments;
mod player;
mod saving;
mod site;
mod sockets;
mod stripe;
