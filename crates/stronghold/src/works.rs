//! Building, upgrading and repairing: where it can be done, what it costs, and how it comes on.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use yvaldis_pack::{Building, Id, Pack, Rate, Stat};
use yvaldis_sim::Pillar;

use crate::{Holding, Key, News, Refusal, Reign, guard, holding, reign::ROUND, scene::Scene};

/// The share of its health that a building has as it is founded.
const FOOTINGS: f32 = 0.2;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Works {
    /// Otherwise it is rising to its next rank.
    pub is_repair: bool,
    /// From 0 to 1.
    pub done: f32,
    /// For the whole of it.
    seconds: f32,
    /// The share of health that the whole of it gives.
    mends: f32,
}

impl Reign {
    /// Of the next one.
    pub fn price(&self, pack: &Pack, building: &Building) -> u32 {
        let standing = self.holdings.iter().filter(|one| one.building == building.id);
        let dearer: f32 = standing.map(|_| pack.stronghold.works.dearer).product();
        self.charge(building.rank(1).cost as f32 * dearer)
    }

    /// The price of building there now, or why it cannot be done.
    pub fn survey(&self, pack: &Pack, building: &Building, at: Vec2) -> Result<u32, Refusal> {
        let rules = pack.stronghold.works;
        let with_lane = Pillar { centre: at, radius: building.radius + rules.lane };
        let gap = |other: &Holding| other.outline(pack).gap_to(with_lane);
        self.is_ruled()?;
        if building.order.is_none() {
            return Err(Refusal::CannotBuild);
        }
        if at.length() + building.radius > pack.kingdoms[self.kingdom].radius {
            return Err(Refusal::OffMap);
        }
        if !self.fog.is_known(at) {
            return Err(Refusal::Unexplored);
        }
        if let Some(neighbour) = self.holdings.iter().find(|other| gap(other) < 0.0) {
            return Err(Refusal::BlocksTheWay(neighbour.building));
        }
        if self.field.pillars.touching(with_lane).is_some() {
            return Err(Refusal::GroundTaken);
        }
        if self
            .holdings
            .iter()
            .any(|other| other.entry(pack).is_lair() && other.at().distance(at) < rules.lair_shadow)
        {
            return Err(Refusal::NearLair);
        }
        if self.royal(pack).count() >= rules.most as usize {
            return Err(Refusal::TooManyBuildings(rules.most));
        }
        let price = self.price(pack, building);
        self.can_pay(price).map(|()| price)
    }

    /// `None` at the highest rank.
    pub fn upgrade_price(&self, pack: &Pack, holding: &Holding) -> Option<u32> {
        let entry = holding.entry(pack);
        let next = entry.ranks.get(holding.rank as usize).filter(|_| holding.rank > 0 && entry.is_royal())?;
        Some(self.charge(next.cost as f32))
    }

    /// Whether its upgrade must wait for the seat's.
    pub fn outranks_seat(&self, holding: &Holding) -> bool {
        holding.rank > self.holdings[0].rank
    }

    /// `None` if it is whole.
    pub fn repair_price(&self, pack: &Pack, holding: &Holding) -> Option<u32> {
        let cost = holding.figures(pack).cost as f32 * pack.stronghold.works.repair * self.damage(holding);
        (cost > 0.0 && holding.rank > 0 && holding.entry(pack).is_royal()).then(|| self.charge(cost).max(1))
    }

    fn damage(&self, holding: &Holding) -> f32 {
        1.0 - self.field[holding.body.unit].fighter.health_share()
    }

    fn charge(&self, cost: f32) -> u32 {
        (cost * self.rates[Rate::Costs]).round() as u32
    }
}

