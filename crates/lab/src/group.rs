//! A party against a boss out in the world, or through a dungeon. Each member is a pilot with a role.

use glam::Vec2;
use serde::Serialize;
use yvaldis_pack::{Boss, Class, Dungeon, Effect, Id, Pack, Skill, Stat, Ticks, land::Island};
use yvaldis_pilot::{Comrade, Outlook, Role, Seen};
use yvaldis_protocol::{Subject, UnitKey, Update};
use yvaldis_realm::Reel;
use yvaldis_sim::{self as sim, Brain, Field, Order, Side, Stream, Unit, UnitId};
use yvaldis_world::{self as world, Clock, Command, PartyId, PlayerId, Request, World};

use crate::{
    Contender, Source,
    camera::{Camera, Slate},
    duel::as_hex,
    link,
};

/// A try that lasts longer counts as lost.
const TIME_LIMIT: Ticks = Ticks::from_seconds(1200);

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Venture {
    Boss(Id<Boss>),
    Dungeon(Id<Dungeon>),
}

#[derive(Debug, Clone, Serialize)]
pub struct Group {
    #[serde(flatten)]
    pub venture: Venture,
    /// The first is the tank.
    pub classes: Vec<Id<Class>>,
    pub level: u32,
    pub heedless: bool,
}

/// How one try went. It is lost once everyone is down at the same time.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Foray {
    pub seed: u64,
    pub won: bool,
    pub seconds: f32,
    pub deaths: u32,
    /// The skill or status that ended the first of them.
    pub first_killed_by: Option<&'static str>,
    pub ordeals_answered: u32,
    pub ordeals_failed: u32,
    /// The share that the last boss to be fought had left.
    pub boss_health: f32,
    #[serde(serialize_with = "as_hex")]
    pub hash: u64,
}

impl Venture {
    pub fn id(self) -> &'static str {
        match self {
            Self::Boss(boss) => boss.as_str(),
            Self::Dungeon(dungeon) => dungeon.as_str(),
        }
    }

    pub fn level(self, pack: &Pack) -> u32 {
        match self {
            Self::Boss(boss) => pack.bosses[boss].level,
            Self::Dungeon(dungeon) => pack.dungeons[dungeon].level,
        }
    }
}

impl Group {
    pub fn attempt(&self, pack: &Pack, seed: u64) -> Foray {
        Foray { seed, ..self.play(pack, seed, &mut Camera::Off).0 }
    }

    /// Through the eyes of the one at that place in the party.
    pub fn film(&self, pack: &Pack, member: usize, seed: u64) -> Option<Reel> {
        let account = self.members(pack).nth(member)?.account(pack);
        Some(Camera::film(pack, |camera| {
            let (Foray { won, .. }, heroes) = self.play(pack, seed, camera);
            let subject = match self.venture {
                Venture::Boss(boss) => Subject::Boss(boss),
                Venture::Dungeon(dungeon) => Subject::Dungeon(dungeon),
            };
            Slate { subject, seed, won, hero: (heroes[member], account), battlefield: None }
        }))
    }

    fn play(&self, pack: &Pack, seed: u64, camera: &mut Camera) -> (Foray, Vec<UnitId>) {
        match self.venture {
            Venture::Boss(boss) => self.fight(pack, &pack.bosses[boss], seed, camera),
            Venture::Dungeon(dungeon) => self.delve(pack, &pack.dungeons[dungeon], seed, camera),
        }
    }

    pub fn command(&self, seed: u64) -> String {
        let kind = if matches!(self.venture, Venture::Boss(_)) { "boss" } else { "dungeon" };
        let classes = self.classes.iter().map(|class| class.as_str()).collect::<Vec<_>>().join(",");
        let heedless = if self.heedless { " --heedless" } else { "" };
        format!(
            "yvaldis lab group --{kind} {} --classes {classes}{heedless} --first-seed {seed} --seeds 1",
            self.venture.id()
        )
    }

