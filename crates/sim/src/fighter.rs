//! The part of a unit that fights: its stats, health, skills and statuses. A team has two.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Class, Id, Pack, Skill, Stat, Status, Ticks};

use crate::{Kind, Stats, UnitId};

/// A hero, as its level, attributes and gear make it.
#[derive(Debug, Clone, PartialEq)]
pub struct Build {
    pub class: Id<Class>,
    pub level: u32,
    /// Before the passive and any status.
    pub stats: Stats,
    /// The weapon's.
    pub aura: Option<Id<Status>>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Fighter {
    pub kind: Kind,
    pub level: u32,
    pub health: f32,
    pub mana: f32,
    pub shield: Option<Shield>,
    /// The basic attack.
    pub attack: Option<Known>,
    /// A hero's hotbar, or a creature's moves.
    pub skills: Vec<Known>,
    pub(crate) aura: Option<Id<Status>>,
    base: Stats,
    stats: Stats,
    statuses: Vec<Active>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Known {
    pub skill: Id<Skill>,
    pub ready_at: Ticks,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Shield {
    pub amount: f32,
    pub until: Ticks,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Active {
    pub status: Id<Status>,
    pub until: Ticks,
    /// What it takes each second, fixed when it was applied.
    pub damage: f32,
    pub source: Option<UnitId>,
}

/// What a hero carries from one field to the next. It is stored, so its form must stay readable.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    pub health: f32,
    pub mana: f32,
    /// Ticks left, by skill.
    pub cooldowns: BTreeMap<Id<Skill>, Ticks>,
    /// Ticks left, and damage a second, by status.
    pub statuses: BTreeMap<Id<Status>, (Ticks, f32)>,
    /// Ticks left, and amount.
    pub shield: Option<(Ticks, f32)>,
}

impl Fighter {
    /// At full health and mana, with every skill ready.
    pub(crate) fn new(
        pack: &Pack,
        kind: Kind,
        level: u32,
        base: Stats,
        attack: Option<Id<Skill>>,
        skills: impl IntoIterator<Item = Id<Skill>>,
    ) -> Self {
        let known = |skill| Known { skill, ready_at: Ticks(0) };
        let mut fighter = Self {
            kind,
            level,
            health: 0.0,
            mana: 0.0,
            shield: None,
            attack: attack.map(known),
            skills: skills.into_iter().map(known).collect(),
            aura: None,
            base,
            stats: base,
            statuses: Vec::new(),
        };
        fighter.refresh(pack);
        fighter
    }

    pub fn hero(pack: &Pack, build: &Build) -> Self {
        let class = &pack.classes[build.class];
        let learnt =
            class.skills.iter().filter(|lesson| lesson.level <= build.level).map(|lesson| lesson.skill);
        let fighter =
            Self::new(pack, Kind::Hero(class.id), build.level, build.stats, Some(class.attack), learnt);
        Self { aura: build.aura, ..fighter }
    }

    pub fn stat(&self, stat: Stat) -> f32 {
        self.stats[stat]
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }

    pub fn statuses(&self) -> &[Active] {
        &self.statuses
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0.0
    }

    pub fn health_share(&self) -> f32 {
        self.health / self.stats[Stat::Health]
    }

    pub fn mana_share(&self) -> f32 {
        self.mana / self.stats[Stat::Mana].max(1.0)
    }

    /// The basic attack, and then the rest.
    pub fn known(&self) -> impl Iterator<Item = &Known> {
        self.attack.iter().chain(&self.skills)
    }

    pub(crate) fn ready_at(&self, skill: Id<Skill>) -> Option<Ticks> {
        self.known().find(|known| known.skill == skill).map(|known| known.ready_at)
    }

    pub(crate) fn set_ready_at(&mut self, skill: Id<Skill>, tick: Ticks) {
        let known = self.attack.iter_mut().chain(&mut self.skills);
        known.filter(|known| known.skill == skill).for_each(|known| known.ready_at = tick);
    }

    /// Returns how much it really gained.
    pub(crate) fn heal(&mut self, amount: f32) -> f32 {
        let gain = amount.min(self.stats[Stat::Health] - self.health);
        self.health += gain;
        gain
    }

    pub(crate) fn gain_mana(&mut self, amount: f32) {
        self.mana = (self.mana + amount).min(self.stats[Stat::Mana]);
    }

    /// Back to full health and mana, with no status.
    pub(crate) fn refresh(&mut self, pack: &Pack) {
        self.cleanse(pack);
        self.fill();
    }

    pub fn fill(&mut self) {
        (self.health, self.mana) = (self.stats[Stat::Health], self.stats[Stat::Mana]);
    }

    pub(crate) fn cleanse(&mut self, pack: &Pack) {
        self.statuses.clear();
        self.shield = None;
        self.derive(pack);
    }

    /// Applying a status again renews it: statuses never stack with themselves.
    pub(crate) fn add_status(&mut self, pack: &Pack, active: Active) {
        self.statuses.retain(|other| other.status != active.status);
        self.statuses.push(active);
        self.derive(pack);
    }

    pub(crate) fn expire(&mut self, pack: &Pack, now: Ticks) {
        self.shield = self.shield.filter(|shield| shield.until > now);
        if self.statuses.iter().any(|active| active.until <= now) {
            self.statuses.retain(|active| active.until > now);
            self.derive(pack);
        }
    }

    fn derive(&mut self, pack: &Pack) {
        let passive = self.kind.class().map(|class| pack.classes[class].passive);
        let statuses = passive.into_iter().chain(self.statuses.iter().map(|active| active.status));
        self.stats = self.base.with(statuses.flat_map(|status| &pack.statuses[status].modifiers));
        self.health = self.health.min(self.stats[Stat::Health]);
        self.mana = self.mana.min(self.stats[Stat::Mana]);
    }

    pub fn condition(&self, now: Ticks) -> Condition {
        let cooling = self.known().filter(|known| known.ready_at > now);
        Condition {
            health: self.health,
            mana: self.mana,
            cooldowns: cooling.map(|known| (known.skill, known.ready_at - now)).collect(),
            statuses: self.statuses.iter().map(|one| (one.status, (one.until - now, one.damage))).collect(),
            shield: self.shield.map(|shield| (shield.until - now, shield.amount)),
        }
    }

    /// Takes up a stored condition. What the pack no longer has is left out.
    pub(crate) fn resume(&mut self, pack: &Pack, now: Ticks, condition: &Condition) {
        condition.cooldowns.iter().for_each(|(&skill, &left)| self.set_ready_at(skill, now + left));
        let statuses = condition.statuses.iter().filter(|(status, _)| pack.statuses.get(**status).is_some());
        self.statuses = statuses
            .map(|(&status, &(left, damage))| Active { status, until: now + left, damage, source: None })
            .collect();
        self.shield = condition.shield.map(|(left, amount)| Shield { amount, until: now + left });
        (self.health, self.mana) = (condition.health, condition.mana);
        self.derive(pack);
    }
}
