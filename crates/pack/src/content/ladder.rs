//! The ladder: what is expected of a player at each level, and the rules that derive from it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Boss, CompanionRules, GroupRules, Id, Line, Loot, Seconds, SocietyRules, Verbs, WildRules, land::Place,
};

/// The figures from which heroes, gear, creatures and bosses all derive.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Ladder {
    /// The highest level that a player can reach.
    #[schemars(range(min = 1, max = 100))]
    pub max_level: u32,
    /// Where a new player arrives.
    pub start: Id<Place>,
    /// The attack of a player whose gear is of their level.
    pub attack: Line,
    /// That player's health, before vitality.
    pub health: Line,
    /// That player's defence is their health divided by this.
    #[schemars(range(min = 1.0))]
    pub health_per_defence: f32,
    /// However high the defence, a hit does at least the attack divided by this.
    #[schemars(range(min = 1.0))]
    pub floor_divisor: f32,
    /// How far a hit's damage strays either way, as a share.
    #[schemars(range(min = 0.0, max = 0.9))]
    pub damage_spread: f32,
    /// What a critical hit multiplies damage by.
    #[schemars(range(min = 1.0, max = 10.0))]
    pub critical_multiplier: f32,
    /// The share of maximum health that a crushing hit takes for each point of its multiplier.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub crush_share: f32,
    /// A creature's defence, as a share of the expected attack.
    #[schemars(range(min = 0.0, max = 0.9))]
    pub creature_defence: f32,
    pub heroes: HeroRules,
    /// What levels cost and kills give.
    pub experience: ExperienceRules,
    pub bosses: BossRules,
    pub dodging: Dodging,
    pub verbs: Verbs,
    /// Lanterns, sneaking, parries and hordes.
    pub wilds: WildRules,
    /// Tamed creatures.
    pub companions: CompanionRules,
    /// Affinity, reputation, the law and fishing.
    pub society: SocietyRules,
    /// Dungeons and the contest.
    pub groups: GroupRules,
}

/// What holds for every class.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct HeroRules {
    /// In units a second.
    #[schemars(range(min = 1.0, max = 20.0))]
    pub walking_speed: f32,
    /// Attribute points to spend for each level.
    #[schemars(range(min = 1, max = 30))]
    pub points_per_level: u32,
    /// Attack that comes from the level alone.
    #[schemars(range(min = 0.0))]
    pub attack_per_level: f32,
    /// Attack for each rank of weapon proficiency.
    #[schemars(range(min = 0.0))]
    pub attack_per_proficiency: f32,
    /// Attack that a full set of gear gives for each of its levels.
    #[schemars(range(min = 0.0))]
    pub attack_per_item_level: f32,
    /// Skills used in a fight for each rank of proficiency, which never passes the level.
    #[schemars(range(min = 1))]
    pub practice_per_rank: u32,
    /// The share of health that a point of vitality adds.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub health_per_vitality: f32,
    /// The chance of a critical hit with no gear.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub critical_chance: f32,
    /// The share of health regained each second.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub health_regeneration: f32,
    /// Mana regained each second on the field.
    #[schemars(range(min = 0.0))]
    pub mana_regeneration: f32,
    /// Mana regained each second in reserve.
    #[schemars(range(min = 0.0))]
    pub reserve_mana_regeneration: f32,
    /// The further share of health regained each second out of a fight.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub resting_regeneration: f32,
    /// How long after its last blow, given or taken, a hero is still in a fight.
    pub fight_lingers: Seconds,
    /// The level from which a second hero waits in reserve.
    #[schemars(range(min = 1, max = 100))]
    pub reserve_level: u32,
    /// From one swap of heroes to the next.
    pub swap_cooldown: Seconds,
    /// The level at which a hero chooses a second job.
    #[schemars(range(min = 1, max = 100))]
    pub job_level: u32,
    /// Auto-combat drinks a potion when what it restores is below this share.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub drinks_below: f32,
    /// The health potions that the expected player takes into a fight.
    #[schemars(range(max = 999))]
    pub expected_potions: u32,
    /// How many stacks a bag holds.
    #[schemars(range(min = 1, max = 200))]
    pub bag_slots: u32,
    /// How far a piece of gear's stats stray either way, in percent.
    #[schemars(range(min = 0, max = 90))]
    pub gear_roll: u32,
    /// What a craft key adds to that roll, in percent.
    #[schemars(range(max = 100))]
    pub key_bonus: u32,
    /// What a merchant pays, as a share of the price.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub resale: f32,
    /// What a new player carries.
    pub provisions: Id<Loot>,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct ExperienceRules {
    /// Leaving level L takes this times L squared.
    #[schemars(range(min = 1, max = 100_000))]
    pub level_cost: u32,
    /// For an ordinary creature, by its level.
    pub kill: Line,
    /// A kill gives nothing to a player this many levels above it.
    #[schemars(range(min = 1, max = 100))]
    pub fades_over: u32,
    /// A party's members this near a kill gain from it, even if they struck no blow.
    #[schemars(range(min = 0.0, max = 200.0))]
    pub party_reach: f32,
    /// The share that they gain of what the kill would be worth, were it no higher than their level.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub party_share: f32,
}

