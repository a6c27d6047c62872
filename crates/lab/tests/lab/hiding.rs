//! No boss can be worn down from a spot that it cannot answer: it answers, or goes home and heals.

use std::f32::consts::TAU;

use glam::Vec2;
use yvaldis_lab::Contender;
use yvaldis_pack::{Behaviour, Boss, Id, Stat, Ticks, land::Ground, testing};
use yvaldis_sim::{Event, Field, GIRTH, Order, UnitId, scenario::Scenario};

/// The longest that a boss may stay hurt without answering.
const PATIENCE: Ticks = Ticks::from_seconds(10);
const SIEGE: Ticks = Ticks::from_seconds(40);
/// From the boss's home to the archer, wherever there is something between them.
const RANGE: f32 = 11.0;

struct Siege {
    field: Scenario<'static>,
    hero: UnitId,
    boss: UnitId,
}

impl Siege {
    fn new(boss: &Boss, home: Vec2, hero: Contender, spot: Vec2) -> Self {
        let pack = testing::pack();
        let mut field = Scenario::on(pack, Field::on(pack, boss.island));
        let hero = field.add(hero.unit(pack, spot, 1));
        Self { boss: field.boss(boss.id.as_str(), home.into()), hero, field }
    }

    fn by_an_archer(boss: &Boss, home: Vec2, spot: Vec2) -> Self {
        Self::new(boss, home, Contender::new(Id::new("archer"), boss.level), spot)
    }

    /// One tick, in which the hero cannot die.
    fn tick(&mut self) {
        let hero = &mut self.field[self.hero].fighter;
        hero.health = hero.stat(Stat::Health);
        self.field.log.clear();
        self.field.tick();
    }

    fn is_unhurt(&self) -> bool {
        self.field[self.boss].fighter.health_share() == 1.0
    }

    /// The hero shoots whenever it can, and goes back to `spot` whenever it is knocked off it.
    #[track_caller]
    fn hold(mut self, spot: Vec2, case: &str) {
        let (hero, boss, end) = (self.hero, self.boss, self.field.now() + SIEGE);
        let (mut at_peace, mut was_hurt) = (self.field.now(), false);
        while self.field.now() < end {
            self.field.order(hero, Order::Attack(Some(boss))).order(hero, Order::WalkTo(spot));
            self.tick();
            let answers = |event: &Event| match event {
                Event::Hit(hit) => hit.unit == hero,
                Event::Missed { unit, .. } => *unit == hero,
                // A hero who is walking may leave a telegraph by chance.
                Event::Warned(_) => self.field[hero].moved != Vec2::ZERO,
                _ => false,
            };
            was_hurt |= !self.is_unhurt();
            if self.is_unhurt() || !self.field.rites().is_empty() || self.field.events().any(answers) {
                at_peace = self.field.now();
            }
            assert!(
                self.field.now() - at_peace < PATIENCE,
                "{case}: shot from {spot}, it neither answers nor heals"
            );
        }
        assert!(was_hurt, "{case}: no shot from {spot} landed, so this shows nothing");
    }
}

fn bosses() -> impl Iterator<Item = (&'static Boss, &'static Ground, Vec2)> {
    let pack = testing::pack();
    let in_the_world = pack.bosses.iter().filter(|boss| !boss.is_in_a_dungeon());
    in_the_world.map(|boss| (boss, &pack.land(boss.island).ground, pack.land(boss.island).site(boss)))
}

fn headings() -> impl Iterator<Item = Vec2> {
    (0..16).map(|index| Vec2::from_angle(TAU * index as f32 / 16.0))
}

/// Whether a hero or a boss could stand there, outside any town.
fn is_open(boss: &Boss, ground: &Ground, points: [Vec2; 2]) -> bool {
    let field = Field::on(testing::pack(), boss.island);
    points.into_iter().all(|point| ground.is_free(point, GIRTH) && !field.is_safe(point))
}

// A site has neither rocks nor water, so these two move the boss's home to where its island has.

