//! `serve --watch`, and a changed pack, with real files.

use std::{fs, time::SystemTime};

use yvaldis_bot::Client;
use yvaldis_pack::{Id, Ticks};
use yvaldis_protocol::{Edition, Update, api::Session};
use yvaldis_realm::{Transaction, TransactionId, ZoneId};
use yvaldis_store::Store;

use crate::host::{Host, Player};

async fn next_edition(player: &mut Player) -> Edition {
    loop {
        let frame = player.next_frame().await;
        player.view.apply(&frame);
        if let Some(Update::Edition(edition)) =
            frame.updates.into_iter().find(|one| matches!(one, Update::Edition(_)))
        {
            return edition;
        }
    }
}

/// As most editors do: to another name, and then by a rename.
fn save(host: &Host, file: &str, text: &str) {
    let (path, draft) = (host.path("mod").join(file), host.path("mod/.draft"));
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&draft, text).unwrap();
    fs::rename(draft, path).unwrap();
}

#[tokio::test]
async fn each_save_reaches_a_connected_player_and_a_faulty_one_leaves_the_old_pack_running() {
    let host = Host::new();
    save(&host, "mod.toml", "");
    let serving = host.serve("--sandbox --pack mod --watch").in_json();
    let mut ana = serving.newcomer("Ana").await;
    ana.say("/give grain").await;
    let worth = |ana: &Player| {
        ana.belongings().bag.iter().find(|one| one.item.as_str() == "grain").map(|one| one.worth)
    };
    ana.until(|ana| worth(ana).is_some()).await;
    let cheap = worth(&ana);

    save(&host, "items/grain.toml", "price = 9");
    let good = next_edition(&mut ana).await;
    ana.until(|ana| worth(ana) > cheap).await;
    let mut browser = Client::new(serving.url.clone());
    assert_eq!(browser.get::<Session>("api/session").await.unwrap().pack, good.pack);
    let served: serde_json::Value =
        browser.get(&format!("content/{}/textless.json", good.pack)).await.unwrap();
    assert_eq!(served["items"]["grain"]["price"], 9);

    save(&host, "items/grain.toml", "\nprise = 10");
    let Edition { pack, faults, .. } = next_edition(&mut ana).await;
    assert_eq!((&pack, faults[0].file.as_str(), faults[0].line), (&good.pack, "items/grain.toml", 2));
    assert!(faults[0].suggestion.as_ref().unwrap().contains("price"));
    save(&host, "items/grain.toml", "price = 9");
    assert_eq!(next_edition(&mut ana).await, good);

    let stood = ana.view.hero().unwrap().motion.at;
    save(&host, "creatures/barn-rat.toml", "behaviours = []");
    assert_ne!(next_edition(&mut ana).await.pack, good.pack);
    assert_eq!(ana.view.hero().unwrap().motion.at, stood);
}

#[test]
fn there_must_be_a_folder_to_watch() {
    assert!(Host::new().refused("serve --watch", 2).contains("--pack DIR"));
}

#[tokio::test]
async fn an_island_that_was_renamed_still_has_its_dead_boss() {
    let (host, former) = (Host::new(), ZoneId::Island(Id::new("old-wood")));
    let store = Store::open(&host.path("saves/sandbox.sqlite")).await.unwrap();
    let epoch = store.claim_zone(&former.to_string()).await.unwrap().epoch;
    let transaction = Transaction {
        id: TransactionId { zone: former, epoch, serial: 1 },
        zone: Some(r#"{"version":1,"boss_returns":{"alpha-wolf":99999999999}}"#.into()),
        accounts: Vec::new(),
        ledger: Vec::new(),
    };
    store.commit(&transaction, SystemTime::now()).await.unwrap();
    store.close().await;
    drop(store);

    save(&host, "mod.toml", "");
    save(&host, "aliases.toml", "[islands]\nold-wood = 'bosque'");
    let serving = host.serve("--sandbox --data saves --pack mod");
    let lairs = serving.newcomer("Ana").await.view.lairs;
    let wolf = lairs.iter().find(|lair| lair.boss.as_str() == "alpha-wolf").unwrap();
    assert!(wolf.returns_at > Some(Ticks::from_seconds(60)));
}
