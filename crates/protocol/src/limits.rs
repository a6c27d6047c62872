//! The limits that a client must keep to.

/// The largest message from a client.
pub const MESSAGE_BYTES: usize = 2_048;
/// Messages a second from one client, kept up.
pub const MESSAGES_PER_SECOND: u32 = 60;
/// Messages from one client at once, as when a stalled connection catches up.
pub const MESSAGE_BURST: u32 = 180;
/// Frames waiting for one client. A client that falls further behind is cut off.
pub const QUEUED_FRAMES: usize = 200;
/// Characters in a line of chat.
pub const CHAT_CHARACTERS: usize = 200;
/// Characters in an announcement, or in the reason for a report or a ban.
pub const REASON_CHARACTERS: usize = 300;
/// Players whom one account may block.
pub const BLOCKS: usize = 100;
/// Players in a party.
pub const PARTY_MEMBERS: usize = 4;
/// How many ticks ahead of the server an action may be dated.
pub const ACTION_LEAD_TICKS: u32 = 20;
