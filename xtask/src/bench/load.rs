//! The loads, as flags that both kinds of bots take.

use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum Load {
    Crowd300,
    Crowd1000,
    Pile,
    /// A tenth of `Crowd1000` at the same density, to show how the cost grows.
    Tenth,
}

impl Load {
    pub const ALL: [Self; 4] = [Self::Crowd300, Self::Crowd1000, Self::Pile, Self::Tenth];

    pub fn name(self) -> &'static str {
        match self {
            Self::Crowd300 => "crowd-300",
            Self::Crowd1000 => "crowd-1000",
            Self::Pile => "pile",
            Self::Tenth => "tenth",
        }
    }

    pub fn flags(self) -> &'static str {
        match self {
            Self::Crowd300 => "--scenario crowd --count 300",
            Self::Crowd1000 => "--scenario crowd --count 1000",
            Self::Pile => "--scenario pile --count 100",
            Self::Tenth => "--scenario crowd --count 100 --creatures 200 --radius 170",
        }
    }

    pub fn has_peer(self) -> bool {
        self != Self::Tenth
    }
}

impl fmt::Display for Load {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
