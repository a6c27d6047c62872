//! The window in which players who have opted in can hurt one another, in one place.

use serde::{Deserialize, Serialize};
use yvaldis_account::{Change, Denial};
use yvaldis_pack::{Conditions, Contest, Pack, Reason, Ticks};
use yvaldis_sim::{Field, Kind, Side, UnitId};

use crate::{Clock, Dealing, scene::Scene, town::law};

/// How long before it opens it is announced.
const NOTICE: Ticks = Ticks::from_seconds(600);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Window {
    #[default]
    Shut,
    /// With the time until it opens, as it was when it was announced.
    Soon(Ticks),
    Open,
}

/// The contest, if it is held on this field's island.
pub(crate) fn on<'a>(pack: &'a Pack, field: &Field) -> Option<&'a Contest> {
    pack.ladder
        .groups
        .contest
        .as_ref()
        .filter(|contest| Some(pack.places[contest.place].island) == field.island())
}

impl Window {
    /// Once a second. Returns whether it has turned.
    pub(crate) fn tend(&mut self, pack: &Pack, field: &mut Field, clock: &Clock) -> bool {
        let Some(contest) = on(pack, field) else { return false };
        let forecast = clock.forecast(&pack.calendar, pack.places[contest.place].island);
        let opens_next =
            contest.when.include(Conditions { period: forecast.next.period, ..field.conditions });
        let now = match (*self, forecast.waits[0]) {
            _ if contest.when.include(field.conditions) => Self::Open,
            (Self::Soon(_), Some(wait)) if opens_next && wait <= NOTICE => *self,
            (_, Some(wait)) if opens_next && wait <= NOTICE => Self::Soon(wait),
            _ => Self::Shut,
        };
        let was = std::mem::replace(self, now);
        if Self::Open == now || Self::Open == was {
            let is_due = |kind, stacks| {
                matches!(kind, Kind::Creature(id) if contest.creatures.contains(&id))
                    && (stacks > 0) != (now == Self::Open)
            };
            let due =
                field.units().filter(|(_, unit)| is_due(unit.kind(), unit.fighter.stacks(contest.status)));
            for id in due.map(|(id, _)| id).collect::<Vec<UnitId>>() {
                field[id].fighter.toggle(pack, contest.status, now == Self::Open);
            }
        }
        now != was && (now != Self::Shut || was == Self::Open)
    }
}

/// A hero's side, if they are in the contest. A party is one side.
pub(crate) fn side(scene: &Scene) -> Option<Side> {
    let (pack, hero) = (scene.pack, scene.hero());
    let contest = on(pack, scene.field).filter(|contest| {
        scene.player.account.is_contestant && contest.when.include(scene.field.conditions)
    })?;
    let place = &pack.places[contest.place];
    let is_there = hero.at().distance(pack.land(place.island).centre(place.id)) <= place.radius
        && !scene.field.is_safe(hero.at());
    is_there.then(|| Side::Rivals(scene.player.party.map_or(2 * hero.serial, |party| 2 * party.0 as u32 + 1)))
}

/// Opting out is no way out of a fight.
pub(crate) fn opt(scene: &mut Scene, on: bool) -> Result<(), Denial> {
    if !on {
        scene.at_peace()?;
    }
    scene.player.account.is_contestant = on;
    law::brand(scene);
    scene.report(Dealing::Upkeep);
    Ok(())
}

/// What felling a rival of that level, whose karma may be red, does to the victor's.
pub(crate) fn judge(scene: &mut Scene, level: u32, is_red: bool) {
    let Some(contest) = on(scene.pack, scene.field) else { return };
    let (reason, karma) = match is_red {
        true => (Reason::Justice, contest.justice),
        false if level + contest.unfair_gap <= scene.player.account.level => {
            (Reason::Bullying, contest.bullying)
        }
        false => return,
    };
    scene.remark(reason, None, Change { karma, ..Change::default() });
}
