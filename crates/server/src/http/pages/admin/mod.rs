//! The admins' page: who may see it, and what its forms do.

mod view;

use std::time::SystemTime;

use axum::{
    Form, Json,
    extract::State,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use fluent_bundle::FluentArgs;
use serde::Deserialize;
use serde_json::Value;
use yvaldis_protocol::limits::REASON_CHARACTERS;
use yvaldis_store::Account;

use self::view::{Overview, Remark};
use super::{Page, Shared, frame, language::Language};
use crate::{
    accounts::Refusal,
    admin::{Act, DAYS, Desk, Error, LUX, MINUTES},
    http::{App, Caller},
};

const REPORTS_SHOWN: u32 = 50;
const DEEDS_SHOWN: u32 = 50;

/// The fields of any of the page's forms.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Slip {
    act: String,
    name: String,
    number: String,
    text: String,
    /// A box that must be ticked for what cannot be undone.
    sure: Option<String>,
    /// The last entry of the log when the page was drawn.
    seen: Option<i64>,
}

enum Outcome {
    Done(FluentArgs<'static>),
    Export(Value),
    Unsure,
    /// The admin has acted since, so this is most likely the same form, sent again by a reload.
    Stale,
    Unknown,
}

pub async fn show(
    State(app): Shared,
    caller: Caller,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    let admin = admin(&app, caller).await?;
    page(&app, admin.is_some(), (&uri, &headers), |_| None).await
}

pub async fn act(
    State(app): Shared,
    caller: Caller,
    uri: Uri,
    headers: HeaderMap,
    Form(slip): Form<Slip>,
) -> Result<Response, Refusal> {
    // Any site's form can send this body, so the origin must be named as well as right.
    headers.get(header::ORIGIN).ok_or(Refusal::ForeignOrigin)?;
    let Some(admin) = admin(&app, caller).await? else {
        return page(&app, false, (&uri, &headers), |_| None).await;
    };
    let desk = Desk { store: &app.store, hasher: &app.accounts.hasher, author: Some(&admin.name) };
    let (is_done, key, arguments) = match slip.carry_out(&desk).await {
        Ok(Outcome::Export(account)) => {
            let download = [(header::CONTENT_DISPOSITION, r#"attachment; filename="account.json""#)];
            return Ok((download, Json(account)).into_response());
        }
        Ok(Outcome::Done(arguments)) => (true, format!("admin-done.{}", slip.act), arguments),
        Ok(Outcome::Unsure) => (false, "admin-refused.unsure".into(), FluentArgs::new()),
        Ok(Outcome::Stale) => (false, "admin-refused.stale".into(), FluentArgs::new()),
        Ok(Outcome::Unknown) => return Err(Refusal::Unreadable(StatusCode::UNPROCESSABLE_ENTITY)),
        Err(error) => {
            excuse(error).map(|(why, arguments)| (false, format!("admin-refused.{why}"), arguments))?
        }
    };
    let remark =
        move |language: &Language| Some(Remark { is_done, text: language.word(&key, &arguments), slip });
    page(&app, true, (&uri, &headers), remark).await
}

async fn admin(app: &App, caller: Caller) -> Result<Option<Account>, Refusal> {
    let account = app.accounts.recognise(caller.token).await?.map(|who| who.account);
    Ok(account.filter(|account| account.is_admin && account.ban(SystemTime::now()).is_none()))
}

async fn page(
    app: &App,
    is_admin: bool,
    (uri, headers): (&Uri, &HeaderMap),
    remark: impl FnOnce(&Language) -> Option<Remark>,
) -> Result<Response, Refusal> {
    let (volume, now, store) = (app.library.newest(), SystemTime::now(), &app.store);
    let frame = frame(&volume, Page::Admin, uri, headers);
    if !is_admin {
        return Ok((StatusCode::FORBIDDEN, frame.around(view::shut(&frame))).into_response());
    }
    let overview = Overview {
        now,
        health: app.gate.pulse.readiness(),
        attendees: store.attendees(now).await?,
        reports: store.reports(REPORTS_SHOWN).await?,
        of_note: store.accounts_of_note(now).await?,
        deeds: store.deeds(0, DEEDS_SHOWN).await?,
    };
    let remark = remark(frame.language);
    let is_refused = remark.as_ref().is_some_and(|remark| !remark.is_done);
    let status = if is_refused { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK };
    Ok((status, frame.around(view::show(&frame, &overview, remark))).into_response())
}

impl Slip {
    async fn carry_out(&self, desk: &Desk<'_>) -> Result<Outcome, Error> {
        let since = desk.store.deeds(self.seen.unwrap_or(i64::MAX), DEEDS_SHOWN).await?;
        if since.iter().any(|deed| deed.author.as_deref() == desk.author && deed.act != "export") {
            return Ok(Outcome::Stale);
        }
        let number = |range| self.number.trim().parse().map_err(|_| Error::Number(range));
        let is_given = |field: &str| !field.trim().is_empty();
        let act = match self.act.as_str() {
            "season" | "delete" | "password" if self.sure.is_none() => return Ok(Outcome::Unsure),
            "announce" => return desk.announce(&self.text).await.map(|()| Outcome::Done(FluentArgs::new())),
            "season" => {
                return Ok(Outcome::Done(FluentArgs::from_iter([("number", desk.start_season().await?)])));
            }
            "resolve" => {
                return desk.resolve(number(1..=i64::MAX)?).await.map(|()| Outcome::Done(FluentArgs::new()));
            }
            "kick" => Act::Kick,
            "mute" => Act::Mute { minutes: number(MINUTES)? },
            "unmute" => Act::Unmute,
            "ban" => Act::Ban {
                days: is_given(&self.number).then(|| number(DAYS)).transpose()?,
                reason: is_given(&self.text).then(|| self.text.clone()),
            },
            "unban" => Act::Unban,
            "password" => Act::ResetPassword,
            "premium" => Act::Premium { days: number(DAYS)? },
            "lux" => Act::Lux { lux: number(LUX)? },
            "export" => Act::Export,
            "delete" => Act::Delete,
            _ => return Ok(Outcome::Unknown),
        };
        let done = desk.act(&self.name, act).await?;
        let arguments = [("name", done.name), ("password", done.password.unwrap_or_default())];
        Ok(done.export.map_or_else(|| Outcome::Done(FluentArgs::from_iter(arguments)), Outcome::Export))
    }
}

/// The attribute of the message that says why, and its arguments.
fn excuse(error: Error) -> Result<(&'static str, FluentArgs<'static>), Refusal> {
    Ok(match error {
        Error::NoSuchPlayer(name) => ("no-such-player", FluentArgs::from_iter([("name", name)])),
        Error::NoSuchReport(_) => ("no-such-report", FluentArgs::new()),
        Error::Number(range) => {
            ("number", FluentArgs::from_iter([("min", *range.start()), ("max", *range.end())]))
        }
        Error::Wording => ("wording", FluentArgs::from_iter([("max", REASON_CHARACTERS)])),
        Error::HostOnly | Error::NoSuchNode(_) => ("host-only", FluentArgs::new()),
        Error::Busy => return Err(Refusal::Busy),
        Error::Store(error) => return Err(error.into()),
    })
}
