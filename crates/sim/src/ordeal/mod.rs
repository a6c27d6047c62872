//! A boss's ordeal from its setting to its end. What each kind asks is in `trial`.

mod trial;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Demand, Ordeal, Pack, Ticks, Trial};

use crate::{Event, Field, Kind, LONGEST_GRACE, Unit, UnitId, blow::Blow, cast, effect, turn::Turn};

/// Whoever has fought the boss, and is this near it, is put to its ordeal.
const SUMMONS: f32 = 45.0;
/// After an ordeal, before the boss does anything else.
const BREATH: Ticks = Ticks(30);

/// An ordeal under way.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rite {
    pub boss: UnitId,
    pub started: Ticks,
    pub ends_at: Ticks,
    pub signs: Vec<Sign>,
    /// How many the boss had set before in this fight.
    round: usize,
    heroes: Vec<UnitId>,
    /// The hero who is chased or held.
    victim: Option<UnitId>,
    /// How many lights have been stepped on.
    pub steps: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Sign {
    pub demand: Demand,
    pub at: Vec2,
    /// With one, it follows that unit, and asks nothing of it.
    pub unit: Option<UnitId>,
    pub radius: f32,
    /// Whom it is meant for, if not everyone.
    pub hero: Option<UnitId>,
    pub is_met: bool,
}

/// What a boss remembers of this fight's ordeals.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    next_at: Option<Ticks>,
    round: usize,
    /// One more for each that is failed, and one less for each that is answered.
    wrath: u32,
}

impl Rite {
    pub fn ordeal<'a>(&self, pack: &'a Pack, field: &Field) -> Option<&'a Ordeal> {
        ordeal_of(pack, field.unit(self.boss)?, self.round)
    }
}

impl Field {
    pub fn rites(&self) -> &[Rite] {
        &self.rites
    }
}

impl Unit {
    /// Has a boss that is in a fight set its next ordeal as soon as it can.
    pub fn hasten_ordeal(&mut self) {
        self.brain_mut().into_iter().for_each(|brain| brain.ordeals.next_at = Some(Ticks(0)));
    }
}

fn ordeal_of<'a>(pack: &'a Pack, boss: &Unit, round: usize) -> Option<&'a Ordeal> {
    let Kind::Boss(id) = boss.kind() else { return None };
    let ordeals = &pack.bosses[id].ordeals;
    ordeals.get(round.checked_rem(ordeals.len())?)
}

/// For a beast that is free to act. Returns whether an ordeal takes its turn.
pub(crate) fn act(turn: &mut Turn, id: UnitId) -> bool {
    let (pack, now) = (turn.pack, turn.now);
    let Some(brain) = turn[id].brain().filter(|brain| brain.alert) else { return false };
    let Some(ordeal) = ordeal_of(pack, &turn[id], brain.ordeals.round) else { return false };
    if turn.field.rites.iter().any(|rite| rite.boss == id) {
        return !matches!(ordeal.trial, Trial::Brood { .. });
    }
    let hurry = if brain.second_phase { pack.ladder.bosses.second_phase.cooldown } else { 1.0 };
    let is_summoned = |hero: &UnitId| {
        turn.field.unit(*hero).is_some_and(|unit| {
            unit.is_alive() && unit.kind().class().is_some() && turn[id].gap_to(unit) <= SUMMONS
        })
    };
    let Memory { next_at, round, .. } = brain.ordeals;
    let next_at = next_at.unwrap_or(now + (ordeal.after * hurry).ticks());
    let heroes: Vec<UnitId> = match now >= next_at {
        true => brain.tally().iter().map(|&(hero, _)| hero).filter(is_summoned).collect(),
        false => Vec::new(),
    };
    turn[id].brain_mut().into_iter().for_each(|brain| brain.ordeals.next_at = Some(next_at));
    if heroes.is_empty() {
        return false;
    }
    let ends_at = now + ordeal.lasts.ticks();
    let mut rite =
        Rite { boss: id, started: now, ends_at, signs: Vec::new(), round, heroes, victim: None, steps: 0 };
    turn[id].halt();
    trial::set(turn, &mut rite, ordeal.trial);
    if winds_up(ordeal) {
        turn.emit(Event::WindUp { unit: id, skill: ordeal.doom, target: None, charge: ordeal.lasts.ticks() });
    }
    turn.field.rites.push(rite);
    turn.emit(Event::Ordeal { boss: id });
    true
}

fn winds_up(ordeal: &Ordeal) -> bool {
    !matches!(ordeal.trial, Trial::Brood { .. } | Trial::Chase { .. })
}

pub(crate) fn tend(turn: &mut Turn) {
    for mut rite in std::mem::take(&mut turn.field.rites) {
        rite.heroes.retain(|&hero| turn.field.unit(hero).is_some_and(Unit::is_alive));
        let is_on = !rite.heroes.is_empty()
            && turn.field.unit(rite.boss).is_some_and(|boss| boss.is_fighting(turn.now));
        let Some(ordeal) = rite.ordeal(turn.pack, turn.field).filter(|_| is_on) else {
            conclude(turn, &rite, None);
            continue;
        };
        let outline =
            |rite: &Rite| (rite.steps, rite.signs.iter().map(|sign| sign.is_met).collect::<Vec<_>>());
        let (before, verdict) = (outline(&rite), trial::judge(turn, &mut rite, ordeal.trial));
        // The end waits for orders that are still on their way, as a telegraph does.
        match verdict.or((turn.now >= rite.ends_at + LONGEST_GRACE).then_some(false)) {
            Some(is_answered) => {
                conclude(turn, &rite, Some(is_answered));
                if is_answered { falter(turn, &rite, ordeal) } else { doom(turn, &rite, ordeal) }
            }
            None => {
                if outline(&rite) != before {
                    turn.emit(Event::Ordeal { boss: rite.boss });
                }
                turn.field.rites.push(rite);
            }
        }
    }
}

fn conclude(turn: &mut Turn, rite: &Rite, answered: Option<bool>) {
    let now = turn.now;
    trial::clear_away(turn, rite);
    turn.emit(Event::OrdealEnded { boss: rite.boss, answered });
    if turn.field.unit(rite.boss).is_some_and(Unit::is_alive) {
        cast::interrupt(turn, rite.boss);
        turn.emit(Event::Interrupted { unit: rite.boss });
        let boss = &mut turn[rite.boss];
        boss.halt();
        boss.recovers_at = now + BREATH;
        if let Some(brain) = boss.brain_mut().filter(|brain| brain.alert) {
            let wrath = brain
                .ordeals
                .wrath
                .saturating_add_signed(answered.map_or(0, |is_so| if is_so { -1 } else { 1 }));
            brain.ordeals = Memory { next_at: None, round: rite.round + 1, wrath };
        }
    }
}

fn falter(turn: &mut Turn, rite: &Rite, ordeal: &Ordeal) {
    cast::invoke(turn, rite.boss, ordeal.falter, 1.0);
}

/// The first failure hurts, and a run of them kills.
fn doom(turn: &mut Turn, rite: &Rite, ordeal: &Ordeal) {
    cast::invoke(turn, rite.boss, ordeal.doom, 1.0);
    let skill = &turn.pack.skills[ordeal.doom];
    let mut blow = Blow::aimed(turn, rite.boss, skill, None);
    blow.force *= turn[rite.boss].brain().map_or(1, |brain| brain.ordeals.wrath) as f32;
    rite.heroes.iter().for_each(|&hero| effect::apply(turn, &blow, hero, &skill.effects));
}
