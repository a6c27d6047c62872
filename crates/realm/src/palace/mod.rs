//! The zone that holds every player's Stronghold.

mod request;
mod ruler;
mod screen;

use self::ruler::Ruler;
use crate::lodge::{self, Lodge};

pub(crate) type Palace = Lodge<Ruler>;
type House = lodge::House<()>;
