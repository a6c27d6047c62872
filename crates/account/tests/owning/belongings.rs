//! What a player owns, and what they can and cannot do with it.

use yvaldis_account::{Account, Denial, Gold, Goods, Haul, Pile, buy, outfit, roll, sell};
use yvaldis_pack::{Attribute, Id, Slot, Stat, Terms, testing::pack};
use yvaldis_sim::{Fighter, Stream};

use crate::{give, goods, new};

fn expected(class: &str, level: u32) -> Fighter {
    let mut account = Account { level, ..new(class) };
    outfit(pack(), &mut account, level, 0);
    Fighter::hero(pack(), &account.lineup(pack()).field)
}

fn plain() -> Terms {
    Terms::at(&pack().ladder, 0.0)
}

#[test]
fn the_expected_player_of_every_class_stands_on_the_ladder() {
    let ladder = &pack().ladder;
    for level in [1, 8, 30, 60] {
        for class in pack().classes.ids() {
            let attack = expected(class.as_str(), level).stat(Stat::Attack);
            assert!((attack - ladder.attack.at(level)).abs() < 0.01, "{class} at {level}: {attack}");
        }
        let (warrior, mage) = (expected("warrior", level), expected("mage", level));
        assert_eq!(warrior.health, ladder.expected_health(level).round());
        assert!((warrior.stat(Stat::Defence) / ladder.expected_defence(level) - 1.3).abs() < 0.01);
        assert!((mage.stat(Stat::Defence) / ladder.expected_defence(level) - 0.8).abs() < 0.01);
    }
}

#[test]
fn a_squire_has_about_twice_a_warriors_health_and_scales_with_vitality() {
    assert!((1.9..2.2).contains(&(expected("squire", 20).health / expected("warrior", 20).health)));
    let mut squire = new("squire");
    let before = squire.lineup(pack()).field.stats[Stat::Attack];
    assert_eq!(squire.field.spend(pack(), 1, Attribute::Strength, 1), Err(Denial::UselessAttribute));
    assert_eq!(squire.field.spend(pack(), 1, Attribute::Vitality, 4), Err(Denial::NoPoints));
    squire.field.spend(pack(), 1, Attribute::Vitality, 3).unwrap();
    assert!(squire.lineup(pack()).field.stats[Stat::Attack] > before);
}

#[test]
fn experience_carries_over_levels_fades_with_the_gap_and_stops_at_the_top() {
    let mut account = new("mage");
    let gain = pack().ladder.experience_to_leave(1) + pack().ladder.experience_to_leave(2) + 10;
    assert_eq!(account.gain_experience(pack(), gain as f32, 1), gain);
    assert_eq!((account.level, account.experience), (3, 10));
    account.level = 12;
    assert_eq!([7, 2, 1].map(|level| account.gain_experience(pack(), 100.0, level)), [50, 0, 0]);
    account.level = 59;
    account.gain_experience(pack(), 1e9, 60);
    assert_eq!((account.level, account.experience), (60, 0));
}

#[test]
fn proficiency_grows_with_use_up_to_the_level() {
    let mut hero = new("warrior").field;
    assert_eq!((0..500).filter(|_| hero.practise(pack(), 3)).count(), 2);
    assert_eq!(hero.proficiency(pack(), 10), 3, "practice at the cap is not banked");
}

#[test]
fn gear_is_worn_only_by_its_class_from_its_level_and_trades_places_with_the_old() {
    let mut account = new("warrior");
    let [staff, great, plain] = [("ember-staff", 1), ("arming-sword", 5), ("arming-sword", 1)]
        .map(|(item, level)| give(&mut account, Goods { roll: 115, ..goods(item, 1, level) }));
    let (old, before) = (account.field.worn[&Slot::Weapon].key, account.lineup(pack()).field.stats);
    let mut equip = |key| account.field.equip(pack(), 1, &mut account.bag, key);
    assert_eq!(equip(staff), Err(Denial::WrongClass));
    assert_eq!(equip(great), Err(Denial::LevelTooLow { needed: 5 }));
    assert_eq!([equip(plain), equip(plain)], [Ok(()), Err(Denial::Gone)]);
    assert!(account.bag.get(pack(), old).is_ok());
    assert!(account.lineup(pack()).field.stats[Stat::Attack] > before[Stat::Attack]);
}

#[test]
fn a_refused_purchase_or_sale_changes_nothing() {
    let mut account = Account { gold: Gold(10_000), ..new("warrior") };
    let key = give(&mut account, goods("grain", 2, 0));
    give(&mut account, goods("copper-ring", 31, 1));
    let before = account.clone();
    let mut try_buying = |item, count| buy(pack(), &mut account, goods(item, count, 1), plain());
    assert_eq!(try_buying("copper-ring", 100), Err(Denial::BagFull), "there is room for three");
    assert_eq!(try_buying("health-potion", 0), Err(Denial::BadCount));
    assert_eq!(try_buying("legendary-craft-key", u32::MAX), Err(Denial::NotEnoughGold));
    for count in [0, 3, u32::MAX] {
        assert_eq!(sell(pack(), &mut account, key, count, plain()), Err(Denial::BadCount));
    }
    assert_eq!(account, before);
}

