//! The clock: one step of the realm every tick, with what came in before it and what goes out after.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use yvaldis_pack::{Pack, TICKS_PER_SECOND};
use yvaldis_protocol::Farewell;
use yvaldis_realm::{Failure, Input, Message, Output};

use super::{
    Letter, Rules,
    clerk::{self, Clerk, Errand},
    gate::Inbox,
    reckoner::Reckoner,
};
use crate::{cluster::Cry, metrics::Metrics, switchboard::Switchboard};

pub(super) const TICK: Duration = Duration::from_millis(1_000 / TICKS_PER_SECOND as u64);
/// Lost time up to this is made up. After a longer pause, racing would leave no one time to dodge.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

/// What outlives any one run of the realm.
pub(super) struct Premises {
    pub inbox: Inbox,
    pub switchboard: Switchboard,
    pub metrics: Arc<Metrics>,
}

/// One run of the realm.
pub(super) struct Ticker<'a> {
    pack: &'a mut Arc<Pack>,
    premises: &'a mut Premises,
    rules: Box<dyn Rules>,
    clerk: Clerk,
    reckoner: Reckoner,
    /// As the realm last heard it.
    unix_seconds: u64,
    inputs: Vec<Input>,
    outputs: Vec<Output>,
    /// Whether, since the order to close, the store has refused a write because its zone has a newer owner.
    lost: bool,
}

impl<'a> Ticker<'a> {
    pub fn new(
        pack: &'a mut Arc<Pack>,
        rules: Box<dyn Rules>,
        clerk: Clerk,
        premises: &'a mut Premises,
    ) -> Self {
        let (reckoner, inputs, outputs) = (Reckoner::hire(), Vec::new(), Vec::new());
        Self { pack, premises, rules, clerk, reckoner, unix_seconds: 0, inputs, outputs, lost: false }
    }

    /// Ticks until the realm closes. Returns whether that was on request, with everything saved.
    pub fn run(mut self, closing: &AtomicBool) -> bool {
        let mut told_to_close = false;
        let mut due = Instant::now();
        while !self.rules.is_closed() {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let began = Instant::now();
            self.read_letters();
            self.premises.switchboard.listen(&mut self.inputs);
            if !told_to_close {
                self.lost = false;
                self.revise();
                told_to_close = closing.load(Ordering::Relaxed);
                self.inputs.extend(told_to_close.then_some(Input::Close));
            }
            self.step();
            self.premises.switchboard.speak(&mut self.inputs);
            self.take_pulse(began.elapsed());
            due = if began.duration_since(due) > LONGEST_CATCH_UP { began } else { due }
                + TICK / self.rules.speed();
        }
        told_to_close && !self.lost && !self.rules.is_deposed()
    }

    /// Changes the pack, if there is a new one and the realm is ready for it.
    fn revise(&mut self) {
        let Inbox { revision, revisions, .. } = &mut self.premises.inbox;
        *revision = revision.take().or_else(|| revisions.try_recv().ok());
        if let Some(next) = revision.take_if(|next| self.rules.adopt(self.pack, &next.pack, next.change)) {
            *self.pack = next.pack;
            next.adopted.send(()).ok();
        }
    }

    /// Reads those that are there now, so that a flood cannot hold the tick back.
    fn read_letters(&mut self) {
        let (Premises { inbox, switchboard, metrics }, inputs) = (&mut *self.premises, &mut self.inputs);
        let waiting = inbox.letters.len();
        metrics.note_queue("tick", waiting);
        for letter in std::iter::from_fn(|| inbox.letters.try_recv().ok()).take(waiting) {
            match letter {
                Letter::Call(call) => switchboard.answer(*call, inputs),
                Letter::Revoke(tokens) => {
                    switchboard.expel(|_, token| tokens.contains(&token), Farewell::SignedOut, inputs)
                }
                Letter::Expel(out, why) => switchboard.expel(|account, _| account == out, why, inputs),
                Letter::Grants(inboxes) => {
                    inputs.extend(
                        inboxes.into_iter().map(|(account, grants)| Input::Inbox { account, grants }),
                    );
                }
                Letter::Input(input) => inputs.push(input),
            }
        }
    }

    fn step(&mut self) {
        let (Premises { inbox, switchboard, metrics }, inputs) = (&mut *self.premises, &mut self.inputs);
        let unix_seconds = clerk::unix_seconds();
        if std::mem::replace(&mut self.unix_seconds, unix_seconds) != unix_seconds {
            inputs.insert(0, Input::Clock { unix_seconds });
            inbox.pulse.note_roll(self.rules.roll());
        }
        self.clerk.collect(inputs);
        self.reckoner.collect(inputs);
        for input in inputs.iter() {
            match input {
                Input::Committed(_) => _ = metrics.saves.inc(),
                Input::Failed(_, failure) => {
                    metrics.failed_saves.inc();
                    self.lost |= *failure == Failure::ZoneLost;
                }
                _ => {}
            }
        }
        self.rules.step(self.pack, inputs.drain(..), &mut self.outputs);
        for output in self.outputs.drain(..) {
            match output {
                Output::Frame { session, bytes, can_wait } => {
                    switchboard.deliver(session, &bytes, can_wait, inputs)
                }
                Output::Dismiss { session, why } => switchboard.dismiss(session, why, inputs),
                Output::Claim(account) => self.clerk.send(Errand::Claim(account), inputs),
                Output::Open(zone) => self.clerk.send(Errand::Open(zone, zone.former(self.pack)), inputs),
                Output::Commit(transaction) => self.clerk.send(Errand::Commit(transaction), inputs),
                Output::Settle(reckoning) => self.reckoner.send(self.pack.clone(), reckoning),
                Output::Cluster(Message::Consign { account, epoch, to }) => {
                    self.clerk.send(Errand::Consign(account, epoch, to), inputs)
                }
                // The node has dealt with the rest.
                Output::Cluster(_) => {}
                Output::Said { account, text } => {
                    inbox.bus.iter().for_each(|bus| bus.cry(&Cry::Said(account, text.clone())));
                    inbox.transcript.note(account, text);
                }
                Output::Trouble(trouble) => {
                    metrics.troubles.inc();
                    tracing::warn!("{trouble}");
                }
            }
        }
    }

    fn take_pulse(&self, took: Duration) {
        let (Premises { inbox, metrics, .. }, census) = (&*self.premises, self.rules.census());
        inbox.pulse.beat(took, census);
        metrics.ticks.observe(took.as_secs_f64());
        metrics.players.set(census.players as i64);
        metrics.zones.set(census.zones as i64);
        metrics.save_lag.set(census.save_lag.seconds().into());
        metrics.note_queue("database", self.clerk.waiting());
    }
}
