//! Two players, face to face. Whatever happens, the swap is whole or not at all.

use yvaldis_pack::Id;
use yvaldis_protocol::{Action, ArenaRequest, Intent, Lot, Trade, TradeRequest, TradeStage};

use super::*;

/// Ana offers three mana potions, and Bia fifty gold.
struct Pair {
    realm: Rehearsal<'static>,
    ana: Client,
    bia: Client,
}

type Move = fn(&Pair) -> (Client, TradeRequest);

const MOVES: [Move; 6] = [
    |pair| (pair.ana, TradeRequest::Propose { unit: key_of(&pair.realm, pair.ana, "Player 2").unwrap() }),
    |pair| (pair.bia, TradeRequest::Propose { unit: key_of(&pair.realm, pair.bia, "Player 1").unwrap() }),
    |pair| (pair.ana, pair.offer("mana-potion", 3)),
    |pair| (pair.bia, TradeRequest::Offer { items: Vec::new(), gold: 50 }),
    |pair| (pair.ana, TradeRequest::Accept { revision: pair.revision() }),
    |pair| (pair.bia, TradeRequest::Accept { revision: pair.revision() }),
];
/// Gold and mana potions, of each.
const BEFORE: [(u64, u32); 2] = [(0, 3), (80, 0)];
const AFTER: [(u64, u32); 2] = [(50, 0), (30, 3)];

impl Pair {
    fn after(moves: usize) -> Self {
        let mut realm = sandbox();
        let (ana, bia) = (realm.join("mage"), realm.join("warrior"));
        realm.say(ana, "/give mana-potion 3").say(bia, "/give gold 80");
        let mut pair = Self { realm, ana, bia };
        MOVES[..moves].iter().for_each(|&one| assert_eq!(pair.make(one), None));
        pair
    }

    fn make(&mut self, one: impl Fn(&Self) -> (Client, TradeRequest)) -> Option<String> {
        let (client, request) = one(self);
        refusal(&mut self.realm, client, Request::Trade(request))
    }

    /// Without waiting for anything to come of it.
    fn send(&mut self, one: Move) {
        let (client, request) = one(self);
        self.realm.send(client, Intent::Ask(Request::Trade(request)));
    }

    fn offer(&self, item: &str, count: u32) -> TradeRequest {
        TradeRequest::Offer {
            items: vec![Lot { item: stack(self.realm.belongings(self.ana), item).key, count }],
            gold: 0,
        }
    }

    fn seen_by(&self, client: Client) -> Option<&Trade> {
        self.realm.updates(client).find_map(|update| {
            if let Update::Trade(trade) = update { Some(trade.as_deref()) } else { None }
        })?
    }

    fn revision(&self) -> u32 {
        self.seen_by(self.ana).map_or(0, |trade| trade.revision)
    }

    fn stored(&self) -> [(u64, u32); 2] {
        [self.ana, self.bia]
            .map(|client| self.realm.stored(client))
            .map(|one| (one.gold.0, one.bag.count(Id::new("mana-potion"))))
    }
}

#[test]
fn a_trade_is_one_transaction_with_both_sides_in_the_ledger() {
    let mut pair = Pair::after(1);
    assert_eq!(
        [pair.ana, pair.bia].map(|one| pair.seen_by(one).unwrap().stage),
        [TradeStage::Asking, TradeStage::Asked]
    );
    MOVES[1..5].iter().for_each(|&one| _ = pair.make(one));
    let theirs = &pair.seen_by(pair.bia).unwrap().theirs;
    assert_eq!((theirs.items[0].count, theirs.accepted, pair.stored()), (3, true, BEFORE));
    pair.make(MOVES[5]);
    assert_eq!((pair.stored(), pair.seen_by(pair.ana)), (AFTER, None));
    let mut deals =
        pair.realm.store.applied.iter().filter(|one| one.ledger.iter().any(|entry| entry.kind == "trade"));
    assert!(
        deals.next().is_some_and(|deal| deal.ledger.len() == 2 && deal.accounts.len() == 2)
            && deals.next().is_none()
    );
}

#[test]
fn either_socket_may_drop_at_any_step() {
    for step in 0..MOVES.len() {
        for (dropper, is_first) in [(0, true), (1, true), (0, false), (1, false)] {
            let mut pair = Pair::after(step);
            let gone = [pair.ana, pair.bia][dropper];
            if is_first {
                pair.realm.disconnect(gone).tick();
            }
            pair.send(MOVES[step]);
            pair.realm.tick().disconnect(gone).wait(0.5);
            MOVES[step + 1..].iter().for_each(|&one| _ = pair.make(one));
            let is_whole = step == MOVES.len() - 1 && !is_first;
            assert_eq!(pair.stored(), if is_whole { AFTER } else { BEFORE }, "{step} {dropper} {is_first}");
            assert_eq!(pair.seen_by([pair.bia, pair.ana][dropper]), None);
        }
    }
}

