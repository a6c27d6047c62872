//! What a smith makes, and what it takes.

use yvaldis_account::{Account, Commission, Denial, Gold, Work, forge, roll};
use yvaldis_pack::{Id, Product, Tier, testing::pack};
use yvaldis_sim::Stream;

use crate::{give, goods, new};

fn customer(level: u32, materials: &[(&str, u32)]) -> Account {
    let mut account = Account { level, gold: Gold(100_000), ..new("warrior") };
    materials.iter().for_each(|&(item, count)| _ = give(&mut account, goods(item, count, 0)));
    account
}

fn order(recipe: &str, count: u32) -> Commission {
    Commission { recipe: Id::new(recipe), piece: Some(Id::new("war-axe")), with_key: false, count }
}

fn commission(account: &mut Account, order: Commission) -> Result<Work, Denial> {
    forge(pack(), account, order, &mut Stream::new(1, "smithing"))
}

const METALS: [(&str, u32); 2] = [("copper", 9_000), ("darksteel", 9_000)];

#[test]
fn steel_becomes_gear_of_its_tier_and_what_is_paid_is_what_was_quoted() {
    for (steel, level, made) in [("grey", 8, 8), ("grey", 40, 14), ("green", 20, 20), ("purple", 60, 60)] {
        let (item, recipe) = (format!("{steel}-steel"), format!("{steel}-gear"));
        let before = customer(level, &[METALS[0], METALS[1], (&item, 2)]);
        let mut account = before.clone();
        let work = commission(&mut account, order(&recipe, 2)).unwrap();
        let tier = pack().items[Id::new(&item)].tier.unwrap();
        assert!(work.made.iter().all(|piece| (piece.level, piece.tier(pack())) == (made, tier)), "{work:?}");
        assert_eq!((account.bag.count(Id::new("war-axe")), account.deeds.forged), (2, 2));
        assert_eq!(work.used.len(), 3, "steel, copper and darksteel");
        for used in &work.used {
            assert!(used.count > 0);
            assert_eq!(account.bag.count(used.item), before.bag.count(used.item) - used.count);
        }
        assert_eq!(account.gold.0, before.gold.0 - work.paid.0);
    }
}

#[test]
fn a_craft_key_improves_the_roll_and_is_used_up() {
    let rolls = |with_key| {
        let mut account = customer(8, &[METALS[0], METALS[1], ("grey-steel", 20), ("grey-craft-key", 20)]);
        let work = commission(&mut account, Commission { with_key, ..order("grey-gear", 20) }).unwrap();
        assert_eq!(account.bag.count(Id::new("grey-craft-key")), if with_key { 0 } else { 20 });
        work.made.iter().map(|piece| piece.roll).collect::<Vec<_>>()
    };
    let (plain, keyed) = (rolls(false), rolls(true));
    assert!(plain.iter().all(|roll| (85..=115).contains(roll)) && plain.iter().any(|&roll| roll != plain[0]));
    assert!(plain.iter().zip(keyed).all(|(plain, keyed)| keyed == plain + 20));
}

#[test]
fn three_keys_or_three_steels_merge_into_the_next_colour() {
    let keys = ["grey", "green", "blue", "epic", "legendary"].map(|colour| format!("{colour}-craft-key"));
    let steels = ["grey", "green", "blue", "purple", "legendary"].map(|colour| format!("{colour}-steel"));
    for pair in keys.windows(2).chain(steels.windows(2)) {
        let mut account = customer(1, &[METALS[0], ("platinum", 9), ("glittering-powder", 9), (&pair[0], 7)]);
        commission(&mut account, order(&pair[1], 2)).unwrap();
        assert_eq!([&pair[0], &pair[1]].map(|item| account.bag.count(Id::new(item))), [1, 2]);
    }
}

#[test]
fn synthesis_is_the_only_way_to_purple_steel() {
    let purple = Id::new("purple-steel");
    let dropped = pack().loot.iter().flat_map(|table| &table.finds).flat_map(|find| &find.items);
    assert!(!dropped.chain(pack().npcs.iter().flat_map(|npc| &npc.sells)).any(|&item| item == purple));
    let recipe = &pack().recipes[Id::new("purple-steel")];
    assert!(matches!(recipe.makes, Product::Material { item } if item == purple));
}

#[test]
fn one_bosss_reward_pays_for_three_pieces_of_its_tier() {
    for boss in pack().field_bosses() {
        let mut account = customer(boss.level.min(*Tier::Blue.levels().end()), &[]);
        let haul = roll(pack(), &boss.beast.loot, boss.level, &[], &mut Stream::new(1, "loot"));
        haul.goods.into_iter().for_each(|goods| _ = give(&mut account, goods));
        let recipe = format!("{:?}-gear", Tier::of_level(account.level)).to_lowercase();
        assert!(commission(&mut account, order(&recipe, 3)).is_ok(), "{}", boss.id);
    }
}

#[test]
fn a_refused_commission_says_why_and_changes_nothing() {
    let rich = customer(8, &[METALS[0], METALS[1], ("grey-steel", 100), ("green-steel", 1)]);
    let mut crowded = rich.clone();
    let room = crowded.bag.room_for(pack(), &pack().items[Id::new("war-axe")]);
    give(&mut crowded, goods("katana", room - 3, 1));
    let lacking = |item| Denial::Lacking(Id::new(item));
    let refusals = [
        (&rich, order("grey-gear", 0), Denial::BadCount),
        (&rich, order("grey-gear", u32::MAX), lacking("grey-steel")),
        (&rich, order("green-gear", 1), Denial::LevelTooLow { needed: 15 }),
        (&rich, Commission { with_key: true, ..order("grey-gear", 1) }, lacking("grey-craft-key")),
        (&rich, Commission { piece: Some(Id::new("platinum")), ..order("grey-gear", 1) }, Denial::NotGear),
        (&rich, Commission { piece: None, ..order("grey-gear", 1) }, Denial::NotGear),
        (&Account { gold: Gold(1), ..rich.clone() }, order("grey-gear", 1), Denial::NotEnoughGold),
        (&crowded, order("grey-gear", 4), Denial::BagFull),
    ];
    for (before, order, why) in refusals {
        let mut account = before.clone();
        assert_eq!(commission(&mut account, order), Err(why));
        assert_eq!(&account, before);
    }
    assert!(commission(&mut crowded, order("grey-gear", 3)).is_ok());
}

#[test]
fn a_full_bag_has_room_for_what_is_made_from_the_last_of_a_stack() {
    let mut account = customer(1, &[("grey-craft-key", 3)]);
    give(&mut account, goods("katana", 100, 1));
    assert!(commission(&mut account, order("green-craft-key", 1)).is_ok());
}
