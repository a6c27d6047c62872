//! One island and everyone on it. It routes each dispatch to the part that deals with it.

mod cameras;
mod copy;
mod document;
mod greeting;
mod ledger;
mod news;
mod roster;
mod speech;
mod standings;

use glam::Vec2;
use yvaldis_account::Stamina;
use yvaldis_pack::{Id, Pack, Ticks, land::Island};
use yvaldis_protocol::{self as protocol, Format, Notice, ReplayRequest, TradeRequest, Update};
use yvaldis_sim::{self as sim, LONGEST_GRACE, Order};
use yvaldis_world::{Cheat, Clock, Command, Event, FIGHTERS, Haggle, Mode, PlayerId, Request, World};

pub use self::document::ZoneDocumentError;
use self::{
    cameras::Cameras, document::ZoneDocument, greeting::greeting, roster::Roster, standings::Standings,
};
use crate::{
    AccountId, Failure, Opening, Policy, SessionId, TransactionId,
    audience::{Audience, Viewer},
    grants, intent,
    link::{Dispatch, Matter, Report, State},
    notice,
    sandbox::{self, Wish},
    saves::{Deal, Saves},
    view,
};

#[derive(Debug)]
pub(crate) struct Zone {
    state: State,
    /// The Unix time of the first tick.
    opened: u64,
    unix_seconds: u64,
    policy: Policy,
    world: World,
    /// What it has stored of those whom the pack lacks.
    dormant: ZoneDocument,
    /// As the players were last shown it.
    delve: Option<protocol::Delve>,
    roster: Roster,
    audience: Audience,
    standings: Standings,
    cameras: Cameras,
    saves: Saves,
    commands: Vec<(PlayerId, Command)>,
    events: Vec<Event>,
}

