//! What a player sees of a dungeon and of a boss's ordeal.

use yvaldis_pack::Pack;
use yvaldis_protocol::{Delve, OrdealView, Sign, Update};
use yvaldis_sim::{Field, Rite, SIGHT, Unit, UnitId};
use yvaldis_world::World;

use super::key;

pub(crate) fn delve(pack: &Pack, world: &World) -> Option<Delve> {
    let (delve, field) = (world.delve()?, world.field());
    Some(Delve {
        dungeon: delve.dungeon,
        cleared: delve.cleared,
        foes: delve.foes() as u32,
        fighters: delve.fighters,
        mercenaries: delve.mercenaries().map(|unit| key(&field[unit])).collect(),
        reward: delve.reward(pack),
        resets_at: delve.resets_at,
    })
}

pub fn ordeal(pack: &Pack, field: &Field, rite: &Rite) -> Option<OrdealView> {
    let key_of = |unit: Option<UnitId>| field.unit(unit?).map(key);
    let signs = rite.signs.iter().map(|sign| Sign {
        demand: sign.demand,
        at: sign.at.into(),
        unit: key_of(sign.unit),
        radius: sign.radius,
        hero: key_of(sign.hero),
        met: sign.is_met,
    });
    let (boss, call) = (key_of(Some(rite.boss))?, rite.ordeal(pack, field)?.call.clone());
    Some(OrdealView {
        boss,
        call,
        started: rite.started,
        ends_at: rite.ends_at,
        signs: signs.collect(),
        steps: rite.steps,
    })
}

/// Those that were set before this hero's player came.
pub(crate) fn ordeals_near(pack: &Pack, field: &Field, hero: &Unit) -> Vec<Update> {
    let is_near = |rite: &&Rite| field.unit(rite.boss).is_some_and(|boss| boss.gap_to(hero) <= SIGHT);
    field
        .rites()
        .iter()
        .filter(is_near)
        .filter_map(|rite| ordeal(pack, field, rite))
        .map(Update::Ordeal)
        .collect()
}
