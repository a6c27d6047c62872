//! What a skill does for its caster's friends.

use yvaldis_pack::Aid;

use crate::{Event, Kind, Side, Unit, UnitId, blow::Blow, damage, effect, turn::Turn};

pub(crate) fn give(turn: &mut Turn, blow: &Blow, aid: &Aid) {
    let aided: Vec<UnitId> = match aid.neediest {
        true => neediest(turn, blow.by, aid).map(|(friend, _)| friend).into_iter().collect(),
        false => friends(turn, blow.by, aid).map(|(friend, _)| friend).collect(),
    };
    for friend in aided {
        turn.emit(Event::Aided { unit: friend, by: blow.by, skill: blow.skill });
        let before = turn[friend].fighter.health;
        effect::apply(turn, blow, friend, &aid.effects);
        if friend != blow.by {
            share_fight(turn, blow.by, friend, turn[friend].fighter.health - before);
        }
    }
}

/// The friend in range with the least share of their health, and that share.
pub(crate) fn neediest(turn: &Turn, id: UnitId, aid: &Aid) -> Option<(UnitId, f32)> {
    let shares = friends(turn, id, aid).map(|(friend, unit)| (friend, unit.fighter.health_share()));
    shares.min_by(|(_, a), (_, b)| a.total_cmp(b))
}

fn friends<'a>(turn: &'a Turn, id: UnitId, aid: &Aid) -> impl Iterator<Item = (UnitId, &'a Unit)> {
    let me = &turn[id];
    // Those in a contest help only their own side, and get no help from onlookers.
    let is_bystander = |unit: &Unit| matches!(unit.side, Side::Heroes | Side::Outlaws);
    turn.field.near(me.at(), aid.within).filter(move |(_, unit)| {
        (unit.side == me.side || is_bystander(unit) && is_bystander(me))
            && unit.is_alive()
            && !matches!(unit.kind(), Kind::Building(_))
    })
}

/// Healing a friend is taking part in their fight, for the foe's attention and for its spoils.
fn share_fight(turn: &mut Turn, healer: UnitId, friend: UnitId, healed: f32) {
    let foe = turn.foe_of(friend).filter(|(_, foe)| healed > 0.0 && foe.is_fighting(turn.now));
    if let Some((foe, _)) = foe {
        damage::trade_blow(turn, healer, foe, healed);
    }
}
