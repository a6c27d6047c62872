//! The hub and every open zone, stepped together, and the carrying of messages between them.

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
};

use yvaldis_arena::Arena;
use yvaldis_pack::{Pack, Ticks};
use yvaldis_sim::Field;
use yvaldis_stronghold::Reign;
use yvaldis_world::{Clock, World};

use crate::{
    AccountId, Attendee, Census, Change, Input, Opening, Output, Policy, ZoneDocumentError, ZoneId,
    colosseum::{self, Colosseum},
    hub::Hub,
    link::{Dispatch, Report},
    palace::Palace,
    theatre::Theatre,
    zone::Zone,
};

#[derive(Debug)]
pub struct Realm {
    hub: Hub,
    zones: BTreeMap<ZoneId, Running>,
    /// Kept between ticks only for its allocation.
    reports: Vec<Report>,
}

#[derive(Debug)]
enum Running {
    Island(Box<Zone>),
    Arenas(Box<Colosseum>),
    Strongholds(Box<Palace>),
    Theatre(Box<Theatre>),
}

impl Running {
    fn open(pack: &Pack, opening: &Opening, hub: &Hub) -> Result<Self, ZoneDocumentError> {
        Ok(match opening.zone {
            ZoneId::Island(island) | ZoneId::Overflow(island, _) => {
                Self::Island(Zone::open(pack, island, opening, hub.clock, hub.policy)?.into())
            }
            ZoneId::Dungeon(dungeon, _) => Self::Island(
                Zone::open(pack, pack.dungeons[dungeon].island, opening, hub.clock, hub.policy)?.into(),
            ),
            ZoneId::Arenas => Self::Arenas(Colosseum::open(opening, hub.clock, hub.policy).into()),
            ZoneId::Strongholds => Self::Strongholds(Palace::open(opening, hub.clock, hub.policy).into()),
            ZoneId::Theatre => Self::Theatre(Theatre::open(opening, hub.clock, hub.policy).into()),
        })
    }

    fn step(&mut self, pack: &Pack, dispatches: impl Iterator<Item = Dispatch>, reports: &mut Vec<Report>) {
        match self {
            Self::Island(zone) => zone.step(pack, dispatches, reports),
            Self::Arenas(zone) => colosseum::step(zone, pack, dispatches, reports),
            Self::Strongholds(zone) => zone.serve(pack, dispatches, reports),
            Self::Theatre(zone) => zone.serve(pack, dispatches, reports),
        }
    }

    fn save_lag(&self) -> Ticks {
        match self {
            Self::Island(zone) => zone.save_lag(),
            Self::Arenas(zone) => zone.save_lag(),
            Self::Strongholds(zone) => zone.save_lag(),
            Self::Theatre(zone) => zone.save_lag(),
        }
    }

    fn retune(&mut self, old: &Pack, new: &Pack) {
        match self {
            Self::Island(zone) => zone.retune(old, new),
            Self::Arenas(zone) => zone.retune(old, new),
            Self::Strongholds(zone) => zone.retune(old, new),
            Self::Theatre(zone) => zone.retune(old, new),
        }
    }
}

impl Realm {
    /// Starts with these zones open. It asks for any other when a player is bound there.
    pub fn open(
        pack: &Pack,
        openings: Vec<Opening>,
        clock: Clock,
        policy: Policy,
    ) -> Result<Self, ZoneDocumentError> {
        let mut realm = Self { hub: Hub::new(clock, policy), zones: BTreeMap::new(), reports: Vec::new() };
        for opening in openings {
            let zone = opening.zone;
            realm.zones.insert(zone, Running::open(pack, &opening, &realm.hub)?);
            realm.hub.take(pack, Input::Opened { zone, opening: Some(opening) });
        }
        Ok(realm)
    }

