//! Shops' hours, shelves and prices.

use yvaldis_pack::Period;
use yvaldis_protocol::Shelf;

use super::*;

fn buy(visit: &mut Visit, merchant: UnitKey, item: &str, count: u32) -> Option<String> {
    visit.ask(Request::Buy { merchant, item: item.into(), count })
}

fn on(visit: &Visit, shelf: Shelf) -> Vec<&'static str> {
    visit.said().2.iter().filter(|offer| offer.shelf == shelf).map(|offer| offer.item.as_str()).collect()
}

#[test]
fn a_shut_shop_says_when_it_opens_and_changes_nothing_and_opens_on_the_stroke() {
    let mut visit = Visit::new();
    let amora = visit.cheat("give gold 99").skip_to("night").greet("amora");
    assert_eq!((visit.said().1.shut_until, visit.said().2.len()), (Some(Period::Day), 0));
    let before = visit.owns().clone();
    assert_eq!(buy(&mut visit, amora, "health-potion", 1), refused("shut"));
    assert_eq!(
        visit.ask(Request::Sell { merchant: amora, item: before.bag[0].key, count: 1 }),
        refused("shut")
    );
    assert_eq!(visit.owns(), &before);
    assert_eq!(
        buy(visit.cheat("time day"), amora, "health-potion", 1),
        None,
        "she has yet to reach her stall"
    );
}

#[test]
fn the_tavern_the_forge_and_the_ferry_work_in_the_small_hours() {
    let mut visit = Visit::new();
    let bras =
        visit.cheat("give gold 999, give copper 500, give darksteel 50").skip_to("small-hours").greet("bras");
    assert_eq!(buy(&mut visit, bras, "health-potion", 1), None);
    assert_eq!(visit.ask(Request::Sell { merchant: bras, item: visit.stack("copper").key, count: 1 }), None);
    let smith = visit.greet("bigorna");
    assert_eq!(
        visit.ask(Request::Forge {
            smith,
            recipe: "grey-steel".into(),
            piece: None,
            with_key: false,
            count: 1
        }),
        None
    );
    let ferry = visit.greet("capitao-sal");
    assert_eq!(visit.ask(Request::Sail { ferry, island: "geleira".into() }), None);
}

#[test]
fn one_ware_changes_each_day_and_the_cellar_opens_to_friends_of_the_town() {
    let mut visit = Visit::new();
    let tostao = visit.cheat("give gold 9999").greet("tostao");
    let (usual, special) = (on(&visit, Shelf::Usual), on(&visit, Shelf::Special));
    assert_eq!((special.len(), on(&visit, Shelf::Cellar).len()), (1, 0));
    assert_eq!(buy(&mut visit, tostao, "old-coin", 1), refused("not-for-sale"));

    visit.cheat("reputation lumen 40").skip_to("night").skip_to("day").greet("tostao");
    assert!(on(&visit, Shelf::Usual) == usual && on(&visit, Shelf::Special) != special);
    assert_eq!(buy(&mut visit, tostao, special[0], 1), refused("not-for-sale"));
    assert_eq!(buy(&mut visit, tostao, "old-coin", 1), None);
}

#[test]
fn what_is_paid_is_the_price_shown_which_follows_standing_until_service_is_refused() {
    let mut visit = Visit::new();
    let mut price = |cheats: &str| {
        let amora = visit.cheat("give gold 999").cheat(cheats).greet("amora");
        let shown = visit
            .said()
            .2
            .iter()
            .find(|offer| offer.item.as_str() == "health-potion")
            .map(|offer| offer.price);
        let (gold, why) = (visit.owns().gold, buy(&mut visit, amora, "health-potion", 10));
        assert_eq!(gold - visit.owns().gold, u64::from(shown.unwrap_or_default()) * 10);
        shown.ok_or(why.unwrap_or_default())
    };
    assert_eq!(price("karma 0"), Ok(15));
    assert_eq!(price("affinity amora 90, reputation lumen 200"), Ok(14));
    assert_eq!(price("affinity amora 20, reputation lumen -30"), Ok(16));
    assert_eq!(price("karma -10"), Ok(18));
    assert_eq!(price("affinity amora 0"), Err("unwelcome".into()));
    assert_eq!(price("affinity amora 90, reputation lumen 200, karma -50"), Err("shunned".into()));
}

#[test]
fn raw_material_that_is_bought_is_bound_and_keeps_apart_from_what_was_found() {
    let mut visit = Visit::new();
    let tostao = visit.cheat("give gold 999, give rope 2").greet("tostao");
    buy(&mut visit, tostao, "rope", 3);
    let ropes = visit.owns().bag.iter().filter(|stack| stack.item.as_str() == "rope");
    assert_eq!(ropes.map(|stack| (stack.count, stack.bound)).collect::<Vec<_>>(), [(2, false), (3, true)]);
    let amora = visit.greet("amora");
    buy(&mut visit, amora, "mana-potion", 1);
    assert!(!visit.stack("mana-potion").bound);
}

#[test]
fn a_purchase_too_large_to_carry_or_to_pay_for_says_why_and_changes_nothing() {
    let mut visit = Visit::new();
    let amora = visit.cheat("give gold 4000000000").greet("amora");
    let before = visit.owns().clone();
    for (count, why) in [(0, "bad-count"), (1_000_000, "bag-full"), (u32::MAX, "not-enough-gold")] {
        assert_eq!(buy(&mut visit, amora, "mana-potion", count), refused(why));
    }
    assert_eq!(visit.owns(), &before);
}
