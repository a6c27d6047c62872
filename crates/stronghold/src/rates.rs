//! The kingdom's rates. They are derived from the events that are running, so nothing is ever undone.

use std::ops::Index;

use yvaldis_pack::{Pack, Rate};

use crate::Running;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rates([f32; Rate::Fog as usize + 1]);

impl Rates {
    pub fn under(pack: &Pack, running: &[Running]) -> Self {
        let mut rates = [1.0; _];
        rates[Rate::Tax as usize] = pack.stronghold.taxes.rate;
        rates[Rate::Drops as usize] = pack.stronghold.monsters.drops;
        for rate in [Rate::Recoil, Rate::Sharing, Rate::Fog] {
            rates[rate as usize] = 0.0;
        }
        // An event that overlaps itself lasts longer, and is no stronger.
        let events = pack.events.iter().filter(|event| running.iter().any(|one| one.event == event.id));
        let decrees: Vec<_> = events.flat_map(|event| &event.decrees).collect();
        for (index, rate) in rates.iter_mut().enumerate() {
            let own = || decrees.iter().filter(|decree| decree.rate as usize == index);
            let set = own().filter_map(|decree| decree.to).reduce(f32::max);
            *rate = set.unwrap_or(*rate) * own().map(|decree| decree.times).product::<f32>();
        }
        Self(rates)
    }
}

impl Index<Rate> for Rates {
    type Output = f32;

    fn index(&self, rate: Rate) -> &f32 {
        &self.0[rate as usize]
    }
}