    /// Runs one tick.
    pub fn step(&mut self, pack: &Pack, inputs: impl IntoIterator<Item = Input>, outputs: &mut Vec<Output>) {
        for mut input in inputs {
            if let Input::Opened { zone, opening } = &mut input {
                self.raise(pack, *zone, opening, outputs);
            }
            self.hub.take(pack, input);
        }
        self.hub.tend();
        self.zones.retain(|&id, zone| {
            let dispatches = self.hub.post.collect(id);
            // A zone shares nothing with the rest, and one that panics is dropped with all that it has said.
            if catch_unwind(AssertUnwindSafe(|| zone.step(pack, dispatches, &mut self.reports))).is_err() {
                self.reports = Self::last_words(id).into();
            }
            let is_closed = matches!(self.reports.last(), Some(Report::Closed));
            self.reports.drain(..).for_each(|report| self.hub.hear(id, report));
            !is_closed
        });
        outputs.append(&mut self.hub.post.outputs);
    }

    /// Moves from one pack to another. Until this returns true, step it with `old` and ask again.
    pub fn adopt(&mut self, old: &Pack, new: &Pack, change: Change) -> bool {
        match change {
            Change::Reshaped if !self.hub.call_recess() => return false,
            Change::Reshaped => {}
            Change::Tuned => self.zones.values_mut().for_each(|zone| zone.retune(old, new)),
        }
        self.hub.adopt(old, new);
        true
    }

    /// Whether it has been told to close, and every zone has.
    pub fn is_closed(&self) -> bool {
        self.hub.is_closing() && self.zones.is_empty()
    }

    pub fn census(&self) -> Census {
        let save_lag = self.zones.values().map(Running::save_lag).max().unwrap_or_default();
        Census { players: self.hub.players(), zones: self.zones.len(), save_lag }
    }

    pub fn roll(&self) -> Vec<Attendee> {
        self.hub.roll()
    }

    /// Drops a zone unsaved, as a panic in it does.
    pub(crate) fn wreck(&mut self, zone: ZoneId) {
        if self.zones.remove(&zone).is_some() {
            Self::last_words(zone).into_iter().for_each(|report| self.hub.hear(zone, report));
        }
    }

    fn last_words(zone: ZoneId) -> [Report; 2] {
        [
            Report::Trouble(format!("{zone} has panicked, and starts again from its saved state")),
            Report::Closed,
        ]
    }

    /// How many times faster than usual it should be stepped.
    pub fn speed(&self) -> u32 {
        self.hub.clock.speed
    }

    /// Those of the zones that are open.
    pub fn worlds(&self) -> impl Iterator<Item = &World> {
        self.zones.values().filter_map(|zone| match zone {
            Running::Island(zone) => Some(zone.world()),
            _ => None,
        })
    }

    /// That of a player who is in theirs.
    pub fn arena(&self, account: AccountId) -> Option<&Arena> {
        match self.zones.get(&ZoneId::Arenas)? {
            Running::Arenas(zone) => Some(zone.guests.get(&account)?.arena()),
            _ => None,
        }
    }

    /// That of a player who is in their Stronghold.
    pub fn reign(&self, account: AccountId) -> Option<&Reign> {
        match self.zones.get(&ZoneId::Strongholds)? {
            Running::Strongholds(zone) => zone.guests.get(&account)?.reign(),
            _ => None,
        }
    }

    /// The field that a player in the theatre is being shown.
    pub fn replay(&self, account: AccountId) -> Option<&Field> {
        match self.zones.get(&ZoneId::Theatre)? {
            Running::Theatre(zone) => zone.guests.get(&account)?.field(),
            _ => None,
        }
    }

    /// Starts a zone, or takes its opening away if it cannot start from it.
    fn raise(&mut self, pack: &Pack, id: ZoneId, opening: &mut Option<Opening>, outputs: &mut Vec<Output>) {
        match opening.as_ref().map(|opening| Running::open(pack, opening, &self.hub)) {
            Some(Ok(zone)) => _ = self.zones.insert(id, zone),
            Some(Err(error)) => {
                outputs.push(Output::Trouble(format!("{id} cannot be opened: {error}")));
                *opening = None;
            }
            None => {}
        }
    }
}