#[test]
fn a_store_that_fails_or_a_crash_or_a_lost_account_never_keeps_half_of_it() {
    let mishaps: [(fn(&mut Pair), _); 4] = [
        (|pair| pair.realm.store.is_down = true, BEFORE),
        (|pair| pair.realm.store.loses_answers = true, AFTER),
        (|pair| pair.realm.store.accounts.get_mut(&pair.ana.account).unwrap().epoch.0 += 1, BEFORE),
        (|pair| pair.realm.store.accounts.get_mut(&pair.bia.account).unwrap().epoch.0 += 1, BEFORE),
    ];
    for (mishap, expected) in mishaps {
        let mut pair = Pair::after(5);
        pair.send(MOVES[5]);
        mishap(&mut pair);
        pair.realm.wait(5.0);
        assert_eq!(pair.stored(), expected);
    }
}

#[test]
fn what_is_sold_drunk_or_thrown_away_leaves_the_offer_and_undoes_the_acceptances() {
    let spendings: [fn(&Pair) -> Intent; 3] = [
        |pair| {
            let merchant = key_of(&pair.realm, pair.ana, "amora").unwrap();
            Intent::Ask(Request::Sell {
                merchant,
                item: stack(pair.realm.belongings(pair.ana), "mana-potion").key,
                count: 1,
            })
        },
        |_| Intent::Act {
            serial: 99,
            tick: yvaldis_pack::Ticks(0),
            action: Action::Drink { item: "mana-potion".into() },
        },
        |pair| {
            Intent::Ask(Request::Discard { item: stack(pair.realm.belongings(pair.ana), "mana-potion").key })
        },
    ];
    for (spend, left) in spendings.into_iter().zip([2, 2, 0]) {
        let mut pair = Pair::after(0);
        let (ana, bia) = (pair.ana, pair.bia);
        pair.realm.say(ana, "/level 4").say(ana, "/goto amora").say(bia, "/goto amora");
        pair.realm.act(ana, Action::Cast { skill: "frost-nova".into() }).wait(1.0);
        MOVES[..5].iter().for_each(|&one| assert_eq!(pair.make(one), None));
        let (revision, intent) = (pair.revision(), spend(&pair));
        pair.realm.send(ana, intent).tick();
        assert_eq!(pair.make(|_| (bia, TradeRequest::Accept { revision })), refused("trade-changed"));
        let theirs = &pair.seen_by(bia).unwrap().theirs;
        assert_eq!((theirs.items.iter().map(|lot| lot.count).sum::<u32>(), theirs.accepted), (left, false));
        assert_eq!(pair.stored()[1], BEFORE[1]);
    }
}

#[test]
fn a_refused_offer_says_why_and_changes_nothing() {
    let mut pair = Pair::after(0);
    let (ana, bia) = (pair.ana, pair.bia);
    let myself = key_of(&pair.realm, ana, "Player 1").unwrap();
    assert_eq!(pair.make(|_| (ana, TradeRequest::Propose { unit: myself })), refused("no-partner"));
    let merchant = key_of(pair.realm.say(ana, "/give gold 3").say(ana, "/goto amora"), ana, "amora").unwrap();
    pair.realm.ask(ana, Request::Buy { merchant, item: "salt".into(), count: 1 }).say(bia, "/goto ferrao");
    assert_eq!(pair.make(MOVES[0]), refused("too-far"));
    pair.realm.say(bia, "/goto amora");
    MOVES[..4].iter().for_each(|&one| assert_eq!(pair.make(one), None));

    let before = pair.seen_by(bia).cloned();
    let TradeRequest::Offer { items: lot, .. } = pair.offer("mana-potion", 2) else { unreachable!() };
    let offers = [
        (pair.offer("salt", 1), "bound"),
        (pair.offer("mana-potion", 4), "bad-count"),
        (pair.offer("mana-potion", 0), "bad-count"),
        (TradeRequest::Offer { items: lot.repeat(2), gold: 0 }, "bad-count"),
        (TradeRequest::Offer { items: lot.repeat(7), gold: 0 }, "bad-count"),
        (TradeRequest::Offer { items: Vec::new(), gold: u32::MAX }, "not-enough-gold"),
    ];
    for (offer, why) in offers {
        assert_eq!(pair.make(|_| (ana, offer.clone())), refused(why));
    }
    assert_eq!(pair.seen_by(bia).cloned(), before);

    pair.realm.say(bia, "/give copper-ring 40");
    pair.make(MOVES[4]);
    assert_eq!((pair.make(MOVES[5]), pair.stored()), (refused("bag-full"), BEFORE));
    assert_eq!(pair.realm.last_refusal(ana), Some("refusal-partner-has-no-room"));
}

#[test]
fn what_is_on_offer_cannot_be_both_banked_and_traded() {
    for is_accepted_first in [false, true] {
        let mut pair = Pair::after(5);
        let lot = Lot { item: stack(pair.realm.belongings(pair.ana), "mana-potion").key, count: 3 };
        let leave = Intent::Ask(Request::Arena(ArenaRequest::Enter));
        // The bank is in the Arena.
        if is_accepted_first {
            pair.send(MOVES[5]);
        }
        pair.realm.send(pair.ana, leave).tick();
        pair.send(MOVES[5]);
        pair.realm
            .wait(1.0)
            .say(pair.ana, "/unlock")
            .ask(pair.ana, Request::Arena(ArenaRequest::Deposit(lot)));
        let banked = pair.realm.stored(pair.ana).campaign.vault.count(Id::new("mana-potion"));
        assert_eq!(
            (pair.stored(), banked),
            if is_accepted_first { (AFTER, 0) } else { ([(0, 0), (80, 0)], 3) }
        );
    }
}
