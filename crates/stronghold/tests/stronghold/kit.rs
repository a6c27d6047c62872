//! A reign that a test sets up and plays in a few lines.

use std::{
    ops::{Deref, DerefMut},
    sync::LazyLock,
};

use glam::Vec2;
use yvaldis_pack::{Building, Id, Pack, Stat, Ticks, testing};
use yvaldis_sim::{self as sim, Hit, Kind, Unit, UnitId};
use yvaldis_stronghold::{Adventurer, Cheat, Event, Holding, Key, News, Refusal, Reign, Request, Task};

/// The built-in pack with a director who never wakes, and one lair that never raids.
pub fn calm() -> &'static Pack {
    static PACK: LazyLock<Pack> = LazyLock::new(|| {
        testing::pack_with(&[
            "stronghold.director.grace=10000000",
            "stronghold.chests.buried=0",
            "kingdoms.amberfield.hardens_in=80000",
            r#"kingdoms.amberfield.lairs=[{ building = "troll-cave", distance = 0.93, levels_above = 40, sleeps = 80000 }]"#,
        ])
    });
    &PACK
}

#[derive(Clone)]
pub struct Game {
    pub pack: &'static Pack,
    pub reign: Reign,
    /// All so far.
    pub events: Vec<Event>,
}

impl Game {
    pub fn of(pack: &'static Pack, seed: u64) -> Self {
        Self {
            pack,
            reign: Reign::new(pack, &pack.kingdoms[Id::new("amberfield")], seed),
            events: Vec::new(),
        }
    }

    pub fn calm() -> Self {
        Self::of(calm(), 1)
    }

    /// With one adventurer of each class for every six.
    pub fn peopled(adventurers: u32, level: u32) -> Self {
        let mut game = Self::calm();
        game.cheat(Cheat::Adventurers(adventurers)).cheat(Cheat::Level(level)).cheat(Cheat::Reveal);
        game.temper("loyal");
        game
    }

    pub fn temper(&mut self, temperament: &str) -> &mut Self {
        self.adventurers.iter_mut().for_each(|one| one.person.temperament = Id::new(temperament));
        self
    }

    pub fn cheat(&mut self, cheat: Cheat) -> &mut Self {
        self.try_cheat(cheat).unwrap();
        self
    }

    pub fn try_cheat(&mut self, cheat: Cheat) -> Result<(), Refusal> {
        self.reign.indulge(self.pack, cheat, &mut self.events)
    }

    pub fn event(&mut self, event: &str) -> &mut Self {
        self.cheat(Cheat::Event(Id::new(event)))
    }

    /// This reign with the event, beside this reign without it.
    pub fn fork(&self, event: &str) -> [Self; 2] {
        let mut forced = self.clone();
        forced.event(event);
        [forced, self.clone()]
    }

    pub fn raise(&mut self, building: &str) -> Key {
        self.cheat(Cheat::Build(Id::new(building))).holdings.last().unwrap().body.key
    }

    pub fn ask(&mut self, request: Request) -> Result<(), Refusal> {
        self.reign.obey(self.pack, request, &mut self.events)
    }

    pub fn offer(&mut self, task: Task, gold: u32) -> Key {
        self.treasury += gold;
        self.ask(Request::Offer(task, gold)).unwrap();
        self.bounties.last().unwrap().key
    }

