//! `yvaldis pack`: starting, checking and inspecting content.

mod editor;
mod plain;
mod reference;
mod scaffold;

use std::{
    fs,
    io::{Write, stdout},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Context;
use clap::{Args, Subcommand, builder::PossibleValuesParser};
use comfy_table::{Table, presets::NOTHING};
use serde_json::{Value, json};
use yvaldis_pack::{Boss, Entry, LANGUAGES, Override, Pack, Source, Tables, goal::Goal};

use crate::content::{built_in_pack, pack_source};

#[derive(Subcommand)]
pub enum Command {
    /// Start a mod: a small one that works, to be changed into your own
    New {
        /// A new or empty folder
        folder: PathBuf,
    },
    /// Write a copy of the whole built-in pack
    Export {
        /// A new or empty folder
        folder: PathBuf,
    },
    /// Report every fault in a pack or a mod, with its file and line
    Check {
        /// Its folder [default: the built-in pack]
        folder: Option<PathBuf>,
        #[command(flatten)]
        common: Common,
    },
    /// List the entries of one kind, as the game resolves them
    Show {
        #[arg(value_parser = PossibleValuesParser::new(Tables::FOLDERS))]
        kind: String,
        /// The folder of a pack or a mod [default: the built-in pack]
        #[arg(long, value_name = "DIR")]
        pack: Option<PathBuf>,
        #[command(flatten)]
        common: Common,
    },
    /// Write the JSON Schemas that give completion and help in editors
    Schema {
        /// Where to write them, such as my-mod/schemas
        folder: PathBuf,
        /// The pack or mod whose ids they offer [default: the built-in pack]
        #[arg(long, value_name = "DIR")]
        pack: Option<PathBuf>,
    },
    /// Write the reference: every field of every kind of file, as Markdown
    Reference {
        /// Where to write its pages
        folder: PathBuf,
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
            // The faults decide the exit status, whether or not this is read.
            print_json(&json!({ "ok": false, "faults": faults })).ok();
        }
        Ok(loaded?)
    }
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Check { folder, common } => return check(folder.as_deref(), &common),
        Command::New { folder } => start(&folder, &scaffold::starter_mod(), "a small mod")?,
        Command::Export { folder } => start(&folder, &built_in_pack(), "the built-in pack")?,
        Command::Show { kind, pack, common } => {
            let entries = resolve(&common.load_pack(pack.as_deref())?, &kind)?;
            if common.json { print_json(&entries)? } else { print_names(&entries)? }
        }
        Command::Schema { folder, pack } => {
            write_afresh(&folder, editor::schemas(&pack_source(pack.as_deref())?.catalogue()).collect())?;
        }
        Command::Reference { folder } => write_afresh(&folder, reference::pages())?,
    }
    Ok(ExitCode::SUCCESS)
}

fn check(folder: Option<&Path>, common: &Common) -> anyhow::Result<ExitCode> {
    let loaded = Pack::load(&pack_source(folder)?, &common.overrides);
    match &loaded {
        Ok(pack) if common.json => print_json(&json!({ "ok": true, "hash": pack.hash, "faults": [] }))?,
        Err(faults) if common.json => print_json(&json!({ "ok": false, "faults": faults }))?,
        Ok(pack) => writeln!(stdout(), "The pack is sound (hash {}).", pack.hash)?,
        Err(faults) => writeln!(stdout(), "{faults}")?,
    }
    Ok(ExitCode::from(loaded.map_or_else(|faults| if faults.blame_an_override() { 2 } else { 1 }, |_| 0)))
}

fn start(folder: &Path, source: &Source, what: &str) -> anyhow::Result<()> {
    scaffold::write(folder, source)?;
    let shown = folder.display().to_string();
    let word = if shown.contains(' ') { format!("\"{shown}\"") } else { shown };
    let next = format!("  yvaldis pack check {word}\n  yvaldis serve --sandbox --watch --pack {word}");
    Ok(writeln!(stdout(), "Wrote {what} to {word}. To check it, and to play it as you edit:\n\n{next}")?)
}

/// For generated files, which take the place of their earlier selves.
fn write_afresh(folder: &Path, files: Vec<(String, String)>) -> anyhow::Result<()> {
    let write = || {
        fs::create_dir_all(folder)?;
        files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))
    };
    write().with_context(|| format!("cannot write to {}", folder.display()))?;
    Ok(writeln!(stdout(), "Wrote {} files to {}.", files.len(), folder.display())?)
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
