//! What either database promises.

use yvaldis_store::{NewOrder, NewReport, ROLL_CALL};

use super::*;

on_both!(
    what_was_committed_is_there_for_the_next_server,
    a_transaction_sent_again_applies_once,
    a_late_save_from_an_old_owner_writes_nothing_for_anyone,
    a_zone_that_was_claimed_again_belongs_to_its_new_owner_from_serial_one,
    a_transaction_that_fails_halfway_writes_nothing_and_can_be_sent_again,
    a_missing_account_is_never_claimed_as_a_new_one,
    a_taken_name_makes_no_account_and_no_token,
    a_password_that_changed_while_it_was_being_checked_opens_nothing,
    newer_data_is_refused,
    a_reign_is_kept_until_a_write_of_its_owner_brings_another,
    the_world_ages_while_the_server_is_down_and_never_jumps_or_grows_younger,
    a_grant_waits_until_a_write_that_read_it_commits_and_its_id_is_never_used_again,
    a_block_past_the_limit_is_refused_and_a_dead_servers_players_are_not_listed,
    orders_reports_acts_and_an_export_read_back_as_they_were_written,
    a_grant_is_not_seen_before_an_earlier_one_that_is_still_being_written,
);

async fn what_was_committed_is_there_for_the_next_server(place: Place) {
    let store = place.store().await;
    let (zone, ana) = (store.claim_zone(ISLAND).await.unwrap(), claimed(&store, "Ana").await);
    assert_eq!(zone.document, None);
    store.commit(&save(zone.epoch, 1, &[ana], "saved"), NOW).await.unwrap();
    store.commit(&Transaction { zone: None, ..save(zone.epoch, 2, &[], "") }, NOW).await.unwrap();
    store.close().await;

    let next = place.store().await;
    assert_eq!(next.id(), store.id());
    assert_eq!(next.claim_account(ana.0).await.unwrap().document, "saved");
    assert_eq!(next.claim_zone(ISLAND).await.unwrap().document.as_deref(), Some("saved"));
}

async fn a_transaction_sent_again_applies_once(place: Place) {
    let store = place.store().await;
    let (epoch, ana) = (store.claim_zone(ISLAND).await.unwrap().epoch, claimed(&store, "Ana").await);
    for (serial, document) in [(1, "first"), (1, "first"), (2, "second"), (1, "first")] {
        store.commit(&save(epoch, serial, &[ana], document), NOW).await.unwrap();
    }
    assert_eq!(place.texts("SELECT detail FROM ledger ORDER BY id").await, ["first", "second"]);
    assert_eq!(place.texts("SELECT document FROM accounts").await, ["second"]);
}

async fn a_late_save_from_an_old_owner_writes_nothing_for_anyone(place: Place) {
    let store = place.store().await;
    let epoch = store.claim_zone(ISLAND).await.unwrap().epoch;
    let (ana, bia) = (claimed(&store, "Ana").await, claimed(&store, "Bia").await);
    store.claim_account(bia.0).await.unwrap();

    let refused = store.commit(&save(epoch, 1, &[ana, bia], "late"), NOW).await;
    assert!(matches!(refused, Err(CommitError::AccountsLost(lost)) if lost == [bia.0]));
    assert_eq!(place.texts("SELECT document FROM accounts").await, ["new", "new"]);
    assert!(place.texts("SELECT detail FROM ledger").await.is_empty());
    store.commit(&save(epoch, 2, &[ana], "alone"), NOW).await.unwrap();
}

async fn a_zone_that_was_claimed_again_belongs_to_its_new_owner_from_serial_one(place: Place) {
    let store = place.store().await;
    let (old, ana) = (store.claim_zone(ISLAND).await.unwrap().epoch, claimed(&store, "Ana").await);
    store.commit(&save(old, 1, &[ana], "before"), NOW).await.unwrap();
    let new = store.claim_zone(ISLAND).await.unwrap().epoch;

    assert!(matches!(store.commit(&save(old, 2, &[ana], "late"), NOW).await, Err(CommitError::ZoneLost)));
    store.commit(&save(new, 1, &[ana], "after"), NOW).await.unwrap();
    assert_eq!(place.texts("SELECT detail FROM ledger ORDER BY id").await, ["before", "after"]);
}

async fn a_transaction_that_fails_halfway_writes_nothing_and_can_be_sent_again(place: Place) {
    let store = place.store().await;
    let (epoch, ana) = (store.claim_zone(ISLAND).await.unwrap().epoch, claimed(&store, "Ana").await);
    let work = save(epoch, 1, &[ana], "saved");

    place.execute("ALTER TABLE ledger RENAME TO away").await;
    assert!(matches!(store.commit(&work, NOW).await, Err(CommitError::Unavailable(_))));
    assert_eq!(place.texts("SELECT document FROM accounts").await, ["new"]);
    place.execute("ALTER TABLE away RENAME TO ledger").await;
    store.commit(&work, NOW).await.unwrap();
    assert_eq!(place.texts("SELECT document FROM accounts").await, ["saved"]);
}

async fn a_missing_account_is_never_claimed_as_a_new_one(place: Place) {
    assert!(place.store().await.claim_account(AccountId(7)).await.is_err());
}

async fn a_taken_name_makes_no_account_and_no_token(place: Place) {
    let store = place.store().await;
    let ana = sign_up(&store, "Ana", token(1)).await;
    assert_eq!(sign_up(&store, "ANA", token(2)).await, None);
    assert_eq!(store.account_holding(token(1)).await.unwrap(), ana);
    assert_eq!(store.account_holding(token(2)).await.unwrap(), None);
}

