//! Fishing: a cast, a wait, and a strike in time.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_account::{Denial, Goods, Haul};
use yvaldis_pack::{Id, Item, Seconds, Shoal, Task, Ticks, land::Ground};
use yvaldis_sim::{Gait, Unit};

use crate::{Dealing, Event, quests, scene::Scene};

const LONGEST_CAST: u32 = 7;
const SHORTEST_CAST: u32 = 3;
const LEAST_DEPTH: f32 = 0.3;
const HEADINGS: i32 = 16;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Angling {
    Cast(Vec2),
    Bite,
    Landed(Id<Item>),
    Lost,
    Reeled,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Line {
    from: Vec2,
    fish: Id<Item>,
    bites_at: Ticks,
}

/// Every heading, those nearest to `ahead` first.
pub(crate) fn compass(ahead: Vec2) -> impl Iterator<Item = Vec2> {
    let turns = (0..HEADINGS).map(|index| (index + 1) / 2 * if index % 2 == 0 { 1 } else { -1 });
    turns.map(move |turn| Vec2::from_angle(TAU * turn as f32 / HEADINGS as f32).rotate(ahead))
}

/// Where a float would land.
pub(crate) fn water_near(ground: &Ground, hero: &Unit) -> Option<Vec2> {
    let casts = |way: Vec2| (SHORTEST_CAST..=LONGEST_CAST).rev().map(move |far| hero.at() + way * far as f32);
    compass(hero.facing).flat_map(casts).find(|&spot| ground.height(spot) <= -LEAST_DEPTH)
}

pub(crate) fn cast_or_strike(scene: &mut Scene) -> Result<(), Denial> {
    let Some(line) = scene.player.line else { return cast(scene) };
    if scene.now() < line.bites_at {
        end(scene, Angling::Lost);
        return Ok(());
    }
    let pack = scene.pack;
    let haul = Haul { goods: vec![Goods::new(&pack.items[line.fish], 1, 1)], ..Haul::default() };
    let haul = haul.marked(pack, scene.today.conditions);
    let account = &mut scene.player.account;
    account.bag = account.bag.with(pack, &haul.goods)?;
    account.deeds.note_finds(&haul);
    quests::credit(scene, Task::Catch { item: Some(line.fish) }, 1);
    end(scene, Angling::Landed(line.fish));
    scene.conclude(Dealing::PickedUp(haul));
    Ok(())
}

fn cast(scene: &mut Scene) -> Result<(), Denial> {
    scene.at_peace()?;
    let (rules, hero) = (&scene.pack.ladder.society.fishing, scene.hero());
    let (from, float) = (hero.at(), water_near(scene.ground(), hero).ok_or(Denial::NoWater)?);
    if matches!(hero.footing.gait, Gait::Heading(_)) {
        return Err(Denial::Moving);
    }
    let fish = draw(scene, float)?;
    let wait = Seconds(scene.player.fortune.between(rules.wait[0].0, rules.wait[1].0));
    scene.player.line = Some(Line { from, fish, bites_at: scene.now() + wait.ticks() });
    let hero = &mut scene.field[scene.player.unit];
    hero.halt();
    (hero.facing, hero.mien.chore) = (hero.heading_to(float), Some(rules.chore));
    tell(scene, Angling::Cast(float));
    Ok(())
}

/// What will bite.
fn draw(scene: &mut Scene, float: Vec2) -> Result<Id<Item>, Denial> {
    let (pack, account, island) = (scene.pack, &scene.player.account, scene.field.island());
    let is_round_float = |&place: &Id<_>| {
        let place = &pack.places[place];
        let distance = || pack.land(place.island).centre(place.id).distance(float);
        Some(place.island) == island && distance() <= place.radius + LONGEST_CAST as f32
    };
    let is_here = |shoal: &&Shoal| {
        let is_anywhere = shoal.islands.is_empty() && shoal.places.is_empty();
        is_anywhere
            || shoal.islands.iter().any(|&one| Some(one) == island)
            || shoal.places.iter().any(is_round_float)
    };
    let about: Vec<_> = pack
        .shoals
        .iter()
        .filter(is_here)
        .filter(|shoal| shoal.when.include(scene.today.conditions))
        .collect();
    let easiest = about.iter().min_by_key(|shoal| shoal.rank).ok_or(Denial::NothingBites)?;
    if account.rank_in(easiest.course) < easiest.rank {
        return Err(Denial::Untrained(easiest.course));
    }
    let would_bite = |shoal: &&Shoal| {
        account.rank_in(shoal.course) >= shoal.rank
            && shoal.tackle.is_none_or(|tackle| account.bag.count(tackle) > 0)
    };
    let biting: Vec<_> = about.into_iter().filter(would_bite).collect();
    let mut roll = scene.player.fortune.between(0.0, biting.iter().map(|shoal| shoal.weight).sum());
    let drawn = biting.iter().find(|shoal| {
        roll -= shoal.weight;
        roll <= 0.0
    });
    drawn.or(biting.last()).map(|shoal| shoal.item).ok_or(Denial::NothingBites)
}

/// Called every tick while a line is out.
pub(crate) fn tend(scene: &mut Scene, line: Line) {
    let (hero, now) = (scene.hero(), scene.now());
    let grace = hero.team().map_or(Ticks(0), |team| team.grace);
    if hero.at() != line.from || hero.is_fighting(now) || !hero.is_alive() {
        end(scene, Angling::Reeled);
    } else if now == line.bites_at {
        tell(scene, Angling::Bite);
    } else if now >= line.bites_at + scene.pack.ladder.society.fishing.bite.ticks() + grace {
        end(scene, Angling::Lost);
    }
}

fn end(scene: &mut Scene, how: Angling) {
    (scene.player.line, scene.field[scene.player.unit].mien.chore) = (None, None);
    tell(scene, how);
}

fn tell(scene: &mut Scene, news: Angling) {
    scene.events.push(Event::Angling { player: scene.player.id, news });
}
