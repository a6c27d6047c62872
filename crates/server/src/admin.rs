//! The acts of the host and the admins, the same from the command line and from the page.

use std::{ops::RangeInclusive, time::SystemTime};

use serde_json::Value;
use yvaldis_protocol::limits::REASON_CHARACTERS;
use yvaldis_realm::{Grant, NodeId};
use yvaldis_store::{Account, By, Measure, Store, Unavailable};

pub use crate::accounts::Hasher;
use crate::accounts::skeleton;

pub const DAYS: RangeInclusive<i64> = 1..=36_500;
pub const MINUTES: RangeInclusive<i64> = 1..=525_600;
pub const LUX: RangeInclusive<i64> = -1_000_000_000..=1_000_000_000;
/// Thirty-two, of which no two look alike, so that five bits choose one.
const PASSWORD_LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Act {
    Kick,
    Mute { minutes: i64 },
    Unmute,
    Ban { days: Option<i64>, reason: Option<String> },
    Unban,
    ResetPassword,
    Premium { days: i64 },
    Lux { lux: i64 },
    Promote,
    Demote,
    Export,
    Delete,
}

/// What an act on a player gives back.
#[derive(Debug)]
pub struct Done {
    /// As the player writes it.
    pub name: String,
    pub password: Option<String>,
    pub export: Option<Value>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("no player is called `{0}`")]
    NoSuchPlayer(String),
    #[error("there is no report {0}")]
    NoSuchReport(i64),
    #[error("no node {0} is running")]
    NoSuchNode(i64),
    #[error("expected a number from {} to {}, other than 0", .0.start(), .0.end())]
    Number(RangeInclusive<i64>),
    #[error("expected a text of 1 to {REASON_CHARACTERS} characters")]
    Wording,
    /// Or one admin could take over another's account.
    #[error("only the host may do that")]
    HostOnly,
    #[error("too many passwords are waiting to be hashed")]
    Busy,
    #[error("the database failed")]
    Store(#[from] Unavailable),
}

pub struct Desk<'a> {
    pub store: &'a Store,
    pub hasher: &'a Hasher,
    /// An admin's name. The host has none.
    pub author: Option<&'a str>,
}

impl Desk<'_> {
    pub async fn act(&self, name: &str, act: Act) -> Result<Done, Error> {
        let found = self.store.account_named(&skeleton(name)).await?;
        let Account { id, name, is_admin, .. } = found.ok_or_else(|| Error::NoSuchPlayer(name.into()))?;
        let is_for_the_host = matches!(act, Act::Promote | Act::Demote)
            || is_admin && !matches!(act, Act::Premium { .. } | Act::Lux { .. });
        if is_for_the_host && self.author.is_some() {
            return Err(Error::HostOnly);
        }
        let mut done = Done { name, password: None, export: None };
        let measure = match act {
            Act::Kick => Measure::Kick,
            Act::Mute { minutes } => Measure::Mute { minutes: within(minutes, MINUTES)? },
            Act::Unmute => Measure::Unmute,
            Act::Ban { days, reason } => Measure::Ban {
                days: days.map(|days| within(days, DAYS)).transpose()?,
                reason: reason
                    .map_or(Some(String::new()), |reason| wording(&reason))
                    .ok_or(Error::Wording)?,
            },
            Act::Unban => Measure::Unban,
            Act::ResetPassword => {
                let password = done.password.insert(draw_password()).clone();
                Measure::Password { hash: self.hasher.hash(password).await.map_err(|_| Error::Busy)? }
            }
            Act::Premium { days } => Measure::Grant(Grant::PremiumDays(within(days, DAYS)?)),
            Act::Lux { lux } => Measure::Grant(Grant::Lux(within(lux, LUX)?)),
            Act::Promote => Measure::Promote,
            Act::Demote => Measure::Demote,
            Act::Export => {
                done.export = Some(self.store.export(id).await?);
                Measure::Export
            }
            Act::Delete => Measure::Delete,
        };
        self.store.enact(self.by(), id, &measure).await?;
        Ok(done)
    }

    pub async fn announce(&self, text: &str) -> Result<(), Error> {
        Ok(self.store.announce(self.by(), &wording(text).ok_or(Error::Wording)?).await?)
    }

    /// Returns its number.
    pub async fn start_season(&self) -> Result<u32, Error> {
        Ok(self.store.start_season(self.by()).await?.number)
    }

    pub async fn resolve(&self, report: i64) -> Result<(), Error> {
        self.store.resolve_report(self.by(), report).await?.then_some(()).ok_or(Error::NoSuchReport(report))
    }

    pub async fn drain(&self, node: i64) -> Result<(), Error> {
        self.store.drain(self.by(), NodeId(node)).await?.then_some(()).ok_or(Error::NoSuchNode(node))
    }

    fn by(&self) -> By<'_> {
        By { author: self.author, now: SystemTime::now() }
    }
}

/// A Unix time, to the minute.
pub fn utc(unix_seconds: i64) -> String {
    let time = jiff::Timestamp::from_second(unix_seconds).unwrap_or(jiff::Timestamp::MAX);
    time.strftime("%F %R UTC").to_string()
}

/// Someone's words as one line that is safe to print, if they are neither none nor too many.
pub(crate) fn wording(text: &str) -> Option<String> {
    let line = yvaldis_realm::plain(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    (1..=REASON_CHARACTERS).contains(&line.chars().count()).then_some(line)
}

fn within<T: TryFrom<i64>>(number: i64, range: RangeInclusive<i64>) -> Result<T, Error> {
    let fitting = Some(number).filter(|number| *number != 0 && range.contains(number));
    fitting.and_then(|number| number.try_into().ok()).ok_or(Error::Number(range))
}

/// Such as `k7mq-2xfd-9tbe-hw4n`.
fn draw_password() -> String {
    let mut groups = [[0_u8; 4]; 4];
    getrandom::fill(groups.as_flattened_mut()).expect("the system has a source of randomness");
    let letter = |byte: u8| char::from(PASSWORD_LETTERS[usize::from(byte) % PASSWORD_LETTERS.len()]);
    groups.map(|group| String::from_iter(group.map(letter))).join("-")
}
