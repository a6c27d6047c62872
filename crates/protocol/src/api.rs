//! The JSON bodies of the HTTP routes. A refusal's body is a [`Notice`](crate::Notice).

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The answer of `GET api/session`, and of every route that signs in or out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Session {
    /// Changes with the server's client. A page from another build reloads.
    pub build: String,
    /// The pack's hash, under which its content is served.
    pub pack: String,
    pub sandbox: bool,
    pub account: Option<Identity>,
    /// What Lux costs, if the host takes payments.
    pub tariff: Option<Tariff>,
    /// Whether the host has turned premium on for everyone.
    #[serde(default)]
    pub premium_for_all: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Identity {
    pub name: String,
    /// Whether it has no password yet, and so lives in one browser's cookie.
    pub guest: bool,
    /// Whether it may use the page `admin`.
    #[serde(default)]
    pub admin: bool,
    /// While there is one, its sockets close with `banned`.
    pub ban: Option<Ban>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Ban {
    /// In Unix seconds. Without it, the ban does not end.
    #[ts(type = "number | null")]
    pub until: Option<i64>,
    pub reason: String,
}

/// `POST api/blocks`
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Block {
    pub name: String,
    pub on: bool,
}

/// The answer of `GET` and `POST api/blocks`, and of `POST api/reports`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Blocks {
    /// Those whose chat, invitations and offers of a trade do not reach the player.
    pub names: Vec<String>,
}

/// `POST api/reports`
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Complaint {
    pub name: String,
    pub reason: String,
}

/// `POST api/sign-up`
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct SignUp {
    pub name: String,
    pub class: String,
}

/// `POST api/sign-in`
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct SignIn {
    pub name: String,
    pub password: String,
}

/// `POST api/password`
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct SetPassword {
    pub password: String,
    /// Needed to change a password, but not to set the first.
    pub current: Option<String>,
}

/// Every amount is a whole number of the currency's smallest unit.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Tariff {
    /// Such as `usd`.
    pub currency: String,
    /// An amount of 500 is 5.00 with two, and 500 with none.
    pub decimals: u32,
    /// Of one Lux.
    pub lux_price: u32,
    /// The bounds of one order. Each buys a whole number of Lux.
    pub least: u32,
    pub most: u32,
}

/// `POST api/orders`
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct PlaceOrder {
    /// What is left after the last whole Lux is not charged.
    pub amount: u32,
}

/// The answer of `POST api/orders`. `GET api/orders` lists the latest, the newest first.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Order {
    #[ts(type = "number")]
    pub id: i64,
    pub state: OrderState,
    pub lux: u32,
    /// As the [`Tariff`] was when the order was placed.
    pub currency: String,
    pub decimals: u32,
    pub amount: u32,
    pub refunded: u32,
    /// In Unix seconds.
    #[ts(type = "number")]
    pub created_at: i64,
    /// Where to pay, while it is open.
    pub url: Option<String>,
}

/// An order only ever moves down this list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum OrderState {
    Open,
    /// The player has chosen a slow way to pay, such as a boleto.
    Processing,
    Expired,
    Failed,
    /// What was paid is not what was ordered. It is left to the host.
    Held,
    Paid,
}
