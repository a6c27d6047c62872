//! The Arena's rules, which are one file of the pack.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    BestiaryRules, Id, Item, Line, Loot, PartyRules, Period, Seconds, VisitRules, WaveRules, Weather,
    land::{Place, Placement},
    look::Tune,
};

/// The rules of the Arena.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct ArenaRules {
    /// The tiles on which the party stands.
    pub board: Board,
    /// How waves are filled and paced.
    pub waves: WaveRules,
    /// Each serves until the next one's first wave.
    #[schemars(length(min = 1))]
    pub battlefields: Vec<Battlefield>,
    /// What monsters give.
    pub rewards: ArenaRewards,
    /// The time that can be spent offline, and what earns it.
    pub stamina: StaminaRules,
    /// How an absence is played out.
    pub offline: OfflineRules,
    /// The leader and the mercenaries.
    pub party: PartyRules,
    /// Those who come by during a wave.
    pub visits: VisitRules,
    /// Stars and prey.
    pub bestiary: BestiaryRules,
    /// The shop and the bank.
    pub shop: ArenaShop,
    /// What premium gives, and its price.
    pub premium: PremiumRules,
    /// What clearing a wave opens. Visitors open the rest.
    pub milestones: Vec<Milestone>,
}

/// A tile of the board, counted from the middle one: east, and then south.
pub type Tile = [i32; 2];

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Board {
    /// The side of a tile.
    #[schemars(range(min = 1.0, max = 4.0))]
    pub tile: f32,
    /// How many tiles lie on each side of the middle one.
    #[schemars(range(min = 1, max = 8))]
    pub half: u32,
    /// How far from the middle monsters appear.
    #[schemars(range(min = 6.0, max = 40.0))]
    pub gates: f32,
    /// How many tiles are in view: the fewest, the usual and the most.
    pub zoom: [u32; 3],
}

impl Board {
    pub fn holds(self, tile: Tile) -> bool {
        tile.iter().all(|step| step.unsigned_abs() <= self.half)
    }
}

/// Where waves are fought. The fight itself is on an empty plane, so the place must be open.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Battlefield {
    /// Its first wave.
    #[schemars(range(min = 1))]
    pub from_wave: u32,
    /// The board lies at its centre.
    pub place: Id<Place>,
    /// The hour at which it is seen.
    pub period: Period,
    /// The weather in which it is seen.
    pub weather: Weather,
    /// What plays there.
    pub music: Option<Id<Tune>>,
    /// Drawn round the board, and only in the Arena.
    #[serde(default)]
    pub dressing: Vec<Placement>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct ArenaRewards {
    /// The share of a kill's usual experience that it gives here.
    #[schemars(range(min = 0.0, max = 10.0))]
    pub experience: f32,
    /// For a monster whose threat is 1, by its level.
    pub gold: Line,
    /// What any monster may drop. Its own loot needs a star.
    pub scraps: Id<Loot>,
    /// How long loot lies before it is drawn to the leader.
    pub magnetism: Seconds,
    /// How long what does not fit in the bag lies.
    pub lasts: Seconds,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct StaminaRules {
    /// An open client earns a second of stamina in this time.
    pub second_in: Seconds,
    /// What a live wave multiplies that by.
    #[schemars(range(min = 1.0, max = 10.0))]
    pub in_a_wave: f32,
    /// What a redeploy earns.
    pub redeploy: Seconds,
    /// For a pile picked up by hand.
    pub loot: Seconds,
    /// What a cleared wave earns.
    pub wave: Seconds,
    /// What a visitor's errand earns.
    pub visit: Seconds,
    /// What a boss earns.
    pub boss: Seconds,
    /// How many redeploys and pickups pay at once.
    #[schemars(range(min = 1, max = 100))]
    pub burst: u32,
    /// After those, one pays in this time.
    pub refill: Seconds,
    /// A wave that is cleared this soon after its player has gone still pays.
    pub grace: Seconds,
    /// The most that an account holds.
    pub holds: Seconds,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct OfflineRules {
    /// The share of the experience and gold of the same fights, played live.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub pays: f32,
    /// A shorter absence spends nothing.
    pub shortest: Seconds,
    /// A run stops after this many defeats in a row.
    #[schemars(range(min = 1, max = 100))]
    pub defeats: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct ArenaShop {
    /// Always in stock.
    pub staples: Vec<Id<Item>>,
    /// Each restock rolls this table at the leader's level, and offers each find once.
    pub stock: Id<Loot>,
    /// The bank's.
    #[schemars(range(min = 1, max = 500))]
    pub vault_slots: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct PremiumRules {
    /// What stamina from actions and clears is multiplied by.
    #[schemars(range(min = 1.0, max = 10.0))]
    pub active_stamina: f32,
    /// The most stamina that an account holds.
    pub holds: Seconds,
    /// The level from which the leader has one more auto-spell.
    #[schemars(range(min = 1, max = 100))]
    pub spell_level: u32,
    /// The spans on sale.
    pub offers: Vec<PremiumOffer>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct PremiumOffer {
    /// How long it lasts.
    #[schemars(range(min = 1, max = 3650))]
    pub days: u32,
    /// Its price.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub lux: u32,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Milestone {
    /// The wave to clear.
    pub wave: u32,
    /// What that opens.
    pub opens: Feature,
}

/// A part of the Arena that must be earned.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Feature {
    Equipment,
    WaveLock,
    Zoom,
    Shop,
    Bank,
    Bestiary,
    Prey,
}

/// Why an offline run stopped with stamina to spare.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Halt {
    Boss,
    /// One more defeat, or one more unpaid wage, and a mercenary would flee.
    Loyalty,
    /// The party kept losing.
    Outmatched,
}

/// How a wave was lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Defeat {
    Fallen,
    Stopped,
    Retried,
    TimedOut,
}

impl ArenaRules {
    /// Its index, and the battlefield of a wave.
    pub fn battlefield(&self, wave: u32) -> (usize, &Battlefield) {
        let index = self.battlefields.iter().rposition(|one| one.from_wave <= wave).unwrap_or_default();
        (index, &self.battlefields[index])
    }
}
