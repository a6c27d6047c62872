//! The settings of the behaviours by which a creature goes about its own life.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Creature, Id, Seconds};

/// Ambles about its home.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Wanders {
    /// How far from its home it goes.
    #[schemars(range(min = 0.0, max = 60.0))]
    pub radius: f32,
    /// The mean time between strolls.
    pub rest: Seconds,
}

/// Walks a wide circuit round its home.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Roams {
    /// Of the circuit.
    #[schemars(range(min = 4.0, max = 60.0))]
    pub radius: f32,
}

/// Runs from heroes, in dashes that swerve to one side and then the other.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Flees {
    /// How near a hero comes before it runs. It always runs from a fight.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 40.0))]
    pub sight: f32,
    /// With this, it runs only with at most this share of its health.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub below: Option<f32>,
    /// In degrees, from straight away.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 80.0))]
    pub swerve: f32,
    /// How long each dash lasts.
    pub dash: Seconds,
    /// How long it stops between dashes.
    #[serde(default)]
    pub rest: Seconds,
    /// Its kin this near bolt the same way with it.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 40.0))]
    pub herd: f32,
}

/// Goes to a lure, and stays round it with its kin.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct DrawnTo {
    /// What draws it.
    pub lure: Id<Creature>,
    /// From how far.
    #[schemars(range(min = 1.0, max = 40.0))]
    pub sight: f32,
    /// The gap that it keeps from the lure.
    #[serde(default)]
    #[schemars(range(min = 0.0, max = 20.0))]
    pub keeps: f32,
}

/// Goes for the brightest light, and attacks it if a hero carries it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct SeeksLight {
    /// From how far it sees a light.
    #[schemars(range(min = 1.0, max = 40.0))]
    pub sight: f32,
}

/// Walks behind a leader.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Follows {
    /// Without one, the eldest of its own kind leads.
    pub leader: Option<Id<Creature>>,
    /// Whether each follows the one before it, rather than all the leader.
    #[serde(default)]
    pub in_file: bool,
    /// The distance that it keeps.
    #[schemars(range(min = 0.0, max = 20.0))]
    pub gap: f32,
}

/// Drifts ahead of a hero towards water, and turns on one who follows it there. Left alone, it goes out.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Lures {
    /// How near a hero comes before it starts.
    #[schemars(range(min = 2.0, max = 40.0))]
    pub sight: f32,
    /// How long it waits to be followed.
    pub patience: Seconds,
}

/// Makes off with something small from loot that lies on the ground.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Scavenges {
    /// From how far it sees loot.
    #[schemars(range(min = 1.0, max = 40.0))]
    pub sight: f32,
}

/// Leaves when what it hangs from is gone.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Tethered {
    /// What it hangs from.
    pub to: Id<Creature>,
    /// From its home.
    #[schemars(range(min = 1.0, max = 40.0))]
    pub within: f32,
}
