//! `serve --watch`: from a saved file to a new pack on the running server.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use anyhow::Context;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};
use yvaldis_pack::{Fault, Faults, Loader, Pack, Source};
use yvaldis_realm::Change;
use yvaldis_server::Publisher;

use crate::content;

/// An editor saves in several steps, and a checkout touches many files. They are over after this long a lull.
const LULL: Duration = Duration::from_millis(50);
const LONGEST_BURST: Duration = Duration::from_millis(400);
/// A folder that has gone sends no events, so it is looked for this often.
const SEARCH: Duration = Duration::from_millis(250);

/// A pack's folder, and what was last made of it.
pub struct Watch {
    folder: PathBuf,
    watcher: RecommendedWatcher,
    /// When each change was seen.
    changes: Receiver<Instant>,
    loader: Loader,
    /// The files as last read, or why they could not be.
    last: Result<Source, String>,
    shows_faults: bool,
}

impl Watch {
    /// `loader` has loaded `source` from `folder`. With `shows_faults`, players see them too.
    pub fn new(folder: &Path, loader: Loader, source: Source, shows_faults: bool) -> anyhow::Result<Self> {
        let cannot_watch = || format!("cannot watch {}", folder.display());
        let root = folder.canonicalize().with_context(cannot_watch)?;
        let ((sender, changes), folder) = (mpsc::channel(), root.clone());
        let hear = move |event: notify::Result<Event>| {
            // An error may stand for events that were lost.
            if event.ok().is_none_or(|event| concerns(&root, &event)) {
                sender.send(Instant::now()).ok();
            }
        };
        let mut watcher = notify::recommended_watcher(hear).with_context(cannot_watch)?;
        watcher.watch(&folder, RecursiveMode::Recursive).with_context(cannot_watch)?;
        Ok(Self { folder, watcher, changes, loader, last: Ok(source), shows_faults })
    }

    /// Goes on until the process ends.
    pub fn start(mut self, mut publisher: Publisher) {
        let watch = move || {
            // A file may have been saved since it was read.
            let mut saved = Some(Instant::now());
            while let Some(at) = saved {
                // A folder that was replaced whole is a new one to the system.
                let is_watched = self.watcher.watch(&self.folder, RecursiveMode::Recursive).is_ok();
                self.reload(&mut publisher, at);
                saved = self.next_save(is_watched);
            }
        };
        thread::Builder::new().name("watch".into()).spawn(watch).expect("the system can start a thread");
    }

    /// Waits for a burst of changes to end, and returns when it began.
    fn next_save(&self, is_watched: bool) -> Option<Instant> {
        let first = match is_watched {
            true => self.changes.recv().ok()?,
            false => self.changes.recv_timeout(SEARCH).unwrap_or_else(|_| Instant::now()),
        };
        let deadline = Instant::now() + LONGEST_BURST;
        while self.changes.recv_timeout(LULL).is_ok() && Instant::now() < deadline {}
        Some(first)
    }

    fn reload(&mut self, publisher: &mut Publisher, saved: Instant) {
        let source = content::pack_source(Some(&self.folder)).map_err(|error| format!("{error:#}"));
        if source == self.last {
            return;
        }
        self.last = source;
        match self.load() {
            Ok(pack) if pack.hash == publisher.running().hash => {
                tracing::info!("the files are again those of the pack that is running");
                publisher.show_faults(Vec::new());
            }
            Ok(pack) => {
                let (hash, checked_ms) = (pack.hash.clone(), saved.elapsed().as_millis());
                let how = match publisher.publish(pack) {
                    Some(Change::Tuned) => "in place",
                    Some(Change::Reshaped) => "and the zones open afresh",
                    None => return,
                };
                tracing::info!(%hash, checked_ms, ms = saved.elapsed().as_millis(), "the pack is reloaded {how}");
            }
            Err(faults) => {
                tracing::error!("the last good pack is still running");
                eprintln!("{faults}");
                if self.shows_faults {
                    publisher.show_faults(faults.0);
                }
            }
        }
    }

    fn load(&mut self) -> Result<Pack, Faults> {
        let of_the_whole =
            |message: &str| Fault { file: String::new(), line: 0, message: message.into(), suggestion: None };
        let source = self.last.as_ref().map_err(|error| of_the_whole(error))?;
        // Half-typed files are the likeliest to find a bug in a check, and the watch must outlive that.
        catch_unwind(AssertUnwindSafe(|| self.loader.load(source, &[]))).unwrap_or_else(|_| {
            self.loader = Loader::default();
            Err(of_the_whole("the check itself failed on these files, which is a bug in Yvaldis").into())
        })
    }
}

/// Reading the files is an event too, and saved games or a log may lie among them.
fn concerns(root: &Path, event: &Event) -> bool {
    let matters = |path: &PathBuf| {
        let within = path.strip_prefix(root).unwrap_or(path).to_string_lossy().replace('\\', "/");
        let may_be_a_folder = path.is_dir() || !within.contains('.');
        may_be_a_folder || Source::is_content(&within)
    };
    event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(matters)
}
