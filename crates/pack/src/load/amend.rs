//! Makes an override lasting, by writing it into the designer's own file.

use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Item, Table, Value, value};

use super::{Override, Source, encoding, numbers::Site, overlay::Step, overrides::refusal};
use crate::Faults;

impl Source {
    /// The file to write, and its new text, in which all else is as it was. In a mod the file may be new.
    pub fn amended(&self, change: &Override) -> Result<(String, String), Faults> {
        let Site { file, layers, field, .. } = self.site(change.path())?;
        let original = layers.own.as_deref().unwrap_or_default();
        let edited = edit(&encoding::decode(&file, original)?, &layers.tracer(&file)(&field), change.toml());
        let stuck =
            || refusal(change.path(), &format!("{file} has no place for it")).suggesting("write it by hand");
        let text = encoding::encode_like(original, &edited.ok_or_else(stuck)?);
        Ok((file, text))
    }
}

fn edit(text: &str, steps: &[Step], mut new: Value) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    // Comments in a file with no fields would otherwise end up below the new one.
    let heading = if document.is_empty() { std::mem::take(&mut document).to_string() } else { String::new() };
    let mut item = document.as_item_mut();
    for (index, step) in steps.iter().enumerate() {
        item = match step {
            Step::Field(name) => {
                let table = item.as_table_like_mut()?;
                if !table.contains_key(name) {
                    table.insert(name, room_for(steps.get(index + 1)));
                }
                table.get_mut(name)?
            }
            Step::Item(position) => item.get_mut(*position)?,
            Step::Entry(id) => append(item, id)?,
        };
    }
    if let Some(old) = item.as_value() {
        *new.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(new);
    let gap = if heading.is_empty() || heading.ends_with('\n') { "" } else { "\n" };
    Some(format!("{heading}{gap}{document}"))
}

/// An empty item into which the next step can lead.
fn room_for(next: Option<&Step>) -> Item {
    match next {
        Some(Step::Field(_)) => {
            let mut table = Table::new();
            table.set_dotted(true);
            table.into()
        }
        Some(Step::Item(_) | Step::Entry(_)) => ArrayOfTables::new().into(),
        None => value(0),
    }
}

fn append<'a>(list: &'a mut Item, id: &str) -> Option<&'a mut Item> {
    let entry = InlineTable::from_iter([("id", id)]);
    let length = match list {
        Item::ArrayOfTables(tables) => {
            tables.push(entry.into_table());
            tables.len()
        }
        Item::Value(Value::Array(items)) => {
            items.push(entry);
            items.len()
        }
        _ => return None,
    };
    list.get_mut(length - 1)
}
