//! The goal that no chain of buying, making and selling gains gold. It runs an account's own
//! operations, on the best terms that a merchant gives.

use std::collections::BTreeMap;

use yvaldis_account::{self as account, Account, Commission, Denial, Gold, Goods, Quote};
use yvaldis_pack::{CAULDRON, Id, Item, Pack, Product, Terms};
use yvaldis_sim::Stream;

use super::{Case, Evidence, Miss, verdict::Findings};
use crate::{Estimate, Figure, Measure, Scale};

/// Chains longer than this are not followed. One that feeds itself has shown a gain long before.
const LONGEST_CHAIN: usize = 12;
const FORTUNE: Gold = Gold(1 << 40);

/// One way of coming by an item, with the gold that went into each.
#[derive(Clone)]
struct Venture {
    how: String,
    made: Id<Item>,
    cost: f64,
    proceeds: f64,
}

struct Market<'a> {
    pack: &'a Pack,
    terms: Terms,
    /// A master of every craft, with an empty bag.
    trader: Account,
    /// The least for which one of each item has been had.
    costs: BTreeMap<Id<Item>, f64>,
}

pub(super) fn findings(pack: &Pack) -> Findings {
    let mut best: BTreeMap<Id<Item>, Venture> = BTreeMap::new();
    if let Some(mut market) = Market::open(pack) {
        for _ in 0..LONGEST_CHAIN {
            let known = market.costs.clone();
            for venture in market.ventures() {
                market
                    .costs
                    .entry(venture.made)
                    .and_modify(|cost| *cost = cost.min(venture.cost))
                    .or_insert(venture.cost);
                if best.get(&venture.made).is_none_or(|other| venture.recovery() > other.recovery()) {
                    best.insert(venture.made, venture);
                }
            }
            if market.costs == known {
                break;
            }
        }
    }
    let cases = best.values().map(case).collect();
    Findings {
        seeds: None,
        measure: Measure::ShareOfCost,
        wanted: "100% or less".into(),
        classes_needed: None,
        cases,
    }
}

impl Venture {
    fn recovery(&self) -> f32 {
        (self.proceeds / self.cost.max(f64::EPSILON)) as f32
    }
}

impl<'a> Market<'a> {
    fn open(pack: &'a Pack) -> Option<Self> {
        let mut trader = Account::new(pack, pack.classes.iter().next()?);
        (trader.gold, trader.bag) = (FORTUNE, account::Bag::default());
        trader.ranks = pack.courses.iter().map(|course| (course.id, course.ranks.len() as u32)).collect();
        Some(Self { pack, terms: Terms::at(&pack.ladder, 1.0), trader, costs: BTreeMap::new() })
    }

    /// All that can be bought, or made of what has been had so far.
    fn ventures(&self) -> Vec<Venture> {
        let pack = self.pack;
        let purchases = pack.npcs.iter().flat_map(|npc| npc.wares()).filter_map(|ware| {
            let goods = Goods::new(&pack.items[ware], 1, 1);
            self.venture("bought".into(), &[], |trader| Ok(account::buy(pack, trader, goods, self.terms)?.0))
        });
        let crafts = pack.crafts.iter().filter_map(|craft| {
            let takes: Vec<_> = craft.takes.iter().map(|&parcel| Goods::of(pack, parcel, 0)).collect();
            self.venture("crafted".into(), &takes, |trader| {
                Ok(account::craft(pack, trader, craft, 1)?.made[0])
            })
        });
        purchases.chain(crafts).chain(self.forgings()).chain(self.brewings()).collect()
    }

