//! One seed: a time of faults, then a calm in which everyone must get back in and the server must save and stop.

use std::collections::BTreeMap;

use yvaldis_pack::{Pack, Ticks};
use yvaldis_realm::{
    AccountId, Input, ZoneId,
    rehearsal::{Rehearsal, Store},
};
use yvaldis_sim::Stream;

use super::{Faults, Ordeal, PLAYERS, audit::Audit, process::Process};

const RAGES_FOR: Ticks = Ticks::from_seconds(45);
const LONGEST_RECOVERY: Ticks = Ticks::from_seconds(30);
/// That a fault strikes in any one tick, in the mildest storm and in the worst.
const FURY: [f32; 2] = [0.01, 0.05];
const LONGEST_OUTAGE: u32 = 50;
const LONGEST_HAUNTING: u32 = 120;
const HOUR: i64 = 3_600;
const CLOCK_STEPS: [i64; 5] = [8 * HOUR, -8 * HOUR, -2, HOUR / 4, 24 * HOUR];

#[derive(Debug, Clone, Copy)]
enum Fault {
    DroppedSocket,
    SecondTab,
    FailedWrites,
    LostAnswers,
    SlowStore,
    Crash,
    /// The old process was only paused, and plays on beside the new.
    Ghost,
    ZonePanic,
    RivalClaim,
    ClockJump,
}

impl Fault {
    /// Each with its name and its weight.
    const ALL: [(Self, &'static str, usize); 10] = [
        (Self::DroppedSocket, "dropped_socket", 5),
        (Self::SecondTab, "second_tab", 2),
        (Self::FailedWrites, "failed_writes", 2),
        (Self::LostAnswers, "lost_answers", 2),
        (Self::SlowStore, "slow_store", 3),
        (Self::Crash, "crash", 2),
        (Self::Ghost, "ghost_process", 1),
        (Self::ZonePanic, "zone_panic", 1),
        (Self::RivalClaim, "rival_claim", 3),
        (Self::ClockJump, "clock_jump", 2),
    ];
}

pub(super) struct Storm<'a> {
    pack: &'a Pack,
    store: Store,
    audit: Audit,
    server: Process<'a>,
    /// With the tick at which it dies at last.
    ghost: Option<(Process<'a>, Ticks)>,
    now: Ticks,
    store_recovers_at: Ticks,
    dice: Stream,
    struck: BTreeMap<&'static str, u64>,
}

impl<'a> Storm<'a> {
    pub fn gather(&Faults { pack, ref store, ref audit, unix_seconds }: &Faults<'a>, seed: u64) -> Self {
        let mut store = store.clone();
        Self {
            pack,
            server: Process::start(pack, &mut store, unix_seconds),
            store,
            audit: audit.clone(),
            ghost: None,
            now: Ticks(0),
            store_recovers_at: Ticks(0),
            dice: Stream::new(seed, "faults"),
            struck: BTreeMap::new(),
        }
    }

    pub fn rage(&mut self) -> Result<(), String> {
        let fury = self.dice.between(FURY[0], FURY[1]);
        let deck: Vec<_> =
            Fault::ALL.iter().flat_map(|&(fault, name, weight)| vec![(fault, name); weight]).collect();
        while self.now < RAGES_FOR {
            if self.dice.chance(fury)
                && let Some(&(fault, name)) = self.dice.pick(&deck)
            {
                *self.struck.entry(name).or_default() += 1;
                self.strike(fault);
            }
            self.deliver_grants();
            self.server.dial(&mut self.dice);
            self.server.deal(&mut self.dice);
            self.tick()?;
        }
        self.ghost = None;
        self.wait("someone never got back in", |storm| {
            storm.server.dial(&mut storm.dice);
            storm.server.is_everyone_in()
        })?;
        self.server.realm.input(Input::Close);
        self.wait("the server never stopped", |storm| storm.server.realm.realm.is_closed())
    }

