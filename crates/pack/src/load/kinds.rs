//! Which files a pack may hold, and the schema of each.

use std::{collections::BTreeMap, sync::LazyLock};

use schemars::schema_for;
use serde_json::Value;

use super::{layers::Manifest, rules::Rulebook};
use crate::{
    Aliases, ArenaRules, Calendar, Entry, Fault, LANGUAGES, Ladder, StrongholdRules, Tables, did_you_mean,
    look::{Cues, Icon, Recording},
};

pub(super) const LADDER: &str = "ladder.toml";
pub(super) const CALENDAR: &str = "calendar.toml";
pub(super) const CUES: &str = "cues.toml";
pub(crate) const ARENA: &str = "arena.toml";
pub(crate) const STRONGHOLD: &str = "stronghold.toml";
pub(crate) const ALIASES: &str = "aliases.toml";
pub(super) const MANIFEST: &str = "mod.toml";
pub(super) const SINGLES: [&str; 7] = [LADDER, CALENDAR, CUES, ARENA, STRONGHOLD, ALIASES, MANIFEST];

/// The JSON Schema of each kind of TOML file, by its folder, or by its name if it is one of a kind.
/// A reference has the keyword `x-names`, which gives the folder of what it may name.
pub fn schemas() -> &'static BTreeMap<&'static str, Value> {
    static SCHEMAS: LazyLock<BTreeMap<&str, Value>> = LazyLock::new(|| {
        let singles = [
            (LADDER, schema_for!(Ladder)),
            (CALENDAR, schema_for!(Calendar)),
            (CUES, schema_for!(Cues)),
            (ARENA, schema_for!(ArenaRules)),
            (STRONGHOLD, schema_for!(StrongholdRules)),
            (ALIASES, schema_for!(Aliases)),
            (MANIFEST, schema_for!(Manifest)),
        ];
        Tables::schemas().into_iter().chain(singles).map(|(kind, schema)| (kind, schema.to_value())).collect()
    });
    &SCHEMAS
}

/// The rules for a file of [`Kind::Single`] or [`Kind::Entry`].
pub(super) fn rulebook(file: &str) -> &'static Rulebook<'static> {
    static BOOKS: LazyLock<BTreeMap<&str, Rulebook>> =
        LazyLock::new(|| schemas().iter().map(|(&kind, schema)| (kind, Rulebook::new(schema))).collect());
    &BOOKS[file.split_once('/').map_or(file, |(folder, _)| folder)]
}

/// What a file is, by its path.
#[derive(Clone, Copy)]
pub(super) enum Kind<'a> {
    Single,
    Entry { folder: &'a str, id: &'a str },
    Icon { id: &'a str },
    Recording { id: &'a str },
    Text,
}

impl<'a> Kind<'a> {
    pub fn of(file: &'a str) -> Result<Self, Fault> {
        let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
        let (folder, id) = stem.split_once('/').unwrap_or(("", stem));
        let kind = match (folder, extension) {
            _ if SINGLES.contains(&file) => return Ok(Self::Single),
            ("text", "ftl") if id.split_once('/').is_some_and(|(tag, _)| LANGUAGES.contains(&tag)) => {
                return Ok(Self::Text);
            }
            (Icon::FOLDER, "svg") => Self::Icon { id },
            (Recording::FOLDER, _) if Recording::EXTENSIONS.contains(&extension) => Self::Recording { id },
            (_, "toml") if Tables::noun(folder).is_some() => Self::Entry { folder, id },
            _ => return Err(misplaced(file, folder, stem, extension)),
        };
        match flaw_in_id(id) {
            Some((message, suggestion)) => Err(Fault::new(file, 1, message).suggesting(suggestion)),
            None => Ok(kind),
        }
    }
}

/// What is wrong with an id, and what to do.
pub(super) fn flaw_in_id(id: &str) -> Option<(String, &'static str)> {
    let is_plain = |letter: u8| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == b'-';
    (id.is_empty() || !id.bytes().all(is_plain))
        .then(|| (format!("`{id}` cannot be an id"), "use lower-case letters, digits and hyphens"))
}

fn misplaced(file: &str, folder: &str, stem: &str, extension: &str) -> Fault {
    let fault = |message: &str, suggestion: String| Fault::new(file, 1, message).suggesting(suggestion);
    let lower = extension.to_ascii_lowercase();
    if lower == "txt" {
        return fault("this file's name ends in .txt, as Notepad saves it", format!("rename it to {stem}"));
    }
    if lower != extension {
        return fault("this file's extension is in capitals", format!("rename it to {stem}.{lower}"));
    }
    let suggestion = match extension {
        "ftl" => format!("move it to text/{}/", LANGUAGES.join("/ or text/")),
        "svg" => format!("move it to {}/", Icon::FOLDER),
        "toml" if folder.is_empty() => did_you_mean(file, SINGLES)
            .filter(|guess| guess.ends_with('?'))
            .unwrap_or_else(|| "move it to the folder of its kind, such as bosses/".into()),
        "toml" => did_you_mean(&folder.to_lowercase(), Tables::FOLDERS.iter().copied())
            .unwrap_or_else(|| format!("choose from {}", Tables::FOLDERS.join(", "))),
        _ => format!("move it to {}/", Recording::FOLDER),
    };
    fault("this file is not in the folder of a kind of entry", suggestion)
}

/// How a `--set` path begins that leads into this file: `bosses.alpha-wolf`.
pub(super) fn dotted(file: &str) -> String {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem).replace('/', ".")
}
