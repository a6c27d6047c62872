//! Goals about who holds the Stronghold, and what a bounty saves.

use yvaldis_pack::{
    Pack,
    goal::{Bounds, Bounties, Reigns, Ruler},
};

use super::{Case, Evidence, Miss, in_words, percent, room_in, verdict::Findings};
use crate::{Estimate, Figure, Measure, Regency, Scale, Spread, Trials};

pub(super) fn held(pack: &Pack, wanted: &Reigns, trials: Trials) -> Findings {
    let kingdom = wanted.kingdom.unwrap_or_else(|| Regency::first_kingdom(pack));
    let regency = Regency { ruler: wanted.ruler, kingdom, minutes: wanted.minutes };
    let records = trials.run(|seed| regency.reign(pack, seed));
    let measured = Estimate::of_share(records.iter().filter(|one| one.held).count(), records.len());
    let (won, minutes) = (
        records.iter().filter(|one| one.won).count(),
        Spread::of(records.iter().map(|one| one.seconds / 60.0)),
    );
    let miss = records.iter().find(|one| one.held != wanted.held.at_least.is_some()).map(|one| Miss {
        seed: Some(one.seed),
        cause: format!(
            "the seat {} after {:.0} minutes, with {} lairs left",
            if one.held { "stood" } else { "fell" },
            one.seconds / 60.0,
            one.lairs
        ),
        replay: Some(regency.command(one.seed)),
    });
    let usually = format!("won {won}; reigns of {:.0}–{:.0} minutes", minutes.least, minutes.most);
    let case = Case {
        variant: format!("{:?} ruler", wanted.ruler).to_lowercase(),
        miss,
        evidence: Evidence::by_odds(
            Figure::odds("castle_held", records.iter().map(|one| one.held)).within(wanted.held),
            Figure::new("minutes", Scale::Plain, records.iter().map(|one| one.seconds / 60.0)),
        ),
        ..case(kingdom.as_str(), wanted.held, measured, usually)
    };
    findings(trials, Measure::ShareOfSeeds, wanted.held, case)
}

pub(super) fn losses(pack: &Pack, wanted: &Bounties, trials: Trials) -> Findings {
    let regency =
        Regency { ruler: Ruler::Prudent, kingdom: Regency::first_kingdom(pack), minutes: wanted.at_minute };
    let losses = trials.run(|seed| regency.losses(pack, seed, wanted.event, wanted.minutes));
    let without = losses.iter().map(|[_, without]| without).sum::<f32>() / losses.len() as f32;
    let shares: Vec<f32> = losses.iter().map(|[with, _]| with / without.max(1.0)).collect();
    let measured = Estimate::of_mean(&shares);
    let usually =
        format!("{:.0} gold lost with bounties, and {without:.0} without", measured.value * without);
    let mut case = case(wanted.event.as_str(), wanted.losses, measured, usually.clone());
    // With nothing lost either way, nothing has been shown.
    case.holds &= without > 0.0;
    let room = if without > 0.0 { room_in(wanted.losses, measured.value).unwrap_or(1.0) } else { -1.0 };
    case.evidence = Evidence::new(room, Figure::new("losses", Scale::Share, shares).within(wanted.losses));
    case.miss = (!case.holds).then_some(Miss { seed: None, cause: usually, replay: None });
    findings(trials, Measure::ShareOfCost, wanted.losses, case)
}

fn case(subject: &'static str, bounds: Bounds, measured: Estimate, usually: String) -> Case {
    let room = room_in(bounds, measured.value).unwrap_or_default();
    Case {
        subject,
        variant: "with bounties".into(),
        holds: room >= 0.0,
        fails_goal: false,
        measured,
        usually,
        miss: None,
        class: None,
        evidence: Evidence::default(),
        strength: [room, 0.0],
    }
}

fn findings(trials: Trials, measure: Measure, bounds: Bounds, case: Case) -> Findings {
    let wanted = in_words(bounds, percent);
    Findings { seeds: Some(trials.seeds), measure, wanted, classes_needed: None, cases: vec![case] }
}
