//! Six players who trade, buy and craft at random, and the audit of their books.

use std::{collections::BTreeSet, time::Duration};

use serde_json::Value;
use tokio::{
    sync::watch,
    time::{MissedTickBehavior, interval},
};
use yvaldis_account::Account;
use yvaldis_bot::{Client, Connection};
use yvaldis_lab::faults::{Books, Holdings};
use yvaldis_pack::testing::pack;
use yvaldis_pilot::Dealer;
use yvaldis_protocol::{Format, Intent, Update};

use crate::host::{Host, Serving};

const NAMES: [&str; 6] = ["Ana", "Bia", "Caio", "Davi", "Eva", "Fabio"];

/// What one player has been through.
#[derive(Default)]
pub struct Diary {
    /// All that they were shown to have.
    pub shown: BTreeSet<Holdings>,
    pub news: Vec<String>,
    /// How often the server has answered them, which it does only while their hero is in a zone.
    pub answers: u32,
}

#[derive(Clone)]
pub struct Stall {
    pub client: Client,
    pub diary: watch::Sender<Diary>,
}

impl Stall {
    /// Deals until the socket ends.
    pub async fn deal(&self, seed: u64) {
        let Ok(mut connection) = Connection::open(&self.client, Format::Binary).await else { return };
        let mut dealer = Dealer::new(seed, false);
        let [mut whims, mut syncs] = [40, 250].map(|ms| interval(Duration::from_millis(ms)));
        whims.set_missed_tick_behavior(MissedTickBehavior::Skip);
        loop {
            let intent = tokio::select! {
                frame = connection.next_frame() => {
                    let Ok(frame) = frame else { return };
                    dealer.see(&frame);
                    self.diary.send_modify(|diary| frame.updates.iter().for_each(|update| diary.note(update)));
                    None
                }
                _ = whims.tick() => dealer.decide(pack()),
                _ = syncs.tick() => Some(Intent::Sync { stamp: 0 }),
            };
            if let Some(intent) = intent {
                connection.send(&intent).await.ok();
            }
        }
    }
}

impl Diary {
    fn note(&mut self, update: &Update) {
        match update {
            Update::Belongings(belongings) => _ = self.shown.insert(Holdings::shown(pack(), belongings)),
            Update::Told(notice) => self.news.push(notice.key.clone()),
            Update::Synced { .. } => self.answers += 1,
            _ => {}
        }
    }
}

pub struct Market {
    pub stalls: Vec<Stall>,
    /// Each with the entries that its ledger had when it was opened.
    books: Vec<(Books, usize)>,
}

impl Market {
    /// The players sign up on each of `servers` in turn.
    pub async fn open(host: &Host, servers: &[Serving]) -> Self {
        let mut market = Self { stalls: Vec::new(), books: Vec::new() };
        for (name, serving) in NAMES.into_iter().zip(servers.iter().cycle()) {
            let mut player = serving.newcomer(name).await;
            for command in Dealer::endowment(pack()) {
                player.say(&command).await;
            }
            // Once this is shown, all before it is stored.
            player.until(|player| player.belongings().gold > 0).await;
            let gold = player.belongings().gold;
            player.say("/give gold 1").await;
            player.until(|player| player.belongings().gold > gold).await;
            let (account, ledger) = stored(host, name);
            market.books.push((Books::open(pack(), &account), ledger.len()));
            market.stalls.push(Stall { client: player.client, diary: watch::Sender::default() });
        }
        market
    }

    pub fn has_seen_every_kind_of_deal(host: &Host) -> bool {
        let (_, ledger) = stored(host, NAMES[0]);
        ["trade", "purchase", "crafting"].iter().all(|kind| ledger.iter().any(|entry| entry["kind"] == *kind))
    }

    /// With nothing more being written. Returns how many entries it has checked.
    pub fn audit(mut self, host: &Host) -> usize {
        let mut entries = 0;
        for ((books, earlier), (name, stall)) in self.books.iter_mut().zip(NAMES.iter().zip(&self.stalls)) {
            let (account, ledger) = stored(host, name);
            for entry in &ledger[*earlier..] {
                books.post(pack(), entry["kind"].as_str().unwrap(), &entry["detail"]).unwrap();
                entries += 1;
            }
            assert_eq!(books.reconcile(pack(), &account), Ok(()));
            let diary = stall.diary.borrow();
            assert_eq!(
                diary.shown.iter().find(|shown| !books.has_held(shown)),
                None,
                "it was confirmed, and then lost"
            );
        }
        assert_eq!(Books::balance(self.books.iter().map(|(books, _)| books)), Ok(()));
        entries
    }
}

pub fn stored(host: &Host, name: &str) -> (Account, Vec<Value>) {
    let export = host.ask(&format!("export {name}"));
    (
        Account::from_document(&export["document"].to_string()).unwrap(),
        export["ledger"].as_array().unwrap().clone(),
    )
}