pub(crate) fn build(scene: &mut Scene, building: Id<Building>, at: Vec2) -> Result<(), Refusal> {
    let entry = &scene.pack.buildings[building];
    let price = scene.survey(scene.pack, entry, at)?;
    scene.pay(price)?;
    let mut holding = Holding::new(scene, entry, at, 0);
    holding.body.health = FOOTINGS;
    holding.works =
        Some(Works { is_repair: false, done: 0.0, seconds: entry.rank(1).work.0, mends: 1.0 - FOOTINGS });
    holding::add(scene, holding);
    scene.tell(News::Founded { building, at });
    Ok(())
}

pub(crate) fn upgrade(scene: &mut Scene, key: Key) -> Result<(), Refusal> {
    let (pack, index) = (scene.pack, at_rest(scene, key)?);
    let holding = &scene.holdings[index];
    let price = scene.upgrade_price(pack, holding).ok_or(Refusal::TopRank)?;
    if scene.outranks_seat(holding) {
        return Err(Refusal::NeedsSeat);
    }
    let seconds = holding.entry(pack).rank(holding.rank + 1).work.0;
    scene.pay(price)?;
    scene.holdings[index].works = Some(Works { is_repair: false, done: 0.0, seconds, mends: 0.0 });
    Ok(())
}

/// It mends the harm that was paid for, and none that comes meanwhile.
pub(crate) fn repair(scene: &mut Scene, key: Key) -> Result<(), Refusal> {
    let (pack, index) = (scene.pack, at_rest(scene, key)?);
    let holding = &scene.holdings[index];
    let (price, mends) =
        (scene.repair_price(pack, holding).ok_or(Refusal::Undamaged)?, scene.damage(holding));
    let seconds = holding.figures(pack).work.0 * mends;
    scene.pay(price)?;
    scene.holdings[index].works = Some(Works { is_repair: true, done: 0.0, seconds, mends });
    Ok(())
}

pub(crate) fn demolish(scene: &mut Scene, key: Key) -> Result<(), Refusal> {
    let index = Some(own(scene, key)?).filter(|&index| index > 0).ok_or(Refusal::KeepTheSeat)?;
    let holding = holding::remove(scene, index);
    let at = scene.dismiss(holding.body.unit);
    scene.tell(News::Razed { building: holding.building, at });
    Ok(())
}

fn own(scene: &Scene, key: Key) -> Result<usize, Refusal> {
    let index = scene.holdings.iter().position(|one| one.body.key == key).ok_or(Refusal::Gone)?;
    scene.holdings[index].entry(scene.pack).is_royal().then_some(index).ok_or(Refusal::NotYours)
}

fn at_rest(scene: &Scene, key: Key) -> Result<usize, Refusal> {
    let index = own(scene, key)?;
    scene.holdings[index].works.map_or(Ok(index), |_| Err(Refusal::WorksUnderWay))
}

pub(crate) fn advance(scene: &mut Scene) {
    /// So that many small steps add up to whole.
    const DUST: f32 = 0.01;
    let seconds = ROUND.seconds() * scene.rates[Rate::Work];
    for index in 0..scene.holdings.len() {
        let Reign { holdings, field, .. } = &mut *scene.reign;
        let Holding { works: Some(works), body, .. } = &mut holdings[index] else { continue };
        let step = (seconds / works.seconds.max(seconds)).min(1.0 - works.done);
        let fighter = &mut field[body.unit].fighter;
        let whole = fighter.stat(Stat::Health);
        fighter.health = (fighter.health + whole * works.mends * step + DUST).min(whole);
        works.done += step;
        if works.done >= 1.0 - f32::EPSILON * 8.0 {
            finish(scene, index);
        }
    }
}

fn finish(scene: &mut Scene, index: usize) {
    let mut holding = scene.holdings[index].clone();
    let (building, at) = (holding.building, holding.at());
    if holding.works.take().is_some_and(|works| works.is_repair) {
        scene.tell(News::Repaired { building, at });
    } else {
        holding.rank += 1;
        holding.stand(scene);
        guard::promote(scene, holding.body.key, holding.figures(scene.pack).level);
        scene.tell(News::Built { building, rank: holding.rank, at });
    }
    scene.holdings[index] = holding;
}
