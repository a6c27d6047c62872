//! One run of the server, from its start to its death, with a dealer at each socket.

use yvaldis_pack::{Pack, Ticks};
use yvaldis_pilot::Dealer;
use yvaldis_protocol::Update;
use yvaldis_realm::{
    AccountId,
    rehearsal::{Client, Rehearsal, Store},
};
use yvaldis_sim::Stream;

use super::audit::Audit;

/// That a dealer acts in any one tick.
const EAGERNESS: f32 = 0.3;
const LONGEST_REST: u32 = 30;

pub(super) struct Process<'a> {
    pub realm: Rehearsal<'a>,
    seats: Vec<Seat>,
}

struct Seat {
    account: AccountId,
    line: Option<(Client, Dealer)>,
    dials_at: Ticks,
}

impl<'a> Process<'a> {
    pub fn start(pack: &'a Pack, store: &mut Store, unix_seconds: u64) -> Self {
        let mut realm = Rehearsal::open(pack, std::mem::take(store), unix_seconds, true);
        std::mem::swap(&mut realm.store, store);
        let seats = store.accounts.keys().map(|&account| Seat { account, line: None, dials_at: Ticks(0) });
        Self { realm, seats: seats.collect() }
    }

    /// Lends it the store, which outlives it.
    pub fn with_store(&mut self, store: &mut Store, work: impl FnOnce(&mut Rehearsal)) {
        std::mem::swap(&mut self.realm.store, store);
        work(&mut self.realm);
        std::mem::swap(&mut self.realm.store, store);
    }

    /// Opens a socket for each player who has been without one for long enough.
    pub fn dial(&mut self, dice: &mut Stream) {
        let now = self.realm.now();
        for seat in self.seats.iter_mut().filter(|seat| seat.line.is_none() && seat.dials_at <= now) {
            seat.line = Some((self.realm.connect(seat.account), Dealer::new(dice.seed(), true)));
        }
    }

    pub fn deal(&mut self, dice: &mut Stream) {
        for (client, dealer) in self.seats.iter_mut().filter_map(|seat| seat.line.as_mut()) {
            if let Some(intent) = dice.chance(EAGERNESS).then(|| dealer.decide(self.realm.pack)).flatten() {
                self.realm.send(*client, intent);
            }
        }
    }

    /// Shows each player their frames, which the audit sees first.
    pub fn show(&mut self, audit: &Audit, dice: &mut Stream) -> Result<(), String> {
        for index in 0..self.seats.len() {
            let Some((client, dealer)) = &mut self.seats[index].line else { continue };
            for frame in self.realm.take_frames(*client) {
                for update in &frame.updates {
                    if let Update::Belongings(shown) = update {
                        audit.check_shown(self.realm.pack, client.account, shown)?;
                    }
                }
                dealer.see(&frame);
            }
            if self.realm.farewells.contains_key(&client.session) {
                self.hang_up(index, dice);
            }
        }
        Ok(())
    }

    pub fn hang_up(&mut self, seat: usize, dice: &mut Stream) {
        let seat = &mut self.seats[seat];
        if let Some((client, _)) = seat.line.take() {
            seat.dials_at = self.realm.disconnect(client).now() + Ticks(dice.whole(0, LONGEST_REST));
        }
    }

    /// The player opens another tab, and leaves the first as it is.
    pub fn forsake(&mut self, seat: usize) {
        self.seats[seat].line = None;
    }

    pub fn is_everyone_in(&self) -> bool {
        self.seats
            .iter()
            .all(|seat| seat.line.as_ref().is_some_and(|(_, dealer)| dealer.view.welcome.is_some()))
    }
}
