//! The mercenaries who fill a party's empty places in a dungeon.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_account::{Key, expected_stats};
use yvaldis_pack::{Demand, Pack};
use yvaldis_sim::{Field, March, Unit, UnitId};

use super::FIGHTERS;
use crate::{PlayerId, players::Players};

const HEEL: f32 = 2.5;
const WARINESS: f32 = 16.0;
/// One who is left this far behind is brought along.
const STRAGGLING: f32 = 45.0;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Hirelings {
    /// Each with its employer and contract.
    hired: Vec<((PlayerId, Key), UnitId)>,
    /// Whether any is here, or has been since this fight began.
    pub have_fought: bool,
}

impl Hirelings {
    pub fn units(&self) -> impl Iterator<Item = UnitId> {
        self.hired.iter().map(|&(_, unit)| unit)
    }

    /// They give their places up to players at once. New ones come, and the fallen get up, between fights.
    pub fn muster(&mut self, pack: &Pack, field: &mut Field, players: &Players, seed: u64) {
        // No ordeal is set for them alone, so they do not fight on once every player has fallen.
        let is_led = players.iter().any(|player| field[player.unit].is_alive());
        let employers = players.iter().filter(|player| is_led && player.account.delving.hires);
        let offered = employers.flat_map(|player| {
            player.account.mercenaries(pack).into_iter().map(move |contract| (player, contract))
        });
        let wanted: Vec<_> = offered.take(FIGHTERS.saturating_sub(players.iter().count())).collect();
        let is_calm = !field.units().any(|(_, unit)| unit.brain().is_some() && unit.is_fighting(field.now()));
        self.hired.retain(|&(terms, unit)| {
            let employer = wanted
                .iter()
                .find(|(player, contract)| (player.id, contract.key) == terms)
                .map(|(player, _)| player.unit);
            let is_lost = |employer: UnitId| {
                !field[unit].is_alive() || field[unit].gap_to(&field[employer]) > STRAGGLING
            };
            let stays = employer.is_some_and(|employer| !(is_calm && is_lost(employer)));
            if !stays {
                field.dismiss(pack, unit, &mut Vec::new());
            }
            stays
        });
        for (player, contract) in wanted.into_iter().filter(|_| is_calm) {
            if self.hired.iter().all(|&(terms, _)| terms != (player.id, contract.key)) {
                let (ally, at) = (&pack.allies[contract.ally], field[player.unit].at());
                let stats = expected_stats(pack, &pack.classes[ally.class], contract.level);
                let unit =
                    Unit::ally(pack, ally, (contract.level, stats), at, seed ^ u64::from(contract.key));
                self.hired.push(((player.id, contract.key), field.add(unit)));
            }
        }
    }

    /// They start no fight, and join any of their employer's. A boss's brood comes first.
    pub fn command(&self, field: &mut Field, players: &Players) {
        let signs = field.rites().iter().flat_map(|rite| &rite.signs);
        let brood: Vec<_> = signs
            .filter(|sign| sign.demand == Demand::Strike && !sign.is_met)
            .map(|sign| (sign.at, sign.unit))
            .collect();
        for (place, &((employer, _), unit)) in self.hired.iter().enumerate() {
            let Some(employer) = players.get(employer).map(|player| &field[player.unit]) else { continue };
            let foe = field
                .near(employer.at(), WARINESS)
                .find(|(_, foe)| foe.brain().is_some() && foe.is_fighting(field.now()));
            let heel = employer.at() - employer.facing.rotate(Vec2::from_angle(place as f32 - 1.0)) * HEEL;
            let orders = match (brood.get(place % brood.len().max(1)), foe) {
                (Some(&(goal, quarry)), _) => March { goal, quarry, wariness: 0.0 },
                (None, Some((_, foe))) => March { goal: foe.at(), quarry: None, wariness: WARINESS },
                (None, None) => March { goal: heel, quarry: None, wariness: 1.0 },
            };
            field[unit].march(orders);
        }
    }
}
