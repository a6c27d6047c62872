//! The zone in which players watch fights again. It reads their accounts and never writes one, so
//! nothing that happens here can pay.

mod programme;
mod projector;
mod reel;
mod screen;
mod spectator;

pub(crate) use self::reel::Ticket;
pub use self::reel::{Part, Reel};
use self::spectator::Spectator;
use crate::lodge::{self, Lodge};

/// How many may watch at once. Seeking costs far more than a tick of play.
pub(crate) const SEATS: usize = 16;

pub(crate) type Theatre = Lodge<Spectator>;
type House = lodge::House<()>;
