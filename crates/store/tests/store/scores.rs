//! The leaderboards, on a clock that the test sets.

use std::time::Duration;

use yvaldis_realm::Scores;
use yvaldis_store::{Board, Span};

use super::*;

/// Monday the 28th of December 2026, at 00:00 UTC. Its week runs into the next year.
const MONDAY: u64 = 1_798_416_000;
const DAY: u64 = 86_400;

struct League {
    place: Place,
    store: Store,
    epoch: Epoch,
    serial: i64,
}

fn at(seconds: u64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)
}

fn gold(gold: u64) -> Scores {
    Scores { gold, ..Scores::default() }
}

impl League {
    async fn new(place: Place) -> Self {
        let store = place.store().await;
        Self { epoch: store.claim_zone(ISLAND).await.unwrap().epoch, serial: 0, place, store }
    }

    async fn post(&mut self, who: (AccountId, Epoch), scores: Scores, now: u64) -> Result<(), CommitError> {
        self.serial += 1;
        let mut work = save(self.epoch, self.serial, &[who], "saved");
        work.accounts[0].scores = Some(scores);
        self.store.commit(&work, at(now)).await
    }

    async fn board(&self, wanted: Board, span: Span, now: u64) -> String {
        let boards = self.store.leaderboards(span, at(now)).await.unwrap().boards;
        let (_, leaders) = boards.into_iter().find(|(board, _)| *board == wanted).unwrap();
        leaders.iter().map(|one| format!("{} {}", one.name, one.score)).collect::<Vec<_>>().join(", ")
    }

    /// Of the day, the week and the season.
    async fn richest(&self, now: u64) -> [String; 3] {
        let [day, week, season] = Span::ALL.map(|span| self.board(Board::Gold, span, now));
        [day.await, week.await, season.await]
    }
}

on_both!(
    each_board_keeps_its_own_best_and_leaves_out_a_score_of_nothing,
    a_day_ends_at_midnight_utc_and_a_week_as_monday_begins,
    a_clock_that_was_once_far_ahead_keeps_no_one_off_the_boards,
    ten_are_shown_and_a_tie_goes_to_whoever_got_there_first,
    a_save_that_is_refused_scores_nothing,
    a_new_season_empties_the_boards_alone_and_is_logged,
);

async fn each_board_keeps_its_own_best_and_leaves_out_a_score_of_nothing(place: Place) {
    let mut league = League::new(place).await;
    let ana = claimed(&league.store, "Ana").await;
    league
        .post(ana, Scores { level: 9, wave: 4, streak: 0, skill: 7, gold: u64::MAX }, MONDAY)
        .await
        .unwrap();
    league.post(ana, Scores { level: 10, wave: 0, streak: 0, skill: 7, gold: 3 }, MONDAY).await.unwrap();
    let expected = ["Ana 10", "Ana 4", "", "Ana 7", &format!("Ana {}", i64::MAX)];
    for (board, expected) in Board::ALL.into_iter().zip(expected) {
        assert_eq!(league.board(board, Span::Day, MONDAY).await, expected);
    }
}

async fn a_day_ends_at_midnight_utc_and_a_week_as_monday_begins(place: Place) {
    let mut league = League::new(place).await;
    let ana = claimed(&league.store, "Ana").await;
    league.post(ana, gold(900), MONDAY - 1).await.unwrap();
    assert_eq!(league.richest(MONDAY - 1).await, ["Ana 900"; 3]);
    assert_eq!(league.richest(MONDAY).await, ["", "", "Ana 900"]);

    league.post(ana, gold(500), MONDAY).await.unwrap();
    league.post(ana, gold(400), MONDAY + DAY - 1).await.unwrap();
    assert_eq!(league.richest(MONDAY + DAY - 1).await, ["Ana 500", "Ana 500", "Ana 900"]);
    league.post(ana, gold(300), MONDAY + DAY).await.unwrap();
    assert_eq!(league.richest(MONDAY + DAY).await, ["Ana 300", "Ana 500", "Ana 900"]);
    assert_eq!(league.richest(MONDAY + 7 * DAY - 1).await, ["", "Ana 500", "Ana 900"]);
    assert_eq!(league.richest(MONDAY + 7 * DAY).await, ["", "", "Ana 900"]);
    assert_eq!(league.place.texts("SELECT span FROM scores ORDER BY span").await, ["day", "season", "week"]);
}

async fn a_clock_that_was_once_far_ahead_keeps_no_one_off_the_boards(place: Place) {
    let mut league = League::new(place).await;
    let ana = claimed(&league.store, "Ana").await;
    league.post(ana, gold(9), MONDAY + 900 * DAY).await.unwrap();
    league.post(ana, gold(5), MONDAY).await.unwrap();
    assert_eq!(league.richest(MONDAY).await, ["Ana 5", "Ana 5", "Ana 9"]);
}

async fn ten_are_shown_and_a_tie_goes_to_whoever_got_there_first(place: Place) {
    let mut league = League::new(place).await;
    let mut players = Vec::new();
    for name in "ABCDEFGHIJK".chars() {
        players.push(claimed(&league.store, &name.to_string()).await);
    }
    for (second, &player) in (0..).zip(players.iter().rev()) {
        league.post(player, gold(5), MONDAY + second).await.unwrap();
    }
    league.post(players[10], gold(5), MONDAY + 20).await.unwrap();
    league.post(players[0], gold(6), MONDAY + 21).await.unwrap();
    assert_eq!(league.richest(MONDAY + 22).await, ["A 6, K 5, J 5, I 5, H 5, G 5, F 5, E 5, D 5, C 5"; 3]);
}

async fn a_save_that_is_refused_scores_nothing(place: Place) {
    let mut league = League::new(place).await;
    let ana = claimed(&league.store, "Ana").await;
    league.store.claim_account(ana.0).await.unwrap();
    assert!(matches!(league.post(ana, gold(5), MONDAY).await, Err(CommitError::AccountsLost(_))));
    assert_eq!(league.richest(MONDAY).await, [""; 3]);
}

async fn a_new_season_empties_the_boards_alone_and_is_logged(place: Place) {
    let mut league = League::new(place).await;
    let ana = claimed(&league.store, "Ana").await;
    league.post(ana, gold(900), MONDAY).await.unwrap();
    let season =
        league.store.start_season(yvaldis_store::By { author: None, now: at(MONDAY + 5) }).await.unwrap();
    assert_eq!((season.number, season.started_at), (2, (MONDAY + 5).cast_signed()));
    assert_eq!(league.richest(MONDAY + 5).await, [""; 3]);
    assert_eq!(league.place.texts("SELECT document FROM accounts").await, ["saved"]);
    assert_eq!(league.place.texts("SELECT act || detail FROM admin_log").await, [r#"season{"number":2}"#]);

    league.post(ana, gold(20), MONDAY + 6).await.unwrap();
    assert_eq!(league.richest(MONDAY + 6).await, ["Ana 20"; 3]);
    assert_eq!(league.store.leaderboards(Span::Day, at(MONDAY + 6)).await.unwrap().season, season);
}