    /// Each recipe at each level, for each piece.
    fn forgings(&self) -> Vec<Venture> {
        let (pack, mut ventures) = (self.pack, Vec::new());
        let gear = || pack.items.iter().filter(|item| item.gear.is_some()).map(|item| Some(item.id));
        for recipe in pack.recipes.iter() {
            let (levels, pieces) = match recipe.makes {
                Product::Gear { tier, .. } => (tier.levels(), gear().collect()),
                Product::Material { .. } => (1..=1, vec![None]),
            };
            for level in levels.filter(|&level| level <= pack.ladder.max_level) {
                let takes = Quote::of(pack, recipe, level).takes;
                ventures.extend(pieces.iter().filter_map(|&piece| {
                    self.venture(format!("forged as {}", recipe.id), &takes, |trader| {
                        trader.level = level;
                        let order = Commission { recipe: recipe.id, piece, with_key: false, count: 1 };
                        Ok(account::forge(pack, trader, order, &mut Stream::new(0, "forge"))?.made[0])
                    })
                }));
            }
        }
        ventures
    }

    /// Every cauldron that can be filled with what has been had.
    fn brewings(&self) -> Vec<Venture> {
        let pack = self.pack;
        let ingredients: Vec<_> =
            self.costs.keys().map(|&item| &pack.items[item]).filter(|item| item.is_ingredient()).collect();
        let (mut cauldrons, mut ventures) = (vec![Vec::<Goods>::new()], Vec::new());
        for _ in 0..CAULDRON {
            let fuller = cauldrons.iter().flat_map(|held| {
                let later =
                    ingredients.iter().filter(|item| held.last().is_none_or(|last| last.item <= item.id));
                later.map(|item| [&held[..], &[Goods::new(item, 1, 0)]].concat())
            });
            cauldrons = fuller.collect();
            ventures.extend(cauldrons.iter().filter_map(|takes| {
                let names: Vec<_> = takes.iter().map(|goods| goods.item.as_str()).collect();
                self.venture(format!("brewed from {}", names.join(", ")), takes, |trader| {
                    let stack_of =
                        |goods: &Goods| trader.bag.stacks(pack).find(|stack| stack.goods.item == goods.item);
                    let stacks: Vec<_> = takes.iter().filter_map(stack_of).map(|stack| stack.key).collect();
                    Ok(account::brew(pack, trader, &stacks, 1)?.made)
                })
            }));
        }
        ventures
    }

    /// Hands a trader what something takes, at the least that it has cost, lets them make it, and has them sell it.
    fn venture(
        &self,
        how: String,
        takes: &[Goods],
        make: impl FnOnce(&mut Account) -> Result<Goods, Denial>,
    ) -> Option<Venture> {
        let outlay = takes.iter().map(|goods| Some(self.costs.get(&goods.item)? * f64::from(goods.count)));
        let (outlay, mut trader) = (outlay.sum::<Option<f64>>()?, self.trader.clone());
        takes.iter().for_each(|&goods| _ = trader.bag.add(self.pack, goods));
        let made = make(&mut trader).ok()?;
        let cost = outlay + (FORTUNE.0 - trader.gold.0) as f64;
        let stack = trader.bag.stacks(self.pack).find(|stack| stack.goods.item == made.item)?.key;
        let (_, Gold(proceeds)) =
            account::sell(self.pack, &mut trader, stack, made.count, self.terms).ok()?;
        let count = f64::from(made.count);
        Some(Venture { how, made: made.item, cost: cost / count, proceeds: proceeds as f64 / count })
    }
}

fn case(venture: &Venture) -> Case {
    let Venture { how, made, cost, proceeds } = venture;
    let story = format!("each costs {cost:.1} gold, and sells for {proceeds:.0}");
    let recovery = Figure::exact("share_of_cost", Scale::Share, venture.recovery()).at_most(1.0);
    Case {
        subject: made.as_str(),
        variant: how.clone(),
        holds: proceeds <= cost,
        fails_goal: false,
        measured: Estimate::exactly(venture.recovery()),
        miss: (proceeds > cost).then(|| Miss { seed: None, cause: story.clone(), replay: None }),
        usually: story,
        class: None,
        evidence: Evidence::new(1.0 - venture.recovery(), recovery),
        strength: [-venture.recovery(), 0.0],
    }
}
