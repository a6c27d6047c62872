//! The benchmark's flags.

use super::load::Load;

pub struct Options {
    pub seconds: u32,
    pub runs: u32,
    pub loads: Vec<Load>,
    pub with_peer: bool,
}

impl Options {
    pub fn parse(words: &[&str]) -> Result<Self, String> {
        let mut options = Self { seconds: 15, runs: 3, loads: Load::ALL.into(), with_peer: true };
        let mut only = Vec::new();
        let mut words = words.iter().copied();
        while let Some(flag) = words.next() {
            match flag {
                "--seconds" => options.seconds = count(flag, words.next())?,
                "--runs" => options.runs = count(flag, words.next())?,
                "--only" => only.push(load(words.next())?),
                "--no-peer" => options.with_peer = false,
                _ => return Err(format!("`bench` has no flag `{flag}`")),
            }
        }
        options.loads.retain(|load| only.is_empty() || only.contains(load));
        Ok(options)
    }
}

fn count(flag: &str, word: Option<&str>) -> Result<u32, String> {
    let count = word.and_then(|word| word.parse().ok()).filter(|&count| count > 0);
    count.ok_or_else(|| format!("{flag} takes a whole number above 0"))
}

fn load(word: Option<&str>) -> Result<Load, String> {
    let load = Load::ALL.into_iter().find(|load| word == Some(load.name()));
    load.ok_or_else(|| format!("--only takes one of {}", Load::ALL.map(Load::name).join(", ")))
}
