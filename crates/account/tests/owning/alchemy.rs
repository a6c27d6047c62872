//! Brewing, the pouch, and what only elites drop.

use yvaldis_account::{Account, Denial, Goods, Key, brew, roll};
use yvaldis_pack::{
    Id, Mark, Role,
    testing::{pack, pack_with},
};
use yvaldis_sim::Stream;

use crate::{give, goods, new};

fn stock(account: &mut Account, items: &[&str]) -> Vec<Key> {
    items.iter().map(|item| give(account, goods(item, 1, 0))).collect()
}

fn made_from(items: &[&str]) -> Result<&'static str, Denial> {
    let mut account = new("mage");
    let keys = stock(&mut account, items);
    brew(pack(), &mut account, &keys, 1).map(|batch| batch.made.item.as_str())
}

#[test]
fn the_leading_essences_decide_the_kind_and_their_sum_the_strength() {
    assert_eq!(made_from(&["sunpetal"; 2]), Ok("lesser-embers-elixir"));
    assert_eq!(made_from(&["sunpetal"; 4]), Ok("embers-elixir"));
    assert_eq!(made_from(&["life-straw"; 2]), Ok("lesser-oakheart-elixir"), "life 4 and earth 2 are a pair");
    assert_eq!(
        made_from(&["life-straw", "life-straw", "grain"]),
        Ok("lesser-mending-elixir"),
        "life 5 and earth 2 are not"
    );
}

#[test]
fn a_mark_changes_what_an_ingredient_makes() {
    let mut account = new("mage");
    let rained_on = give(&mut account, Goods { mark: Some(Mark::Rain), ..goods("sunpetal", 2, 0) });
    assert_eq!(brew(pack(), &mut account, &[rained_on; 2], 1), Err(Denial::TooWeak));
}

#[test]
fn a_batch_uses_up_its_ingredients_and_its_recipe_is_remembered() {
    let mut account = new("mage");
    let petals = give(&mut account, goods("sunpetal", 7, 0));
    let batch = brew(pack(), &mut account, &[petals; 2], 3).unwrap();
    assert_eq!((account.bag.count(Id::new("sunpetal")), account.bag.count(batch.made.item)), (1, 3));
    assert_eq!(account.brews[&Id::new("embers")][&batch.made.item], batch.recipe);
}

#[test]
fn a_refused_brew_changes_nothing() {
    let mut account = new("mage");
    let petals = give(&mut account, goods("sunpetal", 5, 0));
    let [copper, feather] = ["copper", "black-feather"].map(|item| give(&mut account, goods(item, 9, 0)));
    let before = account.clone();
    let tries: [(&[Key], u32, Denial); 9] = [
        (&[], 1, Denial::BadCount),
        (&[petals; 5], 1, Denial::BadCount),
        (&[petals; 2], 0, Denial::BadCount),
        (&[petals; 2], u32::MAX, Denial::BadCount),
        (&[petals; 2], 3, Denial::Lacking(Id::new("sunpetal"))),
        (&[petals], 1, Denial::TooWeak),
        (&[petals, petals, 999], 1, Denial::Gone),
        (&[petals, petals, copper], 1, Denial::Inert(Id::new("copper"))),
        (&[petals, petals, feather], 1, Denial::Inert(Id::new("black-feather"))),
    ];
    for (stacks, count, why) in tries {
        assert_eq!((brew(pack(), &mut account, stacks, count), &account), (Err(why), &before));
    }
}

#[test]
fn a_dormant_ingredient_wakes_when_the_pack_opens_its_essence() {
    let mut account = new("mage");
    let keys = stock(&mut account, &["sunpetal", "sunpetal", "black-feather"]);
    assert!(brew(&pack_with(&["essences.shadow.open=true"]), &mut account, &keys, 1).is_ok());
}

#[test]
fn a_full_bag_still_takes_ingredients_but_no_potion_brewed_from_them() {
    let mut account = new("mage");
    account.bag.add(pack(), goods("copper-ring", 99, 1));
    let petals = give(&mut account, goods("sunpetal", 2, 0));
    assert_eq!(brew(pack(), &mut account, &[petals; 2], 1), Err(Denial::BagFull));
    assert_eq!(account.bag.count(Id::new("sunpetal")), 2);
}

#[test]
fn every_enemy_drops_gold_and_a_material_and_only_an_elite_an_affix() {
    let enemies =
        pack().creatures.iter().filter(|one| one.role.fights() && !one.practice && !one.habitats.is_empty());
    for enemy in enemies {
        let (level, dice) = (enemy.habitats[0].levels[0], &mut Stream::new(1, "loot"));
        for haul in (0..100).map(|_| roll(pack(), &enemy.beast.loot, level, &[Id::new("mage")], dice)) {
            assert!(
                haul.gold.0 > 0 && haul.goods.iter().any(|goods| goods.gear(pack()).is_none()),
                "{}",
                enemy.id
            );
            assert_eq!(
                haul.goods.iter().any(|goods| goods.affix.is_some()),
                enemy.role == Role::Elite,
                "{}",
                enemy.id
            );
        }
    }
}

#[test]
fn an_affix_adds_to_a_pieces_stats() {
    let plain = goods("copper-ring", 1, 10);
    let total = |goods: Goods| goods.stats(pack()).map(|(_, value)| value).sum::<f32>();
    assert!(total(Goods { affix: Some(Id::new("wolf")), ..plain }) > total(plain));
}
