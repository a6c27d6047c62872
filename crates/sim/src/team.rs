//! A player's side of a hero: the reserve, the potions and the standing orders.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Id, Item, PotionGroup, Skill, Ticks};

use crate::{Build, Fighter, Post, UnitId};

#[derive(Debug, Clone, PartialEq)]
pub struct Lineup {
    pub field: Build,
    pub reserve: Option<Build>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Team {
    pub reserve: Option<Fighter>,
    pub swap_ready_at: Ticks,
    /// The potions at hand, and how many of each.
    pub supplies: Vec<(Id<Item>, u32)>,
    /// By [`PotionGroup`].
    pub potions_ready_at: [Ticks; PotionGroup::ALL.len()],
    /// How long a telegraph's impact waits for this player's orders.
    pub grace: Ticks,
    pub auto: bool,
    /// With one, it fights by itself from there.
    pub post: Option<Post>,
    /// Whether the basic attack repeats.
    pub attacking: bool,
    /// Whether the hero may walk into reach by itself.
    pub(crate) pursuing: bool,
    /// Until when auto-combat leaves the hero where its player put it.
    pub(crate) holds_until: Ticks,
    /// A skill that waits its turn, and until when.
    pub(crate) queued: Option<(Id<Skill>, Ticks)>,
    /// What a queued gentle skill is meant for.
    pub(crate) handling: Option<UnitId>,
    /// Those of a horde whose turn it is to strike, and until when.
    pub(crate) assailants: Vec<(UnitId, Ticks)>,
    /// The damage dealt since a companion last took its share.
    pub(crate) dealt: f32,
    /// Counts the times that the field hero has left, which is what ends a taunt.
    pub(crate) stint: u32,
}

impl Team {
    pub(crate) fn new(reserve: Option<Fighter>) -> Self {
        Self { reserve, ..Self::default() }
    }

    pub(crate) fn stand_down(&mut self) {
        (self.attacking, self.pursuing, self.queued) = (false, false, None);
        self.stint += 1;
    }
}
