//! What one account should hold, worked out from its ledger and never from its document.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde_json::Value;
use yvaldis_account::{Account, Bag, Gold, Goods, Haul, Summary};
use yvaldis_pack::{Id, Item, Pack};
use yvaldis_protocol::Belongings;

/// Counts by item, with gold under `None`. No count is 0.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Holdings(BTreeMap<Option<Id<Item>>, i64>);

#[derive(Debug, Clone)]
pub struct Books {
    hand: Holdings,
    vault: Holdings,
    /// What it has got in trades, less what it has given. Over all accounts this comes to nothing.
    traded: Holdings,
    /// All that it has ever had in hand, without supplies.
    past: BTreeSet<Holdings>,
}

impl Holdings {
    fn add(&mut self, what: Option<Id<Item>>, count: i64) {
        let total = self.0.remove(&what).unwrap_or_default() + count;
        self.0.extend((total != 0).then_some((what, total)));
    }

    fn take_in(&mut self, sign: i64, Haul { gold, goods }: &Haul) {
        self.add(None, sign * gold.0.cast_signed());
        goods.iter().for_each(|goods| self.add(Some(goods.item), sign * i64::from(goods.count)));
    }

    fn of(pack: &Pack, gold: Gold, bag: &Bag) -> Self {
        let mut holdings = Self::default();
        holdings.take_in(1, &Haul { gold, goods: bag.stacks(pack).map(|stack| stack.goods).collect() });
        holdings
    }

    fn less(mut self, other: &Self) -> Self {
        other.0.iter().for_each(|(&what, count)| self.add(what, -count));
        self
    }

    fn without_supplies(mut self, pack: &Pack) -> Self {
        self.0.retain(|&what, _| !is_supply(pack, what));
        self
    }

    /// What a player is shown to have in hand.
    pub fn shown(pack: &Pack, belongings: &Belongings) -> Self {
        let mut shown = Self::default();
        shown.add(None, belongings.gold.cast_signed());
        belongings.bag.iter().for_each(|stack| shown.add(Some(stack.item), stack.count.into()));
        shown.without_supplies(pack)
    }

    /// Such as `+3 copper, -20 gold`.
    fn none_or_words(&self) -> Result<(), String> {
        let words =
            self.0.iter().map(|(what, count)| format!("{count:+} {}", what.map_or("gold", Id::as_str)));
        words.reduce(|all, one| format!("{all}, {one}")).map_or(Ok(()), Err)
    }
}

impl Books {
    pub fn open(pack: &Pack, account: &Account) -> Self {
        let (hand, vault) = held(pack, account);
        Self { past: [hand.clone().without_supplies(pack)].into(), hand, vault, traded: Holdings::default() }
    }

    /// Enters one line of the ledger.
    pub fn post(&mut self, pack: &Pack, kind: &str, detail: &Value) -> Result<(), String> {
        let haul = |name| field::<Haul>(detail, name);
        let gold = |name| field(detail, name).map(|gold| Haul { gold, goods: Vec::new() });
        let goods = |name| {
            let goods = field(detail, name).or_else(|_| field::<Goods>(detail, name).map(|one| vec![one]));
            goods.map(|goods| Haul { gold: Gold(0), goods })
        };
        let (gains, losses) = match kind {
            "purchase" | "arena_purchase" => (vec![goods("goods")?], vec![gold("gold")?]),
            "sale" | "arena_sale" => (vec![gold("gold")?], vec![goods("goods")?]),
            "forging" | "crafting" => (vec![goods("made")?], vec![goods("used")?, gold("paid")?]),
            "tithe" => (vec![gold("gold")?], vec![]),
            "reward" => (vec![haul("taken")?], vec![]),
            "robbery" => (vec![], vec![haul("haul")?]),
            "trade" => {
                self.traded.take_in(1, &haul("got")?);
                self.traded.take_in(-1, &haul("gave")?);
                (vec![haul("got")?], vec![haul("gave")?])
            }
            "deposit" => {
                self.vault.take_in(1, &haul("haul")?);
                (vec![], vec![haul("haul")?])
            }
            "withdrawal" => {
                self.vault.take_in(-1, &haul("haul")?);
                (vec![haul("haul")?], vec![])
            }
            "offline_payout" => {
                let summary: Summary =
                    serde_json::from_value(detail.clone()).map_err(|error| error.to_string())?;
                self.hand.add(None, summary.gold);
                summary.items.into_iter().for_each(|(item, count)| self.hand.add(Some(item), count));
                (vec![], vec![])
            }
            // A boss leaves its reward on the ground.
            "grant" | "boss_reward" | "arena_boss_reward" => (vec![], vec![]),
            _ => return Err(format!("the ledger has a `{kind}`, which these books cannot read")),
        };
        losses.iter().for_each(|loss| self.hand.take_in(-1, loss));
        gains.iter().for_each(|gain| self.hand.take_in(1, gain));
        self.past.insert(self.hand.clone().without_supplies(pack));
        Ok(())
    }

    /// Enters loot, which the ledger leaves out.
    pub fn pick_up(&mut self, pack: &Pack, loot: &Haul) {
        self.hand.take_in(1, loot);
        self.past.insert(self.hand.clone().without_supplies(pack));
    }

    /// Checks a stored account against the books. Supplies are used up with no entry, so they may only fall short.
    pub fn reconcile(&mut self, pack: &Pack, account: &Account) -> Result<(), String> {
        let (hand, vault) = held(pack, account);
        let mut astray = hand.clone().less(&self.hand);
        astray.0.retain(|&what, count| *count > 0 || !is_supply(pack, what));
        astray
            .none_or_words()
            .map_err(|words| format!("has {words} in hand that its ledger does not explain"))?;
        self.hand = hand;
        vault
            .less(&self.vault)
            .none_or_words()
            .map_err(|words| format!("has {words} in the bank, unexplained"))
    }

    pub fn has_held(&self, shown: &Holdings) -> bool {
        self.past.contains(shown)
    }

    /// Checks that every trade among these has both its sides.
    pub fn balance<'a>(all: impl Iterator<Item = &'a Self>) -> Result<(), String> {
        let lost = all.fold(Holdings::default(), |sum, books| sum.less(&books.traded));
        Holdings::default().less(&lost).none_or_words().map_err(|words| format!("trades have made {words}"))
    }
}

fn held(pack: &Pack, account: &Account) -> (Holdings, Holdings) {
    let campaign = &account.campaign;
    (Holdings::of(pack, account.gold, &account.bag), Holdings::of(pack, campaign.vault_gold, &campaign.vault))
}

fn is_supply(pack: &Pack, what: Option<Id<Item>>) -> bool {
    let mut loads = pack.arena.party.quivers.iter().flat_map(|quiver| &quiver.loads);
    what.is_some_and(|item| pack.items[item].potion.is_some() || loads.any(|load| load.item == item))
}

fn field<T: DeserializeOwned>(detail: &Value, name: &str) -> Result<T, String> {
    T::deserialize(&detail[name]).map_err(|error| format!("the ledger's `{name}` cannot be read: {error}"))
}