    pub fn entry(&self, building: &str) -> &'static Building {
        &self.pack.buildings[Id::new(building)]
    }

    /// Somewhere that it can be built.
    pub fn plot(&self, building: &str) -> Vec2 {
        let mut spots =
            (0..900_u16).map(f32::from).map(|step| Vec2::from_angle(step * 2.4) * (11.0 + step / 20.0));
        spots.find(|&at| self.survey(self.pack, self.entry(building), at).is_ok()).unwrap()
    }

    pub fn build(&mut self, building: &str) -> Key {
        self.ask(Request::Build(Id::new(building), self.plot(building))).unwrap();
        self.holdings.last().unwrap().body.key
    }

    pub fn tick(&mut self) {
        self.reign.step(self.pack, &mut self.events);
    }

    pub fn wait(&mut self, seconds: u32) -> &mut Self {
        (0..Ticks::from_seconds(seconds).0).for_each(|_| self.tick());
        self
    }

    /// Returns the seconds that it took, and fails past ten minutes.
    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) -> f32 {
        for ticks in 0..Ticks::from_seconds(600).0 {
            if is_so(self) {
                return Ticks(ticks).seconds();
            }
            self.tick();
        }
        panic!("it never came to that");
    }

    pub fn see_out(&mut self) -> &mut Self {
        self.until(|game| game.running.is_empty());
        self
    }

    pub fn reload(&mut self) -> &mut Self {
        self.reign = Reign::from_document(self.pack, &self.reign.write_document()).unwrap();
        self
    }

    pub fn news(&self) -> impl Iterator<Item = &News> {
        self.events.iter().filter_map(|event| match event {
            Event::News(news) => Some(news),
            _ => None,
        })
    }

    pub fn hits(&self) -> impl Iterator<Item = &Hit> {
        self.events.iter().filter_map(|event| match event {
            Event::Field(sim::Event::Hit(hit)) => Some(hit),
            _ => None,
        })
    }

    pub fn unit(&self, adventurer: usize) -> &Unit {
        &self.field[self.adventurers[adventurer].body.unit]
    }

    pub fn stat(&self, unit: UnitId, stat: Stat) -> f32 {
        self.field[unit].fighter.stat(stat)
    }

    pub fn health(&self, unit: UnitId) -> f32 {
        self.field[unit].fighter.health_share()
    }

    pub fn hurt(&mut self, unit: UnitId, share_left: f32) {
        self.reign.field[unit].fighter.health = share_left * self.stat(unit, Stat::Health);
    }

    pub fn put(&mut self, unit: UnitId, at: Vec2) {
        self.reign.field.teleport(self.pack, unit, self.reign.field.pillars.clear_of(at), &mut Vec::new());
    }

    pub fn seat(&self) -> UnitId {
        self.holdings[0].body.unit
    }

    pub fn all<T>(&self, figure: impl Fn(&Adventurer) -> T) -> Vec<T> {
        self.adventurers.iter().map(figure).collect()
    }

    pub fn buildings(&self, building: &str) -> Vec<&Holding> {
        self.holdings.iter().filter(|one| one.building.as_str() == building).collect()
    }

    pub fn creatures(&self, creature: &str) -> Vec<&Unit> {
        let units = self.monsters.iter().map(|monster| &self.field[monster.body.unit]);
        units.filter(|unit| unit.kind() == Kind::Creature(Id::new(creature))).collect()
    }

    pub fn visible_cells(&self) -> u32 {
        self.fog.visible().iter().map(|row| row.count_ones()).sum()
    }

    pub fn known_cells(&self) -> u32 {
        self.fog.known().iter().map(|row| row.count_ones()).sum()
    }

    /// Brings monsters to the gates, with the adventurers beside them.
    pub fn skirmish(&mut self) -> &mut Self {
        let at = self.event("undead-raid").running.last().unwrap().at;
        self.all(|one| one.body.unit).into_iter().for_each(|unit| self.put(unit, at));
        self
    }

    /// What the event multiplies one stat of a unit by.
    pub fn factor(&self, event: &str, unit: UnitId, stat: Stat) -> f32 {
        let [forced, spared] = self.fork(event);
        forced.stat(unit, stat) / spared.stat(unit, stat)
    }

    /// Of the first adventurer in five seconds, from a fifth of their health, at the seat's door.
    pub fn recovery(&mut self) -> f32 {
        let unit = self.adventurers[0].body.unit;
        self.hurt(unit, 0.2);
        self.put(unit, Vec2::Y);
        let before = self.wait(3).health(unit);
        self.wait(5).health(unit) - before
    }

    /// All that the adventurers have learnt, if none has gained a level.
    pub fn experience(&self) -> f32 {
        self.adventurers.iter().map(|one| one.experience).sum()
    }
}

impl Deref for Game {
    type Target = Reign;

    fn deref(&self) -> &Reign {
        &self.reign
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Reign {
        &mut self.reign
    }
}

#[track_caller]
pub fn assert_near(found: f32, wanted: f32) {
    assert!((found - wanted).abs() <= 0.02 * wanted.abs(), "{found} is not near {wanted}");
}
