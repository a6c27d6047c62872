//! The steps that go by where a hero is and what is round them. They are looked at once a second.

use glam::Vec2;
use yvaldis_pack::{Creature, Feat, Id, Quest, Stance, Step, Task, Ticks, Trait};
use yvaldis_sim::{Kind, Unit};

use super::{Marker, escort};
use crate::{
    Dealing,
    incident::{self, Incidents},
    scene::Scene,
};

/// How near a marker is to be at it.
pub(super) const ARRIVAL: f32 = 5.5;
const WATCHING: f32 = 14.0;
/// The gaps within which a creature has come to bait, and to a lantern.
const FEEDING: f32 = 2.0;
const DAZZLED: f32 = 4.0;
/// A hero this near a marker sets off what waits there.
const APPROACH: f32 = 28.0;
const BETWEEN_SUMMONS: Ticks = Ticks::from_seconds(10);
const SUMMONED_STAY: Ticks = Ticks::from_seconds(300);

pub(crate) fn survey(scene: &mut Scene, incidents: &mut Incidents) {
    let (pack, now) = (scene.pack, scene.today.conditions);
    if scene.hero().fighter.has(Trait::Lit)
        && !scene.player.account.journal.feats.contains_key(&Feat::Lantern)
    {
        note(scene, Feat::Lantern);
    }
    escort::tend(scene);
    if !scene.hero().is_alive() {
        return;
    }
    let open = scene.player.account.journal.open(pack);
    let steps: Vec<_> =
        open.filter_map(|(quest, step)| Some((quest, step.filter(|step| step.when.include(now))?))).collect();
    for (quest, step) in steps {
        if is_met(scene, step) {
            scene.player.account.journal.credit_where(pack, now, 1, |one, _| one.id == quest.id);
            scene.report(Dealing::Upkeep);
        }
        match step.task {
            Task::Repel { incident }
                if scene.hero().at().distance(incident::site(pack, &pack.incidents[incident]))
                    <= APPROACH =>
            {
                incidents.provoke(pack, scene.field, incident);
            }
            Task::Escort { .. } => {}
            _ => summon_if_wanted(scene, quest, step),
        }
    }
}

pub(crate) fn note(scene: &mut Scene, feat: Feat) {
    if scene.player.account.journal.note(scene.pack, feat) {
        scene.report(Dealing::Upkeep);
    }
}

/// A step's own spot, if it is on this island.
pub(super) fn spot(scene: &Scene, step: &Step) -> Option<Vec2> {
    let marker = Marker::at(scene.pack, step.place?, step.at);
    (Some(marker.island) == scene.field.island()).then_some(marker.at)
}

fn is_met(scene: &Scene, step: &Step) -> bool {
    let (hero, now) = (scene.hero(), scene.now());
    let about = |creature: Id<Creature>| {
        let near = scene.field.near(hero.at(), WATCHING).map(|(_, unit)| unit);
        near.filter(move |unit| {
            unit.kind() == Kind::Creature(creature) && unit.is_alive() && unit.stance != Stance::Buried
        })
    };
    match step.task {
        Task::Find => spot(scene, step).is_some_and(|spot| spot.distance(hero.at()) <= ARRIVAL),
        Task::Watch { creature } => about(creature).any(|unit| !unit.is_fighting(now)),
        Task::Lure { creature, lantern: true } => {
            hero.fighter.has(Trait::Lit) && about(creature).any(|unit| unit.gap_to(hero) <= DAZZLED)
        }
        Task::Lure { creature, lantern: false } => {
            let is_fed_on = |bait: &Unit| about(creature).any(|unit| unit.gap_to(bait) <= FEEDING);
            about(scene.pack.ladder.companions.lure).any(is_fed_on)
        }
        _ => false,
    }
}

fn summon_if_wanted(scene: &mut Scene, quest: &Quest, step: &Step) {
    let Some(spot) = spot(scene, step).filter(|spot| spot.distance(scene.hero().at()) <= APPROACH) else {
        return;
    };
    let (field, player) = (&*scene.field, &mut *scene.player);
    player.summoned.retain(|&id| field.unit(id).is_some_and(Unit::is_alive));
    let Some(wanted) = step.task.creature().or(step.summons.first().map(|troop| troop.creature)) else {
        return;
    };
    let is_wanted = |unit: &Unit| unit.kind() == Kind::Creature(wanted);
    let is_about = player.summoned.iter().any(|&id| is_wanted(&field[id]))
        || field.near(spot, WATCHING).any(|(_, unit)| is_wanted(unit) && unit.is_at_hand());
    if is_about {
        player.summons_at = field.now() + BETWEEN_SUMMONS;
    } else if field.now() >= player.summons_at && !step.summons.is_empty() {
        summon(scene, quest, step, spot);
    }
}

pub(super) fn summon(scene: &mut Scene, quest: &Quest, step: &Step, spot: Vec2) {
    let leaves_at = scene.now() + SUMMONED_STAY;
    for id in incident::raise(
        scene.pack,
        scene.field,
        &step.summons,
        (spot, quest.level),
        &mut scene.player.fortune,
    ) {
        scene.field[id].retire(leaves_at);
        scene.player.summoned.push(id);
    }
}
