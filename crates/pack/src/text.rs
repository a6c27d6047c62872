//! What players read: Fluent sources, in every language.

use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const LANGUAGES: [&str; 2] = ["en", "pt-BR"];

/// The key of a message in the pack's text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(transparent)]
pub struct TextKey(pub String);

impl JsonSchema for TextKey {
    fn schema_name() -> Cow<'static, str> {
        "TextKey".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "x-names": "text" })
    }
}

#[derive(Debug, Clone, Default, Serialize, TS)]
pub struct Text {
    /// Each language's Fluent files, joined.
    #[ts(type = "Record<string, string>")]
    pub sources: BTreeMap<&'static str, String>,
    /// By key and then language, each message's wording without its variables.
    #[serde(skip)]
    pub(crate) wordings: Arc<BTreeMap<String, BTreeMap<&'static str, String>>>,
}

impl Text {
    /// A plain message, such as a name, in each language.
    pub fn wordings(&self, key: &str) -> Option<&BTreeMap<&'static str, String>> {
        self.wordings.get(key)
    }

    /// How many words a message has, in the language in which it has the most.
    pub(crate) fn words_in(&self, key: &TextKey) -> Option<usize> {
        let is_word = |word: &&str| word.chars().any(char::is_alphanumeric);
        self.wordings(&key.0)?.values().map(|line| line.split_whitespace().filter(is_word).count()).max()
    }
}
