//! What the store promises, tried on real files.

mod scores;

use std::{path::PathBuf, time::SystemTime};

use sqlx::{ConnectOptions, Connection, SqliteConnection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;
use yvaldis_pack::Id;
use yvaldis_realm::{AccountId, AccountWrite, Epoch, Grant, LedgerEntry, Transaction, TransactionId};
use yvaldis_store::{
    Account, By, CommitError, FORMAT, Measure, NewAccount, OpenError, ROLL_CALL, Store, TokenHash,
};

const NOW: SystemTime = SystemTime::UNIX_EPOCH;
const HOST: By = By { author: None, now: NOW };
const ISLAND: &str = "bosque";
/// A dump of each format that has been released, the first first.
const FORMATS: [&str; FORMAT as usize] = [
    include_str!("formats/1.sql"),
    include_str!("formats/2.sql"),
    include_str!("formats/3.sql"),
    include_str!("formats/4.sql"),
    include_str!("formats/5.sql"),
    include_str!("formats/6.sql"),
];

struct Disk(TempDir);

impl Disk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("saved.sqlite")
    }

    async fn store(&self) -> Store {
        Store::open(&self.path()).await.unwrap()
    }

    /// As another program would.
    async fn connect(&self) -> SqliteConnection {
        SqliteConnectOptions::new().filename(self.path()).create_if_missing(true).connect().await.unwrap()
    }

    async fn execute(&self, sql: &'static str) {
        let mut connection = self.connect().await;
        sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    }

    async fn texts(&self, sql: &'static str) -> Vec<String> {
        sqlx::query_scalar(sql).fetch_all(&mut self.connect().await).await.unwrap()
    }
}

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

#[tokio::test]
async fn what_was_committed_is_there_for_the_next_server() {
    let disk = Disk::new();
    let store = disk.store().await;
    let (zone, ana) = (store.claim_zone(ISLAND).await.unwrap(), claimed(&store, "Ana").await);
    assert_eq!(zone.document, None);
    store.commit(&save(zone.epoch, 1, &[ana], "saved"), NOW).await.unwrap();
    store.commit(&Transaction { zone: None, ..save(zone.epoch, 2, &[], "") }, NOW).await.unwrap();
    store.close().await;

    let next = disk.store().await;
    assert_eq!(next.id(), store.id());
    assert_eq!(next.claim_account(ana.0).await.unwrap().document, "saved");
    assert_eq!(next.claim_zone(ISLAND).await.unwrap().document.as_deref(), Some("saved"));
}

#[tokio::test]
async fn a_transaction_sent_again_applies_once() {
    let disk = Disk::new();
    let store = disk.store().await;
    let (epoch, ana) = (store.claim_zone(ISLAND).await.unwrap().epoch, claimed(&store, "Ana").await);
    for (serial, document) in [(1, "first"), (1, "first"), (2, "second"), (1, "first")] {
        store.commit(&save(epoch, serial, &[ana], document), NOW).await.unwrap();
    }
    assert_eq!(disk.texts("SELECT detail FROM ledger ORDER BY id").await, ["first", "second"]);
    assert_eq!(disk.texts("SELECT document FROM accounts").await, ["second"]);
}

#[tokio::test]
async fn a_late_save_from_an_old_owner_writes_nothing_for_anyone() {
    let disk = Disk::new();
    let store = disk.store().await;
    let epoch = store.claim_zone(ISLAND).await.unwrap().epoch;
    let (ana, bia) = (claimed(&store, "Ana").await, claimed(&store, "Bia").await);
    store.claim_account(bia.0).await.unwrap();

    let refused = store.commit(&save(epoch, 1, &[ana, bia], "late"), NOW).await;
    assert!(matches!(refused, Err(CommitError::AccountsLost(lost)) if lost == [bia.0]));
    assert_eq!(disk.texts("SELECT document FROM accounts").await, ["new", "new"]);
    assert!(disk.texts("SELECT detail FROM ledger").await.is_empty());
    store.commit(&save(epoch, 2, &[ana], "alone"), NOW).await.unwrap();
}

