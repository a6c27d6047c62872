//! The ways in which a copy of part of a field can differ from it, and how each is put right.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Conditions, Ticks};

use crate::{Field, Rite, Telegraph, Unit, UnitId, delivery::Delivery, units::Vacancies};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Amendment {
    Gone(UnitId),
    Came(UnitId, Box<Unit>),
    Changed(UnitId, Box<Unit>),
    Vacancies(Vacancies),
    Serials(u32),
    Awake(Vec<UnitId>),
    Telegraphs(Vec<Telegraph>),
    Deliveries(Vec<Delivery>),
    Rites(Vec<Rite>),
    Conditions(Conditions),
    Trinkets(Vec<Vec2>),
    Now(Ticks),
}

impl Amendment {
    pub fn apply(self, copy: &mut Field) {
        match self {
            Self::Gone(id) => _ = copy.remove(id),
            Self::Came(id, unit) => {
                copy.grid.insert(id, unit.at());
                copy.units.by_id.insert(id, *unit);
            }
            Self::Changed(id, unit) => {
                let from = std::mem::replace(&mut copy[id], *unit).at();
                copy.refile(id, from);
            }
            Self::Vacancies(vacancies) => copy.units.vacancies = vacancies,
            Self::Serials(serials) => copy.serials = serials,
            Self::Awake(awake) => copy.awake = awake,
            Self::Telegraphs(telegraphs) => copy.telegraphs = telegraphs,
            Self::Deliveries(deliveries) => copy.deliveries = deliveries,
            Self::Rites(rites) => copy.rites = rites,
            Self::Conditions(conditions) => copy.conditions = conditions,
            Self::Trinkets(trinkets) => copy.trinkets = trinkets,
            Self::Now(now) => copy.now = now,
        }
    }
}

/// Makes `copy` hold what `real` holds of the sorted `cast`, and returns what that took.
pub(super) fn conform(copy: &mut Field, real: &Field, cast: &[UnitId]) -> Vec<Amendment> {
    let mut amendments = of_units(copy, real, cast);
    amendments.iter().for_each(|amendment| amendment.clone().apply(copy));
    let applied = amendments.len();
    amendments.extend(of_the_rest(copy, real).into_iter().flatten());
    amendments[applied..].iter().for_each(|amendment| amendment.clone().apply(copy));
    amendments
}

/// Those who have gone come first, since a newcomer may have the slot of one.
fn of_units(copy: &Field, real: &Field, cast: &[UnitId]) -> Vec<Amendment> {
    let gone = copy.units().map(|(id, _)| id).filter(|id| cast.binary_search(id).is_err());
    let others = cast.iter().filter_map(|&id| match copy.unit(id) {
        None => Some(Amendment::Came(id, real[id].clone().into())),
        Some(unit) => (*unit != real[id]).then(|| Amendment::Changed(id, real[id].clone().into())),
    });
    gone.map(Amendment::Gone).chain(others).collect()
}

fn of_the_rest(copy: &Field, real: &Field) -> [Option<Amendment>; 9] {
    // What a unit leaves behind when it is taken off the real field still lands.
    let counts = |id: UnitId| copy.unit(id).is_some() || real.unit(id).is_none();
    let vacancies = &real.units.vacancies;
    [
        (!copy.units.vacancies.foretell(vacancies)).then(|| Amendment::Vacancies(vacancies.nearest())),
        (copy.serials != real.serials).then_some(Amendment::Serials(real.serials)),
        other_than(&copy.awake, &real.awake, |&id| copy.unit(id).is_some()).map(Amendment::Awake),
        other_than(&copy.telegraphs, &real.telegraphs, |one| counts(one.caster())).map(Amendment::Telegraphs),
        other_than(&copy.deliveries, &real.deliveries, |one| counts(one.blow.by)).map(Amendment::Deliveries),
        other_than(&copy.rites, &real.rites, |one| counts(one.boss)).map(Amendment::Rites),
        (copy.conditions != real.conditions).then_some(Amendment::Conditions(real.conditions)),
        other_than(&copy.trinkets, &real.trinkets, |_| true).map(Amendment::Trinkets),
        (copy.now != real.now).then_some(Amendment::Now(real.now)),
    ]
}

/// Those of `real` that count, unless `copy` is just those.
fn other_than<T: Clone + PartialEq>(copy: &[T], real: &[T], counts: impl Fn(&T) -> bool) -> Option<Vec<T>> {
    let wanted = || real.iter().filter(|one| counts(one));
    (!wanted().eq(copy)).then(|| wanted().cloned().collect())
}
