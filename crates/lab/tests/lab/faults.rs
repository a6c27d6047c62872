//! The fault simulation: that the server passes it, and that a server with a bug would not.

use std::collections::BTreeSet;

use yvaldis_lab::{
    Trials,
    faults::{Defect, Faults},
};
use yvaldis_pack::testing::pack;

#[test]
fn a_seed_repeats_exactly_and_a_few_cover_every_fault_and_the_dealings_of_every_mode() {
    let simulation = Faults::new(pack(), None);
    let ordeals = Trials::quiet(1, 12).run(|seed| simulation.run(seed));
    assert_eq!(ordeals.iter().find_map(|ordeal| ordeal.breach.as_ref()), None);
    assert_eq!(simulation.run(1), ordeals[0]);
    assert_ne!(ordeals[0].hash, ordeals[1].hash);

    let faults: BTreeSet<_> = ordeals.iter().flat_map(|ordeal| ordeal.faults.keys()).collect();
    assert_eq!(faults.len(), 10, "{faults:?}");
    let kinds = [
        "trade",
        "purchase",
        "sale",
        "forging",
        "crafting",
        "loot",
        "deposit",
        "offline_payout",
        "tithe",
        "grant",
    ];
    for kind in kinds {
        assert!(ordeals.iter().any(|ordeal| ordeal.dealings.contains_key(kind)), "no {kind}");
    }
}

#[test]
fn each_planted_bug_is_caught_and_its_seed_shows_it_again() {
    for defect in [Defect::Unfenced, Defect::Forgetful, Defect::Torn] {
        let simulation = Faults::new(pack(), Some(defect));
        let caught = (1..=60).map(|seed| simulation.run(seed)).find(|ordeal| ordeal.breach.is_some());
        let caught = caught.unwrap_or_else(|| panic!("{defect:?} went unseen"));
        assert!(caught.breach.as_ref().is_some_and(|breach| breach.contains("account")), "{caught:?}");
        assert_eq!(simulation.run(caught.seed), caught);
    }
}
