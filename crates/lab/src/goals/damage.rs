//! Goals about a class's damage a second.

use yvaldis_pack::{
    Pack,
    goal::{Damage, Goal},
};

use super::{Case, Evidence, Miss, evidence::room_near, percent, verdict::Findings};
use crate::{Contender, Figure, Measure, Output, Practice, Scale, Session, Trials};

pub(super) fn findings(pack: &Pack, goal: &Goal, damage: &Damage, trials: Trials) -> Findings {
    let hero = Contender {
        gear_level: damage.gear_level,
        potions: false,
        ..Contender::new(damage.class, damage.level)
    };
    let practice = Practice { creature: damage.creature, hero };
    let weigh = |practice: &Practice, sessions: Vec<Session>| case(goal, damage, practice, &sessions);
    Findings {
        seeds: Some(trials.seeds),
        measure: Measure::DamagePerSecond,
        wanted: format!("{} ± {}", damage.dps, percent(damage.within)),
        classes_needed: None,
        cases: trials.run_each(&[practice], |practice, seed| practice.run(pack, seed), weigh),
    }
}

fn case(goal: &Goal, damage: &Damage, practice: &Practice, sessions: &[Session]) -> Case {
    let stray = |dps: f32| dps / damage.dps - 1.0;
    let misses = || sessions.iter().filter(|session| stray(session.dps).abs() > damage.within);
    let within = sessions.len() - misses().count();
    let held = within as f32 / sessions.len() as f32;
    let output = Output::of(practice.hero, sessions);
    let miss = |session: &Session| {
        let side = if session.dps < damage.dps { "under" } else { "over" };
        let by = stray(session.dps).abs() * 100.0;
        Miss {
            seed: Some(session.seed),
            cause: format!(
                "{:.1} a second, {by:.1}% {side}; {}",
                session.dps,
                session.ledger.time.complaint()
            ),
            replay: Some(practice.command(session.seed)),
        }
    };
    let each = || sessions.iter().map(|session| session.dps);
    let rooms = each().map(|dps| room_near(damage.dps, damage.within, dps));
    let dps = Figure::new("dps", Scale::Plain, each()).near(damage.dps, damage.within);
    Case {
        subject: practice.creature.as_str(),
        variant: practice.hero.to_string(),
        holds: held >= goal.share,
        fails_goal: false,
        measured: output.estimate,
        usually: format!(
            "{within} of {} bouts within bounds, {:.1}–{:.1}",
            sessions.len(),
            output.spread.least,
            output.spread.most
        ),
        miss: misses().next().map(miss),
        class: Some(practice.hero.class),
        evidence: Evidence::by_seed(goal, rooms, [dps]),
        strength: [held, -stray(output.dps).abs()],
    }
}
