//! The real binary, killed or out of disk, under players who trade, buy and craft.

use std::time::Duration;

use tokio::{task::JoinSet, time::sleep};
use yvaldis_bot::Client;
use yvaldis_protocol::{Intent, Request, Update};
use yvaldis_sim::Stream;

use crate::{
    host::{Host, briefly_or_soaking},
    market::Market,
};

#[tokio::test]
async fn killed_at_random_it_loses_nothing_confirmed_and_duplicates_nothing() {
    let host = Host::new();
    let serving = host.sandbox();
    let market = Market::open(&host, std::slice::from_ref(&serving)).await;
    assert_eq!(serving.stop("TERM"), Some(0));

    let (mut kills, dice) = (0, &mut Stream::new(1, "kills"));
    // A slow machine deals less in a round, and so takes more of them.
    while kills < briefly_or_soaking(3, 100) || !Market::has_seen_every_kind_of_deal(&host) {
        let serving = host.sandbox();
        let dealers = market.stalls.iter().cloned().map(|mut stall| {
            let seed = dice.seed();
            stall.client.url = serving.url.clone();
            async move { stall.deal(seed).await }
        });
        let dealers: JoinSet<_> = dealers.collect();
        sleep(Duration::from_millis(dice.whole(300, 3_000).into())).await;
        drop(serving);
        dealers.join_all().await;
        kills += 1;
        assert!(kills < 200, "some kind of deal never happens");
    }
    println!("{kills} kills, {} entries", market.audit(&host));
}

/// A limit on the size of its files stands in for a full disk, which would take root to make.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn with_its_disk_full_it_refuses_what_it_cannot_save_says_so_and_recovers() {
    use rlimit::{INFINITY, Resource, prlimit};

    let host = Host::new();
    let serving = host.sandbox();
    let allow =
        |bytes| prlimit(serving.id().cast_signed(), Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap();
    let news = |key: &'static str| move |update: &Update| matches!(update, Update::Told(notice) | Update::Refused(notice) if notice.key == key);
    let mut ana = serving.newcomer("Ana").await;
    allow(0);
    ana.say("/give gold 7").await;
    ana.until_update(news("news-cannot-save")).await;
    ana.send(Intent::Ask(Request::Discard { item: ana.belongings().bag[0].key })).await;
    ana.until_update(news("refusal-cannot-save")).await;
    let refused = Client::new(serving.url.clone()).sign_up("Bia", "mage").await.unwrap_err();
    assert!(refused.to_string().contains("account-unavailable"), "{refused}");
    let before = ana.belongings().clone();
    assert_eq!(before.gold, 0);

    allow(INFINITY);
    ana.until_update(news("news-saving-again")).await;
    ana.until(|ana| ana.belongings().gold == 7).await;
    serving.newcomer("Bia").await;
    drop(serving);
    let back = host.sandbox().welcome_back(&ana).await;
    assert_eq!((back.belongings().gold, &back.belongings().bag), (7, &before.bag));
}

#[cfg(target_os = "linux")]
#[test]
fn a_start_or_a_backup_on_a_full_disk_blames_the_disk_and_not_the_game() {
    let host = Host::new();
    assert_eq!(host.sandbox().stop("TERM"), Some(0));
    for command in ["serve --listen 127.0.0.1:0", "backup copy.sqlite"] {
        let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {command} --sandbox --data saves");
        let mut shell = std::process::Command::new("sh");
        let output = shell
            .args(["-c", &script])
            .arg(host.command("").get_program())
            .current_dir(host.path(""))
            .output();
        let said = String::from_utf8(output.unwrap().stderr).unwrap();
        assert!(said.contains("free some room") && !said.contains("restore"), "{said}");
    }
}
