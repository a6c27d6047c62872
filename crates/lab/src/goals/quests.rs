//! Goals about whether a player can finish each quest.

use yvaldis_pack::{
    Pack,
    goal::{Goal, Quests},
};
use yvaldis_pilot::Charts;

use super::{Case, Evidence, Miss, is_among, percent, verdict::Findings};
use crate::{Errand, Estimate, Figure, Measure, Outcome, Scale, Spread, Trials};

pub(super) fn findings(pack: &Pack, goal: &Goal, wanted: &Quests, trials: Trials) -> Findings {
    let mut quests: Vec<_> =
        pack.quests.iter().filter(|quest| is_among(quest.id, wanted.quests.as_deref())).collect();
    quests.sort_by_key(|quest| quest.level);
    let errands: Vec<_> = quests
        .iter()
        .map(|quest| Errand { quest: quest.id, class: wanted.class, keeps_diary: false })
        .collect();
    let charts = Charts::new(pack);
    let outcomes = trials.run_together(&errands, |errand, seed| errand.run(pack, &charts, seed));
    Findings {
        seeds: Some(trials.seeds),
        measure: Measure::ShareOfSeeds,
        wanted: format!("{} or more", percent(goal.share)),
        classes_needed: None,
        cases: errands.iter().zip(&outcomes).map(|(errand, outcomes)| case(goal, errand, outcomes)).collect(),
    }
}

fn case(goal: &Goal, errand: &Errand, outcomes: &[Outcome]) -> Case {
    let finished = outcomes.iter().filter(|outcome| outcome.failure.is_none()).count();
    let measured = Estimate::of_share(finished, outcomes.len());
    let minutes = Spread::of(outcomes.iter().map(|outcome| outcome.minutes)).median;
    let miss = |outcome: &Outcome| {
        let (Errand { quest, class, .. }, seed) = (errand, outcome.seed);
        let replay = format!("yvaldis lab quest --quest {quest} --class {class} --first-seed {seed}");
        Some(Miss { seed: Some(seed), cause: outcome.failure.clone()?, replay: Some(replay) })
    };
    let rooms = outcomes.iter().map(|outcome| if outcome.failure.is_none() { 1.0 } else { -1.0 });
    let taken = Figure::new("minutes", Scale::Plain, outcomes.iter().map(|outcome| outcome.minutes));
    Case {
        subject: errand.quest.as_str(),
        variant: errand.class.to_string(),
        holds: measured.value >= goal.share,
        fails_goal: false,
        measured,
        usually: format!("{minutes:.1} minutes"),
        miss: outcomes.iter().find_map(miss),
        class: Some(errand.class),
        evidence: Evidence::by_seed(goal, rooms, [taken]),
        strength: [measured.value, -minutes],
    }
}
