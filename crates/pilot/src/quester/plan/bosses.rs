//! Making ready for a field boss, and going to it.

use yvaldis_pack::{Boss, Id, Task};
use yvaldis_protocol::UnitKind;

use super::{hunting, shopping, team, travel};
use crate::quester::{
    Doing, Hitch, pace,
    scene::{Scene, Spot},
    step::{DONE, Plan, give_up},
};

/// It gathers itself this far from the site, out of the boss's sight.
const THRESHOLD: f32 = 26.0;
/// It sets out with no fewer potions than the ladder expects, less this many.
const POTIONS_SPARED: u32 = 4;

/// The bosses of its level that it has yet to kill, and that no quest will send it to.
pub fn unsought<'a>(scene: &'a Scene) -> impl Iterator<Item = Id<Boss>> + 'a {
    let due =
        scene.pack.field_bosses().filter(|boss| boss.level <= scene.level() && !has_killed(scene, boss));
    let steps = || scene.pack.quests.iter().flat_map(|quest| &quest.steps);
    due.map(|boss| boss.id).filter(move |&boss| !steps().any(|step| step.task == Task::Fell { boss }))
}

fn has_killed(scene: &Scene, boss: &Boss) -> bool {
    scene.owned.deeds.bosses.iter().any(|kills| kills.id == boss.id.as_str())
}

pub fn challenge(scene: &Scene, boss: &Boss) -> Plan {
    if has_killed(scene, boss) {
        return DONE;
    }
    if scene.level() < boss.level {
        return give_up(Hitch::Level(boss.level));
    }
    if scene.view.lairs.iter().any(|lair| lair.boss == boss.id && lair.returns_at.is_some()) {
        return give_up(Hitch::Respawn);
    }
    if shopping::potions(scene) + POTIONS_SPARED < scene.pack.ladder.heroes.expected_potions {
        shopping::restock(scene)?;
    }
    let site = Spot::in_place(scene.pack, boss.clearing, [0.0; 2]);
    travel::go(scene, site, THRESHOLD, Doing("going to", boss.id.as_str()))?;
    team::lead_with(scene, scene.memory.class)?;
    match scene.sighted(&UnitKind::Boss { id: boss.id }) {
        Some(unit) if scene.health() >= pace::FRESH && !unit.bearing.returning => {
            hunting::attack(scene, unit)
        }
        _ => Doing("making ready for", boss.id.as_str()).wait(),
    }
}