/// What holds for every field boss.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct BossRules {
    /// Health, in expected hits. It is rounded down to a hundred.
    #[schemars(range(min = 10.0, max = 100_000.0))]
    pub hits: f32,
    /// As a share of the expected attack.
    #[schemars(range(min = 0.0, max = 0.9))]
    pub defence: f32,
    /// As a multiple of the expected defence.
    #[schemars(range(min = 0.0))]
    pub attack: f32,
    /// The share of the damage that it deals by which it heals.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub lifesteal: f32,
    /// For a kill, by the boss's level, before the bonus.
    pub experience: Line,
    /// What experience is multiplied by, for being a boss.
    #[schemars(range(min = 0.0, max = 100.0))]
    pub experience_bonus: f32,
    /// In seconds.
    pub respawn: Line,
    /// A player earns a reward by dealing or taking this share of the boss's health.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub real_part: f32,
    /// How it changes when it is hurt.
    pub second_phase: SecondPhase,
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct SecondPhase {
    /// The share of health at which it starts.
    #[schemars(range(min = 0.0, max = 1.0))]
    pub starts_at: f32,
    /// What the charge of a move is multiplied by.
    #[schemars(range(min = 0.1, max = 2.0))]
    pub charge: f32,
    /// What the cooldown of a move is multiplied by.
    #[schemars(range(min = 0.1, max = 2.0))]
    pub cooldown: f32,
    /// What a crushing hit is multiplied by.
    #[schemars(range(min = 0.1, max = 10.0))]
    pub damage: f32,
}

/// The player for whom every telegraph must be dodgeable.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema, TS)]
pub struct Dodging {
    /// From the warning to the first step.
    pub reaction: Seconds,
    /// How far past the edge that player walks.
    #[schemars(range(min = 0.0, max = 5.0))]
    pub margin: f32,
}

/// What the ladder makes of a field boss's level.
#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct BossFigures {
    pub health: f32,
    pub attack: f32,
    pub defence: f32,
    pub experience: f32,
    pub respawn: Seconds,
}

impl Ladder {
    /// The points that the expected player puts in their weapon's attribute, and in vitality.
    pub fn expected_points(&self, level: u32) -> (u32, u32) {
        let points = self.heroes.points_per_level * level;
        (points / 3, points - points / 3)
    }

    pub fn expected_health(&self, level: u32) -> f32 {
        let (_, vitality) = self.expected_points(level);
        self.health.at(level) * (1.0 + self.heroes.health_per_vitality * vitality as f32)
    }

    pub fn expected_defence(&self, level: u32) -> f32 {
        self.expected_health(level) / self.health_per_defence
    }

    /// What a plain hit takes.
    pub fn hit(&self, attack: f32, defence: f32) -> f32 {
        (attack - defence).max(attack / self.floor_divisor)
    }

    /// What the expected player's plain hit takes from a defence that is `share` of their attack.
    pub fn expected_hit(&self, level: u32, share: f32) -> f32 {
        let attack = self.attack.at(level);
        self.hit(attack, attack * share)
    }

    pub fn boss_health(&self, level: u32) -> f32 {
        let exact = self.bosses.hits * self.expected_hit(level, self.bosses.defence);
        // Rounding first keeps an exact hundred from slipping down a step through float error.
        ((exact.round() / 100.0).floor() * 100.0).max(100.0)
    }

    pub fn boss_figures(&self, level: u32) -> BossFigures {
        let rules = &self.bosses;
        BossFigures {
            health: self.boss_health(level),
            attack: rules.attack * self.expected_defence(level),
            defence: rules.defence * self.attack.at(level),
            experience: rules.experience.at(level) * rules.experience_bonus,
            respawn: Seconds(rules.respawn.at(level)),
        }
    }

    /// Those of a field boss of its level, but for what it states. Its experience goes by its health.
    pub fn figures_of(&self, boss: &Boss) -> BossFigures {
        let (usual, bulk) =
            (self.boss_figures(boss.level), boss.hits.map_or(1.0, |hits| hits / self.bosses.hits));
        BossFigures {
            health: (usual.health * bulk).round(),
            attack: boss.might.map_or(usual.attack, |might| might * self.expected_defence(boss.level)),
            experience: usual.experience * bulk.min(2.0),
            respawn: boss.respawn.unwrap_or(usual.respawn),
            ..usual
        }
    }

    pub fn experience_to_leave(&self, level: u32) -> u32 {
        self.experience.level_cost * level * level
    }
}
