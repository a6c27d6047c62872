//! The crossings between islands.

use glam::Vec2;
use yvaldis_account::Whereabouts;
use yvaldis_pack::{
    Id, Pack,
    land::{Island, Place},
};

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
