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
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Identity {
    pub name: String,
    /// Whether it has no password yet, and so lives in one browser's cookie.
    pub guest: bool,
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
