//! The hero that the lab plays: the one that the ladder expects, alone and with no reserve.

use std::fmt;

use glam::Vec2;
use serde::Serialize;
use yvaldis_account::Account;
use yvaldis_pack::{Class, Id, Job, Pack};
use yvaldis_sim::Unit;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Contender {
    pub class: Id<Class>,
    pub job: Option<Id<Job>>,
    pub level: u32,
    /// Of its full set.
    pub gear_level: u32,
    pub potions: bool,
}

impl Contender {
    /// With no job, gear of its level, and potions.
    pub fn new(class: Id<Class>, level: u32) -> Self {
        Self { class, job: None, level, gear_level: level, potions: true }
    }

    /// One of each class, in the order that a new player is offered them.
    pub fn of_each_class(pack: &Pack, level: u32) -> Vec<Self> {
        let mut classes: Vec<_> = pack.classes.iter().collect();
        classes.sort_by_key(|class| class.order);
        classes.into_iter().map(|class| Self::new(class.id, level)).collect()
    }

    /// The first that a new player is offered.
    pub fn first_class(pack: &Pack) -> Id<Class> {
        Self::of_each_class(pack, 1)[0].class
    }

    /// This hero in each job of its class, or as it is if it can take none yet.
    pub fn in_each_job(self, pack: &Pack) -> Vec<Self> {
        let is_open = |job: &&Job| job.class == self.class && self.level >= pack.ladder.heroes.job_level;
        let jobs = pack.jobs.iter().filter(is_open);
        let heroes: Vec<_> = jobs.map(|job| Self { job: Some(job.id), ..self }).collect();
        if heroes.is_empty() { vec![self] } else { heroes }
    }

    /// It is dressed by the same call as a sandbox's `/gear`.
    pub fn account(&self, pack: &Pack) -> Account {
        let mut account = Account { level: self.level, ..Account::new(pack, &pack.classes[self.class]) };
        account.field.job = self.job;
        let potions = if self.potions { pack.ladder.heroes.expected_potions } else { 0 };
        yvaldis_account::outfit(pack, &mut account, self.gear_level, potions);
        account
    }

    pub fn unit(&self, pack: &Pack, at: Vec2, seed: u64) -> Unit {
        let account = self.account(pack);
        let mut hero = Unit::hero(pack, &account.lineup(pack), at, seed);
        hero.team_mut().into_iter().for_each(|team| team.supplies = account.supplies(pack));
        hero
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.job {
            Some(job) => write!(f, "{} ({job})", self.class),
            None => write!(f, "{}", self.class),
        }
    }
}
