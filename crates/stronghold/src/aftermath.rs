//! What the blows, cures and deaths on the field mean to the kingdom.

use glam::Vec2;
use yvaldis_pack::{Commodity, Purpose, Rate, Stat, Ticks};
use yvaldis_sim::{self as sim, Cause, Hit, Kind, Side, Unit, UnitId};

use crate::{
    Breed, Ending, Event, News, adventurer, bounty, chest, holding, lair, monster::Duty, scene::Scene,
    treasury,
};

const LIES_DEAD: Ticks = Ticks::from_seconds(2);
/// A lair or a turncoat is worth this many ordinary monsters.
const RENOWN: f32 = 8.0;

/// Answering one happening may bring more.
pub(crate) fn answer(scene: &mut Scene) {
    let mut index = 0;
    while let Some(happening) = scene.happenings.get(index) {
        index += 1;
        match *happening {
            sim::Event::Hit(hit) => feel(scene, hit),
            sim::Event::Healed { unit, amount } => temper_cure(scene, unit, amount),
            sim::Event::Died { unit, .. } => mourn(scene, unit),
            sim::Event::Drank { unit, .. } => use_up_potion(scene, unit),
            sim::Event::Left { unit } => lay_out(scene, unit),
            _ => {}
        }
    }
    scene.events.extend(scene.reign.happenings.drain(..).map(Event::Field));
}

fn is_adventurer(unit: &Unit) -> bool {
    unit.side == Side::Heroes && matches!(unit.kind(), Kind::Hero(_)) && unit.is_alive()
}

fn feel(scene: &mut Scene, Hit { unit, by, amount, absorbed, .. }: Hit) {
    let Some(victim) = scene.field.unit(unit) else { return };
    let (at, is_royal, whole) = (victim.at(), victim.side == Side::Heroes, victim.fighter.stat(Stat::Health));
    if let (Kind::Building(building), Some(by)) = (victim.kind(), by) {
        holding::note_blow(scene, unit);
        if is_royal {
            scene.tally.losses += amount / whole * scene.pack.buildings[building].rank(1).cost as f32;
            pick_pockets(scene, by, at);
        }
    }
    if let Some(by) = by.filter(|_| scene.rates[Rate::Recoil] > 0.0) {
        recoil(scene, by, amount + absorbed);
    }
}

fn pick_pockets(scene: &mut Scene, thief: UnitId, at: Vec2) {
    let Some(index) = scene.monsters.iter().position(|one| one.body.unit == thief) else { return };
    if let Duty::Plunder { steals } = scene.monsters[index].duty {
        scene.monsters[index].swag += treasury::steal(scene, steals, at);
    }
}

fn recoil(scene: &mut Scene, id: UnitId, dealt: f32) {
    let pack = scene.pack;
    let Some(unit) = scene.field.unit(id).filter(|unit| is_adventurer(unit)) else { return };
    let amount = (dealt * scene.rates[Rate::Recoil]).round().min((unit.fighter.health - 1.0).floor());
    let mut running = scene.running.iter().map(|one| one.event);
    let curse =
        running.find(|&event| pack.events[event].decrees.iter().any(|decree| decree.rate == Rate::Recoil));
    if let Some(curse) = curse.filter(|_| amount >= 1.0) {
        scene.stage(|field, pack, events| field.harm(pack, id, amount, Cause::Event(curse), events));
    }
}

/// Every cure of an adventurer passes through here, whatever gave it.
fn temper_cure(scene: &mut Scene, id: UnitId, amount: f32) {
    let more = amount * (scene.rates[Rate::Healing] - 1.0);
    if more != 0.0 && scene.field.unit(id).is_some_and(is_adventurer) {
        let fighter = &mut scene.field[id].fighter;
        fighter.health = (fighter.health + more).clamp(1.0, fighter.stat(Stat::Health));
    }
}

fn use_up_potion(scene: &mut Scene, id: UnitId) {
    if let Some(drinker) = scene.adventurers.iter_mut().find(|one| one.body.unit == id) {
        drinker.person.ranks.entry(Commodity::Potion).and_modify(|held| *held = held.saturating_sub(1));
    }
}

fn mourn(scene: &mut Scene, id: UnitId) {
    let Some(unit) = scene.field.unit(id) else { return };
    let (at, level) = (unit.at(), unit.fighter.level);
    if let Some(index) = scene.monsters.iter().position(|one| one.body.unit == id) {
        despoil(scene, index, at, level);
    } else if let Some(index) = scene.adventurers.iter().position(|one| one.body.unit == id) {
        adventurer::fall(scene, index, at);
    } else if let Some(index) = scene.holdings.iter().position(|one| one.body.unit == id) {
        if index == 0 {
            return end(scene, Ending::Lost);
        }
        raze(scene, index, level);
    }
    scene.guards.retain(|guard| guard.body.unit != id);
    lay_out(scene, id);
}

fn despoil(scene: &mut Scene, index: usize, at: Vec2, level: u32) {
    let (pack, monster) = (scene.pack, scene.monsters.remove(index));
    let worth = match monster.breed {
        Breed::Creature { id, .. } => pack.creatures[id].experience,
        Breed::Turncoat(_) => RENOWN,
    };
    scene.tally.slain += 1;
    scene.receive(monster.swag);
    let gold = (scene.rules().monsters.purse.at(level) * worth) as u32;
    adventurer::reward(scene, at, gold, pack.ladder.experience.kill.at(level) * worth);
    bounty::honour(scene, monster.body.key, at);
    let drops = scene.rates[Rate::Drops];
    if scene.dice.finds.chance(drops) {
        chest::leave(scene, at);
    }
}

fn raze(scene: &mut Scene, index: usize, level: u32) {
    let (pack, holding) = (scene.pack, holding::remove(scene, index));
    let at = holding.at();
    scene.tell(News::Razed { building: holding.building, at });
    if let Purpose::Lair { hoard, .. } = holding.entry(pack).purpose {
        scene.tally.razed += 1;
        adventurer::reward(scene, at, hoard, pack.ladder.experience.kill.at(level) * RENOWN);
        bounty::honour(scene, holding.body.key, at);
        match holding.is_rooted() {
            true if scene.holdings.iter().any(|one| one.is_rooted()) => lair::avenge(scene),
            true => end(scene, Ending::Won),
            false => {}
        }
    }
}

fn lay_out(scene: &mut Scene, id: UnitId) {
    let until = scene.now + LIES_DEAD;
    scene.monsters.retain(|monster| monster.body.unit != id);
    scene.corpses.push((id, until));
}

pub(crate) fn clear_the_dead(scene: &mut Scene) {
    let reign = &mut *scene.reign;
    for (id, _) in reign.corpses.extract_if(.., |(_, until)| *until <= reign.now) {
        reign.field.remove(id);
    }
}

pub(crate) fn end(scene: &mut Scene, ending: Ending) {
    if scene.ending.is_none() {
        scene.ending = Some(ending);
        scene.stage(|field, pack, events| field.call_off(pack, events));
        scene.events.push(Event::Ended(ending));
    }
}
