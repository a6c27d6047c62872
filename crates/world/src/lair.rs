//! A boss's site out in the world, and the wait for its return.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Boss, Id, Pack, Ticks};
use yvaldis_sim::{Field, Stream, Unit, UnitId};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Lair {
    pub boss: Id<Boss>,
    pub site: Vec2,
    /// While the boss is dead, or away. It is in the past for one that only waits for its hours.
    pub returns_at: Option<Ticks>,
    unit: Option<UnitId>,
    seeds: Stream,
}

impl Lair {
    /// `absence` is what remained of the boss's wait when the island last ran.
    pub(crate) fn new(pack: &Pack, boss: &Boss, absence: Ticks, seed: u64) -> Self {
        Self {
            boss: boss.id,
            site: pack.land(boss.island).site(boss),
            // A clock that was set back must not keep a boss away for longer than its full wait.
            returns_at: Some(absence.min(respawn(pack, boss))),
            unit: None,
            seeds: Stream::new(seed, boss.id.as_str()),
        }
    }

    /// Notes a death, and returns whether it was this boss's.
    pub(crate) fn mourn(&mut self, pack: &Pack, dead: UnitId, now: Ticks) -> bool {
        let is_ours = self.unit.take_if(|unit| *unit == dead).is_some();
        if is_ours {
            self.returns_at = Some(now + respawn(pack, &pack.bosses[self.boss]));
        }
        is_ours
    }

    /// Brings the boss back when it is time, and returns whether it did.
    pub(crate) fn replenish(&mut self, pack: &Pack, field: &mut Field) -> bool {
        let (boss, now) = (&pack.bosses[self.boss], field.now());
        let is_its_hour = boss.when.include(field.conditions);
        self.unit
            .into_iter()
            .for_each(|unit| field[unit].retire(if is_its_hour { Ticks::NEVER } else { Ticks(0) }));
        let is_due = self.returns_at.take_if(|at| *at <= now && is_its_hour).is_some();
        if is_due {
            let unit = Unit::boss(pack, boss, self.site, self.seeds.seed());
            self.unit = Some(field.add(if boss.is_of_the_field() { unit } else { unit.arriving(now) }));
        }
        is_due
    }

    /// Notes that someone has left alive, and returns whether it was this boss.
    pub(crate) fn see_off(&mut self, gone: UnitId, now: Ticks) -> bool {
        self.unit.take_if(|unit| *unit == gone).inspect(|_| self.returns_at = Some(now)).is_some()
    }
}

fn respawn(pack: &Pack, boss: &Boss) -> Ticks {
    pack.boss_figures[&boss.id].respawn.ticks()
}
