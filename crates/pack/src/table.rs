//! All the entries of one kind, in the order of their ids.

use std::{collections::BTreeMap, ops::Index, sync::Arc};

use serde::{Serialize, Serializer};
use ts_rs::{Config, TS, TypeVisitor};
use ustr::{Ustr, UstrMap};

use crate::{Entry, Id};

/// Its copies share their entries, so packs that differ in one number share nearly everything.
#[derive(Debug, Clone)]
pub struct Table<T> {
    entries: Arc<[T]>,
    slots: Arc<UstrMap<usize>>,
}

impl<T: Entry> Table<T> {
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.slots.get(&id.0).map(|&slot| &self.entries[slot])
    }

    /// Looks up a name from outside the pack, without interning it.
    pub fn find(&self, name: &str) -> Option<&T> {
        self.slots.get(&Ustr::from_existing(name)?).map(|&slot| &self.entries[slot])
    }

    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.entries.iter()
    }

    pub fn ids(&self) -> impl Iterator<Item = Id<T>> {
        self.iter().map(Entry::id)
    }
}

impl<T: Entry> FromIterator<T> for Table<T> {
    fn from_iter<I: IntoIterator<Item = T>>(entries: I) -> Self {
        let mut entries: Vec<T> = entries.into_iter().collect();
        // By cached keys of one type, the sort is compiled once and not for every kind.
        entries.sort_by_cached_key(|entry| entry.id().as_str());
        let slots = entries.iter().enumerate().map(|(slot, entry)| (entry.id().0, slot)).collect();
        Self { entries: entries.into(), slots: Arc::new(slots) }
    }
}

/// For ids that come from the pack itself, whose references are checked when it loads.
impl<T: Entry> Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        self.get(id).unwrap_or_else(|| panic!("the pack has no {} `{id}`", T::NOUN))
    }
}

impl<T: Entry + Serialize> Serialize for Table<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|entry| (entry.id(), entry)))
    }
}

impl<T: TS + 'static> TS for Table<T> {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &Config) -> String {
        format!("Record<string, {}>", T::name(config))
    }

    fn inline(config: &Config) -> String {
        Self::name(config)
    }

    fn visit_generics(visitor: &mut impl TypeVisitor) {
        BTreeMap::<String, T>::visit_generics(visitor);
    }
}
