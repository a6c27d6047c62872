//! A loader that has loaded before gives just what a new one does.

use serde_json::json;
use yvaldis_pack::{Faults, Id, Loader, Override, Pack, Source, testing};

use crate::{BOSS, RAT, edit};

/// All that a load gives, in a form that can be compared.
fn whole(loaded: Result<Pack, Faults>) -> Result<Vec<String>, Faults> {
    let pack = loaded?;
    let lands = pack.islands.ids().map(|island| serde_json::to_string(pack.land(island)).unwrap());
    Ok(lands.chain([serde_json::to_string(&pack).unwrap(), json!(pack.goals).to_string()]).collect())
}

#[test]
fn a_reload_is_a_load_after_changes_to_numbers_land_and_text_and_after_faults() {
    let (mut loader, clean) = (Loader::default(), testing::source());
    let first = whole(loader.load(&clean, &[])).unwrap();
    let mut reload = |source: &Source, overrides: &[Override]| {
        let again = whole(loader.load(source, overrides));
        assert!(again == whole(Pack::load(source, overrides)), "the reload differs");
        again
    };

    // Each of these bears on another island.
    let mut changed = clean.clone();
    edit(&mut changed, BOSS, "charge = 1.6", "charge = 1.7");
    edit(&mut changed, "text/en/elements.ftl", "element-earth = ", "element-earth = Good ");
    let overrides =
        ["islands.geleira.wilds.0=meadow", "places.pithead.radius=21"].map(|text| text.parse().unwrap());
    assert!(reload(&changed, &overrides).unwrap() != first);

    // The rat's own file is as it was, but what it names is gone.
    changed.remove("skills/nibble.toml");
    assert!(reload(&changed, &[]).unwrap_err().0.iter().any(|fault| fault.file == RAT));
    assert!(whole(loader.load(&clean, &[])).unwrap() == first);
}

#[test]
fn land_is_generated_again_only_when_something_bears_on_it() {
    let (mut loader, source) = (Loader::default(), testing::source());
    let first = loader.load(&source, &[]).unwrap();
    let mut keeps_the_land = |change: &str| {
        let first = loader.load(&source, &[]).unwrap();
        let changed = loader.load(&source, &[change.parse().unwrap()]);
        changed.is_ok_and(|pack| std::ptr::eq(pack.land(Id::new("bosque")), first.land(Id::new("bosque"))))
    };
    assert!(keeps_the_land("bosses.alpha-wolf.moves.0.charge=1.5"));
    assert!(keeps_the_land("islands.geleira.music=boss"));
    assert!(!keeps_the_land("bosses.alpha-wolf.level=9"));
    assert!(!keeps_the_land("biomes.meadow.cracks=0.1"));
    let prop = first.land(Id::new("bosque")).scenery.keys().next().unwrap();
    assert!(!keeps_the_land(&format!("props.{prop}.footprint=[]")));
}

#[test]
fn a_lenient_loader_lets_a_move_be_too_quick_and_nothing_else() {
    let (mut loader, source) = (Loader::lenient(), testing::source());
    let mut load = |change: &str| loader.load(&source, &[change.parse().unwrap()]).map(drop);
    assert_eq!(load("bosses.alpha-wolf.moves.0.charge=0.1"), Ok(()));
    assert!(load("bosses.alpha-wolf.moves.0.aim=target").is_err());
}