#[test]
fn whatever_is_bought_and_sold_paid_matches_received_and_no_round_trip_makes_gold() {
    let dice = &mut Stream::new(1, "test");
    let items: Vec<_> = pack().items.iter().collect();
    let mut account = Account { gold: Gold(1_000_000), ..new("mage") };
    for _ in 0..2_000 {
        let wanted = Goods::new(dice.pick(&items).unwrap(), dice.whole(1, 40), 1);
        let (gold, held) = (account.gold.0, account.bag.count(wanted.item));
        let paid = buy(pack(), &mut account, wanted, plain()).map_or(0, |(_, paid)| paid.0);
        let received = account.bag.count(wanted.item) - held;
        assert_eq!((gold - account.gold.0, paid), (paid, u64::from(received * wanted.price(pack()))));
        assert!(wanted.worth(pack()) <= wanted.price(pack()));

        let stacks: Vec<_> = account.bag.stacks(pack()).copied().collect();
        assert!(stacks.iter().filter(|stack| !pack().items[stack.goods.item].is_ingredient()).count() <= 36);
        dice.pick(&stacks)
            .into_iter()
            .for_each(|one| _ = sell(pack(), &mut account, one.key, one.goods.count, plain()));
    }
}

#[test]
fn what_does_not_fit_in_the_bag_stays_on_the_ground() {
    let mut account = new("warrior");
    give(&mut account, goods("copper-ring", 34, 1));
    let haul = Haul { gold: Gold(7), goods: vec![goods("grain", 1, 0), goods("leather", 1, 0)] };
    Pile::leave(&mut account, Id::new("bosque"), [0.0, 0.0], false, haul);
    assert_eq!(Pile::pick_up(pack(), &mut account, |_| true).unwrap().goods, [goods("grain", 1, 0)]);
    assert_eq!(Pile::pick_up(pack(), &mut account, |_| true), Err(Denial::BagFull));
    assert_eq!((account.gold, &account.piles[0].haul.goods[..]), (Gold(7), &[goods("leather", 1, 0)][..]));
}

#[test]
fn a_bosss_pile_outlasts_any_number_of_others() {
    let mut account = new("warrior");
    for pile in 0..100 {
        Pile::leave(
            &mut account,
            Id::new("bosque"),
            [0.0, 0.0],
            pile == 0,
            Haul { gold: Gold(1), goods: vec![] },
        );
    }
    assert!(account.piles[0].kept && account.piles.len() == 25);
}

fn rolls(table: &str, level: u32) -> Vec<Goods> {
    let dice = &mut Stream::new(1, "test");
    (0..10_000).flat_map(|_| roll(pack(), &[Id::new(table)], level, &[Id::new("mage")], dice).goods).collect()
}

#[test]
fn a_field_boss_leaves_the_materials_of_its_tier_and_never_equipment() {
    for (level, steel, key, keys) in
        [(8, "grey", "grey", 0.05), (24, "green", "green", 0.03), (60, "blue", "epic", 0.01)]
    {
        let all = rolls("field-boss", level);
        let mean = |item: &str| {
            all.iter().filter(|goods| goods.item.as_str() == item).map(|goods| goods.count).sum::<u32>()
                as f32
                / 1e4
        };
        let sure = ["copper", "darksteel", &format!("{steel}-steel"), "greater-health-potion"].map(mean);
        assert_eq!(sure, [200 + 25 * level, 20 + 4 * level, 3, 2].map(|count| count as f32));
        for (item, chance) in
            [("platinum", 0.6), ("glittering-powder", 0.25), (&format!("{key}-craft-key"), keys)]
        {
            assert!((mean(item) - chance).abs() < 4.0 * (chance / 1e4_f32).sqrt(), "{item}: {}", mean(item));
        }
        assert!(all.iter().all(|goods| goods.gear(pack()).is_none()));
    }
}

#[test]
fn dropped_gear_suits_the_team_has_the_creatures_level_and_a_rolled_quality() {
    let gear: Vec<Goods> =
        rolls("roadside", 6).into_iter().filter(|goods| goods.gear(pack()).is_some()).collect();
    assert!(gear.iter().all(|piece| piece.level == 6 && piece.gear(pack()).unwrap().suits(Id::new("mage"))));
    let qualities = || gear.iter().map(|piece| piece.roll);
    assert_eq!((qualities().min(), qualities().max()), (Some(85), Some(115)));
}

#[test]
fn a_reserve_hero_comes_at_level_five_and_keeps_its_gear_on_the_bench() {
    let class = |id| &pack().classes[Id::new(id)];
    let mut account = new("warrior");
    assert_eq!(account.choose_reserve(pack(), class("mage")), Err(Denial::LevelTooLow { needed: 5 }));
    account.level = 5;
    assert_eq!(account.choose_reserve(pack(), class("warrior")), Err(Denial::AlreadyOnField));
    account.choose_reserve(pack(), class("mage")).unwrap();
    let mage = account.reserve.clone();
    account.choose_reserve(pack(), class("squire")).unwrap();
    account.choose_reserve(pack(), class("mage")).unwrap();
    assert_eq!(account.reserve, mage);
}
