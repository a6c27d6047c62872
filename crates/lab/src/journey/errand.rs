//! One quest, played in a sandbox.

use serde::Serialize;
use yvaldis_pack::{Class, Id, Pack, Quest, Ticks};
use yvaldis_pilot::{Aim, Charts, Quester};

use super::{Line, host::Host, stagehand};

const LONGEST: Ticks = Ticks::from_seconds(3_600);
const CUE: Ticks = Ticks::from_seconds(1);
/// The most times that the stagehand steps in.
const FAVOURS: usize = 40;

#[derive(Debug, Clone, Copy)]
pub struct Errand {
    pub quest: Id<Quest>,
    pub class: Id<Class>,
    /// Whether it notes each thing that it does.
    pub keeps_diary: bool,
}

#[derive(Debug, Clone, Serialize)]
pub struct Outcome {
    pub seed: u64,
    pub minutes: f32,
    /// Why it was not finished.
    pub failure: Option<String>,
    pub diary: Vec<Line>,
}

impl Errand {
    pub fn run(&self, pack: &Pack, charts: &Charts, seed: u64) -> Outcome {
        let quest = &pack.quests[self.quest];
        let mut host =
            Host::open(pack, Quester::new(charts, self.class).devoted_to(quest.id), self.class, seed, true);
        host.diary = self.keeps_diary.then(Vec::new);
        host.look_on();
        stagehand::set_scene(pack, &mut host, quest);
        let failure = self.play(&mut host, quest).err().map(|why| format!("{}: {why}", self.stage(&host)));
        Outcome { seed, minutes: host.now.seconds() / 60.0, failure, diary: host.diary.unwrap_or_default() }
    }

    fn play(&self, host: &mut Host, quest: &Quest) -> Result<(), String> {
        let mut favours = 0;
        while host.now < LONGEST {
            host.play();
            let journal = host.quester.view().belongings.as_ref().map(|owned| &owned.journal);
            let Some(journal) = journal.filter(|_| host.now.is_beat(CUE, 0)) else { continue };
            if journal.done.contains(&quest.id) {
                return Ok(());
            }
            let is_in_hand = journal.active.iter().any(|progress| progress.quest == quest.id);
            let is_offered = journal.offered.iter().any(|lead| lead.quest == quest.id);
            let (remedy, why) = match host.quester.hitches().find(|(aim, _)| *aim == Aim::Quest(quest.id)) {
                Some((_, hitch)) => (stagehand::remedy(hitch, favours), hitch.to_string()),
                None if is_in_hand || is_offered => continue,
                None => {
                    (Some(stagehand::another_day(&quest.needs.when, favours)), "it is never offered".into())
                }
            };
            remedy.filter(|_| favours < FAVOURS).ok_or(why)?.into_iter().for_each(|line| host.command(line));
            host.quester.reconsider();
            favours += 1;
        }
        Err(format!("after an hour it was still {}", host.quester.doing().1))
    }

    fn stage(&self, host: &Host) -> String {
        let mut active = host.quester.view().belongings.iter().flat_map(|owned| &owned.journal.active);
        let progress = active.find(|progress| progress.quest == self.quest);
        progress.map_or("at the start".into(), |progress| format!("at step {}", progress.step + 1))
    }
}
