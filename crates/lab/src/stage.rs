//! One hero and one foe on a field, played a tick at a time. Every fight in the lab runs on this.

use std::f32::consts::TAU;

use glam::Vec2;
use yvaldis_pack::{Boss, Creature, Id, Pack, Skill, Ticks, goal::Profile};
use yvaldis_sim::{Brain, Event, Field, Order, Stream, Unit, UnitId};

use crate::{
    Contender, Ledger, Player, Source,
    camera::{Camera, OPEN_GROUND},
    link::Link,
};

/// A fight that lasts longer counts as lost.
const TIME_LIMIT: Ticks = Ticks::from_seconds(900);
/// Between the centres of a hero and a boss, as they start.
const OPENING_DISTANCE: f32 = 12.0;

/// A field on which nothing has happened yet, or any state of a live one.
pub(crate) struct Setting {
    pub field: Field,
    pub hero: UnitId,
    pub foe: UnitId,
}

impl Setting {
    /// The seed chooses the side from which the hero comes.
    pub fn at_site(pack: &Pack, hero: &Contender, boss: &Boss, seed: u64) -> Self {
        let site = pack.land(boss.island).site(boss);
        let dice = &mut Stream::new(seed, "duel");
        let start = site + Vec2::from_angle(dice.between(0.0, TAU)) * OPENING_DISTANCE;
        let mut field = Field::on(pack, boss.island);
        let hero = field.add(hero.unit(pack, start, dice.seed()));
        Self { foe: field.add(Unit::boss(pack, boss, site, dice.seed())), field, hero }
    }

    /// On an empty plane, with a creature of the hero's level `distance` away.
    pub fn in_the_open(pack: &Pack, hero: &Contender, foe: &Creature, distance: f32, seed: u64) -> Self {
        let (mut field, dice) = (Field::default(), &mut Stream::new(seed, "open"));
        let centre = yvaldis_arena::battlefield_centre(pack, OPEN_GROUND);
        let foe = Unit::creature(pack, foe, hero.level, centre, dice.seed());
        let hero = field.add(hero.unit(pack, centre + Vec2::X * distance, dice.seed()));
        Self { foe: field.add(foe), field, hero }
    }
}

pub(crate) struct Stage<'a> {
    pack: &'a Pack,
    pub field: Field,
    pub hero: UnitId,
    pub foe: UnitId,
    /// What happened in the last tick.
    pub events: Vec<Event>,
    started: Ticks,
    orders: Vec<Order>,
    /// Auto-combat alone needs none.
    link: Option<Link<'a>>,
    /// The skill that the hero last started.
    latest: Option<Id<Skill>>,
    ledger: Ledger,
}

impl<'a> Stage<'a> {
    /// The player picks the foe and turns auto-combat on.
    pub fn new(pack: &'a Pack, Setting { field, hero, foe }: Setting, player: Player) -> Self {
        let lair = field[foe].brain().map_or(field[foe].at(), |brain| brain.home);
        Self {
            pack,
            started: field.now(),
            orders: vec![
                Order::latency(player.reflexes.latency_ms),
                Order::Target(Some(foe)),
                Order::Auto(true),
            ],
            link: (player.profile == Profile::Dodge).then(|| Link::new(pack, &field, player.reflexes, lair)),
            field,
            hero,
            foe,
            events: Vec::new(),
            latest: None,
            ledger: Ledger::default(),
        }
    }

    pub fn elapsed(&self) -> Ticks {
        self.field.now() - self.started
    }

    pub fn next_tick(&self) -> Ticks {
        self.field.now() + Ticks(1)
    }

    /// Whether the foe has given up, to go home and heal.
    pub fn is_abandoned(&self) -> bool {
        self.field[self.foe].brain().is_some_and(Brain::is_returning)
    }

    pub fn is_over(&self) -> bool {
        let are_both_alive = self.field[self.hero].is_alive() && self.field[self.foe].is_alive();
        !are_both_alive || self.is_abandoned() || self.elapsed() >= TIME_LIMIT
    }

    pub fn tick(&mut self) {
        let hero = self.hero;
        self.events.clear();
        self.field.step(self.pack, self.orders.drain(..).map(|order| (hero, order)), &mut self.events);
        for event in &self.events {
            match event {
                Event::Hit(hit) if hit.unit == hero => Source::of(hit).add_to(&mut self.ledger.taken),
                Event::Hit(hit) if hit.unit == self.foe => Source::of(hit).add_to(&mut self.ledger.dealt),
                Event::WindUp { unit, skill, .. } if *unit == hero => self.latest = Some(*skill),
                _ => {}
            }
        }
        self.count_time();
        if let Some(link) = &mut self.link {
            self.orders.extend(link.exchange(&self.field, &self.field[hero], &self.events));
        }
    }

    pub fn show(&self, camera: &mut Camera) {
        camera.see(self.pack, &self.field, &self.events);
    }

    pub fn is_won(&self) -> bool {
        self.field[self.hero].is_alive() && !self.field[self.foe].is_alive()
    }

    fn count_time(&mut self) {
        let (pack, field, time) = (self.pack, &self.field, &mut self.ledger.time);
        let (hero, foe) = (&field[self.hero], &field[self.foe]);
        let basic = hero.fighter.attack.map(|attack| &pack.skills[attack.skill]);
        let is_busy = hero.is_busy(field.now());
        let is_using_a_skill = is_busy && self.latest != basic.map(|skill| skill.id);
        let part = if self.link.as_ref().is_some_and(Link::is_dodging) {
            &mut time.dodging
        } else if !is_busy
            && basic.and_then(|skill| skill.reach).is_some_and(|reach| hero.gap_to(foe) > reach)
        {
            &mut time.out_of_range
        } else if !is_using_a_skill && hero.fighter.is_starved(pack, field.now()) {
            &mut time.starved
        } else if is_busy {
            &mut time.striking
        } else {
            &mut time.on_cooldown
        };
        *part += 1.0;
    }

    pub fn into_ledger(self) -> Ledger {
        self.ledger.closed()
    }
}
