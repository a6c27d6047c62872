//! Quests, and the incidents that break out by themselves.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Boss, Brew, Course, Craft, Creature, Id, Item, Loot, Needs, Npc, Point, Seconds, TextKey, Times,
    land::Place, scalar::single,
};

/// Steps to do, for a reward.
/// Its text is `quest-ID`, `quest-ID-offer` and `quest-ID-thanks`, and `quest-ID-N` for step N from 1.
/// A step at which someone speaks has `quest-ID-N-said` too.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Quest {
    pub id: Id<Quest>,
    /// Which line of quests it belongs to.
    #[serde(default)]
    pub thread: Thread,
    /// The level that it suits, at which its creatures come and its reward is reckoned.
    #[schemars(range(min = 1, max = 100))]
    pub level: u32,
    /// Without one, it starts by itself as soon as its needs are met.
    pub giver: Option<Id<Npc>>,
    /// Who pays for it. Without one, it ends with its last step.
    pub closer: Option<Id<Npc>>,
    #[serde(default)]
    pub needs: Needs,
    /// What must be done, in order.
    #[schemars(length(min = 1, max = 3))]
    pub steps: Vec<Step>,
    /// What it pays.
    #[serde(default)]
    pub reward: Reward,
}

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Thread {
    /// It never waits for an hour or a weather, and cannot be given up.
    Main,
    #[default]
    Side,
    /// Posted at dusk on some days, and may be done once for each posting.
    Nightly,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Step {
    #[serde(flatten)]
    pub task: Task,
    /// How many times, how many things or how many seconds, as its task has it.
    #[serde(default = "single")]
    #[schemars(range(min = 1, max = 120))]
    pub count: u32,
    /// Where its marker is. A step with a person or a boss needs none.
    pub place: Option<Id<Place>>,
    /// From that place's centre.
    #[serde(default)]
    pub at: Point,
    /// It counts only at these times.
    #[serde(default)]
    pub when: Times,
    /// They come to its marker, whatever the hour, when the player is near and finds none of them.
    /// On an escort they spring out once, half way.
    #[serde(default)]
    pub summons: Vec<Troop>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Task {
    /// Speak to someone.
    Talk {
        /// To whom.
        npc: Id<Npc>,
    },
    /// Hand over so many.
    Bring {
        /// What.
        item: Id<Item>,
        /// To whom.
        npc: Id<Npc>,
    },
    /// Kill so many.
    Slay {
        /// Of which kind.
        creature: Id<Creature>,
    },
    /// An earlier victory counts.
    Fell {
        /// Which one.
        boss: Id<Boss>,
    },
    /// Stand at the marker.
    Find,
    /// Stay near one that is not fighting, for so many seconds.
    Watch {
        /// Of which kind.
        creature: Id<Creature>,
    },
    /// Gather from so many.
    Gather {
        /// Of which kind.
        creature: Id<Creature>,
    },
    /// Bring one to bait, or to a lit lantern.
    Lure {
        /// Of which kind.
        creature: Id<Creature>,
        /// Whether to a lantern, and not to bait.
        #[serde(default)]
        lantern: bool,
    },
    /// One that is tame already counts.
    Tame {
        /// Of which kind.
        creature: Id<Creature>,
    },
    /// Lead a ward from their post to the marker.
    Escort {
        /// The ward.
        npc: Id<Npc>,
    },
    /// Without a brew, any will do.
    Brew {
        /// Which one.
        brew: Option<Id<Brew>>,
    },
    /// Make something by hand.
    Make {
        /// Which one.
        craft: Id<Craft>,
    },
    /// Land a fish. Without an item, any will do.
    Catch {
        /// Which fish.
        item: Option<Id<Item>>,
    },
    /// Hold so many ranks.
    Learn {
        /// Of which course.
        course: Id<Course>,
    },
    /// Help to end it. It breaks out when the player comes near.
    Repel {
        /// Which one.
        incident: Id<Incident>,
    },
    /// Try something for the first time.
    Do {
        /// What.
        feat: Feat,
    },
}

/// Something that a newcomer is taught by doing. Each time that the player has ever done it counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    Loot,
    Equip,
    SpendPoints,
    /// Have the lantern lit.
    Lantern,
    /// Leave a telegraph before it strikes.
    Dodge,
    Parry,
    /// Have a hero in reserve.
    Reserve,
    Swap,
    /// Have a job.
    Job,
    Buy,
    Gift,
    Forge,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Troop {
    /// Which kind.
    pub creature: Id<Creature>,
    /// How many.
    #[serde(default = "single")]
    #[schemars(range(min = 1, max = 30))]
    pub count: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Parcel {
    /// Which one.
    pub item: Id<Item>,
    /// How many.
    #[serde(default = "single")]
    #[schemars(range(min = 1, max = 9_999))]
    pub count: u32,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct Reward {
    /// Paid to the player.
    pub gold: u32,
    /// As a share of what its level takes to leave.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub experience: f32,
    /// With the town of whoever pays, or else gives, and with that town's faction.
    #[schemars(range(max = 1_000))]
    pub reputation: u32,
    /// With that person.
    #[schemars(range(max = 100))]
    pub affinity: u32,
    /// Points of Mind.
    pub mind: u32,
    /// Points of Luck.
    pub luck: u32,
    /// Handed to the player.
    pub goods: Vec<Parcel>,
    /// Rolled at its level, with gear that the team can wear.
    pub loot: Vec<Id<Loot>>,
    /// Goes in the recipe book.
    pub brew: Option<Id<Brew>>,
}

/// Trouble that breaks out now and then. Only townspeople's talk tells of it.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Incident {
    pub id: Id<Incident>,
    /// Where it breaks out.
    pub place: Id<Place>,
    /// From that place's centre.
    #[serde(default)]
    pub at: Point,
    /// When it can.
    #[serde(default)]
    pub when: Times,
    /// The usual wait from one to the next, give or take a half.
    pub every: Seconds,
    /// How long it goes on if no one ends it.
    pub lasts: Seconds,
    /// Of its creatures.
    #[schemars(range(min = 1, max = 100))]
    pub level: u32,
    /// Each comes when the one before is dead.
    #[schemars(length(min = 1, max = 5))]
    pub waves: Vec<Wave>,
    /// Those whom it threatens. They need not be killed.
    #[serde(default)]
    pub bystanders: Vec<Troop>,
    /// Where people talk of it, and are grateful.
    pub town: Id<Place>,
    /// What townspeople say of it.
    #[schemars(length(min = 1))]
    pub rumours: Vec<TextKey>,
    /// For each player who took part.
    pub reward: Reward,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Wave {
    /// Its creatures.
    #[schemars(length(min = 1))]
    pub troops: Vec<Troop>,
}

impl Quest {
    /// Whose affinity and town its reward counts with.
    pub fn patron(&self) -> Option<Id<Npc>> {
        self.closer.or(self.giver)
    }

    /// The key of one of its lines, such as `offer` or `2-said`.
    pub fn line(&self, suffix: impl std::fmt::Display) -> TextKey {
        TextKey(format!("{}-{suffix}", self.id.text_key()))
    }
}

impl Task {
    /// Whom the player must speak to.
    pub fn listener(self) -> Option<Id<Npc>> {
        match self {
            Self::Talk { npc } | Self::Bring { npc, .. } => Some(npc),
            _ => None,
        }
    }

    pub fn creature(self) -> Option<Id<Creature>> {
        match self {
            Self::Slay { creature }
            | Self::Watch { creature }
            | Self::Gather { creature }
            | Self::Lure { creature, .. }
            | Self::Tame { creature } => Some(creature),
            _ => None,
        }
    }
}
