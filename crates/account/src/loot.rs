//! Rolling loot, and picking it up. A pile belongs to its account, so it survives a restart.

use serde::{Deserialize, Serialize};
use yvaldis_pack::{Class, Conditions, Find, Id, Item, Loot, Pack, Point, land::Island};
use yvaldis_sim::Stream;

use crate::{Account, Bag, Denial, Gold, Goods, Key};

/// Past this many, the oldest ordinary pile is lost.
const ORDINARY_PILES: usize = 24;
const GOLD_SPREAD: f32 = 1.0 / 3.0;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Haul {
    pub gold: Gold,
    pub goods: Vec<Goods>,
}

impl Haul {
    pub fn is_empty(&self) -> bool {
        self.gold == Gold(0) && self.goods.is_empty()
    }

    /// `share` of the gold, and each piece of the goods with that chance.
    pub fn thinned(mut self, share: f32, dice: &mut Stream) -> Self {
        if share < 1.0 {
            self.gold = Gold((self.gold.0 as f32 * share) as u64);
            self.goods.retain_mut(|goods| {
                goods.count = (goods.count as f32 * share + dice.between(0.0, 1.0)) as u32;
                goods.count > 0
            });
        }
        self
    }

    /// Moves the gold, and as much of the goods as fits, to a purse and a bag. Returns what was moved.
    pub fn stow(&mut self, pack: &Pack, purse: &mut Gold, bag: &mut Bag) -> Self {
        let mut taken = Self { gold: std::mem::take(&mut self.gold), goods: Vec::new() };
        purse.earn(taken.gold);
        self.goods.retain_mut(|goods| {
            let count = bag.add(pack, *goods);
            taken.goods.extend((count > 0).then_some(Goods { count, ..*goods }));
            goods.count -= count;
            goods.count > 0
        });
        taken
    }

    pub fn merge(&mut self, other: Self) {
        self.gold.earn(other.gold);
        self.goods.extend(other.goods);
    }

    /// Gives its ingredients the marks of what is being come by `now`.
    pub fn marked(mut self, pack: &Pack, now: Conditions) -> Self {
        for goods in &mut self.goods {
            let mut marks = pack.items[goods.item].marks.iter().map(|marked| marked.mark);
            goods.mark = marks.find(|mark| mark.is_made_in(now));
        }
        self
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pile {
    pub key: Key,
    pub island: Id<Island>,
    pub at: Point,
    /// A boss's reward, which waits for ever.
    pub kept: bool,
    pub haul: Haul,
}

/// Rolls every table for something of `level`, with gear that one of `classes` can wear.
pub fn roll(pack: &Pack, tables: &[Id<Loot>], level: u32, classes: &[Id<Class>], dice: &mut Stream) -> Haul {
    let mut haul = Haul::default();
    for table in tables.iter().map(|&table| &pack.loot[table]) {
        if let Some(gold) = table.gold {
            let share = dice.between(1.0 - GOLD_SPREAD, 1.0 + GOLD_SPREAD);
            haul.gold.earn(Gold((gold.at(level) * share).round() as u64));
        }
        haul.goods.extend(table.finds.iter().filter_map(|find| roll_find(pack, find, level, classes, dice)));
    }
    haul
}

fn roll_find(
    pack: &Pack,
    find: &Find,
    level: u32,
    classes: &[Id<Class>],
    dice: &mut Stream,
) -> Option<Goods> {
    if find.levels.is_some_and(|[low, high]| !(low..=high).contains(&level)) || !dice.chance(find.chance) {
        return None;
    }
    let is_usable =
        |item: &&Item| item.gear.as_ref().is_none_or(|gear| classes.iter().any(|&one| gear.suits(one)));
    let usable: Vec<&Item> = find.items.iter().map(|&item| &pack.items[item]).filter(is_usable).collect();
    let item = dice.pick(&usable)?;
    let mut goods = Goods::new(item, find.count.map_or(1, |count| count.at(level) as u32), level);
    if item.gear.is_some() {
        let [lowest, highest] = Goods::rolls(pack);
        goods.roll = dice.whole(lowest, highest);
        goods.affix = dice.pick(&find.affixes).copied();
    }
    (goods.count > 0).then_some(goods)
}

impl Pile {
    pub fn leave(account: &mut Account, island: Id<Island>, at: Point, kept: bool, haul: Haul) -> Key {
        let key = account.bag.next_key();
        account.piles.push(Self { key, island, at, kept, haul });
        if account.piles.iter().filter(|pile| !pile.kept).count() > ORDINARY_PILES
            && let Some(oldest) = account.piles.iter().position(|pile| !pile.kept)
        {
            account.piles.remove(oldest);
        }
        key
    }

    /// Whether it holds something small that a scavenger may take.
    pub fn has_trinket(&self, pack: &Pack) -> bool {
        !self.kept && self.haul.goods.iter().any(|goods| goods.is_trinket(pack))
    }

    /// Takes one such thing from a pile that `is_it`.
    pub fn pilfer(pack: &Pack, account: &mut Account, is_it: impl Fn(&Self) -> bool) -> Option<Goods> {
        let pile = account.piles.iter_mut().find(|pile| is_it(pile) && pile.has_trinket(pack))?;
        let goods = pile.haul.goods.iter_mut().find(|goods| goods.is_trinket(pack))?;
        goods.count -= 1;
        let taken = Goods { count: 1, ..*goods };
        pile.haul.goods.retain(|goods| goods.count > 0);
        account.piles.retain(|pile| !pile.haul.is_empty());
        Some(taken)
    }

    /// Takes what fits from each pile that `is_wanted`. The rest stays on the ground.
    pub fn pick_up(
        pack: &Pack,
        account: &mut Account,
        is_wanted: impl Fn(&Self) -> bool,
    ) -> Result<Haul, Denial> {
        let mut taken = Haul::default();
        let mut piles = account.piles.iter_mut().filter(|pile| is_wanted(pile)).peekable();
        piles.peek().ok_or(Denial::Gone)?;
        for pile in piles {
            taken.merge(pile.haul.stow(pack, &mut account.gold, &mut account.bag));
        }
        account.piles.retain(|pile| !pile.haul.is_empty());
        if taken.is_empty() { Err(Denial::BagFull) } else { Ok(taken) }
    }
}
