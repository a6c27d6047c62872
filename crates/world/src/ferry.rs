//! The crossings between islands.

use glam::Vec2;
use yvaldis_account::{Denial, Whereabouts};
use yvaldis_pack::{
    Id, Pack, Vessel,
    land::{Island, Place},
};
use yvaldis_sim::UnitId;

use crate::{Event, angling, scene::Scene};

/// Water that runs this far in a straight line is the sea.
const OFFING: f32 = 110.0;

/// The ports that a ferry from `island` calls at, the gentlest island's first.
pub fn ports_from(pack: &Pack, island: Id<Island>) -> Vec<&Place> {
    let ports = pack.npcs.iter().filter(|npc| npc.ferries).map(|npc| &pack.places[npc.place]);
    let mut ports: Vec<&Place> = ports.filter(|port| port.island != island).collect();
    ports.sort_by_key(|port| (pack.islands[port.island].levels, port.island));
    ports.dedup_by_key(|port| port.island);
    ports
}

/// Where a traveller to `place` stands.
pub(crate) fn landfall(pack: &Pack, place: &Place) -> Whereabouts {
    let at = pack.land(place.island).centre(place.id) + Vec2::from(place.arrival);
    Whereabouts { island: place.island, at: at.into() }
}

/// The ferry turns no one away, so that no one is stranded.
pub(crate) fn board(scene: &mut Scene, ferry: UnitId, island: Id<Island>) -> Result<(), Denial> {
    scene.at_peace()?;
    let (pack, keeper) = (scene.pack, scene.person_in_reach(ferry)?);
    let ports = ports_from(pack, pack.places[keeper.place].island);
    let port = ports.into_iter().find(|port| keeper.ferries && port.island == island);
    let to = landfall(pack, port.ok_or(Denial::NoCrossing)?);
    scene.events.push(Event::Sailed { player: scene.player.id, to });
    Ok(())
}

/// Takes a player's own boat from a shore to the port of `island`.
pub(crate) fn launch(scene: &mut Scene, island: Id<Island>) -> Result<(), Denial> {
    scene.at_peace()?;
    let (pack, account, ground) = (scene.pack, &scene.player.account, scene.ground());
    let is_coasting = scene.field.island() == Some(island);
    let best = account.bag.stacks(pack).filter_map(|stack| pack.items[stack.goods.item].vessel).max();
    best.filter(|&vessel| is_coasting || vessel == Vessel::Seagoing).ok_or(Denial::NoBoat)?;
    let mut ports = pack.npcs.iter().filter(|npc| npc.ferries).map(|npc| &pack.places[npc.place]);
    let port = ports.find(|port| port.island == island && account.deeds.islands.contains(&island));
    let to = landfall(pack, port.ok_or(Denial::NoCrossing)?);

    let water = angling::water_near(ground, scene.hero()).ok_or(Denial::NoShore)?;
    let is_open = |way: Vec2| (0..OFFING as u32).all(|step| ground.height(water + way * step as f32) < 0.0);
    angling::compass(Vec2::X).any(is_open).then_some(()).ok_or(Denial::NoShore)?;
    match is_coasting {
        true => scene.field.teleport(pack, scene.player.unit, to.at.into(), scene.happenings),
        false => scene.events.push(Event::Sailed { player: scene.player.id, to }),
    }
    Ok(())
}
