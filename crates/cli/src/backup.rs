//! `yvaldis backup` and `yvaldis restore`.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{anyhow, ensure};
use clap::Args;
use yvaldis_store::{BackupError, Store};

use crate::saved::{self, SavedGame};

#[derive(Args)]
pub struct Options {
    /// The backup
    file: PathBuf,
    #[command(flatten)]
    saved: SavedGame,
}

pub fn back_up(Options { file, saved }: Options) -> anyhow::Result<ExitCode> {
    let database = saved.file()?;
    saved::block_on(async { Store::back_up(&database, &file).await.map_err(advise) })?;
    writeln!(io::stdout(), "Backed up {} to {}, and checked the copy.", database.display(), file.display())?;
    Ok(ExitCode::SUCCESS)
}

pub fn restore(Options { file, saved }: Options) -> anyhow::Result<ExitCode> {
    ensure!(file.is_file(), "there is no file {}", file.display());
    let database = saved.file()?;
    let aside = saved::block_on(async { Store::restore(&file, &database).await.map_err(advise) })?;
    writeln!(io::stdout(), "Restored {} from {}.", database.display(), file.display())?;
    match aside {
        Some(aside) => writeln!(io::stdout(), "The game that was there is now {}.", aside.display())?,
        None => writeln!(io::stdout(), "No game was there before. If you expected one, check --data.")?,
    }
    Ok(ExitCode::SUCCESS)
}

fn advise(error: BackupError) -> anyhow::Error {
    let help = match error {
        BackupError::Open(error) => return saved::advise(error),
        BackupError::Exists(_) => "choose another name, since a backup never replaces a file",
        BackupError::Unwritable { .. } => "check that its folder exists, is yours and has room",
        BackupError::Unsound { .. } => "nothing was changed; try another of your backups",
    };
    anyhow!("{error}\n  help: {help}")
}