    pub fn aftermath(self, seed: u64, outcome: Result<(), String>) -> Ordeal {
        let documents: Vec<_> = self.store.accounts.values().map(|claim| &claim.document).collect();
        Ordeal {
            seed,
            breach: outcome.err().map(|breach| format!("at tick {}, {breach}", self.now.0)),
            hash: format!("{:016x}", yvaldis_sim::hash(&documents)),
            faults: self.struck,
            dealings: self.audit.dealings,
        }
    }

    fn strike(&mut self, fault: Fault) {
        let (seat, step) = (self.any_seat(), *self.dice.pick(&CLOCK_STEPS).unwrap_or(&0));
        match fault {
            Fault::DroppedSocket => self.server.hang_up(seat, &mut self.dice),
            Fault::SecondTab => self.server.forsake(seat),
            Fault::FailedWrites => self.outage().is_down = true,
            Fault::LostAnswers => self.outage().loses_answers = true,
            Fault::SlowStore => self.outage().is_stalled = true,
            Fault::Crash | Fault::Ghost => {
                let unix_seconds = self.server.realm.unix_seconds().saturating_add_signed(step);
                let old = std::mem::replace(
                    &mut self.server,
                    Process::start(self.pack, &mut self.store, unix_seconds),
                );
                let dies_at = self.now + Ticks(self.dice.whole(1, LONGEST_HAUNTING));
                self.ghost = matches!(fault, Fault::Ghost).then_some((old, dies_at));
            }
            Fault::ZonePanic => {
                let home = self.pack.places[self.pack.ladder.start].island.into();
                let zone = *self.dice.pick(&[home, ZoneId::Arenas, ZoneId::Strongholds]).unwrap_or(&home);
                self.server.with_store(&mut self.store, |realm| _ = realm.wreck(zone));
            }
            Fault::RivalClaim => {
                self.store.accounts.values_mut().skip(seat).take(1).for_each(|claim| claim.epoch.0 += 1)
            }
            Fault::ClockJump => self.server.realm.skew += step,
        }
    }

    fn outage(&mut self) -> &mut Store {
        self.store_recovers_at = self.now + Ticks(self.dice.whole(1, LONGEST_OUTAGE));
        &mut self.store
    }

    fn deliver_grants(&mut self) {
        if self.dice.chance(0.05) {
            let account = AccountId(self.any_seat() as i64 + 1);
            let lux = self.dice.chance(0.3).then(|| self.dice.whole(1, 99).into());
            self.server.realm.input(Input::Inbox { account, grants: self.audit.grant(account, lux) });
        }
    }

    fn any_seat(&mut self) -> usize {
        self.dice.whole(0, PLAYERS as u32 - 1) as usize
    }

    fn tick(&mut self) -> Result<(), String> {
        self.now = self.now + Ticks(1);
        if self.now >= self.store_recovers_at {
            (self.store.is_down, self.store.loses_answers, self.store.is_stalled) = (false, false, false);
        }
        self.ghost.take_if(|(_, dies_at)| *dies_at <= self.now);
        self.ghost.iter_mut().for_each(|(ghost, _)| ghost.deal(&mut self.dice));
        for process in [&mut self.server].into_iter().chain(self.ghost.as_mut().map(|(ghost, _)| ghost)) {
            process.with_store(&mut self.store, |realm: &mut Rehearsal| _ = realm.tick());
            self.audit.read(self.pack, &mut self.store)?;
            process.show(&self.audit, &mut self.dice)?;
        }
        Ok(())
    }

    fn wait(&mut self, failure: &str, mut is_done: impl FnMut(&mut Self) -> bool) -> Result<(), String> {
        let deadline = self.now + LONGEST_RECOVERY;
        while !is_done(self) {
            self.tick()?;
            (self.now < deadline).then_some(()).ok_or(failure)?;
        }
        Ok(())
    }
}
