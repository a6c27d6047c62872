//! What happened in a step.

use glam::Vec2;
use yvaldis_pack::{Building, Class, Commodity, Id, RandomEvent};
use yvaldis_sim as sim;

use crate::{Annal, Ending, Key};

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Field(sim::Event),
    News(News),
    /// This much is due to the ruler's hero.
    Tithe(u32),
    Ended(Ending),
}

#[derive(Debug, Clone, PartialEq)]
pub enum News {
    Began(Annal),
    Touched { event: Id<RandomEvent>, spots: Vec<Vec2> },
    Ended(Id<RandomEvent>),
    Founded { building: Id<Building>, at: Vec2 },
    Built { building: Id<Building>, rank: u32, at: Vec2 },
    Repaired { building: Id<Building>, at: Vec2 },
    Attacked { building: Id<Building>, at: Vec2 },
    Razed { building: Id<Building>, at: Vec2 },
    Found { building: Id<Building>, at: Vec2 },
    Taxed { gold: u32 },
    Recruited { name: String, class: Id<Class>, at: Vec2 },
    Fell { name: String, class: Id<Class>, at: Vec2 },
    Seasoned { name: String, at: Vec2 },
    Released { name: String },
    Took { name: String, bounty: Key, at: Vec2 },
    Claimed { gold: u32, at: Vec2 },
    Bought { commodity: Commodity, gold: u32, at: Vec2 },
    Looted { gold: u32, at: Vec2 },
    Stolen { gold: u32, at: Vec2 },
    Unmasked { name: String, at: Vec2 },
    Warped { from: Vec2, to: Vec2 },
}
