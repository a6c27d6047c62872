//! The calendar, as far as an account's limits and quests go by it.

use yvaldis_pack::Conditions;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Today {
    /// The world's first day is 1.
    pub day: u32,
    /// How many dusks the world has seen.
    pub dusks: u32,
    pub conditions: Conditions,
}
