//! Goals about which parties win, against bosses and in dungeons.

use yvaldis_pack::{
    Pack,
    goal::{Bounds, Parties},
};

use super::{Case, Evidence, Miss, in_words, percent, room_in, verdict::Findings};
use crate::{Estimate, Figure, Foray, Group, Measure, Scale, Spread, Trials, Venture};

pub(super) fn findings(pack: &Pack, wanted: &Parties, trials: Trials) -> Findings {
    let ventures = wanted
        .bosses
        .iter()
        .copied()
        .map(Venture::Boss)
        .chain(wanted.dungeons.iter().copied().map(Venture::Dungeon));
    let group = |venture: Venture| Group {
        venture,
        classes: wanted.classes.clone(),
        level: venture.level(pack),
        heedless: wanted.heedless,
    };
    let groups: Vec<Group> = ventures.map(group).collect();
    Findings {
        seeds: Some(trials.seeds),
        measure: Measure::ShareOfSeeds,
        wanted: in_words(wanted.wins, percent),
        classes_needed: None,
        cases: trials.run_each(
            &groups,
            |group, seed| group.attempt(pack, seed),
            |group, forays| case(wanted.wins, group, &forays),
        ),
    }
}

fn case(wins: Bounds, group: &Group, forays: &[Foray]) -> Case {
    let measured = Estimate::of_share(forays.iter().filter(|one| one.won).count(), forays.len());
    let (room, seconds) =
        (room_in(wins, measured.value).unwrap_or_default(), Spread::of(forays.iter().map(|one| one.seconds)));
    let sum = |figure: fn(&Foray) -> u32| forays.iter().map(figure).sum::<u32>();
    let (answered, failed) = (sum(|one| one.ordeals_answered), sum(|one| one.ordeals_failed));
    Case {
        subject: group.venture.id(),
        variant: group.classes.iter().map(|class| class.as_str()).collect::<Vec<_>>().join(", "),
        holds: room >= 0.0,
        fails_goal: false,
        measured,
        usually: format!(
            "{:.0}–{:.0} s, {} deaths, {answered} of {} ordeals answered",
            seconds.least,
            seconds.most,
            sum(|one| one.deaths),
            answered + failed
        ),
        miss: forays.iter().find(|one| one.won != wins.at_least.is_some()).map(|one| Miss {
            seed: Some(one.seed),
            cause: cause(one),
            replay: Some(group.command(one.seed)),
        }),
        class: None,
        evidence: Evidence::by_odds(
            Figure::odds("won", forays.iter().map(|one| one.won)).within(wins),
            Figure::new("seconds", Scale::Seconds, forays.iter().map(|one| one.seconds)),
        ),
        strength: [room, 0.0],
    }
}

fn cause(
    &Foray { won, seconds, deaths, first_killed_by, ordeals_failed, boss_health, .. }: &Foray,
) -> String {
    let first = first_killed_by.map_or(String::new(), |cause| format!(", the first to {cause}"));
    let outcome = if won { "won".into() } else { format!("lost with the boss at {}", percent(boss_health)) };
    format!("{outcome} after {seconds:.0} s, {ordeals_failed} failed ordeals and {deaths} deaths{first}")
}
