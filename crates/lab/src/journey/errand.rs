//! One quest, played in a sandbox. A stagehand sets the scene, and spares the player the waiting.

use serde::Serialize;
use yvaldis_pack::{Class, Id, Occasion, Pack, Quest, Ticks};
use yvaldis_pilot::{Aim, Charts, Hitch, Quester};

use super::{Line, host::Host};

const LONGEST: Ticks = Ticks::from_seconds(3_600);
const CUE: Ticks = Ticks::from_seconds(1);
/// The most times that the stagehand steps in.
const FAVOURS: usize = 40;
/// For each of the quest's levels.
const PURSE: u32 = 100;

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
        let level = quest.level.max(quest.needs.level);
        let mut commands =
            vec![format!("/level {level}"), "/gear".into(), format!("/give gold {}", PURSE * level)];
        let start = quest.giver.or(quest.closer).map(Id::as_str).or(quest.steps[0].place.map(Id::as_str));
        commands.extend(start.map(|start| format!("/goto {start}")));
        commands.push(format!("/quest {}", quest.id));
        commands.into_iter().for_each(|command| host.command(command));
        let failure = self.play(&mut host).err().map(|why| format!("{}: {why}", self.stage(&host)));
        Outcome { seed, minutes: host.now.seconds() / 60.0, failure, diary: host.diary.unwrap_or_default() }
    }

    fn play(&self, host: &mut Host) -> Result<(), String> {
        let mut favours = 0;
        while host.now < LONGEST {
            host.play();
            let owned = host.quester.view().belongings.as_ref();
            let Some(journal) = owned.map(|owned| &owned.journal).filter(|_| host.now.is_beat(CUE, 0)) else {
                continue;
            };
            if journal.active.iter().all(|progress| progress.quest != self.quest) {
                return if journal.done.contains(&self.quest) {
                    Ok(())
                } else {
                    Err("it is not in the journal".into())
                };
            }
            let hitch = host.quester.hitches().find(|(aim, _)| *aim == Aim::Quest(self.quest));
            if let Some((_, hitch)) = hitch {
                let remedy =
                    remedy(hitch, favours).filter(|_| favours < FAVOURS).ok_or_else(|| hitch.to_string())?;
                remedy.into_iter().for_each(|command| host.command(command));
                host.quester.reconsider();
                favours += 1;
            }
        }
        Err(format!("after an hour it was still {}", host.quester.doing().1))
    }

    fn stage(&self, host: &Host) -> String {
        let mut active = host.quester.view().belongings.iter().flat_map(|owned| &owned.journal.active);
        let progress = active.find(|progress| progress.quest == self.quest);
        progress.map_or("at the start".into(), |progress| format!("at step {}", progress.step + 1))
    }
}

/// The sandbox commands that stand for waiting. `tries` picks among the times that would do.
fn remedy(hitch: &Hitch, tries: usize) -> Option<Vec<String>> {
    match hitch {
        Hitch::Hour(times) => Some(calendar_commands(times.0.iter().cycle().nth(tries)?, tries)),
        Hitch::Level(level) => Some(vec![format!("/level {level}"), "/gear".into()]),
        Hitch::Gold => Some(vec!["/give gold 1000".into()]),
        Hitch::Affinity(_) => Some(vec!["/time small_hours".into(), "/time day".into()]),
        _ => None,
    }
}

fn calendar_commands(occasion: &Occasion, tries: usize) -> Vec<String> {
    fn set<T: Serialize>(command: &str, values: &[T], tries: usize) -> Option<String> {
        let value = serde_json::to_value(values.iter().cycle().nth(tries)?).ok()?;
        Some(format!("/{command} {}", value.as_str()?))
    }
    let Occasion { periods, weathers, moons, tides, seasons } = occasion;
    let commands = [
        set("time", periods, tries),
        set("weather", weathers, tries),
        set("moon", moons, tries),
        set("tide", tides, tries),
        set("season", seasons, tries),
    ];
    commands.into_iter().flatten().collect()
}
