//! What a zone stores about itself: when each dead boss and townsperson returns, and how far a dungeon is cleared.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yvaldis_account::names;
use yvaldis_pack::{Boss, Id, Npc, Pack, TICKS_PER_SECOND, Ticks};
use yvaldis_world::{Absentee, World};

const FORMAT_VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum ZoneDocumentError {
    #[error("the island was saved in format {0}, and this server reads {FORMAT_VERSION}: upgrade the server")]
    Newer(u32),
    #[error("the island's saved state is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct ZoneDocument {
    version: u32,
    /// In Unix seconds, so that the wait goes on while the server is down.
    boss_returns: BTreeMap<Id<Boss>, u64>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    person_returns: BTreeMap<Id<Npc>, u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    progress: Option<Progress>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Progress {
    cleared: u32,
    /// In Unix seconds.
    resets: u64,
}

/// The Unix time of a tick, in a zone whose first was at `opened`.
pub(super) fn unix_time(opened: u64, tick: Ticks) -> u64 {
    opened + u64::from(tick.0.div_ceil(TICKS_PER_SECOND))
}

impl ZoneDocument {
    pub fn read(pack: &Pack, text: &str) -> Result<Self, ZoneDocumentError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let mut document: Self = match serde_json::from_str::<Header>(text)?.version {
            ..=FORMAT_VERSION => serde_json::from_str(text)?,
            newer => return Err(ZoneDocumentError::Newer(newer)),
        };
        names::follow_aliases(pack, &mut document);
        Ok(document)
    }

    /// Only the waits of those whom the pack lacks.
    pub fn into_dormant(mut self, pack: &Pack, now: u64) -> Self {
        self.boss_returns.retain(|&boss, returns| *returns > now && pack.bosses.get(boss).is_none());
        self.person_returns.retain(|&npc, returns| *returns > now && pack.npcs.get(npc).is_none());
        self
    }

    /// These waits, and the world's. `opened` is the Unix time of its first tick.
    pub fn write_with(&self, world: &World, opened: u64) -> String {
        let mut document = Self { version: FORMAT_VERSION, ..self.clone() };
        for (absentee, due) in world.absentees() {
            let returns = unix_time(opened, due);
            match absentee {
                Absentee::Boss(boss) => document.boss_returns.insert(boss, returns),
                Absentee::Person(npc) => document.person_returns.insert(npc, returns),
            };
        }
        document.progress = world.delve().and_then(|delve| {
            Some(Progress { cleared: delve.cleared, resets: unix_time(opened, delve.resets_at?) })
        });
        serde_json::to_string(&document).expect("the document has only string keys")
    }

    /// How many rooms are cleared, and for how much longer.
    pub fn progress(&self, pack: &Pack, now: u64) -> Option<(u32, Ticks)> {
        let Progress { cleared, resets } = self.progress.filter(|progress| progress.resets > now)?;
        let left = Ticks::from_seconds((resets - now).try_into().unwrap_or(u32::MAX));
        Some((cleared, left.min(pack.ladder.groups.lockout.ticks())))
    }

    pub fn absence(&self, absentee: Absentee, now: u64) -> Ticks {
        let returns = match absentee {
            Absentee::Boss(boss) => self.boss_returns.get(&boss),
            Absentee::Person(npc) => self.person_returns.get(&npc),
        };
        let seconds = returns.map_or(0, |returns| returns.saturating_sub(now));
        Ticks::from_seconds(seconds.try_into().unwrap_or(u32::MAX))
    }
}
