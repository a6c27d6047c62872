//! Goals about the shapes of bosses' moves: each can be left in time, and none can be ignored.

use glam::Vec2;
use yvaldis_pack::{
    Aim, Boss, Pack, Shape, Skill,
    goal::{Coverage, WaysOut},
};
use yvaldis_sim::{LONGEST_GRACE, PERSON_RADIUS, round_trip};

use super::{Case, Evidence, Miss, bosses, verdict::Findings};
use crate::{Estimate, Figure, Measure, Reflexes, Scale};

/// How many distances from a boss are tried, evenly spaced.
const SPOTS: u32 = 200;

pub(super) fn ways_out(pack: &Pack, ways_out: &WaysOut, reflexes: Reflexes) -> Findings {
    let ladder = &pack.ladder;
    // The impact waits for a slow connection, but only so long.
    let lag = round_trip(reflexes.latency_ms) - LONGEST_GRACE;
    let reaction = reflexes.reaction.unwrap_or(ways_out.reaction).0 + lag.seconds();
    let weigh = |boss, skill: &Skill, shape: Shape| {
        let given = skill.charge.0 * ladder.bosses.second_phase.charge.min(1.0);
        let (way, speed) = (shape.worst_way_out(), ladder.heroes.walking_speed);
        let needed = reaction + way / speed;
        let story = format!("it gives {given:.2} s, and reacting and walking {way:.1} u takes {needed:.2} s");
        let spare = Figure::exact("time_to_spare", Scale::Seconds, given - needed).at_least(0.0);
        let evidence = Evidence::new((given - needed) / needed.max(f32::EPSILON), spare);
        case(boss, skill, evidence, story.clone(), (given < needed).then_some(story))
    };
    findings(pack, Measure::SecondsToSpare, "0 or more", weigh)
}

pub(super) fn coverage(pack: &Pack, coverage: &Coverage) -> Findings {
    findings(pack, Measure::ShareOfReach, "100%", |boss, skill, shape| {
        let touching = boss.beast.radius + PERSON_RADIUS;
        let nearest = if skill.min_reach > 0.0 { touching + skill.min_reach } else { coverage.closest };
        let furthest = skill.reach.map_or(shape.extent(), |reach| touching + reach).max(nearest);
        let spots =
            (0..SPOTS).map(|spot| nearest + (furthest - nearest) * (spot as f32 + 0.5) / SPOTS as f32);
        let from_centre = |distance| if skill.aim == Aim::Ground { 0.0 } else { distance };
        let safe: Vec<f32> =
            spots.filter(|&at| shape.distance(Vec2::X * from_centre(at), Vec2::X) > 0.0).collect();
        let cause = safe.first().map(|&first| match shape {
            Shape::Ring { inner, .. } if from_centre(first) < inner => {
                format!("a hero who fights {first:.1} u from the boss stands in the ring's safe core of {inner:.1} u")
            }
            _ => format!("it starts at a hero {furthest:.1} u away, and falls short from {first:.1} u"),
        });
        let usually = format!("used from {nearest:.1} to {furthest:.1} u");
        let uncovered = safe.len() as f32 / SPOTS as f32;
        let covered = Figure::exact("reach_covered", Scale::Share, 1.0 - uncovered).at_least(1.0);
        case(boss, skill, Evidence::new(-uncovered, covered), usually, cause)
    })
}

fn findings<'a>(
    pack: &'a Pack,
    measure: Measure,
    wanted: &str,
    weigh: impl Fn(&'a Boss, &'a Skill, Shape) -> Case,
) -> Findings {
    let moves = bosses(pack).into_iter().flat_map(|boss| boss.beast.moves.iter().map(move |one| (boss, one)));
    let cases = moves.filter_map(|(boss, skill)| Some(weigh(boss, skill, skill.shape?))).collect();
    Findings { seeds: None, measure, wanted: wanted.into(), classes_needed: None, cases }
}

fn case(boss: &Boss, skill: &Skill, evidence: Evidence, usually: String, cause: Option<String>) -> Case {
    let figure = evidence.figures[0].samples[0];
    Case {
        subject: boss.id.as_str(),
        variant: skill.id.to_string(),
        holds: cause.is_none(),
        fails_goal: false,
        measured: Estimate::exactly(figure),
        usually,
        miss: cause.map(|cause| Miss { seed: None, cause, replay: None }),
        class: None,
        evidence,
        strength: [figure, 0.0],
    }
}
