//! Finds and renames the ids in anything that is stored. It goes by how an `Id` serialises, so no field can be missed.

use std::collections::BTreeSet;

use serde::{Serialize, de::DeserializeOwned};
use serde_content::{Data, Serializer, Value};
use yvaldis_pack::{Entry, Pack, Skill, Status, Tables};

/// An id, with the folder of its kind.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    pub folder: &'static str,
    pub id: String,
}

pub fn all(stored: &impl Serialize) -> BTreeSet<Name> {
    let mut names = BTreeSet::new();
    visit(&mut tree(stored), &mut |name| {
        names.insert(name);
        None
    });
    names
}

/// Those that the pack lacks. Skills and statuses do not count: they come and go with whatever gave them.
pub fn dormant(pack: &Pack, stored: &impl Serialize) -> BTreeSet<Name> {
    let mut names = all(stored);
    names.retain(|name| {
        ![Skill::FOLDER, Status::FOLDER].contains(&name.folder) && !pack.has(name.folder, &name.id)
    });
    names
}

pub fn follow_aliases<T: Serialize + DeserializeOwned>(pack: &Pack, stored: &mut T) {
    replace(stored, |name| {
        Some(pack.aliases.current(name.folder, &name.id)).filter(|&id| id != name.id).map(String::from)
    });
}

/// Changes each id for which `rename` gives another. A field that is never stored goes back to its default.
pub fn replace<T: Serialize + DeserializeOwned>(
    stored: &mut T,
    mut rename: impl FnMut(Name) -> Option<String>,
) {
    let mut tree = tree(stored);
    if visit(&mut tree, &mut rename) {
        let renamed = serde_json::to_value(tree).and_then(serde_json::from_value);
        *stored = renamed.expect("one id reads as well as another");
    }
}

fn tree(stored: &impl Serialize) -> Value<'static> {
    Serializer::new().human_readable().serialize(stored).expect("what is stored is plain data")
}

type Rename<'a> = dyn FnMut(Name) -> Option<String> + 'a;

/// Returns whether anything was renamed.
fn visit(value: &mut Value, rename: &mut Rename) -> bool {
    match value {
        Value::Struct(named) => {
            if let Data::NewType { value: Value::String(id) } = &mut named.data
                && let Some(folder) = Tables::FOLDERS.iter().find(|&&folder| folder == named.name)
            {
                return rename(Name { folder, id: id.to_string() }).map(|new| *id = new.into()).is_some();
            }
            visit_data(&mut named.data, rename)
        }
        Value::Enum(variant) => visit_data(&mut variant.data, rename),
        Value::Option(Some(inner)) => visit(inner, rename),
        Value::Seq(values) | Value::Tuple(values) => visit_each(values.iter_mut(), rename),
        Value::Map(entries) => {
            // Of two entries that now share a key the later is read, and that should be the one that lay dormant.
            let renamed: Vec<_> = entries.extract_if(.., |(key, _)| visit(key, rename)).collect();
            let has_new_keys = !renamed.is_empty();
            entries.extend(renamed);
            visit_each(entries.iter_mut().map(|(_, value)| value), rename) || has_new_keys
        }
        _ => false,
    }
}

fn visit_data(data: &mut Data, rename: &mut Rename) -> bool {
    match data {
        Data::Unit => false,
        Data::NewType { value } => visit(value, rename),
        Data::Tuple { values } => visit_each(values.iter_mut(), rename),
        Data::Struct { fields } => visit_each(fields.iter_mut().map(|(_, value)| value), rename),
    }
}

fn visit_each<'a, 'b: 'a>(values: impl Iterator<Item = &'a mut Value<'b>>, rename: &mut Rename) -> bool {
    values.fold(false, |any, value| any | visit(value, rename))
}
