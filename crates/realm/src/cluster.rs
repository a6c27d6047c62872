//! What more passes through the port when the realm is one node of several.
//!
//! A socket stays at its *door*, the node that took it. Its session goes to whichever node holds the account,
//! and the account goes to whichever holds its zone. One node, the *steward*, keeps the parties.

use serde::{Deserialize, Serialize};
use yvaldis_protocol::{Format, Update};
use yvaldis_world::Clock;

use crate::{
    AccountId, Epoch, Muffling, SessionId, ZoneId,
    party::{Call, Word},
};

/// One run of one node. It is never used again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NodeId(pub i64);

/// To the realm.
#[derive(Debug, Clone)]
pub enum Tidings {
    /// A session has been referred here. It has no `door` if its socket is on this node.
    Referred {
        session: SessionId,
        account: AccountId,
        format: Format,
        door: Option<NodeId>,
        baggage: Baggage,
    },
    /// The answer to [`Message::Consign`], and another answer to [`crate::Output::Claim`].
    AccountAt(AccountId, NodeId),
    /// Another answer to [`crate::Output::Open`].
    ZoneAt(ZoneId, NodeId),
    /// At the start, and whenever it changes.
    Steward(Steward),
    Memo(NodeId, Memo),
    /// Some of what passed between here and that node may have been lost.
    Parted(NodeId),
    /// Whether the other nodes can be reached, when that changes.
    Linked(bool),
    /// Close every zone, so that it opens again on another node.
    Drain,
}

/// From the realm.
#[derive(Debug, Clone)]
pub enum Message {
    /// The realm has forgotten this session, which is to go on there.
    Refer { session: SessionId, to: NodeId, baggage: Baggage },
    /// Make that node the account's holder. A failure is answered as a claim's is.
    Consign { account: AccountId, epoch: Epoch, to: NodeId },
    /// For one node, or else for all the others. It may be lost.
    Memo(Option<NodeId>, Memo),
    /// Twice a second.
    Muster(Muster),
}

#[derive(Debug, Clone)]
pub enum Steward {
    /// With the document that the last one left.
    Here(Option<String>),
    At(NodeId),
}

/// What a node has, for the store to know.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Muster {
    pub players: usize,
    pub zones: Vec<ZoneId>,
    /// The document of the parties, if they are kept here.
    pub parties: Option<String>,
}

/// What goes with a session from node to node. Nothing in it has value.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Baggage {
    pub muffling: Muffling,
    pub(crate) held: Vec<Update>,
    pub(crate) heading: Option<Heading>,
    /// Whether the account has been read since its player came in.
    pub(crate) has_loaded: bool,
}

/// The copy of an island that a hero is to be in.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Heading {
    pub zone: ZoneId,
    /// To join their party, for which even a full copy makes room.
    pub is_summoned: bool,
}

/// From one hub to another.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Memo(pub(crate) Topic);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Topic {
    Call(AccountId, Call),
    Word(AccountId, Word),
    /// For the steward, each second: who is playing there. It mends whatever was lost.
    Roll(Vec<AccountId>),
    /// The answer to that: these are to be greeted again.
    Unknown(Vec<AccountId>),
    /// A line for everyone in a lodge, of which each node has its own.
    Chatter {
        lodge: ZoneId,
        speaker: AccountId,
        line: Update,
    },
    /// Each second: the sender's copies of islands that have no room, so that no one need go there to ask.
    Full(Vec<ZoneId>),
    /// The sender's. A node that has fallen behind catches up with it.
    Clock(Clock),
    /// A sandbox has set it.
    SetClock(Clock),
}
