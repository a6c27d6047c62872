//! What a player may say, and how often.

use yvaldis_pack::Ticks;
use yvaldis_protocol::{Notice, limits::CHAT_CHARACTERS};

/// A player may say a line this often, and `BURST` of them at once.
const INTERVAL: Ticks = Ticks::from_seconds(2);
const BURST: u32 = 5;

#[derive(Debug, Default)]
pub(crate) struct Voice {
    /// When the lines said so far will have been paid for.
    rested_at: Ticks,
}

impl Voice {
    /// The line as others will read it, or `None` if there is nothing to read.
    pub fn say(&mut self, now: Ticks, text: &str) -> Result<Option<String>, Notice> {
        if text.chars().count() > CHAT_CHARACTERS {
            return Err(Notice::new("refusal-chat-too-long").with("limit", CHAT_CHARACTERS));
        }
        if self.rested_at - now > Ticks(INTERVAL.0 * (BURST - 1)) {
            return Err(Notice::new("refusal-chat-too-fast"));
        }
        self.rested_at = self.rested_at.max(now) + INTERVAL;
        let text: String =
            text.chars().filter(|&letter| !letter.is_control() && !turns_text(letter)).collect();
        Ok(Some(text.trim().to_owned()).filter(|text| !text.is_empty()))
    }
}

/// The marks that reverse the text after them, by which one line could pose as another.
fn turns_text(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
