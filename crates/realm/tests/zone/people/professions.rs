//! Trainers, crafts, fishing and boats.

use yvaldis_pack::{Id, School, testing::pack};
use yvaldis_protocol::{Action, Angling};

use super::*;
use crate::island_of;

fn learn(visit: &mut Visit, course: &str) -> Option<String> {
    let trainer = visit.greet(pack().courses[Id::new(course)].trainer.as_str());
    visit.ask(Request::Learn { trainer, course: course.into() })
}

fn hotbar(visit: &Visit) -> Vec<&'static str> {
    visit.realm.hero(visit.me).unwrap().fighter.skills.iter().map(|known| known.skill.as_str()).collect()
}

fn angling(realm: &Rehearsal, client: Client) -> Option<Angling> {
    realm
        .updates(client)
        .find_map(|update| if let Update::Angling(news) = update { Some(*news) } else { None })
}

#[test]
fn each_rank_needs_its_level_mastery_affinity_and_fee_and_its_technique_can_be_cast() {
    let mut visit = Visit::new();
    assert_eq!(learn(&mut visit, "sword"), refused("level-too-low"));
    assert_eq!(learn(visit.cheat("level 20"), "sword"), refused("mastery-too-low"));
    assert_eq!(learn(visit.cheat("gear"), "sword"), refused("not-enough-gold"));
    assert_eq!(learn(visit.cheat("give gold 700"), "sword"), None);
    assert_eq!(learn(&mut visit, "sword"), refused("affinity-too-low"));
    assert_eq!(learn(visit.cheat("affinity ferrao 55"), "sword"), None);
    assert_eq!((learn(&mut visit, "sword"), visit.owns().gold), (refused("nothing-to-teach"), 60));
    assert_eq!(learn(&mut visit, "arcana"), refused("wrong-class"));
    assert!(hotbar(&visit).ends_with(&["disarming-cut", "iron-gate"]));
    visit.realm.act(visit.me, Action::Cast { skill: "iron-gate".into() }).wait(1.5);
    assert!(
        visit
            .realm
            .updates(visit.me)
            .any(|update| matches!(update, Update::Struck { skill, .. } if skill.as_str() == "iron-gate"))
    );
}

#[test]
fn a_third_technique_takes_the_place_of_the_oldest_and_none_is_readied_unlearnt() {
    let mut visit = Visit::new();
    let third = pack().courses[Id::new("lantern")].ranks[0].technique.unwrap().as_str();
    let ready = |visit: &mut Visit, technique: &str| {
        visit.ask(Request::Ready { technique: technique.into(), on: true })
    };
    assert_eq!(ready(&mut visit, third), refused("not-learnt"));
    visit.cheat("train sword 2, train lantern 1");
    ["disarming-cut", "iron-gate", third].into_iter().for_each(|technique| _ = ready(&mut visit, technique));
    assert_eq!(hotbar(&visit), ["heavy-blow", "iron-gate", third]);
}

#[test]
fn every_class_can_cast_seven_skills_by_level_twenty_five() {
    for job in pack().jobs.iter() {
        let courses = pack()
            .courses
            .iter()
            .filter(|course| course.school != School::Profession && course.suits(job.class));
        let techniques =
            courses.flat_map(|course| &course.ranks).filter(|rank| rank.level <= 25 && rank.affinity <= 40);
        let own = pack().classes[job.class].skills.len() + job.skills.len();
        assert!(own + techniques.count().min(2) >= 7, "{}", job.id);
    }
}

#[test]
fn every_craft_can_be_made_with_its_rank_and_not_without() {
    let mut visit = Visit::new();
    for craft in pack().crafts.iter() {
        let make =
            |visit: &mut Visit, count| visit.ask(Request::Craft { craft: craft.id.to_string(), count });
        craft.takes.iter().for_each(|one| _ = visit.cheat(&format!("give {} {}", one.item, one.count)));
        let before = visit.cheat(&format!("train {} {}", craft.course, craft.rank - 1)).owns().bag.clone();
        assert_eq!(make(&mut visit, 1), refused("untrained"), "{}", craft.id);
        visit.cheat(&format!("train {} {}", craft.course, craft.rank));
        assert_eq!([99, 0].map(|count| make(&mut visit, count)), [refused("lacking"), refused("bad-count")]);
        assert_eq!(visit.owns().bag, before);
        assert_eq!(make(&mut visit, 1), None, "{}", craft.id);
        assert!(visit.stack(craft.makes.item.as_str()).count >= craft.makes.count);
    }
}

#[test]
fn a_fish_is_landed_only_by_a_strike_during_the_bite() {
    let mut visit = Visit::new();
    let me = visit.me;
    assert_eq!(visit.ask(Request::Fish), refused("no-water"));
    assert_eq!(visit.cheat("goto anzol").ask(Request::Fish), refused("untrained"));
    let bag = visit.cheat("train fishing 1").owns().bag.clone();
    let cast = |visit: &mut Visit| assert_eq!(visit.ask(Request::Fish), None);
    let bite = |realm: &Rehearsal| angling(realm, me) == Some(Angling::Bite);

    (0..2).for_each(|_| cast(&mut visit));
    assert_eq!(angling(&visit.realm, me), Some(Angling::Lost), "too early");
    cast(&mut visit);
    assert_eq!(angling(visit.realm.until(bite).wait(1.6), me), Some(Angling::Lost), "too late");
    assert_eq!(visit.owns().bag, bag);
    cast(&mut visit);
    assert_eq!(visit.realm.until(bite).hero(me).unwrap().mien.chore, Some(Id::new("angling")));
    cast(&mut visit);
    let Some(Angling::Landed(fish)) = angling(&visit.realm, me) else { panic!("it got away") };
    assert!(
        visit.stack(fish.as_str()).count == 1
            && pack().shoals.iter().any(|shoal| shoal.item == fish && shoal.rank == 1)
    );
    cast(&mut visit);
    assert_eq!(
        angling(visit.realm.act(me, Action::Steer { direction: [0.0, -1.0] }).wait(0.3), me),
        Some(Angling::Reeled)
    );
}

#[test]
fn a_skiff_follows_the_coast_to_port_and_a_sloop_crosses_to_any_island_that_is_known() {
    let mut visit = Visit::new();
    let launch = |visit: &mut Visit, island: &str| visit.ask(Request::Launch { island: island.into() });
    assert_eq!(launch(visit.cheat("goto anzol"), "bosque"), refused("no-boat"));
    assert_eq!(launch(visit.cheat("give skiff, goto remo"), "bosque"), refused("no-shore"), "that is a lake");
    assert_eq!(launch(visit.cheat("goto anzol"), "geleira"), refused("no-boat"));
    assert_eq!(launch(&mut visit, "bosque"), None);
    assert_eq!(launch(visit.cheat("give sloop, goto anzol"), "geleira"), refused("no-crossing"));
    visit.cheat("goto porto-geada").realm.wait(1.0);
    visit.cheat("goto anzol").realm.wait(1.0);
    assert_eq!(launch(&mut visit, "geleira"), None);
    assert_eq!(island_of(visit.realm.wait(1.0), visit.me), "geleira");
}
