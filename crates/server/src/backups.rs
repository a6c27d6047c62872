//! A backup each day, of which the latest few are kept.

use std::{
    fs, io,
    num::NonZeroU16,
    path::PathBuf,
    sync::Arc,
    time::{Duration, SystemTime},
};

use jiff::{Timestamp, civil::Date, tz::Offset};
use yvaldis_store::{PARTIAL, Store, unix_seconds};

use crate::metrics::Metrics;

/// How often it looks whether today has its backup, and so how soon one that failed is tried again.
const ROUND: Duration = Duration::from_secs(15 * 60);

#[derive(Debug, Clone)]
pub struct Backups {
    pub database: PathBuf,
    pub folder: PathBuf,
    pub kept: NonZeroU16,
}

impl Backups {
    /// Never returns.
    pub(crate) async fn keep_up(self, metrics: Arc<Metrics>) {
        loop {
            match self.see_to(Offset::UTC.to_datetime(Timestamp::now()).date()).await {
                Ok(made) => _ = metrics.backed_up.set(unix_seconds(made)),
                Err(error) => {
                    tracing::error!(folder = %self.folder.display(), "the daily backup failed, and will be tried again: {error}")
                }
            }
            tokio::time::sleep(ROUND).await;
        }
    }

    /// Makes that day's, unless it is there, and only then drops the oldest. Returns when it was made.
    pub async fn see_to(&self, day: Date) -> io::Result<SystemTime> {
        let path = self.folder.join(format!("yvaldis-{day}.sqlite"));
        if !path.exists() {
            fs::create_dir_all(&self.folder)?;
            self.files(|name| name.starts_with(PARTIAL))?.into_iter().try_for_each(fs::remove_file)?;
            Store::back_up(&self.database, &path).await.map_err(io::Error::other)?;
            tracing::info!(file = %path.display(), "backed up");
            let older = self.files(is_daily)?.into_iter().filter(|other| *other != path);
            older.rev().skip(usize::from(self.kept.get()) - 1).try_for_each(fs::remove_file)?;
        }
        path.metadata()?.modified()
    }

    /// In the order of their names.
    fn files(&self, is_wanted: fn(&str) -> bool) -> io::Result<Vec<PathBuf>> {
        let mut paths =
            fs::read_dir(&self.folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| path.file_name().and_then(|name| name.to_str()).is_some_and(is_wanted));
        paths.sort();
        Ok(paths)
    }
}

/// Whatever else the host keeps in the folder is left alone.
fn is_daily(name: &str) -> bool {
    Date::strptime("yvaldis-%F.sqlite", name).is_ok()
}
