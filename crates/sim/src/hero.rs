//! How a hero carries out its orders.

use glam::Vec2;
use yvaldis_pack::{Id, Item, PotionGroup, Skill, Ticks};

use crate::{
    Event, Gait, LONGEST_GRACE, Order, Refusal, SIGHT, Team, Unit, UnitId, cast, rotation, route, turn::Turn,
    verbs,
};

/// How long a skill pressed a moment too early waits for its turn.
const PATIENCE: Ticks = Ticks(12);
/// How long auto-combat stays put after its player's own footwork: the longest charge of a move.
const HOLD: Ticks = Ticks::from_seconds(2);
/// How far a hero looks for an enemy when it has no target.
pub(crate) const SEEKING_RADIUS: f32 = 18.0;

pub(crate) fn team<'a>(turn: &'a mut Turn, id: UnitId) -> &'a mut Team {
    turn[id].team_mut().expect("only a hero takes orders")
}

pub(crate) fn obey(turn: &mut Turn, id: UnitId, order: Order) {
    if turn.field.unit(id).and_then(Unit::team).is_some()
        && let Err(why) = carry_out(turn, id, order)
    {
        turn.emit(Event::Refused { unit: id, why });
    }
}

fn carry_out(turn: &mut Turn, id: UnitId, order: Order) -> Result<(), Refusal> {
    match order {
        Order::Latency(ticks) => set_grace(turn, id, ticks),
        Order::Auto(on) => {
            let team = team(turn, id);
            (team.auto, team.pursuing) = (on, team.pursuing && on);
        }
        Order::Target(target) => {
            turn[id].target = target;
            let is_foe = turn.foe_of(id).is_some();
            let team = team(turn, id);
            (team.attacking, team.pursuing) = (team.attacking && is_foe, false);
        }
        Order::Steer(_) | Order::WalkTo(_) if !turn[id].is_alive() => {}
        _ if !turn[id].is_alive() => return Err(Refusal::Dead),
        Order::Steer(direction) => {
            let gait = direction.try_normalize().map_or(Gait::Still, Gait::Heading);
            take_over(turn, id, gait != Gait::Still);
            turn[id].footing.gait = gait;
        }
        Order::WalkTo(goal) => {
            take_over(turn, id, true);
            let from = turn[id].at();
            let goal = from + (goal - from).clamp(Vec2::splat(-SIGHT), Vec2::splat(SIGHT));
            route::go(turn, id, goal, 1.0);
        }
        Order::Attack(target) => engage(turn, id, target)?,
        Order::Cast(skill) => queue(turn, id, skill)?,
        Order::Handle(skill, thing) => verbs::handle(turn, id, skill, thing),
        Order::Drink(item) => drink(turn, id, item)?,
        Order::Swap => swap(turn, id)?,
    }
    Ok(())
}

/// A player has been told the grace of each telegraph, so it stays as it is while one could hit them.
fn set_grace(turn: &mut Turn, id: UnitId, latency: Ticks) {
    if !turn.field.telegraphs.iter().any(|telegraph| telegraph.is_near(turn[id].at())) {
        team(turn, id).grace = latency.min(LONGEST_GRACE);
    }
}

/// The player's own footwork ends any pursuit, and any cast that needs them still.
fn take_over(turn: &mut Turn, id: UnitId, is_moving: bool) {
    if is_moving && turn[id].cast.is_some_and(|cast| !turn.pack.skills[cast.blow.skill].mobile) {
        cast::interrupt(turn, id);
    }
    turn[id].halt();
    let holds_until = turn.now + HOLD;
    let team = team(turn, id);
    (team.pursuing, team.holds_until) = (false, holds_until);
    team.queued = team.queued.filter(|_| !is_moving);
}

fn engage(turn: &mut Turn, id: UnitId, target: Option<UnitId>) -> Result<(), Refusal> {
    turn[id].target = target.or(turn[id].target);
    if turn.foe_of(id).is_none() {
        turn[id].target = Some(
            nearest_foe(turn, id, |foe| foe.role.fights() && !foe.is_best_left_alone(turn.pack))
                .ok_or(Refusal::NoTarget)?,
        );
    }
    let team = team(turn, id);
    (team.attacking, team.pursuing, team.holds_until) = (true, true, Ticks(0));
    Ok(())
}

