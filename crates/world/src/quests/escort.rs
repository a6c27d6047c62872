//! A ward, who waits at their post for one player and then follows them to a marker.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Id, Npc, Quest, Step, Task};
use yvaldis_sim::{SIGHT, Unit, UnitId};

use super::{
    Marker,
    fieldwork::{ARRIVAL, spot, summon},
};
use crate::{Dealing, scene::Scene};

const MEETING: f32 = 6.0;
/// One who has fallen this far behind is stuck, and catches up out of sight.
const STUCK: f32 = 35.0;
const AMBUSH_AHEAD: f32 = 5.0;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Ward {
    pub unit: UnitId,
    quest: Id<Quest>,
    /// Until it is sprung, how near the marker the ambush lies.
    ambush_at: Option<f32>,
}

pub(super) fn tend(scene: &mut Scene) {
    let (pack, hero) = (scene.pack, scene.hero().at());
    let escorts = scene.player.account.journal.open(pack).filter_map(|(quest, step)| match step?.task {
        Task::Escort { npc } => Some((quest, step?, npc)),
        _ => None,
    });
    let escorts: Vec<_> = escorts.collect();
    let Some(ward) = scene.player.ward else {
        return escorts.into_iter().for_each(|(quest, step, npc)| wait_at_post(scene, quest, step, npc));
    };
    let apart = scene.field[ward.unit].at().distance(hero);
    let escort = escorts.into_iter().find(|(quest, ..)| quest.id == ward.quest);
    match escort.filter(|_| apart <= SIGHT + MEETING) {
        Some((quest, step, _)) if scene.player.account.journal.active[&quest.id].is_under_way => {
            lead(scene, ward, quest, step)
        }
        Some((quest, ..)) if apart <= MEETING => {
            scene.field[ward.unit].follow(scene.player.unit);
            scene.field[ward.unit].mien.chore = None;
            set_under_way(scene, quest.id, true);
        }
        Some(_) => {}
        // One who has arrived stays until the player is out of sight.
        None if apart <= STUCK => scene.field[ward.unit].stay(),
        None => {
            scene.field.remove(ward.unit);
            scene.player.ward = None;
        }
    }
}

fn wait_at_post(scene: &mut Scene, quest: &Quest, step: &Step, npc: Id<Npc>) {
    if scene.player.ward.is_some() {
        return;
    }
    set_under_way(scene, quest.id, false);
    let (pack, period) = (scene.pack, scene.today.conditions.period);
    let post = Marker::of(pack, npc, period).at;
    if let Some(goal) = spot(scene, step).filter(|_| post.distance(scene.hero().at()) <= SIGHT) {
        let unit = scene.field.add(Unit::npc(pack, &pack.npcs[npc], post));
        scene.field[unit].mien.chore = pack.npcs[npc].shift(period).doing;
        scene.player.ward = Some(Ward { unit, quest: quest.id, ambush_at: Some(post.distance(goal) / 2.0) });
    }
}

fn lead(scene: &mut Scene, ward: Ward, quest: &Quest, step: &Step) {
    let Some(goal) = spot(scene, step) else { return };
    let (hero, at) = (scene.hero().at(), scene.field[ward.unit].at());
    if at.distance(hero) > STUCK {
        scene.field.teleport(scene.pack, ward.unit, hero, scene.happenings);
    } else if ward.ambush_at.is_some_and(|left| at.distance(goal) <= left) && !scene.field.is_safe(hero) {
        scene.player.ward = Some(Ward { ambush_at: None, ..ward });
        summon(scene, quest, step, hero.move_towards(goal, AMBUSH_AHEAD));
    } else if at.distance(goal) <= ARRIVAL + MEETING && scene.hero().is_alive() && scene.at_peace().is_ok() {
        super::credit(scene, step.task, step.count);
    }
}

fn set_under_way(scene: &mut Scene, quest: Id<Quest>, is_under_way: bool) {
    let progress = scene.player.account.journal.active.get_mut(&quest);
    if progress
        .is_some_and(|progress| std::mem::replace(&mut progress.is_under_way, is_under_way) != is_under_way)
    {
        scene.report(Dealing::Upkeep);
    }
}
