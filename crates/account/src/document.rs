//! An account as it is stored: JSON that describes itself, with string ids and a version.

use serde::Serialize;
use serde_json::{Value, json};

use crate::Account;

type Migration = fn(&mut Value);

/// Each takes a document from one version to the next. Add to the end, and never change one that
/// has been released.
const MIGRATIONS: &[Migration] = &[add_deeds, add_wild_lore, add_town_life, add_arena, add_crown, add_groups];

fn add_deeds(account: &mut Value) {
    if let Some(fields) = account.as_object_mut() {
        fields.insert("deeds".into(), json!({ "bosses": {}, "creatures": {}, "islands": [], "forged": 0 }));
    }
}

fn add_wild_lore(account: &mut Value) {
    let Some(fields) = account.as_object_mut() else { return };
    fields.insert("brews".into(), json!({}));
    fields.insert("companions".into(), json!({ "tamed": [], "at_heel": null }));
    if let Some(deeds) = fields.get_mut("deeds").and_then(Value::as_object_mut) {
        let killed =
            deeds.get("creatures").and_then(Value::as_object).into_iter().flat_map(|kills| kills.keys());
        deeds.insert("met".into(), killed.cloned().collect());
        deeds.extend([("gathered".into(), json!({})), ("found".into(), json!([]))]);
    }
}

fn add_town_life(account: &mut Value) {
    let Some(fields) = account.as_object_mut() else { return };
    fields.insert("journal".into(), json!({ "active": {}, "done": {}, "feats": {} }));
    fields.insert("ranks".into(), json!({}));
    let standing = json!({
        "mind": 0, "luck": 0, "karma": 0, "people": {}, "towns": {}, "factions": {}, "title": null, "remarks": [],
    });
    fields.insert("standing".into(), standing);
    for (name, field) in fields {
        let heroes = match (name.as_str(), field) {
            ("benched", Value::Array(heroes)) => heroes.as_mut_slice(),
            ("field" | "reserve", hero) => std::slice::from_mut(hero),
            _ => &mut [],
        };
        for hero in heroes.iter_mut().filter_map(Value::as_object_mut) {
            hero.insert("techniques".into(), json!([]));
        }
    }
}

fn add_arena(account: &mut Value) {
    let Some(fields) = account.as_object_mut() else { return };
    fields.extend([
        ("campaign".into(), json!({})),
        ("stamina".into(), json!(0)),
        ("patronage".into(), json!({})),
    ]);
}

fn add_crown(account: &mut Value) {
    if let Some(fields) = account.as_object_mut() {
        fields.insert("crown".into(), json!({}));
    }
}

fn add_groups(account: &mut Value) {
    if let Some(fields) = account.as_object_mut() {
        fields.extend([("delving".into(), json!({})), ("is_contestant".into(), json!(false))]);
    }
}

pub const FORMAT_VERSION: u64 = MIGRATIONS.len() as u64 + 1;

#[derive(Debug, thiserror::Error)]
pub enum DocumentError {
    #[error(
        "the account is in format {found}, and this server reads formats 1 to {known}: upgrade the server"
    )]
    UnknownVersion { found: Value, known: usize },
    #[error("the account is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
}

#[derive(Serialize)]
struct Document<'a> {
    version: u64,
    account: &'a Account,
}

impl Account {
    pub fn to_document(&self) -> String {
        let document = Document { version: FORMAT_VERSION, account: self };
        serde_json::to_string(&document).expect("an account has only string keys")
    }

    pub fn from_document(text: &str) -> Result<Self, DocumentError> {
        Ok(serde_json::from_value(migrate(serde_json::from_str(text)?, MIGRATIONS)?)?)
    }
}

/// The account in a document, brought up to the newest version.
fn migrate(mut document: Value, migrations: &[Migration]) -> Result<Value, DocumentError> {
    let found = document["version"].clone();
    let pending = found.as_u64().and_then(|version| migrations.get(version.checked_sub(1)? as usize..));
    let pending = pending.ok_or(DocumentError::UnknownVersion { found, known: migrations.len() + 1 })?;
    let mut account = document["account"].take();
    pending.iter().for_each(|migration| migration(&mut account));
    Ok(account)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_document_goes_through_exactly_the_migrations_after_its_version() {
        let migrations: [Migration; 2] =
            [|account| account["a"] = 1.into(), |account| account["b"] = 2.into()];
        let from = |version: u64| migrate(json!({ "version": version, "account": {} }), &migrations);
        assert_eq!(from(1).unwrap(), json!({ "a": 1, "b": 2 }));
        assert_eq!(from(2).unwrap(), json!({ "b": 2 }));
        assert_eq!(from(3).unwrap(), json!({}));
        assert!(matches!(from(4), Err(DocumentError::UnknownVersion { .. })));
        assert!(matches!(from(0), Err(DocumentError::UnknownVersion { .. })));
    }
}
