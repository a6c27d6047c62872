//! Who sees what. A change is worked out and encoded once, and then goes to everyone watching.

mod happenings;
mod portrait;
mod timeline;
mod viewer;

use std::collections::BTreeMap;

use slotmap::{SecondaryMap, SlotMap};
use yvaldis_pack::{Pack, Ticks};
use yvaldis_protocol::{Action, Bearing, Bulletin, Line, Readiness, UnitKey, Update};
use yvaldis_sim::{Field, Order, SIGHT, Telegraph, Unit, UnitId};

use self::portrait::Portrait;
pub(crate) use self::viewer::Viewer;
use crate::{AccountId, intent, link::Report, view};

/// How often each player's sight is worked out afresh.
const GLANCE: Ticks = Ticks(5);
/// A unit stays in sight this much further than it comes into it, so that none flickers at the edge.
const LINGER: f32 = 4.0;

slotmap::new_key_type! {
    struct Seat;
}

#[derive(Debug)]
struct Watched {
    portrait: Portrait,
    watchers: Vec<Seat>,
    /// As posted in this tick, for all who catch or lose sight of it together.
    appearance: Option<Line>,
    departure: Option<Line>,
}

#[derive(Debug, Default)]
pub(crate) struct Audience {
    viewers: SlotMap<Seat, Viewer>,
    seats: BTreeMap<AccountId, Seat>,
    watched: SecondaryMap<UnitId, Watched>,
    bulletin: Bulletin,
    // Kept between ticks only for their allocations.
    bearing: Bearing,
    readiness: Readiness,
    in_sight: Vec<UnitId>,
    seating: Vec<Seat>,
}

impl Audience {
    pub fn admit(&mut self, account: AccountId, viewer: Viewer) {
        self.seats.insert(account, self.viewers.insert(viewer));
    }

    pub fn remove(&mut self, account: AccountId) -> Option<Viewer> {
        let seat = self.seats.remove(&account)?;
        let viewer = self.viewers.remove(seat)?;
        for &unit in &viewer.seen {
            self.watched
                .get_mut(unit)
                .into_iter()
                .for_each(|unit| unit.watchers.retain(|&other| other != seat));
        }
        Some(viewer)
    }

    pub fn viewer(&mut self, account: AccountId) -> Option<&mut Viewer> {
        self.seats.get(&account).map(|&seat| &mut self.viewers[seat])
    }

    pub fn seated(&self) -> impl Iterator<Item = AccountId> {
        self.seats.keys().copied()
    }

    /// Turns the actions dated for the coming tick into orders. Whoever names what is not there is told so.
    pub fn release_actions(&mut self, pack: &Pack, field: &Field) -> Vec<(AccountId, Order)> {
        let (tick, mut due) = (field.now() + Ticks(1), Vec::new());
        for (&account, &seat) in &self.seats {
            let timeline = &mut self.viewers[seat].timeline;
            due.extend(std::iter::from_fn(|| timeline.take_due(tick)).map(|action| (account, action)));
        }
        let orders = due.into_iter().filter_map(|(account, action)| {
            let order = intent::order(pack, &|key| self.find(field, account, key), action);
            Some((account, order.map_err(|refusal| self.tell(account, Update::Refused(refusal))).ok()?))
        });
        orders.collect()
    }

    /// Keeps a player's action for the tick that it is dated.
    pub fn date(&mut self, account: AccountId, now: Ticks, (tick, serial, action): (Ticks, u32, Action)) {
        if let Some(viewer) = self.viewer(account) {
            viewer.timeline.push(now, tick, serial, action);
        }
    }

    /// The unit that `key` names, if this player can see it.
    pub fn find(&self, field: &Field, account: AccountId, key: UnitKey) -> Option<UnitId> {
        let seen = &self.viewers[*self.seats.get(&account)?].seen;
        seen.iter().copied().find(|&unit| field.unit(unit).is_some_and(|unit| view::key(unit) == key))
    }

    pub fn tell(&mut self, account: AccountId, update: Update) {
        if let Some(&seat) = self.seats.get(&account) {
            self.viewers[seat].lines.push(self.bulletin.post(update));
        }
    }

    pub fn tell_watchers(&mut self, unit: UnitId, update: Update) {
        if let Some(watched) = self.watched.get(unit) {
            let line = self.bulletin.post(update);
            watched.watchers.iter().for_each(|&seat| self.viewers[seat].lines.push(line));
        }
    }

    pub fn tell_all(&mut self, update: Update) {
        self.tell_each(update, |_| true);
    }

    pub fn tell_each(&mut self, update: Update, mut is_concerned: impl FnMut(&mut Viewer) -> bool) {
        let line = self.bulletin.post(update);
        for viewer in self.viewers.values_mut() {
            if is_concerned(viewer) {
                viewer.lines.push(line);
            }
        }
    }

    pub fn note_teleport(&mut self, unit: UnitId) {
        if let Some(watched) = self.watched.get_mut(unit) {
            watched.portrait.has_teleported = true;
            watched.watchers.iter().for_each(|&seat| self.viewers[seat].is_displaced = true);
        }
    }

