//! All that the server knows of a zone. Tests put their own in its place, to see it fail.

use std::vec::Drain;

use yvaldis_pack::Pack;
use yvaldis_realm::{Input, Opening, Output, Zone};

pub trait Rules: Send {
    fn step(&mut self, pack: &Pack, inputs: Drain<'_, Input>, outputs: &mut Vec<Output>);
    fn is_closed(&self) -> bool;
    fn players(&self) -> usize;
}

impl Rules for Zone {
    fn step(&mut self, pack: &Pack, inputs: Drain<'_, Input>, outputs: &mut Vec<Output>) {
        Zone::step(self, pack, inputs, outputs);
    }

    fn is_closed(&self) -> bool {
        Zone::is_closed(self)
    }

    fn players(&self) -> usize {
        Zone::players(self)
    }
}

/// Makes a zone, or says why it cannot. The default makes the game's own.
#[derive(Clone, Copy)]
pub struct Opener(pub fn(&Pack, Opening) -> Opened);

type Opened = Result<Box<dyn Rules>, String>;

impl Opener {
    pub fn open(self, pack: &Pack, opening: Opening) -> Opened {
        self.0(pack, opening)
    }
}

impl Default for Opener {
    fn default() -> Self {
        Self(|pack, opening| Ok(Box::new(Zone::open(pack, opening).map_err(|error| error.to_string())?)))
    }
}
