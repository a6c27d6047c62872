//! Runs back to its home after a move, so that a fight does not drift until it is given up.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{FallsBack, Ticks};

use super::{Outcome, brain, fight_memory};
use crate::{Gait, UnitId, route, turn::Turn};

/// How long it fights on out there first, so that luring it to and fro is no easy way to win.
const PATIENCE: Ticks = Ticks::from_seconds(8);
const HURRY: f32 = 1.4;
/// As a share of the distance that sets it off.
const NEAR_ENOUGH: f32 = 0.3;
/// Likewise. From a target further out than this, the way there and back would leave it too long
/// unanswered, so it stays, and its leash decides.
const TOO_FAR: f32 = 2.0;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    astray_since: Option<Ticks>,
    is_falling_back: bool,
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &FallsBack) -> Outcome {
    let (now, home) = (turn.now, brain(turn, id).home);
    let (from_home, is_still) = (turn[id].at().distance(home), turn[id].footing.gait == Gait::Still);
    let is_thwarted = turn[id].route.blocked_since.is_some();
    let may_leave =
        turn.foe_of(id).is_some_and(|(_, foe)| foe.at().distance(home) <= settings.beyond * TOO_FAR);
    let memory = fight_memory(turn, id);
    let was_falling_back = memory.falls_back.is_falling_back;
    let astray_since = &mut memory.falls_back.astray_since;
    *astray_since = (from_home > settings.beyond).then(|| astray_since.unwrap_or(now));
    let is_weary = astray_since.is_some_and(|since| now - since >= PATIENCE);
    // Only after a move of its own, so that there is no spot from which it can be shot unanswered.
    let sets_off = is_weary && may_leave && memory.telegraphs.is_pausing(now);
    let goes_on = was_falling_back && from_home > settings.beyond * NEAR_ENOUGH;
    memory.falls_back.is_falling_back = (sets_off || goes_on) && !is_thwarted;
    if !memory.falls_back.is_falling_back {
        return Outcome::Passed;
    }
    if is_still || !was_falling_back {
        route::go(turn, id, home, HURRY);
    }
    Outcome::Acted
}

#[cfg(test)]
mod tests {
    use crate::{Order, scenario::Scenario};

    #[test]
    fn a_boss_lured_out_answers_first_and_then_runs_back_without_healing() {
        let mut field = Scenario::new();
        let bear = field.boss("elder-bear", [0.0, 0.0]);
        let hero = field.sturdy_hero("mage", [14.0, 0.0]);
        field.order(hero, Order::Attack(None)).until(|field| field.damage_taken(bear) > 0.0);
        field.order(hero, Order::Target(None)).walk(hero, [25.0, 0.0]);
        let lured = field.until(|field| field[bear].at().x > 15.0).now();
        field[bear].fighter.health *= 0.7;
        while field[bear].at().length() > 6.0 && (field.now() - lured).seconds() < 20.0 {
            field.walk(hero, [25.0, 0.0]).tick();
        }
        assert!((8.0..20.0).contains(&(field.now() - lured).seconds()) && field.damage_taken(hero) > 0.0);
        assert!(field[bear].is_fighting(field.now()) && field[bear].fighter.health_share() < 0.8);
    }
}