    /// Tells everyone what has changed in their sight. `name` gives the player behind a hero.
    pub fn observe<'a>(&mut self, pack: &Pack, field: &Field, name: impl Fn(UnitId) -> &'a str) {
        let now = field.now();
        self.retouch(field);
        self.seating.clear();
        self.seating.extend(self.viewers.keys());
        for index in 0..self.seating.len() {
            let seat = self.seating[index];
            let viewer = &mut self.viewers[seat];
            let hero = &field[viewer.hero];
            viewer.eye = Some(hero.at());
            if std::mem::take(&mut viewer.is_displaced) || now.is_beat(GLANCE, hero.serial) {
                let was_seen = |id: &UnitId| viewer.seen.binary_search(id).is_ok();
                let near = field.near(hero.at(), SIGHT + LINGER);
                let visible = near.filter(|(id, unit)| {
                    unit.at().distance_squared(hero.at()) <= SIGHT * SIGHT || was_seen(id)
                });
                self.in_sight.clear();
                self.in_sight.extend(visible.map(|(id, _)| id));
                self.show_changes(seat, field, &name);
            }
            let viewer = &mut self.viewers[seat];
            viewer.report_hero(pack, field, &mut self.bulletin, &mut self.readiness);
            viewer.report_warnings(field, &mut self.bulletin, |telegraph| telegraph.concerns(hero.at()));
        }
    }

    /// The same for one who has no hero, and looks down on all that `is_shown`.
    pub fn oversee<'a>(
        &mut self,
        field: &Field,
        is_shown: impl Fn(&Unit) -> bool,
        name: impl Fn(UnitId) -> &'a str,
    ) {
        self.retouch(field);
        let Some(seat) = self.viewers.keys().next() else { return };
        self.in_sight.clear();
        self.in_sight.extend(field.units().filter(|(_, unit)| is_shown(unit)).map(|(id, _)| id));
        self.show_changes(seat, field, name);
        let is_seen = |telegraph: &Telegraph| field.unit(telegraph.caster()).is_some_and(&is_shown);
        self.viewers[seat].report_warnings(field, &mut self.bulletin, is_seen);
    }

    /// Makes `in_sight` what one viewer sees, and tells them who has come and gone.
    fn show_changes<'a>(&mut self, seat: Seat, field: &Field, name: impl Fn(UnitId) -> &'a str) {
        let (viewer, now) = (&mut self.viewers[seat], field.now());
        self.in_sight.sort_unstable();
        if viewer.seen == self.in_sight {
            return;
        }
        let mut seen = std::mem::take(&mut viewer.seen);
        for &unit in missing_from(&self.in_sight, &seen) {
            let Some(watched) = self.watched.get_mut(unit) else { continue };
            watched.watchers.retain(|&other| other != seat);
            trim(&mut watched.watchers);
            let line =
                *watched.departure.get_or_insert_with(|| self.bulletin.post(watched.portrait.departure()));
            viewer.note(line, field.unit(unit).map(Unit::at));
        }
        for &unit in missing_from(&seen, &self.in_sight) {
            let Some(entry) = self.watched.entry(unit) else { continue };
            let portrait = || Portrait::of(&field[unit], name(unit), now);
            let watched = entry.or_insert_with(|| Watched {
                portrait: portrait(),
                watchers: Vec::new(),
                appearance: None,
                departure: None,
            });
            watched.watchers.push(seat);
            let line = *watched
                .appearance
                .get_or_insert_with(|| self.bulletin.post(watched.portrait.appearance(now)));
            viewer.note(line, Some(field[unit].at()));
        }
        seen.clone_from(&self.in_sight);
        trim(&mut seen);
        viewer.seen = seen;
    }

    /// Brings each watched unit's portrait up to date, and drops those that are gone or unwatched.
    fn retouch(&mut self, field: &Field) {
        self.watched.retain(|id, Watched { portrait, watchers, appearance, departure }| {
            (*appearance, *departure) = (None, None);
            let at = field.unit(id).map(Unit::at);
            let mut tell = |update| {
                let line = self.bulletin.post(update);
                watchers.iter().for_each(|&seat| self.viewers[seat].note(line, at));
            };
            match field.unit(id) {
                Some(unit) => portrait.retouch(unit, field.now(), &mut self.bearing, tell),
                None => tell(portrait.departure()),
            }
            field.unit(id).is_some() && !watchers.is_empty()
        });
    }

    /// Sends one frame to each player who has news.
    pub fn flush(&mut self, now: Ticks, reports: &mut Vec<Report>) {
        for viewer in self.viewers.values_mut().filter(|viewer| !viewer.lines.is_empty()) {
            let bytes = self.bulletin.frame(viewer.format, now, &viewer.lines);
            let can_wait = std::mem::take(&mut viewer.distant_lines) == viewer.lines.len();
            reports.push(Report::Frame { session: viewer.session, bytes, can_wait });
            trim(&mut viewer.lines);
            viewer.lines.clear();
        }
        self.bulletin.clear();
    }
}

/// Gives back the room that a list took in a crowd.
fn trim<T>(list: &mut Vec<T>) {
    const FEW: usize = 16;
    if list.capacity() > 4 * list.len().max(FEW) {
        list.shrink_to(2 * list.len().max(FEW));
    }
}

/// The units of `others` that `list` lacks. Both are sorted.
fn missing_from<'a>(list: &'a [UnitId], others: &'a [UnitId]) -> impl Iterator<Item = &'a UnitId> {
    let mut list = list.iter().peekable();
    others.iter().filter(move |unit| {
        while list.next_if(|listed| listed < unit).is_some() {}
        list.peek() != Some(unit)
    })
}
