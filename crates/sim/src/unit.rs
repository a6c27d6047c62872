//! Anything that stands on a field.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{
    Ally, Beast, Boss, Building, Class, Creature, Id, Npc, Pack, Role, Stance, Stat, Ticks, Title, Weakness,
    look::Chore,
};

use crate::{
    Brain, Fighter, Footing, Gait, Stream, Team, cast::Cast, companion::Bond, march::Marching, route::Route,
};

slotmap::new_key_type! {
    pub struct UnitId;
}

/// The entry of the pack that a unit was made from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Hero(Id<Class>),
    Creature(Id<Creature>),
    Boss(Id<Boss>),
    Npc(Id<Npc>),
    Companion(Id<Creature>),
    Ally(Id<Ally>),
    Building(Id<Building>),
}

impl Kind {
    pub fn class(self) -> Option<Id<Class>> {
        match self {
            Self::Hero(class) => Some(class),
            _ => None,
        }
    }

    pub fn beast(self, pack: &Pack) -> Option<&Beast> {
        match self {
            Self::Creature(id) => Some(&pack.creatures[id].beast),
            Self::Boss(id) => Some(&pack.bosses[id].beast),
            Self::Hero(_) | Self::Npc(_) | Self::Companion(_) | Self::Ally(_) | Self::Building(_) => None,
        }
    }

    /// The entry of a wild creature.
    pub fn creature(self, pack: &Pack) -> Option<&Creature> {
        match self {
            Self::Creature(id) => Some(&pack.creatures[id]),
            _ => None,
        }
    }

    pub(crate) fn weaknesses(self, pack: &Pack) -> &[Weakness] {
        match self {
            Self::Creature(id) => &pack.creatures[id].weaknesses,
            Self::Boss(id) => &pack.bosses[id].weaknesses,
            _ => &[],
        }
    }

    /// For killing one of that level.
    pub fn experience(self, pack: &Pack, level: u32) -> f32 {
        match self {
            Self::Boss(id) => {
                pack.ladder.boss_figures(level).experience * pack.boss_figures[&id].experience
                    / pack.ladder.boss_figures(pack.bosses[id].level).experience.max(1.0)
            }
            Self::Creature(id) => pack.ladder.experience.kill.at(level) * pack.creatures[id].experience,
            Self::Hero(_) | Self::Npc(_) | Self::Companion(_) | Self::Ally(_) | Self::Building(_) => 0.0,
        }
    }

    pub fn is_boss(self) -> bool {
        matches!(self, Self::Boss(_))
    }

    pub fn is_practice(self, pack: &Pack) -> bool {
        matches!(self, Self::Creature(id) if pack.creatures[id].practice)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Heroes,
    Beasts,
    /// Heroes who are at odds with townsfolk too.
    Outlaws,
    /// Heroes in a contest, who are at odds with those of any other number.
    Rivals(u32),
    Townsfolk,
    /// No one fights them.
    Companions,
}

impl Side {
    pub fn opposes(self, other: Self) -> bool {
        let fights = |one: Self, another| {
            one.is_heroes() && another == Self::Beasts || (one, another) == (Self::Outlaws, Self::Townsfolk)
        };
        matches!((self, other), (Self::Rivals(one), Self::Rivals(another)) if one != another)
            || fights(self, other)
            || fights(other, self)
    }

    /// Within the law or outside it.
    pub fn is_heroes(self) -> bool {
        matches!(self, Self::Heroes | Self::Outlaws | Self::Rivals(_))
    }
}

/// Who decides what a unit does.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Mind {
    Orders(Box<Team>),
    Behaviours(Box<Brain>),
    Follows(Bond),
    /// A townsperson is sent about from outside the field, unless they have a hero to follow.
    Errands {
        leader: Option<UnitId>,
    },
}

