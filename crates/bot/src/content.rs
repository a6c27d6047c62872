//! The little that a bot needs to know of the server's pack.

use std::collections::BTreeMap;

use serde::{Deserialize, de::IgnoredAny};
use yvaldis_pack::Role;
use yvaldis_protocol::{UnitKind, api::Session};

use crate::{Client, Error, runner::Grounds};

/// In square units. Islands are about two thirds land, so this much of their maps holds a million.
const CROWDS_MAPS: f32 = 1_500_000.0;

#[derive(Debug, Deserialize)]
pub struct Content {
    classes: BTreeMap<String, IgnoredAny>,
    creatures: BTreeMap<String, Creature>,
    #[serde(default)]
    islands: BTreeMap<String, Island>,
    #[serde(default)]
    places: BTreeMap<String, Place>,
    #[serde(skip)]
    pub(crate) is_sandbox: bool,
}

#[derive(Debug, Deserialize)]
struct Island {
    size: f32,
}

#[derive(Debug, Deserialize)]
struct Place {
    island: String,
    safe: bool,
}

#[derive(Debug, Deserialize)]
struct Creature {
    role: Role,
    practice: bool,
}

impl Content {
    pub async fn fetch(client: &mut Client) -> Result<Self, Error> {
        let session: Session = client.get("api/session").await?;
        let content = client.get(&format!("content/{}/pack.json", session.pack)).await?;
        Ok(Self { is_sandbox: session.sandbox, ..content })
    }

    /// Where so many creatures are to run: within a radius, or else over the largest islands.
    pub(crate) fn grounds(&self, creatures: u32, radius: Option<u16>) -> Vec<(Grounds, f32)> {
        let mut islands: Vec<_> = self.islands.iter().map(|(id, island)| (id, island.size.powi(2))).collect();
        islands.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let mut covered = 0.0;
        islands.retain(|(_, area)| {
            let is_needed = covered == 0.0 || radius.is_none() && covered < CROWDS_MAPS;
            covered += if is_needed { *area } else { 0.0 };
            is_needed
        });
        let grounds = |(island, area): (&String, f32)| {
            let (town, _) = self.places.iter().find(|(_, place)| place.island == *island && place.safe)?;
            let (share, island, town) = (area / covered, island.clone(), town.clone());
            Some((
                Grounds { island, town, creatures: (creatures as f32 * share).round() as u32, radius },
                share,
            ))
        };
        islands.into_iter().filter_map(grounds).collect()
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
