//! Goals about how many blows it takes to kill: a boss's on a hero, and a hero's on a creature.

use glam::Vec2;
use yvaldis_pack::{
    Boss, Creature, Pack, Ticks,
    goal::{Blows, Bounds, Goal, Toughness},
};
use yvaldis_sim::{Event, Field, Order, Stream, Unit, UnitId};

use super::{Case, Evidence, Miss, in_words, room_in, verdict::Findings};
use crate::{Contender, Estimate, Figure, Measure, Scale, Spread, Trials};

const LONGEST_WAIT: Ticks = Ticks::from_seconds(300);

pub(super) fn to_fell_a_hero(pack: &Pack, goal: &Goal, wanted: &Blows, trials: Trials) -> Findings {
    let bosses = wanted.bosses.iter().map(|&boss| &pack.bosses[boss]);
    let heroes = |boss: &Boss| {
        wanted
            .classes
            .iter()
            .flat_map(|&class| Contender::new(class, boss.level).in_each_job(pack))
            .collect::<Vec<_>>()
    };
    let pairs: Vec<_> =
        bosses.flat_map(|boss| heroes(boss).into_iter().map(move |hero| (boss, hero))).collect();
    let trial = |&(boss, hero): &(&Boss, Contender), seed| {
        let (mut field, dice) = (Field::default(), &mut Stream::new(seed, "blows"));
        let hero = field.add(hero.unit(pack, Vec2::X * (boss.beast.radius + 1.0), dice.seed()));
        let mut boss = Unit::boss(pack, boss, Vec2::ZERO, dice.seed());
        boss.fighter.skills.clear();
        boss.target = Some(hero);
        let boss = field.add(boss);
        count(pack, field, (boss, hero), None)
    };
    findings(
        wanted.blows,
        trials,
        trials.run_each(&pairs, trial, |&(boss, hero), counts| {
            case(goal, wanted.blows, (boss.id.as_str(), hero), counts)
        }),
    )
}

pub(super) fn to_fell_a_creature(pack: &Pack, goal: &Goal, wanted: &Toughness, trials: Trials) -> Findings {
    let mut pairs = Vec::new();
    for &creature in &wanted.creatures {
        let homes = pack.dungeons.iter().filter(|one| {
            one.rooms.iter().flat_map(|room| &room.troops).any(|troop| troop.creature == creature)
        });
        let heroes = homes
            .flat_map(|home| Contender::of_each_class(pack, home.level))
            .flat_map(|hero| hero.in_each_job(pack));
        pairs.extend(heroes.map(|hero| (&pack.creatures[creature], hero)));
    }
    let trial = |&(creature, hero): &(&Creature, Contender), seed| {
        let (mut field, dice) = (Field::default(), &mut Stream::new(seed, "blows"));
        let foe = field.add(Unit::creature(pack, creature, hero.level, Vec2::ZERO, dice.seed()));
        let hero = field.add(hero.unit(pack, Vec2::X * 2.0, dice.seed()));
        count(pack, field, (hero, foe), Some(Order::Auto(true)))
    };
    findings(
        wanted.blows,
        trials,
        trials.run_each(&pairs, trial, |&(foe, hero), counts| {
            case(goal, wanted.blows, (foe.id.as_str(), hero), counts)
        }),
    )
}

/// The harmful skills that `striker` uses until `victim` is dead.
fn count(
    pack: &Pack,
    mut field: Field,
    (striker, victim): (UnitId, UnitId),
    mut order: Option<Order>,
) -> f32 {
    let (mut events, mut blows) = (Vec::new(), 0.0);
    while field[victim].is_alive() && field.now() < LONGEST_WAIT {
        field.step(pack, order.take().map(|order| (striker, order)), &mut events);
        let is_blow = |event: &Event| matches!(*event, Event::Struck { unit, skill, .. } if unit == striker && pack.skills[skill].strength() > 0.0);
        blows += events.drain(..).filter(is_blow).count() as f32;
    }
    blows
}

fn case(goal: &Goal, bounds: Bounds, (subject, hero): (&'static str, Contender), counts: Vec<f32>) -> Case {
    let is_within = |count: &&f32| room_in(bounds, **count).is_none_or(|room| room >= 0.0);
    let measured = Estimate::of_share(counts.iter().filter(is_within).count(), counts.len());
    // A count that is on its bound is as safe as any.
    let rooms = counts.iter().map(|&count| room_in(bounds, count).filter(|&room| room < 0.0).unwrap_or(1.0));
    let blows = Figure::new("blows", Scale::Plain, counts.clone()).within(bounds);
    let Spread { least, most, .. } = Spread::of(counts.clone());
    let (holds, usually) = (measured.value >= goal.share, format!("{least:.0}–{most:.0} blows"));
    Case {
        subject,
        variant: hero.to_string(),
        holds,
        fails_goal: false,
        measured,
        miss: (!holds).then(|| Miss { seed: None, cause: format!("it takes {usually}"), replay: None }),
        usually,
        class: Some(hero.class),
        evidence: Evidence::by_seed(goal, rooms, [blows]),
        strength: [measured.value, 0.0],
    }
}

fn findings(bounds: Bounds, trials: Trials, cases: Vec<Case>) -> Findings {
    let wanted = format!("{} blows", in_words(bounds, |count| format!("{count:.0}")));
    Findings {
        seeds: Some(trials.seeds),
        measure: Measure::ShareOfSeeds,
        wanted,
        classes_needed: None,
        cases,
    }
}
