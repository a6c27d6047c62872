//! Mercenaries, the formation, auto-spells, ammunition and equipment.

use yvaldis_account::Gold;
use yvaldis_arena::{Control, LEADER, Phase, Request, autocast, contracts};
use yvaldis_pack::{Slot, Stat, Ticks, testing::pack};

use crate::*;

fn hire<'a, 'b>(trial: &'a mut Trial<'b>, ally: &str) -> &'a mut Trial<'b> {
    trial.ask(Request::Hire(Id::new(ally)))
}

fn loyalty(trial: &Trial) -> u32 {
    trial.arena.account.campaign.contracts[0].loyalty
}

fn strikes_of(trial: &Trial, wanted: &str) -> usize {
    happenings(trial)
        .filter(|event| matches!(event, sim::Event::Struck { skill, .. } if skill.as_str() == wanted))
        .count()
}

#[test]
fn a_contract_opens_at_every_tenth_level_and_at_most_four_fight() {
    let mut trial = trial(party("warrior", 9, 1, 5));
    for (level, ally) in [(10, "knight"), (20, "paladin"), (30, "sorcerer"), (40, "druid")] {
        assert_eq!(denial(hire(&mut trial, ally)), Some(Denial::LevelTooLow { needed: level }));
        let purse = cheat(&mut trial, Cheat::Boon(Boon::Level(level))).arena.account.gold.0;
        assert_eq!(
            purse - hire(&mut trial, ally).arena.account.gold.0,
            u64::from(contracts::price(pack(), level))
        );
    }
    assert_eq!(denial(hire(&mut trial, "knight")), Some(Denial::NoContract));
    let levels = |trial: &Trial| {
        trial.arena.party().iter().map(|one| trial.arena.field()[one.unit].fighter.level).collect::<Vec<_>>()
    };
    assert_eq!(levels(&trial), [40, 10, 20, 30], "they keep the level at which they were hired");

    let keys: Vec<_> = trial.arena.account.campaign.contracts.iter().map(|contract| contract.key).collect();
    assert_eq!(denial(trial.ask(Request::Field(keys[3], true))), Some(Denial::PartyFull));
    assert_eq!(
        levels(trial.ask(Request::Retire(keys[0])).ask(Request::Field(keys[3], true))),
        [40, 20, 30, 40]
    );
}

#[test]
fn a_hire_that_cannot_be_paid_changes_nothing() {
    let mut trial = easy(5);
    trial.arena.account.gold = Gold(1);
    assert_eq!(denial(hire(&mut trial, "knight")), Some(Denial::NotEnoughGold));
    assert!(trial.arena.account.campaign.contracts.is_empty() && trial.arena.account.gold == Gold(1));
}

#[test]
fn contracts_and_equipment_wait_for_the_next_wave() {
    let mut trial = easy(15);
    let armed = leader(&trial).fighter.stat(Stat::Attack);
    hire(trial.control(Control::Play).ask(Request::UnequipAll), "knight").wait(1.0);
    assert!(trial.arena.is_stale() && trial.arena.account.field.worn.is_empty());
    assert_eq!((trial.arena.party().len(), leader(&trial).fighter.stat(Stat::Attack)), (1, armed));
    trial.control(Control::Retry);
    assert!(trial.arena.party().len() == 2 && leader(&trial).fighter.stat(Stat::Attack) < armed);
}

#[test]
fn defeats_wear_loyalty_down_until_a_mercenary_flees() {
    let (mut trial, knight) = (hopeless(2), Id::new("knight"));
    trial.fight();
    assert_eq!(loyalty(&trial), 90);
    (0..8).for_each(|_| _ = trial.control(Control::Play).control(Control::Stop));
    assert!(has_heard(&trial, News::Wavering(knight)) && !has_heard(&trial, News::Fled(knight)));
    trial.control(Control::Play).control(Control::Retry);
    assert!(has_heard(&trial, News::Fled(knight)) && trial.arena.party().len() == 1);
}

#[test]
fn a_wage_restores_loyalty_and_an_unpaid_one_costs_it() {
    for (purse, expected) in [(1_000, 52), (0, 35)] {
        let mut trial = trial(party("mage", 60, 2, 5));
        cheat(&mut trial, Cheat::Loyalty(50)).control(Control::Play);
        while trial.arena.phase() == Phase::Fighting {
            (trial.arena.account.gold, trial.arena.account.campaign.litter) = (Gold(purse), Vec::new());
            trial.wait(0.05);
        }
        assert_eq!(loyalty(&trial), expected);
        assert_eq!(trial.arena.account.gold.0, purse.saturating_sub(contracts::wage(pack(), 60, 5).into()));
    }
}

