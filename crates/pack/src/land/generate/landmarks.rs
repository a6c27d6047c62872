//! Builds what the places' files ask for.

use glam::Vec2;

use super::{
    Plot,
    roads::Roads,
    scenery::{Scenery, extent},
    sites::ARENA,
};
use crate::{
    Objection,
    land::{Placement, Row},
};

pub(super) fn build(scenery: &mut Scenery, plots: &[Plot], roads: &Roads) -> Result<(), Vec<Objection>> {
    let mut objections = Vec::new();
    for plot in plots {
        let placements = plot.place.placements.iter().enumerate();
        let singles = placements.map(|(index, &placement)| ("placements", index, placement));
        let rows = plot.place.rows.iter().enumerate();
        let repeats = rows.flat_map(|(index, row)| line_up(row).map(move |one| ("rows", index, one)));

        for (list, index, local) in singles.chain(repeats) {
            let placement = Placement { at: plot.locate(local.at).into(), ..local };
            // A row makes a gate for a road. A clearing cannot know from which side its trail comes.
            let gives_way = list == "rows" || plot.is_clearing();
            if blocks_arena(scenery, placement, plots) {
                let message = format!("`{}` blocks the way within {ARENA} of a boss's site", local.prop);
                let objection = Objection::to(plot.place.id, format!("{list}.{index}"), message);
                objections.push(objection.suggesting("move it further out, or use a prop with no footprint"));
            } else if !(gives_way && blocks_road(scenery, placement, roads)) {
                scenery.stand(placement);
            }
        }
    }
    if objections.is_empty() { Ok(()) } else { Err(objections) }
}

fn line_up(row: &Row) -> impl Iterator<Item = Placement> {
    row.through.windows(2).flat_map(move |leg| {
        let (from, to) = (Vec2::from(leg[0]), Vec2::from(leg[1]));
        let count = (from.distance(to) / row.every).ceil();
        let facing = libm::atan2f(from.y - to.y, to.x - from.x).to_degrees();
        (0..count as usize).map(move |index| {
            let at = from.lerp(to, (index as f32 + 0.5) / count).into();
            Placement { prop: row.prop, at, facing, scale: 1.0 }
        })
    })
}

fn blocks_arena(scenery: &Scenery, placement: Placement, plots: &[Plot]) -> bool {
    let mut clearings = plots.iter().filter(|plot| plot.is_clearing());
    clearings.any(|plot| scenery.obstacles(placement).any(|one| one.push(plot.centre, ARENA).is_some()))
}

fn blocks_road(scenery: &Scenery, placement: Placement, roads: &Roads) -> bool {
    scenery.obstacles(placement).any(|obstacle| roads.touch(obstacle.centre, extent(&obstacle) * 0.7))
}
