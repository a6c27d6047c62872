//! A reign as it is stored: JSON that describes itself, with string ids and a version.
//!
//! Blows under way, cooldowns and the brief statuses of a fight are not kept, so that the format does not
//! follow the simulation's insides.

use serde::{Deserialize, Serialize};
use yvaldis_account::names;
use yvaldis_pack::{Kingdom, Pack};

use crate::{Rates, Reign, Shelf, scene::Scene, terrain};

pub const FORMAT_VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum DocumentError {
    #[error("the reign is in format {0}, and this server reads up to {FORMAT_VERSION}: upgrade the server")]
    UnknownVersion(u32),
    #[error("the reign is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
    /// It is on that shelf, which belongs with whatever reign is played meanwhile.
    #[error("the pack no longer has the reign's map or its seat")]
    Homeless(Shelf),
}

#[derive(Serialize, Deserialize)]
struct Document<T> {
    version: u32,
    reign: T,
}

/// Puts everyone in those lists on the field, or brings their units in line with the pack.
macro_rules! stand {
    ($scene:ident: $($list:ident),*) => {{$(
        let mut all = std::mem::take(&mut $scene.$list);
        all.iter_mut().for_each(|one| one.stand($scene));
        $scene.$list = all;
    )*}};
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

    /// Whatever the pack no longer has lies dormant in it.
    pub fn from_document(pack: &Pack, text: &str) -> Result<Self, DocumentError> {
        let Document { version, reign } = serde_json::from_str::<Document<serde_json::Value>>(text)?;
        if version != FORMAT_VERSION {
            return Err(DocumentError::UnknownVersion(version));
        }
        let mut reign: Self = serde_json::from_value(reign)?;
        names::follow_aliases(pack, &mut reign);
        let mut shelf = std::mem::take(&mut reign.shelf);
        match shelf.choose(pack, reign) {
            Some(reign) => Ok(Self { shelf, ..reign.stood_up(pack) }),
            None => Err(DocumentError::Homeless(shelf)),
        }
    }

    /// Gives way to a reign on that map: one that waits on the shelf, or else a new one.
    pub fn abdicate(&mut self, pack: &Pack, kingdom: &Kingdom, seed: u64) {
        let mut shelf = std::mem::take(&mut self.shelf);
        let waiting = shelf.take_waiting(pack, kingdom.id).map(|reign| reign.stood_up(pack));
        *self = Self { shelf, ..waiting.unwrap_or_else(|| Self::new(pack, kingdom, seed)) };
    }

    /// Goes on under a pack that differs only in its looks and the numbers of a fight.
    pub fn retune(&mut self, old: &Pack, new: &Pack) {
        self.field.retune(old, new);
        if self.ending.is_none() {
            self.within(new, &mut Vec::new(), |scene| stand!(scene: holdings, adventurers, guards));
        }
    }

    fn stood_up(mut self, pack: &Pack) -> Self {
        self.sift(pack);
        self.field = terrain::field(pack, &pack.kingdoms[self.kingdom], self.now);
        self.rates = Rates::under(pack, &self.running);
        self.within(pack, &mut Vec::new(), |scene| {
            stand_holdings(scene);
            stand!(scene: adventurers, guards, monsters, spies);
        });
        self
    }
}

/// One may have come back to a spot that is taken, or have grown, or the land may have changed under it.
fn stand_holdings(scene: &mut Scene) {
    for mut holding in std::mem::take(&mut scene.holdings) {
        if !scene.holdings.is_empty() {
            holding.body.at = terrain::nearest_site(scene, holding.outline(scene.pack));
        }
        holding.stand(scene);
        scene.holdings.push(holding);
    }
}
