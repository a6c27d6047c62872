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
use yvaldis_realm::{Failure, Input, Output};

use super::{
    Rules,
    clerk::{self, Clerk, Errand},
    gate::Inbox,
    reckoner::Reckoner,
    seats::Seats,
};

const TICK: Duration = Duration::from_millis(1_000 / TICKS_PER_SECOND as u64);
/// Lost time up to this is made up. After a longer pause, racing would leave no one time to dodge.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

/// One run of the realm.
pub(super) struct Ticker<'a> {
    pack: &'a mut Arc<Pack>,
    rules: Box<dyn Rules>,
    clerk: Clerk,
    reckoner: Reckoner,
    /// As the realm last heard it.
    unix_seconds: u64,
    inbox: &'a mut Inbox,
    seats: Seats,
    inputs: Vec<Input>,
    outputs: Vec<Output>,
    /// Whether, since the order to close, the store has refused a write because its zone has a newer owner.
    lost: bool,
}

impl<'a> Ticker<'a> {
    pub fn new(pack: &'a mut Arc<Pack>, rules: Box<dyn Rules>, clerk: Clerk, inbox: &'a mut Inbox) -> Self {
        Self {
            pack,
            rules,
            clerk,
            reckoner: Reckoner::hire(),
            unix_seconds: 0,
            inbox,
            seats: Seats::default(),
            inputs: Vec::new(),
            outputs: Vec::new(),
            lost: false,
        }
    }

    /// Ticks until the realm closes. Returns whether that was on request, with everything saved.
    pub fn run(mut self, closing: &AtomicBool) -> bool {
        let mut told_to_close = false;
        let mut due = Instant::now();
        while !self.rules.is_closed() {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let began = Instant::now();
            if !told_to_close {
                self.lost = false;
                self.revise();
                self.read_letters();
                told_to_close = closing.load(Ordering::Relaxed);
                self.inputs.extend(told_to_close.then_some(Input::Close));
            }
            self.step();
            self.inbox.pulse.beat(began.elapsed(), self.rules.players());
            due = if began.duration_since(due) > LONGEST_CATCH_UP { began } else { due }
                + TICK / self.rules.speed();
        }
        told_to_close && !self.lost
    }

    /// Changes the pack, if there is a new one and the realm is ready for it.
    fn revise(&mut self) {
        let Inbox { revision, revisions, .. } = &mut *self.inbox;
        *revision = revision.take().or_else(|| revisions.try_recv().ok());
        if let Some(next) = revision.take_if(|next| self.rules.adopt(self.pack, &next.pack, next.change)) {
            *self.pack = next.pack;
            next.adopted.send(()).ok();
        }
    }

    /// Reads those that are there now, so that a flood cannot hold the tick back.
    fn read_letters(&mut self) {
        for _ in 0..self.inbox.letters.len() {
            let Ok(letter) = self.inbox.letters.try_recv() else { break };
            self.seats.read(letter, &mut self.inputs);
        }
    }

    fn step(&mut self) {
        let unix_seconds = clerk::unix_seconds();
        if std::mem::replace(&mut self.unix_seconds, unix_seconds) != unix_seconds {
            self.inputs.push(Input::Clock { unix_seconds });
        }
        self.clerk.collect(&mut self.inputs);
        self.reckoner.collect(&mut self.inputs);
        self.lost |= self.inputs.iter().any(|input| matches!(input, Input::Failed(_, Failure::ZoneLost)));
        self.rules.step(self.pack, self.inputs.drain(..), &mut self.outputs);
        for output in self.outputs.drain(..) {
            match output {
                Output::Frame { session, bytes } => self.seats.deliver(session, bytes, &mut self.inputs),
                Output::Dismiss { session, why } => self.seats.dismiss(session, why, &mut self.inputs),
                Output::Claim(account) => self.clerk.send(Errand::Claim(account), &mut self.inputs),
                Output::Open(zone) => {
                    self.clerk.send(Errand::Open(zone, zone.former(self.pack)), &mut self.inputs)
                }
                Output::Commit(transaction) => self.clerk.send(Errand::Commit(transaction), &mut self.inputs),
                Output::Settle(reckoning) => self.reckoner.send(self.pack.clone(), reckoning),
                Output::Trouble(trouble) => tracing::warn!("{trouble}"),
            }
        }
    }
}
