//! Many fights in a few figures.

use serde::Serialize;

use crate::{Fight, Ledger, Limit, Spread};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Summary {
    pub fights: usize,
    pub won: usize,
    pub seconds: Spread,
    pub lowest_health: Spread,
    pub potions_drunk: Spread,
    pub telegraphs: Spread,
    pub telegraphs_taken: Spread,
    /// What killed the hero, and in how many fights: the deadliest first.
    pub deaths: Vec<(&'static str, usize)>,
    /// In how many fights the boss gave up and went home.
    pub boss_went_home: usize,
    pub limit: Limit,
    /// Of the mean fight.
    #[serde(flatten)]
    pub ledger: Ledger,
}

impl Summary {
    pub fn of(fights: &[Fight]) -> Self {
        let spread = |figure: fn(&Fight) -> f32| Spread::of(fights.iter().map(figure));
        let mut killers: Vec<_> = fights.iter().filter_map(|fight| fight.killed_by).collect();
        killers.sort_unstable();
        let mut deaths: Vec<_> = killers.chunk_by(|a, b| a == b).map(|same| (same[0], same.len())).collect();
        deaths.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let ledger = Ledger::mean(fights.iter().map(|fight| &fight.ledger));
        Self {
            fights: fights.len(),
            won: fights.iter().filter(|fight| fight.won).count(),
            seconds: spread(|fight| fight.seconds),
            lowest_health: spread(|fight| fight.lowest_health),
            potions_drunk: spread(|fight| fight.potions_drunk as f32),
            telegraphs: spread(|fight| fight.telegraphs as f32),
            telegraphs_taken: spread(|fight| fight.telegraphs_taken as f32),
            deaths,
            boss_went_home: fights.iter().filter(|fight| fight.boss_went_home).count(),
            limit: ledger.time.limit(),
            ledger,
        }
    }
}
