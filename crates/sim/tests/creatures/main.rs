//! Each creature's behaviour, and what answers it, on the real simulation.

mod coast;
mod ermo;
mod geleira;
mod mine;
mod planalto;
mod roles;
mod valley;
mod wood;

use glam::Vec2;
use yvaldis_pack::{Id, Point, Stance, testing::pack};
use yvaldis_sim::{Event, Field, GIRTH, Kind, Order, UnitId, scenario::Scenario};

type Wilds = Scenario<'static>;

/// A sturdy Warrior at the origin, facing north, and one creature.
fn meeting(creature: &str, at: Point) -> (Wilds, UnitId, UnitId) {
    let mut field = Scenario::new();
    let (hero, creature) = (field.sturdy_hero("warrior", [0.0, 0.0]), field.creature(creature, at));
    (field, hero, creature)
}

/// The same, with the hero having used a verb before the creature could notice them.
fn meeting_after(verb: &str, creature: &str, at: Point) -> (Wilds, UnitId, UnitId) {
    let mut field = Scenario::new();
    let hero = field.sturdy_hero("warrior", [0.0, 0.0]);
    let creature = field.cast(hero, verb).tick().creature(creature, at);
    (field, hero, creature)
}

/// `count` of a creature, close together round `at`.
fn flock(field: &mut Wilds, creature: &str, count: usize, at: Point) -> Vec<UnitId> {
    let spot =
        |index: usize| Vec2::from(at) + Vec2::from_angle(index as f32 * 2.4) * (index as f32).sqrt() * 0.6;
    (0..count).map(|index| field.creature(creature, spot(index).into())).collect()
}

/// A place's island, a spot in its shallows, and the way from there to open dry land.
fn waterside(place: &str) -> (Wilds, Vec2, Vec2) {
    let island = pack().places[Id::new(place)].island;
    let (ground, centre) = (&pack().land(island).ground, pack().land(island).centre(Id::new(place)));
    let is_open = |spot: Vec2, way: Vec2| {
        let is_free = |far: i32| ground.is_free(spot + way * far as f32 / 2.0, GIRTH * 2.0);
        let is_dry = |far: i32| ground.height(spot + way * far as f32) > 0.0;
        ground.is_shallows(spot)
            && ground.is_shallows(spot - way * 2.0)
            && (-4..32).all(is_free)
            && (3..16).all(is_dry)
    };
    let spots = (0..4_000).map(|n| centre + Vec2::from_angle(n as f32 * 2.4) * (n as f32).sqrt() * 0.7);
    let mut options = spots.flat_map(|spot| (0..8).map(move |n| (spot, Vec2::from_angle(n as f32 * 0.785))));
    let (spot, way) = options.find(|&(spot, way)| is_open(spot, way)).expect("the place has an open shore");
    (Scenario::on(pack(), Field::on(pack(), island)), spot, way)
}

fn has(field: &Wilds, unit: UnitId, status: &str) -> bool {
    field[unit].fighter.stacks(Id::new(status)) > 0
}

fn all_of(field: &Wilds, creature: &str) -> Vec<UnitId> {
    field
        .units()
        .filter(|(_, unit)| unit.kind() == Kind::Creature(Id::new(creature)))
        .map(|(id, _)| id)
        .collect()
}

fn apart(field: &Wilds, one: UnitId, another: UnitId) -> f32 {
    field[one].at().distance(field[another].at())
}

fn is_up(field: &Wilds, unit: UnitId) -> bool {
    field[unit].stance == Stance::Upright
}

fn has_left(field: &Wilds, unit: UnitId) -> bool {
    field.events().any(|event| *event == Event::Left { unit })
}

fn attackers(field: &Wilds, hero: UnitId) -> usize {
    field.hits_on(hero).map(|hit| hit.by).collect::<std::collections::BTreeSet<_>>().len()
}

/// Has a hero use one skill on a creature, and then stand easy. Returns the damage dealt.
fn strike(field: &mut Wilds, hero: UnitId, skill: &str, creature: UnitId) -> f32 {
    let (strikes, before) = (field.strikes_of(skill), field.damage_taken(creature));
    field
        .order(hero, Order::Target(Some(creature)))
        .cast(hero, skill)
        .until(|field| field.strikes_of(skill) > strikes);
    field.order(hero, Order::Target(None)).tick();
    field.damage_taken(creature) - before
}

fn handle(field: &mut Wilds, hero: UnitId, skill: &str, creature: UnitId) -> bool {
    field.order(hero, Order::Handle(Id::new(skill), creature)).wait(7.0);
    field.events().any(|event| matches!(event, Event::Dismissed { unit, .. } if *unit == creature))
}

/// Waits for the next telegraph, uses a verb just before it lands, and returns the damage that it did.
fn meet_next_move(field: &mut Wilds, hero: UnitId, verb: Option<&str>) -> f32 {
    let warning = field.until_warned();
    field.until(|field| (warning.impact() - field.now()).seconds() < 0.3);
    verb.into_iter().for_each(|verb| _ = field.cast(hero, verb));
    let before = field.damage_taken(hero);
    field.until(|field| field.now() >= warning.impact()).damage_taken(hero) - before
}

fn wound(field: &mut Wilds, unit: UnitId, to_share: f32) {
    field[unit].fighter.health *= to_share / field[unit].fighter.health_share();
}
