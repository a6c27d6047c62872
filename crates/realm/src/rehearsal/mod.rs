//! A real realm with a make-believe store and sockets, for tests. It panics where a test should fail.

mod store;

use std::collections::{BTreeMap, BTreeSet};

use yvaldis_account::Account;
use yvaldis_pack::{Pack, Seconds, TICKS_PER_SECOND, Ticks};
use yvaldis_protocol::{Action, Belongings, Farewell, Format, Frame, Intent, Request, Update};
use yvaldis_sim::Unit;
use yvaldis_world::World;

pub use self::store::{Defect, Store, StoredZone};
use crate::{
    AccountId, Change, Claim, Clock, Epoch, Input, Message, Output, Policy, Realm, SessionId, ZoneId,
};

const LONGEST_WAIT: Ticks = Ticks::from_seconds(600);

/// One socket of one account.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Client {
    pub session: SessionId,
    pub account: AccountId,
}

pub struct Rehearsal<'a> {
    pub pack: &'a Pack,
    pub realm: Realm,
    pub store: Store,
    /// How many seconds the wall clock has been stepped by.
    pub skew: i64,
    /// While set, no absence is worked on.
    pub is_slow_to_settle: bool,
    /// Unless this is set, a panic in a zone fails the test.
    pub bears_panics: bool,
    pub farewells: BTreeMap<SessionId, Farewell>,
    /// The frames that could have waited.
    pub unhurried: BTreeSet<(SessionId, Ticks)>,
    /// What it has said as a node. None of it is answered.
    pub messages: Vec<Message>,
    frames: BTreeMap<SessionId, Vec<Frame>>,
    inputs: Vec<Input>,
    unanswered: Vec<Output>,
    serial: u32,
    /// The Unix time of the first tick.
    opened: u64,
    now: Ticks,
}

impl<'a> Rehearsal<'a> {
    pub fn sandbox(pack: &'a Pack) -> Self {
        Self::open(pack, Store::default(), 0, true)
    }

    /// A realm that starts at `unix_seconds` from what `store` holds, as after a crash.
    pub fn open(pack: &'a Pack, store: Store, unix_seconds: u64, sandbox: bool) -> Self {
        Self::under(pack, store, unix_seconds, Policy { is_sandbox: sandbox, ..Policy::default() })
    }

    pub fn under(pack: &'a Pack, mut store: Store, unix_seconds: u64, policy: Policy) -> Self {
        let home = store.open(pack.places[pack.ladder.start].island.into(), unix_seconds);
        Self {
            pack,
            realm: Realm::open(
                pack,
                home.into_iter().collect(),
                Clock::first_morning(&pack.calendar, 1),
                policy,
            )
            .expect("the stored zone opens"),
            store,
            skew: 0,
            is_slow_to_settle: false,
            bears_panics: false,
            farewells: BTreeMap::new(),
            unhurried: BTreeSet::new(),
            messages: Vec::new(),
            frames: BTreeMap::new(),
            inputs: Vec::new(),
            unanswered: Vec::new(),
            serial: 0,
            opened: unix_seconds,
            now: Ticks(0),
        }
    }

    /// Stops dead, with whatever was on its way to the store, and starts again `seconds` later.
    pub fn crash(self, seconds: u64) -> Self {
        let reopened = self.unix_seconds() + seconds;
        Self::open(self.pack, self.store, reopened, true)
    }

    /// Has a zone stop dead in the next tick, as it does when it panics.
    pub fn wreck(&mut self, zone: ZoneId) -> &mut Self {
        self.realm.wreck(zone);
        let bore_panics = std::mem::replace(&mut self.bears_panics, true);
        self.tick().bears_panics = bore_panics;
        self
    }

    /// Changes the pack as a watching server does, and leaves time for everyone to be seated again.
    pub fn reload(&mut self, pack: &'a Pack) -> Change {
        let (change, deadline) = (Change::between(self.pack, pack), self.now + LONGEST_WAIT);
        while !self.realm.adopt(self.pack, pack, change) {
            assert!(self.tick().now < deadline, "the zones never closed");
        }
        self.pack = pack;
        self.wait(0.25);
        change
    }

    pub fn sign_up(&mut self, class: &str) -> AccountId {
        let account = AccountId(self.store.accounts.len() as i64 + 1);
        let document = crate::new_account(self.pack, class).expect("the pack has that class");
        let claim = Claim { epoch: Epoch(0), name: format!("Player {}", account.0), document, reign: None };
        self.store.accounts.insert(account, claim);
        account
    }

    /// Opens a socket in the next tick.
    pub fn connect(&mut self, account: AccountId) -> Client {
        let session = SessionId(self.frames.len() as u64);
        self.frames.insert(session, Vec::new());
        self.input(Input::Connected { session, account, format: Format::Binary });
        Client { session, account }
    }

    /// Connects, and waits to be in the world.
    pub fn enter(&mut self, account: AccountId) -> Client {
        let client = self.connect(account);
        self.until(|realm| !realm.frames(client).is_empty());
        client
    }

    pub fn join(&mut self, class: &str) -> Client {
        let account = self.sign_up(class);
        self.enter(account)
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.inputs.push(input);
        self
    }

    pub fn send(&mut self, client: Client, intent: Intent) -> &mut Self {
        self.input(Input::Received { session: client.session, intent })
    }

