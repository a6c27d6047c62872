//! A zone's writes to the store. One transaction is open at a time, and whatever changes
//! meanwhile goes into the next, so a slow store makes larger commits and never a longer queue.

mod tenancy;

use std::collections::BTreeMap;

use serde_json::Value;
use yvaldis_account::Haul;
use yvaldis_pack::Ticks;
use yvaldis_protocol::Belongings;

pub(crate) use self::tenancy::Tenancy;
use crate::{AccountId, AccountWrite, Epoch, LedgerEntry, Transaction, TransactionId, ZoneId};

/// With the time that a commit takes, this keeps stored progress at most two seconds behind.
const AUTOSAVE: Ticks = Ticks(30);
/// Routine saves fall together this often, since each commit costs a sync of the disk.
const BATCH: Ticks = Ticks(10);
/// How long a hero stays on the field when its player leaves in a fight: leaving is no escape.
pub(crate) const LINGER: Ticks = Ticks::from_seconds(10);
const RETRY: Ticks = Ticks::from_seconds(1);

/// What a player is shown once a write is safe.
#[derive(Debug)]
pub(crate) struct Reveal {
    pub account: AccountId,
    pub belongings: Belongings,
    pub gains: Vec<Haul>,
    pub has_traded: bool,
}

/// An account that is to be written.
#[derive(Debug, Default)]
pub(crate) struct Pending {
    /// Whether its belongings have changed, and not only its place or health.
    pub has_dealt: bool,
    pub has_traded: bool,
    pub gains: Vec<Haul>,
    pub found: Haul,
    pub wave: u32,
    pub streak: u32,
}

/// A change to what a player owns.
#[derive(Debug, Default)]
pub(crate) struct Deal {
    /// What the player is shown to have gained.
    pub gain: Option<Haul>,
    /// The kind and the detail of its entry in the ledger.
    pub record: Option<(&'static str, Value)>,
}

impl Deal {
    pub fn recorded(kind: &'static str, detail: Value) -> Self {
        Self { gain: None, record: Some((kind, detail)) }
    }

    pub fn loot(haul: &Haul) -> Self {
        Self::default().gaining(haul.clone())
    }

    pub fn gaining(self, haul: Haul) -> Self {
        Self { gain: Some(haul), ..self }
    }
}

#[derive(Debug)]
struct Open {
    transaction: Transaction,
    reveals: Vec<Reveal>,
    opened_at: Ticks,
    resend_at: Ticks,
}

#[derive(Debug)]
pub(crate) struct Saves {
    last: TransactionId,
    open: Option<Open>,
    pending: BTreeMap<AccountId, Pending>,
    ledger: Vec<LedgerEntry>,
    zone: Option<String>,
    is_failing: bool,
    /// The tick of each batch in which its routine saves fall. In the first, an island does its work of each second.
    offbeat: u32,
    /// The pairs who have traded, each with the serial of the transaction that holds or will hold it.
    trades: Vec<(i64, [AccountId; 2])>,
}

impl Saves {
    /// Zones whose `turn`s follow one another save in different ticks.
    pub fn new(zone: ZoneId, epoch: Epoch, turn: usize) -> Self {
        let last = TransactionId { zone, epoch, serial: 0 };
        Self {
            last,
            open: None,
            pending: BTreeMap::new(),
            ledger: Vec::new(),
            zone: None,
            is_failing: false,
            offbeat: 1 + turn as u32 % (BATCH.0 - 1),
            trades: Vec::new(),
        }
    }

