//! What the Arena's waves are made of, and how they grow.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Boss, Creature, Emblem, Id, Line, Loot, Seconds, Skill, Status};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct WaveRules {
    /// The highest wave.
    #[schemars(range(min = 1, max = 1000))]
    pub last: u32,
    pub budget: Budget,
    /// How far a try strays from its budget either way, as a share.
    #[schemars(range(min = 0.01, max = 0.9))]
    pub spread: f32,
    /// A monster's level, for each wave.
    #[schemars(range(min = 0.1, max = 2.0))]
    pub level_per_wave: f32,
    /// What a monster whose threat is 1 costs, by its level.
    pub cost: Line,
    /// How many monsters are on the field at once. The rest queue.
    #[schemars(range(min = 1, max = 30))]
    pub at_once: u32,
    /// Between two arrivals from the queue.
    pub reinforces_every: Seconds,
    /// For how long those neither shoot nor use a move.
    pub holds_fire: Seconds,
    /// For how long a monster shoots from afar before it closes in.
    pub skirmishes: Seconds,
    /// From a clear to the next wave.
    pub rest: Seconds,
    /// A wave that lasts this long is lost.
    pub longest: Seconds,
    /// Each serves until the next one's first wave.
    #[schemars(length(min = 1))]
    pub bands: Vec<MonsterBand>,
    pub pull: Pull,
    /// The waves that bring a boss.
    pub bosses: BossWaves,
}

/// `base + per_wave × wave + curve × wave ^ power + late × (wave − late_after)`
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Budget {
    /// What every wave has.
    #[schemars(range(min = 0.0, max = 1e4))]
    pub base: f32,
    /// What each wave adds.
    #[schemars(range(min = 0.0, max = 1e3))]
    pub per_wave: f32,
    /// The weight of the curved term.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub curve: f32,
    /// Its exponent.
    #[schemars(range(min = 0.0, max = 2.0))]
    pub power: f32,
    /// What each late wave adds besides.
    #[schemars(range(min = 0.0, max = 1e3))]
    pub late: f32,
    /// The last wave that is not late.
    pub late_after: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct MonsterBand {
    /// Its first wave.
    #[schemars(range(min = 1))]
    pub from_wave: u32,
    /// Each is a member of a family.
    #[schemars(length(min = 1))]
    pub creatures: Vec<Id<Creature>>,
}

/// A leader above a wave draws the monsters of later bands into it, at the wave's own level.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Pull {
    /// Of the waves between this one and the one of the leader's level.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub share: f32,
    /// The last wave in which the pull has no cap.
    pub until_wave: u32,
    /// The cap after that, in waves.
    pub late_most: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct BossWaves {
    /// A boss comes once in this many waves.
    #[schemars(range(min = 2))]
    pub every: u32,
    /// Those whose bosses come, in turn.
    #[schemars(length(min = 1))]
    pub families: Vec<Id<Family>>,
    /// The share of the budget that the boss takes.
    #[schemars(range(min = 0.0, max = 0.75))]
    pub share: f32,
    /// Its health, in expected hits for each point of threat that this share would buy.
    #[schemars(range(min = 0.1, max = 1000.0))]
    pub hits: f32,
    /// The share of a boss's moves that mercenaries and visitors take.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub cushion: f32,
    /// From a warning to the redeploy that answers it.
    pub reaction: Seconds,
    /// What it drops.
    pub loot: Id<Loot>,
}

/// Monsters that share the bonuses of their stars, and perhaps a boss.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Family {
    pub id: Id<Family>,
    /// Its icon.
    pub emblem: Emblem,
    /// Its monsters.
    #[schemars(length(min = 1))]
    pub members: Vec<Kinsman>,
    /// The boss that leads it.
    pub boss: Option<Id<Boss>>,
    /// What that boss uses in the Arena. One redeploy must clear each.
    #[serde(default)]
    pub moves: Vec<Skill>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema, TS)]
pub struct Kinsman {
    /// Which one.
    pub creature: Id<Creature>,
    /// Multiplies what it costs a wave, and the gold that it drops.
    #[schemars(range(min = 0.1, max = 20.0))]
    pub threat: f32,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct BestiaryRules {
    /// The kills from which a monster is tracked.
    #[schemars(range(min = 1))]
    pub tracked_from: u32,
    /// The kills that activate each star, after it is unlocked.
    pub star_kills: [u32; 3],
    /// Borne by every monster of a family in which one has two stars.
    pub studied: Id<Status>,
    /// Borne besides, from three.
    pub mastered: Id<Status>,
    /// What the experience for a monster of three stars is multiplied by.
    #[schemars(range(min = 1.0, max = 10.0))]
    pub mastered_experience: f32,
    /// The further kills of such monsters that bring their family's boss.
    #[schemars(range(min = 1))]
    pub charge: u32,
    /// Borne by the active prey, and by a visitor's mark.
    pub prey: Id<Status>,
    /// The chance that an ordinary wave keeps a place for the active prey.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub prey_spawns: f32,
    /// The chance that a new star goes to it.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub prey_favoured: f32,
}

impl WaveRules {
    pub fn budget(&self, wave: u32) -> u32 {
        let Budget { base, per_wave, curve, power, late, late_after } = self.budget;
        let (late_waves, wave) = (wave.saturating_sub(late_after) as f32, wave as f32);
        (base + per_wave * wave + curve * libm::powf(wave, power) + late * late_waves).round() as u32
    }

    /// What a try may spend.
    pub fn spending(&self, wave: u32) -> RangeInclusive<u32> {
        let budget = self.budget(wave);
        let stray = (budget as f32 * self.spread) as u32;
        budget - stray..=budget + stray
    }

    pub fn level(&self, wave: u32) -> u32 {
        ((wave as f32 * self.level_per_wave).round() as u32).max(1)
    }

    /// The wave whose monsters are of this level.
    pub fn wave_of(&self, level: u32) -> u32 {
        (level as f32 / self.level_per_wave).round() as u32
    }

    pub fn cost(&self, threat: f32, wave: u32) -> u32 {
        ((threat * self.cost.at(self.level(wave))).round() as u32).max(1)
    }

    pub fn band(&self, wave: u32) -> &MonsterBand {
        self.bands.iter().rfind(|band| band.from_wave <= wave).unwrap_or(&self.bands[0])
    }

    /// The family whose boss leads a wave, if it is a boss wave.
    pub fn boss_family(&self, wave: u32) -> Option<Id<Family>> {
        let BossWaves { every, families, .. } = &self.bosses;
        let turn = (wave / every).checked_sub(1).filter(|_| wave.is_multiple_of(*every))?;
        Some(families[turn as usize % families.len()])
    }
}