#[tokio::test]
async fn a_zone_that_was_claimed_again_belongs_to_its_new_owner_from_serial_one() {
    let disk = Disk::new();
    let store = disk.store().await;
    let (old, ana) = (store.claim_zone(ISLAND).await.unwrap().epoch, claimed(&store, "Ana").await);
    store.commit(&save(old, 1, &[ana], "before"), NOW).await.unwrap();
    let new = store.claim_zone(ISLAND).await.unwrap().epoch;

    assert!(matches!(store.commit(&save(old, 2, &[ana], "late"), NOW).await, Err(CommitError::ZoneLost)));
    store.commit(&save(new, 1, &[ana], "after"), NOW).await.unwrap();
    assert_eq!(disk.texts("SELECT detail FROM ledger ORDER BY id").await, ["before", "after"]);
}

#[tokio::test]
async fn a_transaction_that_fails_halfway_writes_nothing_and_can_be_sent_again() {
    let disk = Disk::new();
    let store = disk.store().await;
    let (epoch, ana) = (store.claim_zone(ISLAND).await.unwrap().epoch, claimed(&store, "Ana").await);
    let work = save(epoch, 1, &[ana], "saved");

    disk.execute("CREATE TRIGGER full BEFORE INSERT ON ledger BEGIN SELECT raise(ABORT, 'disk full'); END")
        .await;
    assert!(matches!(store.commit(&work, NOW).await, Err(CommitError::Unavailable(_))));
    assert_eq!(disk.texts("SELECT document FROM accounts").await, ["new"]);
    disk.execute("DROP TRIGGER full").await;
    store.commit(&work, NOW).await.unwrap();
    assert_eq!(disk.texts("SELECT document FROM accounts").await, ["saved"]);
}

#[tokio::test]
async fn a_missing_account_is_never_claimed_as_a_new_one() {
    let disk = Disk::new();
    assert!(disk.store().await.claim_account(AccountId(7)).await.is_err());
}

#[tokio::test]
async fn a_taken_name_makes_no_account_and_no_token() {
    let disk = Disk::new();
    let store = disk.store().await;
    let ana = sign_up(&store, "Ana", token(1)).await;
    assert_eq!(sign_up(&store, "ANA", token(2)).await, None);
    assert_eq!(store.account_holding(token(1)).await.unwrap(), ana);
    assert_eq!(store.account_holding(token(2)).await.unwrap(), None);
}

#[tokio::test]
async fn a_password_that_changed_while_it_was_being_checked_opens_nothing() {
    let disk = Disk::new();
    let store = disk.store().await;
    let guest = sign_up(&store, "Ana", token(1)).await.unwrap();
    store.set_password(&guest, "old", token(1)).await.unwrap();
    let before = store.account_named("ana").await.unwrap().unwrap();
    assert!(store.add_token(&before, token(2)).await.unwrap());

    assert_eq!(store.set_password(&before, "new", token(1)).await.unwrap(), Some(vec![token(2)]));
    assert!(!store.add_token(&before, token(3)).await.unwrap());
    assert_eq!(store.set_password(&before, "stolen", token(2)).await.unwrap(), None);
}

#[tokio::test]
async fn a_second_server_is_kept_out_until_the_first_has_closed() {
    let disk = Disk::new();
    let first = disk.store().await;
    assert!(matches!(Store::open(&disk.path()).await, Err(OpenError::InUse { .. })));
    first.close().await;
    disk.store().await;
}

#[tokio::test]
async fn newer_data_is_refused() {
    let disk = Disk::new();
    disk.store().await.close().await;
    disk.execute("INSERT INTO formats SELECT max(version) + 1 FROM formats").await;
    let refused = Store::open(&disk.path()).await;
    assert!(matches!(refused, Err(OpenError::TooNew { found, .. }) if found == FORMAT + 1));
}

