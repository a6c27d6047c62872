//! A recorded fight, with all that it takes to show it.

use std::{ops::RangeInclusive, sync::Arc};

use serde::{Deserialize, Serialize};
use yvaldis_account::Account;
use yvaldis_pack::{Pack, Ticks};
use yvaldis_protocol::{Billing, HeroSheet, Subject};
use yvaldis_sim::{Tape, UnitId};

use crate::view;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Reel {
    /// The hash of the only pack under which it plays.
    pub pack: String,
    pub subject: Subject,
    pub won: bool,
    /// Of a fight in the lab.
    pub seed: Option<u64>,
    /// Where a fight on an empty plane is drawn.
    pub battlefield: Option<u32>,
    pub parts: Vec<Part>,
    pub tape: Tape,
}

/// A hero through whose eyes a fight can be seen.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Part {
    pub unit: UnitId,
    pub name: String,
    /// It is on stage in these ticks, and all between.
    pub first: Ticks,
    pub last: Ticks,
    pub field: HeroSheet,
    pub reserve: Option<HeroSheet>,
}

impl Part {
    pub fn new(
        pack: &Pack,
        account: &Account,
        name: &str,
        unit: UnitId,
        ticks: RangeInclusive<Ticks>,
    ) -> Self {
        let (sheet, (first, last)) = (|hero| view::sheet(pack, account, hero), ticks.into_inner());
        let (field, reserve) = (sheet(&account.field), account.reserve.as_ref().map(sheet));
        Self { unit, name: name.into(), first, last, field, reserve }
    }
}

/// One part of one reel.
#[derive(Debug, Clone)]
pub(crate) struct Ticket {
    pub reel: Arc<Reel>,
    pub part: usize,
}

impl Ticket {
    pub fn part(&self) -> &Part {
        &self.reel.parts[self.part]
    }

    pub fn billing(&self) -> Billing {
        let (Reel { subject, won, .. }, part) = (&*self.reel, self.part());
        Billing {
            subject: *subject,
            won: *won && part.last == self.reel.tape.last,
            length: part.last - part.first,
        }
    }

    /// Its share of the tape's bytes.
    pub fn share(&self) -> usize {
        self.reel.tape.size() / self.reel.parts.len()
    }
}
