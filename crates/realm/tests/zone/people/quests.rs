//! Taking, following and finishing quests. That each of the pack's can be finished is the lab's to show.

use glam::Vec2;
use yvaldis_pack::{Id, Period, Task, Thread, testing::pack};
use yvaldis_protocol::{Action, Progress};

use super::*;
use crate::{kill_a_rat, told};

fn progress(visit: &Visit, quest: &str) -> Option<Progress> {
    visit.owns().journal.active.iter().find(|one| one.quest.as_str() == quest).copied()
}

fn posted(visit: &Visit) -> Vec<&'static str> {
    let offered = visit.owns().journal.offered.iter().map(|lead| &pack().quests[lead.quest]);
    offered.filter(|quest| quest.thread == Thread::Nightly).map(|quest| quest.id.as_str()).collect()
}

#[test]
fn a_newcomer_has_a_goal_at_once_sees_the_reward_before_accepting_and_is_paid_it_once() {
    let mut visit = Visit::new();
    let first = visit.realm.wait(0.3).belongings(visit.me).journal.active[0];
    assert_eq!(first.marker.unwrap().npc, Some(Id::new("orvalho")));
    visit.greet("orvalho");
    assert_eq!(
        (visit.said().0, &visit.owns().journal.done[..]),
        ("quest-first-light-1-said", &[first.quest][..])
    );
    visit.choose("quest-the-first-rat");
    assert_eq!(
        (visit.said().1.offering, progress(&visit, "the-first-rat")),
        (Some(Id::new("the-first-rat")), None)
    );
    visit.choose("talk-accept");
    assert_eq!(visit.ask(Request::Abandon { quest: "the-first-rat".into() }), refused("main-quest"));

    kill_a_rat(&mut visit.realm, visit.me);
    visit.realm.wait(0.3);
    assert_eq!(progress(&visit, "the-first-rat").unwrap().step, 1);
    assert_eq!(visit.ask(Request::Loot { pile: None }), None);
    let gold = visit.owns().gold;
    while progress(&visit, "the-first-rat").is_some() {
        kill_a_rat(&mut visit.realm, visit.me);
        visit.realm.wait(0.3);
    }
    let reward = &pack().quests[Id::new("the-first-rat")].reward;
    let lumen = visit.owns().renown.towns.iter().find(|town| town.town.as_str() == "lumen").unwrap();
    assert_eq!((visit.owns().gold - gold, lumen.points), (reward.gold.into(), reward.reputation as i32));
    visit.greet("orvalho");
    assert!(!visit.choices().contains(&"quest-the-first-rat"));
}

#[test]
fn the_main_line_is_one_chain_of_thirty_or_more_through_every_boss_and_few_are_mere_slaughter() {
    let main: Vec<_> = pack().quests.iter().filter(|quest| quest.thread == Thread::Main).collect();
    let next =
        |last: Id<_>| main.iter().find(|quest| quest.needs.after.contains(&last)).map(|quest| quest.id);
    let line: Vec<_> = std::iter::successors(Some(Id::new("first-light")), |&last| next(last)).collect();
    assert!(line.len() >= 30 && line.len() == main.len());
    let tasks = line.iter().flat_map(|&quest| &pack().quests[quest].steps).map(|step| step.task);
    let bosses: Vec<_> =
        tasks.filter_map(|task| if let Task::Fell { boss } = task { Some(boss) } else { None }).collect();
    assert_eq!(
        (bosses.len(), bosses.last()),
        (pack().field_bosses().count(), Some(&Id::new("storm-archmage")))
    );
    let slaughters = pack()
        .quests
        .iter()
        .filter(|quest| quest.steps.iter().all(|step| matches!(step.task, Task::Slay { .. })));
    assert!(slaughters.count() * 6 < pack().quests.iter().count());
}

#[test]
fn a_marker_follows_its_person_from_shift_to_shift() {
    let mut visit = Visit::new();
    let marker = |visit: &Visit| progress(visit, "the-flames-lean").unwrap().marker.unwrap().at;
    let by_day = marker(visit.cheat("quest the-flames-lean"));
    let expected = yvaldis_world::Marker::of(pack(), Id::new("pavio"), Period::Night).at;
    assert_eq!(marker(visit.cheat("time night")), expected.to_array());
    assert_ne!(by_day, expected.to_array());
}

#[test]
fn the_board_is_refreshed_at_dusk_and_not_before() {
    let mut visit = Visit::new();
    let first = posted(visit.cheat("level 60"));
    let tonight = posted(visit.cheat("time dusk"));
    assert!(first.len() == 2 && tonight.len() == 2 && first.iter().all(|quest| !tonight.contains(quest)));
    for period in ["night", "small-hours", "dawn", "day"] {
        assert_eq!(posted(visit.cheat(&format!("time {period}"))), tonight);
    }
    assert_ne!(posted(visit.cheat("time dusk")), tonight);
}

#[test]
fn a_side_quest_says_that_it_waits_for_the_tide_and_can_be_given_up() {
    let mut visit = Visit::new();
    let quest = "what-the-tide-keeps";
    assert!(progress(visit.cheat(&format!("tide high, quest {quest}")), quest).unwrap().waiting);
    assert!(!progress(visit.cheat("tide low"), quest).unwrap().waiting);
    assert_eq!((visit.ask(Request::Abandon { quest: quest.into() }), progress(&visit, quest)), (None, None));
}

#[test]
fn standing_in_a_telegraph_is_no_dodge_and_the_boar_comes_even_at_night() {
    let mut visit = Visit::new();
    let me = visit.cheat("level 20, gear, time night, quest be-elsewhere, goto stubble-pasture").me;
    let at = progress(&visit, "be-elsewhere").unwrap().marker.unwrap().at;
    let warned = |realm: &Rehearsal| realm.world().field().warnings().next().copied();
    visit.realm.act(me, Action::WalkTo { at }).wait(8.0).until(|realm| warned(realm).is_some()).wait(3.0);
    assert_eq!(progress(&visit, "be-elsewhere").unwrap().step, 0);
    let direction =
        warned(visit.realm.until(|realm| warned(realm).is_some())).unwrap().direction().perp().into();
    visit.realm.act(me, Action::Steer { direction }).wait(3.0);
    assert_eq!(progress(&visit, "be-elsewhere").unwrap().step, 1);
}

#[test]
fn an_incident_breaks_out_by_itself_and_pays_only_those_who_help_to_end_it() {
    let mut visit = Visit::new();
    let (me, idler, ambush) = (visit.me, visit.realm.join("mage"), Id::new("caravan-ambush"));
    let is_raging = |realm: &Rehearsal| realm.world().incidents().any(|incident| incident == ambush);
    visit.cheat("level 20, gear");
    assert!((0..32).any(|_| is_raging(visit.realm.wait(60.0))));
    let site = pack().land(Id::new("bosque")).centre(Id::new("caravan-road"))
        + Vec2::from(pack().incidents[ambush].at);
    visit.cheat("goto caravan-road").realm.act(me, Action::Auto { on: true });
    while is_raging(&visit.realm) {
        visit.realm.act(me, Action::WalkTo { at: site.into() }).wait(20.0);
    }
    assert_eq!([me, idler].map(|client| told(&visit.realm, client, "news-quelled")), [1, 0]);
    assert_eq!(visit.owns().gold, u64::from(pack().incidents[ambush].reward.gold));
}
