//! What is left after a signal, and after a crash.

use yvaldis_pack::Stance;
use yvaldis_protocol::{Action, Intent, Request, UnitKey, UnitKind};

use crate::host::{Host, Player};

async fn act(player: &mut Player, serial: u32, action: Action) {
    player.send(Intent::Act { serial, tick: player.view.tick, action }).await;
}

/// It has the hero's level, which no wild creature by the barns does.
fn spawned(player: &Player) -> Option<UnitKey> {
    let mut creatures =
        player.view.units.values().filter(|unit| matches!(unit.kind, UnitKind::Creature { .. }));
    creatures.rfind(|unit| unit.level == 5 && unit.bearing.stance == Stance::Upright).map(|unit| unit.unit)
}

#[tokio::test]
async fn sigterm_and_ctrl_c_save_the_last_steps_and_exit_cleanly() {
    for signal in ["TERM", "INT"] {
        let host = Host::new();
        let serving = host.serve("--data saves").in_json();
        let mut ana = serving.newcomer("Ana").await;
        let start = ana.view.hero().unwrap().motion.at;
        act(&mut ana, 1, Action::WalkTo { at: [start[0], start[1] - 1.0] }).await;
        ana.until(|ana| {
            ana.view.hero().is_some_and(|hero| hero.motion.at != start && hero.motion.velocity == [0.0; 2])
        })
        .await;
        assert_eq!(serving.stop(signal), Some(0));

        let back = host.serve("--data saves").in_json().welcome_back(&ana).await;
        assert_eq!(back.view.hero().unwrap().motion.at, ana.view.hero().unwrap().motion.at);
    }
}

#[tokio::test]
async fn loot_that_was_confirmed_is_there_once_after_a_crash() {
    let host = Host::new();
    let serving = host.sandbox();
    let mut ana = serving.newcomer("Ana").await;
    for command in ["/level 5", "/gear", "/goto lumen-barns", "/spawn barn-rat"] {
        ana.say(command).await;
    }
    ana.until(|ana| spawned(ana).is_some()).await;
    let unit = spawned(&ana);
    act(&mut ana, 1, Action::Attack { unit }).await;
    ana.until(|ana| !ana.belongings().piles.is_empty()).await;

    let before = ana.belongings().clone();
    let pile = before.piles[0].at;
    act(&mut ana, 2, Action::WalkTo { at: pile }).await;
    ana.until(|ana| {
        let at = ana.view.hero().unwrap().motion.at;
        (at[0] - pile[0]).hypot(at[1] - pile[1]) < ana.view.welcome.as_ref().unwrap().reach
    })
    .await;
    ana.send(Intent::Ask(Request::Loot { pile: None })).await;
    ana.until(|ana| ana.belongings().bag != before.bag).await;
    drop(serving);

    let back = host.sandbox().welcome_back(&ana).await;
    // The hero may have met another creature since, and that is progress, not loot.
    let mut kept = back.belongings().clone();
    kept.deeds.met.retain(|met| ana.belongings().deeds.met.contains(met));
    assert_eq!(&kept, ana.belongings());
}
