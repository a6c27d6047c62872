//! One island and everyone on it. It routes each input to the part that deals with it.

use std::collections::BTreeMap;

use glam::Vec2;
use yvaldis_account::Account;
use yvaldis_pack::{Pack, TICKS_PER_SECOND, Ticks};
use yvaldis_protocol::{self as protocol, Farewell, Format, Intent, Notice, Update, Welcome};
use yvaldis_sim::{self as sim, LONGEST_GRACE, Order};
use yvaldis_world::{Command, Event, PlayerId, REACH, Request, World};

use crate::{
    AccountId, Claim, Failure, Input, Opening, Output, SessionId, TransactionId, ZoneDocumentError,
    audience::Audience, document::ZoneDocument, intent, news, notice, roster::Roster, sandbox, saves::Saves,
    view, viewer::Viewer,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    Open,
    Closing,
    /// Another server has taken the island, so nothing here may be saved.
    Lost,
}

#[derive(Debug)]
pub struct Zone {
    state: State,
    is_sandbox: bool,
    /// The Unix time of the first tick.
    opened: u64,
    world: World,
    sessions: BTreeMap<SessionId, AccountId>,
    /// The accounts being loaded, each with the newest socket that still waits for it.
    claims: BTreeMap<AccountId, Option<(SessionId, Format)>>,
    roster: Roster,
    audience: Audience,
    saves: Saves,
    commands: Vec<(PlayerId, Command)>,
    events: Vec<Event>,
    outputs: Vec<Output>,
}

impl Zone {
    pub fn open(pack: &Pack, opening: Opening) -> Result<Self, ZoneDocumentError> {
        let stored = opening.document.as_deref().map(ZoneDocument::read).transpose()?.unwrap_or_default();
        Ok(Self {
            state: State::Open,
            is_sandbox: opening.sandbox,
            opened: opening.unix_seconds,
            world: World::new(pack, opening.island, opening.seed, |boss| {
                stored.absence(boss, opening.unix_seconds)
            }),
            sessions: BTreeMap::new(),
            claims: BTreeMap::new(),
            roster: Roster::default(),
            audience: Audience::default(),
            saves: Saves::new(opening.island, opening.epoch),
            commands: Vec::new(),
            events: Vec::new(),
            outputs: Vec::new(),
        })
    }

    /// Runs one tick.
    pub fn step(&mut self, pack: &Pack, inputs: impl IntoIterator<Item = Input>, outputs: &mut Vec<Output>) {
        inputs.into_iter().for_each(|input| self.take(pack, input));
        if self.state != State::Lost {
            self.release_actions(pack);
            self.world.step(pack, &self.commands, &mut self.events);
            self.commands.clear();
            self.report(pack);
            self.roster.tend(&mut self.world, &mut self.saves, self.state == State::Closing);
            let now = self.now();
            let prepare = |account, pending| self.roster.prepare(pack, &mut self.world, account, pending);
            self.outputs.extend(self.saves.commit(now, prepare));
            self.audience.flush(now, &mut self.outputs);
        }
        outputs.append(&mut self.outputs);
    }

    /// Whether it has closed with everything saved, or has been lost to another server.
    pub fn is_closed(&self) -> bool {
        self.state == State::Lost
            || self.state == State::Closing && self.roster.is_empty() && self.saves.is_idle()
    }

