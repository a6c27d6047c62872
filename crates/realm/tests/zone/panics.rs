//! A bug in one zone.

use yvaldis_protocol::Farewell;

use crate::{island_of, line, sail, sandbox};

#[test]
fn a_panic_stops_one_zone_which_starts_again_from_what_was_stored() {
    let mut realm = sandbox();
    let (ana, bia, cursed) = (realm.join("warrior"), realm.join("mage"), realm.sign_up("rogue"));
    sail(&mut realm, bia, "geleira");
    realm.say(ana, "/give gold 70");
    // The next stack that this bag is given overflows its counter.
    let stored = &mut realm.store.accounts.get_mut(&cursed).unwrap().document;
    let mut document: serde_json::Value = serde_json::from_str(stored).unwrap();
    document["account"]["bag"]["last_key"] = u32::MAX.into();
    *stored = document.to_string();
    let cursed = realm.enter(cursed);

    realm.bears_panics = true;
    realm.send(ana, line("/give gold 5")).say(cursed, "/give copper 1");
    assert_eq!(
        Vec::from_iter(realm.farewells.clone()),
        [ana, cursed].map(|one| (one.session, Farewell::Restarting))
    );
    assert_eq!(realm.say(bia, "/give gold 9").belongings(bia).gold, 9);

    let ana = realm.enter(ana.account);
    assert_eq!((island_of(&realm, ana), realm.belongings(ana).gold), ("bosque", 70));
}
