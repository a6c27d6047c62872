//! Sessions, zones and transactions: the whole server, less its sockets, its store and its clock.
//!
//! A [`Zone`] takes [`Input`]s and gives [`Output`]s, once a tick, and never waits for anything.

mod audience;
mod chat;
mod document;
mod intent;
mod news;
mod notice;
mod port;
mod portrait;
pub mod rehearsal;
mod roster;
mod sandbox;
mod saves;
mod timeline;
mod view;
mod viewer;
mod zone;

pub use document::ZoneDocumentError;
pub use intent::order;
pub use port::*;
pub use view::{footing, warning};
use yvaldis_account::Account;
use yvaldis_pack::Pack;
pub use zone::Zone;

/// The document to store for a new player, or `None` if the pack has no such class.
pub fn new_account(pack: &Pack, class: &str) -> Option<String> {
    pack.classes.find(class).map(|class| Account::new(pack, class).to_document())
}
