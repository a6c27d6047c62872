//! A zone in which each player is alone. They share nothing but its transactions and its chat.

use std::{collections::BTreeMap, fmt::Debug};

use yvaldis_account::Account;
use yvaldis_pack::{Pack, Ticks};
use yvaldis_protocol::{Channel, Notice, Request, TradeRequest, Update};
use yvaldis_sim::Stream;
use yvaldis_world::Clock;

use crate::{
    AccountId, AccountWrite, Claim, Failure, Opening, Policy, TransactionId,
    link::{Carry, Dispatch, Matter, Report, Speech, State},
    saves::{Deal, Pending, Reveal, Saves},
};

/// One account in a mode of its own, from its claim until its last write is safe.
pub(crate) trait Lodger: Sized {
    /// Whatever else those of this mode share.
    type Staff: Debug + Default;

    fn admit(
        pack: &Pack,
        house: &mut House<Self::Staff>,
        id: AccountId,
        claim: Claim,
        account: Account,
    ) -> Self;
    /// The account has a newer owner.
    fn evict(_staff: &mut Self::Staff, _id: AccountId) {}
    fn name(&self) -> &str;
    fn tell(&mut self, update: Update);
    /// A sandbox has set the clock.
    fn show_sky(&mut self, pack: &Pack, clock: &Clock);
    /// The pack's looks or the numbers of a fight have changed.
    fn retune(&mut self, old: &Pack, new: &Pack);
    /// What it refuses is told to its player.
    fn take(&mut self, pack: &Pack, house: &mut House<Self::Staff>, matter: Matter) -> Result<(), Notice>;
    /// Runs one tick, and returns whether it stays.
    fn step(
        &mut self,
        pack: &Pack,
        house: &mut House<Self::Staff>,
        is_closing: bool,
        reports: &mut Vec<Report>,
    ) -> bool;
    fn prepare(
        &mut self,
        pack: &Pack,
        clock: &Clock,
        pending: Pending,
    ) -> Option<(AccountWrite, Option<Reveal>)>;
    fn reveal(&mut self, pack: &Pack, reveal: Reveal);
}

#[derive(Debug)]
pub(crate) struct Lodge<G: Lodger> {
    state: State,
    pub house: House<G::Staff>,
    pub guests: BTreeMap<AccountId, G>,
}

/// What the guests have in common.
#[derive(Debug)]
pub(crate) struct House<Staff> {
    pub now: Ticks,
    pub unix_seconds: u64,
    pub clock: Clock,
    pub policy: Policy,
    pub saves: Saves,
    pub seeds: Stream,
    pub staff: Staff,
}

impl<G: Lodger> Lodge<G> {
    pub fn open(opening: &Opening, clock: Clock, policy: Policy) -> Self {
        let house = House {
            now: Ticks(0),
            unix_seconds: opening.unix_seconds,
            clock,
            policy,
            saves: Saves::new(opening.zone, opening.epoch, 1),
            seeds: Stream::new(opening.seed, "campaigns"),
            staff: G::Staff::default(),
        };
        Self { state: State::Open, house, guests: BTreeMap::new() }
    }

    pub fn is_closed(&self) -> bool {
        self.state == State::Closed
    }

    pub fn save_lag(&self) -> Ticks {
        self.house.saves.lag(self.house.now)
    }

    /// Takes a tick's dispatches, and runs it.
    pub fn serve(
        &mut self,
        pack: &Pack,
        dispatches: impl Iterator<Item = Dispatch>,
        reports: &mut Vec<Report>,
    ) {
        dispatches.for_each(|dispatch| self.take(pack, dispatch, reports));
        self.step(pack, reports);
    }

    pub fn retune(&mut self, old: &Pack, new: &Pack) {
        for (&id, guest) in &mut self.guests {
            guest.retune(old, new);
            // So that they are shown what their belongings are now worth.
            self.house.saves.note_dealing(id, Deal::default());
        }
    }

