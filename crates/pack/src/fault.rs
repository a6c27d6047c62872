//! What is wrong with a pack, and where.

use std::fmt;

use serde::Serialize;

use crate::{Entry, Id};

/// One thing wrong, placed so that an editor can jump to it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Fault {
    pub file: String,
    pub line: usize,
    pub message: String,
    pub suggestion: Option<String>,
}

impl Fault {
    /// Stands for the file when a `--set` is at fault.
    pub(crate) const OVERRIDE: &str = "--set";

    pub(crate) fn new(file: &str, line: usize, message: impl Into<String>) -> Self {
        Self { file: file.into(), line, message: message.into(), suggestion: None }
    }

    pub(crate) fn suggesting(self, suggestion: impl Into<String>) -> Self {
        Self { suggestion: Some(suggestion.into()), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.message)?;
        self.suggestion.iter().try_for_each(|suggestion| write!(f, "\n  help: {suggestion}"))
    }
}

/// Everything wrong with a pack, in the order of its files.
#[derive(Clone, PartialEq, Eq, Serialize)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    /// Whether a `--set` names no field, or gives one a value that it cannot hold.
    pub fn blame_an_override(&self) -> bool {
        self.0.iter().any(|fault| fault.file == Fault::OVERRIDE)
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|fault| writeln!(f, "{fault}"))?;
        write!(f, "the pack has {} fault{}", self.0.len(), if self.0.len() == 1 { "" } else { "s" })
    }
}

impl fmt::Debug for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Faults {}

/// A fault in a field, before the loader has found that field's line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Objection {
    pub file: String,
    /// The path to the field, such as `moves.0.charge`; empty for the whole file.
    pub field: String,
    pub message: String,
    pub suggestion: Option<String>,
}

impl Objection {
    pub fn to<T: Entry>(entry: Id<T>, field: impl Into<String>, message: impl Into<String>) -> Self {
        Self::within(&file_of(entry), field, message)
    }

    pub(crate) fn within(file: &str, field: impl Into<String>, message: impl Into<String>) -> Self {
        Self { file: file.into(), field: field.into(), message: message.into(), suggestion: None }
    }

    pub fn suggesting(self, suggestion: impl Into<String>) -> Self {
        Self { suggestion: Some(suggestion.into()), ..self }
    }
}

pub(crate) fn file_of<T: Entry>(entry: Id<T>) -> String {
    format!("{}/{entry}.toml", T::FOLDER)
}

/// Points to the nearest of `known`, or lists them when they are few and none is near.
pub fn did_you_mean<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    const NEAR: f64 = 0.55;
    const FEW: usize = 24;
    /// The cost of measuring grows with the square of this.
    const LONGEST: usize = 100;
    let known: Vec<&str> = known.into_iter().collect();
    let mut letters = [0_usize; 256];
    wrong.bytes().for_each(|letter| letters[usize::from(letter)] += 1);
    let (mut nearest, mut best) = (None, NEAR);
    for name in known.iter().filter(|name| name.len() <= LONGEST) {
        // Measuring is slow, and two names are no more alike than the letters that they share.
        let shared = name.bytes().filter(|&letter| letters[usize::from(letter)] > 0).count().min(wrong.len());
        if (shared as f64) < best * wrong.len().max(name.len()) as f64 {
            continue;
        }
        let likeness = 1.0 - strsim::osa_distance(wrong, name) as f64 / wrong.len().max(name.len()) as f64;
        if likeness >= best {
            (nearest, best) = (Some(name), likeness);
        }
    }
    let list = || (1..=FEW).contains(&known.len()).then(|| format!("choose from {}", known.join(", ")));
    nearest.map(|name| format!("did you mean `{name}`?")).or_else(list)
}
