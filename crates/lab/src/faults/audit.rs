//! Reads the store after every tick, and holds it to what no fault may change.

use std::collections::BTreeMap;

use serde_json::Value;
use yvaldis_account::Account;
use yvaldis_pack::{Pack, TICKS_PER_SECOND};
use yvaldis_protocol::Belongings;
use yvaldis_realm::{AccountId, Grant, GrantId, rehearsal::Store};

use super::{Books, Holdings};

#[derive(Debug, Clone)]
struct Client {
    books: Books,
    /// As last reconciled.
    document: String,
    /// The Unix time up to which its stay in the Arena had then been played or paid.
    reckoned: u64,
    /// The seconds of absence that have been paid since.
    paid: u64,
    grants: Vec<(GrantId, Grant)>,
}

#[derive(Debug, Clone)]
pub(super) struct Audit {
    clients: BTreeMap<AccountId, Client>,
    /// The ledger's entries by kind, and the pickings of loot.
    pub dealings: BTreeMap<&'static str, u64>,
}

impl Audit {
    pub fn open(pack: &Pack, store: &Store) -> Self {
        let client = |document: &String| {
            let account = Account::from_document(document).expect("the accounts start whole");
            let (books, reckoned) = (Books::open(pack, &account), account.campaign.reckoned);
            Client { books, document: document.clone(), reckoned, paid: 0, grants: Vec::new() }
        };
        let clients = store.accounts.iter().map(|(&id, claim)| (id, client(&claim.document))).collect();
        Self { clients, dealings: BTreeMap::new() }
    }

    /// Adds to an inbox, and returns all that was ever in it, as a courier that is behind might.
    pub fn grant(&mut self, to: AccountId, lux: Option<i64>) -> Vec<(GrantId, Grant)> {
        let grants = &mut self.client(to).grants;
        grants.extend(lux.map(|lux| (GrantId(grants.len() as i64 + 1), Grant::Lux(lux))));
        grants.clone()
    }

    pub fn read(&mut self, pack: &Pack, store: &mut Store) -> Result<(), String> {
        let mut touched = Vec::new();
        for transaction in store.applied.drain(..) {
            for write in transaction.accounts {
                if !write.found.is_empty() {
                    self.client(write.account).books.pick_up(pack, &write.found);
                    *self.dealings.entry("loot").or_default() += 1;
                }
                touched.push(write.account);
            }
            for entry in transaction.ledger {
                let detail: Value = serde_json::from_str(&entry.detail).map_err(|error| error.to_string())?;
                let client = self.client(entry.account);
                client.books.post(pack, entry.kind, &detail)?;
                client.paid += detail["fought"].as_u64().unwrap_or_default() / u64::from(TICKS_PER_SECOND);
                *self.dealings.entry(entry.kind).or_default() += 1;
            }
            Books::balance(self.clients.values().map(|client| &client.books))?;
        }
        for (id, client) in &mut self.clients {
            let document = &store.accounts[id].document;
            if touched.contains(id) || *document != client.document {
                client.reconcile(pack, document).map_err(|fault| format!("account {} {fault}", id.0))?;
            }
        }
        Ok(())
    }

    /// Whatever a player is shown must have been stored first.
    pub fn check_shown(&self, pack: &Pack, to: AccountId, shown: &Belongings) -> Result<(), String> {
        let is_stored = self.clients[&to].books.has_held(&Holdings::shown(pack, shown));
        is_stored.then_some(()).ok_or_else(|| format!("account {} was shown what was never stored", to.0))
    }

    fn client(&mut self, id: AccountId) -> &mut Client {
        self.clients.get_mut(&id).expect("every account is audited")
    }
}

impl Client {
    fn reconcile(&mut self, pack: &Pack, document: &String) -> Result<(), String> {
        let account = Account::from_document(document).map_err(|error| format!("cannot be read: {error}"))?;
        self.document.clone_from(document);
        self.books.reconcile(pack, &account)?;

        let before = std::mem::replace(&mut self.reckoned, account.campaign.reckoned);
        if before + std::mem::take(&mut self.paid) > self.reckoned {
            return Err("was paid for a time that had been paid for".into());
        }
        let read = self.grants.iter().take(account.patronage.read_through as usize);
        let due: i64 = read.map(|(_, grant)| if let Grant::Lux(lux) = grant { *lux } else { 0 }).sum();
        if account.patronage.lux != due {
            return Err(format!("has {} Lux, from grants of {due}", account.patronage.lux));
        }
        Ok(())
    }
}
