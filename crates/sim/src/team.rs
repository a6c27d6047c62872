//! A player's side of a hero: the reserve, the potions and the standing orders.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Class, Id, Item, Pack, PotionGroup, Skill, Ticks};

use crate::{Build, Condition, Fighter, Unit};

#[derive(Debug, Clone, PartialEq)]
pub struct Lineup {
    pub field: Build,
    pub reserve: Option<Build>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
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
    /// Whether the basic attack repeats.
    pub attacking: bool,
    /// Whether the hero may walk into reach by itself.
    pub(crate) pursuing: bool,
    /// Until when auto-combat leaves the hero where its player put it.
    pub(crate) holds_until: Ticks,
    /// A skill that waits its turn, and until when.
    pub(crate) queued: Option<(Id<Skill>, Ticks)>,
    /// Counts the times that the field hero has left, which is what ends a taunt.
    pub(crate) stint: u32,
}

/// What a team carries from one field to the next. It is stored, so its form must stay readable.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TeamCondition {
    pub heroes: BTreeMap<Id<Class>, Condition>,
    /// Ticks left, by group.
    pub potion_cooldowns: BTreeMap<PotionGroup, Ticks>,
    /// Ticks left.
    pub swap_cooldown: Ticks,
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

impl TeamCondition {
    /// Notes how `unit`'s team stands now. A hero who is not in it keeps their last condition.
    pub fn record(&mut self, unit: &Unit, now: Ticks) {
        let Some(team) = unit.team() else { return };
        for fighter in [&unit.fighter].into_iter().chain(&team.reserve) {
            self.heroes.extend(fighter.kind.class().map(|class| (class, fighter.condition(now))));
        }
        let cooling = PotionGroup::ALL.into_iter().zip(team.potions_ready_at).filter(|&(_, at)| at > now);
        self.potion_cooldowns = cooling.map(|(group, ready_at)| (group, ready_at - now)).collect();
        self.swap_cooldown = team.swap_ready_at - now;
    }

    /// Makes `unit`'s heroes afresh from `lineup`, and puts them in this condition.
    pub fn refit(&self, pack: &Pack, unit: &mut Unit, lineup: &Lineup, now: Ticks) {
        unit.fighter = self.fighter(pack, &lineup.field, now);
        let Some(team) = unit.team_mut() else { return };
        team.reserve = lineup.reserve.as_ref().map(|build| self.fighter(pack, build, now));
        team.swap_ready_at = now + self.swap_cooldown;
        let left = |group| self.potion_cooldowns.get(&group).copied().unwrap_or_default();
        team.potions_ready_at = PotionGroup::ALL.map(|group| now + left(group));
    }

    fn fighter(&self, pack: &Pack, build: &Build, now: Ticks) -> Fighter {
        let mut fighter = Fighter::hero(pack, build);
        if let Some(condition) = self.heroes.get(&build.class) {
            fighter.resume(pack, now, condition);
        }
        fighter
    }
}
