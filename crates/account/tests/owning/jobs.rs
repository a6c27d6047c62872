//! Second jobs, and what weapons change about a hero.

use yvaldis_account::{Account, Denial};
use yvaldis_pack::{Id, Tier, testing::pack};
use yvaldis_sim::Fighter;

use crate::{give, goods, new};

#[test]
fn a_job_of_ones_own_class_comes_at_level_25_and_brings_its_skills() {
    let mut hero = new("warrior").field;
    let [knight, priest] = ["knight", "priest"].map(|job| &pack().jobs[Id::new(job)]);
    assert_eq!(hero.take_job(pack(), 24, knight), Err(Denial::LevelTooLow { needed: 25 }));
    assert_eq!(hero.take_job(pack(), 25, priest), Err(Denial::WrongClass));
    hero.take_job(pack(), 25, knight).unwrap();
    let skills = |level| Fighter::hero(pack(), &hero.build(pack(), level)).skills.len();
    assert_eq!((skills(25), skills(24)), (6, 3));
}

#[test]
fn a_job_that_the_pack_no_longer_has_lies_dormant() {
    let mut account = Account { level: 30, ..new("warrior") };
    account.field.job = Some(Id::new("admiral"));
    let account = Account::from_document(&account.to_document()).unwrap();
    assert_eq!((account.lineup(pack()).field.job, account.field.job), (None, Some(Id::new("admiral"))));
}

#[test]
fn a_weapon_brings_its_own_attack_and_aura_and_shows_in_its_colour() {
    let mut account = Account { level: 20, ..new("archer") };
    let bow = give(&mut account, goods("ember-bow", 1, 20));
    account.field.equip(pack(), 20, &mut account.bag, bow).unwrap();
    let build = account.lineup(pack()).field;
    assert_eq!((build.attack, build.aura), (Id::new("bow-shot"), Some(Id::new("fire-aura"))));
    assert_eq!(build.attire[0], Some((Id::new("ember-bow"), Tier::Green)));
}
