//! Which of its two heroes it plays, and when.

use yvaldis_pack::{Attribute, Class, Id};
use yvaldis_protocol::{Action, HeroSheet};

use crate::quester::{
    Doing,
    scene::Scene,
    step::{DONE, Deed, Plan},
};

fn heroes<'a>(scene: &Scene<'a>) -> impl Iterator<Item = &'a HeroSheet> + use<'a> {
    [&scene.owned.field].into_iter().chain(&scene.owned.reserve)
}

/// Who fights all but bosses. A hero whose every point goes into vitality leaves that to its reserve.
pub fn hunter(scene: &Scene) -> Id<Class> {
    let own = scene.memory.class;
    let is_shield = scene.pack.classes[own].attribute == Attribute::Vitality;
    heroes(scene).map(|hero| hero.class).find(|&class| is_shield && class != own).unwrap_or(own)
}

/// Those whose gear and points it looks after.
pub fn played<'a>(scene: &Scene<'a>) -> impl Iterator<Item = &'a HeroSheet> + use<'a> {
    let classes = [scene.memory.class, hunter(scene)];
    heroes(scene).filter(move |hero| classes.contains(&hero.class))
}

/// Has that hero on the field, unless it cannot come in.
pub fn lead_with(scene: &Scene, class: Id<Class>) -> Plan {
    if scene.owned.field.class == class { DONE } else { swap(scene) }
}

pub fn swap(scene: &Scene) -> Plan {
    let doing = Doing("changing places", "");
    match scene.readiness.reserve.filter(|reserve| reserve.vitals.health > 0) {
        None => DONE,
        Some(reserve) if reserve.ready_at > scene.view.tick => doing.wait(),
        Some(_) => doing.by(Deed::Act(Action::Swap)),
    }
}
