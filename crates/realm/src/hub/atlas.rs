//! Which zones are running. One opens when a player is bound there, and closes once it stands empty.

use std::{collections::BTreeMap, iter::successors};

use yvaldis_pack::Ticks;

use super::post::Post;
use crate::{Output, ZoneId, link::Dispatch};

/// Long enough that stepping out and back does not start an island's creatures afresh.
const VACANCY: Ticks = Ticks::from_seconds(120);
/// How long another node's word that a zone is full holds.
const FULLNESS: Ticks = Ticks::from_seconds(3);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    Opening,
    Open { last_used: Ticks },
    Closing,
}

#[derive(Debug, Default)]
pub(super) struct Atlas {
    stages: BTreeMap<ZoneId, Stage>,
    /// The zones of other nodes that are full, each with when that was last said.
    full: BTreeMap<ZoneId, Ticks>,
}

impl Atlas {
    /// Whether a zone can admit someone now. If it is shut, this asks for it to be opened.
    pub fn call_at(&mut self, zone: ZoneId, post: &mut Post) -> bool {
        let stage = self.stages.entry(zone).or_insert_with(|| {
            post.outputs.push(Output::Open(zone));
            Stage::Opening
        });
        matches!(stage, Stage::Open { .. })
    }

    /// Whether none runs, or is on its way to.
    pub fn is_empty(&self) -> bool {
        self.stages.is_empty()
    }

    pub fn is_running(&self, zone: ZoneId) -> bool {
        self.stages.get(&zone).is_some_and(|&stage| stage != Stage::Opening)
    }

    pub fn running(&self) -> impl Iterator<Item = ZoneId> {
        self.stages.keys().copied().filter(|&zone| self.is_running(zone))
    }

    pub fn note_open(&mut self, zone: ZoneId, now: Ticks) {
        self.stages.insert(zone, Stage::Open { last_used: now });
    }

    pub fn note_shut(&mut self, zone: ZoneId) {
        self.stages.remove(&zone);
    }

    pub fn note_full(&mut self, zones: Vec<ZoneId>, now: Ticks) {
        self.full.extend(zones.into_iter().map(|zone| (zone, now)));
    }

    /// This zone, or else the first further copy of it that is not known to be full.
    pub fn first_with_room(&self, zone: ZoneId, now: Ticks) -> ZoneId {
        let has_room = |copy: &ZoneId| self.full.get(copy).is_none_or(|&said| now - said > FULLNESS);
        successors(Some(zone), |copy| copy.overflow()).find(has_room).unwrap_or(zone)
    }

    pub fn close_vacant(&mut self, now: Ticks, is_used: impl Fn(ZoneId) -> bool, post: &mut Post) {
        for (&zone, stage) in &mut self.stages {
            match stage {
                Stage::Open { last_used } if is_used(zone) => *last_used = now,
                Stage::Open { last_used } if now - *last_used >= VACANCY => stage.close(zone, post),
                _ => {}
            }
        }
    }

    pub fn close_all(&mut self, post: &mut Post) {
        let open = self.stages.iter_mut().filter(|(_, stage)| matches!(stage, Stage::Open { .. }));
        open.for_each(|(&zone, stage)| stage.close(zone, post));
    }
}

impl Stage {
    fn close(&mut self, zone: ZoneId, post: &mut Post) {
        *self = Self::Closing;
        post.send(zone, Dispatch::Close);
    }
}