async fn a_password_that_changed_while_it_was_being_checked_opens_nothing(place: Place) {
    let store = place.store().await;
    let guest = sign_up(&store, "Ana", token(1)).await.unwrap();
    store.set_password(&guest, "old", token(1)).await.unwrap();
    let before = store.account_named("ana").await.unwrap().unwrap();
    assert!(store.add_token(&before, token(2)).await.unwrap());

    assert_eq!(store.set_password(&before, "new", token(1)).await.unwrap(), Some(vec![token(2)]));
    assert!(!store.add_token(&before, token(3)).await.unwrap());
    assert_eq!(store.set_password(&before, "stolen", token(2)).await.unwrap(), None);
}

async fn newer_data_is_refused(place: Place) {
    place.store().await.close().await;
    place.execute("INSERT INTO formats SELECT max(version) + 1 FROM formats").await;
    let refused = place.open().await;
    assert!(matches!(refused, Err(OpenError::TooNew { found, .. }) if found == FORMAT + 1));
}

async fn a_reign_is_kept_until_a_write_of_its_owner_brings_another(place: Place) {
    let store = place.store().await;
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

async fn the_world_ages_while_the_server_is_down_and_never_jumps_or_grows_younger(place: Place) {
    let store = place.store().await;
    let age = async |now, day_seconds| store.age_world(now, day_seconds, now as u32).await.unwrap();
    assert_eq!(age(1_000, 100).await.days, 0.0);
    assert_eq!(age(1_250, 50).await.days, 2.5, "a new length of day counts only from now");
    assert_eq!(age(1_100, 50).await.days, 2.5, "the clock was set back");
    let last = age(1_300, 50).await;
    assert_eq!((last.days, last.seed), (3.5, 1_000));
}

async fn a_grant_waits_until_a_write_that_read_it_commits_and_its_id_is_never_used_again(place: Place) {
    let store = place.store().await;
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

async fn a_block_past_the_limit_is_refused_and_a_dead_servers_players_are_not_listed(place: Place) {
    let store = place.store().await;
    place
        .execute(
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

async fn orders_reports_acts_and_an_export_read_back_as_they_were_written(place: Place) {
    let store = place.store().await;
    let ((ana, _), (bia, _)) = (claimed(&store, "Ana").await, claimed(&store, "Bia").await);
    let new = NewOrder {
        account: ana,
        reference: "r",
        session: "s",
        url: "u",
        currency: "brl",
        amount: u32::MAX,
        lux: 7,
    };
    let order = store.place_order(new).await.unwrap();
    assert_eq!((order.amount, store.pending_orders().await.unwrap()), (u32::MAX, vec![order]));
    store.revise_order("r", |order| order.state = yvaldis_protocol::api::OrderState::Paid).await.unwrap();
    assert!(matches!(store.inboxes().await.unwrap()[&ana][..], [(_, Grant::Lux(7))]));

    let lines = ["olá".to_owned()];
    for reason in ["rude", "very rude"] {
        store.report(NewReport { reporter: ana, accused: bia, reason, lines: &lines }, NOW).await.unwrap();
    }
    let [report] = &store.reports(10).await.unwrap()[..] else { panic!("the second replaces the first") };
    assert_eq!((report.reason.as_str(), &report.lines[..]), ("very rude", &lines[..]));
    assert!(store.resolve_report(HOST, report.id).await.unwrap());
    store.block(ana, bia, true).await.unwrap();
    store.enact(HOST, ana, &Measure::Ban { days: None, reason: "why".into() }).await.unwrap();
    assert_eq!(store.accounts_of_note(NOW).await.unwrap()[0].ban(NOW).unwrap().reason, "why");

    let export = store.export(ana).await.unwrap();
    assert_eq!((&export["orders"][0]["state"], &export["blocks"][0]), (&"paid".into(), &"Bia".into()));
    store.enact(HOST, bia, &Measure::Delete).await.unwrap();
    let acts: Vec<_> = store.deeds(0, 10).await.unwrap().into_iter().map(|deed| deed.act).collect();
    assert_eq!(acts, ["resolve", "ban", "delete"]);
    assert_eq!(store.account_named("b\0ia").await.unwrap(), None);
    assert!(store.names_blocked_by(ana).await.unwrap().is_empty());
}

/// An account reads on from the last id that it saw, and would never see the earlier one.
async fn a_grant_is_not_seen_before_an_earlier_one_that_is_still_being_written(place: Place) {
    let store = place.store().await;
    let (ana, _) = claimed(&store, "Ana").await;
    let mut slow = place.connect().await;
    let earlier = "BEGIN; UPDATE accounts SET epoch = epoch; INSERT INTO inbox (account, kind, amount) VALUES (1, 'lux', 1)";
    sqlx::raw_sql(earlier).execute(&mut slow).await.unwrap();
    let meanwhile = async {
        tokio::time::sleep(std::time::Duration::from_millis(150)).await;
        assert!(store.inboxes().await.unwrap().is_empty());
        sqlx::raw_sql("COMMIT").execute(&mut slow).await.unwrap();
    };
    tokio::join!(store.enact(HOST, ana, &Measure::Grant(Grant::Lux(2))), meanwhile).0.unwrap();
    assert!(matches!(store.inboxes().await.unwrap()[&ana][..], [(_, Grant::Lux(1)), (_, Grant::Lux(2))]));
}
