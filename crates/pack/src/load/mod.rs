//! From files to a checked pack.

mod fluent;
mod overrides;
mod reader;
mod rules;
mod schema;
mod source;
mod toml_file;

use std::{collections::BTreeMap, sync::Arc};

use xxhash_rust::xxh3::Xxh3;

pub use overrides::Override;
pub(crate) use reader::{ARENA, Reader, STRONGHOLD};
pub use source::Source;

use crate::{Entry, Family, Faults, Pack, Tables, check, land::Land};

impl Pack {
    /// Reads and checks a pack, and generates its islands. On failure, returns every fault found.
    pub fn load(source: &Source, overrides: &[Override]) -> Result<Self, Faults> {
        let mut reader = Reader::new(source, overrides);
        let mut tables = Tables::read(&mut reader);
        enrol_moves(&mut tables, &mut reader);
        let icons = reader.icons();
        let singles = (
            reader.single(reader::LADDER),
            reader.single(reader::CALENDAR),
            reader.single(reader::CUES),
            reader.single(ARENA),
            reader.single(STRONGHOLD),
        );
        let (Some(ladder), Some(calendar), Some(cues), Some(arena), Some(stronghold)) = singles else {
            return Err(reader.into_faults());
        };
        // Generating follows references freely, so it waits until they are all sound.
        let sound = reader.is_clean();
        let objections = check::all(&ladder, &tables, &reader.text);
        reader.object(objections);
        reader.object(check::arena::check(&arena, &ladder, &tables));
        reader.object(check::stronghold::check(&stronghold, &tables));
        let mut lands = BTreeMap::new();
        for island in tables.islands.iter().filter(|_| sound) {
            match Land::generate(&tables, island) {
                Ok(land) => {
                    reader.object(check::spots::check(&tables, &land));
                    lands.insert(island.id, Arc::new(land));
                }
                Err(objections) => reader.object(objections),
            }
        }
        if !reader.is_clean() {
            return Err(reader.into_faults());
        }
        let boss_figures = tables.bosses.iter().map(|boss| (boss.id, ladder.figures_of(boss))).collect();
        Ok(Self {
            hash: hash(source, overrides),
            ladder,
            calendar,
            cues,
            arena,
            stronghold,
            tables,
            boss_figures,
            icons,
            recordings: reader.recordings(),
            text: reader.text,
            lands,
        })
    }
}

/// Moves are written in their creature's file, and are skills like any other.
fn enrol_moves(tables: &mut Tables, reader: &mut Reader) {
    let mut skills: Vec<_> = tables.skills.iter().cloned().collect();
    let of_families =
        tables.families.iter().map(|one| (format!("{}/{}.toml", Family::FOLDER, one.id), &one.moves));
    for (file, moves) in check::beasts(tables).map(|(file, beast)| (file, &beast.moves)).chain(of_families) {
        moves.iter().for_each(|skill| reader.expect_name(&file, &skill.id.text_key()));
        skills.extend_from_slice(moves);
    }
    tables.skills = skills.into_iter().collect();
}

fn hash(source: &Source, overrides: &[Override]) -> String {
    let mut hasher = Xxh3::new();
    let content = |path| source.text(path).map_or_else(|_| source.bytes(path).to_vec(), String::into_bytes);
    let files = source.paths().flat_map(|path| [path.into(), content(path)]);
    for part in files.chain(overrides.iter().map(|one| one.to_string().into_bytes())) {
        hasher.update(&part);
        hasher.update(&[0]);
    }
    format!("{:016x}", hasher.digest())
}
