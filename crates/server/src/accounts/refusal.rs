//! Why a request was turned down, as an HTTP status and a message that a player can read.

use std::ops::RangeInclusive;

use axum::{
    Json,
    http::{StatusCode, header::RETRY_AFTER},
    response::{AppendHeaders, IntoResponse, Response},
};
use yvaldis_protocol::{Notice, limits};

use super::{name, password};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    /// The body was not the JSON that the route takes; the status says in what way.
    Unreadable(StatusCode),
    ForeignOrigin,
    NameLength,
    NameCharacters,
    NameAlphabets,
    NameTaken,
    UnknownClass,
    PasswordLength,
    WrongNameOrPassword,
    WrongPassword,
    SignedOut,
    TooOften {
        seconds: u64,
    },
    Busy,
    Unavailable,
    PaymentsOff,
    Amount {
        least_lux: u32,
        most_lux: u32,
    },
    CheckoutUnavailable,
    NoSuchPlayer,
    Yourself,
    TooManyBlocks,
    ReasonLength,
}

impl Refusal {
    fn status_and_notice(self) -> (StatusCode, Notice) {
        const INVALID: StatusCode = StatusCode::UNPROCESSABLE_ENTITY;
        let between = |key, range: RangeInclusive<usize>| {
            Notice::new(key).with("min", range.start()).with("max", range.end())
        };
        match self {
            Self::Unreadable(status) => (status, Notice::new("account-unreadable")),
            Self::ForeignOrigin => (StatusCode::FORBIDDEN, Notice::new("account-foreign-origin")),
            Self::NameLength => (INVALID, between("account-name-length", name::CHARACTERS)),
            Self::NameCharacters => (INVALID, Notice::new("account-name-characters")),
            Self::NameAlphabets => (INVALID, Notice::new("account-name-alphabets")),
            Self::NameTaken => (StatusCode::CONFLICT, Notice::new("account-name-taken")),
            Self::UnknownClass => (INVALID, Notice::new("account-unknown-class")),
            Self::PasswordLength => (INVALID, between("account-password-length", password::CHARACTERS)),
            Self::WrongNameOrPassword => {
                (StatusCode::FORBIDDEN, Notice::new("account-wrong-name-or-password"))
            }
            Self::WrongPassword => (StatusCode::FORBIDDEN, Notice::new("account-wrong-password")),
            Self::SignedOut => (StatusCode::FORBIDDEN, Notice::new("account-signed-out")),
            Self::TooOften { seconds } => {
                (StatusCode::TOO_MANY_REQUESTS, Notice::new("account-too-often").with("seconds", seconds))
            }
            Self::Busy => (StatusCode::TOO_MANY_REQUESTS, Notice::new("account-busy")),
            Self::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, Notice::new("account-unavailable")),
            Self::PaymentsOff => (StatusCode::NOT_FOUND, Notice::new("order-payments-off")),
            Self::Amount { least_lux, most_lux } => {
                (INVALID, Notice::new("order-amount").with("min", least_lux).with("max", most_lux))
            }
            Self::CheckoutUnavailable => (StatusCode::BAD_GATEWAY, Notice::new("order-checkout-unavailable")),
            Self::NoSuchPlayer => (StatusCode::NOT_FOUND, Notice::new("account-no-such-player")),
            Self::Yourself => (INVALID, Notice::new("account-yourself")),
            Self::TooManyBlocks => {
                (INVALID, Notice::new("account-too-many-blocks").with("max", limits::BLOCKS))
            }
            Self::ReasonLength => (INVALID, between("account-reason-length", 1..=limits::REASON_CHARACTERS)),
        }
    }
}

impl From<yvaldis_store::Unavailable> for Refusal {
    fn from(error: yvaldis_store::Unavailable) -> Self {
        tracing::error!("the database failed: {error}");
        Self::Unavailable
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, notice) = self.status_and_notice();
        let retry_after = match self {
            Self::TooOften { seconds } => Some((RETRY_AFTER, seconds)),
            _ => None,
        };
        (status, AppendHeaders(retry_after), Json(notice)).into_response()
    }
}
