//! Chooses where each boss lives.

use glam::Vec2;

use super::{Plot, roads::Roads};
use crate::{
    Boss, Objection, Tables,
    land::{Ground, Island},
};

/// Nothing blocks the way within this distance of a site.
pub const ARENA: f32 = 22.0;
pub const FROM_SAFETY: f32 = 130.0;
pub const FROM_RIVAL: f32 = 150.0;
/// The most that the ground may rise across an arena.
pub const UNEVENNESS: f32 = 3.0;
/// The distance between the points that are considered.
const GRID: f32 = 20.0;
/// The lowest ground that counts as dry.
const DRY: f32 = 1.0;

/// The clearing of each of the island's bosses. The weakest chooses first, and every stronger one
/// must go further from safety.
pub(super) fn choose<'a>(
    tables: &'a Tables,
    island: &Island,
    plots: &[Plot],
    ground: &Ground,
    roads: &Roads,
) -> Result<Vec<Plot<'a>>, Vec<Objection>> {
    let mut bosses: Vec<&Boss> = tables.field_bosses().filter(|boss| boss.island == island.id).collect();
    bosses.sort_by_key(|boss| boss.level);
    let mut objections = check_clearings(tables, island, &bosses);
    if !objections.is_empty() {
        return Err(objections);
    }

    let remoteness = |site: Vec2| from_safety(plots, site).unwrap_or(FROM_SAFETY + site.length());
    let is_vacant = |site: Vec2| {
        let mut taken = plots.iter().filter(|plot| plot.place.province.is_none());
        taken.all(|plot| site.distance(plot.centre) >= plot.place.radius + ARENA)
    };
    let candidates: Vec<Vec2> = grid(island.size)
        .filter(|&site| remoteness(site) >= FROM_SAFETY && is_vacant(site))
        .filter(|&site| is_flat(ground, site) && !roads.touch(site, ARENA))
        .collect();

    let mut chosen: Vec<(&Boss, Vec2)> = Vec::new();
    for boss in bosses {
        let suits = |site: &Vec2| {
            chosen.iter().all(|&(rival, taken)| {
                let is_in_order = rival.level == boss.level || remoteness(*site) > remoteness(taken);
                is_in_order && site.distance(taken) >= FROM_RIVAL
            })
        };
        let near = tables.places[boss.clearing].near;
        let cost = |site: Vec2| near.map_or_else(|| remoteness(site), |near| site.distance(near.into()));
        match candidates.iter().copied().filter(suits).min_by(|&a, &b| cost(a).total_cmp(&cost(b))) {
            Some(site) => chosen.push((boss, site)),
            None => objections.push(no_site(boss)),
        }
    }
    let clearing = |(boss, centre): (&Boss, Vec2)| Plot { place: &tables.places[boss.clearing], centre };
    if objections.is_empty() { Ok(chosen.into_iter().map(clearing).collect()) } else { Err(objections) }
}

/// Each boss has a clearing of its own, and every other place has a centre.
fn check_clearings(tables: &Tables, island: &Island, bosses: &[&Boss]) -> Vec<Objection> {
    let mut objections = Vec::new();
    for (index, boss) in bosses.iter().enumerate() {
        let clearing = &tables.places[boss.clearing];
        let flaw = if clearing.island != island.id {
            "is on another island"
        } else if clearing.centre.is_some() {
            "has a `centre`, but a boss's site is chosen for it"
        } else if bosses[..index].iter().any(|rival| rival.clearing == clearing.id) {
            "is another boss's clearing"
        } else {
            continue;
        };
        objections.push(
            Objection::to(boss.id, "clearing", format!("`{}` {flaw}", clearing.id))
                .suggesting("give it a place of its own on its island, with no `centre`"),
        );
    }
    for place in tables.places.iter().filter(|place| place.island == island.id && place.centre.is_none()) {
        if bosses.iter().all(|boss| boss.clearing != place.id) {
            let objection =
                Objection::to(place.id, "", "this place has no `centre`, and is no boss's clearing");
            objections.push(objection.suggesting("add `centre = [x, z]`"));
        }
    }
    objections
}

fn no_site(boss: &Boss) -> Objection {
    let message = format!(
        "`{}` has no flat, open site left that is {FROM_SAFETY} from safety, {FROM_RIVAL} from other \
         bosses and further out than the weaker ones",
        boss.island
    );
    Objection::to(boss.id, "island", message).suggesting(
        "make its `rank` roaming, which needs no site; or enlarge the island, or lower its `relief`",
    )
}

fn grid(size: f32) -> impl Iterator<Item = Vec2> {
    let half = (size / 2.0 / GRID) as i16;
    let lines = move || (-half..=half).map(|line| f32::from(line) * GRID);
    lines().flat_map(move |z| lines().map(move |x| Vec2::new(x, z)))
}

/// The distance to the edge of the nearest safe place, if the island has any.
fn from_safety(plots: &[Plot], site: Vec2) -> Option<f32> {
    let safe = plots.iter().filter(|plot| plot.place.safe);
    safe.map(|plot| site.distance(plot.centre) - plot.place.radius).reduce(f32::min)
}

fn is_flat(ground: &Ground, site: Vec2) -> bool {
    let lines = || (-4..=4_i8).map(|line| f32::from(line) * ARENA / 4.0);
    let offsets = lines().flat_map(|z| lines().map(move |x| Vec2::new(x, z).clamp_length_max(ARENA)));
    let heights = offsets.map(|offset| ground.height(site + offset));
    let (low, high) = heights.fold((f32::MAX, f32::MIN), |(low, high), one| (low.min(one), high.max(one)));
    low >= DRY && high - low <= UNEVENNESS
}
