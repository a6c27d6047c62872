//! Backs away from a target that comes too close, and then must rest.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{KeepsAway, Seconds, Ticks};

use super::{Outcome, dash, fight_memory};
use crate::{UnitId, turn::Turn};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Memory {
    retreats_until: Ticks,
    retreats_at: Ticks,
}

pub(super) fn act(turn: &mut Turn, id: UnitId, settings: &KeepsAway) -> Outcome {
    let Some((_, foe)) = turn.foe_of(id) else { return Outcome::Passed };
    let (now, me) = (turn.now, &turn[id]);
    let gap = me.gap_to(foe);
    let home = me.brain().map(|brain| brain.home).filter(|home| home.distance(me.at()) > settings.distance);
    // Far from home it goes back that way, past its target if need be, so that it is not driven off its ground.
    let away = home.map_or(-me.heading_to(foe.at()), |home| me.heading_to(home));
    let lasts = Seconds((settings.distance - gap) / turn.pack.ladder.heroes.walking_speed);
    if gap < settings.distance / 2.0 && now >= fight_memory(turn, id).keeps_away.retreats_at {
        fight_memory(turn, id).keeps_away =
            Memory { retreats_until: now + lasts.ticks(), retreats_at: now + settings.rest.ticks() };
        dash(turn, id, away, lasts);
    }
    Outcome::of(now < fight_memory(turn, id).keeps_away.retreats_until)
}
