//! A player in a test, who waits for things to happen.

use yvaldis_bot::{Client, Connection, Error, View};
use yvaldis_protocol::{Format, Intent, UnitKind, Update};

use crate::game::in_the_end;

pub const POTION: &str = "health-potion";

pub struct Player {
    pub client: Client,
    pub connection: Connection,
    pub view: View,
}

impl Player {
    pub async fn knock(client: &Client, format: Format) -> Self {
        let connection = Connection::open(client, format).await.unwrap();
        Self { client: client.clone(), connection, view: View::default() }
    }

    pub async fn enter(client: &Client, format: Format) -> Self {
        let mut player = Self::knock(client, format).await;
        player.until(|view| view.hero().is_some() && view.belongings.is_some()).await;
        player
    }

    pub async fn send(&mut self, intent: Intent) {
        self.connection.send(&intent).await.unwrap();
    }

    pub async fn say(&mut self, text: &str) {
        self.send(Intent::Chat { text: text.into(), channel: None }).await;
    }

    pub async fn until(&mut self, holds: impl Fn(&View) -> bool) {
        in_the_end(async {
            while !holds(&self.view) {
                self.view.apply(&self.connection.next_frame().await.unwrap());
            }
        })
        .await;
    }

    pub async fn until_update<T>(&mut self, mut pick: impl FnMut(&Update) -> Option<T>) -> T {
        in_the_end(async {
            loop {
                let frame = self.connection.next_frame().await.unwrap();
                self.view.apply(&frame);
                if let Some(picked) = frame.updates.iter().find_map(&mut pick) {
                    return picked;
                }
            }
        })
        .await
    }

    /// Returns once the zone has heard everything sent so far, so this player is still in the game.
    pub async fn sync(&mut self) {
        self.send(Intent::Sync { stamp: 7 }).await;
        self.until_update(|update| matches!(update, Update::Synced { stamp: 7 }).then_some(())).await;
    }

    pub async fn pass_ticks(&mut self, ticks: u32) {
        let end = self.view.tick.0 + ticks;
        while self.view.tick.0 < end {
            self.sync().await;
        }
    }

    /// Reads on to the end, and returns the reason that the server gave.
    pub async fn farewell(&mut self) -> String {
        in_the_end(async {
            loop {
                match self.connection.next_frame().await {
                    Ok(frame) => self.view.apply(&frame),
                    Err(Error::Dismissed { reason, .. }) => return reason,
                    Err(error) => panic!("no farewell: {error}"),
                }
            }
        })
        .await
    }

    /// In a sandbox. Returns how many potions the server has then confirmed.
    pub async fn earn_potion(&mut self) -> u32 {
        let expected = potions(&self.view) + 1;
        self.say(&format!("/give {POTION} 1")).await;
        self.until(|view| potions(view) == expected).await;
        expected
    }
}

pub fn potions(view: &View) -> u32 {
    let bag = view.belongings.iter().flat_map(|belongings| &belongings.bag);
    bag.filter(|stack| stack.item.as_str() == POTION).map(|stack| stack.count).sum()
}

pub fn heroes_named(view: &View, wanted: &str) -> usize {
    view.units
        .values()
        .filter(|unit| matches!(&unit.kind, UnitKind::Hero { name, .. } if name == wanted))
        .count()
}
