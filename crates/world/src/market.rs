//! Trades between players who stand face to face.

use serde::{Deserialize, Serialize};
use yvaldis_account::{self as account, Denial, Key, Stake};
use yvaldis_pack::{Pack, Ticks};
use yvaldis_sim::{Field, UnitId};

use crate::{Dealing, Event, PlayerId, players::Players};

/// The most stacks on one side.
pub const TRADE_LOTS: usize = 6;
const FURTHEST: f32 = 12.0;
const PATIENCE: Ticks = Ticks::from_seconds(30);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Haggle {
    Propose(UnitId),
    /// Keys and counts.
    Offer {
        lots: [Option<(Key, u32)>; TRADE_LOTS],
        gold: u32,
    },
    Accept {
        revision: u32,
    },
    Cancel,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Trader {
    pub player: PlayerId,
    pub stake: Stake,
    pub has_accepted: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Deal {
    /// Whoever proposed it comes first.
    pub traders: [Trader; 2],
    /// Until it is answered, when the proposal lapses.
    pub lapses_at: Option<Ticks>,
    pub revision: u32,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Market {
    deals: Vec<Deal>,
    /// They count across deals, so that a late acceptance can match no other.
    revisions: u32,
}

impl Deal {
    pub fn side_of(&self, player: PlayerId) -> Option<usize> {
        self.traders.iter().position(|trader| trader.player == player)
    }

    fn players(&self) -> [PlayerId; 2] {
        self.traders.each_ref().map(|trader| trader.player)
    }

    fn revise(&mut self, revisions: &mut u32, events: &mut Vec<Event>) {
        *revisions += 1;
        self.revision = *revisions;
        self.traders.iter_mut().for_each(|trader| trader.has_accepted = false);
        self.announce(events);
    }

    fn announce(&self, events: &mut Vec<Event>) {
        events.extend(self.players().map(|player| Event::Haggled { player }));
    }

    fn close(&self, is_done: bool, events: &mut Vec<Event>) {
        events.extend(self.players().map(|player| Event::DealClosed { player, is_done }));
    }

    /// Whether both are there, near and at peace.
    fn can_go_on(&self, field: &Field, players: &Players) -> Result<(), Denial> {
        let [Some(one), Some(other)] =
            self.players().map(|id| players.get(id).map(|player| &field[player.unit]))
        else {
            return Err(Denial::NoPartner);
        };
        if one.at().distance(other.at()) > FURTHEST {
            return Err(Denial::TooFar);
        }
        let is_free = [one, other].iter().all(|hero| hero.is_alive() && !hero.is_fighting(field.now()));
        is_free.then_some(()).ok_or(Denial::Busy)
    }
}

impl Market {
    pub fn deal_of(&self, player: PlayerId) -> Option<&Deal> {
        self.deals.iter().find(|deal| deal.side_of(player).is_some())
    }

    pub fn cancel(&mut self, player: PlayerId, events: &mut Vec<Event>) {
        self.deals
            .extract_if(.., |deal| deal.side_of(player).is_some())
            .for_each(|deal| deal.close(false, events));
    }

    /// Ends the deals that cannot go on, and takes out of each stake what its owner no longer has.
    pub fn tend(&mut self, pack: &Pack, field: &Field, players: &Players, events: &mut Vec<Event>) {
        let is_over = |deal: &mut Deal| {
            deal.can_go_on(field, players).is_err() || deal.lapses_at.is_some_and(|at| at <= field.now())
        };
        self.deals.extract_if(.., is_over).for_each(|deal| deal.close(false, events));
        for deal in &mut self.deals {
            let mut has_changed = false;
            for trader in &mut deal.traders {
                let Some(owner) = players.get(trader.player) else { continue };
                let left = trader.stake.trimmed(pack, &owner.account);
                has_changed |= left != trader.stake;
                trader.stake = left;
            }
            if has_changed {
                deal.revise(&mut self.revisions, events);
            }
        }
    }

    pub fn haggle(
        &mut self,
        (pack, field): (&Pack, &mut Field),
        players: &mut Players,
        (player, haggle): (PlayerId, Haggle),
        events: &mut Vec<Event>,
    ) -> Result<(), Denial> {
        // A request of this very tick may have spent something that is on offer.
        self.tend(pack, field, players, events);
        let is_open = |deal: &&mut Deal| deal.lapses_at.is_none();
        let open = self.deals.iter_mut().filter(is_open).find_map(|deal| Some((deal.side_of(player)?, deal)));
        match haggle {
            Haggle::Propose(hero) => {
                let partner =
                    players.owner(hero).filter(|&partner| partner != player).ok_or(Denial::NoPartner)?;
                self.propose(field, players, [player, partner], events)?;
            }
            Haggle::Cancel => self.cancel(player, events),
            Haggle::Offer { lots, gold } => {
                let ((side, deal), owner) = open.zip(players.get(player)).ok_or(Denial::NoPartner)?;
                deal.traders[side].stake =
                    Stake::new(pack, &owner.account, gold, lots.into_iter().flatten())?;
                deal.revise(&mut self.revisions, events);
            }
            Haggle::Accept { revision } => {
                let (side, deal) = open.ok_or(Denial::NoPartner)?;
                (revision == deal.revision).then_some(()).ok_or(Denial::TradeChanged)?;
                deal.traders[side].has_accepted = true;
                if !deal.traders[1 - side].has_accepted {
                    deal.announce(events);
                } else if settle(pack, field, players, deal, events) {
                    self.deals.retain(|deal| deal.side_of(player).is_none());
                } else {
                    deal.revise(&mut self.revisions, events);
                }
            }
        }
        Ok(())
    }

    fn propose(
        &mut self,
        field: &Field,
        players: &Players,
        pair: [PlayerId; 2],
        events: &mut Vec<Event>,
    ) -> Result<(), Denial> {
        let is_answer = |deal: &&mut Deal| deal.players() == [pair[1], pair[0]] && deal.lapses_at.is_some();
        if let Some(deal) = self.deals.iter_mut().find(is_answer) {
            deal.lapses_at = None;
            deal.revise(&mut self.revisions, events);
            return Ok(());
        }
        if pair.iter().any(|&player| self.deal_of(player).is_some()) {
            return Err(Denial::Busy);
        }
        let traders = pair.map(|player| Trader { player, stake: Stake::default(), has_accepted: false });
        let deal = Deal { traders, lapses_at: Some(field.now() + PATIENCE), revision: 0 };
        deal.can_go_on(field, players)?;
        deal.announce(events);
        self.deals.push(deal);
        Ok(())
    }
}

/// Makes the swap, or tells both why it cannot be made. Returns whether it was.
fn settle(
    pack: &Pack,
    field: &mut Field,
    players: &mut Players,
    deal: &Deal,
    events: &mut Vec<Event>,
) -> bool {
    let (ids, stakes) = (deal.players(), deal.traders.each_ref().map(|trader| &trader.stake));
    let Some([one, other]) = players.pair(ids) else { return false };
    if let Err((side, why)) = account::swap(pack, [&mut one.account, &mut other.account], stakes) {
        events.push(Event::Denied { player: ids[side], why });
        events.push(Event::Denied { player: ids[1 - side], why: Denial::PartnerHasNoRoom });
        return false;
    }
    for (side, player) in [one, other].into_iter().enumerate() {
        player.refit(pack, field);
        let dealing = Dealing::Traded {
            partner: ids[1 - side],
            gave: stakes[side].haul(),
            got: stakes[1 - side].haul(),
        };
        events.push(Event::Changed { player: player.id, dealing });
    }
    deal.close(true, events);
    true
}
