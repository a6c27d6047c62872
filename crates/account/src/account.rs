//! The whole of what one player has.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Class, Id, Item, Pack, Point, land::Island};
use yvaldis_sim::{Lineup, Stream, TeamCondition};

use crate::{
    Bag, Book, Campaign, Companions, Contract, Crown, Deeds, Delving, Denial, Gold, Hero, Journal, Patronage,
    Pile, Ranks, Stamina, Standing, StoodDown, loot,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Account {
    /// A team shares one level, so that the reserve hero needs no levelling of its own.
    pub level: u32,
    /// Towards the next level.
    pub experience: u32,
    pub field: Hero,
    pub reserve: Option<Hero>,
    /// Heroes who have been in the team, with their gear.
    pub benched: Vec<Hero>,
    pub gold: Gold,
    pub bag: Bag,
    pub piles: Vec<Pile>,
    /// `None` until the player first enters the world.
    pub whereabouts: Option<Whereabouts>,
    pub condition: TeamCondition,
    pub deeds: Deeds,
    pub brews: Book,
    pub companions: Companions,
    pub journal: Journal,
    pub standing: Standing,
    pub ranks: Ranks,
    pub campaign: Campaign,
    pub stamina: Stamina,
    pub patronage: Patronage,
    pub crown: Crown,
    pub delving: Delving,
    /// Whether the player has opted in to fighting others in a contest.
    pub is_contestant: bool,
    #[serde(default, skip_serializing_if = "StoodDown::is_empty")]
    pub stood_down: StoodDown,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Whereabouts {
    pub island: Id<Island>,
    pub at: Point,
}

impl Account {
    pub fn new(pack: &Pack, class: &Class) -> Self {
        let mut bag = Bag::default();
        let field = Hero::new(pack, class, &mut bag);
        let dice = &mut Stream::new(0, "provisions");
        let provisions = loot::roll(pack, &[pack.ladder.heroes.provisions], 1, &[class.id], dice);
        provisions.goods.iter().for_each(|&goods| _ = bag.add(pack, goods));
        Self {
            level: 1,
            experience: 0,
            field,
            reserve: None,
            benched: Vec::new(),
            gold: provisions.gold,
            bag,
            piles: Vec::new(),
            whereabouts: None,
            condition: TeamCondition::default(),
            deeds: Deeds::default(),
            brews: Book::new(),
            companions: Companions::default(),
            journal: Journal::default(),
            standing: Standing::default(),
            ranks: Ranks::new(),
            campaign: Campaign::default(),
            stamina: Stamina::default(),
            patronage: Patronage::default(),
            crown: Crown::default(),
            delving: Delving::default(),
            is_contestant: false,
            stood_down: StoodDown::default(),
        }
    }

    pub fn lineup(&self, pack: &Pack) -> Lineup {
        let build = |hero: &Hero| hero.build(pack, self.level);
        Lineup { field: build(&self.field), reserve: self.reserve.as_ref().map(build) }
    }

    pub fn classes(&self) -> Vec<Id<Class>> {
        [&self.field].into_iter().chain(&self.reserve).map(|hero| hero.class).collect()
    }

    /// The mercenaries who would go into a dungeon, those of the Arena's party first.
    pub fn mercenaries(&self, pack: &Pack) -> Vec<&Contract> {
        let mut known: Vec<_> =
            self.campaign.contracts.iter().filter(|one| pack.allies.get(one.ally).is_some()).collect();
        known.sort_by_key(|contract| !contract.is_fielded);
        known
    }

    /// The best weapon proficiency among its heroes.
    pub fn best_proficiency(&self, pack: &Pack) -> u32 {
        let heroes = [&self.field].into_iter().chain(&self.reserve).chain(&self.benched);
        heroes.map(|hero| hero.proficiency(pack, self.level)).max().unwrap_or_default()
    }

    /// The potions in the bag, and how many of each.
    pub fn supplies(&self, pack: &Pack) -> Vec<(Id<Item>, u32)> {
        let potions = self.bag.stacks(pack).filter(|stack| pack.items[stack.goods.item].potion.is_some());
        potions.map(|stack| (stack.goods.item, stack.goods.count)).collect()
    }

    /// Zero at the highest level.
    pub fn experience_needed(&self, pack: &Pack) -> u32 {
        if self.level < pack.ladder.max_level { pack.ladder.experience_to_leave(self.level) } else { 0 }
    }

    /// Returns how much the player gained from a kill of `level` that is worth `full`.
    pub fn gain_experience(&mut self, pack: &Pack, full: f32, level: u32) -> u32 {
        let fade = self.level.saturating_sub(level) as f32 / pack.ladder.experience.fades_over as f32;
        let gained = if self.experience_needed(pack) > 0 { (full * (1.0 - fade)).round() as u32 } else { 0 };
        self.experience = self.experience.saturating_add(gained);
        while (1..=self.experience).contains(&self.experience_needed(pack)) {
            self.experience -= self.experience_needed(pack);
            self.level += 1;
        }
        self.experience = self.experience.min(self.experience_needed(pack));
        gained
    }

    pub fn choose_reserve(&mut self, pack: &Pack, class: &Class) -> Result<(), Denial> {
        let needed = pack.ladder.heroes.reserve_level;
        if self.level < needed {
            return Err(Denial::LevelTooLow { needed });
        }
        if self.field.class == class.id {
            return Err(Denial::AlreadyOnField);
        }
        self.benched.extend(self.reserve.take());
        self.reserve = Some(self.call_up(pack, class));
        Ok(())
    }

    /// Follows a swap on the field.
    pub fn swap(&mut self) {
        if let Some(reserve) = &mut self.reserve {
            std::mem::swap(&mut self.field, reserve);
        }
    }

    /// Puts the hero of `class` on the field, from wherever it is.
    pub fn lead_with(&mut self, pack: &Pack, class: &Class) {
        if self.reserve.as_ref().is_some_and(|reserve| reserve.class == class.id) {
            self.swap();
        } else if self.field.class != class.id {
            let entering = self.call_up(pack, class);
            self.benched.push(std::mem::replace(&mut self.field, entering));
        }
    }

    fn call_up(&mut self, pack: &Pack, class: &Class) -> Hero {
        self.take_from_bench(class.id).unwrap_or_else(|| Hero::new(pack, class, &mut self.bag))
    }

    pub(crate) fn take_from_bench(&mut self, class: Id<Class>) -> Option<Hero> {
        let index = self.benched.iter().position(|hero| hero.class == class)?;
        Some(self.benched.remove(index))
    }
}
