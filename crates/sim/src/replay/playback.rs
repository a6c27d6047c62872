//! Plays a tape, or goes on from any moment of it under other orders.

use yvaldis_pack::{Pack, Ticks};

use super::{Amendment, Moment, Tape, decode, encode};
use crate::{Event, Field, Order, Side, UnitId};

/// A unit that is put right by more than this was put there, and did not walk.
const LEAP: f32 = 2.0;

#[derive(Debug)]
pub struct Playback {
    field: Field,
    /// The coming moment, and where it starts and ends on the tape.
    next: Option<Moment>,
    span: (usize, usize),
}

/// A place to come back to.
#[derive(Debug, Clone)]
pub struct Bookmark {
    pub tick: Ticks,
    field: Vec<u8>,
    offset: usize,
}

impl Tape {
    pub fn start(&self) -> Bookmark {
        Bookmark { tick: self.first, field: self.opening.clone(), offset: 0 }
    }

    /// Whether it plays to the very state that was recorded.
    pub fn plays_true(&self, pack: &Pack) -> bool {
        let (Some(mut playback), mut events) = (Playback::resume(self, &self.start()), Vec::new()) else {
            return false;
        };
        for _ in self.first.0..self.last.0 {
            playback.step(pack, self, &mut events);
            events.clear();
        }
        crate::hash(&playback.field) == self.hash
    }
}

impl Playback {
    /// `None` if the tape is not of this build.
    pub fn resume(tape: &Tape, mark: &Bookmark) -> Option<Self> {
        let mut playback = Self { field: decode(&mark.field)?.0, next: None, span: (0, mark.offset) };
        playback.wind(tape);
        Some(playback)
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { tick: self.field.now(), field: encode(&self.field, Vec::new()), offset: self.span.0 }
    }

    /// Runs one tick as it went.
    pub fn step(&mut self, pack: &Pack, tape: &Tape, events: &mut Vec<Event>) {
        let (orders, amendments) = self.take_due(tape);
        self.field.step(pack, orders, events);
        for amendment in amendments {
            if let Amendment::Changed(unit, changed) = &amendment
                && changed.at().distance(self.field[*unit].at()) > LEAP
            {
                events.push(Event::Teleported { unit: *unit });
            }
            amendment.apply(&mut self.field);
        }
    }

    /// Leaves the tape. `hero` awaits orders, and the other heroes fight on by themselves.
    pub fn take_over(&mut self, hero: UnitId) {
        for (id, unit) in &mut self.field.units.by_id {
            let Some(team) = unit.team_mut() else { continue };
            if id == hero {
                team.post = None;
            } else {
                team.auto = true;
            }
            unit.halt();
        }
    }

    /// Runs one tick under these orders. Of the tape, only the beasts that came later still come.
    pub fn improvise(
        &mut self,
        pack: &Pack,
        tape: &Tape,
        orders: impl IntoIterator<Item = (UnitId, Order)>,
        events: &mut Vec<Event>,
    ) {
        let (_, amendments) = self.take_due(tape);
        self.field.step(pack, orders, events);
        for amendment in amendments {
            if let Amendment::Came(_, unit) = amendment
                && unit.side == Side::Beasts
            {
                self.field.add(*unit);
            }
        }
    }

    fn take_due(&mut self, tape: &Tape) -> (Vec<(UnitId, Order)>, Vec<Amendment>) {
        let tick = self.field.now() + Ticks(1);
        let Some(moment) = self.next.take_if(|moment| moment.tick <= tick) else { return Default::default() };
        self.wind(tape);
        (moment.orders, moment.amendments)
    }

    fn wind(&mut self, tape: &Tape) {
        let (next, rest) = decode(&tape.moments[self.span.1..]).unzip();
        (self.next, self.span) = (next, (self.span.1, tape.moments.len() - rest.map_or(0, <[u8]>::len)));
    }
}
