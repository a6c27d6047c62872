//! Whether the zones can run on under a new pack, or must be opened again.

use std::collections::BTreeMap;

use serde_json::{Value, value::RawValue};
use yvaldis_pack::{Pack, Text};

/// The parts of a pack that no zone keeps anything of, besides those that [`rules`] leaves out.
const LOOKS: [&str; 2] = ["cues", "hash"];
/// Those whose numbers are read afresh each time, or are carried over to the units that exist.
const TUNABLE: [&str; 14] = [
    "affixes",
    "boss_figures",
    "bosses",
    "brews",
    "classes",
    "creatures",
    "items",
    "jobs",
    "ladder",
    "loot",
    "recipes",
    "sets",
    "skills",
    "statuses",
];
/// Within those, the fields that may hold anything: looks, and figures that the ladder gives when they are left out.
const FREE_FIELDS: [&str; 7] = ["body", "colour", "icon", "visual", "hits", "might", "respawn"];
/// And those that a zone has built on: who lives where, and a trial that may be under way.
const SETTLED_FIELDS: [&str; 4] = ["at", "company", "habitats", "ordeals"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// Only looks, text and the numbers of a fight differ.
    Tuned,
    /// Anything else, including whatever is not known to be safe.
    Reshaped,
}

impl Change {
    /// It reads both packs whole, so work it out off the tick.
    pub fn between(old: &Pack, new: &Pack) -> Self {
        let texts = [old, new].map(rules);
        let [was, is] = [&texts[0], &texts[1]].map(|text| parts(text));
        let is_tuned = |(name, after): (&&str, &&RawValue)| {
            was.get(name).is_some_and(|before| {
                before.get() == after.get()
                    || LOOKS.contains(name)
                    || TUNABLE.contains(name) && shape(before) == shape(after)
            })
        };
        let has_same_land = |island| {
            let (before, after) = (old.land(island), new.land(island));
            std::ptr::eq(before, after) || json(before) == json(after)
        };
        if old.aliases == new.aliases && is.iter().all(is_tuned) && new.islands.ids().all(has_same_land) {
            Self::Tuned
        } else {
            Self::Reshaped
        }
    }
}

/// The pack as JSON, less the looks that are most of its bulk. Props and biomes count only through the land.
fn rules(pack: &Pack) -> String {
    let mut pack = pack.clone();
    macro_rules! empty {
        ($owner:expr => $($table:ident),*) => { $($owner.$table = [].into_iter().collect();)* };
    }
    empty!(pack => icons, recordings);
    empty!(pack.tables => animations, biomes, bodies, climates, manners, outfits, parts, props);
    empty!(pack.tables => skies, sounds, tunes, visuals);
    pack.text = Text::default();
    json(&pack)
}

fn json(part: &impl serde::Serialize) -> String {
    serde_json::to_string(part).expect("a pack is plain data")
}

fn parts(pack: &str) -> BTreeMap<&str, &RawValue> {
    serde_json::from_str(pack).expect("a pack is an object")
}

/// A part, without whatever can be tuned.
fn shape(part: &RawValue) -> Value {
    fn strip(value: &mut Value) {
        match value {
            Value::Number(_) => *value = 0.into(),
            Value::Array(values) => values.iter_mut().for_each(strip),
            Value::Object(fields) => {
                // An entry may have such a name too, but it is an object.
                fields.retain(|name, field| field.is_object() || !FREE_FIELDS.contains(&name.as_str()));
                let loose = fields.iter_mut().filter(|(name, _)| !SETTLED_FIELDS.contains(&name.as_str()));
                loose.for_each(|(_, field)| strip(field));
            }
            _ => {}
        }
    }
    let mut value = serde_json::from_str(part.get()).expect("it has been read once");
    strip(&mut value);
    value
}
