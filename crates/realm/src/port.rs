//! The one interface between the realm and the outside: sockets, the store and the clock.

use std::{collections::BTreeSet, num::NonZeroU16, sync::Arc};

use serde::{Deserialize, Serialize};
use yvaldis_account::Haul;
use yvaldis_pack::{Fault, Ticks};
use yvaldis_protocol::{Farewell, Format, Intent};
use yvaldis_world::PlayerId;

use crate::{Message, Reckoning, Reel, Tidings, ZoneId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AccountId(pub i64);

/// One socket. It is never used again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SessionId(pub u64);

/// Rises with each claim of an account or a zone. A write under an older one is refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Epoch(pub i64);

/// What a zone starts from.
#[derive(Debug, Clone)]
pub struct Opening {
    pub zone: ZoneId,
    pub epoch: Epoch,
    /// What the zone last stored, if it has run before.
    pub document: Option<String>,
    pub seed: u64,
    /// The wall clock. From here on the zone counts ticks.
    pub unix_seconds: u64,
}

#[derive(Debug, Clone)]
pub enum Input {
    /// A socket has opened for a signed-in account.
    Connected {
        session: SessionId,
        account: AccountId,
        format: Format,
    },
    Received {
        session: SessionId,
        intent: Intent,
    },
    /// The server has timed a ping.
    Latency {
        session: SessionId,
        round_trip_ms: u32,
    },
    Disconnected {
        session: SessionId,
    },
    /// The answer to [`Output::Claim`]: `None` if the store failed.
    Claimed {
        account: AccountId,
        claim: Option<Claim>,
    },
    /// The answer to [`Output::Open`]: `None` if the store failed.
    Opened {
        zone: ZoneId,
        opening: Option<Opening>,
    },
    /// The answer to [`Output::Commit`].
    Committed(TransactionId),
    /// The other answer to [`Output::Commit`].
    Failed(TransactionId, Failure),
    /// The wall clock, about once a second. It may step either way.
    Clock {
        unix_seconds: u64,
    },
    /// All that waits in an account's inbox, the oldest first. Send it again until a write has read it.
    Inbox {
        account: AccountId,
        grants: Vec<(GrantId, Grant)>,
    },
    /// The answer to [`Output::Settle`].
    Settled(Reckoning),
    /// From now on, whoever connects is first shown this fight of the lab.
    Feature(Arc<Reel>),
    /// What keeps the pack's files from running, for every player to see. With none, they are mended.
    Faults(Vec<Fault>),
    /// For an account that is connected: after [`Input::Connected`], and whenever it changes.
    Muffling {
        account: AccountId,
        muffling: Muffling,
    },
    /// The host's words, for everyone.
    Announcement(String),
    Cluster(Tidings),
    /// Dismiss everyone and save. Keep stepping until the realm is closed.
    Close,
}

#[derive(Debug, Clone)]
pub enum Output {
    /// An encoded frame, in the session's format. One that `can_wait` may be sent with the next tick's.
    Frame { session: SessionId, bytes: Vec<u8>, can_wait: bool },
    /// Close that socket, after the frames before this.
    Dismiss { session: SessionId, why: Farewell },
    /// Raise the account's epoch and read it. An account has at most one claim open.
    Claim(AccountId),
    /// Raise the zone's epoch and read it. A zone is asked for only while it is not running.
    Open(ZoneId),
    /// Write all of it or none. A zone has at most one transaction open.
    Commit(Transaction),
    /// Work on it off the tick, and hand it back. At most [`Reckoning::AT_ONCE`] are out.
    Settle(Reckoning),
    /// Something that the host should see in the log.
    Trouble(String),
    /// A line of chat that was let through, in case its speaker is reported.
    Said { account: AccountId, text: String },
    /// Only from a realm whose policy makes it a node.
    Cluster(Message),
}

/// What keeps a player from being heard, and from hearing others.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Muffling {
    /// In Unix seconds.
    pub muted_until: u64,
    pub blocked: BTreeSet<AccountId>,
}

/// The realm in figures, for the host.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Census {
    pub players: usize,
    pub zones: usize,
    /// How long the oldest write has been waiting for the store.
    pub save_lag: Ticks,
}

/// A player who is connected.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendee {
    pub name: String,
    /// As the store names it. There is none during a crossing.
    pub zone: Option<String>,
}

#[derive(Debug, Clone)]
pub struct Claim {
    pub epoch: Epoch,
    pub name: String,
    pub document: String,
    /// The document of its Stronghold, if it has ever reigned.
    pub reign: Option<String>,
}

/// Unique for ever. A transaction whose outcome is unknown is sent again with
/// the same id, and must then be applied at most once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TransactionId {
    pub zone: ZoneId,
    /// The zone's.
    pub epoch: Epoch,
    /// Counts up from 1 within that epoch.
    pub serial: i64,
}

#[derive(Debug, Clone)]
pub struct Transaction {
    pub id: TransactionId,
    pub accounts: Vec<AccountWrite>,
    /// The zone's own document, if it changed.
    pub zone: Option<String>,
    pub ledger: Vec<LedgerEntry>,
}

#[derive(Debug, Clone)]
pub struct AccountWrite {
    pub account: AccountId,
    pub epoch: Epoch,
    pub document: String,
    /// The document of its Stronghold, if that has changed.
    pub reign: Option<String>,
    /// The document holds every grant up to this one, so the inbox may drop them.
    pub read_through: GrantId,
    /// For the leaderboards, when they may have changed.
    pub scores: Option<Scores>,
    /// The loot picked up since the last write, which is too frequent for the ledger. An audit needs it.
    pub found: Haul,
}

/// Counts up from 1 in an inbox, in the order in which its grants were stored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GrantId(pub i64);

/// What a payment or a host gives an account, or takes back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grant {
    /// A refund is negative, and may leave a debt.
    Lux(i64),
    PremiumDays(u32),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Scores {
    pub level: u32,
    /// The highest wave cleared since the last write, or 0.
    pub wave: u32,
    /// The longest run of waves cleared in a row, of those that grew since the last write, or 0.
    pub streak: u32,
    /// The best weapon proficiency among the account's heroes.
    pub skill: u32,
    /// In the purse and the bank.
    pub gold: u64,
}

/// What the host has chosen for the whole realm.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Policy {
    pub is_sandbox: bool,
    /// Whether every account has premium.
    pub gives_premium: bool,
    /// Whether other nodes serve the same world.
    pub is_node: bool,
    /// With so many on it an island is full, and the next goes to a further copy.
    pub island_players: Option<NonZeroU16>,
}

/// A record of value that moved, for a host to audit.
#[derive(Debug, Clone)]
pub struct LedgerEntry {
    pub account: AccountId,
    /// Such as `purchase` or `boss_reward`.
    pub kind: &'static str,
    /// A JSON object.
    pub detail: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Failure {
    /// It may or may not have been written. The zone will send it again.
    Unavailable,
    /// Nothing was written, because these accounts have a newer owner.
    AccountsLost(Vec<AccountId>),
    /// Nothing was written, because the zone has a newer owner.
    ZoneLost,
}

impl From<AccountId> for PlayerId {
    fn from(account: AccountId) -> Self {
        Self(account.0)
    }
}

impl From<PlayerId> for AccountId {
    fn from(player: PlayerId) -> Self {
        Self(player.0)
    }
}
