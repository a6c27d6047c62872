//! Numbers of the pack as the command line names them: by a path, in which `*` stands for any one step.

use std::str::FromStr;

use yvaldis_pack::{Boss, Entry, Faults, Override, Source, goal::Goal};

use crate::BadUsage;

/// `PATH`, or `PATH=LOW..HIGH`.
#[derive(Debug, Clone)]
pub struct Named {
    pub pattern: String,
    pub range: Option<[f64; 2]>,
}

impl FromStr for Named {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some((pattern, range)) = text.split_once('=') else {
            return Ok(Self { pattern: text.trim().into(), range: None });
        };
        let bounds = range.split_once("..").and_then(|(low, high)| Some([finite(low)?, finite(high)?]));
        match bounds {
            Some([low, high]) if low < high => Ok(Self { pattern: pattern.trim().into(), range: bounds }),
            Some(_) => Err("the range must go from a lower number to a higher".into()),
            None => Err("expected a range after the `=`, such as 0.8..2".into()),
        }
    }
}

/// Past this no figure of the game is exact.
const GREATEST: f64 = 1e9;

fn finite(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.abs() <= GREATEST)
}

pub struct Number {
    pub path: String,
    /// None if it is optional, and left out.
    pub value: Option<f64>,
    pub is_whole: bool,
    /// The least and the most that the pack allows.
    pub limits: [f64; 2],
}

impl Named {
    /// With the values that they have after `overrides`. A goal's own numbers are never among them.
    pub fn find(&self, source: &Source, overrides: &[Override]) -> anyhow::Result<Vec<Number>> {
        let (pattern, is_of_a_goal) =
            (&self.pattern, |path: &str| path.split('.').next() == Some(Goal::FOLDER));
        if is_of_a_goal(pattern) {
            let help = "when a goal fails, change the game: name a number of a boss, a skill or the ladder";
            return Err(BadUsage(format!("`{pattern}` is part of a goal\n  help: {help}")).into());
        }
        let mut source = source.clone();
        for one in overrides {
            let (file, text) = source.amended(one)?;
            source.insert(&file, text);
        }
        let Some((head, tail)) = pattern.rsplit_once('*') else {
            return Ok(vec![Number::at(&source, pattern.clone())?]);
        };
        // By the entries that match, so that a number which one leaves to its default is found too.
        let head = format!("{head}*");
        let mut entries: Vec<_> =
            source.numbers().iter().filter_map(|path| start_like(&head, path)).collect();
        entries.sort();
        entries.dedup();
        let paths = entries.into_iter().filter(|entry| !is_of_a_goal(entry)).map(|entry| entry + tail);
        let numbers = paths.filter_map(|path| Number::at(&source, path).ok());
        let numbers: Vec<_> = numbers.filter(|number| number.value.is_some()).collect();
        if numbers.is_empty() {
            let help = "a `*` stands for one whole step, as in 'bosses.*.moves.*.charge'";
            return Err(BadUsage(format!("no number of the pack matches `{pattern}`\n  help: {help}")).into());
        }
        Ok(numbers)
    }
}

impl Number {
    fn at(source: &Source, path: String) -> Result<Self, Faults> {
        let number = source.number_at(&path)?;
        // What a boss does not state, it takes from the ladder.
        let inherited = || {
            let (_, field) = path.strip_prefix(Boss::FOLDER)?.strip_prefix('.')?.split_once('.')?;
            source.number_at(&format!("ladder.{}.{field}", Boss::FOLDER)).ok()?.value
        };
        let limits = [number.least, number.most];
        Ok(Self { value: number.value.or_else(inherited), is_whole: number.is_whole, limits, path })
    }

    pub fn set_to(&self, value: f64) -> Override {
        format!("{}={value}", self.path).parse().expect("a path and a number make an override")
    }
}

/// The first steps of a path, if they fit the pattern.
fn start_like(pattern: &str, path: &str) -> Option<String> {
    let mut steps = path.split('.');
    let fitting =
        pattern.split('.').map(|wanted| steps.next().filter(|&step| wanted == "*" || wanted == step));
    Some(fitting.collect::<Option<Vec<_>>>()?.join("."))
}
