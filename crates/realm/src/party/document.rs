//! Who is in which party, written down so that another node can take the parties over.

use serde::{Deserialize, Serialize};
use yvaldis_pack::Ticks;
use yvaldis_world::PartyId;

use super::{Parties, Person, band::Band};
use crate::AccountId;

#[derive(Serialize, Deserialize)]
struct Document {
    founded: u64,
    bands: Vec<Roster>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Roster {
    pub id: PartyId,
    pub leader: AccountId,
    pub members: Vec<Person>,
}

impl Parties {
    pub fn to_document(&self) -> String {
        let document =
            Document { founded: self.founded, bands: self.bands.values().map(Band::roster).collect() };
        serde_json::to_string(&document).expect("it has no maps")
    }

    /// Every member counts as gone since `now`, until they are greeted.
    pub fn from_document(text: &str, now: Ticks) -> serde_json::Result<Self> {
        let Document { founded, bands } = serde_json::from_str(text)?;
        let mut parties = Self { founded, ..Self::default() };
        for roster in bands {
            parties.memberships.extend(roster.members.iter().map(|member| (member.account, roster.id)));
            parties.bands.insert(roster.id, Band::from_roster(roster, now));
        }
        Ok(parties)
    }
}