    pub fn is_autosave(&self, now: Ticks, account: AccountId) -> bool {
        let batch = account.0.rem_euclid((AUTOSAVE.0 / BATCH.0).into()) as u32;
        now.is_beat(AUTOSAVE, batch * BATCH.0 + self.offbeat)
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    pub fn lag(&self, now: Ticks) -> Ticks {
        self.open.as_ref().map_or(Ticks(0), |open| now - open.opened_at)
    }

    pub fn is_idle(&self) -> bool {
        self.open.is_none() && self.pending.is_empty() && self.zone.is_none()
    }

    /// Whether the store has yet to confirm something of this account's.
    pub fn involves(&self, account: AccountId) -> bool {
        let writes = self.open.iter().flat_map(|open| &open.transaction.accounts);
        self.pending.contains_key(&account) || writes.map(|write| write.account).any(|other| other == account)
    }

    pub fn note_progress(&mut self, account: AccountId) {
        self.pending.entry(account).or_default();
    }

    pub fn note_zone(&mut self, document: String) {
        self.zone = Some(document);
    }

    pub fn note_dealing(&mut self, account: AccountId, Deal { gain, record }: Deal) {
        let pending = self.pending.entry(account).or_default();
        pending.has_dealt = true;
        if record.is_none() {
            gain.iter().for_each(|loot| pending.found.merge(loot.clone()));
        }
        pending.gains.extend(gain.filter(|haul| !haul.is_empty()));
        let entry = |(kind, detail): (_, Value)| LedgerEntry { account, kind, detail: detail.to_string() };
        self.ledger.extend(record.map(entry));
    }

    /// Ties an account's next write to its partner's.
    pub fn note_trade(&mut self, account: AccountId, partner: AccountId) {
        self.pending.entry(account).or_default().has_traded = true;
        self.trades.push((self.last.serial + 1, [account, partner]));
    }

    /// For the leaderboards.
    pub fn note_clear(&mut self, account: AccountId, wave: u32, streak: u32) {
        let pending = self.pending.entry(account).or_default();
        (pending.wave, pending.streak) = (pending.wave.max(wave), pending.streak.max(streak));
    }

    /// Sends the open transaction again if that is due, or else opens one for all that is pending.
    /// `prepare` gives an account's write, or nothing if it is as last stored.
    pub fn commit(
        &mut self,
        now: Ticks,
        mut prepare: impl FnMut(AccountId, Pending) -> Option<(AccountWrite, Option<Reveal>)>,
    ) -> Option<Transaction> {
        if self.open.is_none() {
            let prepared =
                std::mem::take(&mut self.pending).into_iter().filter_map(|(id, one)| prepare(id, one));
            let (accounts, reveals): (Vec<_>, Vec<_>) = prepared.unzip();
            if accounts.is_empty() && self.zone.is_none() {
                return None;
            }
            self.last.serial += 1;
            let (zone, ledger) = (self.zone.take(), std::mem::take(&mut self.ledger));
            let transaction = Transaction { id: self.last, accounts, zone, ledger };
            let reveals = reveals.into_iter().flatten().collect();
            self.open = Some(Open { transaction, reveals, opened_at: now, resend_at: now });
        }
        let open = self.open.as_mut().filter(|open| now >= open.resend_at)?;
        open.resend_at = Ticks::NEVER;
        Some(open.transaction.clone())
    }

    pub fn confirm(&mut self, id: TransactionId) -> Vec<Reveal> {
        let Some(open) = self.open.take_if(|open| open.transaction.id == id) else { return Vec::new() };
        self.is_failing = false;
        self.trades.retain(|&(serial, _)| serial > id.serial);
        open.reveals
    }

    pub fn retry_later(&mut self, id: TransactionId, now: Ticks) {
        if let Some(open) = self.open.as_mut().filter(|open| open.transaction.id == id) {
            (open.resend_at, self.is_failing) = (now + RETRY, true);
        }
    }

    /// Those accounts, and all who are tied to them by trades that are not stored yet. Half a trade must never be.
    pub fn entangled(&mut self, mut lost: Vec<AccountId>) -> Vec<AccountId> {
        while let Some(index) =
            self.trades.iter().position(|(_, pair)| pair.iter().any(|one| lost.contains(one)))
        {
            let (_, pair) = self.trades.swap_remove(index);
            lost.extend(pair.into_iter().filter(|one| !lost.contains(one)).collect::<Vec<_>>());
        }
        lost
    }

    /// Drops all that concerns accounts with a newer owner, and sends the rest again at once.
    pub fn disown(&mut self, lost: &[AccountId], now: Ticks) {
        self.pending.retain(|account, _| !lost.contains(account));
        self.ledger.retain(|entry| !lost.contains(&entry.account));
        if let Some(Open { transaction, reveals, resend_at, .. }) = &mut self.open {
            transaction.accounts.retain(|write| !lost.contains(&write.account));
            transaction.ledger.retain(|entry| !lost.contains(&entry.account));
            reveals.retain(|reveal| !lost.contains(&reveal.account));
            *resend_at = now;
        }
    }
}
