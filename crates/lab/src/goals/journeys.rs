//! Goals about how long levels take, and whether the game can be finished.

use yvaldis_pack::{
    Pack,
    goal::{Goal, Journeys, Milestone},
};
use yvaldis_pilot::Charts;

use super::{Case, Evidence, Miss, classes, evidence::room_near, percent, verdict::Findings};
use crate::{Chronicle, Estimate, Figure, Journey, Measure, Scale, Spread, Trials};

pub(super) fn findings(pack: &Pack, goal: &Goal, wanted: &Journeys, trials: Trials) -> Findings {
    let until = wanted.milestones.iter().map(|milestone| milestone.level).max().unwrap_or_default();
    let classes = classes(pack, wanted.classes.as_deref());
    let journeys: Vec<_> = classes.map(|class| Journey { class, until, keeps_diary: false }).collect();
    let charts = Charts::new(pack);
    let told = trials.run_together(&journeys, |journey, seed| journey.run(pack, &charts, seed));
    let cases = journeys.iter().zip(&told).flat_map(|(journey, chronicles)| {
        wanted
            .milestones
            .iter()
            .map(move |&milestone| case(goal, wanted.within, milestone, journey, chronicles))
    });
    Findings {
        seeds: Some(trials.seeds),
        measure: Measure::ShareOfTime,
        wanted: format!("100% ± {}", percent(wanted.within)),
        classes_needed: None,
        cases: cases.collect(),
    }
}

fn case(goal: &Goal, within: f32, milestone: Milestone, journey: &Journey, chronicles: &[Chronicle]) -> Case {
    let minutes = |one: &Chronicle| one.hours_to_level.get(&milestone.level).unwrap_or(&one.hours) * 60.0;
    let share = |one: &Chronicle| minutes(one) / milestone.minutes as f32;
    let fault = |one: &Chronicle| match &one.stuck {
        Some(why) if one.level < milestone.level || milestone.level == journey.until => {
            Some(format!("stuck at level {}, on {why}", one.level))
        }
        _ => ((share(one) - 1.0).abs() > within)
            .then(|| format!("it took {:.0} minutes, where {} are meant", minutes(one), milestone.minutes)),
    };
    let misses = chronicles.iter().filter_map(|one| {
        Some(Miss { seed: Some(one.seed), cause: fault(one)?, replay: Some(journey.command(one.seed)) })
    });
    let misses: Vec<_> = misses.collect();
    let held = 1.0 - misses.len() as f32 / chronicles.len() as f32;
    let measured = Estimate::of_mean(&chronicles.iter().map(share).collect::<Vec<_>>());
    let Spread { least, most, .. } = Spread::of(chronicles.iter().map(minutes));
    let room = |one: &Chronicle| {
        let room = room_near(1.0, within, share(one));
        // A journey that is stuck fails, however timely.
        if fault(one).is_some() && room >= 0.0 { -1.0 } else { room }
    };
    let taken = Figure::new("minutes", Scale::Plain, chronicles.iter().map(minutes));
    let taken = taken.near(milestone.minutes as f32, within);
    Case {
        subject: journey.class.as_str(),
        variant: format!("level {}", milestone.level),
        holds: held >= goal.share,
        fails_goal: false,
        measured,
        usually: format!("{least:.0}–{most:.0} minutes"),
        miss: misses.into_iter().next(),
        class: Some(journey.class),
        evidence: Evidence::by_seed(goal, chronicles.iter().map(room), [taken]),
        strength: [held, -(measured.value - 1.0).abs()],
    }
}
