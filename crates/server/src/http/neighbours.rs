//! The routes by which players block and report one another.

use axum::{Json, extract::State};
use yvaldis_protocol::api::{Block, Blocks, Complaint};

use super::{Caller, Shared, api::Form};
use crate::accounts::Refusal;

type Answer = Result<Json<Blocks>, Refusal>;

pub async fn blocks(State(app): Shared, caller: Caller) -> Answer {
    let who = app.accounts.recognise(caller.token).await?.ok_or(Refusal::SignedOut)?;
    app.moderation.blocks(&who.account).await.map(Json)
}

pub async fn block(State(app): Shared, caller: Caller, Form(form): Form<Block>) -> Answer {
    let who = app.accounts.recognise(caller.token).await?.ok_or(Refusal::SignedOut)?;
    app.moderation.block(&who.account, form).await?;
    app.moderation.blocks(&who.account).await.map(Json)
}

pub async fn report(State(app): Shared, caller: Caller, Form(form): Form<Complaint>) -> Answer {
    let who = app.accounts.recognise(caller.token).await?.ok_or(Refusal::SignedOut)?;
    app.moderation.report(&who.account, form).await?;
    app.moderation.blocks(&who.account).await.map(Json)
}
