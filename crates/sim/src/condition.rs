//! What heroes carry from one field to the next. It is stored, so its form must stay readable.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Class, Id, Pack, PotionGroup, Skill, Status, Ticks, Trait};

use crate::{
    Build, Fighter, Lineup, Unit,
    fighter::{Active, Shield},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    pub health: f32,
    pub mana: f32,
    /// Ticks left, by skill.
    pub cooldowns: BTreeMap<Id<Skill>, Ticks>,
    /// Ticks left, and damage a second, by status.
    pub statuses: BTreeMap<Id<Status>, (Ticks, f32)>,
    /// Of those statuses that have more than one.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub stacks: BTreeMap<Id<Status>, u32>,
    /// Ticks left, and amount.
    pub shield: Option<(Ticks, f32)>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TeamCondition {
    pub heroes: BTreeMap<Id<Class>, Condition>,
    /// Ticks left, by group.
    pub potion_cooldowns: BTreeMap<PotionGroup, Ticks>,
    /// Ticks left.
    pub swap_cooldown: Ticks,
}

impl Condition {
    pub fn of(fighter: &Fighter, now: Ticks) -> Self {
        let cooling = fighter.known().chain(&fighter.verbs).filter(|known| known.ready_at > now);
        let statuses = || fighter.statuses().iter();
        let left = |one: &Active| if one.is_toggled() { Ticks::NEVER } else { one.until - now };
        Self {
            health: fighter.health,
            mana: fighter.mana,
            cooldowns: cooling.map(|known| (known.skill, known.ready_at - now)).collect(),
            statuses: statuses().map(|one| (one.status, (left(one), one.damage))).collect(),
            stacks: statuses().filter(|one| one.stacks > 1).map(|one| (one.status, one.stacks)).collect(),
            shield: fighter.shield.map(|shield| (shield.until - now, shield.amount)),
        }
    }

    /// What the pack no longer has is left out.
    fn impose(&self, pack: &Pack, fighter: &mut Fighter, now: Ticks) {
        self.cooldowns.iter().for_each(|(&skill, &left)| fighter.set_ready_at(skill, now + left));
        for (&status, &(left, damage)) in &self.statuses {
            let Some(entry) = pack.statuses.get(status) else { continue };
            let stacks = self.stacks.get(&status).map_or(1, |&stacks| stacks.min(entry.stacks));
            fighter.add_status(pack, Active { status, until: now + left, stacks, damage, source: None });
        }
        fighter.shield = self.shield.map(|(left, amount)| Shield { amount, until: now + left });
        fighter.fill();
        (fighter.health, fighter.mana) = (fighter.health.min(self.health), fighter.mana.min(self.mana));
    }
}

impl TeamCondition {
    /// Notes how `unit`'s team stands now. A hero who is not in it keeps their last condition.
    pub fn record(&mut self, unit: &Unit, now: Ticks) {
        let Some(team) = unit.team() else { return };
        for fighter in [&unit.fighter].into_iter().chain(&team.reserve) {
            self.heroes.extend(fighter.kind.class().map(|class| (class, Condition::of(fighter, now))));
        }
        let cooling = PotionGroup::ALL.into_iter().zip(team.potions_ready_at).filter(|&(_, at)| at > now);
        self.potion_cooldowns = cooling.map(|(group, ready_at)| (group, ready_at - now)).collect();
        self.swap_cooldown = team.swap_ready_at - now;
    }

    /// Makes `unit`'s heroes afresh from `lineup`, and puts them in this condition.
    pub fn refit(&self, pack: &Pack, unit: &mut Unit, lineup: &Lineup, now: Ticks) {
        let before = std::mem::replace(&mut unit.fighter, self.fighter(pack, &lineup.field, now));
        // A condition does not say who holds a hero, and a change of gear must not set them free.
        before
            .status_with(pack, Trait::Held)
            .into_iter()
            .for_each(|hold| unit.fighter.add_status(pack, hold));
        let Some(team) = unit.team_mut() else { return };
        team.reserve = lineup.reserve.as_ref().map(|build| self.fighter(pack, build, now));
        team.swap_ready_at = now + self.swap_cooldown;
        let left = |group| self.potion_cooldowns.get(&group).copied().unwrap_or_default();
        team.potions_ready_at = PotionGroup::ALL.map(|group| now + left(group));
    }

    fn fighter(&self, pack: &Pack, build: &Build, now: Ticks) -> Fighter {
        let mut fighter = Fighter::hero(pack, build);
        if let Some(condition) = self.heroes.get(&build.class) {
            condition.impose(pack, &mut fighter, now);
        }
        fighter
    }
}
