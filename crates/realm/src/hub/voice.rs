//! What a player may say or ask of other players, and how often.

use yvaldis_pack::Ticks;
use yvaldis_protocol::{Notice, limits::CHAT_CHARACTERS};

use crate::Muffling;

const CHAT: Pace = Pace { interval: Ticks::from_seconds(2), burst: 5 };
const INVITATIONS: Pace = Pace { interval: Ticks::from_seconds(6), burst: 5 };
const PARTY_CHANGES: Pace = Pace { interval: Ticks::from_seconds(1), burst: 8 };

/// Something may be done once every `interval`, and `burst` times at once.
#[derive(Debug, Clone, Copy)]
struct Pace {
    interval: Ticks,
    burst: u32,
}

#[derive(Debug, Default)]
struct Allowance {
    /// When all that has been done so far will have been paid for.
    rested_at: Ticks,
}

#[derive(Debug, Default)]
pub(super) struct Voice {
    pub muffling: Muffling,
    chat: Allowance,
    invitations: Allowance,
    party_changes: Allowance,
}

impl Voice {
    /// The line as others will read it, or `None` if there is nothing to read.
    pub fn say(&mut self, now: Ticks, unix_seconds: u64, text: &str) -> Result<Option<String>, Notice> {
        if let left @ 1.. = self.muffling.muted_until.saturating_sub(unix_seconds) {
            return Err(Notice::new("refusal-muted").with("minutes", left.div_ceil(60)));
        }
        if text.chars().count() > CHAT_CHARACTERS {
            return Err(Notice::new("refusal-chat-too-long").with("limit", CHAT_CHARACTERS));
        }
        self.chat.spend(now, CHAT, "refusal-chat-too-fast")?;
        Ok(Some(plain(text)).filter(|text| !text.is_empty()))
    }

    pub fn invite(&mut self, now: Ticks) -> Result<(), Notice> {
        self.invitations.spend(now, INVITATIONS, "refusal-party-invites-too-fast")
    }

    pub fn change_party(&mut self, now: Ticks) -> Result<(), Notice> {
        self.party_changes.spend(now, PARTY_CHANGES, "refusal-party-too-fast")
    }
}

impl Allowance {
    fn spend(&mut self, now: Ticks, Pace { interval, burst }: Pace, refusal: &str) -> Result<(), Notice> {
        if self.rested_at - now > Ticks(interval.0 * (burst - 1)) {
            return Err(Notice::new(refusal));
        }
        self.rested_at = self.rested_at.max(now) + interval;
        Ok(())
    }
}

/// A player's text, without what could move a cursor or disguise it.
pub fn plain(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || turns_text(letter), "").trim().into()
}

/// The marks that reverse the text after them, by which one line could pose as another.
fn turns_text(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
