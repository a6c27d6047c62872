//! A tamed creature. It deals only a share of what its owner has dealt, so it can never stand in for them.

use serde::{Deserialize, Serialize};
use yvaldis_pack::Ticks;

use crate::{
    Cause, Event, GIRTH, UnitId,
    damage::{self, Harm},
    hero, route,
    turn::Turn,
    unit::Mind,
};

const THINKING: Ticks = Ticks(4);
/// Its place is this far to its owner's side, and it moves only when it is further than `SLACK` from there.
const BESIDE: f32 = 1.4;
const SLACK: f32 = 1.0;
/// Further behind than this, it is put down beside them.
const LOST: f32 = 40.0;
const REACH: f32 = 1.2;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bond {
    pub owner: UnitId,
    pub strikes_at: Ticks,
}

pub(crate) fn act(turn: &mut Turn, id: UnitId, bond: Bond) {
    let is_thinking = turn.now.is_beat(THINKING, turn[id].serial);
    let Some(owner) = turn.field.unit(bond.owner).filter(|_| is_thinking) else { return };
    let (there, apart) = (owner.at(), owner.at().distance(turn[id].at()));
    let place = there + owner.facing.perp() * (BESIDE + turn[id].radius);
    let foe = turn.foe_of(bond.owner).filter(|_| owner.is_fighting(turn.now)).map(|(foe, _)| foe);
    turn[id].target = foe;
    match foe {
        _ if apart > LOST => route::teleport(turn, id, there),
        Some(foe) if turn[id].gap_to(&turn[foe]) > REACH => route::approach(turn, id, foe, REACH),
        Some(foe) if turn.now >= bond.strikes_at => strike(turn, id, bond, foe),
        Some(_) => {}
        None => {
            hero::team(turn, bond.owner).dealt = 0.0;
            if turn[id].at().distance(place) > SLACK {
                // Beside a wall there may be no such place, and looking for a way there would be wasted.
                let is_open = turn.ground.is_none_or(|ground| ground.is_free(place, GIRTH));
                route::go(turn, id, if is_open { place } else { there }, 1.0);
            }
        }
    }
}

fn strike(turn: &mut Turn, id: UnitId, bond: Bond, foe: UnitId) {
    let rules = &turn.pack.ladder.companions;
    let amount = (hero::team(turn, bond.owner).dealt * rules.share).floor();
    if amount < 1.0 {
        return;
    }
    hero::team(turn, bond.owner).dealt = 0.0;
    turn[id].mind = Mind::Follows(Bond { strikes_at: turn.now + rules.every.ticks(), ..bond });
    turn[id].facing = turn[id].heading_to(turn[foe].at());
    turn.emit(Event::Struck { unit: id, skill: rules.attack, target: Some(foe), flight: Ticks(0) });
    // The owner's blows have already met whatever armour and statuses the foe has.
    damage::land(turn, foe, Harm::plain(Some(id), Cause::Skill(rules.attack), amount));
}
