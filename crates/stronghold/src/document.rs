//! A reign as it is stored: JSON that describes itself, with string ids and a version.
//!
//! Blows under way, cooldowns and the brief statuses of a fight are not kept, so that the format does not
//! follow the simulation's insides.

use serde::{Deserialize, Serialize};
use yvaldis_pack::Pack;

use crate::{Breed, Person, Rates, Reign, scene::Scene, terrain};

pub const FORMAT_VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum DocumentError {
    #[error("the reign is in format {0}, and this server reads up to {FORMAT_VERSION}: upgrade the server")]
    UnknownVersion(u32),
    #[error("the reign is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
    #[error("the pack no longer has the reign's map or its seat")]
    Homeless,
}

#[derive(Serialize, Deserialize)]
struct Document<T> {
    version: u32,
    reign: T,
}

impl Reign {
    pub fn write_document(&mut self) -> String {
        let bodies = (self.holdings.iter_mut().map(|one| &mut one.body))
            .chain(self.adventurers.iter_mut().map(|one| &mut one.body))
            .chain(self.guards.iter_mut().map(|one| &mut one.body))
            .chain(self.monsters.iter_mut().map(|one| &mut one.body))
            .chain(self.spies.iter_mut().map(|one| &mut one.body));
        bodies.for_each(|body| body.note(&self.field));
        let document = Document { version: FORMAT_VERSION, reign: &*self };
        serde_json::to_string(&document).expect("a reign has only string keys")
    }

    /// Whoever the pack no longer has is left out.
    pub fn from_document(pack: &Pack, text: &str) -> Result<Self, DocumentError> {
        let Document { version, reign } = serde_json::from_str::<Document<serde_json::Value>>(text)?;
        if version != FORMAT_VERSION {
            return Err(DocumentError::UnknownVersion(version));
        }
        let mut reign: Self = serde_json::from_value(reign)?;
        let has_seat = reign.holdings.first().is_some_and(|seat| pack.buildings.get(seat.building).is_some());
        let kingdom = pack.kingdoms.get(reign.kingdom).filter(|_| has_seat).ok_or(DocumentError::Homeless)?;
        reign.forget_the_unknown(pack);
        reign.field = terrain::field(pack, kingdom, reign.now);
        reign.rates = Rates::under(pack, &reign.running);
        reign.within(pack, &mut Vec::new(), stand_everyone);
        Ok(reign)
    }

    fn forget_the_unknown(&mut self, pack: &Pack) {
        let is_known = |person: &Person| {
            pack.classes.get(person.class).is_some() && pack.temperaments.get(person.temperament).is_some()
        };
        self.holdings.retain(|one| pack.buildings.get(one.building).is_some());
        self.adventurers.retain(|one| is_known(&one.person));
        self.guards.retain(|one| pack.allies.get(one.ally).is_some());
        self.spies.retain(|one| is_known(&one.guise) && pack.creatures.get(one.creature).is_some());
        self.monsters.retain(|one| match &one.breed {
            Breed::Creature { id, .. } => pack.creatures.get(*id).is_some(),
            Breed::Turncoat(person) => is_known(person),
        });
        self.running.retain(|one| pack.events.get(one.event).is_some());
        self.chronicle.retain(|one| pack.events.get(one.event).is_some());
    }
}

fn stand_everyone(scene: &mut Scene) {
    macro_rules! stand {
        ($($list:ident),*) => {$(
            let mut all = std::mem::take(&mut scene.$list);
            all.iter_mut().for_each(|one| one.stand(scene));
            scene.$list = all;
        )*};
    }
    stand!(holdings, adventurers, guards, monsters, spies);
}
