//! The latest lines of chat, kept in memory so that a report can quote the player that it is about.

use std::{
    collections::VecDeque,
    sync::{Mutex, MutexGuard, PoisonError},
};

use yvaldis_realm::AccountId;

const LINES_KEPT: usize = 4_096;
const LINES_QUOTED: usize = 10;

#[derive(Default)]
pub struct Transcript(Mutex<VecDeque<(AccountId, String)>>);

impl Transcript {
    pub(super) fn note(&self, speaker: AccountId, text: String) {
        let mut lines = self.lines();
        lines.truncate(LINES_KEPT - 1);
        lines.push_front((speaker, text));
    }

    /// The oldest first.
    pub fn quote(&self, speaker: AccountId) -> Vec<String> {
        let lines = self.lines();
        let said = lines.iter().filter(|(account, _)| *account == speaker).take(LINES_QUOTED);
        said.map(|(_, text)| text.clone()).collect::<Vec<_>>().into_iter().rev().collect()
    }

    fn lines(&self) -> MutexGuard<'_, VecDeque<(AccountId, String)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
