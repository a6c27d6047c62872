//! One of a player's heroes, and the stats that follow from what it has.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Attribute, Class, Id, Item, Job, Modifier, Pack, Skill, Slot, Stat};
use yvaldis_sim::{Build, Stats};

use crate::{Bag, Denial, Goods, Key, Stack};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    pub class: Id<Class>,
    pub job: Option<Id<Job>>,
    pub attributes: BTreeMap<Attribute, u32>,
    /// Skills used in a fight.
    pub practice: u32,
    pub worn: BTreeMap<Slot, Stack>,
    /// Those on its hotbar, the oldest first.
    pub techniques: Vec<Id<Skill>>,
}

impl Hero {
    pub(crate) fn new(pack: &Pack, class: &Class, bag: &mut Bag) -> Self {
        let mut hero = Self {
            class: class.id,
            job: None,
            attributes: BTreeMap::new(),
            practice: 0,
            worn: BTreeMap::new(),
            techniques: Vec::new(),
        };
        hero.dress(pack, &class.starting_gear, 1, bag);
        hero
    }

    /// Puts on new pieces of an average roll, in place of whatever was in their slots.
    pub(crate) fn dress(&mut self, pack: &Pack, items: &[Id<Item>], level: u32, bag: &mut Bag) {
        for item in items.iter().map(|&item| &pack.items[item]) {
            self.worn.extend(item.gear.iter().map(|gear| (gear.slot, bag.stamp(Goods::new(item, 1, level)))));
        }
    }

    pub fn points_in(&self, attribute: Attribute) -> u32 {
        self.attributes.get(&attribute).copied().unwrap_or_default()
    }

    pub fn unspent_points(&self, pack: &Pack, level: u32) -> u32 {
        (pack.ladder.heroes.points_per_level * level).saturating_sub(self.attributes.values().sum())
    }

    pub fn proficiency(&self, pack: &Pack, level: u32) -> u32 {
        (1 + self.practice / pack.ladder.heroes.practice_per_rank).min(level)
    }

    /// Counts one use of a skill, and returns whether it brought a new rank.
    pub fn practise(&mut self, pack: &Pack, level: u32) -> bool {
        let rank = self.proficiency(pack, level);
        self.practice += u32::from(rank < level);
        self.proficiency(pack, level) > rank
    }

    pub fn spend(
        &mut self,
        pack: &Pack,
        level: u32,
        attribute: Attribute,
        points: u32,
    ) -> Result<(), Denial> {
        // Points cannot be taken back, so none may go where they would do nothing.
        if attribute != Attribute::Vitality && attribute != pack.classes[self.class].attribute {
            return Err(Denial::UselessAttribute);
        }
        if !(1..=self.unspent_points(pack, level)).contains(&points) {
            return Err(Denial::NoPoints);
        }
        *self.attributes.entry(attribute).or_default() += points;
        Ok(())
    }

    /// The job that is in force. One that the pack no longer has, or that is above `level`, lies dormant.
    pub fn job(&self, pack: &Pack, level: u32) -> Option<Id<Job>> {
        let job = pack.jobs.get(self.job?)?;
        (job.class == self.class && level >= pack.ladder.heroes.job_level).then_some(job.id)
    }

    pub fn take_job(&mut self, pack: &Pack, level: u32, job: &Job) -> Result<(), Denial> {
        let needed = pack.ladder.heroes.job_level;
        if job.class != self.class {
            return Err(Denial::WrongClass);
        }
        if level < needed {
            return Err(Denial::LevelTooLow { needed });
        }
        self.job = Some(job.id);
        Ok(())
    }

    /// Wears a piece from the bag. What it replaces takes its place there.
    pub fn equip(&mut self, pack: &Pack, level: u32, bag: &mut Bag, key: Key) -> Result<(), Denial> {
        let goods = bag.get(pack, key)?;
        let gear = goods.gear(pack).ok_or(Denial::NotGear)?;
        if !gear.suits(self.class) {
            return Err(Denial::WrongClass);
        }
        if goods.level > level {
            return Err(Denial::LevelTooLow { needed: goods.level });
        }
        bag.replace(Some(key), self.worn.insert(gear.slot, Stack { key, goods }));
        Ok(())
    }

    pub fn unequip(&mut self, pack: &Pack, bag: &mut Bag, slot: Slot) -> Result<(), Denial> {
        let item = self.worn.get(&slot).and_then(|stack| stack.goods.entry(pack)).ok_or(Denial::Gone)?;
        if bag.room_for(pack, item) == 0 {
            return Err(Denial::BagFull);
        }
        bag.replace(None, self.worn.remove(&slot));
        Ok(())
    }

    /// Its techniques that the pack has.
    pub fn readied(&self, pack: &Pack) -> impl Iterator<Item = Id<Skill>> {
        self.techniques.iter().copied().filter(|&skill| pack.skills.get(skill).is_some())
    }

    fn set_bonuses<'a>(&'a self, pack: &'a Pack) -> impl Iterator<Item = &'a Modifier> {
        pack.sets.iter().flat_map(|set| {
            let worn =
                self.worn.values().filter(|stack| set.pieces.contains(&stack.goods.item)).count() as u32;
            set.bonuses.iter().filter(move |bonus| bonus.pieces <= worn).flat_map(|bonus| &bonus.modifiers)
        })
    }

    pub fn build(&self, pack: &Pack, level: u32) -> Build {
        let (class, rules) = (&pack.classes[self.class], &pack.ladder.heroes);
        let attack = pack.ladder.attack.base
            + rules.attack_per_level * level as f32
            + rules.attack_per_proficiency * self.proficiency(pack, level) as f32
            + class.attack_per_point * self.points_in(class.attribute) as f32;
        let vitality = 1.0 + rules.health_per_vitality * self.points_in(Attribute::Vitality) as f32;
        let own = [
            (Stat::Attack, attack),
            (Stat::Health, class.health.at(level) * vitality),
            (Stat::Mana, class.mana.at(level)),
            (Stat::Speed, rules.walking_speed),
            (Stat::Critical, rules.critical_chance),
            (Stat::Threat, class.threat),
        ];
        let worn = self.worn.values().flat_map(|stack| stack.goods.stats(pack));
        let weapon = self.worn.get(&Slot::Weapon).and_then(|weapon| weapon.goods.gear(pack));
        let shown = |slot| {
            let goods = self.worn.get(&slot)?.goods;
            Some((goods.entry(pack)?.id, goods.tier(pack)))
        };
        let (plain, mut bonuses): (Stats, _) =
            (own.into_iter().chain(worn).collect(), self.set_bonuses(pack).peekable());
        Build {
            class: class.id,
            job: self.job(pack, level),
            level,
            stats: if bonuses.peek().is_some() { plain.with(bonuses) } else { plain },
            attack: weapon.and_then(|weapon| weapon.attack).unwrap_or(class.attack),
            aura: weapon.and_then(|weapon| weapon.aura),
            attire: [Slot::Weapon, Slot::OffHand, Slot::Armour].map(shown),
            techniques: self.readied(pack).collect(),
        }
    }
}
