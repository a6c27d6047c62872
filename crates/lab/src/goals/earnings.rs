//! Goals about what the Arena pays: against the World, offline against live, and in wages.

use yvaldis_pack::{
    Pack, Ticks,
    goal::{Bounds, Earnings, Farm},
};

use super::{Case, Evidence, Miss, classes, percent, room_in, verdict::Findings};
use crate::{Absence, Estimate, Figure, Measure, Party, Scale, Takings, Trials};

const MINUTES_AN_HOUR: f32 = 60.0;

/// One seed, played live and, if the goal asks about that, settled offline.
type Run = (Takings, Option<Absence>);

/// One figure as a share of another, both by the hour.
struct Ratio {
    name: &'static str,
    bounds: Bounds,
    /// For each seed.
    figures: Vec<(f32, f32)>,
}

pub(super) fn findings(pack: &Pack, earnings: &Earnings, trials: Trials) -> Findings {
    let lasts = Ticks::from_seconds(earnings.minutes * 60);
    let farms: Vec<_> = classes(pack, earnings.classes.as_deref())
        .flat_map(|class| earnings.farms.iter().map(move |farm| (Party::new(pack, class, farm.stand), farm)))
        .collect();
    let runs = trials.run_together(&farms, |(party, _), seed| {
        (party.takings(pack, lasts, seed), earnings.unattended.map(|_| party.absence(pack, lasts, seed)))
    });
    let cases = farms.iter().zip(&runs).flat_map(|((party, farm), runs)| {
        ratios(earnings, farm, runs).into_iter().map(|ratio| case(party, &ratio, runs))
    });
    let stated = [earnings.live, earnings.unattended, earnings.wages].into_iter().flatten();
    Findings {
        seeds: Some(trials.seeds),
        measure: Measure::Share,
        wanted: stated.map(in_words).collect::<Vec<_>>().join("; "),
        classes_needed: None,
        cases: cases.collect(),
    }
}

fn ratios(earnings: &Earnings, farm: &Farm, runs: &[Run]) -> Vec<Ratio> {
    let hourly = |amount: f32| amount * MINUTES_AN_HOUR / earnings.minutes as f32;
    let ratio = |name, bounds: Option<Bounds>, of: &dyn Fn(&Run) -> Option<(f32, f32)>| {
        Some(Ratio { name, bounds: bounds?, figures: runs.iter().map(of).collect::<Option<_>>()? })
    };
    let all = [
        ratio("experience", earnings.live, &|(live, _)| {
            Some((hourly(live.experience as f32), farm.elsewhere?.experience as f32))
        }),
        ratio("gold", earnings.live, &|(live, _)| {
            Some((hourly(live.gold as f32), farm.elsewhere?.gold as f32))
        }),
        ratio("offline experience", earnings.unattended, &|(live, away)| {
            Some((hourly(away.as_ref()?.experience as f32), hourly(live.experience as f32)))
        }),
        ratio("offline gold", earnings.unattended, &|(live, away)| {
            Some((hourly(away.as_ref()?.gold as f32), hourly(live.gold as f32 - live.wages as f32)))
        }),
        ratio("wages", earnings.wages, &|(live, _)| {
            Some((hourly(live.wages as f32), hourly(live.gold as f32)))
        }),
    ];
    all.into_iter().flatten().collect()
}

fn case(party: &Party, Ratio { name, bounds, figures }: &Ratio, runs: &[Run]) -> Case {
    let mean = |of: fn(&(f32, f32)) -> f32| Estimate::of_mean(&figures.iter().map(of).collect::<Vec<_>>());
    let shares = figures.iter().map(|&(part, whole)| part / whole.max(1.0));
    let share = Figure::new("share", Scale::Share, shares).within(*bounds);
    let measured = share.mean();
    let room = room_in(*bounds, measured.value).unwrap_or_default();
    let (cleared, lost) =
        runs.iter().fold((0, 0), |(cleared, lost), (live, _)| (cleared + live.cleared, lost + live.lost));
    let cause = format!("{} is meant; live, it cleared {cleared} waves and lost {lost}", in_words(*bounds));
    Case {
        subject: party.class.as_str(),
        variant: format!("{name} at level {} on wave {}", party.level, party.wave),
        holds: room >= 0.0,
        fails_goal: false,
        measured,
        usually: format!("{:.0} an hour, of {:.0}", mean(|pair| pair.0).value, mean(|pair| pair.1).value),
        miss: (room < 0.0).then_some(Miss { seed: None, cause, replay: None }),
        class: Some(party.class),
        evidence: Evidence::new(room, share),
        strength: [room, 0.0],
    }
}

fn in_words(bounds: Bounds) -> String {
    match (bounds.at_least, bounds.at_most) {
        (Some(least), Some(most)) => format!("{:.0}–{}", least * 100.0, percent(most)),
        (None, Some(most)) => format!("{} or less", percent(most)),
        (least, None) => format!("{} or more", percent(least.unwrap_or_default())),
    }
}
