//! The part of a unit that fights: its stats, health, skills and statuses. A team has two.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Class, Id, Item, Job, Pack, Skill, Stat, Status, Ticks, Tier, Trait};

use crate::{Kind, Stats, UnitId};

/// A hero, as its level, attributes and gear make it.
#[derive(Debug, Clone, PartialEq)]
pub struct Build {
    pub class: Id<Class>,
    pub job: Option<Id<Job>>,
    pub level: u32,
    /// Before the passives and any status.
    pub stats: Stats,
    /// The basic attack.
    pub attack: Id<Skill>,
    /// The weapon's.
    pub aura: Option<Id<Status>>,
    pub attire: Attire,
    /// They follow the job's skills on the hotbar.
    pub techniques: Vec<Id<Skill>>,
}

/// The gear that shows on a hero: weapon, off-hand and armour.
pub type Attire = [Option<(Id<Item>, Tier)>; 3];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    pub kind: Kind,
    pub job: Option<Id<Job>>,
    pub attire: Attire,
    pub level: u32,
    pub health: f32,
    pub mana: f32,
    pub shield: Option<Shield>,
    /// The basic attack.
    pub attack: Option<Known>,
    /// A hero's hotbar, or a creature's moves.
    pub skills: Vec<Known>,
    /// A hero's.
    pub verbs: Vec<Known>,
    pub(crate) aura: Option<Id<Status>>,
    base: Stats,
    stats: Stats,
    statuses: Vec<Active>,
    is_stunned: bool,
    /// A bit for each [`Trait`] of its statuses.
    traits: u8,
    /// What its statuses multiply the damage that it takes by, and the damage that it deals.
    pub takes: f32,
    pub(crate) deals: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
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
    pub stacks: u32,
    /// What it takes each second, fixed when it was applied.
    pub damage: f32,
    pub source: Option<UnitId>,
}

