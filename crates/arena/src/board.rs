//! The tiles that a party stands on, and where they lie.

use glam::{IVec2, Vec2};
use yvaldis_pack::{Pack, Tile};

pub fn centre(pack: &Pack, battlefield: usize) -> Vec2 {
    let place = &pack.places[pack.arena.battlefields[battlefield].place];
    pack.land(place.island).centre(place.id)
}

/// From the middle of the board.
pub(crate) fn offset(pack: &Pack, tile: Tile) -> Vec2 {
    IVec2::from(tile).as_vec2() * pack.arena.board.tile
}

/// How many tiles it is from `offset` to `tile`. A diagonal step is one.
pub(crate) fn steps(pack: &Pack, offset: Vec2, tile: Tile) -> u32 {
    (offset / pack.arena.board.tile).round().as_ivec2().chebyshev_distance(tile.into())
}

/// From the middle to a side.
pub(crate) fn half_side(pack: &Pack) -> f32 {
    (pack.arena.board.half as f32 + 0.5) * pack.arena.board.tile
}

/// `wished`, or else the nearest tile of the board that is not taken.
pub(crate) fn free_tile(pack: &Pack, wished: Tile, taken: &[Tile]) -> Tile {
    if pack.arena.board.holds(wished) && !taken.contains(&wished) {
        return wished;
    }
    let half = pack.arena.board.half as i32;
    let tiles = (-half..=half).flat_map(|z| (-half..=half).map(move |x| [x, z]));
    let distance = |&tile: &Tile| IVec2::from(tile).distance_squared(wished.into());
    tiles.filter(|tile| !taken.contains(tile)).min_by_key(distance).unwrap_or_default()
}
