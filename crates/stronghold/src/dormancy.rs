//! What a reign sets aside while the pack lacks it: its people and buildings, or the whole of it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use yvaldis_account::names::{self, Name};
use yvaldis_pack::{Id, Kingdom, Pack};

use crate::{Adventurer, Annal, Guard, Holding, Monster, Reign, Running, Spy};

/// Each of these names something that the pack lacks.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Dormant {
    holdings: Vec<Holding>,
    adventurers: Vec<Adventurer>,
    guards: Vec<Guard>,
    monsters: Vec<Monster>,
    spies: Vec<Spy>,
    running: Vec<Running>,
    chronicle: Vec<Annal>,
}

impl Dormant {
    pub fn is_empty(&self) -> bool {
        names::all(self).is_empty()
    }
}

/// A player's unfinished reigns, besides the one in play.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Shelf {
    /// The pack lacks their map or their seat. The oldest is first.
    homeless: Vec<Reign>,
    /// They gave way to one that came back, and go on when their map is next chosen.
    waiting: Vec<Reign>,
}

impl Shelf {
    pub(crate) fn is_empty(&self) -> bool {
        self.homeless.is_empty() && self.waiting.is_empty()
    }

    /// Which to play: one that has come back with the pack, or else `last` if it has a home.
    pub(crate) fn choose(&mut self, pack: &Pack, last: Reign) -> Option<Reign> {
        let (mut playable, homeless): (Vec<_>, Vec<_>) =
            self.homeless.drain(..).chain([last]).partition(|reign| reign.has_home(pack));
        let is_worth_keeping = |reign: &Reign| reign.ending.is_none();
        self.homeless.extend(homeless.into_iter().filter(is_worth_keeping));
        let chosen = (!playable.is_empty()).then(|| playable.remove(0));
        self.waiting.extend(playable.into_iter().filter(is_worth_keeping));
        chosen
    }

    pub(crate) fn take_waiting(&mut self, pack: &Pack, kingdom: Id<Kingdom>) -> Option<Reign> {
        let index = self.waiting.iter().position(|reign| reign.kingdom == kingdom && reign.has_home(pack))?;
        Some(self.waiting.remove(index))
    }
}

impl Reign {
    /// What its ruler is missing.
    pub fn dormant_names(&self, pack: &Pack) -> BTreeSet<Name> {
        names::dormant(pack, &(&self.dormant, &self.shelf))
    }

    fn has_home(&self, pack: &Pack) -> bool {
        let has_seat = self.holdings.first().is_some_and(|seat| pack.buildings.get(seat.building).is_some());
        has_seat && pack.kingdoms.get(self.kingdom).is_some()
    }

    /// Sets aside whatever the pack lacks, and takes back whatever it has again.
    pub(crate) fn sift(&mut self, pack: &Pack) {
        let Dormant { holdings, adventurers, guards, monsters, spies, running, chronicle } =
            &mut self.dormant;
        sift(pack, &mut self.holdings, holdings);
        sift(pack, &mut self.adventurers, adventurers);
        sift(pack, &mut self.guards, guards);
        sift(pack, &mut self.monsters, monsters);
        sift(pack, &mut self.spies, spies);
        sift(pack, &mut self.running, running);
        sift(pack, &mut self.chronicle, chronicle);
        self.chronicle.sort_by_key(|annal| annal.started);
    }
}

fn sift<T: Serialize>(pack: &Pack, awake: &mut Vec<T>, dormant: &mut Vec<T>) {
    awake.append(dormant);
    dormant.extend(awake.extract_if(.., |one| !names::dormant(pack, one).is_empty()));
}
