//! Quests in play: starting, moving from step to step, and finishing.

mod escort;
pub(crate) mod fieldwork;
mod marker;
pub(crate) mod reward;

use yvaldis_account::{Denial, Progress};
use yvaldis_pack::{Id, Quest, Task, Thread};

pub(crate) use self::escort::Ward;
pub use self::marker::{Marker, marker};
use crate::{Dealing, scene::Scene};

/// Counts towards any step in hand that asks for this.
pub(crate) fn credit(scene: &mut Scene, task: Task, amount: u32) {
    if scene.player.account.journal.credit(scene.pack, scene.today.conditions, task, amount) {
        scene.report(Dealing::Upkeep);
    }
}

/// Moves each quest on as far as what has been done allows. One may set off the next.
pub(crate) fn review(scene: &mut Scene) {
    while take_next_step(scene) {
        scene.report(Dealing::Upkeep);
    }
}

fn take_next_step(scene: &mut Scene) -> bool {
    let (pack, today, account) = (scene.pack, scene.today, &mut scene.player.account);
    let ripe = account.journal.open(pack).find(|&(quest, step)| match step {
        None => quest.closer.is_none(),
        Some(step) => {
            let count = account.tally(pack, step, account.journal.active[&quest.id].count);
            step.task.listener().is_none() && count >= step.count
        }
    });
    match ripe {
        Some((quest, None)) => finish(scene, quest),
        Some((quest, Some(_))) => advance(scene, quest),
        None => {
            let mut unbidden = pack.quests.iter().filter(|quest| quest.giver.is_none());
            let Some(quest) = unbidden.find(|quest| account.may_start(pack, quest, today)) else {
                return false;
            };
            start(scene, quest);
        }
    }
    true
}

pub(crate) fn start(scene: &mut Scene, quest: &Quest) {
    scene.player.account.journal.active.insert(quest.id, Progress::at(quest, 0));
}

pub(crate) fn advance(scene: &mut Scene, quest: &Quest) {
    let progress = scene.player.account.journal.active.entry(quest.id);
    progress.and_modify(|progress| *progress = Progress::at(quest, progress.step + 1));
}

pub(crate) fn finish(scene: &mut Scene, quest: &Quest) {
    let journal = &mut scene.player.account.journal;
    journal.active.remove(&quest.id);
    journal.done.insert(quest.id, scene.today.dusks);
    reward::for_quest(scene, quest);
}

pub(crate) fn abandon(scene: &mut Scene, id: Id<Quest>) -> Result<(), Denial> {
    let quest = &scene.pack.quests[id];
    // One that starts by itself would only start again.
    if quest.thread == Thread::Main || quest.giver.is_none() {
        return Err(Denial::MainQuest);
    }
    scene.player.account.journal.active.remove(&id).ok_or(Denial::Gone)?;
    scene.report(Dealing::Upkeep);
    Ok(())
}
