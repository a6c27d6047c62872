//! Long ways across an island, worked out from the land that every client has.

use std::{collections::BTreeMap, sync::OnceLock};

use glam::{IVec2, Vec2};
use pathfinding::prelude::astar;
use yvaldis_pack::{Id, Pack, land::Island};

/// Squares are one unit wide, so nothing fits between two that both have this much room.
const ROOM: f32 = 0.5;
/// How far from a spot that cannot be reached one that can is looked for.
const FURTHEST_FOOTHOLD: i32 = 40;
/// A little more than a boss sees.
const LAIR: f32 = 20.0;
/// Creatures so many levels above a hero are worth a detour.
const DAUNTING: u32 = 3;
const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;
const PERILOUS: u32 = 3;
/// More than a square costs. The way found is a little longer than the best, and found far sooner.
const HASTE: f32 = 13.0;
const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// Each island's chart, drawn when it is first wanted. Any number of pilots can share them.
#[derive(Debug)]
pub struct Charts<'a> {
    pub(crate) pack: &'a Pack,
    islands: BTreeMap<Id<Island>, OnceLock<Chart>>,
}

impl<'a> Charts<'a> {
    pub fn new(pack: &'a Pack) -> Self {
        Self { pack, islands: pack.islands.ids().map(|island| (island, OnceLock::new())).collect() }
    }

    pub(crate) fn of(&self, island: Id<Island>) -> &Chart {
        self.islands[&island].get_or_init(|| Chart::draw(self.pack, island))
    }
}

#[derive(Debug)]
pub(crate) struct Chart {
    /// From the middle square to an edge.
    half: i32,
    /// Row by row. For a square that can be walked to from a town, the level of what hunts there.
    perils: Vec<Option<u8>>,
}

impl Chart {
    fn draw(pack: &Pack, island: Id<Island>) -> Self {
        let land = pack.land(island);
        let half = (land.ground.size / 2.0) as i32 + 1;
        let mut chart = Self { half, perils: vec![None; (2 * half + 1).pow(2) as usize] };
        let towns = pack.places.iter().filter(|place| place.safe && place.island == island);
        let mut edge: Vec<_> =
            towns.map(|town| square(land.centre(town.id) + Vec2::from(town.arrival))).collect();
        while let Some(reached) = edge.pop() {
            for next in SIDES.map(|side| reached + side) {
                if chart.peril(next).is_none() && land.ground.is_free(next.as_vec2(), ROOM) {
                    chart.index(next).into_iter().for_each(|index| chart.perils[index] = Some(0));
                    edge.push(next);
                }
            }
        }
        let hunters = pack.creatures.iter().filter(|creature| creature.role.fights());
        for habitat in hunters.flat_map(|creature| &creature.habitats) {
            let place = &pack.places[habitat.place];
            if place.island == island {
                chart.imperil(land.centre(place.id), place.radius, habitat.levels[0] as u8);
            }
        }
        for boss in pack.field_bosses().filter(|boss| boss.island == island) {
            chart.imperil(land.site(boss), LAIR, u8::MAX);
        }
        chart
    }

    fn imperil(&mut self, centre: Vec2, radius: f32, level: u8) {
        for within in (0..=radius as i32).flat_map(|distance| ring(square(centre), distance)) {
            if let Some(index) = self.index(within).filter(|_| within.as_vec2().distance(centre) <= radius) {
                self.perils[index] = self.perils[index].map(|peril| peril.max(level));
            }
        }
    }

    /// The nearest spot to `point` that can be walked to.
    pub fn foothold(&self, point: Vec2) -> Option<Vec2> {
        self.nearest(point, FURTHEST_FOOTHOLD, |_| true)
    }

    /// About the nearest spot to `point` that can be walked to and is wanted.
    pub fn nearest(&self, point: Vec2, within: i32, is_wanted: impl Fn(Vec2) -> bool) -> Option<Vec2> {
        (0..=within).find_map(|distance| {
            let open = ring(square(point), distance).filter(|&one| self.peril(one).is_some());
            let wanted = open.map(|one| one.as_vec2()).filter(|&one| is_wanted(one));
            wanted.min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))
        })
    }

    /// Every square of a way, the last first. It goes round what is too much for a hero of `level`.
    pub fn way(&self, from: Vec2, to: Vec2, level: u32) -> Option<Vec<Vec2>> {
        let (from, to) = (square(self.foothold(from)?), square(self.foothold(to)?));
        let is_daunting = |peril: u8| u32::from(peril) > level + DAUNTING;
        // There is no going round the very place that it is bound for.
        let braved = self.peril(to)?;
        let steps = |&(x, z): &(i32, i32)| {
            let here = IVec2::new(x, z);
            let open = SIDES.into_iter().filter(move |&side| self.peril(here + side).is_some());
            let onward = open.flat_map(move |side| {
                let corner = self.peril(here + side.perp()).map(|_| (side + side.perp(), DIAGONAL));
                [(side, STRAIGHT)].into_iter().chain(corner)
            });
            onward.filter_map(move |(step, cost)| {
                let peril = self.peril(here + step)?;
                let toll = if is_daunting(peril) && peril != braved { PERILOUS } else { 1 };
                Some(((here + step).into(), cost * toll))
            })
        };
        let estimate = |&at: &(i32, i32)| ((IVec2::from(at) - to).as_vec2().length() * HASTE) as u32;
        let (squares, _) = astar(&from.into(), steps, estimate, |&at| IVec2::from(at) == to)?;
        Some(squares.into_iter().rev().map(|at| IVec2::from(at).as_vec2()).collect())
    }

    fn peril(&self, square: IVec2) -> Option<u8> {
        self.perils[self.index(square)?]
    }

    fn index(&self, square: IVec2) -> Option<usize> {
        let (from_corner, across) = (square + self.half, 2 * self.half + 1);
        (square.abs().max_element() <= self.half).then(|| (from_corner.y * across + from_corner.x) as usize)
    }
}

fn square(point: Vec2) -> IVec2 {
    point.round().as_ivec2()
}

/// The squares at exactly that distance, by a king's moves.
fn ring(centre: IVec2, distance: i32) -> impl Iterator<Item = IVec2> {
    let sides = SIDES.into_iter().flat_map(move |side| {
        (-distance..distance).map(move |along| centre + side * distance + side.perp() * along)
    });
    sides.chain((distance == 0).then_some(centre))
}

#[cfg(test)]
mod tests {
    use yvaldis_pack::testing;

    use super::*;

    #[test]
    fn a_way_from_town_to_the_coast_crosses_nothing_that_blocks_a_hero() {
        let (pack, island) = (testing::pack(), Id::new("bosque"));
        let land = pack.land(island);
        let [from, to] = ["lumen", "porto-sal"].map(|place| land.centre(Id::new(place)));
        let way = Charts::new(pack).of(island).way(from, to, 1).unwrap();
        assert!(way[0].distance(to) < 5.0 && way[way.len() - 1].distance(from) < 5.0);
        assert!(way.windows(2).all(|pair| pair[0].distance(pair[1]) < 1.5));
        assert!(way.iter().all(|&point| land.ground.is_free(point, ROOM)));
    }

    #[test]
    fn a_way_past_a_boss_keeps_out_of_its_sight() {
        let pack = testing::pack();
        let boss = &pack.bosses[Id::new("alpha-wolf")];
        let (site, across) = (pack.land(boss.island).site(boss), Vec2::X * 35.0);
        let way = Charts::new(pack).of(boss.island).way(site - across, site + across, 20).unwrap();
        assert!(way.iter().all(|point| point.distance(site) > 18.0));
    }
}