    /// Runs one tick.
    pub fn step(&mut self, pack: &Pack, reports: &mut Vec<Report>) {
        if !self.is_closed() {
            let (house, is_closing) = (&mut self.house, self.state == State::Closing);
            house.now = house.now + Ticks(1);
            house.clock.tick();
            self.guests.retain(|_, guest| guest.step(pack, house, is_closing, reports));
            let prepare =
                |account, pending| self.guests.get_mut(&account)?.prepare(pack, &house.clock, pending);
            reports.extend(house.saves.commit(house.now, prepare).map(Report::Commit));
            if is_closing && self.guests.is_empty() && house.saves.is_idle() {
                self.state = State::Closed;
            }
        }
        reports.extend(self.is_closed().then_some(Report::Closed));
    }

    pub fn take(&mut self, pack: &Pack, dispatch: Dispatch, reports: &mut Vec<Report>) {
        match dispatch {
            _ if self.is_closed() => {}
            Dispatch::About(id, Matter::Admit(claim, account)) => {
                self.guests.insert(id, G::admit(pack, &mut self.house, id, claim, *account));
            }
            Dispatch::About(id, Matter::Say(speech)) => self.say(id, speech),
            Dispatch::About(id, Matter::Solicit(unit, _)) => {
                let asked = Matter::Ask(Request::Trade(TradeRequest::Propose { unit }));
                self.take(pack, Dispatch::About(id, asked), reports)
            }
            Dispatch::About(id, matter) => {
                let Some(guest) = self.guests.get_mut(&id) else { return };
                let is_unwarned = matches!(matter, Matter::Seat(..)) && self.house.saves.is_failing();
                if let Err(refusal) = guest.take(pack, &mut self.house, matter) {
                    guest.tell(Update::Refused(refusal));
                }
                if is_unwarned {
                    guest.tell(Update::Told(Notice::new("news-cannot-save")));
                }
            }
            Dispatch::Committed(id) => self.confirm(pack, id),
            Dispatch::Failed(id, failure) => self.fail(id, failure, reports),
            Dispatch::SetClock(clock) => {
                self.house.clock = clock;
                self.guests.values_mut().for_each(|guest| guest.show_sky(pack, &clock));
            }
            Dispatch::Time(unix_seconds) => self.house.unix_seconds = unix_seconds,
            Dispatch::Settled(_) => {}
            Dispatch::Close => self.state = State::Closing,
        }
    }

    fn say(&mut self, speaker: AccountId, Speech { carry, text, deaf }: Speech) {
        let Some(name) = self.guests.get(&speaker).map(|guest| guest.name().into()) else { return };
        match carry {
            Carry::Everywhere => {
                let line = Update::Chat { name, unit: None, text, channel: Channel::Island };
                let listeners = self.guests.iter_mut().filter(|(id, _)| !deaf.contains(id));
                listeners.for_each(|(_, guest)| guest.tell(line.clone()));
            }
            Carry::Nearby => {
                let line = Update::Chat { name, unit: None, text, channel: Channel::Local };
                self.guests.entry(speaker).and_modify(|guest| guest.tell(line));
            }
        }
    }

    fn tell_all(&mut self, update: &Update) {
        self.guests.values_mut().for_each(|guest| guest.tell(update.clone()));
    }

    fn confirm(&mut self, pack: &Pack, id: TransactionId) {
        let was_failing = self.house.saves.is_failing();
        for reveal in self.house.saves.confirm(id) {
            self.guests.entry(reveal.account).and_modify(|guest| guest.reveal(pack, reveal));
        }
        if was_failing && !self.house.saves.is_failing() {
            self.tell_all(&Update::Told(Notice::new("news-saving-again")));
        }
    }

    fn fail(&mut self, id: TransactionId, failure: Failure, reports: &mut Vec<Report>) {
        match failure {
            Failure::Unavailable => {
                if !self.house.saves.is_failing() {
                    self.tell_all(&Update::Told(Notice::new("news-cannot-save")));
                }
                self.house.saves.retry_later(id, self.house.now);
            }
            Failure::AccountsLost(lost) => {
                self.house.saves.disown(&lost, self.house.now);
                for account in lost {
                    self.guests.remove(&account);
                    G::evict(&mut self.house.staff, account);
                    reports.push(Report::Lost(account));
                }
            }
            Failure::ZoneLost => self.state = State::Closed,
        }
    }
}
