//! Goals about what one of a boss's plain attacks takes from a hero at full health.

use glam::Vec2;
use yvaldis_pack::{
    Boss, Pack, Stat, Ticks,
    goal::{Goal, PlainAttacks},
};
use yvaldis_sim::{Event, Field, Stream, Unit};

use super::{Case, Evidence, Miss, pair, percent, verdict::Findings};
use crate::{Contender, Figure, Measure, Scale, Spread, Trials};

/// A boss that has landed nothing by now has no plain attack to speak of.
const LONGEST_WAIT: Ticks = Ticks::from_seconds(60);

pub(super) fn findings(pack: &Pack, goal: &Goal, attacks: &PlainAttacks, trials: Trials) -> Findings {
    let trial = |(boss, hero): &(&Boss, Contender), seed| (seed, blow(pack, boss, hero, seed));
    let weigh = |&(boss, hero): &(&Boss, Contender), blows: Vec<(u64, f32)>| {
        let shares: Vec<f32> = blows.iter().map(|&(_, share)| share).collect();
        let misses = || blows.iter().filter(|&&(_, share)| share >= attacks.takes_under);
        let held = 1.0 - misses().count() as f32 / blows.len() as f32;
        let limit = attacks.takes_under.next_down();
        let rooms = shares.iter().map(|share| (limit - share) / limit.max(f32::EPSILON));
        let taken = Figure::new("health_taken", Scale::Share, shares.clone()).at_most(attacks.takes_under);
        let (measured, spread) = (taken.mean(), Spread::of(shares.clone()));
        let name = boss.beast.attack.map_or("its plain attack", |attack| attack.as_str());
        Case {
            subject: boss.id.as_str(),
            variant: hero.to_string(),
            holds: held >= goal.share,
            fails_goal: false,
            measured,
            usually: format!("{name} takes {:.0}–{}", spread.least * 100.0, percent(spread.most)),
            miss: misses().next().map(|&(seed, share)| Miss {
                seed: Some(seed),
                cause: format!("one blow of {name} took {} of the hero's health", percent(share)),
                replay: None,
            }),
            class: Some(hero.class),
            evidence: Evidence::by_seed(goal, rooms, [taken]),
            strength: [held, -measured.value],
        }
    };
    Findings {
        seeds: Some(trials.seeds),
        measure: Measure::ShareOfHealth,
        wanted: format!("under {}", percent(attacks.takes_under)),
        classes_needed: None,
        cases: trials.run_each(&pair(pack, &attacks.pairings, 0), trial, weigh),
    }
}

/// The share of an idle hero's health that goes between the boss's first hit and its next attack.
fn blow(pack: &Pack, boss: &Boss, hero: &Contender, seed: u64) -> f32 {
    let (mut field, dice) = (Field::default(), &mut Stream::new(seed, "plain attack"));
    let hero = field.add(hero.unit(pack, Vec2::X * (boss.beast.radius + 1.0), dice.seed()));
    let mut boss = Unit::boss(pack, boss, Vec2::ZERO, dice.seed());
    boss.fighter.skills.clear();
    boss.target = Some(hero);
    field.add(boss);

    let (health, mut taken, mut events) = (field[hero].fighter.stat(Stat::Health), 0.0, Vec::new());
    while field[hero].is_alive() && field.now() < LONGEST_WAIT {
        field.step(pack, [], &mut events);
        for event in events.drain(..) {
            match event {
                Event::Hit(hit) if hit.unit == hero => taken += hit.amount,
                Event::WindUp { .. } if taken > 0.0 => return taken / health,
                _ => {}
            }
        }
    }
    taken / health
}
