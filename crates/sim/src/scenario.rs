//! A kit for tests, in which a scenario takes a few lines. It panics where a test should fail.

use std::ops::{Deref, DerefMut};

use glam::Vec2;
use yvaldis_pack::{Id, Pack, Point, Seconds, Stat, Ticks, testing};

use crate::{Attire, Build, Event, Field, Hit, Lineup, Order, Refusal, Telegraph, Unit, UnitId};

/// Of every hero and creature that a scenario makes.
pub const LEVEL: u32 = 8;
const LONGEST_WAIT: Ticks = Ticks::from_seconds(600);

pub struct Scenario<'a> {
    pub pack: &'a Pack,
    /// Everything that has happened, with its tick.
    pub log: Vec<(Ticks, Event)>,
    pub field: Field,
    orders: Vec<(UnitId, Order)>,
}

impl Default for Scenario<'static> {
    fn default() -> Self {
        Self::new()
    }
}

impl Scenario<'static> {
    /// An empty plane, with the repository's pack.
    pub fn new() -> Self {
        Self::on(testing::pack(), Field::default())
    }
}

impl<'a> Scenario<'a> {
    pub fn on(pack: &'a Pack, field: Field) -> Self {
        Self { pack, log: Vec::new(), field, orders: Vec::new() }
    }

    /// A hero with exactly the figures that the ladder expects, and no criticals.
    pub fn build(&self, class: &str) -> Build {
        let (ladder, class) = (&self.pack.ladder, &self.pack.classes[Id::new(class)]);
        let stats = [
            (Stat::Attack, ladder.attack.at(LEVEL)),
            (Stat::Defence, ladder.expected_defence(LEVEL)),
            (Stat::Health, ladder.expected_health(LEVEL)),
            (Stat::Mana, class.mana.at(LEVEL)),
            (Stat::Speed, ladder.heroes.walking_speed),
            (Stat::Threat, class.threat),
        ];
        let weapon = class.starting_gear.iter().find_map(|&item| self.pack.items[item].gear.as_ref()?.aura);
        Build {
            class: class.id,
            job: None,
            level: LEVEL,
            stats: stats.into_iter().collect(),
            attack: class.attack,
            aura: weapon,
            attire: Attire::default(),
            techniques: Vec::new(),
        }
    }

    /// Such a hero, in a second job.
    pub fn veteran(&mut self, job: &str, at: Point) -> UnitId {
        let job = &self.pack.jobs[Id::new(job)];
        self.team(Build { job: Some(job.id), ..self.build(job.class.as_str()) }, None, at)
    }

    pub fn team(&mut self, field: Build, reserve: Option<Build>, at: Point) -> UnitId {
        let seed = self.seed();
        self.field.add(Unit::hero(self.pack, &Lineup { field, reserve }, at.into(), seed))
    }

    pub fn hero(&mut self, class: &str, at: Point) -> UnitId {
        self.team(self.build(class), None, at)
    }

    /// A hero whose shield outlasts any scenario, so that crushing hits cannot end it early.
    pub fn sturdy_hero(&mut self, class: &str, at: Point) -> UnitId {
        let hero = self.hero(class, at);
        self.field[hero].fighter.shield = Some(crate::fighter::Shield { amount: 1e6, until: Ticks::NEVER });
        hero
    }

    pub fn creature(&mut self, id: &str, at: Point) -> UnitId {
        let seed = self.seed();
        self.field.add(Unit::creature(self.pack, &self.pack.creatures[Id::new(id)], LEVEL, at.into(), seed))
    }

    pub fn boss(&mut self, id: &str, at: Point) -> UnitId {
        let seed = self.seed();
        self.field.add(Unit::boss(self.pack, &self.pack.bosses[Id::new(id)], at.into(), seed))
    }

    fn seed(&self) -> u64 {
        self.field.units().count() as u64
    }

    pub fn remove(&mut self, unit: UnitId) -> &mut Self {
        self.field.remove(unit);
        self
    }

    /// Gives an order in the next tick.
    pub fn order(&mut self, hero: UnitId, order: Order) -> &mut Self {
        self.orders.push((hero, order));
        self
    }

    pub fn walk(&mut self, hero: UnitId, to: Point) -> &mut Self {
        self.order(hero, Order::WalkTo(to.into()))
    }

    pub fn steer(&mut self, hero: UnitId, direction: Point) -> &mut Self {
        self.order(hero, Order::Steer(Vec2::from(direction)))
    }

    pub fn cast(&mut self, hero: UnitId, skill: &str) -> &mut Self {
        self.order(hero, Order::Cast(Id::new(skill)))
    }

    pub fn tick(&mut self) -> &mut Self {
        let mut events = Vec::new();
        self.field.step(self.pack, self.orders.drain(..), &mut events);
        self.log.extend(events.into_iter().map(|event| (self.field.now(), event)));
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        (0..Seconds(seconds).ticks().0).fold(self, |scenario, _| scenario.tick())
    }

    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = self.now() + LONGEST_WAIT;
        while !is_done(self.tick()) {
            assert!(self.now() < deadline, "what the scenario waited for never happened");
        }
        self
    }

    /// Runs until the next telegraph starts, and returns it.
    #[track_caller]
    pub fn until_warned(&mut self) -> Telegraph {
        let newest = |scenario: &Self| scenario.warnings().find(|one| one.started == scenario.now()).copied();
        newest(self.until(|scenario| newest(scenario).is_some())).expect("a telegraph has just started")
    }

    #[track_caller]
    pub fn until_impact(&mut self) -> &mut Self {
        self.until(|scenario| scenario.warnings().next().is_none())
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.log.iter().map(|(_, event)| event)
    }

    pub fn hits_on(&self, victim: UnitId) -> impl Iterator<Item = &Hit> {
        self.events().filter_map(move |event| match event {
            Event::Hit(hit) if hit.unit == victim => Some(hit),
            _ => None,
        })
    }

    /// With what shields absorbed.
    pub fn damage_taken(&self, victim: UnitId) -> f32 {
        self.hits_on(victim).map(|hit| hit.amount + hit.absorbed).sum()
    }

    /// The ticks at which a skill struck.
    pub fn times_of(&self, name: &str) -> Vec<Ticks> {
        let is_it = |event: &Event| matches!(event, Event::Struck { skill, .. } if skill.as_str() == name);
        self.log.iter().filter(|(_, event)| is_it(event)).map(|&(tick, _)| tick).collect()
    }

    pub fn strikes_of(&self, skill: &str) -> usize {
        self.times_of(skill).len()
    }

    pub fn last_refusal(&self) -> Option<Refusal> {
        self.log.iter().rev().find_map(|(_, event)| match event {
            Event::Refused { why, .. } => Some(*why),
            _ => None,
        })
    }
}

impl Deref for Scenario<'_> {
    type Target = Field;

    fn deref(&self) -> &Field {
        &self.field
    }
}

impl DerefMut for Scenario<'_> {
    fn deref_mut(&mut self) -> &mut Field {
        &mut self.field
    }
}