#[test]
fn shot_from_behind_a_rock_every_boss_answers_or_heals() {
    for (boss, ground, site) in bosses() {
        let mut rocks: Vec<_> = ground.obstacles().iter().filter(|rock| rock.radius >= 0.8).collect();
        rocks.sort_by(|a, b| a.centre.distance(site).total_cmp(&b.centre.distance(site)));
        let spots = rocks.into_iter().filter_map(|rock| {
            let away = (rock.centre - site).normalize();
            let spot = rock.centre + away * (rock.half.length() + rock.radius + GIRTH + 0.05);
            Some([spot - away * RANGE, spot]).filter(|&pair| is_open(boss, ground, pair))
        });
        let spots: Vec<_> = spots.take(3).collect();
        assert_eq!(spots.len(), 3, "{} has rocks", boss.island);
        for [home, spot] in spots {
            Siege::by_an_archer(boss, home, spot).hold(spot, boss.id.as_str());
        }
    }
}

#[test]
fn shot_from_the_waters_edge_or_across_the_water_every_boss_answers_or_heals() {
    for (boss, ground, site) in bosses() {
        let last_footing = |heading: Vec2| {
            let walk = (0..).map(|step| site + heading * step as f32 * 0.25);
            Some((walk.take_while(|&point| ground.bears(point)).last()?, heading))
        };
        let shores: Vec<_> = headings().filter_map(last_footing).collect();
        let inland = shores.iter().map(|&(spot, heading)| [spot - heading * RANGE, spot]);
        let around =
            shores.iter().flat_map(|&(spot, _)| headings().map(move |way| [spot + way * RANGE, spot]));
        let across = around.filter(|[home, spot]| !ground.bears(home.midpoint(*spot)));
        let usable = |pair: &[Vec2; 2]| is_open(boss, ground, *pair);
        let spots: Vec<_> = inland.filter(usable).take(2).chain(across.filter(usable).take(2)).collect();
        assert!(spots.len() >= 2, "{} has a shore", boss.island);
        for [home, spot] in spots {
            Siege::by_an_archer(boss, home, spot).hold(spot, boss.id.as_str());
        }
    }
}

#[test]
fn shot_from_the_very_edge_of_a_heros_range_every_boss_answers_or_heals() {
    for (boss, _, site) in bosses() {
        let mut siege = Siege::by_an_archer(boss, site, site);
        let (pack, hero) = (testing::pack(), &siege.field[siege.hero]);
        let reach = pack.skills[hero.fighter.attack.unwrap().skill].reach.unwrap();
        let spot = site + Vec2::X * (reach + hero.radius + boss.beast.radius - 0.05);
        siege.field.teleport(pack, siege.hero, spot, &mut Vec::new());
        siege.hold(spot, boss.id.as_str());
    }
}

#[test]
fn drawn_to_the_end_of_its_leash_and_shot_from_beyond_every_boss_answers_or_heals() {
    for (boss, ground, site) in bosses() {
        let leash = boss.beast.behaviours.iter().find_map(|behaviour| match behaviour {
            Behaviour::GoesHome(settings) => Some(settings.leash),
            _ => None,
        });
        for beyond in [2.0, 7.0, 12.0] {
            let mut spots =
                headings().map(|way| [RANGE, leash.unwrap() + beyond].map(|far| site + way * far));
            let [start, spot] = spots.find(|&pair| is_open(boss, ground, pair)).unwrap();
            let mut siege = Siege::by_an_archer(boss, site, start);
            siege.field.order(siege.hero, Order::Attack(Some(siege.boss)));
            while siege.is_unhurt() {
                siege.tick();
            }
            siege.hold(spot, boss.id.as_str());
        }
    }
}

#[test]
fn a_poison_left_on_any_boss_stops_as_it_goes_home_and_it_heals() {
    for (boss, _, site) in bosses() {
        let assassin = Contender { job: Some(Id::new("assassin")), ..Contender::new(Id::new("rogue"), 25) };
        let Siege { mut field, hero, boss } = Siege::new(boss, site, assassin, site + Vec2::X * 4.0);
        field.order(hero, Order::Target(Some(boss))).cast(hero, "venom-blade");
        field.until(|field| field[boss].fighter.stacks(Id::new("poisoned")) > 0);
        field.teleport(testing::pack(), boss, site + Vec2::X * 12.0, &mut Vec::new());
        field.remove(hero).until(|field| field[boss].brain().unwrap().is_returning());
        let hurt = field.damage_taken(boss);
        field.wait(20.0);
        assert_eq!((field.damage_taken(boss), field[boss].fighter.health_share()), (hurt, 1.0));
        assert!(field[boss].at().distance(site) < 6.0);
    }
}
