//! One island and everyone on it. It routes each dispatch to the part that deals with it.

mod audience;
mod document;
mod greeting;
mod news;
mod roster;
mod sandbox;
mod saves;
mod speech;
mod standings;

use glam::Vec2;
use yvaldis_pack::{Pack, Ticks};
use yvaldis_protocol::{self as protocol, Format, Notice, Update};
use yvaldis_sim::{self as sim, LONGEST_GRACE, Order};
use yvaldis_world::{Clock, Command, Event, Haggle, PlayerId, Request, World};

pub use self::document::ZoneDocumentError;
use self::{
    audience::{Audience, Viewer},
    document::ZoneDocument,
    greeting::greeting,
    roster::Roster,
    saves::Saves,
    standings::Standings,
};
use crate::{
    AccountId, Failure, Opening, SessionId, TransactionId, intent,
    link::{Dispatch, Matter, Report},
    notice, view,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    Open,
    Closing,
    /// It has saved everything, or it has a newer owner and may save nothing.
    Closed,
}

#[derive(Debug)]
pub(crate) struct Zone {
    state: State,
    /// The Unix time of the first tick.
    opened: u64,
    world: World,
    roster: Roster,
    audience: Audience,
    standings: Standings,
    saves: Saves,
    commands: Vec<(PlayerId, Command)>,
    events: Vec<Event>,
}

impl Zone {
    pub fn open(pack: &Pack, opening: &Opening, clock: Clock) -> Result<Self, ZoneDocumentError> {
        let stored = opening.document.as_deref().map(ZoneDocument::read).transpose()?.unwrap_or_default();
        let absence = |boss| stored.absence(boss, opening.unix_seconds);
        Ok(Self {
            state: State::Open,
            opened: opening.unix_seconds,
            world: World::new(pack, opening.zone.island(), opening.seed, clock, absence),
            roster: Roster::default(),
            audience: Audience::default(),
            standings: Standings::default(),
            saves: Saves::new(opening.zone, opening.epoch),
            commands: Vec::new(),
            events: Vec::new(),
        })
    }

    /// Runs one tick.
    pub fn step(
        &mut self,
        pack: &Pack,
        dispatches: impl Iterator<Item = Dispatch>,
        reports: &mut Vec<Report>,
    ) {
        dispatches.for_each(|dispatch| self.take(pack, dispatch, reports));
        if !self.is_closed() {
            self.release_actions(pack);
            self.world.step(pack, &self.commands, &mut self.events);
            self.commands.clear();
            self.report(pack, reports);
            self.see_off(reports);
            self.events.clear();
            self.save(pack, reports);
        }
        reports.extend(self.is_closed().then_some(Report::Closed));
    }

