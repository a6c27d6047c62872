//! One group of creatures: about in its hours, gone outside them, and replaced when it is killed.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{
    Conditions, Creature, Habitat, Haunt, Id, OffHours, Pack, Seconds, Ticks, Times, land::Ground,
};
use yvaldis_sim::{Field, GIRTH, Stream, Unit, UnitId};

use crate::homes::suits;

/// How far from their group's centre its members live, for each square root of their number.
const HUDDLE: f32 = 1.05;
/// Spots tried for each of them, before it makes do with the centre.
const TRIES: usize = 8;
/// Those who are watched leave over this long, and not all at a stroke.
const LINGERING: Seconds = Seconds(12.0);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Showing {
    Absent,
    Weaker,
    Whole,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Member {
    creature: Id<Creature>,
    home: Vec2,
    /// While it is on the field, and not leaving for the day.
    unit: Option<UnitId>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Group {
    /// Whose hours the whole group keeps.
    creature: Id<Creature>,
    /// Its habitat's own hours.
    when: Times,
    level: u32,
    respawn: Ticks,
    centre: Vec2,
    members: Vec<Member>,
    showing: Showing,
    returns_at: Ticks,
    dice: Stream,
}

impl Group {
    pub fn new(
        creature: &Creature,
        habitat: &Habitat,
        centre: Vec2,
        ground: &Ground,
        dice: &mut Stream,
    ) -> Self {
        let size = dice.whole(habitat.group_size[0], habitat.group_size[1]);
        let roll = muster(creature, size, (centre, habitat.on), ground, dice);
        Self {
            creature: creature.id,
            when: habitat.when.clone(),
            members: roll.into_iter().map(|(creature, home)| Member { creature, home, unit: None }).collect(),
            level: dice.whole(habitat.levels[0], habitat.levels[1]),
            respawn: habitat.respawn.ticks(),
            centre,
            showing: Showing::Absent,
            returns_at: Ticks(0),
            dice: Stream::new(dice.seed(), "members"),
        }
    }

    /// Notes that a unit is dead or has left, if it was one of its own.
    pub fn miss(&mut self, gone: UnitId, now: Ticks) {
        if let Some(member) = self.members.iter_mut().find(|member| member.unit == Some(gone)) {
            member.unit = None;
            self.returns_at = now + self.respawn;
        }
    }

    /// Answers a turn in the field's conditions.
    pub fn attune(&mut self, pack: &Pack, field: &mut Field) {
        let showing = self.showing_in(pack, field.conditions);
        if std::mem::replace(&mut self.showing, showing) == showing {
            return;
        }
        for member in &mut self.members {
            let Some(id) = member.unit else { continue };
            if showing != Showing::Absent {
                field[id].fighter.toggle(pack, pack.ladder.wilds.off_hours, showing == Showing::Weaker);
                continue;
            }
            (member.unit, self.returns_at) = (None, Ticks(0));
            if field.is_watched(field[id].at()) || field[id].is_fighting(field.now()) {
                let leaves_at = field.now() + (LINGERING * self.dice.between(0.0, 1.0)).ticks();
                field[id].retire(leaves_at);
            } else {
                field.remove(id);
            }
        }
    }

    /// Sends its members away for good.
    pub fn disband(self, field: &mut Field) {
        let now = field.now();
        for id in self.members.into_iter().filter_map(|member| member.unit) {
            match field.is_watched(field[id].at()) || field[id].is_fighting(now) {
                true => field[id].retire(now),
                false => _ = field.remove(id),
            }
        }
    }

    fn showing_in(&self, pack: &Pack, now: Conditions) -> Showing {
        let creature = &pack.creatures[self.creature];
        match creature.off_hours {
            _ if !self.when.include(now) => Showing::Absent,
            _ if creature.when.include(now) => Showing::Whole,
            OffHours::Weaker => Showing::Weaker,
            OffHours::Absent => Showing::Absent,
        }
    }

    /// Brings its missing members when it is time, but never in the middle of a fight.
    pub fn replenish(&mut self, pack: &Pack, field: &mut Field) {
        let now = field.now();
        let mut living = self.members.iter().filter_map(|member| member.unit);
        if now < self.returns_at
            || self.showing == Showing::Absent
            || living.any(|id| field[id].is_fighting(now))
        {
            return;
        }
        self.returns_at = Ticks::NEVER;
        let is_watched = field.is_watched(self.centre);
        for member in self.members.iter_mut().filter(|member| member.unit.is_none()) {
            let creature = &pack.creatures[member.creature];
            let mut unit = Unit::creature(pack, creature, self.level, member.home, self.dice.seed());
            unit.fighter.toggle(pack, pack.ladder.wilds.off_hours, self.showing == Showing::Weaker);
            member.unit = Some(field.add(if is_watched { unit.arriving(now) } else { unit }));
        }
    }
}

/// Who makes up a group of `size` and its company, and where each lives.
pub(crate) fn muster(
    creature: &Creature,
    size: u32,
    (centre, haunt): (Vec2, Haunt),
    ground: &Ground,
    dice: &mut Stream,
) -> Vec<(Id<Creature>, Vec2)> {
    let company = creature.company.iter().map(|one| (one.creature, one.count));
    let kinds = [(creature.id, size)].into_iter().chain(company);
    let roll: Vec<_> = kinds.flat_map(|(id, count)| std::iter::repeat_n(id, count as usize)).collect();
    let spread = HUDDLE * (roll.len() as f32).sqrt() * creature.beast.radius.max(1.0);
    let mut home = |index: usize| {
        let mut spots = (0..TRIES).take_while(|_| index > 0).map(|_| centre + dice.within(spread));
        spots.find(|&spot| suits(haunt, ground, spot)).unwrap_or(centre)
    };
    roll.into_iter().enumerate().map(|(index, id)| (id, home(index))).collect()
}

/// The nearest spot to `point` that someone can stand on, searching outwards in a spiral.
pub(crate) fn open_ground(ground: &Ground, point: Vec2) -> Vec2 {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    const SPOTS: u32 = 20_000;
    let mut spiral =
        (0..SPOTS).map(|n| point + Vec2::from_angle(n as f32 * GOLDEN_ANGLE) * (n as f32).sqrt());
    spiral.find(|&spot| ground.is_free(spot, GIRTH)).unwrap_or(point)
}