pub(crate) fn nearest_foe(turn: &Turn, id: UnitId, is_wanted: impl Fn(&Unit) -> bool) -> Option<UnitId> {
    let me = &turn[id];
    let near = turn.field.near(me.at(), SEEKING_RADIUS);
    let foes = near.filter(|(_, unit)| unit.is_exposed_to(me.side) && is_wanted(unit));
    foes.min_by(|(_, a), (_, b)| me.gap_to(a).total_cmp(&me.gap_to(b))).map(|(foe, _)| foe)
}

fn queue(turn: &mut Turn, id: UnitId, skill: Id<Skill>) -> Result<(), Refusal> {
    let ready_at = turn[id].fighter.ready_at(skill).ok_or(Refusal::NotLearnt)?;
    let (now, skill) = (turn.now, &turn.pack.skills[skill]);
    if turn[id].fighter.attack.is_some_and(|attack| attack.skill == skill.id) {
        return engage(turn, id, None);
    }
    if skill.reflex {
        return verbs::use_reflex(turn, id, skill);
    }
    if ready_at > now + PATIENCE {
        return Err(Refusal::NotReady);
    }
    can_pay(&turn[id], skill)?;
    if skill.reach.is_some() {
        engage(turn, id, None)?;
    }
    team(turn, id).queued = Some((skill.id, ready_at.max(now) + PATIENCE));
    Ok(())
}

pub(crate) fn can_pay(unit: &Unit, skill: &Skill) -> Result<(), Refusal> {
    match skill.spends {
        _ if unit.fighter.mana < skill.mana => Err(Refusal::NoMana),
        Some(status) if unit.fighter.stacks(status) == 0 => Err(Refusal::NothingToSpend(status)),
        _ => Ok(()),
    }
}

pub(crate) fn drink(turn: &mut Turn, id: UnitId, item: Id<Item>) -> Result<(), Refusal> {
    let now = turn.now;
    let potion = turn.pack.items[item].potion.as_ref().ok_or(Refusal::NoPotion)?;
    let is_needed = fullness(&turn[id], potion.group) < 1.0;
    let team = team(turn, id);
    let supply = team.supplies.iter_mut().find(|(held, count)| *held == item && *count > 0);
    let (_, count) = supply.ok_or(Refusal::NoPotion)?;
    let ready_at = &mut team.potions_ready_at[potion.group as usize];
    if *ready_at > now {
        return Err(Refusal::NotReady);
    }
    if !is_needed {
        return Err(Refusal::NotNeeded);
    }
    *count -= 1;
    *ready_at = now + potion.cooldown.ticks();
    turn.emit(Event::Drank { unit: id, item });
    cast::invoke(turn, id, potion.skill, potion.strength);
    Ok(())
}

/// The share that a hero has of what a group of potions restores.
pub(crate) fn fullness(unit: &Unit, group: PotionGroup) -> f32 {
    match group {
        PotionGroup::Health => unit.fighter.health_share(),
        PotionGroup::Mana => unit.fighter.mana_share(),
        PotionGroup::Elixir => 0.0,
    }
}

fn swap(turn: &mut Turn, id: UnitId) -> Result<(), Refusal> {
    let now = turn.now;
    let team = team(turn, id);
    if !team.reserve.as_ref().ok_or(Refusal::NoReserve)?.is_alive() {
        return Err(Refusal::ReserveDown);
    }
    if team.swap_ready_at > now {
        return Err(Refusal::NotReady);
    }
    change_places(turn, id);
    Ok(())
}