impl Zone {
    pub fn open(
        pack: &Pack,
        island: Id<Island>,
        opening: &Opening,
        clock: Clock,
        policy: Policy,
    ) -> Result<Self, ZoneDocumentError> {
        let stored = opening.document.as_deref().map(|text| ZoneDocument::read(pack, text));
        let stored = stored.transpose()?.unwrap_or_default();
        let absence = |absentee| stored.absence(absentee, opening.unix_seconds);
        let mut world = World::new(pack, island, opening.seed, clock, absence);
        stored
            .progress(pack, opening.unix_seconds)
            .into_iter()
            .for_each(|(cleared, left)| world.resume_delve(cleared, left));
        let turn = pack.open_islands().position(|open| open == island).unwrap_or_default();
        Ok(Self {
            state: State::Open,
            opened: opening.unix_seconds,
            unix_seconds: opening.unix_seconds,
            policy,
            world,
            dormant: stored.into_dormant(pack, opening.unix_seconds),
            delve: None,
            roster: Roster::default(),
            audience: Audience::default(),
            standings: Standings::default(),
            cameras: Cameras::default(),
            saves: Saves::new(opening.zone, opening.epoch, turn),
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
            let orders = self.audience.release_actions(pack, self.world.field());
            orders.into_iter().for_each(|(account, order)| self.order(account, order));
            self.world.step(pack, &self.commands, &mut self.events);
            self.commands.clear();
            self.cameras.roll(pack, &self.world, &self.roster, &self.events, reports);
            self.report(pack, reports);
            self.see_off(pack, reports);
            self.trickle(pack);
            self.events.clear();
            self.save(pack, reports);
        }
        reports.extend(self.is_closed().then_some(Report::Closed));
    }

    pub fn retune(&mut self, old: &Pack, new: &Pack) {
        self.world.retune(old, new);
        // A replay belongs to one pack.
        self.cameras = Cameras::default();
        for player in self.world.players() {
            // So that they are shown what their belongings are now worth.
            self.saves.note_dealing(player.id.into(), Deal::default());
            self.audience.tell(player.id.into(), view::experience(new, &player.account, 0));
        }
    }

    fn is_closed(&self) -> bool {
        self.state == State::Closed
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn save_lag(&self) -> Ticks {
        self.saves.lag(self.now())
    }

    fn now(&self) -> Ticks {
        self.world.field().now()
    }

    fn take(&mut self, pack: &Pack, dispatch: Dispatch, reports: &mut Vec<Report>) {
        match dispatch {
            _ if self.is_closed() => {}
            Dispatch::About(account, Matter::Transfer) => self.transfer(account, reports),
            Dispatch::About(account, matter) => {
                if let Err(refusal) = self.attend(pack, account, matter) {
                    self.audience.tell(account, Update::Refused(refusal));
                }
            }
            Dispatch::Committed(id) => self.confirm(pack, id),
            Dispatch::Failed(id, failure) => self.fail(id, failure, reports),
            Dispatch::SetClock(clock) => self.world.set_clock(pack, clock, &mut self.events),
            Dispatch::Time(unix_seconds) => self.unix_seconds = unix_seconds,
            Dispatch::Settled(_) => {}
            Dispatch::Close => self.state = State::Closing,
        }
    }

    fn attend(&mut self, pack: &Pack, account: AccountId, matter: Matter) -> Result<(), Notice> {
        let now = self.now();
        match matter {
            Matter::Admit(claim, loaded) => {
                if self.roster.is_empty() && copy::has_lapsed(&self.world) {
                    self.world =
                        World::new(pack, self.world.island(), self.unix_seconds, *self.world.clock(), |_| {
                            Ticks(0)
                        });
                    self.opened = self.unix_seconds;
                    (self.audience, self.cameras) = Default::default();
                }
                self.roster.enrol(pack, &self.world, account, claim, loaded)
            }
            Matter::Seat(session, format) => self.seat(pack, account, session, format),
            Matter::Unseat => self.unseat(account),
            Matter::Latency { round_trip_ms } => self.order(account, Order::latency(round_trip_ms)),
            Matter::Sync { stamp } => self.audience.tell(account, Update::Synced { stamp }),
            Matter::Act { serial, tick, action } => self.audience.date(account, now, (tick, serial, action)),
            Matter::Ask(asked) => self.ask(pack, account, asked)?,
            Matter::Solicit(unit, deaf) => {
                let partner = self.audience.find(self.world.field(), account, unit);
                if partner
                    .and_then(|hero| self.world.owner(hero))
                    .is_some_and(|one| deaf.contains(&one.into()))
                {
                    return Err(Notice::new("refusal-blocked"));
                }
                self.ask(pack, account, protocol::Request::Trade(TradeRequest::Propose { unit }))?
            }
            Matter::Command(line) => self.indulge(account, sandbox::parse(pack, &line)?)?,
            Matter::Inbox(inbox) => {
                if let Some(owner) = self.world.account_mut(account.into()) {
                    grants::read((account, owner), inbox, self.unix_seconds, &mut self.saves);
                }
            }
            Matter::Say(said) => {
                if let Some((player, resident)) =
                    self.world.player(account.into()).zip(self.roster.get(account))
                {
                    let speaker = (player.unit, resident.name.as_str());
                    speech::spread(&self.world, &mut self.audience, speaker, said);
                }
            }
            Matter::Replay(ReplayRequest::Open) => {
                self.commands.push((account.into(), Command::Request(Request::Withdraw(Mode::Theatre))))
            }
            Matter::Replay(_) | Matter::Ticket(_) | Matter::Transfer => {}
            Matter::Tell(update) => self.audience.tell(account, update),
            Matter::Enlist(party) => {
                self.world.set_party(account.into(), party.map(|(party, leader)| (party, leader.into())));
                self.standings.watch(account, party.is_some());
            }
        }
        Ok(())
    }

    fn indulge(&mut self, account: AccountId, wish: Wish) -> Result<(), Notice> {
        let command = match wish {
            Wish::Boon(boon) => Command::Cheat(Cheat::Boon(boon)),
            Wish::OnIsland(cheat) => Command::Cheat(cheat),
            Wish::Withdraw(to) => Command::Request(Request::Withdraw(to)),
            Wish::InStronghold(_) => return Err(Notice::new("refusal-only-in-stronghold")),
            Wish::Grant(grant) => {
                if let Some(owner) = self.world.account_mut(account.into()) {
                    self.saves.note_dealing(account, grant.apply(&mut owner.patronage, self.unix_seconds));
                }
                return Ok(());
            }
            Wish::InArena(_) | Wish::Away(_) => return Err(Notice::new("refusal-only-in-arena")),
        };
        self.commands.push((account.into(), command));
        Ok(())
    }

    /// An open client earns stamina for the Arena wherever its hero is.
    fn trickle(&mut self, pack: &Pack) {
        let Some(amount) = Stamina::trickle(pack, self.now(), false) else { return };
        for seated in self.audience.seated() {
            if let Some(account) = self.world.account_mut(seated.into()) {
                let is_premium = self.policy.is_premium(account, self.unix_seconds);
                account.stamina.earn(pack, amount, is_premium);
            }
        }
    }

    fn seat(&mut self, pack: &Pack, account: AccountId, session: SessionId, format: Format) {
        self.roster.bring_in(pack, &mut self.world, account);
        let Some((player, resident)) = self.world.player(account.into()).zip(self.roster.get(account)) else {
            return;
        };
        self.audience.admit(account, Viewer::new(session, format, player.unit));
        greeting(pack, &self.world, player, &resident.confirmed)
            .for_each(|update| self.audience.tell(account, update));
        if self.world.delve().is_some() && self.world.players().count() > FIGHTERS {
            self.audience.tell(account, Update::Refused(Notice::new("refusal-dungeon-full")));
            self.commands.push((account.into(), Command::Request(Request::Surface)));
        }
        if self.saves.is_failing() {
            self.audience.tell(account, Update::Told(Notice::new("news-cannot-save")));
        }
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

    fn transfer(&mut self, account: AccountId, reports: &mut Vec<Report>) {
        let hero = self.world.player(account.into()).map(|player| &self.world.field()[player.unit]);
        if hero.is_some_and(|hero| !hero.is_fighting(self.now())) && self.audience.remove(account).is_some() {
            self.roster.embark(&mut self.world, account, |_| {});
            self.saves.note_progress(account);
            reports.push(Report::Sailing(account));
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

    /// Passes the tick's events on to the store, the players and their parties.
    fn report(&mut self, pack: &Pack, reports: &mut Vec<Report>) {
        for event in &self.events {
            match event {
                Event::Changed { player, dealing } => {
                    ledger::note(&mut self.saves, (*player).into(), dealing)
                }
                Event::BossFell { .. } | Event::Mourned => {
                    self.saves.note_zone(self.dormant.write_with(&self.world, self.opened))
                }
                Event::RoomCleared { .. } => {
                    copy::bind(&mut self.world, &mut self.saves, &self.dormant, self.opened)
                }
                Event::Field(sim::Event::Teleported { unit }) => self.audience.note_teleport(*unit),
                _ => {}
            }
        }
        let resident = |unit| self.world.owner(unit).and_then(|player| self.roster.get(player.into()));
        self.audience.observe(pack, self.world.field(), |unit| resident(unit).map_or("", |one| &one.name));
        self.events
            .iter()
            .for_each(|event| news::spread(pack, &self.world, &self.roster, &mut self.audience, event));
        let delve = view::delve(pack, &self.world);
        if self.delve != delve {
            self.delve.clone_from(&delve);
            delve.into_iter().for_each(|delve| self.audience.tell_all(Update::Delve(delve)));
        }
        self.audience.flush(self.now(), reports);
        self.standings.report(&self.world, reports);
    }

    /// Takes out whoever has left for another zone, now that they have had their last frame.
    fn see_off(&mut self, pack: &Pack, reports: &mut Vec<Report>) {
        for event in &self.events {
            let (Event::Sailed { player, .. } | Event::Withdrew { player, .. }) = *event else { continue };
            let (id, now) = (player.into(), self.unix_seconds);
            let leader = self.world.player(player).and_then(|one| one.leader).unwrap_or(player);
            self.audience.remove(id);
            self.roster.embark(&mut self.world, id, |account| match *event {
                Event::Sailed { to, .. } => {
                    pack.dungeon_on(to.island)
                        .into_iter()
                        .for_each(|dungeon| account.delving.enter(dungeon.id, leader.0, now));
                    account.whereabouts = Some(to);
                }
                Event::Withdrew { to: Mode::Stronghold, .. } => account.crown.is_inside = true,
                Event::Withdrew { to: Mode::Theatre, .. } => reports.push(Report::Excused(id)),
                _ => account.campaign.enter(now),
            });
            self.saves.note_progress(id);
            reports.push(Report::Sailing(id));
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
            let account = reveal.account;
            if let Some(tenancy) = self.roster.get_mut(account) {
                tenancy.reveal(pack, reveal, |update| self.audience.tell(account, update));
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
