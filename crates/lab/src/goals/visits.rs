//! Goals about how often the Arena's visitors come.

use yvaldis_account::{Account, Visits as Comings};
use yvaldis_arena::visitors;
use yvaldis_pack::{
    Pack,
    goal::{VisitRate, Visits},
};
use yvaldis_sim::Stream;

use super::{Case, Evidence, Miss, evidence::room_near, percent, verdict::Findings};
use crate::{Contender, Estimate, Figure, Measure, Scale, Trials};

/// How many visits each seed waits for.
const VISITS: u32 = 200;
/// A seed gives up after this many waves, for a visitor who never comes.
const PATIENCE: u32 = 100_000;

pub(super) fn findings(pack: &Pack, wanted: &Visits, trials: Trials) -> Findings {
    let weigh = |rate: &VisitRate, waits: Vec<f32>| case(wanted.within, rate, &waits);
    Findings {
        seeds: Some(trials.seeds),
        measure: Measure::ShareOfTime,
        wanted: format!("100% ± {}", percent(wanted.within)),
        classes_needed: None,
        cases: trials.run_each(&wanted.rates, |rate, seed| mean_wait(pack, rate, seed), weigh),
    }
}

/// In waves, by the Arena's own draw.
fn mean_wait(pack: &Pack, rate: &VisitRate, seed: u64) -> f32 {
    let rules = &pack.arena.visits;
    let cooldown = u64::from(rules.cooldown.ticks().max(rules.own_cooldown.ticks()).0);
    let (mut account, mut dice) = (host(pack, rate), Stream::new(seed, "visits"));
    let (mut waves, mut visits) = (0, 0);
    while visits < VISITS && waves < PATIENCE {
        account.campaign.played += cooldown;
        waves += 1;
        visits += u32::from(visitors::draw(pack, &mut account, pack.arena.waves.last, &mut dice).is_some());
    }
    waves as f32 / visits.max(1) as f32
}

/// An account that no one else visits, and that tracks a creature which can still gain a star.
fn host(pack: &Pack, rate: &VisitRate) -> Account {
    let mut account = Account::new(pack, &pack.classes[Contender::first_class(pack)]);
    account.deeds.creatures.insert(pack.arena.waves.band(1).creatures[0], pack.arena.bestiary.tracked_from);
    for visitor in &pack.arena.visits.visitors {
        if visitor.ally != rate.visitor {
            account.campaign.visits.insert(visitor.ally, Comings { misses: 0, away_until: u64::MAX });
        } else if rate.unlocked {
            account.campaign.features.insert(visitor.errand.opens());
        }
    }
    account
}

fn case(within: f32, rate: &VisitRate, waits: &[f32]) -> Case {
    let measured = Estimate::of_mean(&waits.iter().map(|wait| wait / rate.every).collect::<Vec<_>>());
    let stray = (measured.value - 1.0).abs();
    let usually = format!("once in {:.1} waves", measured.value * rate.every);
    let cause = format!("they come {usually}, where once in {} is meant", rate.every);
    let waited = Figure::new("waves_between", Scale::Plain, waits.to_vec()).near(rate.every, within);
    Case {
        subject: rate.visitor.as_str(),
        variant: if rate.unlocked { "once unlocked" } else { "at first" }.into(),
        holds: stray <= within,
        fails_goal: false,
        measured,
        usually,
        miss: (stray > within).then_some(Miss { seed: None, cause, replay: None }),
        class: None,
        evidence: Evidence::new(room_near(1.0, within, measured.value), waited),
        strength: [-stray, 0.0],
    }
}
