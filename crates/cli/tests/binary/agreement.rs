//! A bot over a real socket and the lab, with one build, deal the same damage with each skill.

use std::collections::BTreeMap;

use yvaldis_lab::{Contender, Practice};
use yvaldis_pack::{Id, Pack, Source, Ticks};
use yvaldis_protocol::{Action, Cause, Intent, UnitKey, UnitKind, Update};

use crate::host::{Host, Player};

/// Long enough for every skill of the rotation, and short enough to wait for in real time.
const LENGTH: Ticks = Ticks::from_seconds(10);
const DUMMY: &str = "training-dummy";

/// With no spread and no gain from criticals, the two need not share their dice.
fn pack_without_luck(host: &Host) -> Pack {
    let folder = host.export_pack("steady");
    let file = folder.join("ladder.toml");
    let mut ladder: toml::Table = std::fs::read_to_string(&file).unwrap().parse().unwrap();
    ladder.extend([("damage_spread".into(), 0.into()), ("critical_multiplier".into(), 1.into())]);
    std::fs::write(file, ladder.to_string()).unwrap();
    Pack::load(&Source::read_folder(&folder).unwrap(), &[]).unwrap()
}

async fn act(bot: &mut Player, serial: u32, action: Action) {
    bot.send(Intent::Act { serial, tick: Ticks(0), action }).await;
}

async fn stand_at_a_dummy(bot: &mut Player) -> UnitKey {
    let newest = |bot: &Player| {
        let is_dummy = |kind: &UnitKind| matches!(kind, UnitKind::Creature { id } if id.as_str() == DUMMY);
        bot.view.units.values().filter(|unit| is_dummy(&unit.kind)).map(|unit| unit.unit).max()
    };
    let before = newest(bot);
    for command in ["/level 20", "/gear", &format!("/spawn {DUMMY}")] {
        bot.say(command).await;
    }
    bot.until(|bot| newest(bot) > before).await;
    let dummy = newest(bot).unwrap();
    let at = bot.view.units[&dummy].motion.at;
    act(bot, 1, Action::WalkTo { at }).await;
    bot.until(|bot| bot.view.hero().unwrap().motion.at == at).await;
    dummy
}

#[tokio::test]
async fn a_bot_over_a_socket_and_the_lab_agree_on_damage_by_skill() {
    let host = Host::new();
    let pack = pack_without_luck(&host);
    let serving = host.serve("--sandbox --pack steady");
    let mut bot = serving.newcomer("Ana").await;
    let dummy = stand_at_a_dummy(&mut bot).await;
    act(&mut bot, 2, Action::Target { unit: Some(dummy) }).await;
    act(&mut bot, 3, Action::Auto { on: true }).await;

    let (mut live, mut end) = (BTreeMap::new(), Ticks::NEVER);
    loop {
        let frame = bot.next_frame().await;
        if frame.tick >= end {
            break;
        }
        for update in frame.updates {
            if let Update::Hit(hit) = update
                && hit.unit == dummy
            {
                end = end.min(frame.tick + LENGTH);
                let id = match hit.cause {
                    Cause::Skill(skill) => skill.as_str(),
                    Cause::Status(status) => status.as_str(),
                    Cause::Event(event) => event.as_str(),
                };
                *live.entry(id).or_default() += hit.amount as f32;
            }
        }
    }

    let practice = Practice { creature: Id::new(DUMMY), hero: Contender::new(Id::new("warrior"), 20) };
    let dealt = practice.run_for(&pack, 1, LENGTH).ledger.dealt;
    assert!(dealt.len() >= 3, "{dealt:?}");
    assert_eq!(live, dealt.iter().map(|source| (source.id, source.damage)).collect::<BTreeMap<_, f32>>());
}
