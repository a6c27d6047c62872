//! A field of units, and the step that moves it on by one tick.

use std::ops::{Index, IndexMut};

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Conditions, Id, Pack, Ticks, land::Island};

use crate::{
    Brain, Event, Gait, Order, Pillars, Rite, SIGHT, Side, Telegraph, Unit, UnitId, behaviour, cast,
    companion,
    delivery::{self, Delivery},
    grid::Grid,
    hero, march, ordeal, post, presence, route, telegraph, townsfolk,
    turn::Turn,
    unit::Mind,
    units::Units,
    upkeep, verbs,
};

const ROLL_CALL: Ticks = Ticks::from_seconds(1);
/// Far enough past sight that nothing is seen asleep before the next roll call.
const WAKING_RADIUS: f32 = SIGHT + 10.0;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Field {
    pub(crate) now: Ticks,
    pub conditions: Conditions,
    /// Where loot lies that a scavenger could take from.
    pub trinkets: Vec<Vec2>,
    /// Without one, the field is an empty plane.
    island: Option<Id<Island>>,
    /// The centre and radius of each place where beasts leave heroes alone.
    sanctuaries: Vec<(Vec2, f32)>,
    /// Whether no one sleeps.
    is_enclosed: bool,
    /// Whether resting restores no health.
    pub(crate) is_harsh: bool,
    pub pillars: Pillars,
    pub(crate) units: Units,
    pub(crate) grid: Grid,
    /// The units that are stepped, in a fixed order.
    pub(crate) awake: Vec<UnitId>,
    pub(crate) serials: u32,
    pub(crate) telegraphs: Vec<Telegraph>,
    pub(crate) deliveries: Vec<Delivery>,
    pub(crate) rites: Vec<Rite>,
}

impl Field {
    pub fn on(pack: &Pack, island: Id<Island>) -> Self {
        let safe = pack.places.iter().filter(|place| place.island == island && place.safe);
        let sanctuaries = safe.map(|place| (pack.land(island).centre(place.id), place.radius)).collect();
        Self { island: Some(island), sanctuaries, ..Self::default() }
    }

    /// A small, empty plane. What happens on it depends on the order of its units, and not on the tick.
    pub fn enclosed() -> Self {
        Self { is_enclosed: true, grid: Grid::new(1), ..Self::default() }
    }

    /// A plane on which no one sleeps, and only pillars are in the way. Resting there heals no one.
    pub fn harsh(now: Ticks) -> Self {
        Self { now, is_enclosed: true, is_harsh: true, grid: Grid::new(16), ..Self::default() }
    }

    /// Lets a tick go by in which nothing moves.
    pub fn pass(&mut self) {
        self.now = self.now + Ticks(1);
    }

    pub fn step(
        &mut self,
        pack: &Pack,
        orders: impl IntoIterator<Item = (UnitId, Order)>,
        events: &mut Vec<Event>,
    ) {
        self.pass();
        if !self.is_enclosed && self.now.is_beat(ROLL_CALL, 0) {
            self.call_roll();
        }
        let mut awake = std::mem::take(&mut self.awake);
        let turn = &mut Turn::new(self, pack, events);
        for (id, order) in orders {
            turn.emit(Event::Ordered { unit: id, order });
            hero::obey(turn, id, order);
        }
        for &id in &awake {
            match turn[id].mind {
                _ if !turn[id].is_alive() => {}
                _ if turn[id].marching.is_some() => march::act(turn, id),
                Mind::Orders(ref team) if team.post.is_some() => post::act(turn, id),
                Mind::Orders(_) => hero::act(turn, id),
                Mind::Behaviours(_) => behaviour::think(turn, id),
                Mind::Follows(bond) => companion::act(turn, id, bond),
                Mind::Errands { leader } => townsfolk::act(turn, id, leader),
            }
        }
        awake.iter().for_each(|&id| route::walk(turn, id));
        for &id in &awake {
            cast::advance(turn, id);
            upkeep::tend(turn, id);
            verbs::tend_hold(turn, id);
            presence::tend(turn, id);
        }
        delivery::land_due(turn);
        telegraph::land(turn);
        ordeal::tend(turn);
        // Whatever was summoned in this step is in the list that was left empty.
        awake.append(&mut self.awake);
        self.awake = awake;
    }