#[tokio::test]
async fn a_file_that_is_not_a_database_is_refused_and_left_alone() {
    let disk = Disk::new();
    let letter = "Not a database. ".repeat(100);
    std::fs::write(disk.path(), &letter).unwrap();
    assert!(matches!(Store::open(&disk.path()).await, Err(OpenError::Unreadable { .. })));
    assert_eq!(std::fs::read_to_string(disk.path()).unwrap(), letter);
}

#[tokio::test]
async fn the_bundled_sqlite_is_new_enough_to_be_trusted_with_its_log() {
    let disk = Disk::new();
    disk.store().await;
    let version = &disk.texts("SELECT sqlite_version()").await[0];
    assert!(version.split('.').map(|part| part.parse::<u32>().unwrap()).ge([3, 51, 3]), "{version}");
    assert_eq!(disk.texts("PRAGMA journal_mode").await, ["wal"]);
}

#[tokio::test]
async fn a_reign_is_kept_until_a_write_of_its_owner_brings_another() {
    let disk = Disk::new();
    let store = disk.store().await;
    let (zone, ana) = (store.claim_zone(ISLAND).await.unwrap(), claimed(&store, "Ana").await);
    let reigning = |serial, reign: Option<&str>| {
        let mut work = save(zone.epoch, serial, &[ana], "saved");
        work.accounts[0].reign = reign.map(String::from);
        work
    };
    for (serial, reign) in [(1, Some("first")), (2, Some("second")), (3, None)] {
        store.commit(&reigning(serial, reign), NOW).await.unwrap();
    }
    store.claim_account(ana.0).await.unwrap();
    assert!(store.commit(&reigning(4, Some("stale")), NOW).await.is_err());
    assert_eq!(store.claim_account(ana.0).await.unwrap().reign.as_deref(), Some("second"));
}

