//! The one path by which health is lost.

use yvaldis_pack::{Stat, Trait};

use crate::{Cause, Event, Hit, UnitId, cast, effect, hero, turn::Turn};

pub(crate) struct Harm {
    pub by: Option<UnitId>,
    pub cause: Cause,
    pub amount: f32,
    pub critical: bool,
    pub glancing: bool,
}

impl Harm {
    pub fn plain(by: Option<UnitId>, cause: Cause, amount: f32) -> Self {
        Self { by, cause, amount, critical: false, glancing: false }
    }
}

pub(crate) fn land(turn: &mut Turn, victim: UnitId, harm: Harm) {
    let Harm { cause, critical, glancing, .. } = harm;
    let pack = turn.pack;
    let dealt = harm.amount.round().max(1.0);
    let by = harm.by.filter(|&by| turn.field.unit(by).is_some());

    let fighter = &mut turn[victim].fighter;
    let absorbed = fighter.shield.map_or(0.0, |shield| shield.amount.min(dealt));
    if let Some(shield) = &mut fighter.shield {
        shield.amount -= absorbed;
    }
    fighter.shield = fighter.shield.filter(|shield| shield.amount > 0.0);
    let amount = dealt - absorbed;
    fighter.health = (fighter.health - amount).max(0.0);
    if !fighter.is_alive() && fighter.kind.is_practice(pack) {
        fighter.fill();
    }
    let is_cornered =
        fighter.kind.is_boss() && fighter.health_share() <= pack.ladder.bosses.second_phase.starts_at;
    if let Some(brain) = turn[victim].brain_mut() {
        brain.second_phase |= is_cornered;
    }
    turn.emit(Event::Hit(Hit { unit: victim, by, cause, amount, absorbed, critical, glancing }));

    if let Some(by) = by {
        trade_blow(turn, victim, by, dealt);
        turn[by].team_mut().into_iter().for_each(|team| team.dealt += dealt);
        heal(turn, by, dealt * turn[by].fighter.stat(Stat::Lifesteal));
    }
    if !turn[victim].is_alive() {
        fall(turn, victim, by, cause);
    }
}

pub(crate) fn heal(turn: &mut Turn, id: UnitId, amount: f32) {
    if amount > 0.0 && turn[id].is_alive() {
        let amount = turn[id].fighter.heal(amount);
        if amount > 0.0 {
            turn.emit(Event::Healed { unit: id, amount });
        }
    }
}

/// Notes that two units are fighting. Taking a beast's blows counts like dealing them.
pub(crate) fn trade_blow(turn: &mut Turn, one: UnitId, another: UnitId, amount: f32) {
    for (id, other) in [(one, another), (another, one)] {
        turn[id].fights_until = turn.now + turn.pack.ladder.heroes.fight_lingers.ticks();
        if let Some(brain) = turn[id].brain_mut() {
            brain.credit(other, amount);
        }
        let (pack, fighter) = (turn.pack, &mut turn[id].fighter);
        fighter
            .status_with(pack, Trait::Sneaking)
            .into_iter()
            .for_each(|one| _ = fighter.spend(pack, one.status));
    }
}

fn fall(turn: &mut Turn, id: UnitId, by: Option<UnitId>, cause: Cause) {
    let pack = turn.pack;
    cast::interrupt(turn, id);
    turn[id].fighter.cleanse(pack);
    if turn[id].team().is_some_and(|team| team.reserve.as_ref().is_some_and(|reserve| reserve.is_alive())) {
        return hero::change_places(turn, id);
    }
    if let Some(skill) = turn[id].kind().creature(pack).and_then(|creature| creature.last_act) {
        effect::bequeath(turn, id, &pack.skills[skill]);
    }
    let unit = &mut turn[id];
    unit.halt();
    (unit.target, unit.footing.shove) = (None, None);
    if let Some(team) = unit.team_mut() {
        team.stand_down();
    }
    turn.emit(Event::Died { unit: id, killer: by.map(|by| turn[by].kind()), cause });
}
