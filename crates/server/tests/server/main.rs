//! The real server, on loopback, with a real database.

mod accounts;
mod bots;
mod game;
mod mishaps;
mod player;
mod saving;
mod site;
mod sockets;