    pub fn is_closed(&self) -> bool {
        self.state == State::Closed
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    fn now(&self) -> Ticks {
        self.world.field().now()
    }

    fn take(&mut self, pack: &Pack, dispatch: Dispatch, reports: &mut Vec<Report>) {
        match dispatch {
            _ if self.is_closed() => {}
            Dispatch::About(account, matter) => {
                if let Err(refusal) = self.attend(pack, account, matter) {
                    self.audience.tell(account, Update::Refused(refusal));
                }
            }
            Dispatch::Committed(id) => self.confirm(pack, id),
            Dispatch::Failed(id, failure) => self.fail(id, failure, reports),
            Dispatch::SetClock(clock) => self.world.set_clock(pack, clock, &mut self.events),
            Dispatch::Close => self.state = State::Closing,
        }
    }

    fn attend(&mut self, pack: &Pack, account: AccountId, matter: Matter) -> Result<(), Notice> {
        let now = self.now();
        match matter {
            Matter::Admit(claim, loaded) => self.roster.enrol(pack, &self.world, account, claim, loaded),
            Matter::Seat(session, format) => self.seat(pack, account, session, format),
            Matter::Unseat => self.unseat(account),
            Matter::Latency { round_trip_ms } => self.order(account, Order::latency(round_trip_ms)),
            Matter::Sync { stamp } => self.audience.tell(account, Update::Synced { stamp }),
            Matter::Act { serial, tick, action } => {
                if let Some(viewer) = self.audience.viewer(account) {
                    viewer.timeline.push(now, tick, serial, action);
                }
            }
            Matter::Ask(asked) => self.ask(pack, account, asked)?,
            Matter::Command(line) => {
                self.commands.push((account.into(), Command::Cheat(sandbox::parse(pack, &line)?)))
            }
            Matter::Say(carry, text) => {
                if let Some((player, resident)) =
                    self.world.player(account.into()).zip(self.roster.get(account))
                {
                    let speaker = (player.unit, resident.name.as_str());
                    speech::spread(self.world.field(), &mut self.audience, speaker, carry, &text);
                }
            }
            Matter::Tell(update) => self.audience.tell(account, update),
            Matter::Enlist(party) => {
                self.world.set_party(account.into(), party);
                self.standings.watch(account, party.is_some());
            }
        }
        Ok(())
    }

    fn seat(&mut self, pack: &Pack, account: AccountId, session: SessionId, format: Format) {
        self.roster.bring_in(pack, &mut self.world, account);
        let Some((player, resident)) = self.world.player(account.into()).zip(self.roster.get(account)) else {
            return;
        };
        self.audience.admit(account, Viewer::new(session, format, player.unit));
        greeting(pack, &self.world, player, &resident.confirmed)
            .for_each(|update| self.audience.tell(account, update));
        // Until its first ping comes back, a connection gets the benefit of the doubt.
        self.order(account, Order::Latency(LONGEST_GRACE));
        // This socket has not seen any trade that the last one was in.
        self.commands.push((account.into(), Command::Haggle(Haggle::Cancel)));
    }

    fn unseat(&mut self, account: AccountId) {
        if self.audience.remove(account).is_some() {
            self.roster.let_go(&self.world, account);
            self.order(account, Order::Steer(Vec2::ZERO));
            self.commands.push((account.into(), Command::Haggle(Haggle::Cancel)));
        }
    }

    fn order(&mut self, account: AccountId, order: Order) {
        self.commands.push((account.into(), Command::Order(order)));
    }

    fn ask(&mut self, pack: &Pack, account: AccountId, asked: protocol::Request) -> Result<(), Notice> {
        let sight = |key| self.audience.find(self.world.field(), account, key);
        let command = intent::request(pack, &sight, asked).map_err(notice::of_denial)?;
        let moves_no_value = matches!(
            command,
            Command::Request(Request::Talk(_) | Request::Revive) | Command::Haggle(Haggle::Cancel)
        );
        if self.saves.is_failing() && !moves_no_value {
            return Err(Notice::new("refusal-cannot-save"));
        }
        self.commands.push((account.into(), command));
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

    /// Passes the tick's events on to the store, the players and their parties.
    fn report(&mut self, pack: &Pack, reports: &mut Vec<Report>) {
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
        self.events
            .iter()
            .for_each(|event| news::spread(pack, &self.world, &self.roster, &mut self.audience, event));
        self.audience.flush(self.now(), reports);
        self.standings.report(&self.world, reports);
    }

    /// Takes out whoever has sailed, now that they have had their last frame.
    fn see_off(&mut self, reports: &mut Vec<Report>) {
        for event in &self.events {
            if let Event::Sailed { player, to } = *event {
                let account = player.into();
                self.audience.remove(account);
                self.roster.embark(&mut self.world, account, to);
                self.saves.note_progress(account);
                reports.push(Report::Sailing(account));
            }
        }
    }

    fn save(&mut self, pack: &Pack, reports: &mut Vec<Report>) {
        let (now, is_closing) = (self.now(), self.state == State::Closing);
        self.roster.tend(&mut self.world, &mut self.saves, is_closing, reports);
        let prepare = |account, pending| self.roster.prepare(pack, &mut self.world, account, pending);
        reports.extend(self.saves.commit(now, prepare).map(Report::Commit));
        if is_closing && self.roster.is_empty() && self.saves.is_idle() {
            self.state = State::Closed;
        }
    }

    fn confirm(&mut self, pack: &Pack, id: TransactionId) {
        let was_failing = self.saves.is_failing();
        for reveal in self.saves.confirm(id) {
            let Some(resident) = self.roster.get_mut(reveal.account) else { continue };
            if resident.confirmed != reveal.belongings {
                resident.confirmed = reveal.belongings.clone();
                self.audience.tell(reveal.account, Update::Belongings(reveal.belongings.into()));
            }
            if reveal.has_traded {
                self.audience.tell(reveal.account, Update::Told(Notice::new("news-traded")));
            }
            for haul in reveal.gains {
                self.audience.tell(reveal.account, Update::Gained(view::haul(pack, &haul)));
            }
        }
        if was_failing && !self.saves.is_failing() {
            self.audience.tell_all(Update::Told(Notice::new("news-saving-again")));
        }
    }

    fn fail(&mut self, id: TransactionId, failure: Failure, reports: &mut Vec<Report>) {
        match failure {
            Failure::Unavailable => {
                if !self.saves.is_failing() {
                    self.audience.tell_all(Update::Told(Notice::new("news-cannot-save")));
                }
                self.saves.retry_later(id, self.now());
            }
            Failure::AccountsLost(lost) => {
                let lost = self.saves.entangled(lost);
                self.saves.disown(&lost, self.now());
                for account in lost {
                    self.audience.remove(account);
                    self.roster.evict(&mut self.world, account);
                    reports.push(Report::Lost(account));
                }
            }
            Failure::ZoneLost => self.state = State::Closed,
        }
    }
}
