//! The leaderboards: each account's bests of the day, the week and the season.

use std::{ops::Range, time::SystemTime};

use sqlx::AnyConnection;
use yvaldis_realm::{AccountId, Scores};

use crate::{By, Store, Unavailable, admin, store::narrow, unix_seconds};

/// How many places a board has.
const PLACES: i64 = 10;
const DAY: i64 = 24 * 60 * 60;
const WEEK: i64 = 7 * DAY;
/// Unix time began on a Thursday, and an ISO week begins on a Monday.
const FIRST_MONDAY: i64 = 4 * DAY;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Board {
    Level,
    Wave,
    Streak,
    Skill,
    Gold,
}

/// The time that a board covers. A day or a week counts only within the season.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Span {
    Day,
    Week,
    Season,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Season {
    pub number: u32,
    /// In Unix seconds.
    pub started_at: i64,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Leader {
    pub name: String,
    pub score: u64,
}

/// Every board of one span, each with its best first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Leaderboards {
    pub season: Season,
    pub boards: Vec<(Board, Vec<Leader>)>,
}

impl Board {
    pub const ALL: [Self; 5] = [Self::Level, Self::Wave, Self::Streak, Self::Skill, Self::Gold];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Wave => "wave",
            Self::Streak => "streak",
            Self::Skill => "skill",
            Self::Gold => "gold",
        }
    }

    fn score(self, scores: Scores) -> i64 {
        match self {
            Self::Level => scores.level.into(),
            Self::Wave => scores.wave.into(),
            Self::Streak => scores.streak.into(),
            Self::Skill => scores.skill.into(),
            Self::Gold => scores.gold.try_into().unwrap_or(i64::MAX),
        }
    }
}

impl Span {
    pub const ALL: [Self; 3] = [Self::Day, Self::Week, Self::Season];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Day => "day",
            Self::Week => "week",
            Self::Season => "season",
        }
    }

    /// The UTC day or ISO week that holds a Unix time. Only the host ends a season.
    pub fn around(self, now: i64) -> Option<Range<i64>> {
        let length = match self {
            Self::Day => DAY,
            Self::Week => WEEK,
            Self::Season => return None,
        };
        let start = now - (now - FIRST_MONDAY).rem_euclid(length);
        Some(start..start + length)
    }

    fn period(self, now: SystemTime) -> i64 {
        self.around(unix_seconds(now)).map_or(0, |period| period.start)
    }
}

impl Store {
    pub async fn leaderboards(&self, span: Span, now: SystemTime) -> Result<Leaderboards, Unavailable> {
        // One transaction, so that no board is shown under another season's number.
        let mut transaction = self.snapshot().await?;
        let (number, started_at) =
            sqlx::query_as("SELECT number, started_at FROM seasons ORDER BY number DESC LIMIT 1")
                .fetch_one(&mut *transaction)
                .await?;
        let mut boards = Vec::new();
        for board in Board::ALL {
            let rows: Vec<(String, i64)> = sqlx::query_as(
                "SELECT name, score FROM scores JOIN accounts ON id = account
                 WHERE span = $1 AND board = $2 AND period = $3
                 ORDER BY score DESC, reached_at, account LIMIT $4",
            )
            .bind(span.as_str())
            .bind(board.as_str())
            .bind(span.period(now))
            .bind(PLACES)
            .fetch_all(&mut *transaction)
            .await?;
            let leader = |(name, score): (_, i64)| Leader { name, score: score.cast_unsigned() };
            boards.push((board, rows.into_iter().map(leader).collect()));
        }
        transaction.commit().await?;
        Ok(Leaderboards { season: Season { number: narrow(number)?, started_at }, boards })
    }

    /// Empties every board, and touches no account.
    pub async fn start_season(&self, by: By<'_>) -> Result<Season, Unavailable> {
        let mut transaction = self.write().await?;
        let started_at = unix_seconds(by.now);
        let number: i64 = sqlx::query_scalar(
            "INSERT INTO seasons SELECT max(number) + 1, $1 FROM seasons RETURNING number",
        )
        .bind(started_at)
        .fetch_one(&mut *transaction)
        .await?;
        sqlx::query("DELETE FROM scores").execute(&mut *transaction).await?;
        admin::log(&mut transaction, by, None, ("season", serde_json::json!({ "number": number }))).await?;
        transaction.commit().await?;
        Ok(Season { number: narrow(number)?, started_at })
    }
}

/// One statement, which writes only the rows that a score betters or that are of another period.
pub(crate) async fn record(
    transaction: &mut AnyConnection,
    account: AccountId,
    scores: Scores,
    now: SystemTime,
) -> sqlx::Result<()> {
    let mut query = sqlx::query(
        "WITH spans (span, period) AS (VALUES ($3, $4), ($5, $6), ($7, $8)),
              boards (board, score) AS (VALUES ($9, $10), ($11, $12), ($13, $14), ($15, $16), ($17, $18))
         INSERT INTO scores (account, span, board, period, score, reached_at)
         SELECT $1, span, board, period, score, $2 FROM spans, boards WHERE score > 0
         ON CONFLICT (account, span, board) DO UPDATE
         SET period = excluded.period, score = excluded.score, reached_at = excluded.reached_at
         WHERE excluded.period <> scores.period OR excluded.score > scores.score",
    )
    .bind(account.0)
    .bind(milliseconds(now));
    for span in Span::ALL {
        query = query.bind(span.as_str()).bind(span.period(now));
    }
    for board in Board::ALL {
        query = query.bind(board.as_str()).bind(board.score(scores));
    }
    query.execute(transaction).await.map(drop)
}

fn milliseconds(time: SystemTime) -> i64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
