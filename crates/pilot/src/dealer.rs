//! A sandbox's player who does nothing but move value about, as fast and as carelessly as it can: it trades,
//! buys, sells, forges and crafts, often with too little, and if it roams it loots, banks and reigns too.

use glam::Vec2;
use rand_pcg::{
    Pcg32,
    rand_core::{Rng, SeedableRng},
};
use yvaldis_pack::{Npc, Pack, Period, Product, Recipe};
use yvaldis_protocol::{
    Action, ArenaRequest, Belongings, Frame, Intent, ItemView, Lot, Request, StrongholdRequest, Trade,
    TradeRequest, TradeStage, UnitKey, UnitKind, Update,
};

use crate::View;

const NEAR: f32 = 6.0;
const FASTEST_PACE: u32 = 4;

#[derive(Debug)]
pub struct Dealer {
    pub view: View,
    /// Whether it leaves the town's market.
    roams: bool,
    trade: Option<Trade>,
    whims: Whims,
}

#[derive(Debug)]
struct Whims(Pcg32);

impl Dealer {
    /// Start a new one for each socket.
    pub fn new(seed: u64, roams: bool) -> Self {
        Self { view: View::default(), roams, trade: None, whims: Whims(Pcg32::seed_from_u64(seed)) }
    }

    /// The sandbox's commands that give a new player something to deal with.
    pub fn endowment(pack: &Pack) -> Vec<String> {
        let mut commands = vec!["/level 15".into(), "/gear".into(), "/give gold 50000".into()];
        for craft in pack.crafts.iter().filter(|craft| craft.afield).take(2) {
            commands.push(format!("/train {} {}", craft.course, pack.courses[craft.course].ranks.len()));
            commands.extend(craft.takes.iter().map(|parcel| format!("/give {} 40", parcel.item)));
        }
        let materials = refinements(pack).take(2).flat_map(|recipe| &recipe.takes);
        commands.extend(materials.map(|one| format!("/give {} 60", one.item)));
        commands.extend(market(pack).next().map(|npc| format!("/goto {}", npc.id)));
        commands
    }

    pub fn see(&mut self, frame: &Frame) {
        self.view.apply(frame);
        for update in &frame.updates {
            match update {
                Update::Trade(trade) => self.trade = trade.as_deref().cloned(),
                Update::Welcome(_) => self.trade = None,
                _ => {}
            }
        }
    }

    pub fn decide(&mut self, pack: &Pack) -> Option<Intent> {
        let (welcome, owned) = (self.view.welcome.clone()?, self.view.belongings.clone()?);
        if welcome.arena {
            return self.in_arena(&owned);
        }
        if welcome.stronghold {
            let stays = self.whims.below(25) > 0;
            let request =
                if stays { StrongholdRequest::Pace { pace: FASTEST_PACE } } else { StrongholdRequest::Leave };
            return Some(Intent::Ask(Request::Stronghold(request)));
        }
        match self.trade.clone() {
            _ if self.view.hero()?.vitals.health == 0 => Some(Intent::Ask(Request::Revive)),
            // Now and then it spends what it has on offer.
            Some(trade) if self.whims.below(6) > 0 => {
                Some(Intent::Ask(Request::Trade(self.haggle(&trade, &owned))))
            }
            None if self.roams && self.whims.below(6) == 0 => self.roam(pack),
            _ => self.shop(pack, &owned),
        }
    }

    fn haggle(&mut self, trade: &Trade, owned: &Belongings) -> TradeRequest {
        match trade.stage {
            TradeStage::Asked => TradeRequest::Propose { unit: trade.partner },
            _ if self.whims.below(12) == 0 => TradeRequest::Cancel,
            TradeStage::Open if trade.mine.gold == 0 => {
                let loose: Vec<_> = owned.bag.iter().filter(|stack| !stack.bound).cloned().collect();
                TradeRequest::Offer {
                    items: Vec::from_iter(self.whims.lot(&loose)),
                    gold: 1 + self.whims.below(500),
                }
            }
            TradeStage::Open | TradeStage::Asking => TradeRequest::Accept { revision: trade.revision },
        }
    }

