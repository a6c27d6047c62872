//! Generates each island whose files are sound, unless an earlier load has.

use std::{collections::BTreeMap, sync::Arc};

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Reader, library::sum, memo::Memo};
use crate::{
    Boss, Entry, Id, Npc, Quest, Tables, check,
    land::{Biome, Island, Land, Place},
    look::Prop,
};

pub(super) fn generate(
    tables: &Tables,
    reader: &mut Reader,
    memo: &mut Memo,
) -> BTreeMap<Id<Island>, Arc<Land>> {
    let mut contents: BTreeMap<Id<Island>, Contents> = BTreeMap::new();
    tables.places.iter().for_each(|place| contents.entry(place.island).or_default().places.push(place));
    tables.field_bosses().for_each(|boss| contents.entry(boss.island).or_default().bosses.push(boss));
    // A place or a boss with a fault spoils the island that it names, or any if it names none.
    let claims =
        [Place::FOLDER, Boss::FOLDER].map(|folder| reader.claims_of_the_broken(folder, "island")).concat();
    let spoilt: Vec<_> = claims.into_iter().map(|name| Some(tables.islands.find(&name?)?.id)).collect();
    let [scenery, people] = [[Biome::FOLDER, Prop::FOLDER], [Npc::FOLDER, Quest::FOLDER]]
        .map(|folders| sum(folders.into_iter().map(|folder| reader.digest_of_folder(folder))));

    let mut lands = BTreeMap::new();
    let mut whole = people;
    for island in tables.islands.iter() {
        let contents = contents.remove(&island.id).unwrap_or_default();
        if spoilt.iter().any(|one| one.is_none_or(|one| one == island.id))
            || !contents.is_whole(tables, island)
        {
            continue;
        }
        let digest = contents.digest(island, reader).wrapping_add(scenery);
        whole = whole.wrapping_add(digest);
        match memo.recall_or(island.id.as_str(), digest, || Land::generate(tables, island).map(Arc::new)) {
            Ok(land) => drop(lands.insert(island.id, land)),
            Err(objections) => reader.object(objections),
        }
    }
    // No island's id has a space in it.
    reader.object(memo.recall_or("all spots", whole, || check::spots::check(tables, &lands)));
    lands
}

/// What the generator reads for one island, besides biomes and props.
#[derive(Default)]
struct Contents<'a> {
    places: Vec<&'a Place>,
    bosses: Vec<&'a Boss>,
}

impl Contents<'_> {
    /// Whether all that the generator would look up has loaded.
    fn is_whole(&self, tables: &Tables, island: &Island) -> bool {
        let has_prop = |prop| tables.props.get(prop).is_some();
        let has_biome =
            |biome| tables.biomes.get(biome).is_some_and(|it| it.growth.iter().all(|one| has_prop(one.prop)));
        let has_all_for = |place: &&Place| {
            let props =
                place.placements.iter().map(|one| one.prop).chain(place.rows.iter().map(|row| row.prop));
            place.biome.is_none_or(has_biome) && props.into_iter().all(has_prop)
        };
        let regions = island.regions.iter().map(|region| region.biome);
        regions.chain(island.wilds.iter().copied()).chain([island.coast.biome]).all(has_biome)
            && self.places.iter().all(has_all_for)
            && self.bosses.iter().all(|boss| tables.places.get(boss.clearing).is_some())
    }

    /// Of a boss, only what decides its site counts, so that tuning its fight moves no land.
    fn digest(&self, island: &Island, reader: &Reader) -> u64 {
        let files = sum(self
            .places
            .iter()
            .map(|place| reader.digest_of(place.id))
            .chain([reader.digest_of(island.id)]));
        self.bosses.iter().fold(files, |seed, boss| {
            xxh3_64_with_seed(format!("{} {} {}", boss.id, boss.level, boss.clearing).as_bytes(), seed)
        })
    }
}
