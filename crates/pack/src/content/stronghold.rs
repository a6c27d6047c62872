//! The rules of the Stronghold, and its maps.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Building, Director, Id, Item, Line, Modifier, Seconds, land::Island, look::Prop};

/// The rules of the Stronghold.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct StrongholdRules {
    /// It stands at the middle of every map, and its fall ends the reign.
    pub seat: Id<Building>,
    /// What else stands round it at the start.
    pub opening: Vec<Id<Building>>,
    /// The gold with which a reign starts.
    pub treasury: u32,
    /// What fills the treasury.
    pub taxes: TaxRules,
    /// What a reign pays its hero.
    pub tithe: TitheRules,
    /// Building and repairing.
    pub works: WorkRules,
    /// The ruler's offers to adventurers.
    pub bounties: BountyRules,
    /// Those whom guilds recruit.
    pub adventurers: AdventurerRules,
    /// What they can buy.
    pub commodities: Vec<CommodityRules>,
    /// Those whom lairs send.
    pub monsters: MonsterRules,
    /// Treasure on the map.
    pub chests: ChestRules,
    pub director: Director,
    /// What is drawn for chests, sites and bounties.
    pub props: StrongholdProps,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct TaxRules {
    /// The treasury's share of each building's till, and of all that adventurers find.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub rate: f32,
    /// How often the tills are emptied.
    pub every: Seconds,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct TitheRules {
    /// The share that the hero is paid of the usual tax on what buildings yield. No event changes it.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub share: f32,
    /// The most that is paid in a UTC day, by the hero's level.
    pub daily: Line,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct WorkRules {
    /// The way that is left open round every building, so that none can be walled in.
    #[schemars(range(min = 1.2, max = 10.0))]
    pub lane: f32,
    /// How far from a lair nothing can be built.
    #[schemars(range(min = 0.0, max = 60.0))]
    pub lair_shadow: f32,
    /// What each one that stands multiplies the cost of the next of its kind by.
    #[schemars(range(min = 1.0, max = 4.0))]
    pub dearer: f32,
    /// The share of its cost that repairing a building from nothing takes.
    #[schemars(range(min = 0.01, max = 1.0))]
    pub repair: f32,
    /// How many buildings a ruler can have.
    #[schemars(range(min = 1, max = 200))]
    pub most: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct BountyRules {
    /// The least gold that one can offer.
    #[schemars(range(min = 1, max = 10_000))]
    pub least: u32,
    /// How many can stand at once.
    #[schemars(range(min = 1, max = 64))]
    pub most: u32,
    /// How long a spot must be defended.
    pub watch: Seconds,
    /// Those who are this near share in it.
    #[schemars(range(min = 2.0, max = 40.0))]
    pub radius: f32,
    /// The share that is lost by withdrawing one that someone has taken.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub forfeit: f32,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct AdventurerRules {
    /// Each recruit takes one.
    #[schemars(length(min = 1))]
    pub names: Vec<String>,
    /// How many a kingdom can have.
    #[schemars(range(min = 1, max = 400))]
    pub most: u32,
    /// How far each lifts the fog.
    #[schemars(range(min = 4.0, max = 40.0))]
    pub sight: f32,
    /// What a recruit brings.
    pub purse: u32,
    /// Leaving level L takes this times L squared.
    #[schemars(range(min = 1, max = 100_000))]
    pub level_cost: u32,
    /// The highest level that one can reach.
    #[schemars(range(min = 1, max = 100))]
    pub top_level: u32,
    /// From this level on, they can leave for the Arena.
    #[schemars(range(min = 1, max = 100))]
    pub veteran_level: u32,
    /// The points that each is born with, spread over attack, health, defence and speed.
    #[schemars(range(min = 4, max = 100))]
    pub gifts: u32,
    /// The share of a stat that each point above or below an even spread is worth.
    #[schemars(range(min = 0.0, max = 0.2))]
    pub gift: f32,
    /// What they drink.
    pub potion: Id<Item>,
}

/// What adventurers spend their gold on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Commodity {
    /// Used up. Its rank is how many are carried.
    Potion,
    Gear,
    Skill,
    Charm,
    Relic,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct CommodityRules {
    /// Which one.
    pub commodity: Commodity,
    /// By the rank that is bought.
    pub price: Line,
    /// How many ranks of it each rank of a building sells.
    #[schemars(range(min = 1, max = 10))]
    pub ranks: u32,
    /// For each rank.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct MonsterRules {
    /// They are matched against adventurers who never dodge, and who come in bands.
    pub modifiers: Vec<Modifier>,
    /// What one of ordinary experience carries, by its level.
    pub purse: Line,
    /// The chance that one leaves a chest.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub drops: f32,
    /// With this many on the map, lairs send no more.
    #[schemars(range(min = 1, max = 400))]
    pub most: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct ChestRules {
    /// By the level of the monsters at the time.
    pub gold: Line,
    /// How many lie hidden at the start.
    #[schemars(range(min = 0, max = 100))]
    pub buried: u32,
    /// Past this many, the oldest is lost.
    #[schemars(range(min = 1, max = 400))]
    pub most: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct StrongholdProps {
    /// A chest.
    pub chest: Id<Prop>,
    /// A building that is rising, drawn for a radius of 3.
    pub scaffold: Id<Prop>,
    /// One that has fallen, drawn for a radius of 3.
    pub rubble: Id<Prop>,
    /// The flag of a bounty to attack.
    pub attack: Id<Prop>,
    /// The flag of a bounty to explore.
    pub explore: Id<Prop>,
    /// The flag of a bounty to defend.
    pub defend: Id<Prop>,
}

/// One map of the Stronghold.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Kingdom {
    pub id: Id<Kingdom>,
    /// Winning one opens the next.
    pub order: u32,
    /// Its land. The seat stands at the origin.
    pub island: Id<Island>,
    /// Of the disc within which all play happens.
    #[schemars(range(min = 40.0, max = 120.0))]
    pub radius: f32,
    /// Of its monsters at the start.
    #[schemars(range(min = 1, max = 100))]
    pub level: u32,
    /// The time in which they gain a level.
    pub hardens_in: Seconds,
    /// The time in which each raid grows by a monster.
    pub swells_in: Seconds,
    /// Each reign spreads them anew round the seat.
    #[schemars(length(min = 1, max = 16))]
    pub lairs: Vec<LairSite>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct LairSite {
    /// Which lair.
    pub building: Id<Building>,
    /// From the seat, as a share of the map's radius.
    #[schemars(range(min = 0.3, max = 0.95))]
    pub distance: f32,
    /// How far it and its keepers are above the map's monsters.
    #[serde(default)]
    #[schemars(range(min = 0, max = 50))]
    pub levels_above: u32,
    /// Before its first raid.
    pub sleeps: Seconds,
}

/// What an adventurer's choices are weighed by. Each is 1 in an ordinary one.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Temperament {
    pub id: Id<Temperament>,
    /// Divides danger, and multiplies the wish to hunt.
    #[schemars(range(min = 0.1, max = 5.0))]
    pub courage: f32,
    /// For bounties and chests.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub greed: f32,
    /// For the fog and ruins.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub curiosity: f32,
    /// For buildings under attack.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub duty: f32,
    /// For shops and training.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub ambition: f32,
    /// The share of health below which they run.
    #[schemars(range(min = 0.0, max = 0.9))]
    pub flees_below: f32,
}

/// What an adventurer is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Idling,
    Exploring,
    Hunting,
    /// A building that is under attack.
    Defending,
    /// A lair, with no bounty on it.
    Raiding,
    /// For a bounty.
    Questing,
    /// A chest.
    Looting,
    /// In ruins.
    Delving,
    Shopping,
    Fleeing,
    Healing,
}

/// What weighed most in a choice, or against it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Motive {
    NothingBetter,
    Curiosity,
    EasyPrey,
    Glory,
    Duty,
    Gold,
    Ambition,
    Wounds,
    Outmatched,
    TooFar,
    TooDangerous,
    /// A spy's.
    Secret,
}

impl StrongholdRules {
    pub fn commodity(&self, commodity: Commodity) -> Option<&CommodityRules> {
        self.commodities.iter().find(|rules| rules.commodity == commodity)
    }
}