/// The reserve hero enters, and fires its entry skill.
pub(crate) fn change_places(turn: &mut Turn, id: UnitId) {
    let (pack, now) = (turn.pack, turn.now);
    cast::interrupt(turn, id);
    let Some(entering) = team(turn, id).reserve.take() else { return };
    let mut leaving = std::mem::replace(&mut turn[id].fighter, entering);
    leaving.hand_over(pack, &mut turn[id].fighter);
    let team = team(turn, id);
    (team.reserve, team.queued) = (Some(leaving), None);
    team.swap_ready_at = now + pack.ladder.heroes.swap_cooldown.ticks();
    team.stint += 1;
    turn.emit(Event::Swapped { unit: id });
    if let Some(class) = turn[id].kind().class() {
        cast::begin(turn, id, &pack.skills[pack.classes[class].entry]);
    }
}

/// Goes on with the standing orders.
pub(crate) fn act(turn: &mut Turn, id: UnitId) {
    if team(turn, id).attacking && turn.foe_of(id).is_none() {
        turn_to_next_foe(turn, id);
    }
    if team(turn, id).auto {
        rotation::play(turn, id);
    }
    strike(turn, id);
}

/// Uses the queued skill, or else the basic attack.
pub(crate) fn strike(turn: &mut Turn, id: UnitId) {
    let Team { queued, attacking, .. } = *team(turn, id);
    let basic = turn[id].fighter.attack.filter(|_| attacking).map(|attack| attack.skill);
    let Some(skill) = queued.map(|(skill, _)| skill).or(basic) else { return };
    let now = turn.now;
    match (attempt(turn, id, &turn.pack.skills[skill]), queued) {
        (_, None) => {}
        (Ok(true), Some(_)) => team(turn, id).queued = None,
        (Ok(false), Some((skill, until))) => team(turn, id).queued = Some((skill, until.max(now + Ticks(1)))),
        (Err(_), Some((_, until))) if now < until => {}
        (Err(why), Some(_)) => {
            team(turn, id).queued = None;
            turn.emit(Event::Refused { unit: id, why });
        }
    }
}

/// With its target gone, a hero carries on against whatever else is attacking it.
fn turn_to_next_foe(turn: &mut Turn, id: UnitId) {
    let is_attacker = |foe: &Unit| foe.target == Some(id) && foe.role.fights() && foe.is_alive();
    let next = nearest_foe(turn, id, is_attacker);
    // One that has only flown up or dug in will be back.
    let is_lurking = |foe: &Unit| foe.side.opposes(turn[id].side) && is_attacker(foe);
    if next.is_none() && turn.field.near(turn[id].at(), SEEKING_RADIUS).any(|(_, foe)| is_lurking(foe)) {
        return;
    }
    turn[id].target = next;
    if team(turn, id).pursuing && matches!(turn[id].footing.gait, Gait::Toward(_)) {
        turn[id].halt();
    }
    let team = team(turn, id);
    (team.attacking, team.pursuing) = (next.is_some(), team.pursuing && next.is_some());
}

/// Starts the skill if it can. `Ok(false)` means that it is on its way to doing so.
fn attempt(turn: &mut Turn, id: UnitId, skill: &Skill) -> Result<bool, Refusal> {
    let is_steered = matches!(turn[id].footing.gait, Gait::Heading(_));
    if let Some(reach) = skill.reach {
        let (target, foe) = turn.mark_of(id, skill).ok_or(Refusal::NoTarget)?;
        if turn[id].gap_to(foe) > reach {
            // A request applies at once, so a click or a key's release from just before it may come after it.
            // Only walking off calls a handling off.
            if is_steered || !(skill.gentle || team(turn, id).pursuing) {
                return Err(Refusal::TooFar);
            }
            if turn[id].cast.is_none_or(|cast| turn.pack.skills[cast.blow.skill].mobile) {
                route::approach(turn, id, target, reach);
            }
            return Ok(false);
        }
    }
    let unit = &turn[id];
    if unit.is_busy(turn.now) || unit.fighter.ready_at(skill.id).is_some_and(|ready_at| ready_at > turn.now) {
        return Ok(false);
    }
    if is_steered && !skill.mobile {
        return Err(Refusal::Moving);
    }
    can_pay(unit, skill)?;
    cast::begin(turn, id, skill);
    Ok(true)
}
