//! Moves through one part of a reel: forwards a tick at a time, to any moment, or off the tape altogether.

use yvaldis_pack::{Pack, Ticks};
use yvaldis_protocol::Programme;
use yvaldis_sim::{Bookmark, Event, Field, Order, Playback, UnitId};

use super::{Ticket, programme::Notes};

/// No seek steps further than this from a bookmark.
const CHAPTER: Ticks = Ticks::from_seconds(5);
/// The field goes on this long after the part, so that its last blow can be seen to fall.
const CURTAIN: Ticks = Ticks::from_seconds(2);
/// How many units are stepped, all told, in one tick's work on a preview.
const PREVIEW_EFFORT: usize = 8_000;

#[derive(Debug)]
pub(super) struct Projector {
    pub ticket: Ticket,
    playback: Playback,
    bookmarks: Vec<Bookmark>,
    /// Until the whole part has been run through once.
    notes: Option<Notes>,
    pub taken_over: Option<Ticks>,
}

impl Projector {
    pub fn load(ticket: Ticket) -> Option<Self> {
        let playback = Playback::resume(&ticket.reel.tape, &ticket.reel.tape.start())?;
        Some(Self {
            ticket,
            playback,
            bookmarks: Vec::new(),
            notes: Some(Notes::default()),
            taken_over: None,
        })
    }

    pub fn field(&self) -> &Field {
        self.playback.field()
    }

    pub fn hero(&self) -> UnitId {
        self.ticket.part().unit
    }

    fn last(&self) -> Ticks {
        self.ticket.part().last + CURTAIN
    }

    pub fn is_previewing(&self) -> bool {
        self.notes.is_some()
    }

    pub fn has_ended(&self) -> bool {
        self.taken_over.is_none() && self.field().now() >= self.last()
    }

    /// Does a tick's share of the first run through, and at its end goes back to the start.
    pub fn preview(&mut self, pack: &Pack) -> Option<Programme> {
        let (mut notes, mut events, first) = (self.notes.take()?, Vec::new(), self.ticket.part().first);
        for _ in 0..PREVIEW_EFFORT.div_ceil(1 + self.field().units().count()) {
            let now = self.field().now();
            if now >= first {
                notes.look(self.field(), &self.ticket, now - first);
                if (now - first).is_beat(CHAPTER, 0) {
                    self.bookmarks.push(self.playback.bookmark());
                }
            }
            if self.has_ended() {
                self.seek(pack, first);
                return Some(notes.into_programme(&self.ticket, self.field().now()..=self.last()));
            }
            self.step(pack, [], &mut events);
            if now >= first {
                events.iter().for_each(|event| notes.hear(pack, self.field(), self.hero(), event));
            }
            events.clear();
        }
        self.notes = Some(notes);
        None
    }

    /// `orders` count only once it has been taken over.
    pub fn step(&mut self, pack: &Pack, orders: impl IntoIterator<Item = Order>, events: &mut Vec<Event>) {
        let (hero, tape) = (self.hero(), &self.ticket.reel.tape);
        if self.taken_over.is_some() {
            self.playback.improvise(pack, tape, orders.into_iter().map(|order| (hero, order)), events);
        } else if self.field().now() < self.ticket.part().last {
            self.playback.step(pack, tape, events);
        } else {
            self.playback.improvise(pack, tape, [], events);
        }
    }

    pub fn seek(&mut self, pack: &Pack, tick: Ticks) {
        let tick = tick.clamp(self.ticket.part().first, self.last());
        let mark = self.bookmarks.iter().rfind(|mark| mark.tick <= tick);
        let Some(playback) = mark.and_then(|mark| Playback::resume(&self.ticket.reel.tape, mark)) else {
            return;
        };
        (self.playback, self.taken_over) = (playback, None);
        let mut events = Vec::new();
        while self.field().now() < tick {
            self.step(pack, [], &mut events);
            events.clear();
        }
    }

    pub fn take_over(&mut self) {
        self.playback.take_over(self.hero());
        self.taken_over.get_or_insert(self.playback.field().now());
    }
}