    /// Each takes a job that does not taunt, if it has one, so that only a tank by class is a tank.
    fn members(&self, pack: &Pack) -> impl Iterator<Item = Contender> {
        let taunts = |skill: &Id<Skill>| {
            pack.skills[*skill].effects.iter().any(|effect| matches!(effect, Effect::Taunt { .. }))
        };
        self.classes.iter().map(move |&class| {
            let jobs = Contender::new(class, self.level).in_each_job(pack);
            *jobs
                .iter()
                .find(|hero| hero.job.is_none_or(|job| !pack.jobs[job].skills.iter().any(taunts)))
                .unwrap_or(&jobs[0])
        })
    }

    fn fight(&self, pack: &Pack, boss: &Boss, seed: u64, camera: &mut Camera) -> (Foray, Vec<UnitId>) {
        let (site, dice) = (pack.land(boss.island).site(boss), &mut Stream::new(seed, "group"));
        let (mut field, start) = (Field::on(pack, boss.island), site + dice.bearing() * 12.0);
        let heroes = self
            .members(pack)
            .map(|hero| field.add(hero.unit(pack, start + dice.within(1.5), dice.seed())))
            .collect();
        let (foe, mut troop) = (
            field.add(Unit::boss(pack, boss, site, dice.seed())),
            Troop::new(pack, self, boss.island, heroes),
        );
        let (mut events, mut orders) = (Vec::new(), Vec::new());
        camera.see(pack, &field, []);
        while field[foe].is_alive()
            && !field[foe].brain().is_some_and(Brain::is_returning)
            && troop.goes_on(&field)
        {
            events.clear();
            field.step(
                pack,
                orders.drain(..).map(|(index, order)| (troop.heroes[index], order)),
                &mut events,
            );
            camera.see(pack, &field, &events);
            orders = troop.play(&field, events.iter(), site);
        }
        troop.report(&field, !field[foe].is_alive())
    }

    fn delve(&self, pack: &Pack, dungeon: &Dungeon, seed: u64, camera: &mut Camera) -> (Foray, Vec<UnitId>) {
        let clock = Clock::new(&pack.calendar, seed, 0.0, Ticks::NEVER);
        let mut world = World::new(pack, dungeon.island, seed, clock, |_| Ticks(0));
        let enter = |(id, hero): (i64, Contender)| {
            let unit = world.enter(pack, PlayerId(id), hero.account(pack));
            world.set_party(PlayerId(id), Some((PartyId(1), PlayerId(0))));
            unit
        };
        let mut troop =
            Troop::new(pack, self, dungeon.island, (0..).zip(self.members(pack)).map(enter).collect());
        let (mut events, mut commands) = (Vec::new(), Vec::new());
        let room = |world: &World| dungeon.rooms.get(world.delve()?.cleared as usize);
        camera.see(pack, world.field(), []);
        while let Some(room) = room(&world).filter(|_| troop.goes_on(world.field())) {
            events.clear();
            world.step(pack, &commands, &mut events);
            let (field, goal) = (world.field(), pack.land(dungeon.island).centre(room.place));
            let happenings = events.iter().filter_map(world::Event::on_the_field);
            camera.see(pack, field, happenings.clone());
            let orders = troop
                .play(field, happenings, goal)
                .into_iter()
                .map(|(index, order)| (index, Command::Order(order)));
            let is_calm = troop.heroes.iter().all(|&hero| !field[hero].is_fighting(field.now()));
            let fallen =
                (0..troop.heroes.len()).filter(|&index| is_calm && !field[troop.heroes[index]].is_alive());
            let revivals = fallen.map(|index| (index, Command::Request(Request::Revive)));
            commands =
                orders.chain(revivals).map(|(index, command)| (PlayerId(index as i64), command)).collect();
        }
        troop.report(world.field(), room(&world).is_none())
    }
}

/// The pilots of a party, each fed what its player would be shown.
struct Troop<'a> {
    pack: &'a Pack,
    heroes: Vec<UnitId>,
    pilots: Vec<Comrade<'a>>,
    foray: Foray,
}

