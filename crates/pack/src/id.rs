//! Stable string ids, typed by the kind of entry that they name.

use std::{borrow::Cow, cmp::Ordering, fmt, marker::PhantomData};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ustr::Ustr;

/// A kind of entry in the pack.
pub trait Entry: Sized {
    /// The folder that holds one file for each entry.
    const FOLDER: &'static str;
    /// What one entry is called in messages, and the start of its text keys.
    const NOUN: &'static str;

    fn id(&self) -> Id<Self>;
}

/// The name of an entry. It is stored and sent as its string, so it outlives any one pack, and is
/// interned, so it is as cheap to copy and look up as an index.
///
/// Interned strings are never freed: resolve a client's string with `Table::find` instead.
pub struct Id<T>(pub(crate) Ustr, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub fn new(name: &str) -> Self {
        Self(Ustr::from(name), PhantomData)
    }

    pub fn as_str(self) -> &'static str {
        self.0.as_str()
    }
}

impl<T: Entry> Id<T> {
    /// The key of the name that players read.
    pub fn text_key(self) -> String {
        format!("{}-{self}", T::NOUN)
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.as_str().cmp(other.as_str())
    }
}

impl<T> fmt::Display for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

/// Formats write only the string. The folder is for whoever looks for every id in a value.
impl<T: Entry> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_newtype_struct(T::FOLDER, self.as_str())
    }
}

impl<'de, T> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(Ustr::deserialize(deserializer)?, PhantomData))
    }
}

impl<T: Entry> JsonSchema for Id<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("{}-id", T::NOUN).into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "x-names": T::FOLDER })
    }
}

impl<T> ts_rs::TS for Id<T> {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(_: &ts_rs::Config) -> String {
        "string".into()
    }

    fn inline(config: &ts_rs::Config) -> String {
        Self::name(config)
    }
}
