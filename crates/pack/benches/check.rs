//! The CPU time of checking the pack, of checking one ten times its size, and of reloading.

use std::{collections::BTreeSet, process::ExitCode};

use cpu_time::ProcessTime;
use serde_json::Value;
use yvaldis_pack::{Catalogue, Loader, Pack, Source, schemas, testing};

const TIMES: usize = 10;
/// The most that the larger pack may take, as a multiple of the smaller's time.
const TARGET: f32 = 12.0;
const RUNS: usize = 3;

fn main() -> ExitCode {
    let (small, large) = (multiplied(1), multiplied(TIMES));
    let [small_time, large_time] = [&small, &large].map(|source| {
        let seconds = fastest(|_| Pack::load(source, &[]).unwrap());
        let bytes: usize = source.paths().map(|path| source.bytes(path).len()).sum();
        println!(
            "{:>6} files, {:>5.1} MB {:>8.0} ms",
            source.paths().count(),
            bytes as f32 / 1e6,
            seconds * 1e3
        );
        seconds
    });
    reloads();
    let ratio = large_time / small_time;
    println!("\n{TIMES} times the pack takes {ratio:.1} times as long, and the target is {TARGET}.");
    if ratio <= TARGET { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn reloads() {
    let (mut loader, mut source) = (Loader::default(), testing::source());
    let pack = loader.load(&source, &[]).unwrap();
    let boss = pack.field_bosses().next().unwrap();
    let set = |run| [format!("bosses.{}.hits={}", boss.id, 100 + run).parse().unwrap()];
    let seconds = fastest(|run| loader.load(&source, &set(run)).unwrap());
    println!("\n{:<44} {:>5.0} ms", "--set on a boss", seconds * 1e3);
    let files = [
        format!("bosses/{}.toml", boss.id),
        format!("places/{}.toml", boss.clearing),
        "text/en/bosses.ftl".into(),
    ];
    for file in files {
        let seconds = fastest(|_| {
            source.insert(&file, source.text(&file).unwrap() + "\n");
            loader.load(&source, &[]).unwrap()
        });
        println!("{file:<44} {:>5.0} ms", seconds * 1e3);
    }
}

fn fastest(mut load: impl FnMut(usize) -> Pack) -> f32 {
    let time = |run| {
        let started = ProcessTime::now();
        load(run);
        started.elapsed().as_secs_f32()
    };
    (0..RUNS).map(time).fold(f32::MAX, f32::min)
}

/// The pack, and copies of all its entries, islands too, in which each refers to others of its own copy.
fn multiplied(times: usize) -> Source {
    let original = testing::source();
    let catalogue = original.catalogue();
    let mut source = original.clone();
    for (path, (folder, name)) in original.paths().filter_map(|path| Some((path, path.split_once('/')?))) {
        let text = original.text(path).unwrap();
        let references = schemas().get(folder).map(References::of);
        for prefix in (1..times).map(|copy| format!("c{copy}-")) {
            let copy = match &references {
                Some(references) => references.rename_in(&text, &prefix, &catalogue),
                None if folder == "text" => text.lines().map(|line| rename_message(line, &prefix)).collect(),
                None => text.clone(),
            };
            let (language, name) = name.split_at(name.find('/').map_or(0, |slash| slash + 1));
            source.insert(&format!("{folder}/{language}{prefix}{name}"), copy);
        }
    }
    source
}

/// `boss-alpha-wolf` becomes `boss-c1-alpha-wolf`.
fn rename_message(line: &str, prefix: &str) -> String {
    match line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic)) {
        Some((key, _)) if key.contains('-') => line.replacen('-', &format!("-{prefix}"), 1) + "\n",
        Some(_) => format!("{prefix}{line}\n"),
        None => format!("{line}\n"),
    }
}

/// The fields of one kind that name entries, each with the folder of those.
struct References(BTreeSet<(&'static str, &'static str)>);

impl References {
    fn of(schema: &'static Value) -> Self {
        let mut references = Self(BTreeSet::new());
        references.gather(schema, "", schema);
        references
    }

    fn gather(&mut self, root: &'static Value, field: &'static str, schema: &'static Value) {
        self.0.extend(
            schema["x-names"].as_str().filter(|&folder| folder != "text").map(|folder| (field, folder)),
        );
        // An alternative may be an id itself, as a body's part is.
        let referent = schema["$ref"].as_str().and_then(|path| root.pointer(&path[1..])?["anyOf"].as_array());
        self.0
            .extend(referent.into_iter().flatten().filter_map(|one| Some((field, one["x-names"].as_str()?))));
        schema.as_array().into_iter().flatten().for_each(|inner| self.gather(root, field, inner));
        for (keyword, inner) in schema.as_object().into_iter().flatten() {
            match inner.as_object().filter(|_| keyword == "properties") {
                Some(fields) => fields.iter().for_each(|(name, inner)| self.gather(root, name, inner)),
                None => self.gather(root, field, inner),
            }
        }
    }

    /// The file as it is written, but for the ids in it.
    fn rename_in(&self, text: &str, prefix: &str, catalogue: &Catalogue) -> String {
        let root = toml::de::DeValue::Table(toml::de::DeTable::parse(text).unwrap().into_inner());
        let (mut starts, mut pending) = (BTreeSet::new(), vec![("", 0, &root)]);
        while let Some((field, start, value)) = pending.pop() {
            let mut folders = self.0.iter().filter(|(name, _)| *name == field);
            if value.as_str().is_some_and(|id| folders.any(|(_, folder)| catalogue[*folder].contains(id))) {
                starts.insert(start + 1);
            }
            let items = value.as_array().into_iter().flatten().map(|item| (field, item));
            let fields =
                value.as_table().into_iter().flatten().map(|(name, value)| (&**name.get_ref(), value));
            pending.extend(
                items.chain(fields).map(|(field, value)| (field, value.span().start, value.get_ref())),
            );
        }
        let mut text = text.to_owned();
        starts.into_iter().rev().for_each(|start| text.insert_str(start, prefix));
        text
    }
}
