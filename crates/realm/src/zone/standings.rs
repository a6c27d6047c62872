//! Watches the heroes who are in a party, and reports each change that their companions should see.

use std::collections::BTreeMap;

use glam::Vec2;
use yvaldis_pack::{Stat, Ticks};
use yvaldis_protocol::Standing;
use yvaldis_world::World;

use crate::{AccountId, link::Report, view};

const GLANCE: Ticks = Ticks(5);
/// A change of place or mana alone is reported this often at most: neither is a matter of life and death.
const SLOW_GLANCE: Ticks = Ticks::from_seconds(1);

/// Each with what was last reported.
#[derive(Debug, Default)]
pub(super) struct Standings(BTreeMap<AccountId, Option<Standing>>);

impl Standings {
    pub fn watch(&mut self, account: AccountId, is_in_party: bool) {
        match is_in_party {
            true => self.0.insert(account, None),
            false => self.0.remove(&account),
        };
    }

    /// Whoever has left the world is watched no longer.
    pub fn report(&mut self, world: &World, reports: &mut Vec<Report>) {
        let now = world.field().now();
        self.0.retain(|&account, last| {
            if last.is_some() && !now.is_beat(GLANCE, 0) {
                return true;
            }
            let Some(standing) = standing(world, account) else { return false };
            let is_due = last.is_none_or(|last| match now.is_beat(SLOW_GLANCE, 0) {
                true => standing != last,
                false => Standing { at: last.at, mana: last.mana, ..standing } != last,
            });
            if is_due {
                *last = Some(standing);
                reports.push(Report::Standing(account, standing));
            }
            true
        });
    }
}

fn standing(world: &World, account: AccountId) -> Option<Standing> {
    let player = world.player(account.into())?;
    let hero = &world.field()[player.unit];
    Some(Standing {
        class: player.account.field.class,
        job: hero.fighter.job,
        level: hero.fighter.level,
        vitals: view::vitals(&hero.fighter),
        mana: hero.fighter.mana as u32,
        max_mana: hero.fighter.stat(Stat::Mana) as u32,
        island: world.island(),
        at: Vec2::round(hero.at()).into(),
        unit: view::key(hero),
    })
}
