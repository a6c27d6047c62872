//! Everything that the rules need to deal with one player.

use glam::Vec2;
use yvaldis_account::{Change, Denial, Remark, Today};
use yvaldis_pack::{Id, Incident, Npc, Pack, Reason, Ticks, land::Ground};
use yvaldis_sim::{self as sim, Field, Kind, Unit, UnitId};

use crate::{Dealing, Event, Player};

/// How near a pile or a townsperson must be.
pub const REACH: f32 = 4.0;
/// A client sees its hero a few steps ahead of the server, and asks from there.
const LEEWAY: f32 = 1.5;

pub(crate) struct Scene<'a, 'pack> {
    pub pack: &'pack Pack,
    pub field: &'a mut Field,
    pub player: &'a mut Player,
    pub today: Today,
    pub raging: &'a [Id<Incident>],
    pub happenings: &'a mut Vec<sim::Event>,
    pub events: &'a mut Vec<Event>,
}

/// A scene, less its player.
pub(crate) struct Stage<'a, 'pack> {
    pub pack: &'pack Pack,
    pub field: &'a mut Field,
    pub today: Today,
    pub raging: Vec<Id<Incident>>,
    pub happenings: Vec<sim::Event>,
    pub events: &'a mut Vec<Event>,
}

impl<'pack> Stage<'_, 'pack> {
    pub fn with<'a>(&'a mut self, player: &'a mut Player) -> Scene<'a, 'pack> {
        let Self { pack, field, today, raging, happenings, events } = self;
        Scene { pack, field, player, today: *today, raging, happenings, events }
    }
}

pub(crate) fn is_in_reach(hero: Vec2, thing: Vec2) -> bool {
    hero.distance(thing) <= REACH + LEEWAY
}

impl<'pack> Scene<'_, 'pack> {
    pub fn hero(&self) -> &Unit {
        &self.field[self.player.unit]
    }

    pub fn now(&self) -> Ticks {
        self.field.now()
    }

    pub fn ground(&self) -> &'pack Ground {
        &self.pack.land(self.field.island().expect("a world is on an island")).ground
    }

    /// A living townsperson, at any distance.
    pub fn person(&self, id: UnitId) -> Result<&'pack Npc, Denial> {
        match self.field.unit(id).filter(|unit| unit.is_alive()).map(Unit::kind) {
            Some(Kind::Npc(npc)) => Ok(&self.pack.npcs[npc]),
            _ => Err(Denial::Gone),
        }
    }

    pub fn person_in_reach(&self, id: UnitId) -> Result<&'pack Npc, Denial> {
        let npc = self.person(id)?;
        is_in_reach(self.hero().at(), self.field[id].at()).then_some(npc).ok_or(Denial::TooFar)
    }

    pub fn at_peace(&self) -> Result<(), Denial> {
        if self.hero().is_fighting(self.now()) { Err(Denial::InFight) } else { Ok(()) }
    }

    /// Has the account stored, and then shown.
    pub fn report(&mut self, dealing: Dealing) {
        self.events.push(Event::Changed { player: self.player.id, dealing });
    }

    /// As `report`, for a change that may bear on the hero's stats or potions.
    pub fn conclude(&mut self, dealing: Dealing) {
        self.player.refit(self.pack, self.field);
        self.report(dealing);
    }

    pub fn remark(&mut self, reason: Reason, npc: Option<&Npc>, change: Change) {
        self.player.account.standing.record(self.pack, Remark::new(self.today.day, reason, npc, change));
        self.report(Dealing::Upkeep);
    }
}
