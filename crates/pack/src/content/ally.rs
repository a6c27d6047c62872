//! Those who fight beside the leader in the Arena: mercenaries, and visitors.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Class, Emblem, Feature, Id, Item, Line, Modifier, RotationStep, Seconds, Skill, Status, Tile, look::Body,
};

/// A mercenary, a visitor or a guard.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Ally {
    pub id: Id<Ally>,
    /// How it looks.
    pub body: Id<Body>,
    /// Its icon.
    pub emblem: Emblem,
    /// It has the stats of the expected hero of this class and its own level.
    pub class: Id<Class>,
    /// Changes to those stats.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// Without one, it does not fight.
    pub attack: Option<Id<Skill>>,
    /// Its skills: it casts the first that is ready and whose conditions hold.
    #[serde(default)]
    pub rotation: Vec<RotationStep>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct PartyRules {
    /// How many fight at once, the leader among them.
    #[schemars(range(min = 1, max = 8))]
    pub size: u32,
    /// Where the leader first stands.
    pub leader_tile: Tile,
    /// The level that opens each contract.
    pub contracts: Vec<u32>,
    /// Those for hire.
    pub mercenaries: Vec<Mercenary>,
    /// Not for hire: a veteran of the Stronghold becomes the one of their class.
    #[serde(default)]
    pub veterans: Vec<Mercenary>,
    /// What hiring one costs, by their level, which is the leader's.
    pub price: Line,
    /// What each who fought takes for a cleared wave, by that wave's level or their own, whichever is lower.
    pub wage: Line,
    /// What makes them stay or flee.
    pub loyalty: LoyaltyRules,
    /// How many tiles the leader can be redeployed in a live wave.
    #[schemars(range(min = 1, max = 16))]
    pub redeploys: u32,
    /// Borne by whoever is redeployed in a live wave.
    pub exposed: Id<Status>,
    /// For how long, at a hero's usual speed.
    pub exposed_for: Seconds,
    /// How many skills the leader can set to cast themselves.
    #[schemars(range(min = 1, max = 12))]
    pub auto_spells: u32,
    /// What bows and crossbows shoot.
    pub quivers: Vec<Quiver>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Mercenary {
    /// Who they are.
    pub ally: Id<Ally>,
    /// How many tiles they can be redeployed in a live wave.
    #[schemars(range(min = 1, max = 16))]
    pub redeploys: u32,
    /// Where they first stand, or else on the nearest tile that is free.
    pub tile: Tile,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct LoyaltyRules {
    /// That of a new hire, and the most that any has. They flee at none.
    #[schemars(range(min = 1, max = 1000))]
    pub full: u32,
    /// Lost with a wave.
    pub defeat: u32,
    /// Lost with a wage.
    pub unpaid: u32,
    /// Regained with a wage.
    pub paid: u32,
}

impl LoyaltyRules {
    /// Whether one more wave could make them flee.
    pub fn is_at_risk(self, loyalty: u32) -> bool {
        loyalty <= self.defeat.max(self.unpaid)
    }
}

/// What a bow or a crossbow shoots in the Arena.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Quiver {
    /// The weapon's basic attack.
    pub attack: Id<Skill>,
    /// Shot when there is nothing else.
    pub reserve: Id<Skill>,
    /// The leader shoots the one that its player has chosen, or else the first that is in the bag.
    #[schemars(length(min = 1))]
    pub loads: Vec<Load>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Load {
    /// The ammunition.
    pub item: Id<Item>,
    /// The basic attack while it lasts.
    pub skill: Id<Skill>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct VisitRules {
    /// The chance of each visitor.
    pub odds: VisitOdds,
    /// Once what a visitor opens is open, for those who then come `seldom`.
    pub seldom: VisitOdds,
    /// After a visit, the time of play in which no one comes.
    pub cooldown: Seconds,
    /// And in which that visitor does not.
    pub own_cooldown: Seconds,
    /// What one who has been seen across the board pays, by the wave's level.
    pub tip: Line,
    /// Who can come.
    pub visitors: Vec<Visitor>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct VisitOdds {
    /// In a wave.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub chance: f32,
    /// Added for each wave without them.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub per_miss: f32,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Visitor {
    /// Who they are.
    pub ally: Id<Ally>,
    /// What they come to do.
    pub errand: VisitorErrand,
    /// The first wave in which they can come.
    #[schemars(range(min = 1))]
    pub from_wave: u32,
    /// In a wave of a higher level, they are of that one.
    #[schemars(range(min = 1, max = 100))]
    pub level: u32,
    /// Whether they come less often once what they open is open.
    #[serde(default)]
    pub seldom: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum VisitorErrand {
    /// Must reach the living leader. Opens the shop, and restocks it.
    Peddles,
    /// Hunts near the middle, and must outlive the wave. Opens the bestiary, and unlocks a star.
    Tracks,
    /// Must cross the board. Opens the bank, and tips.
    Crosses,
    /// Marks a monster, which must die first. Opens the prey window, and afterwards gives a card.
    Stalks,
}

impl VisitorErrand {
    pub fn opens(self) -> Feature {
        match self {
            Self::Peddles => Feature::Shop,
            Self::Tracks => Feature::Bestiary,
            Self::Crosses => Feature::Bank,
            Self::Stalks => Feature::Prey,
        }
    }
}
