//! Stored accounts open whole, whatever has changed since.

use serde_json::Value;
use yvaldis_account::{Account, Denial, Progress, names};
use yvaldis_pack::{Id, Pack, Slot, testing::pack};

use crate::{give, goods, new};

const FORMATS: [&str; 7] = [
    include_str!("../format-1.json"),
    include_str!("../format-2.json"),
    include_str!("../format-3.json"),
    include_str!("../format-4.json"),
    include_str!("../format-5.json"),
    include_str!("../format-6.json"),
    include_str!("../format-7.json"),
];

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn holds(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (Value::Object(whole), Value::Object(part)) => {
            part.iter().all(|(key, value)| whole.get(key).is_some_and(|kept| holds(kept, value)))
        }
        (Value::Array(whole), Value::Array(part)) => {
            whole.len() == part.len() && whole.iter().zip(part).all(|(kept, value)| holds(kept, value))
        }
        _ => whole == part,
    }
}

#[test]
fn an_account_of_every_format_opens_whole() {
    assert_eq!(FORMATS.len() as u64, yvaldis_account::FORMAT_VERSION, "each format has a sample");
    for stored in FORMATS {
        let saved_again = json(&Account::from_document(stored).unwrap().to_document());
        assert!(holds(&saved_again["account"], &json(stored)["account"]), "{saved_again}");
    }
}

#[test]
fn the_newest_format_is_written_exactly_as_its_sample() {
    let newest = FORMATS[FORMATS.len() - 1];
    assert_eq!(json(&Account::from_document(newest).unwrap().to_document()), json(newest));
}

#[test]
fn what_was_killed_before_there_was_a_field_guide_counts_as_met() {
    assert!(Account::from_document(FORMATS[1]).unwrap().deeds.met.contains(&Id::new("barn-rat")));
}

#[test]
fn what_a_pack_no_longer_has_lies_dormant_and_returns_with_it() {
    let mut source = yvaldis_pack::testing::source();
    let mage = Id::new("mage");
    source.remove("classes/mage.toml");
    source.remove("items/grain.toml");
    source.remove("quests/back-to-bed.toml");
    for job in pack().jobs.iter().filter(|job| job.class == mage) {
        source.remove(&format!("jobs/{}.toml", job.id));
    }
    let gear =
        pack().items.iter().filter(|item| item.gear.as_ref().is_some_and(|gear| gear.classes == [mage]));
    let changes = gear.map(|item| format!("items.{}.gear.classes=[]", item.id));
    let courses = pack().courses.iter().filter(|course| course.classes.contains(&mage));
    let changes = changes.chain(courses.map(|course| format!("courses.{}.classes=[]", course.id)));
    let allies = pack().allies.iter().filter(|ally| ally.class == mage);
    let changes = changes.chain(allies.map(|ally| format!("allies.{}.class=acolyte", ally.id)));
    let fond = pack().npcs.iter().filter(|npc| npc.likes.contains(&Id::new("grain")));
    let changes = changes.chain(fond.map(|npc| format!("npcs.{}.likes=[]", npc.id)));
    let changes = changes.chain(["loot.barn-rat.finds=[]".into()]).map(|change| change.parse().unwrap());
    ["buildings/mages-guild.toml", "events/mana-seal.toml"].into_iter().for_each(|file| source.remove(file));
    let goals: Vec<_> = source.paths().filter(|path| path.starts_with("goals/")).map(String::from).collect();
    goals.iter().for_each(|goal| source.remove(goal));
    let smaller = Pack::load(&source, &changes.collect::<Vec<_>>()).unwrap();

    let mut account = new("mage");
    let (grain, mage) = (give(&mut account, goods("grain", 3, 0)), account.field.clone());
    account.fit_to(&smaller);
    account.journal.active.insert(Id::new("back-to-bed"), Default::default());
    assert_eq!(account.journal.open(&smaller).count(), 0);
    assert_eq!(account.lineup(&smaller).field.class, Id::new("warrior"));
    assert_eq!(account.bag.get(&smaller, grain), Err(Denial::Gone));

    let mut account = Account::from_document(&account.to_document()).unwrap();
    account.fit_to(pack());
    assert_eq!((account.bag.get(pack(), grain).unwrap().count, &account.field), (3, &mage));
    assert_eq!(account.journal.open(pack()).count(), 1);
}

fn rename(account: &mut Account, from: &str, to: &str) {
    names::replace(account, |name| (name.id == from).then(|| to.into()));
    account.fit_to(pack());
}

#[test]
fn worn_gear_comes_back_though_its_slot_was_taken_and_the_bag_has_filled() {
    let mut account = Account::from_document(FORMATS[6]).unwrap();
    let sword = account.field.worn[&Slot::Weapon];
    rename(&mut account, "arming-sword", "gone");
    let axe = give(&mut account, goods("war-axe", 1, 1));
    account.field.equip(pack(), account.level, &mut account.bag, axe).unwrap();
    while account.bag.add(pack(), goods("war-axe", 1, 1)) > 0 {}

    rename(&mut account, "gone", "arming-sword");
    assert_eq!(account.bag.get(pack(), sword.key), Ok(sword.goods));
    assert_eq!(account.bag.add(pack(), goods("war-axe", 1, 1)), 0);
    account.field.equip(pack(), account.level, &mut account.bag, sword.key).unwrap();
}

#[test]
fn a_quest_keeps_its_step_when_the_steps_are_reordered_and_no_other_step_gets_its_count() {
    let quest = &pack().quests[Id::new("the-first-rat")];
    let rewritten = |order: &[usize]| {
        let (mut pack, mut changed, mut account) = (pack().clone(), quest.clone(), new("warrior"));
        changed.steps = order.iter().map(|&index| quest.steps[index].clone()).collect();
        pack.tables.quests = [changed].into_iter().collect();
        account.journal.active.entry(quest.id).or_insert(Progress::at(quest, 2)).count = 3;
        account.fit_to(&pack);
        let progress = account.journal.active[&quest.id];
        (progress.step, progress.count)
    };
    assert_eq!(
        [rewritten(&[0, 1, 2]), rewritten(&[2, 1, 1]), rewritten(&[1, 1, 1])],
        [(2, 3), (0, 3), (2, 0)]
    );
    assert_eq!(rewritten(&[1]), (0, 0));
}
