//! What the server sends: at most one frame a tick, and none when nothing changed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use yvaldis_pack::{
    Boss, Id, Mood, Point, PotionGroup, RandomEvent, Reaction, Shape, Skill, Status, TextKey, Ticks,
    land::Island, look::Recording,
};

use crate::{
    Adventurer, Almanac, Angling, Annal, ArenaNews, Battle, Bearing, Belongings, Billing, Channel, Crossing,
    Delve, Dossier, Edition, Fog, Footing, Haul, Holding, Invitation, Motion, Offer, OrdealView, Party, Ping,
    Plot, Programme, RecipeView, Reign, ReignNews, Search, Settling, Showing, Stamina, Standing, StatValue,
    Talk, Trade, UnitKey, UnitKind, UnitView, Vitals,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Frame {
    pub tick: Ticks,
    pub updates: Vec<Update>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Update {
    /// The first update on a socket, and the first after a crossing. Forget everything from before it.
    Welcome(Welcome),
    /// The hero has left for this island. Nothing is heard or answered until the next `welcome`.
    Sailing {
        island: Id<Island>,
        /// Whether it is bound for the Arena, whose battlefield is drawn on that island.
        arena: bool,
        /// Or for the Stronghold, whose map it is. Then the `welcome` may name another.
        stronghold: bool,
    },
    /// An action sent along with that `sync` could have applied at this frame's tick.
    Synced {
        stamp: u32,
    },

    /// A unit has come into sight, or has changed its class, level, job or gear.
    Appeared(UnitView),
    Gone {
        unit: UnitKey,
    },
    Moved {
        unit: UnitKey,
        motion: Motion,
    },
    /// It did not walk there.
    Teleported {
        unit: UnitKey,
        motion: Motion,
    },
    Vitals {
        unit: UnitKey,
        vitals: Vitals,
    },
    Bearing {
        unit: UnitKey,
        bearing: Bearing,
    },

    /// A skill will strike in `charge` ticks, unless it is interrupted.
    WindUp {
        unit: UnitKey,
        skill: Id<Skill>,
        target: Option<UnitKey>,
        charge: Ticks,
    },
    Interrupted {
        unit: UnitKey,
    },
    /// A skill has struck, or has loosed a missile that lands in `flight` ticks.
    Struck {
        unit: UnitKey,
        skill: Id<Skill>,
        target: Option<UnitKey>,
        flight: Ticks,
    },
    /// One pulse of a skill that lands several times.
    Pulsed {
        unit: UnitKey,
        skill: Id<Skill>,
        at: Point,
        /// A unit vector.
        direction: Point,
    },
    /// Two auras have met on this unit.
    Reacted {
        unit: UnitKey,
        reaction: Id<Reaction>,
    },
    /// A friend's skill has reached this unit.
    Aided {
        unit: UnitKey,
        by: UnitKey,
        skill: Id<Skill>,
    },
    Warning(Warning),
    /// Without `impact`, it was cancelled.
    WarningEnded {
        warning: u32,
        impact: bool,
    },
    Hit(Hit),
    Missed {
        unit: UnitKey,
        by: Option<UnitKey>,
    },
    Healed {
        unit: UnitKey,
        amount: u32,
    },
    LevelledUp {
        unit: UnitKey,
        level: u32,
    },

    Footing(Footing),
    Readiness(Readiness),
    Stats(Stats),
    /// `gained` is what this update added.
    Experience {
        level: u32,
        experience: u32,
        needed: u32,
        gained: u32,
    },
    Belongings(Box<Belongings>),
    Gained(Haul),
    Bout(Bout),
    /// The whole team is down, until the player asks to revive.
    Fell {
        killer: Option<UnitKind>,
        cause: Option<Cause>,
    },

    Lairs(Vec<Lair>),
    /// The player's party, whenever its members or its leader change.
    Party(Option<Party>),
    /// How a member of the party fares, whenever that changes.
    Standing {
        name: String,
        standing: Standing,
    },
    /// The invitation that awaits the player's answer, or that there is none any more.
    Invitation(Option<Invitation>),
    /// `unit` is there when the line was said aloud, in sight.
    Chat {
        name: String,
        unit: Option<UnitKey>,
        text: String,
        channel: Channel,
    },
    /// A townsperson answers, and shows whatever they offer.
    Said {
        unit: UnitKey,
        line: TextKey,
        offers: Vec<Offer>,
        recipes: Vec<RecipeView>,
        crossings: Vec<Crossing>,
        talk: Box<Talk>,
    },
    /// Why something was refused.
    Refused(Notice),
    /// News for the chat log.
    Told(Notice),

    Almanac(Almanac),
    /// `unit` has turned a blow aside.
    Parried {
        unit: UnitKey,
        by: Option<UnitKey>,
    },
    /// A blow has found this creature's weakness.
    Exploited {
        unit: UnitKey,
        skill: Id<Skill>,
    },

    /// A townsperson speaks unasked.
    Barked {
        unit: UnitKey,
        line: TextKey,
        mood: Mood,
        recording: Option<Id<Recording>>,
    },
    /// A townsperson calls the guards.
    Alarm {
        unit: UnitKey,
    },
    /// The player's trade whenever it changes, or that there is none any more.
    Trade(Option<Box<Trade>>),
    Angling(Angling),

    Battle(Box<Battle>),
    ArenaNews(ArenaNews),
    Stamina(Stamina),
    /// How the settling of an absence stands, or that it is over.
    Settling(Option<Settling>),

    Reign(Box<Reign>),
    Holdings(Vec<Holding>),
    Adventurers(Vec<Adventurer>),
    Dossier(Option<Box<Dossier>>),
    Fog(Fog),
    Plot(Plot),
    /// On arrival: the events of this reign so far, the oldest first.
    Chronicle(Vec<Annal>),
    ReignNews(ReignNews),

    Delve(Delve),
    Ordeal(OrdealView),
    /// With no `answered`, it was cut short.
    OrdealEnded {
        boss: UnitKey,
        answered: Option<bool>,
    },
    Search(Search),
    Ping(Ping),

    /// The fight that the player can watch again: on arrival anywhere, and when a boss fight ends.
    Replayable(Billing),
    Programme(Box<Programme>),
    Showing(Showing),

    /// Once a watched pack has been edited: at each change, and with each `welcome`.
    Edition(Edition),
    /// The host's own words, to everyone.
    Announcement {
        text: String,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Welcome {
    pub you: UnitKey,
    pub island: Id<Island>,
    /// How near a pile or a townsperson must be.
    pub reach: f32,
    /// Whether this is the player's Arena. The island is then only where its battlefield is drawn.
    pub arena: bool,
    /// Whether this is the player's Stronghold. `you` is then its seat, and no hero is there.
    pub stronghold: bool,
    /// Whether this is a replay. Until it is taken over, `you` is only watched.
    pub replay: bool,
}

/// A telegraph. Whoever's centre is inside the shape after the tick `started + charge + grace` is hit.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Warning {
    pub warning: u32,
    pub unit: UnitKey,
    pub skill: Id<Skill>,
    pub shape: Shape,
    pub centre: Point,
    /// A unit vector.
    pub direction: Point,
    pub started: Ticks,
    pub charge: Ticks,
    /// How long the impact waits for this player's actions to arrive.
    pub grace: Ticks,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Hit {
    pub unit: UnitKey,
    pub by: Option<UnitKey>,
    pub cause: Cause,
    /// What it took from health.
    pub amount: u32,
    /// What it took from a shield.
    pub absorbed: u32,
    pub critical: bool,
    /// Whether armour turned most of it.
    pub glancing: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Skill(Id<Skill>),
    Status(Id<Status>),
    /// One of the Stronghold's.
    Event(Id<RandomEvent>),
}

/// How the player's spell of hitting a practice target stands: once a second, and when it ends.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Bout {
    pub ticks: Ticks,
    /// How long a whole bout lasts.
    pub limit: Ticks,
    pub over: bool,
    pub damage_per_second: f32,
    /// The greatest first.
    pub damage: Vec<Dealt>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Dealt {
    pub cause: Cause,
    pub amount: u32,
}

/// What the player's own team can do now.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Readiness {
    pub mana: u32,
    pub max_mana: u32,
    pub target: Option<UnitKey>,
    /// Whether the basic attack is repeating.
    pub attacking: bool,
    pub auto: bool,
    /// Each skill that the field hero has learnt, the basic attack first.
    pub skills: Vec<SkillReady>,
    pub potions: Vec<PotionReady>,
    pub reserve: Option<ReserveReady>,
    /// The verbs that are cast like skills.
    pub verbs: Vec<SkillReady>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct SkillReady {
    pub skill: Id<Skill>,
    pub ready_at: Ticks,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct PotionReady {
    pub group: PotionGroup,
    pub ready_at: Ticks,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct ReserveReady {
    pub vitals: Vitals,
    pub mana: u32,
    pub max_mana: u32,
    pub ready_at: Ticks,
}

/// The field hero's stats, with gear and statuses.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Stats {
    pub values: Vec<StatValue>,
    /// What a multiplier of 1 takes from an ordinary creature of the hero's level.
    pub plain_hit: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct Lair {
    pub boss: Id<Boss>,
    pub at: Point,
    /// While the boss is dead, the tick of its return.
    pub returns_at: Option<Ticks>,
    /// Whether it is away only because these are not its hours.
    pub asleep: bool,
}

/// A message in the pack's text. An argument whose name ends in `_key` is itself a key.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Notice {
    pub key: String,
    #[ts(type = "Record<string, string>")]
    pub args: BTreeMap<String, String>,
}

impl Notice {
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), args: BTreeMap::new() }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.args.insert(name.into(), value.to_string());
        self
    }
}
