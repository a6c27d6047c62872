//! The little that a bot needs to know of the server's pack.

use std::collections::BTreeMap;

use serde::{Deserialize, de::IgnoredAny};
use yvaldis_pack::Role;
use yvaldis_protocol::{UnitKind, api::Session};

use crate::{Client, Error};

#[derive(Debug, Deserialize)]
pub struct Content {
    classes: BTreeMap<String, IgnoredAny>,
    creatures: BTreeMap<String, Creature>,
}

#[derive(Debug, Deserialize)]
struct Creature {
    role: Role,
    practice: bool,
}

impl Content {
    pub async fn fetch(client: &mut Client) -> Result<Self, Error> {
        let session: Session = client.get("api/session").await?;
        client.get(&format!("content/{}/pack.json", session.pack)).await
    }

    pub(crate) fn classes(&self) -> impl Iterator<Item = &str> + Clone {
        self.classes.keys().map(String::as_str)
    }

    /// Whether it is an ordinary creature that fights.
    pub(crate) fn is_prey(&self, kind: &UnitKind) -> bool {
        let UnitKind::Creature { id } = kind else { return false };
        self.creatures.get(id.as_str()).is_some_and(|creature| creature.role.fights() && !creature.practice)
    }
}
