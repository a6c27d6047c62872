//! The hub's dealings with the other nodes, and with the parties, which may be on one of them.

use yvaldis_pack::Ticks;
use yvaldis_protocol::{Notice, Update};

use super::{
    Hub, ROUNDS,
    steward::{Host, Register, Stewardship},
};
use crate::{
    AccountId, Memo, Message, Muster, Output, Steward, Tidings, ZoneId,
    cluster::Topic,
    link::{Dispatch, Matter},
    party::{Call, Parties, Word},
};

const MUSTERS: Ticks = Ticks(10);
const CLOCK_CHECKS: Ticks = Ticks::from_seconds(5);
/// A node that stalls loses ticks. It is left to lag by this much.
const CLOCK_SLACK: Ticks = Ticks::from_seconds(2);

impl Hub {
    pub(super) fn heed(&mut self, tidings: Tidings) {
        match tidings {
            Tidings::Referred { session, account, format, door, baggage } => {
                self.connect(session, account, format, |directory| directory.unpack(account, door, baggage))
            }
            Tidings::AccountAt(account, node) => {
                self.archive.bookings.remove(&account);
                self.directory.refer(account, node, &mut self.post);
            }
            Tidings::ZoneAt(zone, node) => {
                self.atlas.note_shut(zone);
                for account in self.directory.bound_for(zone).collect::<Vec<_>>() {
                    self.directory.consign(account, node, &mut self.post);
                }
            }
            Tidings::Steward(steward) => self.appoint(steward),
            Tidings::Memo(from, Memo(topic)) => self.read(Some(from), topic),
            Tidings::Parted(node) => self.at_register(|register| register.doubt(node)),
            Tidings::Linked(is_linked) => self.tell_all(&Update::Told(Notice::new(if is_linked {
                "news-linked-again"
            } else {
                "news-cut-off"
            }))),
            Tidings::Drain => self.is_draining = true,
        }
    }

    pub(super) fn tend_as_node(&mut self) {
        if self.is_draining && self.call_recess() {
            self.is_draining = false;
            self.end_recess();
        }
        if self.now.is_beat(ROUNDS, 0) {
            self.tell_steward(Topic::Roll(self.directory.connected().collect()));
            let now = self.now;
            self.at_register(|register| register.drop_unheard(now));
            let is_full = |&zone: &ZoneId| self.is_full(zone, self.directory.owned_by(zone).count());
            let full: Vec<_> = self.atlas.running().filter(is_full).collect();
            if !full.is_empty() {
                self.tell_peers(Topic::Full(full));
            }
        }
        if self.now.is_beat(CLOCK_CHECKS, 0) {
            self.tell_peers(Topic::Clock(self.clock));
        }
        if self.now.is_beat(MUSTERS, 0) {
            let parties = match &self.stewardship {
                Stewardship::Here(register) => Some(register.parties.to_document()),
                Stewardship::At(_) => None,
            };
            let muster = Muster { players: self.players(), zones: self.atlas.running().collect(), parties };
            self.post.outputs.push(Output::Cluster(Message::Muster(muster)));
        }
    }

    pub(super) fn call_parties(&mut self, account: AccountId, call: Call) {
        self.tell_steward(Topic::Call(account, call));
    }

    /// Does something with the parties if they are kept here, and passes on the news.
    pub(super) fn at_register(&mut self, work: impl FnOnce(&mut Register)) {
        let Stewardship::Here(register) = &mut self.stewardship else { return };
        work(register);
        for (host, account, word) in register.take_news() {
            self.tell_node(host, Topic::Word(account, word));
        }
    }

    pub(super) fn tell_peers(&mut self, topic: Topic) {
        let message = self.policy.is_node.then_some(Message::Memo(None, Memo(topic)));
        self.post.outputs.extend(message.map(Output::Cluster));
    }

    pub(super) fn spread_clock(&mut self) {
        self.atlas.running().for_each(|zone| self.post.send(zone, Dispatch::SetClock(self.clock)));
    }

    fn tell_steward(&mut self, topic: Topic) {
        let host = if let Stewardship::At(node) = self.stewardship { Some(node) } else { None };
        self.tell_node(host, topic);
    }

    fn tell_node(&mut self, host: Host, topic: Topic) {
        match host {
            Some(_) => self.post.outputs.push(Output::Cluster(Message::Memo(host, Memo(topic)))),
            None => self.read(None, topic),
        }
    }

    fn read(&mut self, from: Host, topic: Topic) {
        let now = self.now;
        match topic {
            Topic::Call(account, call) => {
                self.at_register(|register| register.take(from, account, call, now))
            }
            Topic::Word(account, Word::Tell(update)) => self.forward(account, Matter::Tell(update)),
            Topic::Word(account, Word::Enlist(party)) => self.forward(account, Matter::Enlist(party)),
            Topic::Word(account, Word::Summon(zone)) => self.directory.summon(account, zone, &mut self.post),
            Topic::Roll(roll) => {
                let mut unknown = Vec::new();
                self.at_register(|register| unknown = register.check_roll(from, roll, now));
                if !unknown.is_empty() {
                    self.tell_node(from, Topic::Unknown(unknown));
                }
            }
            Topic::Unknown(accounts) => self.remind_steward(accounts),
            Topic::Chatter { lodge, speaker, line } => {
                let deaf = self.directory.deaf_to(speaker);
                let listeners = self.directory.owned_by(lodge).filter(|account| !deaf.contains(account));
                for account in listeners.collect::<Vec<_>>() {
                    self.forward(account, Matter::Tell(line.clone()));
                }
            }
            Topic::Full(zones) => self.atlas.note_full(zones, now),
            Topic::Clock(clock) => {
                let lag = (clock.days() - self.clock.days()) * f64::from(clock.day_length().0);
                if lag > f64::from(CLOCK_SLACK.0 * clock.speed) {
                    self.read(from, Topic::SetClock(clock));
                }
            }
            Topic::SetClock(clock) => {
                self.clock = clock;
                self.spread_clock();
            }
        }
    }

    fn appoint(&mut self, steward: Steward) {
        self.stewardship = match steward {
            Steward::At(node) => Stewardship::At(node),
            Steward::Here(document) => {
                let parties = document.map(|text| Parties::from_document(&text, self.now)).transpose();
                let parties = parties.unwrap_or_else(|error| {
                    self.post.outputs.push(Output::Trouble(format!("the parties cannot be read: {error}")));
                    None
                });
                Stewardship::Here(Register::of(parties.unwrap_or_default()))
            }
        };
        self.remind_steward(self.directory.connected().collect());
    }

    fn remind_steward(&mut self, accounts: Vec<AccountId>) {
        for account in accounts {
            if let Some(greeting) = self.directory.greeting(account) {
                self.call_parties(account, Call::Remind(greeting));
            }
        }
    }
}
