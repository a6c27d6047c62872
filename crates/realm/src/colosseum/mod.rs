//! The zone that holds every player's Arena, and the office that settles their absences.

mod guest;
mod ledger;
mod office;
mod request;
mod screen;

use yvaldis_pack::Pack;

pub use self::office::Reckoning;
use self::{guest::Guest, office::Office};
use crate::{
    link::{Dispatch, Report},
    lodge::{self, Lodge},
};

pub(crate) type Colosseum = Lodge<Guest>;
type House = lodge::House<Office>;

/// Runs one tick.
pub(crate) fn step(
    zone: &mut Colosseum,
    pack: &Pack,
    dispatches: impl Iterator<Item = Dispatch>,
    reports: &mut Vec<Report>,
) {
    for dispatch in dispatches {
        match dispatch {
            Dispatch::Settled(reckoning) if !zone.is_closed() => settle(zone, pack, reckoning, reports),
            dispatch => zone.take(pack, dispatch, reports),
        }
    }
    if !zone.is_closed() {
        zone.house.staff.hand_out(reports);
        for (account, settling) in zone.house.staff.news() {
            zone.guests.get_mut(&account).into_iter().for_each(|guest| guest.note_progress(settling));
        }
    }
    zone.step(pack, reports);
}

fn settle(zone: &mut Colosseum, pack: &Pack, reckoning: Reckoning, reports: &mut Vec<Report>) {
    let Some((account, settlement)) = zone.house.staff.take_back(reckoning) else { return };
    match (settlement, zone.guests.get_mut(&account)) {
        (Some(settlement), Some(guest)) => guest.collect(pack, &mut zone.house, settlement),
        (None, Some(_)) => {
            zone.guests.remove(&account);
            reports.push(Report::Unsettled(account));
        }
        (_, None) => {}
    }
}
