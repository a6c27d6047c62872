//! How people, towns and factions regard a player, and what follows from it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Emblem, Id, Ladder, Quest, Seconds, Skill, Times, land::Place, look::Chore};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Band {
    Hostile,
    Cold,
    Neutral,
    Friendly,
    Trusted,
}

impl Band {
    const ALL: [Self; 5] = [Self::Hostile, Self::Cold, Self::Neutral, Self::Friendly, Self::Trusted];

    /// `floors` are where each band but the first starts.
    pub fn of(points: i32, floors: [i32; 4]) -> Self {
        Self::ALL[floors.iter().filter(|&&floor| points >= floor).count()]
    }

    /// From -1 for hostile to 1 for trusted.
    pub fn warmth(self) -> f32 {
        (self as i32 - Self::Neutral as i32) as f32 / 2.0
    }
}

/// A group of towns that remembers help.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Faction {
    pub id: Id<Faction>,
    /// Its icon.
    pub emblem: Emblem,
    /// Help given in any of these counts with the faction too.
    pub towns: Vec<Id<Place>>,
}

/// Worn under a hero's name.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Title {
    pub id: Id<Title>,
    /// What earns it.
    pub from: Esteem,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Esteem {
    /// A town's regard.
    Town {
        /// Which one.
        town: Id<Place>,
        /// The least band of reputation.
        band: Band,
    },
    /// A faction's regard.
    Faction {
        /// Which one.
        faction: Id<Faction>,
        /// The least reputation.
        points: u32,
    },
}

/// All that is stated must hold. Affinity and reputation are with the speaker and their town.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct Needs {
    /// The least level.
    #[schemars(range(max = 100))]
    pub level: u32,
    /// The least band of affinity.
    pub affinity: Option<Band>,
    /// The least band of reputation.
    pub reputation: Option<Band>,
    /// The least Mind.
    pub mind: u32,
    /// The least Luck.
    pub luck: u32,
    /// Quests that must be done.
    pub after: Vec<Id<Quest>>,
    /// The times at which it holds.
    pub when: Times,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct SocietyRules {
    /// Of a stranger, out of 100.
    #[schemars(range(min = 0, max = 100))]
    pub first_affinity: i32,
    /// Where cold, neutral, friendly and trusted start.
    pub affinity_bands: [i32; 4],
    /// Likewise for a town's reputation.
    pub reputation_bands: [i32; 4],
    /// Affinity for the day's first talk.
    pub talk: i32,
    /// Affinity for a gift that is liked.
    pub liked_gift: i32,
    /// Affinity for any other gift.
    pub other_gift: i32,
    /// How far the bands of a merchant and their town, together, move prices either way.
    #[schemars(range(min = 0.0, max = 0.5))]
    pub price_swing: f32,
    /// The most that can be gained with one faction in a week.
    pub weekly_cap: u32,
    /// In game days.
    #[schemars(range(min = 1))]
    pub week: u32,
    /// How many of the nightly quests each giver posts at dusk.
    #[schemars(range(min = 1, max = 3))]
    pub postings: u32,
    /// How many techniques a hero may have on the hotbar.
    #[schemars(range(min = 1, max = 2))]
    pub techniques: u32,
    /// Crimes, guards and karma.
    pub law: Law,
    /// The wait and the bite.
    pub fishing: FishingRules,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Law {
    /// With this much karma or less, a player is red. Karma is never above zero.
    #[schemars(range(max = -1))]
    pub red: i32,
    /// What merchants add for a player whose karma is below zero, as a share.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub surcharge: f32,
    /// For being seen to steal.
    pub theft: Penalty,
    /// For striking a townsperson.
    pub assault: Penalty,
    /// For killing one.
    pub murder: Penalty,
    /// For a lie that is found out.
    pub lie: Penalty,
    /// The affinity lost with everyone else who sees a crime.
    pub witness: i32,
    /// The chance that a theft goes unseen.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub unseen: f32,
    /// What each point of Luck adds to that.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub unseen_per_luck: f32,
    /// How long guards go for someone after a crime, red or not.
    pub hue_and_cry: Seconds,
    /// How long they leave alone someone whom they have struck down.
    pub parole: Seconds,
    /// How long someone who was killed stays away.
    pub mourning: Seconds,
    /// A guard's blow.
    pub blow: Id<Skill>,
    /// The karma won back by a kill that teaches something.
    pub hunting: i32,
    /// The karma won back by alms.
    pub alms: i32,
    /// The karma won back by an arrest.
    pub arrest: i32,
    /// What alms cost, for each of the player's levels.
    pub alms_gold: u32,
    /// An arrest's fine, for each of the player's levels.
    pub fine: u32,
}

/// What a crime takes away.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Penalty {
    /// With the victim.
    pub affinity: i32,
    /// With their town.
    pub reputation: i32,
    /// Everywhere.
    pub karma: i32,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct FishingRules {
    /// The shortest and the longest wait for a bite.
    pub wait: [Seconds; 2],
    /// How long a bite lasts.
    pub bite: Seconds,
    /// What an angler is seen to do.
    pub chore: Id<Chore>,
}

/// Why a player's standing changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Talk,
    Gift,
    Quest,
    Incident,
    Lie,
    Theft,
    Assault,
    Murder,
    /// Someone saw a crime against another.
    Witness,
    Hunting,
    Alms,
    Arrest,
    /// In a contest: felling a far weaker rival, or one whose karma is red.
    Bullying,
    Justice,
}

/// How a merchant deals with one player.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Terms {
    /// What prices are multiplied by.
    pub markup: f32,
    /// The share of an item's price that is paid for it.
    pub resale: f32,
}

impl Terms {
    /// `warmth` runs from -1 to 1.
    pub fn at(ladder: &Ladder, warmth: f32) -> Self {
        let swing = ladder.society.price_swing * warmth;
        Self { markup: 1.0 - swing, resale: ladder.heroes.resale * (1.0 + swing) }
    }

    pub fn asking(self, price: u32) -> u32 {
        // In whole thousandths, so that a half always rounds up.
        let thousandths = u64::from(price) * (self.markup * 1_000.0).round() as u64;
        u32::try_from((thousandths + 500) / 1_000).unwrap_or(u32::MAX).max(price.min(1))
    }

    /// Anything with a price fetches at least a coin.
    pub fn bid(self, price: u32) -> u32 {
        ((price as f32 * self.resale) as u32).max(price.min(1))
    }
}
