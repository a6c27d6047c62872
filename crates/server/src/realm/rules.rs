//! All that the server knows of the realm. Tests put their own in its place, to see it fail.

use std::vec::Drain;

use yvaldis_pack::Pack;
use yvaldis_realm::{Attendee, Census, Change, Clock, Input, Opening, Output, Policy, Realm};

pub trait Rules: Send {
    fn step(&mut self, pack: &Pack, inputs: Drain<'_, Input>, outputs: &mut Vec<Output>);
    fn is_closed(&self) -> bool;
    /// Whether it has closed unsaved, because it may no longer write.
    fn is_deposed(&self) -> bool {
        false
    }
    fn census(&self) -> Census;
    fn roll(&self) -> Vec<Attendee>;
    fn speed(&self) -> u32 {
        1
    }
    fn adopt(&mut self, _old: &Pack, _new: &Pack, _change: Change) -> bool {
        true
    }
}

impl Rules for Realm {
    fn step(&mut self, pack: &Pack, inputs: Drain<'_, Input>, outputs: &mut Vec<Output>) {
        Realm::step(self, pack, inputs, outputs);
    }

    fn is_closed(&self) -> bool {
        Realm::is_closed(self)
    }

    fn census(&self) -> Census {
        Realm::census(self)
    }

    fn roll(&self) -> Vec<Attendee> {
        Realm::roll(self)
    }

    fn speed(&self) -> u32 {
        Realm::speed(self)
    }

    fn adopt(&mut self, old: &Pack, new: &Pack, change: Change) -> bool {
        Realm::adopt(self, old, new, change)
    }
}

/// What the realm starts from.
pub struct Founding {
    pub openings: Vec<Opening>,
    pub clock: Clock,
    pub policy: Policy,
}

/// Makes the realm, or says why it cannot. The default makes the game's own.
#[derive(Clone, Copy)]
pub struct Opener(pub fn(&Pack, Founding) -> Opened);

type Opened = Result<Box<dyn Rules>, String>;

impl Opener {
    pub fn open(self, pack: &Pack, founding: Founding) -> Opened {
        self.0(pack, founding)
    }
}

impl Default for Opener {
    fn default() -> Self {
        Self(|pack, Founding { openings, clock, policy }| {
            Ok(Box::new(Realm::open(pack, openings, clock, policy).map_err(|error| error.to_string())?))
        })
    }
}