    pub fn players(&self) -> usize {
        self.audience.len()
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    fn now(&self) -> Ticks {
        self.world.field().now()
    }

    fn take(&mut self, pack: &Pack, input: Input) {
        match input {
            Input::Connected { session, account, format } => self.connect(pack, session, account, format),
            Input::Claimed { account, claim } => self.load(pack, account, claim),
            Input::Received { session, intent } => {
                if let Some(&account) = self.sessions.get(&session)
                    && let Err(refusal) = self.receive(pack, account, intent)
                {
                    self.audience.tell(account, Update::Refused(refusal));
                }
            }
            Input::Latency { session, round_trip_ms } => {
                let round_trip = (round_trip_ms as f32 * TICKS_PER_SECOND as f32 / 1000.0).round() as u32;
                if let Some(&account) = self.sessions.get(&session) {
                    self.order(account, Order::Latency(Ticks(round_trip) + Ticks(1)));
                }
            }
            Input::Disconnected { session } => self.disconnect(session),
            Input::Committed(id) => self.confirm(pack, id),
            Input::Failed(id, failure) => self.fail(id, failure),
            Input::Close => self.close(State::Closing),
        }
    }

    fn connect(&mut self, pack: &Pack, session: SessionId, account: AccountId, format: Format) {
        if self.state != State::Open {
            return self.outputs.push(Output::Dismiss { session, why: Farewell::Restarting });
        }
        self.dismiss_player(account, Farewell::Replaced);
        self.sessions.insert(session, account);
        if self.roster.get(account).is_some() {
            self.seat(pack, session, account, format);
        } else if self.claims.insert(account, Some((session, format))).is_none() {
            self.outputs.push(Output::Claim(account));
        }
    }

    fn load(&mut self, pack: &Pack, account: AccountId, claim: Option<Claim>) {
        let Some((session, format)) = self.claims.remove(&account).flatten() else { return };
        let Some(claim) = claim else { return self.dismiss(session, Farewell::LoadFailed) };
        match Account::from_document(&claim.document) {
            Ok(loaded) => {
                self.roster.enrol(pack, &self.world, account, claim, loaded);
                self.seat(pack, session, account, format);
            }
            Err(error) => {
                self.outputs
                    .push(Output::Trouble(format!("account {} cannot be loaded: {error}", account.0)));
                self.dismiss(session, Farewell::LoadFailed);
            }
        }
    }

    /// Gives a socket its hero, and tells it all that does not come with the hero's sight.
    fn seat(&mut self, pack: &Pack, session: SessionId, account: AccountId, format: Format) {
        self.roster.bring_in(pack, &mut self.world, account);
        let (Some(player), Some(resident)) = (self.world.player(account.into()), self.roster.get(account))
        else {
            return;
        };
        let hero = &self.world.field()[player.unit];
        let greeting = [
            Some(Update::Welcome(Welcome {
                you: view::key(hero),
                island: self.world.island(),
                reach: REACH,
            })),
            Some(view::experience(pack, &player.account, 0)),
            Some(Update::Belongings(resident.confirmed.clone())),
            Some(news::lairs(&self.world)),
            (!hero.is_alive()).then_some(Update::Fell { killer: None, cause: None }),
        ];
        self.audience.admit(account, Viewer::new(session, format, player.unit));
        greeting.into_iter().flatten().for_each(|update| self.audience.tell(account, update));
        // Until its first ping comes back, a connection gets the benefit of the doubt.
        self.order(account, Order::Latency(LONGEST_GRACE));
    }

    fn disconnect(&mut self, session: SessionId) {
        let Some(account) = self.sessions.remove(&session) else { return };
        self.claims.entry(account).and_modify(|waiting| *waiting = None);
        if self.audience.remove(account).is_some() {
            self.roster.let_go(&self.world, account);
            self.order(account, Order::Steer(Vec2::ZERO));
        }
    }

    fn dismiss(&mut self, session: SessionId, why: Farewell) {
        self.disconnect(session);
        self.outputs.push(Output::Dismiss { session, why });
    }

    fn dismiss_player(&mut self, account: AccountId, why: Farewell) {
        let waiting = self.claims.get(&account).copied().flatten().map(|(session, _)| session);
        if let Some(session) = self.audience.viewer(account).map(|viewer| viewer.session).or(waiting) {
            self.dismiss(session, why);
        }
    }

    fn close(&mut self, state: State) {
        if self.state != State::Lost {
            self.state = state;
        }
        while let Some((&session, _)) = self.sessions.first_key_value() {
            self.dismiss(session, Farewell::Restarting);
        }
    }

    fn order(&mut self, account: AccountId, order: Order) {
        self.commands.push((account.into(), Command::Order(order)));
    }

    fn receive(&mut self, pack: &Pack, account: AccountId, intent: Intent) -> Result<(), Notice> {
        let now = self.now();
        let Some(viewer) = self.audience.viewer(account) else { return Ok(()) };
        match intent {
            Intent::Sync { stamp } => self.audience.tell(account, Update::Synced { stamp }),
            Intent::Act { serial, tick, action } => viewer.timeline.push(now, tick, serial, action),
            Intent::Ask(asked) => self.ask(pack, account, asked)?,
            Intent::Chat { text } => match text.strip_prefix('/') {
                Some(_) if !self.is_sandbox => return Err(Notice::new("refusal-sandbox-only")),
                Some(line) => {
                    self.commands.push((account.into(), Command::Cheat(sandbox::parse(pack, line)?)))
                }
                None => self.chat(account, &text)?,
            },
        }
        Ok(())
    }

    fn ask(&mut self, pack: &Pack, account: AccountId, asked: protocol::Request) -> Result<(), Notice> {
        let sight = |key| self.audience.find(self.world.field(), account, key);
        let request = intent::request(pack, &sight, asked).map_err(notice::of_denial)?;
        if self.saves.is_failing() && !matches!(request, Request::Talk(_) | Request::Revive) {
            return Err(Notice::new("refusal-cannot-save"));
        }
        self.commands.push((account.into(), Command::Request(request)));
        Ok(())
    }

    fn chat(&mut self, account: AccountId, text: &str) -> Result<(), Notice> {
        let now = self.now();
        let (Some(resident), Some(player)) =
            (self.roster.get_mut(account), self.world.player(account.into()))
        else {
            return Ok(());
        };
        if let Some(text) = resident.voice.say(now, text)? {
            let line = |unit| Update::Chat { name: resident.name.clone(), unit, text: text.clone() };
            self.audience.tell_watchers(player.unit, line(Some(view::key(&self.world.field()[player.unit]))));
            self.audience.tell_each(line(None), |viewer| viewer.seen.binary_search(&player.unit).is_err());
        }
        Ok(())
    }

    /// Turns the actions dated for the coming tick into orders.
    fn release_actions(&mut self, pack: &Pack) {
        let mut due = Vec::new();
        self.audience.take_due_actions(self.now() + Ticks(1), &mut due);
        for (account, action) in due {
            match intent::order(pack, &|key| self.audience.find(self.world.field(), account, key), action) {
                Ok(order) => self.order(account, order),
                Err(refusal) => self.audience.tell(account, Update::Refused(refusal)),
            }
        }
    }

    /// Passes the tick's events on to the store and to the players.
    fn report(&mut self, pack: &Pack) {
        for event in &self.events {
            match event {
                Event::Changed { player, dealing } => self.saves.note_dealing((*player).into(), dealing),
                Event::BossFell { .. } => self.saves.note_zone(ZoneDocument::write(&self.world, self.opened)),
                Event::Field(sim::Event::Teleported { unit }) => self.audience.note_teleport(*unit),
                _ => {}
            }
        }
        let resident = |unit| self.world.owner(unit).and_then(|player| self.roster.get(player.into()));
        self.audience.observe(pack, self.world.field(), |unit| resident(unit).map_or("", |one| &one.name));
        for event in self.events.drain(..) {
            news::spread(pack, &self.world, &mut self.audience, &event);
        }
    }

    fn confirm(&mut self, pack: &Pack, id: TransactionId) {
        let was_failing = self.saves.is_failing();
        for reveal in self.saves.confirm(id) {
            let Some(resident) = self.roster.get_mut(reveal.account) else { continue };
            if resident.confirmed != reveal.belongings {
                resident.confirmed = reveal.belongings.clone();
                self.audience.tell(reveal.account, Update::Belongings(reveal.belongings));
            }
            for haul in reveal.gains {
                self.audience.tell(reveal.account, Update::Gained(view::haul(pack, &haul)));
            }
        }
        if was_failing && !self.saves.is_failing() {
            self.audience.tell_all(Update::Told(Notice::new("news-saving-again")));
        }
    }

    fn fail(&mut self, id: TransactionId, failure: Failure) {
        match failure {
            Failure::Unavailable => {
                if !self.saves.is_failing() {
                    self.audience.tell_all(Update::Told(Notice::new("news-cannot-save")));
                }
                self.saves.retry_later(id, self.now());
            }
            Failure::AccountsLost(lost) => {
                self.saves.disown(&lost, self.now());
                for account in lost {
                    self.dismiss_player(account, Farewell::Replaced);
                    self.roster.evict(&mut self.world, account);
                }
            }
            Failure::ZoneLost => self.close(State::Lost),
        }
    }
}
