//! Scripted players. Each sees only the protocol's updates and answers only with its intents, so
//! the same pilot plays in the lab and over a real socket.

mod chart;
mod comrade;
mod dealer;
mod delver;
mod dodger;
mod quester;
mod view;

pub use chart::Charts;
pub use comrade::{Comrade, Outlook, Role, Seen};
pub use dealer::Dealer;
pub use delver::Delver;
pub use dodger::Dodger;
pub use quester::{Aim, Doing, Hitch, Pastime, Quester};
pub use view::View;
