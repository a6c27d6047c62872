//! The queue of absences to be settled. The fighting is done outside the realm, a slice at a time, so
//! that no tick waits for it and each player can be told how far theirs has come.

use std::collections::VecDeque;

use yvaldis_arena::Settlement;
use yvaldis_pack::{Pack, Ticks};
use yvaldis_protocol::Settling;

use crate::{AccountId, Epoch, link::Report};

/// About a tenth of a second of work.
const SLICE: Ticks = Ticks::from_seconds(20 * 60);

/// An absence on its way to being settled.
#[derive(Debug, Clone)]
pub struct Reckoning {
    /// The epoch tells it from one of an earlier stay.
    ticket: (AccountId, Epoch),
    settlement: Option<Box<Settlement>>,
}

impl Reckoning {
    /// With two, whoever does the work has one at hand while the other waits for a tick.
    pub const AT_ONCE: usize = 2;

    /// Fights one slice. If that panics, what is left is a reckoning that has failed.
    pub fn work(&mut self, pack: &Pack) {
        if let Some(mut settlement) = self.settlement.take() {
            settlement.advance(pack, SLICE);
            self.settlement = Some(settlement);
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Office {
    /// In the order in which they came.
    queue: VecDeque<Turn>,
    has_news: bool,
}

#[derive(Debug)]
struct Turn {
    ticket: (AccountId, Epoch),
    done: f32,
    /// `None` while it is out.
    settlement: Option<Box<Settlement>>,
}

impl Office {
    pub fn enqueue(&mut self, ticket: (AccountId, Epoch), settlement: Settlement) {
        self.queue.push_back(Turn { ticket, done: 0.0, settlement: Some(settlement.into()) });
        self.has_news = true;
    }

    pub fn cancel(&mut self, account: AccountId) {
        self.queue.retain(|turn| turn.ticket.0 != account);
    }

    pub fn hand_out(&mut self, reports: &mut Vec<Report>) {
        for turn in self.queue.iter_mut().take(Reckoning::AT_ONCE).filter(|turn| turn.settlement.is_some()) {
            reports
                .push(Report::Settle(Reckoning { ticket: turn.ticket, settlement: turn.settlement.take() }));
        }
    }

    /// Returns an account whose turn is over, with its settlement unless that has failed.
    pub fn take_back(
        &mut self,
        Reckoning { ticket, settlement }: Reckoning,
    ) -> Option<(AccountId, Option<Settlement>)> {
        let index = self.queue.iter().position(|turn| turn.ticket == ticket)?;
        self.has_news = true;
        match settlement {
            Some(settlement) if !settlement.is_done() => {
                self.queue[index] =
                    Turn { ticket, done: settlement.progress(), settlement: Some(settlement) };
                None
            }
            over => {
                self.queue.remove(index);
                Some((ticket.0, over.map(|settlement| *settlement)))
            }
        }
    }

    /// How each turn stands, if any has moved.
    pub fn news(&mut self) -> impl Iterator<Item = (AccountId, Settling)> {
        let turns = if std::mem::take(&mut self.has_news) { self.queue.len() } else { 0 };
        self.queue.iter().take(turns).enumerate().map(|(index, turn)| {
            let ahead = if index < Reckoning::AT_ONCE { 0 } else { index as u32 };
            (turn.ticket.0, Settling { ahead, done: turn.done })
        })
    }
}
