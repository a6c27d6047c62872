//! The health of both sides through one duel.

use serde::Serialize;
use yvaldis_pack::{Pack, TICKS_PER_SECOND};

use crate::{
    Duel,
    stage::{Setting, Stage},
};

#[derive(Debug, Clone, Serialize)]
pub struct Trace {
    pub seed: u64,
    /// The start, each second, and the end.
    pub moments: Vec<Moment>,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Moment {
    pub seconds: f32,
    /// The lowest since the last moment, as a share of its maximum, so that no close call is missed.
    pub hero: f32,
    pub boss: f32,
}

impl Trace {
    /// Of the very fight that `Duel::fight` gives for that seed.
    pub fn of(pack: &Pack, duel: &Duel, seed: u64) -> Self {
        let setting = Setting::at_site(pack, &duel.hero, &pack.bosses[duel.boss], seed);
        let mut stage = Stage::new(pack, setting, duel.player);
        let (mut moments, mut lowest) = (vec![Moment { seconds: 0.0, hero: 1.0, boss: 1.0 }], 1.0_f32);
        while !stage.is_over() {
            stage.tick();
            let [hero, boss] = [stage.hero, stage.foe].map(|unit| stage.field[unit].fighter.health_share());
            lowest = lowest.min(hero);
            if stage.is_over() || stage.elapsed().0.is_multiple_of(TICKS_PER_SECOND) {
                moments.push(Moment { seconds: stage.elapsed().seconds(), hero: lowest, boss });
                lowest = 1.0;
            }
        }
        Self { seed, moments }
    }
}