impl<'a> Troop<'a> {
    fn new(pack: &'a Pack, group: &Group, island: Id<Island>, heroes: Vec<UnitId>) -> Self {
        let heals = |class: Id<Class>| {
            pack.classes[class].rotation.iter().any(|step| pack.skills[step.skill].on_allies.is_some())
        };
        let pilots = group.classes.iter().enumerate().map(|(index, &class)| {
            let role = match index {
                0 => Role::Tank,
                _ if heals(class) => Role::Healer,
                _ => Role::Damage,
            };
            Comrade::new(&pack.ladder, Some(&pack.land(island).ground), role, group.heedless)
        });
        Self { pack, heroes, pilots: pilots.collect(), foray: Foray { boss_health: 1.0, ..Foray::default() } }
    }

    fn goes_on(&self, field: &Field) -> bool {
        field.now() < TIME_LIMIT && self.heroes.iter().any(|&hero| field[hero].is_alive())
    }

    /// Returns the orders for the next tick, each with its hero's place in the party.
    fn play<'e>(
        &mut self,
        field: &Field,
        events: impl Iterator<Item = &'e sim::Event>,
        goal: Vec2,
    ) -> Vec<(usize, Order)> {
        events.for_each(|event| self.take_in(field, event));
        let party: Vec<Seen> = self
            .heroes
            .iter()
            .map(|&hero| &field[hero])
            .filter(|hero| hero.is_alive())
            .map(|hero| seen(field, hero))
            .collect();
        let beasts = field
            .units()
            .filter(|(_, unit)| unit.side == Side::Beasts && unit.role.fights() && unit.is_at_hand());
        let foes: Vec<Seen> = beasts.map(|(_, unit)| seen(field, unit)).collect();
        let sight = |key: UnitKey| field.units().find(|(_, unit)| unit.serial == key.0).map(|(id, _)| id);
        let mut orders = Vec::new();
        for (index, pilot) in
            self.pilots.iter_mut().enumerate().filter(|&(index, _)| field[self.heroes[index]].is_alive())
        {
            let me = seen(field, &field[self.heroes[index]]);
            let actions = pilot.decide(&Outlook { now: field.now(), me, party: &party, foes: &foes, goal });
            orders.extend(
                actions.into_iter().filter_map(|action| {
                    Some((index, yvaldis_realm::order(self.pack, &sight, action).ok()?))
                }),
            );
        }
        orders
    }

    fn take_in(&mut self, field: &Field, event: &sim::Event) {
        let for_all = match *event {
            sim::Event::Ordeal { .. } => field
                .rites()
                .first()
                .and_then(|rite| yvaldis_realm::ordeal(self.pack, field, rite))
                .map(Update::Ordeal),
            sim::Event::OrdealEnded { boss, answered } => {
                self.foray.ordeals_answered += u32::from(answered == Some(true));
                self.foray.ordeals_failed += u32::from(answered == Some(false));
                Some(Update::OrdealEnded { boss: UnitKey(field[boss].serial), answered })
            }
            sim::Event::Died { unit, cause, .. } if self.heroes.contains(&unit) => {
                self.foray.deaths += 1;
                self.foray.first_killed_by.get_or_insert(Source::name(cause));
                None
            }
            sim::Event::Hit(hit) if field[hit.unit].kind().is_boss() => {
                self.foray.boss_health = field[hit.unit].fighter.health_share();
                None
            }
            _ => None,
        };
        for (pilot, &hero) in self.pilots.iter_mut().zip(&self.heroes) {
            let own = link::told(field, &field[hero], event);
            for_all.iter().chain(&own).for_each(|update| pilot.see(field.now(), update));
        }
    }

    fn report(self, field: &Field, won: bool) -> (Foray, Vec<UnitId>) {
        (Foray { won, seconds: field.now().seconds(), hash: sim::hash(field), ..self.foray }, self.heroes)
    }
}

fn seen(field: &Field, unit: &Unit) -> Seen {
    let (health, max_health) = (unit.fighter.health, unit.fighter.stat(Stat::Health));
    Seen {
        unit: UnitKey(unit.serial),
        at: unit.at(),
        health,
        max_health,
        is_fighting: unit.is_fighting(field.now()),
    }
}