/// What onlookers see of a unit, and the rules ignore.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Mien {
    pub chore: Option<Id<Chore>>,
    pub title: Option<Id<Title>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    /// Counts up as units are added to a field, and is never used again.
    pub serial: u32,
    pub side: Side,
    /// A creature's. Anyone else has the default.
    pub role: Role,
    pub stance: Stance,
    /// Whether it is beyond all harm, as a townsperson is in town.
    pub sheltered: bool,
    pub mien: Mien,
    /// Reach is measured to this circle. Units never block one another.
    pub radius: f32,
    pub footing: Footing,
    /// How far it really moved in the last tick.
    pub moved: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    pub fighter: Fighter,
    pub target: Option<UnitId>,
    pub(crate) cast: Option<Cast>,
    /// The share of its speed at which it walks.
    pub(crate) pace: f32,
    /// The most that it turns in a tick, in radians.
    pub(crate) turning: Option<f32>,
    pub(crate) route: Route,
    pub(crate) marching: Option<Marching>,
    /// When its arrival or its departure is over.
    pub(crate) passes_at: Ticks,
    pub(crate) recovers_at: Ticks,
    pub(crate) fights_until: Ticks,
    pub(crate) next_pulse: Ticks,
    /// Decides the spread, criticals and misses of the blows that land on it.
    pub(crate) luck: Stream,
    pub(crate) mind: Mind,
}

impl Unit {
    pub fn at(&self) -> Vec2 {
        self.footing.at
    }

    pub fn kind(&self) -> Kind {
        self.fighter.kind
    }

    pub fn is_alive(&self) -> bool {
        self.fighter.is_alive()
    }

    /// In units a second.
    pub fn speed(&self) -> f32 {
        if self.is_alive() && !self.fighter.is_stunned() {
            self.fighter.stat(Stat::Speed) * self.pace
        } else {
            0.0
        }
    }

    pub fn is_fighting(&self, now: Ticks) -> bool {
        self.brain().map_or(now < self.fights_until, |brain| brain.alert) && self.is_alive()
    }

    /// Where it will walk on to, in order, after the point that it is making for.
    pub fn corners(&self) -> impl Iterator<Item = Vec2> {
        self.route.corners()
    }

    pub fn is_casting(&self) -> bool {
        self.cast.is_some()
    }

    pub fn is_busy(&self, now: Ticks) -> bool {
        self.cast.is_some() || now < self.recovers_at || self.fighter.is_stunned()
    }

    /// Whether a blow from `side` can land on it.
    pub(crate) fn is_exposed_to(&self, side: Side) -> bool {
        side.opposes(self.side) && self.role != Role::Fixture && !self.sheltered && self.is_at_hand()
    }

    /// Whether it is a boss that leaves passers-by alone, and that no one has yet struck.
    pub fn is_best_left_alone(&self, pack: &Pack) -> bool {
        let is_aloof = |boss: &Boss| !boss.is_of_the_field() && !boss.is_in_a_dungeon();
        matches!(self.kind(), Kind::Boss(id) if is_aloof(&pack.bosses[id]))
            && !self.brain().is_some_and(|brain| brain.alert)
    }

    /// Whether it can be struck or handled at all.
    pub fn is_at_hand(&self) -> bool {
        self.stance == Stance::Upright && self.is_alive() && !self.brain().is_some_and(Brain::is_returning)
    }

    /// The space between two bodies, which is what reach is measured over.
    pub fn gap_to(&self, other: &Self) -> f32 {
        self.at().distance(other.at()) - self.radius - other.radius
    }

    /// The unit vector towards `point`, or its facing if it stands there.
    pub fn heading_to(&self, point: Vec2) -> Vec2 {
        (point - self.at()).normalize_or(self.facing)
    }

    pub fn halt(&mut self) {
        self.footing.gait = Gait::Still;
        self.route.abandon();
    }

    pub fn team(&self) -> Option<&Team> {
        match &self.mind {
            Mind::Orders(team) => Some(team),
            _ => None,
        }
    }

    pub fn team_mut(&mut self) -> Option<&mut Team> {
        match &mut self.mind {
            Mind::Orders(team) => Some(team),
            _ => None,
        }
    }

    pub fn brain(&self) -> Option<&Brain> {
        match &self.mind {
            Mind::Behaviours(brain) => Some(brain),
            _ => None,
        }
    }

    pub(crate) fn brain_mut(&mut self) -> Option<&mut Brain> {
        match &mut self.mind {
            Mind::Behaviours(brain) => Some(brain),
            _ => None,
        }
    }
}
