//! All that passes between the hub and a zone. Each message owns its data and needs no answer
//! within the tick, so either side works the same however long the other takes, if order is kept.

use yvaldis_account::Account;
use yvaldis_pack::Ticks;
use yvaldis_protocol::{Action, Format, ReplayRequest, Request, Standing, UnitKey, Update};
use yvaldis_world::{Clock, PartyId};

use crate::{
    AccountId, Claim, Failure, Grant, GrantId, Reckoning, SessionId, Transaction, TransactionId,
    theatre::Ticket,
};

/// From the hub to a zone.
#[derive(Debug)]
pub(crate) enum Dispatch {
    About(AccountId, Matter),
    Committed(TransactionId),
    Failed(TransactionId, Failure),
    /// A sandbox has set the world's clock.
    SetClock(Clock),
    /// The wall clock, in Unix time.
    Time(u64),
    Settled(Reckoning),
    /// Save everything, and then report [`Report::Closed`].
    Close,
}

/// What concerns one account. A zone that has released the account ignores it.
#[derive(Debug)]
pub(crate) enum Matter {
    /// The zone owns the account from now until it reports it released or lost.
    Admit(Claim, Box<Account>),
    /// Put the hero in the world, and show it to this socket.
    Seat(SessionId, Format),
    Unseat,
    /// Let the hero go to another copy of this island, unless it is in a fight.
    Transfer,
    Latency {
        round_trip_ms: u32,
    },
    Sync {
        stamp: u32,
    },
    Act {
        serial: u32,
        tick: Ticks,
        action: Action,
    },
    Ask(Request),
    /// A sandbox command, less its slash.
    Command(String),
    Say(Speech),
    /// A proposal to trade with a hero, unless theirs is one of these accounts.
    Solicit(UnitKey, Vec<AccountId>),
    Tell(Update),
    /// With the party's leader.
    Enlist(Option<(PartyId, AccountId)>),
    Inbox(Vec<(GrantId, Grant)>),
    /// What the theatre is to show the account that it has just admitted.
    Ticket(Ticket),
    Replay(ReplayRequest),
}

#[derive(Debug)]
pub(crate) struct Speech {
    pub carry: Carry,
    pub text: String,
    /// Those who have blocked the speaker.
    pub deaf: Vec<AccountId>,
}

/// How far a voice carries within a zone.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Carry {
    Nearby,
    Everywhere,
}

/// From a zone to the hub.
#[derive(Debug)]
pub(crate) enum Report {
    Frame {
        session: SessionId,
        bytes: Vec<u8>,
        can_wait: bool,
    },
    Commit(Transaction),
    Settle(Reckoning),
    /// How a member of a party fares, when that has changed.
    Standing(AccountId, Standing),
    /// The hero has left for another zone, and its socket is no longer seated here.
    Sailing(AccountId),
    /// It is sailing to the theatre.
    Excused(AccountId),
    /// A boss fight that this player was in has ended.
    Filmed(AccountId, Ticket),
    /// The store has all of this account, so it may be claimed again.
    Released(AccountId),
    /// The store has refused this account's write, because it has a newer owner.
    Lost(AccountId),
    /// This account's absence could not be settled. It is let go as it was stored.
    Unsettled(AccountId),
    /// Something that the host should see in the log.
    Trouble(String),
    /// The zone's last word, whether it was asked to close or has itself a newer owner.
    Closed,
}

/// How far a zone has come towards its [`Report::Closed`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    Open,
    Closing,
    /// It has saved everything, or it has a newer owner and may save nothing.
    Closed,
}
