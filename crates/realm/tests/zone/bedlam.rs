//! Players who do anything, to any creature, at any hour.

use yvaldis_pack::{Period, testing::pack};
use yvaldis_protocol::{Action, Request, TradeRequest, Update};
use yvaldis_realm::rehearsal::{Client, Rehearsal};
use yvaldis_sim::Stream;

use crate::{sandbox, sightings};

const SEEDS: u64 = 2;
const WHIMS: u32 = 1_500;

fn any<T: Copy>(options: impl Iterator<Item = T>, dice: &mut Stream) -> T {
    *dice.pick(&options.collect::<Vec<_>>()).unwrap()
}

fn indulge(realm: &mut Rehearsal, client: &mut Client, dice: &mut Stream) {
    let creature = any(pack().creatures.ids(), dice).to_string();
    let seen: Vec<_> = sightings(realm, *client).take(6).map(|view| view.unit).collect();
    let unit = *dice.pick(&seen).unwrap();
    let verb = dice.pick(&pack().ladder.verbs.castable()).unwrap().to_string();
    let period = serde_json::json!(dice.pick(Period::ALL));
    let (npc, quest) = (any(pack().npcs.ids(), dice), any(pack().quests.ids(), dice));
    match dice.whole(0, 27) {
        20 if pack().places[pack().npcs[npc].place].island.as_str() == "bosque" => {
            realm.say(*client, &format!("/goto {npc}"))
        }
        21 => realm.say(*client, &format!("/quest {quest}")),
        22 => realm
            .ask(*client, Request::Talk { unit })
            .ask(*client, Request::Reply { choice: dice.whole(0, 3) }),
        23 => realm.ask(*client, Request::Assault { unit }),
        24 => realm.ask(*client, Request::Steal { merchant: unit, item: "jar".into() }),
        25 => realm.say(*client, &format!("/incident {}", any(pack().incidents.ids(), dice))),
        26 => realm.say(*client, "/train fishing 3").ask(*client, Request::Fish),
        27 => realm.ask(*client, Request::Trade(TradeRequest::Propose { unit })),
        0 => realm.say(*client, &format!("/spawn {creature}")),
        1 => realm.say(*client, &format!("/time {}", period.as_str().unwrap())),
        2 => realm.ask(*client, Request::Revive).say(*client, "/goto lumen-lake"),
        3 => realm.ask(*client, Request::CallCompanion { creature: dice.chance(0.8).then_some(creature) }),
        4 | 5 => realm.ask(*client, Request::Gather { unit }),
        6 | 7 => realm.ask(*client, Request::Tame { unit }),
        8 => realm.ask(*client, Request::Cut { unit }),
        9 => realm.act(*client, Action::Auto { on: dice.chance(0.6) }),
        10 => realm.act(*client, Action::Attack { unit: Some(unit) }),
        11 => realm.act(*client, Action::Steer { direction: (dice.within(1.0).round()).into() }),
        12 if dice.chance(0.2) => {
            *client = realm.disconnect(*client).wait(dice.between(0.0, 12.0)).enter(client.account);
            realm
        }
        _ => realm.act(*client, Action::Cast { skill: verb }),
    }
    .wait(dice.between(0.0, 0.8));
}

#[test]
fn nothing_that_players_do_breaks_the_realm_or_the_way_that_their_accounts_are_stored() {
    for seed in 0..SEEDS {
        let (mut realm, dice) = (sandbox(), &mut Stream::new(seed, "whims"));
        let mut clients = ["warrior", "mage"].map(|class| realm.join(class));
        for client in clients {
            realm.say(client, "/level 12").say(client, "/gear").say(client, "/goto lumen-lake");
        }
        (0..WHIMS).for_each(|whim| indulge(&mut realm, &mut clients[whim as usize % 2], dice));
        for client in clients {
            realm.wait(2.0);
            assert!(realm.stored(client).deeds.met.len() > 10, "seed {seed}");
            assert!(realm.updates(client).any(|update| matches!(update, Update::Almanac(_))));
        }
    }
}
