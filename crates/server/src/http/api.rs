//! The account routes: JSON in, and the session and its cookie out.

use std::time::SystemTime;

use axum::{
    Json,
    extract::{FromRequest, Request, State},
    http::header::SET_COOKIE,
    response::{AppendHeaders, IntoResponse, Response},
};
use serde::de::{DeserializeOwned, IgnoredAny};
use yvaldis_protocol::api::{Identity, Session, SetPassword, SignIn, SignUp};

use super::{App, Caller, Shared};
use crate::accounts::{Refusal, SignedIn};

type Answer = Result<Response, Refusal>;

/// A JSON body. Another site's form cannot send one, even from a browser that names no origin.
pub struct Form<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Form<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let read = Json::from_request(request, state).await;
        read.map(|Json(form)| Self(form)).map_err(|rejection| Refusal::Unreadable(rejection.status()))
    }
}

pub async fn session(State(app): Shared, caller: Caller) -> Answer {
    Ok(answer(&app, caller.secure, app.accounts.recognise(caller.token).await?))
}

pub async fn sign_up(State(app): Shared, caller: Caller, Form(form): Form<SignUp>) -> Answer {
    let pack = app.library.newest().pack.clone();
    Ok(answer(&app, caller.secure, Some(app.accounts.sign_up(&pack, caller.address, form).await?)))
}

pub async fn sign_in(State(app): Shared, caller: Caller, Form(form): Form<SignIn>) -> Answer {
    Ok(answer(&app, caller.secure, Some(app.accounts.sign_in(caller.address, form).await?)))
}

pub async fn set_password(State(app): Shared, caller: Caller, Form(form): Form<SetPassword>) -> Answer {
    let who = app.accounts.recognise(caller.token).await?.ok_or(Refusal::SignedOut)?;
    Ok(answer(&app, caller.secure, Some(app.accounts.set_password(caller.address, who, form).await?)))
}

pub async fn sign_out(State(app): Shared, caller: Caller, _: Form<IgnoredAny>) -> Answer {
    if let Some(who) = app.accounts.recognise(caller.token).await? {
        app.accounts.sign_out(who).await?;
    }
    Ok(([(SET_COOKIE, app.cookies.clear())], answer(&app, caller.secure, None)).into_response())
}

/// Every visit renews the cookie, which is all that a guest has.
fn answer(app: &App, secure: bool, who: Option<SignedIn>) -> Response {
    let cookie = who.as_ref().map(|who| (SET_COOKIE, app.cookies.set(&who.token, secure)));
    let session = Session {
        build: app.site.build().into(),
        pack: app.library.newest().pack.hash.clone(),
        sandbox: app.sandbox,
        tariff: app.payments.as_ref().map(|payments| payments.tariff().clone()),
        premium_for_all: app.premium_for_all,
        account: who.map(|SignedIn { account, .. }| Identity {
            guest: account.password_hash.is_none(),
            admin: account.is_admin,
            ban: account.ban(SystemTime::now()),
            name: account.name,
        }),
    };
    (AppendHeaders(cookie), Json(session)).into_response()
}
