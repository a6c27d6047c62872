//! What a zone stores about itself: when each dead boss returns.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Boss, Id, TICKS_PER_SECOND, Ticks};
use yvaldis_world::World;

const FORMAT_VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum ZoneDocumentError {
    #[error("the island was saved in format {0}, and this server reads {FORMAT_VERSION}: upgrade the server")]
    Newer(u32),
    #[error("the island's saved state is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct ZoneDocument {
    version: u32,
    /// In Unix seconds, so that the wait goes on while the server is down.
    boss_returns: BTreeMap<Id<Boss>, u64>,
}

impl ZoneDocument {
    pub fn read(text: &str) -> Result<Self, ZoneDocumentError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        match serde_json::from_str::<Header>(text)?.version {
            ..=FORMAT_VERSION => Ok(serde_json::from_str(text)?),
            newer => Err(ZoneDocumentError::Newer(newer)),
        }
    }

    /// `opened` is the Unix time of the world's first tick.
    pub fn write(world: &World, opened: u64) -> String {
        let unix = |tick: Ticks| opened + u64::from(tick.0.div_ceil(TICKS_PER_SECOND));
        let dead = world.lairs().iter().filter_map(|lair| Some((lair.boss, unix(lair.returns_at?))));
        let document = Self { version: FORMAT_VERSION, boss_returns: dead.collect() };
        serde_json::to_string(&document).expect("the document has only string keys")
    }

    pub fn absence(&self, boss: Id<Boss>, now: u64) -> Ticks {
        let seconds = self.boss_returns.get(&boss).map_or(0, |returns| returns.saturating_sub(now));
        Ticks::from_seconds(seconds.try_into().unwrap_or(u32::MAX))
    }
}
