//! What is left after a signal, and after a crash.

use yvaldis_protocol::{Action, Intent, Request, UnitKind};

use crate::host::{Host, Player};

async fn act(player: &mut Player, serial: u32, action: Action) {
    player.send(Intent::Act { serial, tick: player.view.tick, action }).await;
}

#[tokio::test]
async fn sigterm_and_ctrl_c_save_the_last_steps_and_exit_cleanly() {
    for signal in ["TERM", "INT"] {
        let host = Host::new();
        let serving = host.serve("--data saves");
        let mut ana = serving.newcomer("Ana").await;
        let start = ana.view.hero().unwrap().motion.at;
        act(&mut ana, 1, Action::WalkTo { at: [start[0], start[1] - 1.0] }).await;
        ana.until(|ana| {
            ana.view.hero().is_some_and(|hero| hero.motion.at != start && hero.motion.velocity == [0.0; 2])
        })
        .await;
        assert_eq!(serving.stop(signal), Some(0));

        let back = host.serve("--data saves").welcome_back(&ana).await;
        assert_eq!(back.view.hero().unwrap().motion.at, ana.view.hero().unwrap().motion.at);
    }
}

#[tokio::test]
async fn loot_that_was_confirmed_is_there_once_after_a_crash() {
    let host = Host::new();
    let serving = host.sandbox();
    let mut ana = serving.newcomer("Ana").await;
    let before = ana.belongings().clone();
    ana.say("/level 3").await;
    ana.say("/spawn barn-rat").await;
    let rat = |ana: &Player| {
        let mut units = ana.view.units.values();
        let is_rat = |kind: &UnitKind| matches!(kind, UnitKind::Creature { id } if id.as_str() == "barn-rat");
        units.rfind(|unit| is_rat(&unit.kind)).map(|unit| unit.unit)
    };
    ana.until(|ana| rat(ana).is_some()).await;
    let unit = rat(&ana);
    act(&mut ana, 1, Action::Attack { unit }).await;
    ana.until(|ana| !ana.belongings().piles.is_empty()).await;
    ana.send(Intent::Ask(Request::Loot { pile: None })).await;
    ana.until(|ana| ana.belongings().piles.is_empty()).await;
    drop(serving);

    let back = host.sandbox().welcome_back(&ana).await;
    assert_ne!(back.belongings().bag, before.bag);
    assert_eq!(back.belongings(), ana.belongings());
}
