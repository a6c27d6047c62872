//! What is special to a zone that is a copy of a dungeon.

use yvaldis_world::World;

use super::document::{ZoneDocument, unix_time};
use crate::saves::Saves;

/// Stores how far it is cleared, and ties those in it to it, in the same write as their rewards.
pub(super) fn bind(world: &mut World, saves: &mut Saves, dormant: &ZoneDocument, opened: u64) {
    let Some((dungeon, Some(resets_at))) = world.delve().map(|delve| (delve.dungeon, delve.resets_at)) else {
        return;
    };
    saves.note_zone(dormant.write_with(world, opened));
    for player in world.players().map(|player| player.id).collect::<Vec<_>>() {
        world
            .account_mut(player)
            .into_iter()
            .for_each(|account| account.delving.bind(dungeon, unix_time(opened, resets_at)));
        saves.note_progress(player.into());
    }
}

/// Whether the next to come in, if it stands empty, is owed a fresh one.
pub(super) fn has_lapsed(world: &World) -> bool {
    world.delve().and_then(|delve| delve.resets_at).is_some_and(|at| at <= world.field().now())
}