impl Active {
    pub(crate) fn is_toggled(&self) -> bool {
        self.until == Ticks::NEVER
    }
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
            job: None,
            attire: Attire::default(),
            level,
            health: 0.0,
            mana: 0.0,
            shield: None,
            attack: attack.map(known),
            skills: skills.into_iter().map(known).collect(),
            verbs: Vec::new(),
            aura: None,
            base,
            stats: base,
            statuses: Vec::new(),
            is_stunned: false,
            traits: 0,
            takes: 1.0,
            deals: 1.0,
        };
        fighter.refresh(pack);
        fighter
    }

    pub fn hero(pack: &Pack, build: &Build) -> Self {
        let class = &pack.classes[build.class];
        let learnt =
            class.skills.iter().filter(|lesson| lesson.level <= build.level).map(|lesson| lesson.skill);
        let job = build.job.map(|job| &pack.jobs[job]);
        let skills = learnt.chain(job.into_iter().flat_map(|job| job.skills.iter().copied()));
        let skills = skills.chain(build.techniques.iter().copied());
        let mut fighter = Self {
            job: build.job,
            attire: build.attire,
            verbs: pack.ladder.verbs.castable().map(|skill| Known { skill, ready_at: Ticks(0) }).into(),
            aura: job.and_then(|job| job.aura).or(build.aura),
            ..Self::new(pack, Kind::Hero(class.id), build.level, build.stats, Some(build.attack), skills)
        };
        fighter.refresh(pack);
        fighter
    }

    pub fn stat(&self, stat: Stat) -> f32 {
        self.stats[stat]
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Before the passives and any status.
    pub fn base(&self) -> Stats {
        self.base
    }

    /// Gives it other stats. It keeps its statuses, and its share of health.
    pub fn rebase(&mut self, pack: &Pack, base: Stats) {
        let share = self.health_share();
        self.base = base;
        self.derive(pack);
        self.health = share * self.stats[Stat::Health];
    }

    pub fn statuses(&self) -> &[Active] {
        &self.statuses
    }

    /// Zero if it does not have the status.
    pub fn stacks(&self, status: Id<Status>) -> u32 {
        self.statuses.iter().find(|active| active.status == status).map_or(0, |active| active.stacks)
    }

    pub fn is_stunned(&self) -> bool {
        self.is_stunned
    }

    pub fn has(&self, wanted: Trait) -> bool {
        self.traits & (1 << wanted as u8) != 0
    }

    pub(crate) fn status_with(&self, pack: &Pack, wanted: Trait) -> Option<Active> {
        let gives_it = |active: &&Active| pack.statuses[active.status].traits.contains(&wanted);
        self.has(wanted).then(|| self.statuses.iter().find(gives_it).copied())?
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
        self.known().chain(&self.verbs).find(|known| known.skill == skill).map(|known| known.ready_at)
    }

    pub(crate) fn set_ready_at(&mut self, skill: Id<Skill>, tick: Ticks) {
        let known = self.attack.iter_mut().chain(&mut self.skills).chain(&mut self.verbs);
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

    /// Back to full health and mana, with no status but those that are toggled.
    pub(crate) fn refresh(&mut self, pack: &Pack) {
        self.cleanse(pack);
        self.fill();
    }

    pub fn fill(&mut self) {
        (self.health, self.mana) = (self.stats[Stat::Health], self.stats[Stat::Mana]);
    }

    pub(crate) fn cleanse(&mut self, pack: &Pack) {
        self.statuses.retain(Active::is_toggled);
        self.shield = None;
        self.derive(pack);
    }

    /// Replaces any earlier application of the same status.
    pub(crate) fn add_status(&mut self, pack: &Pack, active: Active) {
        self.statuses.retain(|other| other.status != active.status);
        self.statuses.push(active);
        self.derive(pack);
    }

    /// Gives or takes a status that does not end by itself.
    pub fn toggle(&mut self, pack: &Pack, status: Id<Status>, on: bool) {
        match on {
            true => self.bear(pack, status, Ticks::NEVER),
            false => _ = self.spend(pack, status),
        }
    }

    /// Gives a status that comes from no one.
    pub fn bear(&mut self, pack: &Pack, status: Id<Status>, until: Ticks) {
        self.add_status(pack, Active { status, until, stacks: 1, damage: 0.0, source: None });
    }

    /// Moves what is toggled to a hero who takes this one's place.
    pub(crate) fn hand_over(&mut self, pack: &Pack, heir: &mut Self) {
        self.statuses
            .extract_if(.., |active| active.is_toggled())
            .for_each(|active| heir.add_status(pack, active));
        self.derive(pack);
    }

    /// Removes a status, and returns how many stacks it had.
    pub(crate) fn spend(&mut self, pack: &Pack, status: Id<Status>) -> u32 {
        let stacks = self.stacks(status);
        self.statuses.retain(|active| active.status != status);
        self.derive(pack);
        stacks
    }

    pub(crate) fn expire(&mut self, pack: &Pack, now: Ticks) {
        self.shield = self.shield.filter(|shield| shield.until > now);
        if self.statuses.iter().any(|active| active.until <= now) {
            self.statuses.retain(|active| active.until > now);
            self.derive(pack);
        }
    }

    fn derive(&mut self, pack: &Pack) {
        let class = self.kind.class().map(|class| pack.classes[class].passive);
        let passives = class.into_iter().chain(self.job.map(|job| pack.jobs[job].passive));
        let stacks =
            self.statuses.iter().flat_map(|one| std::iter::repeat_n(one.status, one.stacks as usize));
        self.stats =
            self.base.with(passives.chain(stacks).flat_map(|status| &pack.statuses[status].modifiers));
        let entries = || self.statuses.iter().map(|active| &pack.statuses[active.status]);
        self.is_stunned = entries().any(|status| status.stuns);
        self.takes = entries().map(|status| status.takes).product();
        self.deals = entries().map(|status| status.deals).product();
        self.traits =
            entries().flat_map(|status| &status.traits).fold(0, |bits, &one| bits | (1 << one as u8));
        self.health = self.health.min(self.stats[Stat::Health]);
        self.mana = self.mana.min(self.stats[Stat::Mana]);
    }
}
