//! Whom a beast goes for.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Role, Sense, Stat, Ticks};

use crate::{SIGHT, Unit, UnitId, senses, turn::Turn};

/// How far a beast in a fight notices heroes other than its target.
const AWARENESS: f32 = 18.0;
const RETARGET: Ticks = Ticks(10);

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Taunt {
    by: UnitId,
    /// The taunt lasts only as long as this stint of its hero's on the field.
    stint: u32,
    until: Ticks,
}

/// Draws a unit into a fight with `by`. A hero with no target selects its attacker.
pub(crate) fn provoke(turn: &mut Turn, id: UnitId, by: UnitId) {
    let (now, is_practice) = (turn.now, turn[id].kind().is_practice(turn.pack));
    let unit = &mut turn[id];
    if is_practice || unit.role == Role::Fixture || unit.brain().is_some_and(|brain| brain.is_returning()) {
        return;
    }
    unit.target.get_or_insert(by);
    if let Some(brain) = unit.brain_mut().filter(|brain| !brain.alert) {
        (brain.alert, brain.thinks_at) = (true, now);
    }
}

pub(crate) fn taunt(turn: &mut Turn, id: UnitId, by: UnitId, until: Ticks) {
    let stint = turn.field.unit(by).and_then(Unit::team).map(|team| team.stint);
    if let (Some(stint), Some(brain)) = (stint, turn[id].brain_mut().filter(|brain| brain.alert)) {
        brain.taunts.push(Taunt { by, stint, until });
        turn[id].target = Some(by);
    }
}

/// Whoever last taunted a beast, while that holds.
pub(crate) fn taunter(turn: &mut Turn, id: UnitId) -> Option<UnitId> {
    let now = turn.now;
    let taunts = &mut turn[id].brain_mut()?.taunts;
    taunts.retain(|taunt| taunt.until > now);
    let by = taunts.last()?.by;
    turn.field.unit(by).is_some_and(Unit::is_alive).then_some(by)
}

/// Chooses the target of a beast in a fight: the latest taunter, or else the most threatening.
pub(crate) fn retarget(turn: &mut Turn, id: UnitId) {
    let now = turn.now;
    let Some(brain) = turn[id].brain_mut().filter(|brain| brain.alert) else { return };
    let (mut taunts, retargets_at) = (std::mem::take(&mut brain.taunts), brain.retargets_at);
    let was_taunted = !taunts.is_empty();
    let me = &turn[id];
    let prey =
        |hero: UnitId| turn.field.unit(hero).filter(|unit| is_prey(turn, me, unit)).map(|unit| (hero, unit));
    let is_in_stint = |taunt: &Taunt, hero: &Unit| hero.team().is_some_and(|team| team.stint == taunt.stint);
    taunts.retain(|taunt| {
        taunt.until > now && prey(taunt.by).is_some_and(|(_, hero)| is_in_stint(taunt, hero))
    });

    let current = me.target.and_then(prey);
    let is_due = was_taunted || now >= retargets_at || current.is_none();
    let target = match taunts.last() {
        Some(taunt) => Some(taunt.by),
        None if is_due => {
            // Whoever has already fought it is remembered at any distance.
            let known =
                me.brain().into_iter().flat_map(|brain| brain.tally()).filter_map(|&(hero, _)| prey(hero));
            match me.brain().is_some_and(|brain| brain.siege.is_some()) {
                true => most_threatening(me, prey_near(turn, me, SIGHT)),
                false => most_threatening(
                    me,
                    current.into_iter().chain(known).chain(prey_near(turn, me, AWARENESS)),
                ),
            }
        }
        None => me.target,
    };
    turn[id].target = target;
    if let Some(brain) = turn[id].brain_mut() {
        brain.taunts = taunts;
        brain.retargets_at = if is_due { now + RETARGET } else { retargets_at };
    }
}

/// The hero within `radius` that `me` would go for.
pub(crate) fn notice(turn: &Turn, me: &Unit, radius: f32) -> Option<UnitId> {
    notice_by(turn, me, Sense::Sight, radius)
}

pub(crate) fn notice_by(turn: &Turn, me: &Unit, sense: Sense, radius: f32) -> Option<UnitId> {
    let is_given_away = |hero: &Unit| {
        hero.at().distance(me.at()) <= senses::range(turn, radius, hero) && senses::detects(turn, sense, hero)
    };
    most_threatening(me, prey_near(turn, me, radius).filter(|(_, hero)| is_given_away(hero)))
}

fn prey_near<'a>(turn: &'a Turn, me: &'a Unit, radius: f32) -> impl Iterator<Item = (UnitId, &'a Unit)> {
    turn.field.near(me.at(), radius).filter(move |(_, unit)| is_prey(turn, me, unit))
}

/// A town shelters heroes from every beast but one whose home is there, as a sandbox can arrange.
fn is_prey(turn: &Turn, me: &Unit, unit: &Unit) -> bool {
    let lives_in_town = || me.brain().is_some_and(|brain| turn.field.is_safe(brain.home));
    unit.is_exposed_to(me.side)
        && (!turn.field.is_safe(unit.at()) || lives_in_town())
        && me.brain().is_none_or(|brain| senses::detects(turn, brain.needs, unit))
}

fn most_threatening<'a>(me: &Unit, heroes: impl Iterator<Item = (UnitId, &'a Unit)>) -> Option<UnitId> {
    let felt = heroes.map(|(id, hero)| (id, hero.at().distance(me.at()) / hero.fighter.stat(Stat::Threat)));
    felt.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(id, _)| id)
}
