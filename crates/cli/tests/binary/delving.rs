//! Four bots over real sockets clear a dungeon.

use std::time::Duration;

use tokio::time::timeout;
use yvaldis_pack::{Dungeon, Id, testing};
use yvaldis_pilot::{Delver, Role};
use yvaldis_protocol::{Intent, PartyRequest, UnitKind, Update};

use crate::host::{Host, Player, Serving};

const TANK: &str = "Ana";

fn dungeon() -> &'static Dungeon {
    &testing::pack().dungeons[Id::new("drowned-mine")]
}

/// Far above the dungeon's level, so that a busy machine's late dodges cannot lose it.
async fn join(serving: &Serving, name: &str) -> Player {
    let mut bot = serving.newcomer(name).await;
    for command in ["/level 50", "/gear"] {
        bot.say(command).await;
    }
    bot.send(Intent::Party(PartyRequest::Seek { aim: Some(dungeon().id.to_string()) })).await;
    bot.until_update(|update| matches!(update, Update::Search(_))).await;
    bot
}

fn is_at_the_last_boss(bot: &Player) -> bool {
    let last = dungeon().rooms.last().and_then(|room| room.boss);
    bot.view
        .units
        .values()
        .any(|one| matches!(one.kind, UnitKind::Boss { id } if Some(id) == last) && one.bearing.fighting)
}

async fn play(serving: &Serving, mut bot: Player, role: Role, mut drops: bool) -> Player {
    bot.say(&format!("/delve {}", dungeon().id)).await;
    bot.until(|bot| bot.view.welcome.as_ref().is_some_and(|welcome| welcome.island == dungeon().island))
        .await;
    bot.until(|bot| {
        bot.view.units.values().filter(|one| matches!(one.kind, UnitKind::Hero { .. })).count() == 4
    })
    .await;
    let mut pilot = Delver::new(testing::pack(), dungeon(), role, TANK);
    let mut has_slowed = false;
    while pilot.cleared < dungeon().rooms.len() {
        // A bot that stands still is sent nothing, and asking the time gives it a frame to think in.
        let Ok(frame) = timeout(Duration::from_millis(100), bot.next_frame()).await else {
            bot.send(Intent::Sync { stamp: 0 }).await;
            continue;
        };
        bot.view.apply(&frame);
        for intent in pilot.answer(&bot.view, &frame) {
            bot.send(intent).await;
        }
        // Well before the last boss, so that it cannot die while this bot is away.
        if drops && pilot.cleared + 1 == dungeon().rooms.len() && !std::mem::replace(&mut has_slowed, true) {
            bot.say("/speed 1").await;
        }
        if drops && is_at_the_last_boss(&bot) {
            bot = serving.drop_and_return(bot).await;
            assert!(is_at_the_last_boss(&bot), "it comes back to the same fight");
            bot.say("/speed 6").await;
            (drops, pilot) = (false, Delver::new(testing::pack(), dungeon(), role, TANK));
            pilot.cleared = dungeon().rooms.len() - 1;
        }
    }
    assert!(!drops);
    bot
}

#[tokio::test]
async fn four_bots_clear_a_dungeon_and_each_gets_their_own_loot_once_though_one_drops() {
    let host = Host::new();
    let serving = host.sandbox();
    let (mut a, b, c, d) = (
        join(&serving, TANK).await,
        join(&serving, "Bia").await,
        join(&serving, "Caio").await,
        join(&serving, "Dora").await,
    );
    a.say("/speed 6").await;
    let run = async {
        tokio::join!(
            play(&serving, a, Role::Tank, false),
            play(&serving, b, Role::Damage, true),
            play(&serving, c, Role::Damage, false),
            play(&serving, d, Role::Damage, false)
        )
    };
    let bots: [Player; 4] = timeout(Duration::from_secs(240), run).await.expect("they clear it").into();
    for mut bot in bots {
        let kills =
            |bot: &Player| bot.belongings().deeds.bosses.iter().map(|one| one.count).collect::<Vec<_>>();
        bot.until(|bot| kills(bot).len() == 2).await;
        let piles = bot.belongings().piles.clone();
        let mut bot = serving.drop_and_return(bot).await;
        bot.send(Intent::Sync { stamp: 0 }).await;
        bot.until_update(|update| matches!(update, Update::Synced { .. })).await;
        assert_eq!((kills(&bot), &bot.belongings().piles), (vec![1, 1], &piles));
        assert!(piles.iter().filter(|pile| pile.notable).count() >= 2, "each boss leaves one");
    }
}
