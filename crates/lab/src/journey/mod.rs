//! A whole game, played through the real realm by a pilot who is given nothing.

mod chronicle;
mod diary;
mod errand;
mod host;
mod stagehand;

use yvaldis_pack::{Class, Id, Pack, Thread, Ticks};
use yvaldis_pilot::{Charts, Quester};
use yvaldis_protocol::Belongings;

use self::host::Host;
pub use self::{
    chronicle::{Chronicle, Death, Setback},
    diary::Line,
    errand::{Errand, Outcome},
};

/// With no new level and no quest of the main line done in this long, a journey is stuck.
const DESPAIR: Ticks = Ticks::from_seconds(5 * 3_600);
const STOCKTAKING: Ticks = Ticks::from_seconds(1);

#[derive(Debug, Clone, Copy)]
pub struct Journey {
    pub class: Id<Class>,
    /// The level at which it stops. At the highest, it goes on to the end of the game.
    pub until: u32,
    /// Whether it notes each thing that it does.
    pub keeps_diary: bool,
}

impl Journey {
    pub fn run(&self, pack: &Pack, charts: &Charts, seed: u64) -> Chronicle {
        let mut host = Host::open(pack, Quester::new(charts, self.class), self.class, seed, false);
        host.diary = self.keeps_diary.then(Vec::new);
        let mut chronicle = Chronicle::new(self, seed);
        if !self.play(pack, &mut host, &mut chronicle) {
            chronicle.despair(pack, host.now, &host.quester);
        }
        Chronicle { diary: host.diary.unwrap_or_default(), ..chronicle }
    }

    /// Returns whether it got there.
    fn play(&self, pack: &Pack, host: &mut Host, chronicle: &mut Chronicle) -> bool {
        let (mut furthest, mut advanced_at) = ((0, 0), Ticks(0));
        while host.now < advanced_at + DESPAIR {
            let frame = host.play();
            chronicle.note(host.now, &host.quester, frame.as_ref());
            let owned = host.quester.view().belongings.as_ref();
            let Some(owned) = owned.filter(|_| host.now.is_beat(STOCKTAKING, 0)) else { continue };
            let reached = (chronicle.level, main_quests_left(pack, owned));
            if std::mem::replace(&mut furthest, reached) != reached {
                advanced_at = host.now;
            }
            chronicle.finished = is_finished(pack, owned);
            if chronicle.level >= self.until && (chronicle.finished || self.until < pack.ladder.max_level) {
                return true;
            }
        }
        false
    }

    /// The command that plays it again.
    pub fn command(&self, seed: u64) -> String {
        format!("yvaldis lab journey --class {} --level {} --first-seed {seed}", self.class, self.until)
    }
}

fn main_quests_left(pack: &Pack, owned: &Belongings) -> usize {
    pack.quests
        .iter()
        .filter(|quest| quest.thread == Thread::Main && !owned.journal.done.contains(&quest.id))
        .count()
}

/// Whether the last boss is dead, and the main line done.
fn is_finished(pack: &Pack, owned: &Belongings) -> bool {
    let last = pack.field_bosses().max_by_key(|boss| boss.level);
    last.is_none_or(|boss| owned.deeds.bosses.iter().any(|kills| kills.id == boss.id.as_str()))
        && main_quests_left(pack, owned) == 0
}
