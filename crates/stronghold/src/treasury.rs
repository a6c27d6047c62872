//! The ruler's gold: taxes, the tithe, and theft.

use glam::Vec2;
use yvaldis_pack::{Pack, Rate, Ticks};

use crate::{Event, News, Refusal, Reign, scene::Scene};

/// Each payment is a line of the ledger, so less than this waits for the next.
const LEAST_TITHE: f32 = 15.0;

impl Reign {
    /// When the tills are next emptied.
    pub fn taxes_at(&self, pack: &Pack) -> Ticks {
        let every = pack.stronghold.taxes.every.ticks().0;
        Ticks((self.now.0 / every + 1).saturating_mul(every))
    }

    pub(crate) fn can_pay(&self, price: u32) -> Result<(), Refusal> {
        if price > self.treasury { Err(Refusal::TreasuryShort(price - self.treasury)) } else { Ok(()) }
    }

    pub(crate) fn pay(&mut self, price: u32) -> Result<(), Refusal> {
        self.can_pay(price).map(|()| self.treasury -= price)
    }

    pub(crate) fn receive(&mut self, gold: u32) {
        self.treasury = self.treasury.saturating_add(gold);
    }

    /// Takes the treasury's share of `gold`, and returns that.
    pub(crate) fn tax(&mut self, gold: u32) -> u32 {
        let tax = ((gold as f32 * self.rates[Rate::Tax]).round() as u32).min(gold);
        self.receive(tax);
        self.tally.taxes = self.tally.taxes.saturating_add(tax);
        tax
    }
}

pub(crate) fn collect(scene: &mut Scene) {
    let (pack, rules) = (scene.pack, scene.rules());
    if !scene.now.is_beat(rules.taxes.every.ticks(), 0) {
        return;
    }
    let (mut yields, mut takings) = (0_u32, 0_u32);
    for holding in scene.holdings.iter_mut().filter(|one| one.rank > 0 && one.entry(pack).is_royal()) {
        yields = yields.saturating_add(holding.figures(pack).yields);
        takings = takings.saturating_add(std::mem::take(&mut holding.till));
    }
    let gold = scene.tax(yields.saturating_add(takings));
    scene.income = gold;
    scene.tell(News::Taxed { gold });

    // It goes by what no event changes, so that none reaches beyond the Stronghold.
    scene.tithe += yields as f32 * rules.taxes.rate * rules.tithe.share;
    if scene.tithe >= LEAST_TITHE {
        scene.events.push(Event::Tithe(scene.reign.tithe as u32));
        scene.tithe = scene.tithe.fract();
    }
}

/// Returns what there was to take.
pub(crate) fn steal(scene: &mut Scene, wanted: u32, at: Vec2) -> u32 {
    let gold = wanted.min(scene.treasury);
    scene.treasury -= gold;
    if gold > 0 {
        scene.tell(News::Stolen { gold, at });
    }
    gold
}
