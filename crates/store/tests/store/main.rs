//! What the store promises, tried on real SQLite files and a real PostgreSQL server.

#![cfg(unix)]

/// Makes two tests of each of these functions, which take a [`Place`].
macro_rules! on_both {
    ($($test:ident,)*) => {$(
        mod $test {
            #[tokio::test]
            async fn on_sqlite() {
                super::$test(crate::Place::file()).await;
            }

            #[tokio::test]
            async fn on_postgres() {
                super::$test(crate::Place::database()).await;
            }
        }
    )*};
}

mod files;
mod leases;
mod moving;
mod place;
mod promises;
mod scores;

use std::time::SystemTime;

use place::Place;
use yvaldis_pack::Id;
use yvaldis_realm::{AccountId, AccountWrite, Epoch, Grant, LedgerEntry, Transaction, TransactionId};
use yvaldis_store::{Account, By, CommitError, FORMAT, Measure, NewAccount, OpenError, Store, TokenHash};

const NOW: SystemTime = SystemTime::UNIX_EPOCH;
const HOST: By = By { author: None, now: NOW };
const ISLAND: &str = "bosque";
/// A dump of each format that has been released, the first first.
const FORMATS: [&str; FORMAT as usize] = [
    include_str!("../formats/1.sql"),
    include_str!("../formats/2.sql"),
    include_str!("../formats/3.sql"),
    include_str!("../formats/4.sql"),
    include_str!("../formats/5.sql"),
    include_str!("../formats/6.sql"),
];

fn token(byte: u8) -> TokenHash {
    TokenHash([byte; 32])
}

async fn sign_up(store: &Store, name: &str, token: TokenHash) -> Option<Account> {
    store
        .create_account(NewAccount { name, skeleton: &name.to_lowercase(), document: "new", token })
        .await
        .unwrap()
}

async fn claimed(store: &Store, name: &str) -> (AccountId, Epoch) {
    let account = sign_up(store, name, token(name.as_bytes()[0])).await.unwrap().id;
    (account, store.claim_account(account).await.unwrap().epoch)
}

/// Writes `document` to the zone and to each account, with a line in the ledger for each.
fn save(epoch: Epoch, serial: i64, accounts: &[(AccountId, Epoch)], document: &str) -> Transaction {
    let write = |&(account, epoch)| AccountWrite {
        reign: None,
        account,
        epoch,
        document: document.into(),
        read_through: Default::default(),
        scores: None,
        found: Default::default(),
    };
    let entry = |&(account, _)| LedgerEntry { account, kind: "purchase", detail: document.into() };
    Transaction {
        id: TransactionId { zone: Id::new(ISLAND).into(), epoch, serial },
        accounts: accounts.iter().map(write).collect(),
        zone: Some(document.into()),
        ledger: accounts.iter().map(entry).collect(),
    }
}
