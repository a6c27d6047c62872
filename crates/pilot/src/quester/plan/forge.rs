//! Having gear and materials made.

use yvaldis_pack::{Id, Item, Product, Recipe};
use yvaldis_protocol::Request;

use super::{people, supplies};
use crate::quester::{
    Aim, Doing, Hitch,
    scene::Scene,
    step::{DONE, Plan, found, give_up},
};

/// A piece is replaced when the smith's would be so many levels better, in a town or with a trip to one.
const IN_PASSING: u32 = 4;
const WORTH_A_TRIP: u32 = 9;
const ON_THE_WAY: f32 = 70.0;
/// How many steps of refining it will go through for one piece.
const REFININGS: u32 = 2;

/// The level of what a recipe would make for this player.
fn level(scene: &Scene, recipe: &Recipe) -> u32 {
    match recipe.makes {
        Product::Gear { tier, .. } => scene.level().clamp(*tier.levels().start(), *tier.levels().end()),
        Product::Material { .. } => 0,
    }
}

pub fn refining<'a>(scene: &Scene<'a>, item: Id<Item>) -> Option<&'a Recipe> {
    scene
        .pack
        .recipes
        .iter()
        .find(|recipe| matches!(recipe.makes, Product::Material { item: made } if made == item))
}

/// The recipe itself if the bag allows it, or else one that makes what it lacks.
fn next<'a>(scene: &Scene<'a>, recipe: &'a Recipe, refinings: u32) -> Option<&'a Recipe> {
    let level = level(scene, recipe);
    let mut lacking = recipe.takes.iter().filter(|one| scene.count(one.item) < one.count.at(level) as u32);
    match (lacking.next(), lacking.next()) {
        _ if scene.owned.gold < recipe.gold.at(level) as u64 => None,
        (None, _) => Some(recipe),
        (Some(only), None) => next(scene, refining(scene, only.item)?, refinings.checked_sub(1)?),
        _ => None,
    }
}

/// Replaces the piece that it has most outgrown, if it has the makings.
pub fn rearm(scene: &Scene) -> Plan {
    let (pack, hero) = (scene.pack, &scene.owned.field);
    let slot = |item: Id<Item>| pack.items[item].gear.as_ref().map(|gear| gear.slot);
    let worn = |piece| hero.worn.iter().find(|one| slot(one.item) == slot(piece)).map_or(0, |one| one.level);
    let oldest = pack.classes[hero.class].full_set.iter().copied().min_by_key(|&piece| worn(piece));
    let Some(piece) = oldest.filter(|&piece| worn(piece) + IN_PASSING <= scene.level()) else {
        return DONE;
    };
    // One that it has made and not put on was no better than what it wears.
    if scene.count(piece) > 0 {
        return DONE;
    }
    let Some(smith) = people::nearest(scene, |npc| npc.forges) else { return DONE };
    let is_near = scene.memory.aim == Some(Aim::Forging)
        || (scene.is_in_town() && scene.here.is_within(ON_THE_WAY, people::haunt(scene, smith)));
    let worthwhile = worn(piece) + if is_near { IN_PASSING } else { WORTH_A_TRIP }..=scene.level();
    let recipes = pack.recipes.iter().filter(|recipe| worthwhile.contains(&level(scene, recipe)));
    let finest = recipes.max_by_key(|recipe| level(scene, recipe));
    finest
        .and_then(|recipe| next(scene, recipe, REFININGS))
        .map_or(DONE, |recipe| order(scene, recipe, Some(piece)))
}

/// Has one use of a recipe made, going after whatever it lacks.
pub fn commission(scene: &Scene, recipe: &Recipe, piece: Option<Id<Item>>) -> Plan {
    let level = level(scene, recipe);
    for ingredient in &recipe.takes {
        supplies::obtain(scene, ingredient.item, ingredient.count.at(level) as u32, None)?;
    }
    if scene.owned.gold < recipe.gold.at(level) as u64 {
        return give_up(Hitch::Gold);
    }
    order(scene, recipe, piece)
}

/// Has a weapon made, of the finest kind that it has the makings of, or else the plainest.
pub fn anything(scene: &Scene) -> Plan {
    let gear =
        || scene.pack.recipes.iter().filter(|recipe| (1..=scene.level()).contains(&level(scene, recipe)));
    let ready =
        gear().filter(|recipe| next(scene, recipe, 0).is_some()).max_by_key(|recipe| level(scene, recipe));
    let recipe = ready.or_else(|| gear().min_by_key(|recipe| level(scene, recipe)));
    let piece = scene.pack.classes[scene.memory.class].full_set.first().copied();
    commission(scene, found(recipe, || Hitch::NoSource("forged gear"))?, piece)
}

fn order(scene: &Scene, recipe: &Recipe, piece: Option<Id<Item>>) -> Plan {
    let smith = found(people::nearest(scene, |npc| npc.forges), || Hitch::NoSource("a smith"))?;
    Doing("forging", recipe.id.as_str()).ponder(Request::Forge {
        smith: people::converse(scene, smith)?.unit,
        recipe: recipe.id.to_string(),
        piece: piece.map(|piece| piece.to_string()),
        with_key: matches!(recipe.makes, Product::Gear { key, .. } if scene.count(key) > 0),
        count: 1,
    })
}
