//! Follows a field tick by tick, and makes a tape of it.

use slotmap::SecondaryMap;
use yvaldis_pack::{Pack, Ticks};

use super::{Amendment, Moment, Tape, amendment::conform, encode};
use crate::{Event, Field, UnitId};

/// A unit comes on stage this near the star, and goes off a little further out, so that none flickers.
const STAGE: f32 = 45.0;
const WINGS: f32 = 60.0;

#[derive(Debug)]
pub struct Recorder {
    /// Without one, everyone is on stage.
    star: Option<UnitId>,
    copy: Field,
    tape: Tape,
    /// When those came who were not there from the start.
    entrances: SecondaryMap<UnitId, Ticks>,
    // Kept between ticks only for their allocations.
    cast: Vec<UnitId>,
    events: Vec<Event>,
}

impl Recorder {
    /// Of everything on the field.
    pub fn of_all(field: &Field) -> Self {
        Self::starting(field.clone(), None)
    }

    /// Of what happens round one unit, wherever it goes.
    pub fn around(field: &Field, star: UnitId) -> Self {
        let (mut copy, centre) = (field.clone(), field[star].at());
        let mut cast: Vec<_> = field.near(centre, STAGE).map(|(id, _)| id).collect();
        cast.sort_unstable();
        conform(&mut copy, field, &cast);
        Self::starting(copy, Some(star))
    }

    fn starting(copy: Field, star: Option<UnitId>) -> Self {
        let (now, opening) = (copy.now(), encode(&copy, Vec::new()));
        let tape = Tape { first: now, last: now, hash: 0, opening, moments: Vec::new() };
        Self { star, copy, tape, entrances: SecondaryMap::new(), cast: Vec::new(), events: Vec::new() }
    }

    /// Call it once for each tick of `field`, when that tick's work is done, with all of its events.
    pub fn follow<'a>(&mut self, pack: &Pack, field: &Field, events: impl IntoIterator<Item = &'a Event>) {
        let orders = events.into_iter().filter_map(|event| match *event {
            Event::Ordered { unit, order } if self.has(unit) => Some((unit, order)),
            _ => None,
        });
        let orders: Vec<_> = orders.collect();
        self.copy.step(pack, orders.iter().copied(), &mut self.events);
        self.events.clear();
        let tick = self.copy.now();
        self.call_cast(field);
        let amendments = conform(&mut self.copy, field, &self.cast);
        for amendment in &amendments {
            if let Amendment::Came(unit, _) = *amendment {
                self.entrances.insert(unit, tick);
            }
        }
        if !orders.is_empty() || !amendments.is_empty() {
            let moments = std::mem::take(&mut self.tape.moments);
            self.tape.moments = encode(&Moment { tick, orders, amendments }, moments);
        }
    }

    fn call_cast(&mut self, field: &Field) {
        self.cast.clear();
        match self.star.and_then(|star| field.unit(star).or(self.copy.unit(star))).map(|star| star.at()) {
            Some(centre) => self.cast.extend(field.near(centre, WINGS).filter_map(|(id, unit)| {
                (self.copy.unit(id).is_some() || unit.at().distance(centre) <= STAGE).then_some(id)
            })),
            None if self.star.is_some() => {}
            None => self.cast.extend(field.units().map(|(id, _)| id)),
        }
        self.cast.sort_unstable();
    }

    /// Whether a unit is on stage.
    pub fn has(&self, unit: UnitId) -> bool {
        self.copy.unit(unit).is_some()
    }

    /// The tick since which a hero has been on stage.
    pub fn entrance(&self, hero: UnitId) -> Ticks {
        self.entrances.get(hero).copied().unwrap_or(self.tape.first)
    }

    pub fn length(&self) -> Ticks {
        self.copy.now() - self.tape.first
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.tape.size()
    }

    pub fn finish(mut self) -> Tape {
        self.tape.moments.shrink_to_fit();
        Tape { last: self.copy.now(), hash: crate::hash(&self.copy), ..self.tape }
    }
}
