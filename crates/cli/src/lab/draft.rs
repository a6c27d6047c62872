//! A pack on the workbench. It may have a move that is too quick to dodge, which `pack check` refuses:
//! that is something to measure and to tune.

use std::{env, path::Path};

use serde_json::json;
use yvaldis_lab::Inquiry;
use yvaldis_pack::{
    Id, Loader, Override, Pack, Source,
    goal::{Experiment as Kind, Goal, WaysOut},
};

use super::options::{Experiment, pack_flags};
use crate::{content::pack_source, pack::print_json};

pub struct Draft {
    pub pack: Pack,
    /// Those that give another command this same pack, each after a space.
    pub flags: String,
}

/// Loads drafts, each from what it kept of the last.
pub struct Drafts<'a> {
    pub loader: Loader,
    experiment: &'a Experiment,
}

impl<'a> Drafts<'a> {
    pub fn new(experiment: &'a Experiment) -> Self {
        Self { loader: Loader::lenient(), experiment }
    }

    /// The one that `--pack` and `--set` give.
    pub fn given(&mut self) -> anyhow::Result<Draft> {
        self.of_folder(self.experiment.pack.as_deref(), &self.experiment.common.overrides)
    }

    pub fn of_folder(&mut self, folder: Option<&Path>, overrides: &[Override]) -> anyhow::Result<Draft> {
        Ok(Draft { pack: self.load(&pack_source(folder)?, overrides)?, flags: pack_flags(folder, overrides) })
    }

    /// With `--json`, a pack's faults are the one document.
    pub fn load(&mut self, source: &Source, overrides: &[Override]) -> anyhow::Result<Pack> {
        let loaded = self.loader.load(source, overrides);
        if let Err(faults) = &loaded
            && self.experiment.common.json
        {
            // The faults decide the exit status, whether or not this is read.
            print_json(&json!({ "ok": false, "faults": faults })).ok();
        }
        Ok(loaded?)
    }
}

impl Draft {
    /// Such as "the built-in pack" or "--pack mine --set ladder.bosses.hits=300".
    pub fn label(&self) -> String {
        match self.flags.trim() {
            "" => "the built-in pack".into(),
            "--pack ." => {
                let here = env::current_dir().unwrap_or_default();
                here.file_name().map_or(".".into(), |name| name.to_string_lossy().into())
            }
            flags if flags.starts_with("--set") => format!("the built-in pack, {flags}"),
            flags => flags.trim_start_matches("--pack ").into(),
        }
    }

    /// The check that was skipped in loading it, as a goal.
    pub fn skipped_check(&self) -> Inquiry {
        Inquiry::whole(&Goal {
            id: Id::new("pack-check"),
            claim: "Every boss's move can be dodged, or else `pack check` refuses the pack.".into(),
            tags: Vec::new(),
            seeds: 1,
            most_seeds: None,
            slow: false,
            share: 1.0,
            report_only: false,
            experiment: Kind::WaysOut(WaysOut { reaction: self.pack.ladder.dodging.reaction }),
        })
    }

    /// Whether one of these goals asks all that the skipped check does.
    pub fn is_checked_by(&self, inquiries: &[Inquiry]) -> bool {
        inquiries.iter().any(|inquiry| match &inquiry.goal.experiment {
            Kind::WaysOut(WaysOut { reaction }) => {
                reaction.0 >= self.pack.ladder.dodging.reaction.0
                    && inquiry.boss.is_none()
                    && !inquiry.goal.report_only
            }
            _ => false,
        })
    }
}
