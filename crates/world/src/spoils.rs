//! Who is rewarded for a kill, and with what. Each player's reward is their own.

use glam::Vec2;
use yvaldis_account::{self as account, Pile};
use yvaldis_pack::{Pack, Stat, land::Ground};
use yvaldis_sim::{Field, Kind, Unit, UnitId};

use crate::{Dealing, Event, Player};

/// The heroes who took a real part in killing `dead`.
pub(crate) fn earners(pack: &Pack, dead: &Unit) -> Vec<UnitId> {
    let real_part = if dead.kind().is_boss() { pack.ladder.bosses.real_part } else { 0.0 };
    let least = real_part * dead.fighter.stat(Stat::Health);
    let tally = dead.brain().into_iter().flat_map(|brain| brain.tally());
    tally.filter(|&&(_, part)| part >= least).map(|&(hero, _)| hero).collect()
}

pub(crate) fn reward(
    pack: &Pack,
    field: &mut Field,
    player: &mut Player,
    (dead, share): (UnitId, f32),
    events: &mut Vec<Event>,
) {
    let (kind, level) = (field[dead].kind(), field[dead].fighter.level);
    let (Some(beast), Some(island)) = (kind.beast(pack), field.island()) else { return };

    let haul = account::roll(pack, &beast.loot, level, &player.account.classes(), &mut player.loot);
    let haul = haul.thinned(share, &mut player.loot).marked(pack, field.conditions);
    player.account.deeds.note_finds(&haul);
    let dealing = match kind {
        Kind::Boss(boss) => Dealing::BossReward { boss, haul: haul.clone() },
        _ => Dealing::Upkeep,
    };
    if !haul.is_empty() {
        let at = landing(&pack.land(island).ground, &field[dead], &field[player.unit]);
        Pile::leave(&mut player.account, island, at.into(), kind.is_boss(), haul);
    }
    player.account.deeds.note_kill(kind);
    events.push(Event::Changed { player: player.id, dealing });
    teach(pack, field, player, (share * kind.experience(pack, level), level), events);
}

/// Gives a share of a kill's experience to a party's member who took no part in it, if they are near.
pub(crate) fn share(
    pack: &Pack,
    field: &mut Field,
    player: &mut Player,
    dead: UnitId,
    events: &mut Vec<Event>,
) {
    let (rules, dead, hero) = (&pack.ladder.experience, &field[dead], &field[player.unit]);
    if hero.is_alive() && hero.at().distance(dead.at()) <= rules.party_reach {
        let level = dead.fighter.level.min(player.account.level);
        let worth = rules.party_share * dead.kind().experience(pack, level);
        teach(pack, field, player, (worth, level), events);
    }
}

pub(crate) fn teach(
    pack: &Pack,
    field: &mut Field,
    player: &mut Player,
    (worth, level): (f32, u32),
    events: &mut Vec<Event>,
) {
    let level_before = player.account.level;
    let gained = player.account.gain_experience(pack, worth, level);
    events.push(Event::Experience { player: player.id, gained });
    if player.account.level > level_before {
        player.refit(pack, field);
        if field[player.unit].is_alive() {
            player.restore(field);
        }
        events.push(Event::upkeep(player.id));
        events.push(Event::LevelledUp { unit: player.unit });
    }
}

/// Loot falls on its owner's side of the body, where it can be seen and a swordsman can reach it.
fn landing(ground: &Ground, dead: &Unit, owner: &Unit) -> Vec2 {
    let edge = dead.at().move_towards(owner.at(), dead.radius);
    if ground.is_free(edge, 0.0) { edge } else { dead.at() }
}
