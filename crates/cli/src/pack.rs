//! `yvaldis pack`: checking and inspecting content.

use std::{
    io::{Write, stdout},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Args, Subcommand, builder::PossibleValuesParser};
use comfy_table::{Table, presets::NOTHING};
use serde_json::{Value, json};
use yvaldis_pack::{Boss, Entry, LANGUAGES, Override, Pack, Tables, goal::Goal};

use crate::content::pack_source;

#[derive(Subcommand)]
pub enum Command {
    /// Report every fault in a pack, with its file and line
    Check {
        /// The pack's folder [default: the built-in pack]
        folder: Option<PathBuf>,
        #[command(flatten)]
        common: Common,
    },
    /// List the entries of one kind, as the game resolves them
    Show {
        #[arg(value_parser = PossibleValuesParser::new(Tables::FOLDERS))]
        kind: String,
        /// The pack's folder [default: the built-in pack]
        #[arg(long, value_name = "DIR")]
        pack: Option<PathBuf>,
        #[command(flatten)]
        common: Common,
    },
}

/// The options that the pack's and the lab's commands share.
#[derive(Args)]
pub struct Common {
    /// Change one field for this run, such as bosses.ID.moves.0.charge=1.2 (repeatable)
    #[arg(long = "set", value_name = "PATH=VALUE")]
    pub overrides: Vec<Override>,
    /// Print one JSON document
    #[arg(long)]
    pub json: bool,
}

impl Common {
    /// With `--json`, a pack's faults are the one document.
    pub fn load_pack(&self, folder: Option<&Path>) -> anyhow::Result<Pack> {
        let loaded = Pack::load(&pack_source(folder)?, &self.overrides);
        if let Err(faults) = &loaded
            && self.json
        {
            print_json(&json!({ "ok": false, "faults": faults }))?;
        }
        Ok(loaded?)
    }
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Check { folder, common } => {
            let loaded = Pack::load(&pack_source(folder.as_deref())?, &common.overrides);
            match &loaded {
                Ok(pack) if common.json => {
                    print_json(&json!({ "ok": true, "hash": pack.hash, "faults": [] }))?
                }
                Err(faults) if common.json => print_json(&json!({ "ok": false, "faults": faults }))?,
                Ok(pack) => writeln!(stdout(), "The pack is sound (hash {}).", pack.hash)?,
                Err(faults) => writeln!(stdout(), "{faults}")?,
            }
            Ok(ExitCode::from(
                loaded.map_or_else(|faults| if faults.blame_an_override() { 2 } else { 1 }, |_| 0),
            ))
        }
        Command::Show { kind, pack, common } => {
            let entries = resolve(&common.load_pack(pack.as_deref())?, &kind)?;
            if common.json {
                print_json(&entries)?
            } else {
                print_names(&entries)?
            }
            Ok(ExitCode::SUCCESS)
        }
    }
}

pub fn print_json(document: &impl serde::Serialize) -> anyhow::Result<()> {
    Ok(writeln!(stdout(), "{}", serde_json::to_string_pretty(document)?)?)
}

/// Each entry with its defaults filled in, its names, and what the ladder makes of it.
fn resolve(pack: &Pack, kind: &str) -> anyhow::Result<Vec<Value>> {
    // Through text, so that 1.1 stays 1.1 and does not widen to 1.100000023841858.
    let mut tables: Value = serde_json::from_str(&serde_json::to_string(&pack.tables)?)?;
    tables[Goal::FOLDER] = serde_json::from_str(&serde_json::to_string(&pack.goals)?)?;
    let Value::Object(entries) = tables[kind].take() else { return Ok(Vec::new()) };
    let noun = Tables::noun(kind).unwrap_or(kind);
    let resolve = |(id, mut entry): (String, Value)| {
        let unnamed = || LANGUAGES.map(|language| (language, id.clone())).into();
        entry["names"] = json!(pack.text.wordings(&format!("{noun}-{id}")).cloned().unwrap_or_else(unnamed));
        if let Some(boss) = pack.bosses.find(&id).filter(|_| kind == Boss::FOLDER) {
            entry["health"] = (pack.boss_figures[&boss.id].health as u32).into();
        }
        entry
    };
    let mut entries: Vec<Value> = entries.into_iter().map(resolve).collect();
    // The field bosses stay first, for scripts that look one up by its level.
    entries.sort_by_key(|entry| kind == Boss::FOLDER && entry["rank"] != "field");
    Ok(entries)
}

fn print_names(entries: &[Value]) -> anyhow::Result<()> {
    let mut table = Table::new();
    table.load_style(NOTHING).set_header(["id"].into_iter().chain(LANGUAGES));
    for entry in entries {
        let cells = [&entry["id"]].into_iter().chain(LANGUAGES.map(|language| &entry["names"][language]));
        table.add_row(cells.filter_map(Value::as_str));
    }
    Ok(writeln!(stdout(), "{}", table.trim_fmt())?)
}
