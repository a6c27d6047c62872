//! What time does to a unit: statuses work and end, and heroes recover.

use yvaldis_pack::{HeroRules, Stat, Ticks};

use crate::{
    Brain, Cause, Fighter, Kind, UnitId,
    damage::{self, Harm},
    turn::Turn,
};

pub(crate) const PULSE: Ticks = Ticks::from_seconds(1);

pub(crate) fn tend(turn: &mut Turn, id: UnitId) {
    let (pack, now) = (turn.pack, turn.now);
    if now >= turn[id].next_pulse {
        turn[id].next_pulse = now + PULSE;
        work_statuses(turn, id);
        recover(turn, id);
    }
    turn[id].fighter.expire(pack, now);
}

fn work_statuses(turn: &mut Turn, id: UnitId) {
    // By index, because a death along the way clears the list.
    let mut index = 0;
    while let Some(&active) = turn[id].fighter.statuses().get(index) {
        index += 1;
        if active.damage > 0.0 && turn.now <= active.until {
            let cause = Cause::Status(active.status);
            let amount = active.damage * turn[id].fighter.takes;
            damage::land(turn, id, Harm::plain(active.source, cause, amount));
        }
        let healing = turn.pack.statuses[active.status].healing_per_second;
        damage::heal(turn, id, (healing * turn[id].fighter.stat(Stat::Health)).round());
    }
}

fn recover(turn: &mut Turn, id: UnitId) {
    let (pack, now) = (turn.pack, turn.now);
    let (rules, is_harsh) = (&pack.ladder.heroes, turn.field.is_harsh);
    let unit = &mut turn[id];
    if !unit.is_alive() || matches!(unit.kind(), Kind::Building(_)) {
        return;
    }
    let is_resting = now >= unit.fights_until;
    if is_resting && unit.kind().is_practice(pack) {
        unit.fighter.fill();
        unit.brain_mut().into_iter().for_each(Brain::forget_fight);
    }
    let Some(team) = unit.team_mut() else { return };
    if let Some(reserve) = &mut team.reserve {
        reserve.expire(pack, now);
        // A fallen hero gets up again only once the fight is over.
        if is_resting || reserve.is_alive() {
            regenerate(reserve, rules, is_resting, rules.reserve_mana_regeneration);
        }
    }
    regenerate(&mut unit.fighter, rules, is_resting && !is_harsh, rules.mana_regeneration);
}

fn regenerate(fighter: &mut Fighter, rules: &HeroRules, is_resting: bool, mana: f32) {
    let rest = if is_resting { rules.resting_regeneration } else { 0.0 };
    fighter.heal((rules.health_regeneration + rest) * fighter.stat(Stat::Health));
    fighter.gain_mana(mana);
}