    pub fn act_at(&mut self, client: Client, tick: Ticks, action: Action) -> &mut Self {
        self.serial += 1;
        self.send(client, Intent::Act { serial: self.serial, tick, action })
    }

    pub fn act(&mut self, client: Client, action: Action) -> &mut Self {
        self.act_at(client, Ticks(0), action)
    }

    /// Asks, and leaves time for the store to answer.
    pub fn ask(&mut self, client: Client, request: Request) -> &mut Self {
        self.send(client, Intent::Ask(request)).wait(0.25)
    }

    /// Says a line or gives a sandbox command, and leaves time for the store to answer.
    pub fn say(&mut self, client: Client, text: &str) -> &mut Self {
        self.send(client, Intent::Chat { text: text.into(), channel: None }).wait(0.25)
    }

    pub fn disconnect(&mut self, client: Client) -> &mut Self {
        self.input(Input::Disconnected { session: client.session })
    }

    pub fn tick(&mut self) -> &mut Self {
        let mut outputs = std::mem::take(&mut self.unanswered);
        self.inputs.insert(0, Input::Clock { unix_seconds: self.unix_seconds() });
        self.realm.step(self.pack, self.inputs.drain(..), &mut outputs);
        self.now = self.now + Ticks(1);
        for output in outputs {
            match output {
                Output::Claim(_) | Output::Open(_) | Output::Commit(_) if self.store.is_stalled => {
                    self.unanswered.push(output)
                }
                Output::Settle(_) if self.is_slow_to_settle => self.unanswered.push(output),
                Output::Settle(mut reckoning) => {
                    reckoning.work(self.pack);
                    self.inputs.push(Input::Settled(reckoning));
                }
                Output::Claim(account) => self.inputs.push(self.store.claim(account)),
                Output::Open(zone) => {
                    let opening = self.store.open(zone, self.unix_seconds());
                    self.inputs.push(Input::Opened { zone, opening });
                }
                Output::Commit(transaction) => self.inputs.push(self.store.commit(transaction)),
                Output::Frame { session, bytes, can_wait } => {
                    let frame = Format::Binary.decode_frame(&bytes).expect("the realm's frames decode");
                    self.unhurried.extend(can_wait.then_some((session, frame.tick)));
                    self.frames.entry(session).or_default().push(frame);
                }
                Output::Dismiss { session, why } => _ = self.farewells.insert(session, why),
                Output::Trouble(trouble) => {
                    assert!(self.bears_panics || !trouble.contains("panicked"), "{trouble}")
                }
                Output::Cluster(message) => self.messages.push(message),
                Output::Said { .. } => {}
            }
        }
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        (0..Seconds(seconds).ticks().0).fold(self, |realm, _| realm.tick())
    }

    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = self.now() + LONGEST_WAIT;
        while !is_done(self.tick()) {
            assert!(self.now() < deadline, "what the test waited for never happened");
        }
        self
    }

    /// The ticks that have passed, which the starting island counts too until it first closes.
    pub fn now(&self) -> Ticks {
        self.now
    }

    /// The starting island, which must be open.
    #[track_caller]
    pub fn world(&self) -> &World {
        self.island(self.pack.places[self.pack.ladder.start].island.as_str()).expect("the island is open")
    }

    pub fn island(&self, island: &str) -> Option<&World> {
        self.realm.worlds().find(|world| world.island().as_str() == island)
    }

    /// The world that a player's hero is in. It checks that there is no second.
    #[track_caller]
    pub fn world_of(&self, client: Client) -> Option<&World> {
        let mut worlds = self.realm.worlds().filter(|world| world.player(client.account.into()).is_some());
        let world = worlds.next();
        assert!(worlds.next().is_none(), "a hero is in two worlds");
        world
    }

    pub fn hero(&self, client: Client) -> Option<&Unit> {
        let world = self.world_of(client)?;
        world.player(client.account.into()).map(|player| &world.field()[player.unit])
    }

    pub fn frames(&self, client: Client) -> &[Frame] {
        &self.frames[&client.session]
    }

    /// Those that have come since this was last asked.
    pub fn take_frames(&mut self, client: Client) -> Vec<Frame> {
        self.frames.get_mut(&client.session).map(std::mem::take).unwrap_or_default()
    }

    /// Everything that a socket has been sent, the newest first.
    pub fn updates(&self, client: Client) -> impl Iterator<Item = &Update> {
        self.frames(client).iter().flat_map(|frame| &frame.updates).rev()
    }

    /// What a player was last shown of their belongings.
    pub fn belongings(&self, client: Client) -> &Belongings {
        let shown = self.updates(client).find_map(|update| match update {
            Update::Belongings(belongings) => Some(&**belongings),
            _ => None,
        });
        shown.expect("belongings come with the welcome")
    }

    pub fn last_refusal(&self, client: Client) -> Option<&str> {
        self.updates(client).find_map(|update| match update {
            Update::Refused(notice) => Some(notice.key.as_str()),
            _ => None,
        })
    }

    pub fn stored(&self, client: Client) -> Account {
        Account::from_document(&self.store.accounts[&client.account].document).expect("the account opens")
    }

    pub fn unix_seconds(&self) -> u64 {
        (self.opened + u64::from(self.now.0 / TICKS_PER_SECOND)).saturating_add_signed(self.skew)
    }
}
