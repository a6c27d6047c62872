//! What lies between the zones: it routes each socket to its hero, hands accounts from zone to zone,
//! and keeps the parties. It knows a zone only by the messages of [`crate::link`].

mod archive;
mod atlas;
mod clockwork;
mod directory;
mod edition;
mod intents;
mod peers;
mod post;
mod steward;
mod voice;

use yvaldis_account::{Account, names};
use yvaldis_pack::{Pack, Ticks};
use yvaldis_protocol::{Edition, Farewell, Format, Update};
use yvaldis_world::Clock;

pub use self::voice::plain;
use self::{archive::Archive, atlas::Atlas, directory::Directory, post::Post, steward::Stewardship};
use crate::{
    AccountId, Attendee, Claim, Input, Output, Policy, SessionId, ZoneId,
    link::{Dispatch, Matter, Report},
    party::Call,
};

/// How often it looks for zones that stand empty, loads to try again, and what has lapsed in the parties.
const ROUNDS: Ticks = Ticks::from_seconds(1);

#[derive(Debug)]
pub(crate) struct Hub {
    pub post: Post,
    /// What a zone that opens is given a copy of.
    pub clock: Clock,
    now: Ticks,
    unix_seconds: u64,
    pub policy: Policy,
    is_closing: bool,
    /// Whether every zone is to close for a change of pack, while the players wait.
    is_in_recess: bool,
    /// Whether that recess is for the zones to move to other nodes.
    is_draining: bool,
    /// Once the pack has been edited.
    edition: Option<Edition>,
    directory: Directory,
    atlas: Atlas,
    stewardship: Stewardship,
    archive: Archive,
}

impl Hub {
    pub fn new(clock: Clock, policy: Policy) -> Self {
        Self {
            post: Post::default(),
            clock,
            now: Ticks(0),
            unix_seconds: 0,
            policy,
            is_closing: false,
            is_in_recess: false,
            is_draining: false,
            edition: None,
            directory: Directory::default(),
            atlas: Atlas::default(),
            stewardship: Stewardship::Here(Box::default()),
            archive: Archive::default(),
        }
    }

    pub fn is_closing(&self) -> bool {
        self.is_closing
    }

    pub fn players(&self) -> usize {
        self.directory.connected().len()
    }

    pub fn roll(&self) -> Vec<Attendee> {
        self.directory.roll()
    }

    pub fn take(&mut self, pack: &Pack, input: Input) {
        match input {
            Input::Connected { session, account, format } => self.connect(session, account, format, |_| {}),
            Input::Received { session, intent } => {
                if let Some(account) = self.directory.account(session)
                    && let Err(refusal) = self.receive(pack, account, intent)
                {
                    self.forward(account, Matter::Tell(Update::Refused(refusal)));
                }
            }
            Input::Latency { session, round_trip_ms } => {
                if let Some(account) = self.directory.account(session) {
                    self.forward(account, Matter::Latency { round_trip_ms });
                }
            }
            Input::Disconnected { session } => {
                if let Some(account) = self.directory.account(session) {
                    self.hang_up(account);
                }
            }
            Input::Claimed { account, claim } => self.load(pack, account, claim),
            Input::Opened { zone, opening: Some(_) } => {
                self.atlas.note_open(zone, self.now);
                self.land_at(zone);
            }
            Input::Opened { zone, opening: None } => {
                self.atlas.note_shut(zone);
                for account in self.directory.bound_for(zone).collect::<Vec<_>>() {
                    self.fail_to_load(account);
                }
            }
            Input::Committed(id) => self.answer(id.zone, Dispatch::Committed(id)),
            Input::Failed(id, failure) => self.answer(id.zone, Dispatch::Failed(id, failure)),
            Input::Clock { unix_seconds } => {
                self.unix_seconds = unix_seconds;
                self.atlas.running().for_each(|zone| self.post.send(zone, Dispatch::Time(unix_seconds)))
            }
            Input::Inbox { account, grants } => self.forward(account, Matter::Inbox(grants)),
            Input::Settled(reckoning) => self.answer(ZoneId::Arenas, Dispatch::Settled(reckoning)),
            Input::Feature(reel) => self.archive.feature = Some(reel),
            Input::Faults(faults) => self.announce(edition::of(pack, faults)),
            Input::Muffling { account, muffling } => {
                if self.directory.session(account).is_some() {
                    self.call_parties(account, Call::Blocks(muffling.blocked.clone()));
                }
                self.directory.muffle(account, muffling);
            }
            Input::Announcement(text) => self.tell_all(&Update::Announcement { text }),
            Input::Cluster(tidings) => self.heed(tidings),
            Input::Close => self.close(),
        }
    }

