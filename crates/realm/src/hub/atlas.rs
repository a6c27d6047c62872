//! Which zones are running. One opens when a player is bound there, and closes once it stands empty.

use std::collections::BTreeMap;

use yvaldis_pack::Ticks;

use super::post::Post;
use crate::{Output, ZoneId, link::Dispatch};

/// Long enough that stepping out and back does not start an island's creatures afresh.
const VACANCY: Ticks = Ticks::from_seconds(120);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    Opening,
    Open { last_used: Ticks },
    Closing,
}

#[derive(Debug, Default)]
pub(super) struct Atlas(BTreeMap<ZoneId, Stage>);

impl Atlas {
    /// Whether a zone can admit someone now. If it is shut, this asks for it to be opened.
    pub fn call_at(&mut self, zone: ZoneId, post: &mut Post) -> bool {
        let stage = self.0.entry(zone).or_insert_with(|| {
            post.outputs.push(Output::Open(zone));
            Stage::Opening
        });
        matches!(stage, Stage::Open { .. })
    }

    /// Whether none runs, or is on its way to.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_running(&self, zone: ZoneId) -> bool {
        self.0.get(&zone).is_some_and(|&stage| stage != Stage::Opening)
    }

    pub fn running(&self) -> impl Iterator<Item = ZoneId> {
        self.0.keys().copied().filter(|&zone| self.is_running(zone))
    }

    pub fn note_open(&mut self, zone: ZoneId, now: Ticks) {
        self.0.insert(zone, Stage::Open { last_used: now });
    }

    pub fn note_shut(&mut self, zone: ZoneId) {
        self.0.remove(&zone);
    }

    pub fn close_vacant(&mut self, now: Ticks, is_used: impl Fn(ZoneId) -> bool, post: &mut Post) {
        for (&zone, stage) in &mut self.0 {
            match stage {
                Stage::Open { last_used } if is_used(zone) => *last_used = now,
                Stage::Open { last_used } if now - *last_used >= VACANCY => stage.close(zone, post),
                _ => {}
            }
        }
    }

    pub fn close_all(&mut self, post: &mut Post) {
        let open = self.0.iter_mut().filter(|(_, stage)| matches!(stage, Stage::Open { .. }));
        open.for_each(|(&zone, stage)| stage.close(zone, post));
    }
}

impl Stage {
    fn close(&mut self, zone: ZoneId, post: &mut Post) {
        *self = Self::Closing;
        post.send(zone, Dispatch::Close);
    }
}