    /// Wakes the heroes, whatever is near them, and whatever has something to finish.
    fn call_roll(&mut self) {
        self.awake.clear();
        for (id, unit) in &self.units.by_id {
            if unit.side.is_heroes() {
                self.awake.extend(self.grid.around(unit.at(), WAKING_RADIUS));
            } else if unit.side == Side::Companions
                || unit.moved != Vec2::ZERO
                || unit.side == Side::Townsfolk && unit.footing.gait != Gait::Still
                || unit.is_passing()
                || unit.brain().is_some_and(Brain::is_occupied)
            {
                self.awake.push(id);
            }
        }
        self.awake.sort_unstable();
        self.awake.dedup();
    }

    pub fn add(&mut self, mut unit: Unit) -> UnitId {
        unit.serial = self.next_serial();
        unit.next_pulse = self.now + upkeep::PULSE;
        let at = unit.at();
        let id = self.units.insert(unit);
        self.grid.insert(id, at);
        self.awake.push(id);
        id
    }

    pub fn remove(&mut self, id: UnitId) -> Option<Unit> {
        let unit = self.units.remove(id)?;
        self.grid.remove(id, unit.at());
        self.awake.retain(|&other| other != id);
        Some(unit)
    }

    /// Puts a unit down elsewhere, standing still.
    pub fn teleport(&mut self, pack: &Pack, id: UnitId, to: Vec2, events: &mut Vec<Event>) {
        route::teleport(&mut Turn::new(self, pack, events), id, to);
    }

    pub(crate) fn keep_off_pillars(&mut self, id: UnitId, from: Vec2) {
        self.pillars.deflect(&mut self.units.by_id[id], from);
    }

    /// Records that a unit has moved from `from` to where it now stands.
    pub(crate) fn refile(&mut self, id: UnitId, from: Vec2) {
        self.grid.shift(id, from, self.units.by_id[id].at());
    }

    pub(crate) fn next_serial(&mut self) -> u32 {
        self.serials += 1;
        self.serials
    }

    pub fn now(&self) -> Ticks {
        self.now
    }

    pub fn island(&self) -> Option<Id<Island>> {
        self.island
    }

    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.units.by_id.get(id)
    }

    pub fn units(&self) -> impl Iterator<Item = (UnitId, &Unit)> {
        self.units.by_id.iter()
    }

    /// The units whose centres lie within `radius` of `centre`, dead or alive.
    pub fn near(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = (UnitId, &Unit)> {
        let units = self.grid.around(centre, radius).map(|id| (id, &self.units.by_id[id]));
        units.filter(move |(_, unit)| unit.at().distance_squared(centre) <= radius * radius)
    }

    /// The telegraphs that have yet to strike.
    pub fn warnings(&self) -> impl Iterator<Item = &Telegraph> {
        self.telegraphs.iter().filter(|telegraph| self.now < telegraph.impact())
    }

    /// Whether any hero is near enough to `point` to see it, or soon to.
    pub fn is_watched(&self, point: Vec2) -> bool {
        self.near(point, WAKING_RADIUS).any(|(_, unit)| unit.side.is_heroes())
    }

    pub fn is_safe(&self, point: Vec2) -> bool {
        self.sanctuaries.iter().any(|&(centre, radius)| centre.distance_squared(point) <= radius * radius)
    }
}

impl Index<UnitId> for Field {
    type Output = Unit;

    fn index(&self, id: UnitId) -> &Unit {
        &self.units.by_id[id]
    }
}

impl IndexMut<UnitId> for Field {
    fn index_mut(&mut self, id: UnitId) -> &mut Unit {
        &mut self.units.by_id[id]
    }
}

/// A fingerprint of a whole state, the same on every machine.
pub fn hash(state: &impl Serialize) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&postcard::to_stdvec(state).expect("every state can be written to memory"))
}
