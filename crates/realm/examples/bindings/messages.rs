//! Messages in both formats, which the client's codec must agree with.

use serde::Serialize;
use serde_json::{Value, json};
use yvaldis_pack::{Attribute, Pack, Slot, Ticks};
use yvaldis_protocol::{Action, Channel, Format, Intent, PartyRequest, Request, UnitKey};
use yvaldis_realm::rehearsal::Rehearsal;

pub fn vectors(pack: &Pack) -> Value {
    json!({ "frames": frames(pack), "intents": intents().iter().map(vector).collect::<Vec<_>>() })
}

fn vector(message: &impl Serialize) -> Value {
    json!({ "bytes": Format::Binary.encode(message), "value": message })
}

/// The frames of a real boss fight.
fn frames(pack: &Pack) -> Vec<Value> {
    let mut zone = Rehearsal::sandbox(pack);
    let class = pack.classes.ids().next().expect("the pack has a class");
    let boss = pack.bosses.ids().next().expect("the pack has a boss");
    let player = zone.join(class.as_str());
    for line in ["Poção ✨", "/level 5", "/gear", "/nonsense", &format!("/goto {boss}")] {
        zone.say(player, line);
    }
    zone.act(player, Action::Steer { direction: [0.0, -1.0] }).wait(1.0);
    zone.act(player, Action::Steer { direction: [0.0, 0.0] })
        .act(player, Action::Auto { on: true })
        .wait(30.0);
    zone.frames(player).iter().map(vector).collect()
}

fn intents() -> Vec<Intent> {
    let actions = [
        Action::Steer { direction: [0.5, -1.0] },
        Action::WalkTo { at: [-120.25, 300.5] },
        Action::Target { unit: None },
        Action::Attack { unit: Some(UnitKey(70_000)) },
        Action::Cast { skill: "any".into() },
        Action::Auto { on: true },
        Action::Swap,
    ];
    let requests = [
        Request::Loot { pile: Some(3) },
        Request::Unequip { slot: Slot::OffHand },
        Request::SpendPoints { attribute: Attribute::Vitality, points: 2 },
        Request::Buy { merchant: UnitKey(9), item: "any".into(), count: 300 },
        Request::Revive,
    ];
    let acts = actions.into_iter().map(|action| Intent::Act { serial: 200, tick: Ticks(3_000_000), action });
    let others = [
        Intent::Sync { stamp: u32::MAX },
        Intent::Chat { text: "Poção ✨".into(), channel: Some(Channel::Party) },
        Intent::Party(PartyRequest::Leave),
    ];
    acts.chain(requests.map(Intent::Ask)).chain(others).collect()
}
