//! What only a SQLite file promises.

use super::*;

#[tokio::test]
async fn a_second_server_is_kept_out_until_the_first_has_closed() {
    let disk = Place::file();
    let first = disk.store().await;
    assert!(matches!(Store::open(&disk.path()).await, Err(OpenError::InUse { .. })));
    first.close().await;
    disk.store().await;
}

#[tokio::test]
async fn a_file_that_is_not_a_database_is_refused_and_left_alone() {
    let disk = Place::file();
    let letter = "Not a database. ".repeat(100);
    std::fs::write(disk.path(), &letter).unwrap();
    assert!(matches!(Store::open(&disk.path()).await, Err(OpenError::Unreadable { .. })));
    assert_eq!(std::fs::read_to_string(disk.path()).unwrap(), letter);
}

#[tokio::test]
async fn the_bundled_sqlite_is_new_enough_to_be_trusted_with_its_log() {
    let disk = Place::file();
    disk.store().await;
    let version = &disk.texts("SELECT sqlite_version()").await[0];
    assert!(version.split('.').map(|part| part.parse::<u32>().unwrap()).ge([3, 51, 3]), "{version}");
    assert_eq!(disk.texts("PRAGMA journal_mode").await, ["wal"]);
}

#[tokio::test]
async fn every_released_format_opens_whole() {
    for dump in FORMATS {
        let disk = Place::file();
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
async fn the_host_acts_beside_a_server_on_the_record_but_never_creates_or_migrates_its_database() {
    let disk = Place::file();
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
async fn a_folder_may_have_any_signs_in_its_name() {
    let disk = Place::file();
    let path = disk.path().with_file_name("São João 100%25 #1?").join("saved.sqlite");
    let store = Store::open(&path).await.unwrap();
    assert!(sign_up(&store, "Ana", token(1)).await.is_some());
    assert!(Store::open_beside(&path).await.unwrap().account_named("ana").await.unwrap().is_some());
}
