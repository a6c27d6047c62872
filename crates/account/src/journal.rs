//! A player's quests: which are on offer, and how far each has got.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Conditions, Feat, Id, Needs, Npc, Pack, Quest, Step, Task, Thread};

use crate::{Account, Today};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    pub active: BTreeMap<Id<Quest>, Progress>,
    /// Each with the count of dusks when it was last done.
    pub done: BTreeMap<Id<Quest>, u32>,
    /// How often each has been done.
    pub feats: BTreeMap<Feat, u32>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Past the last, the quest waits for its closer.
    pub step: usize,
    pub count: u32,
    /// Whether the ward of an escort is following.
    pub is_under_way: bool,
    /// What that step asks. Steps have no ids, so this finds it again when the quest has been rewritten.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    task: Option<Task>,
    /// A step that the quest has lost, with its count. It is taken up again if it comes back before this one is done.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dormant: Option<(Task, u32)>,
}

impl Progress {
    /// At the start of a step.
    pub fn at(quest: &Quest, step: usize) -> Self {
        Self { step, task: quest.steps.get(step).map(|step| step.task), ..Self::default() }
    }

    /// Follows its step to wherever that now is. What was counted never goes to another task.
    pub(crate) fn find_place_in(&mut self, quest: &Quest) {
        let Some(task) = self.task else {
            self.task = Self::at(quest, self.step).task;
            return;
        };
        let find = |task| {
            let alike = (0..quest.steps.len()).filter(|&index| quest.steps[index].task == task);
            alike.min_by_key(|index| index.abs_diff(self.step))
        };
        let returned = self.dormant.and_then(|(task, count)| Some((find(task)?, count)));
        *self = match (returned, find(task)) {
            (Some((step, count)), _) => Self { count, ..Self::at(quest, step) },
            (None, Some(step)) => Self { step, ..*self },
            (None, None) => Self {
                dormant: self.dormant.or(Some((task, self.count))),
                ..Self::at(quest, self.step.min(quest.steps.len().saturating_sub(1)))
            },
        };
    }
}

impl Journal {
    /// The active quests that the pack has, each with the step in hand.
    pub fn open<'a>(&self, pack: &'a Pack) -> impl Iterator<Item = (&'a Quest, Option<&'a Step>)> {
        self.active.iter().filter_map(|(&id, progress)| {
            pack.quests.get(id).map(|quest| (quest, quest.steps.get(progress.step)))
        })
    }

    /// Counts `amount` towards each step in hand that `is_it`. Returns whether there was one.
    pub fn credit_where(
        &mut self,
        pack: &Pack,
        now: Conditions,
        amount: u32,
        is_it: impl Fn(&Quest, &Step) -> bool,
    ) -> bool {
        let mut has_counted = false;
        for (&id, progress) in &mut self.active {
            let Some(quest) = pack.quests.get(id) else { continue };
            if quest.steps.get(progress.step).is_some_and(|step| step.when.include(now) && is_it(quest, step))
            {
                (progress.count, has_counted) = (progress.count.saturating_add(amount), true);
            }
        }
        has_counted
    }

    pub fn credit(&mut self, pack: &Pack, now: Conditions, task: Task, amount: u32) -> bool {
        let any = match task {
            Task::Brew { .. } => Task::Brew { brew: None },
            Task::Catch { .. } => Task::Catch { item: None },
            _ => task,
        };
        self.credit_where(pack, now, amount, |_, step| step.task == task || step.task == any)
    }

    /// Returns whether a step in hand asks for it.
    pub fn note(&mut self, pack: &Pack, feat: Feat) -> bool {
        let times = self.feats.entry(feat).or_default();
        *times = times.saturating_add(1);
        self.open(pack).any(|(_, step)| step.is_some_and(|step| step.task == Task::Do { feat }))
    }
}

impl Account {
    pub fn meets(&self, pack: &Pack, needs: &Needs, speaker: Option<&Npc>, now: Conditions) -> bool {
        let standing = &self.standing;
        let is_liked = |npc: &Npc| {
            needs.affinity.is_none_or(|band| standing.band_with(pack, npc.id) >= band)
                && needs.reputation.is_none_or(|band| standing.band_in(pack, npc.place) >= band)
        };
        (self.level >= needs.level && standing.mind >= needs.mind && standing.luck >= needs.luck)
            && needs.after.iter().all(|quest| self.journal.done.contains_key(quest))
            && needs.when.include(now)
            && speaker.is_none_or(is_liked)
    }

    pub fn may_start(&self, pack: &Pack, quest: &Quest, today: Today) -> bool {
        let done_at = self.journal.done.get(&quest.id);
        let is_due = match quest.thread {
            Thread::Nightly => {
                done_at.is_none_or(|&dusks| dusks < today.dusks) && is_posted(pack, quest, today)
            }
            Thread::Main | Thread::Side => done_at.is_none(),
        };
        is_due
            && !self.journal.active.contains_key(&quest.id)
            && self.meets(pack, &quest.needs, quest.giver.map(|giver| &pack.npcs[giver]), today.conditions)
    }

    /// The main quest for which only the player's level is too low.
    pub fn awaited<'a>(&self, pack: &'a Pack) -> Option<&'a Quest> {
        let Journal { active, done, .. } = &self.journal;
        let is_next = |quest: &&Quest| {
            quest.thread == Thread::Main
                && self.level < quest.needs.level
                && !(active.contains_key(&quest.id) || done.contains_key(&quest.id))
                && quest.needs.after.iter().all(|earlier| done.contains_key(earlier))
        };
        pack.quests.iter().filter(is_next).min_by_key(|quest| quest.needs.level)
    }

    /// How far a step has got. Some are met by how things stand, whenever that came about.
    pub fn tally(&self, pack: &Pack, step: &Step, counted: u32) -> u32 {
        let all_if = |is_so: bool| if is_so { step.count } else { 0 };
        match step.task {
            Task::Bring { item, .. } => self.bag.count(item),
            Task::Fell { boss } => self.deeds.bosses.get(&boss).copied().unwrap_or_default(),
            Task::Tame { creature } => all_if(self.companions.tamed.contains(&creature)),
            Task::Learn { course } => self.rank_in(course),
            Task::Do { feat: Feat::Reserve } => all_if(self.reserve.is_some()),
            Task::Do { feat: Feat::Job } => all_if(self.field.job(pack, self.level).is_some()),
            Task::Do { feat: Feat::SpendPoints } if self.field.unspent_points(pack, self.level) == 0 => {
                step.count
            }
            Task::Do { feat } => self.journal.feats.get(&feat).copied().unwrap_or_default(),
            _ => counted,
        }
    }
}

/// A giver goes round their nightly quests, a few at each dusk.
fn is_posted(pack: &Pack, quest: &Quest, today: Today) -> bool {
    let board = || pack.quests.iter().filter(|one| one.thread == Thread::Nightly && one.giver == quest.giver);
    let postings = pack.ladder.society.postings as usize;
    let first = today.dusks as usize * postings % board().count();
    board().cycle().skip(first).take(postings).any(|posted| posted.id == quest.id)
}
