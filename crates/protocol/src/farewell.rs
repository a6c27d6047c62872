//! Why the server closed a socket.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Sent as the close frame's code, with its name as the reason.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Farewell {
    /// The account has connected elsewhere. Do not reconnect by yourself.
    Replaced,
    SignedOut,
    /// A message could not be read, or held a number that is not finite.
    Malformed,
    TooLarge,
    TooFast,
    /// The client stopped reading.
    TooSlow,
    /// The account could not be loaded. It is unharmed.
    LoadFailed,
    /// The server or the zone is stopping. Reconnect.
    Restarting,
    /// An admin has put the player out. Do not reconnect by yourself.
    Kicked,
    /// `api/session` says until when, and why.
    Banned,
    /// The server has all the players that its host allows.
    Full,
}

impl Farewell {
    pub fn code_and_reason(self) -> (u16, &'static str) {
        match self {
            Self::Replaced => (4000, "replaced"),
            Self::SignedOut => (4001, "signed_out"),
            Self::Malformed => (4002, "malformed"),
            Self::TooLarge => (4003, "too_large"),
            Self::TooFast => (4004, "too_fast"),
            Self::TooSlow => (4005, "too_slow"),
            Self::LoadFailed => (4006, "load_failed"),
            Self::Restarting => (4007, "restarting"),
            Self::Kicked => (4008, "kicked"),
            Self::Banned => (4009, "banned"),
            Self::Full => (4010, "full"),
        }
    }
}
