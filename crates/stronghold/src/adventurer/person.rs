//! Who an adventurer is, and the unit that this makes.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_account::expected_stats;
use yvaldis_pack::{Class, Commodity, Id, Modifier, Pack, Slot, Stat, Temperament, Tier};
use yvaldis_sim::{Build, Lineup, Side, Stream, Unit};

use crate::scene::Scene;

/// The stats that a person can be born to.
pub const GIFTS: [Stat; 4] = [Stat::Attack, Stat::Health, Stat::Defence, Stat::Speed];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    pub class: Id<Class>,
    pub level: u32,
    pub temperament: Id<Temperament>,
    pub gifts: BTreeMap<Stat, u32>,
    pub ranks: BTreeMap<Commodity, u32>,
}

impl Person {
    /// With a name that no one in the kingdom has, while there is one.
    pub(crate) fn born(scene: &mut Scene, class: Id<Class>, level: u32) -> Self {
        let rules = &scene.rules().adventurers;
        let is_free = |name: &&String| scene.adventurers.iter().all(|one| one.person.name != **name);
        let free: Vec<&String> = rules.names.iter().filter(is_free).collect();
        let temperaments: Vec<_> = scene.pack.temperaments.ids().collect();
        let dice = &mut scene.dice.births;
        let name = dice.pick(&free).copied().or_else(|| dice.pick(&rules.names)).cloned().unwrap_or_default();
        let temperament = *dice.pick(&temperaments).expect("a pack has a temperament");
        let (level, gifts) = (level.min(rules.top_level), Self::deal_gifts(rules.gifts, dice));
        Self { name, class, level, temperament, gifts, ranks: BTreeMap::new() }
    }

    pub(crate) fn deal_gifts(points: u32, dice: &mut Stream) -> BTreeMap<Stat, u32> {
        let mut gifts = [0; GIFTS.len()];
        (0..points).for_each(|_| gifts[dice.whole(0, GIFTS.len() as u32 - 1) as usize] += 1);
        GIFTS.into_iter().zip(gifts).collect()
    }

    /// Zero at the highest level.
    pub fn experience_needed(&self, pack: &Pack) -> u32 {
        let (rules, level) = (&pack.stronghold.adventurers, self.level);
        if level < rules.top_level { rules.level_cost * level * level } else { 0 }
    }

    pub fn rank(&self, commodity: Commodity) -> u32 {
        self.ranks.get(&commodity).copied().unwrap_or_default()
    }

    pub(crate) fn unit(&self, pack: &Pack, side: Side, at: Vec2, seed: u64) -> Unit {
        const TIERS: [Tier; 4] = [Tier::Grey, Tier::Green, Tier::Blue, Tier::Purple];
        let (rules, class) = (&pack.stronghold, &pack.classes[self.class]);
        let even = rules.adventurers.gifts as f32 / GIFTS.len() as f32;
        let gift = |(&stat, &points): (&Stat, &u32)| Modifier {
            stat,
            add: 0.0,
            times: 1.0 + (points as f32 - even) * rules.adventurers.gift,
        };
        let gifts: Vec<Modifier> = self.gifts.iter().map(gift).collect();
        let bought = rules
            .commodities
            .iter()
            .flat_map(|one| (0..self.rank(one.commodity)).flat_map(|_| &one.modifiers));
        let tier = TIERS[(self.rank(Commodity::Gear).div_ceil(2) as usize).min(TIERS.len() - 1)];
        let worn = |slot: Slot| {
            let fits = |item: &&Id<_>| pack.items[**item].gear.as_ref().is_some_and(|gear| gear.slot == slot);
            class.starting_gear.iter().find(fits).map(|&item| (item, tier))
        };
        let field = Build {
            class: self.class,
            job: None,
            level: self.level,
            stats: expected_stats(pack, class, self.level).with(gifts.iter().chain(bought)),
            attack: class.attack,
            aura: None,
            attire: [Slot::Weapon, Slot::OffHand, Slot::Armour].map(worn),
            techniques: Vec::new(),
        };
        let mut unit = Unit::hero(pack, &Lineup { field, reserve: None }, at, seed);
        unit.side = side;
        unit
    }

    pub(crate) fn provision(&self, pack: &Pack, unit: &mut Unit) {
        let potions = (pack.stronghold.adventurers.potion, self.rank(Commodity::Potion));
        unit.team_mut().into_iter().for_each(|team| team.supplies = vec![potions]);
    }
}
