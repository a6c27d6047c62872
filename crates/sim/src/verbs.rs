//! What every hero can do besides fight: reflexes, and handling a creature.

use yvaldis_pack::{Id, Skill, Ticks, Trait};

use crate::{Gait, Refusal, Shove, UnitId, cast, hero, turn::Turn};

/// How far from its holder a held hero is left, and how long one tug takes.
const LEASH: f32 = 1.2;
const TUG: Ticks = Ticks(4);
const LONGEST_TUG: f32 = 1.5;

/// Uses a skill at once, even in the middle of another.
pub(crate) fn use_reflex(turn: &mut Turn, id: UnitId, skill: &Skill) -> Result<(), Refusal> {
    let (now, me) = (turn.now, &turn[id]);
    if me.fighter.is_stunned() || me.fighter.ready_at(skill.id).is_some_and(|ready_at| ready_at > now) {
        return Err(Refusal::NotReady);
    }
    if let Some((_, foe)) = turn.foe_of(id).filter(|_| me.footing.gait == Gait::Still) {
        turn[id].facing = me.heading_to(foe.at());
    }
    turn[id].fighter.set_ready_at(skill.id, now + skill.cooldown.ticks());
    cast::invoke(turn, id, skill.id, 1.0);
    Ok(())
}

/// Stops fighting, walks up to `thing` and uses a gentle skill on it.
pub(crate) fn handle(turn: &mut Turn, id: UnitId, skill: Id<Skill>, thing: UnitId) {
    let now = turn.now;
    let team = hero::team(turn, id);
    team.attacking = false;
    (team.handling, team.queued) = (Some(thing), Some((skill, now)));
}

/// Pulls a held unit along after its holder, or frees it if the holder has let go.
pub(crate) fn tend_hold(turn: &mut Turn, id: UnitId) {
    let (pack, me) = (turn.pack, &turn[id]);
    let Some(hold) = me.fighter.status_with(pack, Trait::Held) else { return };
    let holder = hold.source.and_then(|holder| turn.field.unit(holder));
    match holder.filter(|holder| holder.is_exposed_to(me.side) && !holder.fighter.is_stunned()) {
        None => _ = turn[id].fighter.spend(pack, hold.status),
        Some(holder) if me.footing.shove.is_none() && me.gap_to(holder) > LEASH => {
            let pull = me.heading_to(holder.at()) * me.gap_to(holder).min(LONGEST_TUG);
            turn[id].footing.shove = Some(Shove::over(pull, TUG));
        }
        Some(_) => {}
    }
}
