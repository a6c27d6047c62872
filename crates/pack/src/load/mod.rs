//! From files to a checked pack.

mod amend;
mod encoding;
mod fluent;
mod folder;
mod kinds;
mod lands;
mod layers;
mod library;
pub mod limits;
mod memo;
mod numbers;
mod overlay;
mod overrides;
mod reader;
mod rules;
mod schema;
mod source;
mod svg;
mod toml_file;

pub use kinds::schemas;
pub(crate) use kinds::{ALIASES, ARENA, STRONGHOLD};
pub use numbers::Number;
pub use overrides::Override;
pub(crate) use reader::Reader;
pub use schema::Catalogue;
pub use source::Source;

use self::{library::Library, memo::Memo};
use crate::{
    Aliases, Faults, Pack, Tables,
    check::{self, Singles},
    fault::file_of,
};

impl Pack {
    /// Reads and checks a pack, and generates its islands. On failure, returns every fault found.
    pub fn load(source: &Source, overrides: &[Override]) -> Result<Self, Faults> {
        Loader::default().load(source, overrides)
    }
}

/// Loads as [`Pack::load`] does, but redoes only the work that its earlier loads have not done.
#[derive(Default)]
pub struct Loader {
    is_lenient: bool,
    library: Option<Library>,
    tables: Memo,
    lands: Memo,
}

impl Loader {
    /// One that lets a move be too quick to dodge, so that the lab can measure what that does.
    pub fn lenient() -> Self {
        Self { is_lenient: true, ..Self::default() }
    }

    pub fn load(&mut self, source: &Source, overrides: &[Override]) -> Result<Pack, Faults> {
        source.admit()?;
        let library = match self.library.take() {
            Some(earlier) if earlier.source == *source => earlier,
            earlier => {
                let library = Library::read(source, earlier.as_ref());
                // A table that was sound stays so while its files are the same and all that it named is there.
                if earlier.is_some_and(|earlier| !library.declares_all_of(&earlier)) {
                    self.tables = Memo::default();
                }
                library
            }
        };
        let library = &*self.library.insert(library);
        let mut reader = Reader::new(library, overrides, &mut self.tables);
        let mut tables = Tables::read(&mut reader);
        enrol_moves(&mut tables, &mut reader);
        let singles = Singles {
            ladder: reader.single(kinds::LADDER),
            arena: reader.single(ARENA),
            stronghold: reader.single(STRONGHOLD),
        };
        let (calendar, cues) = (reader.single(kinds::CALENDAR), reader.single(kinds::CUES));
        let aliases: Aliases = reader.optional(ALIASES).unwrap_or_default();
        reader.optional::<layers::Manifest>(kinds::MANIFEST);
        reader.object(aliases.check(&library.catalogue));
        reader.object(check::all(&singles, &tables, &library.text, self.is_lenient));
        let lands = lands::generate(&tables, &mut reader, &mut self.lands);

        let (hash, faults) = (reader.hash(), reader.into_faults());
        let Singles { ladder, arena, stronghold } = singles;
        let (Some(ladder), Some(calendar), Some(cues), Some(arena), Some(stronghold), []) =
            (ladder, calendar, cues, arena, stronghold, &faults.0[..])
        else {
            return Err(faults);
        };
        Ok(Pack {
            hash,
            boss_figures: tables.bosses.iter().map(|boss| (boss.id, ladder.figures_of(boss))).collect(),
            ladder,
            calendar,
            cues,
            arena,
            stronghold,
            tables,
            icons: library.icons.clone(),
            recordings: library.recordings.clone(),
            text: library.text.clone(),
            aliases,
            lands,
        })
    }
}

/// Moves are written in their creature's file, and are skills like any other.
fn enrol_moves(tables: &mut Tables, reader: &mut Reader) {
    let mut skills: Vec<_> = tables.skills.iter().cloned().collect();
    let of_families = tables.families.iter().map(|family| (file_of(family.id), &family.moves));
    for (file, moves) in check::beasts(tables).map(|(file, beast)| (file, &beast.moves)).chain(of_families) {
        for (index, skill) in moves.iter().enumerate() {
            reader.expect_name(&file, &format!("moves.{index}.id"), &skill.id.text_key());
        }
        skills.extend_from_slice(moves);
    }
    tables.skills = skills.into_iter().collect();
}