#[test]
fn the_party_fights_from_its_tiles() {
    let mut trial = trial(party("warrior", 30, 4, 35));
    assert!(trial.fight());
    for member in trial.wait(2.0).arena.party().to_vec() {
        let tile = glam::IVec2::from(member.tile).as_vec2() * pack().arena.board.tile;
        assert!(trial.arena.field()[member.unit].at().distance(trial.arena.centre(pack()) + tile) < 0.1);
        assert!(
            happenings(&trial)
                .any(|event| matches!(event, sim::Event::Hit(hit) if hit.by == Some(member.unit)))
        );
    }
}

#[test]
fn between_waves_a_unit_goes_anywhere_and_dropping_it_on_an_ally_swaps_the_two() {
    let mut trial = trial(party("warrior", 30, 2, 5));
    let knight = trial.arena.party()[1];
    assert_eq!(denial(trial.ask(Request::Deploy(LEADER, [4, 0]))), Some(Denial::OffBoard));
    trial.ask(Request::Deploy(LEADER, [3, 3])).ask(Request::Deploy(knight.key, [3, 3]));
    let reloaded = crate::trial(trial.arena.account.clone());
    assert_eq!(reloaded.arena.party().iter().map(|one| one.tile).collect::<Vec<_>>(), [knight.tile, [3, 3]]);
    assert!(leader(&trial).fighter.statuses().is_empty());
}

#[test]
fn in_a_live_wave_a_paladin_redeploys_two_tiles_and_others_one() {
    let mut trial = trial(party("warrior", 30, 3, 35));
    let paladin = trial.control(Control::Play).arena.party()[2];
    let [x, z] = paladin.tile;
    assert_eq!(denial(trial.ask(Request::Deploy(LEADER, [0, 2]))), Some(Denial::TooFar));
    assert_eq!(denial(trial.ask(Request::Deploy(LEADER, [-1, 1]))), None);
    assert_eq!(
        denial(trial.ask(Request::Deploy(LEADER, [-2, 2]))),
        Some(Denial::TooFar),
        "it has yet to walk"
    );
    assert_eq!(denial(trial.ask(Request::Deploy(paladin.key, [x, z + 3]))), Some(Denial::TooFar));
    assert_eq!(denial(trial.ask(Request::Deploy(paladin.key, [x, z + 2]))), None);
}

#[test]
fn a_redeployed_unit_is_exposed_for_longer_the_slower_it_is() {
    let exposure = |status: Option<&str>| {
        let mut trial = easy(5);
        trial.control(Control::Play);
        // A saved Arena is the one way to lay a status on the leader from outside.
        let mut saved = serde_json::to_value(&trial.arena).unwrap();
        let mut fighter = leader(&trial).fighter.clone();
        status.into_iter().for_each(|status| fighter.bear(pack(), Id::new(status), Ticks(1_000)));
        saved["field"]["units"]["by_id"][1]["value"]["fighter"] = serde_json::to_value(fighter).unwrap();
        trial.arena = serde_json::from_value(saved).unwrap();
        let now = trial.arena.field().now();
        let statuses = leader(trial.ask(Request::Deploy(LEADER, [1, 0]))).fighter.statuses();
        statuses.iter().find(|one| one.status == pack().arena.party.exposed).unwrap().until - now
    };
    assert!(exposure(Some("prey")) < exposure(None) && exposure(None) < exposure(Some("drowsy")));
}

#[test]
fn a_knight_taunts_often_from_two_tiles() {
    let mut trial = trial(party("mage", 15, 2, 25));
    trial.control(Control::Play).wait(15.0);
    assert!(strikes_of(&trial, "exeta-res") >= 3);
    assert_eq!(pack().skills.find("exeta-res").unwrap().reach, Some(2.0 * pack().arena.board.tile));
}

#[test]
fn autocast_keeps_five_spells_or_six_with_premium_and_one_more_replaces_the_oldest() {
    for (is_premium, level, slots) in [(false, 60, 5), (true, 25, 6)] {
        let mut account = party("mage", level, 1, 5);
        account.field.techniques.push(Id::new("mend"));
        account.campaign.autocast.insert(account.field.class, Vec::new());
        let mut trial = trial(account);
        trial.arena.is_premium = is_premium;
        let known: Vec<_> = leader(&trial).fighter.skills.iter().map(|known| known.skill).collect();
        known.iter().for_each(|&skill| _ = trial.ask(Request::Autocast(skill, true)));
        let kept = autocast::rotation(pack(), &trial.arena.account, is_premium);
        assert_eq!(kept.iter().map(|step| step.skill).collect::<Vec<_>>(), known[known.len() - slots..]);
    }
    assert_eq!(autocast::slots(pack(), &party("mage", 24, 1, 5), true), 5);
}

