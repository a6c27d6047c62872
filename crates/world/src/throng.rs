//! A sandbox's load for measuring a server: creatures that never stop running, in place of the wildlife.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{
    Behaviour, Creature, Id, Pack, Role, Ticks,
    land::{Ground, Island},
};
use yvaldis_sim::{Field, GIRTH, Stream, Unit, UnitId};

use crate::group::open_ground;

const LARGEST: u32 = 20_000;
/// In units a second.
const SPEED: f32 = 5.0;
const TURNING: Ticks = Ticks::from_seconds(2);
/// So a tenth of them change health each second.
const JOSTLING: Ticks = Ticks::from_seconds(10);
const WAYS_TRIED: usize = 8;
const SPOTS_TRIED: usize = 64;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Throng {
    centre: Vec2,
    /// Without one, it has the whole island.
    radius: Option<f32>,
    kinds: Vec<Id<Creature>>,
    /// A place stays empty from a death until its next turn.
    members: Vec<Option<UnitId>>,
    dice: Stream,
}

impl Throng {
    /// With a radius, it takes the island's most open place.
    pub fn new(pack: &Pack, field: &Field, island: Id<Island>, size: u32, radius: Option<f32>) -> Self {
        let (land, mut dice) = (pack.land(island), Stream::new(0, "throng"));
        let samples =
            [(); SPOTS_TRIED].map(|()| dice.within(radius.unwrap_or_default() + SPEED * TURNING.seconds()));
        let is_open = |spot: Vec2| {
            land.ground.is_free(spot, 2.0 * GIRTH) && land.ground.height(spot) > 0.0 && !field.is_safe(spot)
        };
        let openness = |centre: &Vec2| samples.iter().filter(|&&sample| is_open(*centre + sample)).count();
        let centre =
            land.centres.values().map(|&centre| Vec2::from(centre)).max_by_key(openness).unwrap_or_default();
        let kinds = pack.creatures.iter().filter(|creature| is_peaceable(creature));
        Self {
            centre,
            radius,
            kinds: kinds.map(|creature| creature.id).collect(),
            members: vec![None; size.min(LARGEST) as usize],
            dice,
        }
    }

    pub fn is(&self, size: u32, radius: Option<f32>) -> bool {
        (self.members.len(), self.radius) == (size.min(LARGEST) as usize, radius)
    }

    pub fn disband(self, field: &mut Field) {
        let present = self.members.into_iter().flatten().filter(|&id| field.unit(id).is_some());
        for id in present.collect::<Vec<_>>() {
            let now = field.now();
            field[id].halt();
            field[id].retire(now);
        }
    }

    /// Any dry spot of its grounds.
    pub fn spot(&mut self, ground: &Ground) -> Vec2 {
        let half = ground.size / 2.0;
        let spots = (0..SPOTS_TRIED).map(|_| match self.radius {
            Some(radius) => self.centre + self.dice.within(radius),
            None => Vec2::new(self.dice.between(-half, half), self.dice.between(-half, half)),
        });
        let found = spots.into_iter().find(|&spot| ground.is_free(spot, GIRTH));
        found.unwrap_or_else(|| open_ground(ground, self.centre))
    }

    /// Each member has its own beat, so that every tick costs the same.
    pub fn tend(&mut self, pack: &Pack, field: &mut Field, ground: &Ground) {
        let (now, size) = (field.now(), self.members.len());
        let due = |every: Ticks| ((now.0 % every.0) as usize..size).step_by(every.0 as usize);
        for index in due(TURNING) {
            match self.members[index].filter(|&id| field.unit(id).is_some()) {
                Some(id) if field[id].is_at_hand() && !field[id].is_fighting(now) => {
                    self.turn(&mut field[id], ground)
                }
                Some(_) => {}
                None => self.members[index] = self.recruit(pack, ground).map(|unit| field.add(unit)),
            }
        }
        for id in due(JOSTLING).filter_map(|index| self.members[index]) {
            if field.unit(id).is_some_and(|unit| unit.is_at_hand() && !unit.is_fighting(now)) {
                field[id].jostle();
            }
        }
    }

    fn recruit(&mut self, pack: &Pack, ground: &Ground) -> Option<Unit> {
        let kind = *self.dice.pick(&self.kinds)?;
        let mut unit = Unit::creature(pack, &pack.creatures[kind], 1, self.spot(ground), self.dice.seed());
        self.turn(&mut unit, ground);
        Some(unit)
    }

    fn turn(&mut self, unit: &mut Unit, ground: &Ground) {
        let has_strayed = self.radius.is_some_and(|radius| unit.at().distance(self.centre) > radius);
        let homeward = if has_strayed { unit.heading_to(self.centre) } else { Vec2::ZERO };
        let has_turned = (0..WAYS_TRIED).any(|_| {
            let heading = (homeward + self.dice.bearing()).normalize_or_zero();
            unit.stampede(ground, heading * SPEED * TURNING.seconds(), SPEED)
        });
        if !has_turned {
            unit.halt();
        }
    }
}

/// Whether it walks about in plain view, can be struck, and starts no fight.
fn is_peaceable(creature: &Creature) -> bool {
    let has = |is_it: fn(&Behaviour) -> bool| creature.beast.behaviours.iter().any(is_it);
    creature.role != Role::Fixture
        && has(|behaviour| matches!(behaviour, Behaviour::Wanders(_)))
        && !has(|behaviour| {
            matches!(
                behaviour,
                Behaviour::Hunts(_) | Behaviour::Lurks(_) | Behaviour::Lures(_) | Behaviour::Reacts(_)
            )
        })
}