    pub fn hear(&mut self, zone: ZoneId, report: Report) {
        match report {
            Report::Frame { session, bytes, can_wait } => {
                self.post.outputs.push(Output::Frame { session, bytes, can_wait })
            }
            Report::Commit(transaction) => self.post.outputs.push(Output::Commit(transaction)),
            Report::Settle(reckoning) => self.post.outputs.push(Output::Settle(reckoning)),
            Report::Unsettled(account) => {
                self.post
                    .outputs
                    .push(Output::Trouble(format!("the absence of account {} cannot be settled", account.0)));
                self.turn_away(account, Farewell::LoadFailed);
            }
            Report::Trouble(trouble) => self.post.outputs.push(Output::Trouble(trouble)),
            Report::Standing(account, standing) => self.call_parties(account, Call::Standing(standing)),
            Report::Sailing(account) => self.directory.note_leaving(account, zone),
            Report::Excused(account) => {
                let ticket = self.directory.session(account).and(self.archive.last_of(account));
                self.archive.bookings.extend(ticket.map(|ticket| (account, ticket)));
            }
            Report::Filmed(account, ticket) => {
                self.forward(account, Matter::Tell(Update::Replayable(ticket.billing())));
                self.archive.keep(account, ticket);
            }
            Report::Released(account) => self.directory.reclaim(account, &mut self.post),
            Report::Lost(account) => self.turn_away(account, Farewell::Replaced),
            Report::Closed => {
                for account in self.directory.owned_by(zone).collect::<Vec<_>>() {
                    self.turn_away(account, Farewell::Restarting);
                }
                self.atlas.note_shut(zone);
                self.post.collect(zone).for_each(drop);
                self.land_at(zone);
            }
        }
    }

    /// Lets one tick pass.
    pub fn tend(&mut self) {
        self.now = self.now + Ticks(1);
        self.clock.tick();
        if self.policy.is_node {
            self.tend_as_node();
        }
        if self.is_closing || self.is_in_recess {
            self.atlas.close_all(&mut self.post);
        } else if self.now.is_beat(ROUNDS, 0) {
            let is_used = |zone| self.directory.owned_by(zone).next().is_some();
            self.atlas.close_vacant(self.now, is_used, &mut self.post);
            self.directory.reclaim_stranded(&mut self.post);
            let now = self.now;
            self.at_register(|register| register.parties.tend(now));
        }
    }

    /// Has every zone store its accounts and close. Returns whether they all have.
    pub fn call_recess(&mut self) -> bool {
        self.is_in_recess = true;
        self.directory.unseat_all(&mut self.post);
        self.atlas.is_empty()
    }

    /// Ends any recess. Whoever is held was read under the old pack, and is read again.
    pub fn adopt(&mut self, old: &Pack, new: &Pack) {
        self.archive = Archive::default();
        clockwork::follow_calendar(&mut self.clock, old, new);
        self.announce(edition::of(new, Vec::new()));
        let claims = self.directory.claims();
        claims.into_iter().for_each(|(account, claim)| self.load(new, account, Some(claim)));
        self.end_recess();
    }

    fn end_recess(&mut self) {
        self.is_in_recess = false;
        self.directory.destinations().into_iter().for_each(|zone| self.land_at(zone));
    }

    fn announce(&mut self, edition: Edition) {
        self.tell_all(&Update::Edition(edition.clone()));
        self.edition = Some(edition);
    }

    fn tell_all(&mut self, update: &Update) {
        for account in self.directory.connected().collect::<Vec<_>>() {
            self.forward(account, Matter::Tell(update.clone()));
        }
    }

    /// `settle` comes before the player is seated.
    fn connect(
        &mut self,
        session: SessionId,
        account: AccountId,
        format: Format,
        settle: impl FnOnce(&mut Directory),
    ) {
        if self.is_closing {
            return self.post.outputs.push(Output::Dismiss { session, why: Farewell::Restarting });
        }
        // Only the socket changes, so the party does not see the player go.
        if let Some(session) = self.directory.detach(account, &mut self.post) {
            self.post.outputs.push(Output::Dismiss { session, why: Farewell::Replaced });
        }
        if self.directory.voice(account).is_none() {
            self.archive.bookings.extend(self.archive.featured().map(|ticket| (account, ticket)));
        }
        self.directory.attach(account, session, format, &mut self.post);
        settle(&mut self.directory);
        self.seat(account);
    }