#[test]
fn a_spell_that_is_taken_off_autocast_is_cast_only_by_hand() {
    let (mut trial, fireball) = (trial(party("mage", 12, 2, 19)), Id::new("fireball"));
    assert!(
        strikes_of(crate::trial(party("mage", 12, 2, 19)).control(Control::Play).wait(8.0), "fireball") > 0
    );
    assert_eq!(
        strikes_of(
            trial.ask(Request::Autocast(fireball, false)).control(Control::Play).wait(5.0),
            "fireball"
        ),
        0
    );
    assert_eq!(
        strikes_of(trial.command(Command::Order(sim::Order::Cast(fireball))).wait(2.0), "fireball"),
        1
    );
}

#[test]
fn a_bow_shoots_the_chosen_arrows_then_any_then_its_reserve() {
    let mut trial = trial(party("archer", 12, 2, 19));
    let bow = give(&mut trial, "longbow", 1);
    give(&mut trial, "arrow", 2);
    give(&mut trial, "fire-arrow", 1);
    trial.ask(Request::Equip(bow)).ask(Request::Load(Id::new("fire-arrow"))).control(Control::Play);
    trial.until(|trial| strikes_of(trial, "fire-arrow") == 1);
    assert_eq!(strikes_of(&trial, "bow-shot"), 0);
    trial.until(|trial| has_heard(trial, News::OutOfAmmunition));
    assert_eq!((strikes_of(&trial, "bow-shot"), trial.arena.account.bag.count(Id::new("arrow"))), (2, 0));
    trial.until(|trial| strikes_of(trial, "reserve-arrow") > 0);
    for quiver in &pack().arena.party.quivers {
        let (own, reserve) = (&pack().skills[quiver.attack], &pack().skills[quiver.reserve]);
        assert!(reserve.strength() < own.strength() && reserve.miss_chance > own.miss_chance);
    }
}

#[test]
fn every_shot_and_single_target_spell_of_an_ally_flies() {
    let skills =
        pack().allies.iter().flat_map(|ally| ally.rotation.iter().map(|step| step.skill).chain(ally.attack));
    let loads =
        pack().arena.party.quivers.iter().flat_map(|quiver| quiver.loads.iter().map(|load| load.skill));
    for skill in skills.chain(loads).map(|id| &pack().skills[id]) {
        assert!(
            skill.shape.is_some() || skill.reach <= Some(4.0) || skill.missile_speed.is_some(),
            "{}",
            skill.id
        );
    }
}

fn worn(trial: &Trial, slot: Slot) -> (&'static str, u32) {
    let goods = trial.arena.account.field.worn[&slot].goods;
    (goods.item.as_str(), goods.level)
}

#[test]
fn equip_best_is_premium_and_fills_both_hands() {
    let mut trial = trial(party("warrior", 30, 1, 5));
    trial.ask(Request::UnequipAll);
    for spare in [
        goods("war-axe", 1, 10),
        goods("round-shield", 1, 5),
        goods("arming-sword", 1, 31),
        goods("katana", 1, 30),
    ] {
        trial.arena.account.bag.add(pack(), spare);
    }
    assert_eq!(denial(trial.ask(Request::EquipBest)), Some(Denial::NeedsPremium));
    trial.arena.is_premium = true;
    trial.ask(Request::EquipBest);
    assert_eq!(
        [Slot::Weapon, Slot::OffHand].map(|slot| worn(&trial, slot)),
        [("arming-sword", 30), ("round-shield", 30)]
    );
    assert_eq!(trial.arena.account.field.worn.len(), 7);
    assert_eq!(denial(trial.ask(Request::EquipBest)), Some(Denial::NothingBetter));
}

#[test]
fn equip_best_takes_the_bow_that_has_something_to_shoot() {
    for (ammunition, weapon) in [("arrow", "longbow"), ("bolt", "crossbow")] {
        let mut trial = trial(party("archer", 30, 1, 5));
        trial.arena.account.field.worn.remove(&Slot::Weapon);
        trial.arena.is_premium = true;
        ["longbow", "crossbow", ammunition].iter().for_each(|item| _ = give(&mut trial, item, 1));
        assert_eq!(worn(trial.ask(Request::EquipBest), Slot::Weapon).0, weapon);
    }
}

#[test]
fn only_ammunition_that_the_leaders_weapon_takes_drops() {
    for (weapon, expected) in
        [("flintlock", [false, false]), ("longbow", [true, false]), ("crossbow", [false, true])]
    {
        let mut trial = trial(party("archer", 30, 4, 25));
        let weapon = give(&mut trial, weapon, 1);
        trial.ask(Request::Equip(weapon));
        (0..5).for_each(|_| _ = trial.fight());
        let found = &trial.arena.account.deeds.found;
        assert_eq!(["arrow", "bolt"].map(|item| found.contains(&Id::new(item))), expected);
    }
}