#[tokio::test]
async fn every_released_format_opens_whole() {
    for dump in FORMATS {
        let disk = Disk::new();
        disk.execute(dump).await;
        let store = disk.store().await;

        let joao = store.account_holding(token(1)).await.unwrap().unwrap();
        assert_eq!(joao.name, "João");
        assert!(joao.password_hash.unwrap().starts_with("$argon2id$"));
        assert_eq!(store.account_holding(token(2)).await.unwrap().unwrap().password_hash, None);
        let claim = store.claim_account(joao.id).await.unwrap();
        let zone = store.claim_zone(ISLAND).await.unwrap();
        assert!(dump.contains(&claim.document) && dump.contains(&zone.document.unwrap()));
        assert_eq!(claim.reign.is_some(), dump.contains(r#"INSERT INTO "reigns""#));
        assert!(claim.epoch > Epoch(1) && zone.epoch > Epoch(1));

        store.commit(&save(zone.epoch, 1, &[(joao.id, claim.epoch)], "today"), NOW).await.unwrap();
        assert_eq!(disk.texts("SELECT detail FROM ledger ORDER BY id").await[2..], ["today"]);
        assert!(sign_up(&store, "Newcomer", token(3)).await.is_some());
        store.enact(HOST, joao.id, &Measure::Grant(Grant::Lux(5))).await.unwrap();
        assert!(matches!(store.inboxes().await.unwrap()[&joao.id][..], [(_, Grant::Lux(5))]));
        assert_eq!(store.reports(10).await.unwrap().len(), dump.matches(r#"INSERT INTO "reports""#).count());
        assert_eq!(
            store.muffling(joao.id).await.unwrap().blocked.len(),
            dump.matches(r#"INSERT INTO "blocks""#).count()
        );
        assert_eq!(
            store.deeds(0, 10).await.unwrap().len(),
            1 + dump.matches(r#"INSERT INTO "admin_log""#).count()
        );
        let orders = store.orders_of(joao.id, 10).await.unwrap();
        assert_eq!(orders.len(), dump.matches(r#"INSERT INTO "orders""#).count());
    }
}

#[tokio::test]
async fn the_world_ages_while_the_server_is_down_and_never_jumps_or_grows_younger() {
    let disk = Disk::new();
    let store = disk.store().await;
    let age = async |now, day_seconds| store.age_world(now, day_seconds, now as u32).await.unwrap();
    assert_eq!(age(1_000, 100).await.days, 0.0);
    assert_eq!(age(1_250, 50).await.days, 2.5, "a new length of day counts only from now");
    assert_eq!(age(1_100, 50).await.days, 2.5, "the clock was set back");
    let last = age(1_300, 50).await;
    assert_eq!((last.days, last.seed), (3.5, 1_000));
}

#[tokio::test]
async fn a_grant_waits_until_a_write_that_read_it_commits_and_its_id_is_never_used_again() {
    let disk = Disk::new();
    let store = disk.store().await;
    let epoch = store.claim_zone(ISLAND).await.unwrap().epoch;
    let (ana, bia) = (claimed(&store, "Ana").await, claimed(&store, "Bia").await);
    for (to, grant) in [(bia.0, Grant::Lux(-3)), (ana.0, Grant::Lux(5)), (ana.0, Grant::PremiumDays(7))] {
        store.enact(HOST, to, &Measure::Grant(grant)).await.unwrap();
    }
    let before = store.inboxes().await.unwrap();
    let [(first, Grant::Lux(5)), (second, Grant::PremiumDays(7))] = before[&ana.0][..] else {
        panic!("{before:?}")
    };
    let read = async |serial, owner, through| {
        let mut work = save(epoch, serial, &[owner], "read");
        work.accounts[0].read_through = through;
        store.commit(&work, NOW).await
    };

    read(1, (ana.0, Epoch(0)), second).await.unwrap_err();
    assert_eq!(store.inboxes().await.unwrap(), before);
    read(2, ana, first).await.unwrap();
    let after = store.inboxes().await.unwrap();
    assert_eq!((&after[&ana.0][..], &after[&bia.0]), (&before[&ana.0][1..], &before[&bia.0]));
    read(3, ana, second).await.unwrap();
    store.enact(HOST, ana.0, &Measure::Grant(Grant::Lux(1))).await.unwrap();
    assert!(matches!(store.inboxes().await.unwrap()[&ana.0][..], [(third, _)] if third > second));
}

#[tokio::test]
async fn the_host_acts_beside_a_server_on_the_record_but_never_creates_or_migrates_its_database() {
    let disk = Disk::new();
    assert!(matches!(Store::open_beside(&disk.path()).await, Err(OpenError::Missing { .. })));
    disk.execute(FORMATS[1]).await;
    assert!(matches!(Store::open_beside(&disk.path()).await, Err(OpenError::TooOld { found: 2, .. })));

    let _server = disk.store().await;
    let host = Store::open_beside(&disk.path()).await.unwrap();
    host.enact(HOST, AccountId(2), &Measure::Grant(Grant::PremiumDays(30))).await.unwrap();
    host.close().await;
    let log = disk.texts("SELECT concat_ws(' ', act, account, detail) FROM admin_log").await;
    assert_eq!(log, [r#"premium 2 {"days":30}"#]);
    assert!(matches!(Store::open(&disk.path()).await, Err(OpenError::InUse { .. })));
}

#[tokio::test]
async fn a_block_past_the_limit_is_refused_and_a_dead_servers_players_are_not_listed() {
    let disk = Disk::new();
    let store = disk.store().await;
    disk.execute(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 102)
         INSERT INTO accounts (name, skeleton, document) SELECT i, i, '' FROM n;
         INSERT INTO blocks SELECT 1, id FROM accounts WHERE id BETWEEN 2 AND 100",
    )
    .await;
    for (other, fits) in [(101, true), (102, false), (101, true)] {
        assert_eq!(store.block(AccountId(1), AccountId(other), true).await.unwrap(), fits);
    }

    let players = [yvaldis_realm::Attendee { name: "Ana".into(), zone: None }];
    let called = NOW + 10 * ROLL_CALL;
    store.call_roll("node", &players, called).await.unwrap();
    assert_eq!(store.attendees(called + ROLL_CALL).await.unwrap(), players);
    assert_eq!(store.attendees(called + 4 * ROLL_CALL).await.unwrap(), []);
}