    fn shop(&mut self, pack: &Pack, owned: &Belongings) -> Option<Intent> {
        let count = 1 + self.whims.below(3);
        let npc = self.whims.any(market(pack))?;
        let keeper = self.near(|kind| matches!(kind, UnitKind::Npc { id } if *id == npc.id)).pop();
        Some(Intent::Ask(match (self.whims.below(8), keeper) {
            (0..3, _) => {
                let heroes = self.near(|kind| matches!(kind, UnitKind::Hero { .. }));
                Request::Trade(TradeRequest::Propose { unit: self.whims.any(heroes)? })
            }
            (3, _) => {
                let crafts = pack.crafts.iter().filter(|craft| craft.afield).take(2);
                Request::Craft { craft: self.whims.any(crafts)?.id.to_string(), count }
            }
            (4 | 5, Some(smith)) if npc.forges => {
                let recipe = self.whims.any(refinements(pack).take(2))?.id.to_string();
                Request::Forge { smith, recipe, piece: None, with_key: false, count }
            }
            (4..7, Some(merchant)) => {
                Request::Buy { merchant, item: self.whims.any(npc.wares())?.to_string(), count }
            }
            (_, Some(merchant)) => {
                let Lot { item, count } = self.whims.lot(&owned.bag)?;
                Request::Sell { merchant, item, count }
            }
            (4, None) => return Some(command(format!("/goto {}", npc.id))),
            (_, None) => return None,
        }))
    }

    fn roam(&mut self, pack: &Pack) -> Option<Intent> {
        let home = pack.places[pack.ladder.start].island;
        Some(match self.whims.below(12) {
            0..3 => Intent::Ask(Request::Arena(ArenaRequest::Enter)),
            3 | 4 => Intent::Ask(Request::Stronghold(StrongholdRequest::Enter)),
            5 => {
                let abroad =
                    pack.npcs.iter().find(|npc| npc.ferries && pack.places[npc.place].island != home);
                command(format!("/goto {}", abroad?.id))
            }
            6 | 7 => {
                let prey = pack.creatures.iter().filter(|one| !one.beast.loot.is_empty() && !one.practice);
                command(format!("/spawn {}", self.whims.any(prey)?.id))
            }
            8 | 9 => Intent::Act { serial: 1, tick: self.view.tick, action: Action::Auto { on: true } },
            _ => Intent::Ask(Request::Loot { pile: None }),
        })
    }

    fn in_arena(&mut self, owned: &Belongings) -> Option<Intent> {
        let (campaign, gold) = (owned.campaign.as_ref()?, self.whims.below(2_000).into());
        Some(Intent::Ask(Request::Arena(match self.whims.below(12) {
            0 => ArenaRequest::Play,
            1 => ArenaRequest::Stop,
            2 | 3 => ArenaRequest::Leave,
            4 | 5 => ArenaRequest::Deposit(self.whims.lot(&owned.bag)?),
            6 => ArenaRequest::Withdraw(self.whims.lot(&campaign.vault)?),
            7 => ArenaRequest::DepositGold { gold },
            8 => ArenaRequest::WithdrawGold { gold },
            9 => ArenaRequest::Sell { lots: vec![self.whims.lot(&owned.bag)?] },
            10 => ArenaRequest::Buy { ware: self.whims.any(&campaign.wares)?.item.key, count: 1 },
            _ => return Some(Intent::Ask(Request::Loot { pile: None })),
        })))
    }

    fn near(&self, is_wanted: impl Fn(&UnitKind) -> bool) -> Vec<UnitKey> {
        let Some(hero) = self.view.hero() else { return Vec::new() };
        let others = self.view.units.values().filter(|unit| unit.unit != hero.unit && is_wanted(&unit.kind));
        let near = others.filter(|unit| Vec2::from(unit.motion.at).distance(hero.motion.at.into()) <= NEAR);
        near.map(|unit| unit.unit).collect()
    }
}

impl Whims {
    fn below(&mut self, bound: u32) -> u32 {
        self.0.next_u32() % bound.max(1)
    }

    fn any<T>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        let options = Vec::from_iter(options);
        let index = self.below(options.len() as u32);
        options.into_iter().nth(index as usize)
    }

    fn lot(&mut self, stacks: &[ItemView]) -> Option<Lot> {
        self.any(stacks).map(|stack| Lot { item: stack.key, count: 1 + self.below(stack.count.min(5)) })
    }
}

/// The starting town's first merchant and its smith.
fn market(pack: &Pack) -> impl Iterator<Item = &Npc> {
    let locals = || pack.npcs.iter().filter(|npc| npc.place == pack.ladder.start);
    let merchant = locals()
        .filter(|npc| !npc.forges)
        .max_by_key(|npc| Period::ALL.iter().filter(|&&period| !npc.stock(period).is_empty()).count());
    merchant.into_iter().chain(locals().find(|npc| npc.forges))
}

fn refinements(pack: &Pack) -> impl Iterator<Item = &Recipe> {
    pack.recipes.iter().filter(|recipe| matches!(recipe.makes, Product::Material { .. }))
}

fn command(text: String) -> Intent {
    Intent::Chat { text, channel: None }
}