    fn load(&mut self, pack: &Pack, account: AccountId, claim: Option<Claim>) {
        let Some(claim) = claim.filter(|_| self.directory.session(account).is_some()) else {
            return self.fail_to_load(account);
        };
        match Account::from_document(&claim.document) {
            Ok(mut loaded) => {
                loaded.fit_to(pack);
                let is_back =
                    |name: &names::Name| pack.has(name.folder, pack.aliases.current(name.folder, &name.id));
                self.directory.note_dormant(account, names::dormant(pack, &loaded), is_back);
                let is_booked = self.archive.bookings.contains_key(&account);
                let zone = if is_booked { ZoneId::Theatre } else { ZoneId::of(pack, &loaded) };
                let bound =
                    self.directory.hold(account, self.atlas.first_with_room(zone, self.now), claim, loaded);
                // Where the socket is, nothing needs relaying. A replay, though, is only here.
                match self.directory.door(account).filter(|_| zone.is_lodge() && !is_booked) {
                    Some(door) => self.directory.consign(account, door, &mut self.post),
                    None => self.land_at(bound),
                }
            }
            Err(error) => {
                let trouble = format!("account {} cannot be loaded: {error}", account.0);
                self.post.outputs.push(Output::Trouble(trouble));
                self.turn_away(account, Farewell::LoadFailed);
            }
        }
    }

    fn fail_to_load(&mut self, account: AccountId) {
        if !self.directory.strand(account) {
            // A database on another machine may only be restarting, and then the client should keep trying.
            let why = if self.policy.is_node { Farewell::Restarting } else { Farewell::LoadFailed };
            self.turn_away(account, why);
        }
    }

    /// Hands a zone everyone who is bound for it, or else has it opened for them.
    fn land_at(&mut self, zone: ZoneId) {
        let bound: Vec<AccountId> = self.directory.bound_for(zone).collect();
        if !bound.is_empty()
            && !self.is_closing
            && !self.is_in_recess
            && self.atlas.call_at(zone, &mut self.post)
        {
            let further = zone.overflow().map(|next| self.atlas.first_with_room(next, self.now));
            let mut players = self.directory.owned_by(zone).count();
            for account in bound {
                if self.is_full(zone, players) && further.is_some_and(|to| self.directory.divert(account, to))
                {
                    continue;
                }
                players += 1;
                self.directory.hand_over(account, &mut self.post);
                if let Some(ticket) = self.archive.bookings.remove(&account) {
                    self.forward(account, Matter::Ticket(ticket));
                }
                self.seat(account);
            }
            further.into_iter().for_each(|further| self.land_at(further));
        }
    }

    fn is_full(&self, zone: ZoneId, players: usize) -> bool {
        zone.island().is_some() && self.policy.island_players.is_some_and(|most| players >= most.get().into())
    }

    fn seat(&mut self, account: AccountId) {
        if let Some(greeting) = self.directory.greeting(account) {
            self.directory.seat(account, &mut self.post);
            self.call_parties(account, Call::Greet(greeting));
            if let Some(edition) = self.edition.clone() {
                self.forward(account, Matter::Tell(Update::Edition(edition)));
            }
            if let Some(ticket) = self.archive.last_of(account) {
                self.forward(account, Matter::Tell(Update::Replayable(ticket.billing())));
            }
        }
    }

    fn hang_up(&mut self, account: AccountId) -> Option<SessionId> {
        self.call_parties(account, Call::Gone);
        self.archive.bookings.remove(&account);
        self.directory.detach(account, &mut self.post)
    }

    fn dismiss(&mut self, account: AccountId, why: Farewell) {
        let session = self.hang_up(account);
        self.post.outputs.extend(session.map(|session| Output::Dismiss { session, why }));
    }

    /// Dismisses a player whose account no zone has, or will have.
    fn turn_away(&mut self, account: AccountId, why: Farewell) {
        self.dismiss(account, why);
        self.directory.forget(account);
    }

    fn close(&mut self) {
        self.is_closing = true;
        for account in self.directory.connected().collect::<Vec<_>>() {
            self.dismiss(account, Farewell::Restarting);
        }
    }

    fn answer(&mut self, zone: ZoneId, answer: Dispatch) {
        if self.atlas.is_running(zone) {
            self.post.send(zone, answer);
        }
    }

    fn forward(&mut self, account: AccountId, matter: Matter) {
        self.directory.forward(account, matter, &mut self.post);
    }
}
