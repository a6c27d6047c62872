//! What happened in a step.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Id, Item, Line, RandomEvent, Reaction, Skill, Status, Ticks};

use crate::{Kind, Order, Refusal, Telegraph, UnitId};

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// It may yet be refused.
    Ordered {
        unit: UnitId,
        order: Order,
    },
    WindUp {
        unit: UnitId,
        skill: Id<Skill>,
        target: Option<UnitId>,
        charge: Ticks,
    },
    Interrupted {
        unit: UnitId,
    },
    /// A skill has struck, or has loosed a missile that lands in `flight` ticks.
    Struck {
        unit: UnitId,
        skill: Id<Skill>,
        target: Option<UnitId>,
        flight: Ticks,
    },
    /// One pulse of a skill that lands several times. Its caster may be gone.
    Pulsed {
        unit: UnitId,
        skill: Id<Skill>,
        at: Vec2,
        direction: Vec2,
    },
    /// Two auras have met on this unit.
    Reacted {
        unit: UnitId,
        reaction: Id<Reaction>,
    },
    /// A friend's skill has reached this unit.
    Aided {
        unit: UnitId,
        by: UnitId,
        skill: Id<Skill>,
    },
    Warned(Telegraph),
    WarningEnded {
        warning: u32,
        impact: bool,
    },
    /// A boss has set an ordeal, or its signs have changed.
    Ordeal {
        boss: UnitId,
    },
    /// With no `answered`, it was cut short.
    OrdealEnded {
        boss: UnitId,
        answered: Option<bool>,
    },
    Hit(Hit),
    Missed {
        unit: UnitId,
        by: UnitId,
    },
    /// `unit` has turned a blow aside.
    Parried {
        unit: UnitId,
        by: UnitId,
    },
    /// A blow has found a creature's weakness.
    Exploited {
        unit: UnitId,
        skill: Id<Skill>,
    },
    /// A thief has had its hand in a hero's pocket. What was there is not the field's to know.
    Robbed {
        unit: UnitId,
        by: UnitId,
        gold: Option<Line>,
        item: Option<Id<Item>>,
    },
    /// A scavenger has reached one of the field's trinkets.
    Pilfered {
        unit: UnitId,
        at: Vec2,
    },
    /// A skill has made a creature start to leave.
    Dismissed {
        unit: UnitId,
        by: UnitId,
        skill: Id<Skill>,
    },
    /// A creature has gone, alive, and can be taken off the field.
    Left {
        unit: UnitId,
    },
    Healed {
        unit: UnitId,
        amount: f32,
    },
    Drank {
        unit: UnitId,
        item: Id<Item>,
    },
    /// The reserve hero has entered the field.
    Swapped {
        unit: UnitId,
    },
    Teleported {
        unit: UnitId,
    },
    /// For a team, only when both of its heroes are down.
    Died {
        unit: UnitId,
        killer: Option<Kind>,
        cause: Cause,
    },
    Refused {
        unit: UnitId,
        why: Refusal,
    },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hit {
    pub unit: UnitId,
    pub by: Option<UnitId>,
    pub cause: Cause,
    /// What got past any shield.
    pub amount: f32,
    pub absorbed: f32,
    pub critical: bool,
    /// Whether armour turned most of it.
    pub glancing: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Cause {
    Skill(Id<Skill>),
    Status(Id<Status>),
    Event(Id<RandomEvent>),
}
