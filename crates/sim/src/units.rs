//! The units of a field, by id. Unlike a `SlotMap`, it hands out the same ids after a save and a load,
//! and a replay can hold a few of them under the ids that they had among the rest.

use serde::{Deserialize, Serialize};
use slotmap::{Key, KeyData, SecondaryMap};

use crate::{Unit, UnitId};

/// An id holds its slot in the low half, and above it a version that goes up by two with each use.
const NEXT_VERSION: u64 = 2 << 32;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Units {
    pub by_id: SecondaryMap<UnitId, Unit>,
    pub vacancies: Vacancies,
}

/// The ids that come next.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Vacancies {
    /// The last is used first.
    freed: Vec<UnitId>,
    slots: u32,
}

impl Units {
    pub fn insert(&mut self, unit: Unit) -> UnitId {
        let Vacancies { freed, slots } = &mut self.vacancies;
        let id = freed.pop().unwrap_or_else(|| {
            *slots += 1;
            KeyData::from_ffi((*slots).into()).into()
        });
        self.by_id.insert(id, unit);
        id
    }

    pub fn remove(&mut self, id: UnitId) -> Option<Unit> {
        let unit = self.by_id.remove(id)?;
        self.vacancies.freed.push(KeyData::from_ffi(id.data().as_ffi().wrapping_add(NEXT_VERSION)).into());
        Some(unit)
    }
}

impl Vacancies {
    /// More than one tick is likely to use.
    const FORESIGHT: usize = 12;

    /// The first few of them.
    pub fn nearest(&self) -> Self {
        Self { freed: self.freed[self.freed.len().saturating_sub(Self::FORESIGHT)..].into(), ..*self }
    }

    /// Whether these give the ids that `all` gives, for at least a few units.
    pub fn foretell(&self, all: &Self) -> bool {
        self.slots == all.slots
            && all.freed.ends_with(&self.freed)
            && self.freed.len() >= all.freed.len().min(Self::FORESIGHT)
    }
}
