//! A store in memory that keeps the real one's promises, and fails when it is told to.

use std::collections::BTreeMap;

use crate::{AccountId, Claim, Epoch, Failure, Input, Opening, Transaction, ZoneId};

#[derive(Debug, Clone, Default)]
pub struct Store {
    pub accounts: BTreeMap<AccountId, Claim>,
    pub zones: BTreeMap<ZoneId, StoredZone>,
    pub applied: Vec<Transaction>,
    /// While set, every claim and commit fails.
    pub is_down: bool,
    /// While set, every claim and commit takes effect, and is then said to have failed.
    pub loses_answers: bool,
    /// While set, claims and commits wait unanswered.
    pub is_stalled: bool,
    pub defect: Option<Defect>,
}

/// A promise that the store breaks, to show that a check would notice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Defect {
    /// An account's old owner can still write it.
    Unfenced,
    /// A transaction that is sent again is applied again.
    Forgetful,
    /// A transaction that fails has written its first account.
    Torn,
}

#[derive(Debug, Clone, Default)]
pub struct StoredZone {
    pub epoch: i64,
    /// The last transaction applied in this epoch.
    pub serial: i64,
    pub document: Option<String>,
}

impl Store {
    pub(super) fn open(&mut self, zone: ZoneId, unix_seconds: u64) -> Option<Opening> {
        if self.is_down {
            return None;
        }
        let stored = self.zones.entry(zone).or_default();
        (stored.epoch, stored.serial) = (stored.epoch + 1, 0);
        let (epoch, document) = (Epoch(stored.epoch), stored.document.clone());
        (!self.loses_answers).then_some(Opening { zone, epoch, document, seed: 1, unix_seconds })
    }

    pub(super) fn claim(&mut self, account: AccountId) -> Input {
        let claim = self.accounts.get_mut(&account).filter(|_| !self.is_down).map(|claim| {
            claim.epoch.0 += 1;
            claim.clone()
        });
        Input::Claimed { account, claim: claim.filter(|_| !self.loses_answers) }
    }

    pub(super) fn commit(&mut self, transaction: Transaction) -> Input {
        let id = transaction.id;
        match self.apply(transaction) {
            Ok(()) if self.loses_answers => Input::Failed(id, Failure::Unavailable),
            Ok(()) => Input::Committed(id),
            Err(failure) => Input::Failed(id, failure),
        }
    }

    fn apply(&mut self, transaction: Transaction) -> Result<(), Failure> {
        let id = transaction.id;
        if self.is_down {
            if let (Some(Defect::Torn), [first, _, ..]) = (self.defect, &transaction.accounts[..]) {
                self.accounts
                    .entry(first.account)
                    .and_modify(|claim| claim.document.clone_from(&first.document));
            }
            return Err(Failure::Unavailable);
        }
        let zone = self.zones.get_mut(&id.zone).filter(|zone| zone.epoch == id.epoch.0);
        let zone = zone.ok_or(Failure::ZoneLost)?;
        if id.serial <= zone.serial && self.defect != Some(Defect::Forgetful) {
            return Ok(());
        }
        let stale =
            transaction.accounts.iter().filter(|write| self.accounts[&write.account].epoch != write.epoch);
        let lost: Vec<AccountId> = stale.map(|write| write.account).collect();
        if !lost.is_empty() && self.defect != Some(Defect::Unfenced) {
            return Err(Failure::AccountsLost(lost));
        }
        for write in &transaction.accounts {
            self.accounts.entry(write.account).and_modify(|claim| {
                claim.document.clone_from(&write.document);
                claim.reign = write.reign.clone().or(claim.reign.take());
            });
        }
        (zone.serial, zone.document) = (id.serial, transaction.zone.clone().or(zone.document.take()));
        self.applied.push(transaction);
        Ok(())
    }
}
