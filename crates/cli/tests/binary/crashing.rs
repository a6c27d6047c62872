//! The real binary, killed or out of disk, under players who trade, buy and craft.

use std::{collections::BTreeSet, time::Duration};

use serde_json::Value;
use tokio::{
    task::JoinSet,
    time::{interval, sleep},
};
use yvaldis_account::Account;
use yvaldis_bot::{Client, Connection};
use yvaldis_lab::faults::{Books, Holdings};
use yvaldis_pack::testing::pack;
use yvaldis_pilot::Dealer;
use yvaldis_protocol::{Format, Intent, Request, Update};
use yvaldis_sim::Stream;

use crate::host::{Host, briefly_or_soaking};

const NAMES: [&str; 6] = ["Ana", "Bia", "Caio", "Davi", "Eva", "Fabio"];

/// Deals until the server is gone. Returns all that it was shown to have.
async fn deal(client: Client, seed: u64) -> BTreeSet<Holdings> {
    let (mut dealer, mut shown) = (Dealer::new(seed, false), BTreeSet::new());
    let Ok(mut connection) = Connection::open(&client, Format::Binary).await else { return shown };
    let mut whims = interval(Duration::from_millis(40));
    loop {
        tokio::select! {
            frame = connection.next_frame() => {
                let Ok(frame) = frame else { return shown };
                dealer.see(&frame);
                for update in &frame.updates {
                    if let Update::Belongings(belongings) = update {
                        shown.insert(Holdings::shown(pack(), belongings));
                    }
                }
            }
            _ = whims.tick() => {
                if let Some(intent) = dealer.decide(pack()) {
                    connection.send(&intent).await.ok();
                }
            }
        }
    }
}

fn stored(host: &Host, name: &str) -> (Account, Vec<Value>) {
    let export = host.ask(&format!("export {name}"));
    (
        Account::from_document(&export["document"].to_string()).unwrap(),
        export["ledger"].as_array().unwrap().clone(),
    )
}

#[tokio::test]
async fn killed_at_random_it_loses_nothing_confirmed_and_duplicates_nothing() {
    let host = Host::new();
    let (serving, mut clients) = (host.sandbox(), Vec::new());
    for name in NAMES {
        let mut player = serving.newcomer(name).await;
        for command in Dealer::endowment(pack()) {
            player.say(&command).await;
        }
        player.until(|player| player.belongings().gold > 0).await;
        player.send(Intent::Sync { stamp: 1 }).await;
        player.until_update(|update| matches!(update, Update::Synced { .. })).await;
        clients.push(player.client);
    }
    assert_eq!(serving.stop("TERM"), Some(0));
    let mut books = NAMES.map(|name| Books::open(pack(), &stored(&host, name).0));
    let earlier = NAMES.map(|name| stored(&host, name).1.len());

    let (mut shown, dice) = (NAMES.map(|_| BTreeSet::new()), &mut Stream::new(1, "kills"));
    let (mut kills, mut kinds) = (0, BTreeSet::new());
    // A slow machine deals less in a round, and so takes more of them.
    while kills < briefly_or_soaking(3, 100)
        || !["trade", "purchase", "crafting"].iter().all(|kind| kinds.contains(*kind))
    {
        let serving = host.sandbox();
        let dealers = clients.iter().enumerate().map(|(index, client)| {
            let dealing = deal(Client { url: serving.url.clone(), ..client.clone() }, dice.seed());
            async move { (index, dealing.await) }
        });
        let dealers: JoinSet<_> = dealers.collect();
        sleep(Duration::from_millis(dice.whole(300, 3_000).into())).await;
        drop(serving);
        dealers.join_all().await.into_iter().for_each(|(index, more)| shown[index].extend(more));
        kinds
            .extend(stored(&host, NAMES[0]).1.iter().map(|entry| entry["kind"].as_str().unwrap().to_owned()));
        kills += 1;
        assert!(kills < 200, "there were only {kinds:?}");
    }

    let mut entries = 0;
    for (index, books) in books.iter_mut().enumerate() {
        let (account, ledger) = stored(&host, NAMES[index]);
        for entry in &ledger[earlier[index]..] {
            books.post(pack(), entry["kind"].as_str().unwrap(), &entry["detail"]).unwrap();
            entries += 1;
        }
        assert_eq!(books.reconcile(pack(), &account), Ok(()));
        assert_eq!(
            shown[index].iter().find(|shown| !books.has_held(shown)),
            None,
            "it was confirmed, and then lost"
        );
    }
    assert_eq!(Books::balance(books.iter()), Ok(()));
    println!(
        "{kills} kills, {entries} entries, {} states confirmed",
        shown.iter().map(BTreeSet::len).sum::<usize>()
    );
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
