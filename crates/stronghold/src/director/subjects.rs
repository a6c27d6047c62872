//! Whether an event has anyone to fall on. One that has not is left out of the draw.

use glam::Vec2;
use yvaldis_pack::{Act, Circle, Influence, Purpose, RandomEvent, Rate};

use crate::scene::Scene;

pub(crate) fn has_subject(scene: &Scene, event: &RandomEvent) -> bool {
    let lasting = event.decrees.iter().map(|decree| of_rate(scene, decree.rate));
    let lasting: Vec<bool> =
        lasting.chain(event.influences.iter().map(|one| bearer(scene, one).is_some())).collect();
    let mut twists = event.twists.iter().map(|twist| twist.acts.iter().all(|act| of_act(scene, act)));
    (lasting.is_empty() || lasting.contains(&true) || !event.repeats.is_empty())
        && event.acts.iter().all(|act| of_act(scene, act))
        && (event.twists.is_empty() || twists.any(|is_possible| is_possible))
}

/// Where to look for an event that has touched no spot: at someone under its influence, or else the seat.
pub(super) fn whereabouts(scene: &Scene, event: &RandomEvent) -> Vec2 {
    let narrow = event.influences.iter().filter(|influence| influence.on == [Circle::Adventurers]);
    narrow.filter_map(|influence| bearer(scene, influence)).next().unwrap_or_default()
}

fn bearer(scene: &Scene, influence: &Influence) -> Option<Vec2> {
    scene
        .field
        .units()
        .map(|(_, unit)| unit)
        .find(|unit| super::reaches(influence, unit))
        .map(|unit| unit.at())
}

fn of_rate(scene: &Scene, rate: Rate) -> bool {
    match rate {
        Rate::Tax | Rate::Costs | Rate::Work | Rate::Sight | Rate::Fog | Rate::Drops => true,
        Rate::Prices | Rate::Healing | Rate::Experience | Rate::Courage | Rate::Recoil => {
            !scene.adventurers.is_empty()
        }
        Rate::Sharing => scene.adventurers.len() > 1,
        Rate::Recruiting => {
            scene.holdings.iter().any(|one| matches!(one.entry(scene.pack).purpose, Purpose::Guild { .. }))
        }
    }
}

pub(super) fn of_act(scene: &Scene, act: &Act) -> bool {
    let own = || scene.adventurers.iter().filter(|one| one.leaves_at.is_none());
    let has_room = scene.adventurers.len() < scene.rules().adventurers.most as usize;
    match *act {
        Act::Exalt { on: Circle::Monsters, .. } => !scene.monsters.is_empty(),
        Act::Enrich { on: Circle::Buildings, .. } => true,
        Act::Endow { commodity, ranks: ..0 } => {
            scene.adventurers.iter().any(|one| one.person.rank(commodity) > 0)
        }
        Act::Join { .. } => has_room,
        Act::Duplicate => has_room && own().next().is_some(),
        Act::Betray | Act::Exalt { .. } => own().next().is_some(),
        Act::Desert { .. } | Act::Entwine { .. } => own().count() > 1,
        Act::ShuffleLevels => {
            own().zip(own().skip(1)).any(|(one, next)| one.person.level != next.person.level)
        }
        Act::Heal | Act::Endow { .. } | Act::Enrich { .. } | Act::Scatter | Act::ShuffleGifts => {
            !scene.adventurers.is_empty()
        }
        Act::Spawn { .. }
        | Act::Infiltrate { .. }
        | Act::Raise { .. }
        | Act::Batter { .. }
        | Act::Mend
        | Act::Chests { .. }
        | Act::Reveal
        | Act::Treasury { .. } => true,
    }
}
