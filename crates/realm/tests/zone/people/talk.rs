//! Greetings, choices, gifts and barks.

use yvaldis_pack::{Id, Period, Reason, Station, testing::pack};
use yvaldis_protocol::ChoiceKind;

use super::*;

#[test]
fn a_greeting_goes_by_the_hour_and_the_band_and_then_by_turns() {
    let mut visit = Visit::new();
    let greeting = |visit: &mut Visit| {
        visit.greet("amora");
        visit.said().0.to_owned()
    };
    assert_eq!([(); 3].map(|()| greeting(&mut visit)), ["amora-trade", "amora-thin", "amora-trade"]);
    visit.cheat("affinity amora 90").greet("nuno");
    assert_eq!(greeting(&mut visit), "amora-pet");
    visit.cheat("affinity amora 20");
    assert_eq!([(); 2].map(|()| greeting(&mut visit)), ["amora-cold"; 2]);
    visit.cheat("affinity amora 40").skip_to("night").greet("nuno");
    assert_eq!(greeting(&mut visit), "amora-dance");
}

#[test]
fn everyone_can_be_spoken_to_at_every_hour_with_two_to_four_choices() {
    let mut visit = Visit::new();
    visit.cheat("level 60, wits 9");
    let bosque = pack().npcs.iter().filter(|npc| pack().places[npc.place].island.as_str() == "bosque");
    let people: Vec<_> =
        bosque.filter(|npc| matches!(npc.station, Station::Commoner | Station::Guard)).collect();
    for period in Period::ALL {
        visit.skip_to(serde_json::json!(period).as_str().unwrap());
        for npc in &people {
            visit.greet(npc.id.as_str());
            for _ in 0..2 {
                let choices = &visit.said().1.choices;
                assert!((2..=4).contains(&choices.len()), "{} {period:?}: {choices:?}", npc.id);
                assert_eq!(choices.last().unwrap().kind, ChoiceKind::Farewell);
                visit.ask(Request::Reply { choice: 0 });
            }
        }
    }
}

#[test]
fn an_attitude_is_shown_to_all_but_needs_its_mind_and_pays_only_once() {
    let mut visit = Visit::new();
    visit.greet("amora");
    let attitude = visit.said().1.choices.iter().find(|choice| choice.kind == ChoiceKind::Attitude).unwrap();
    assert_eq!((attitude.mind, attitude.open), (2, false));
    assert_eq!((visit.choose("amora-husband-ask"), visit.affinity("amora")), (refused("not-witty"), 42));
    visit.cheat("wits 2");
    for _ in 0..2 {
        assert_eq!((visit.choose("amora-husband-ask"), visit.affinity("amora")), (None, 47));
    }
    assert_eq!(visit.ask(Request::Reply { choice: 4 }), refused("no-such-choice"));
}

#[test]
fn an_old_woman_gives_recipes_by_affinity_and_her_trail_by_reputation() {
    let mut visit = Visit::new();
    visit.greet("joana");
    assert!(!visit.choices().contains(&"joana-trail-ask"));
    visit.choose("joana-herbs-ask");
    assert_eq!(visit.choices(), ["joana-moss-ask", "talk-farewell"]);
    assert_eq!(visit.owns().brews[0].brew, Id::new("mending"));

    visit.cheat("affinity joana 60, reputation galho-velho 40").greet("joana");
    visit.choose("joana-herbs-ask");
    assert_eq!((visit.choose("joana-sap-ask"), visit.owns().brews.len()), (None, 2));
    visit.choose("joana-trail-ask");
    let meadow = pack().land(Id::new("bosque")).centre(Id::new("firefly-meadow"));
    assert!(visit.realm.hero(visit.me).unwrap().at().distance(meadow) < 26.0);
}

#[test]
fn talk_and_a_gift_each_count_once_a_day_and_the_witch_likes_lavender() {
    let mut visit = Visit::new();
    visit.cheat("give lavender 3, give rat-tooth 2");
    let give = |visit: &mut Visit, item: &str| {
        let unit = visit.greet("urtiga");
        (visit.ask(Request::Give { unit, item: visit.stack(item).key }), visit.affinity("urtiga"))
    };
    assert_eq!(give(&mut visit, "lavender"), (None, 50));
    assert_eq!(visit.said().0, "talk-gift-liked");
    assert_eq!(give(&mut visit, "lavender"), (refused("once-a-day"), 50));
    visit.me = visit.realm.disconnect(visit.me).wait(1.0).enter(visit.me.account);
    assert_eq!(give(&mut visit, "rat-tooth"), (refused("once-a-day"), 50));
    assert_eq!(give(visit.skip_to("dawn"), "rat-tooth"), (None, 53));
    assert_eq!((visit.stack("lavender").count, visit.stack("rat-tooth").count), (2, 1));

    // The world that opens after this crash is on its first day again.
    let account = visit.me.account;
    let mut realm = visit.realm.crash(0);
    let mut visit = Visit { me: realm.enter(account), realm };
    assert_eq!(give(&mut visit, "lavender"), (refused("once-a-day"), 53));
}

#[test]
fn a_lie_is_found_out_on_a_later_day_and_the_window_says_why() {
    let mut visit = Visit::new();
    visit.greet("joana");
    visit.choose("joana-age-ask");
    visit.greet("joana");
    assert_eq!(visit.affinity("joana"), 47);
    visit.skip_to("dawn").greet("joana");
    assert_eq!((visit.said().0, visit.affinity("joana")), ("talk-lie-found", 35));
    let mark = visit.owns().renown.marks.last().unwrap();
    assert_eq!((mark.reason, mark.affinity, mark.day), (Reason::Lie, -12, 2));
}

fn barks(visit: &mut Visit, seconds: f32) -> Vec<String> {
    let before = visit.realm.frames(visit.me).len();
    let updates =
        visit.realm.wait(seconds).frames(visit.me)[before..].iter().flat_map(|frame| &frame.updates);
    updates
        .filter_map(
            |update| if let Update::Barked { line, .. } = update { Some(line.0.clone()) } else { None },
        )
        .collect()
}

#[test]
fn barks_fit_the_weather_and_never_crowd_one_another() {
    let mut visit = Visit::new();
    let fair = barks(visit.cheat("weather clear, goto amora"), 400.0);
    assert!((20..=50).contains(&fair.len()) && fair.contains(&"amora-cry".into()), "{fair:?}");
    assert!(!fair.contains(&"amora-rain".into()));
    assert!(barks(visit.cheat("weather rain"), 600.0).contains(&"amora-rain".into()));
}

#[test]
fn people_tell_of_an_ambush_while_it_lasts_and_nothing_else_does() {
    let mut visit = Visit::new();
    let is_rumour = |line: &String| line.starts_with("incident-caravan-ambush");
    assert!(!barks(visit.cheat("goto prata"), 100.0).iter().any(is_rumour));
    assert!(barks(visit.cheat("incident caravan-ambush"), 100.0).iter().any(is_rumour));
    assert!(!visit.realm.updates(visit.me).any(|update| matches!(update, Update::Told(_))));
    visit.realm.wait(280.0);
    assert!(!barks(&mut visit, 100.0).iter().any(is_rumour));
}
