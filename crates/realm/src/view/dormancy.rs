//! What a player is told of what they own and the pack lacks.

use std::collections::BTreeSet;

use yvaldis_account::names::Name;
use yvaldis_protocol::{Notice, Update};

const LISTED: usize = 4;

/// The pack has no text for them, so they go by their ids.
pub(crate) fn news_of<'a>(key: &str, names: impl IntoIterator<Item = &'a Name>) -> Option<Update> {
    let ids: BTreeSet<&str> = names.into_iter().map(|name| name.id.as_str()).collect();
    let listed: Vec<_> = ids.iter().copied().take(LISTED).collect();
    let notice = Notice::new(key).with("name", listed.join(", ")).with("more", ids.len() - listed.len());
    (!ids.is_empty()).then_some(Update::Told(notice))
}
