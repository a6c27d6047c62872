//! Any request about gold or goods, with any numbers: it is paid for exactly, or it is refused and changes nothing.

use std::sync::LazyLock;

use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};
use yvaldis_account::Account;
use yvaldis_lab::faults::Books;
use yvaldis_pack::testing::pack;
use yvaldis_pilot::{Dealer, View};
use yvaldis_protocol::{ArenaRequest, Lot, Request, UnitKind, Update};
use yvaldis_realm::{
    AccountId,
    rehearsal::{Client, Rehearsal, Store},
};

const SMITH: &str = "bigorna";

/// Which request, of what, and how many.
type Whim = (u8, Index, u64);

static ENDOWED: LazyLock<Store> = LazyLock::new(|| {
    let mut realm = Rehearsal::sandbox(pack());
    let player = realm.join("warrior");
    Dealer::endowment(pack()).iter().for_each(|command| _ = realm.say(player, command));
    realm.say(player, "/arena").wait(1.0).say(player, "/unlock");
    realm.ask(player, Request::Arena(ArenaRequest::Leave)).wait(1.0);
    Store { applied: Vec::new(), ..realm.store }
});

fn whims() -> impl Strategy<Value = Vec<Whim>> {
    let edges = [0, 99, 100, 1 << 16, 1 << 31, u32::MAX.into(), 1 << 63, u64::MAX];
    let count = prop_oneof![3 => 1..6_u64, 2 => proptest::sample::select(edges.to_vec()), 1 => any::<u64>()];
    vec((0..4_u8, any::<Index>(), count), 60)
}

struct Counter {
    realm: Rehearsal<'static>,
    player: Client,
    view: View,
}

impl Counter {
    fn at(command: &str) -> Self {
        let mut realm = Rehearsal::open(pack(), ENDOWED.clone(), 100, true);
        let player = realm.enter(AccountId(1));
        realm.say(player, command).wait(1.0);
        Self { realm, player, view: View::default() }
    }

    /// Returns whether any of what had come was a refusal.
    fn look(&mut self) -> bool {
        let frames = self.realm.take_frames(self.player);
        frames.iter().for_each(|frame| self.view.apply(frame));
        frames.iter().flat_map(|frame| &frame.updates).any(|update| matches!(update, Update::Refused(_)))
    }

    fn check(mut self, whims: Vec<Whim>, request: impl Fn(&View, Whim) -> Request) {
        let owned = |account: Account| {
            (account.gold, account.bag, account.campaign.vault_gold, account.campaign.vault)
        };
        let (mut books, mut outcomes) = (Books::open(pack(), &self.realm.stored(self.player)), [0, 0]);
        self.realm.store.applied.clear();
        self.look();
        for whim in whims {
            let (before, request) = (self.realm.stored(self.player), request(&self.view, whim));
            self.realm.ask(self.player, request.clone());
            let (is_refused, after) = (self.look(), self.realm.stored(self.player));
            for entry in self.realm.store.applied.drain(..).flat_map(|transaction| transaction.ledger) {
                books.post(pack(), entry.kind, &serde_json::from_str(&entry.detail).unwrap()).unwrap();
            }
            assert_eq!(books.reconcile(pack(), &after), Ok(()), "{request:?}");
            assert_eq!(is_refused, owned(before) == owned(after), "{request:?}");
            outcomes[usize::from(is_refused)] += 1;
        }
        assert!(!outcomes.contains(&0), "done and refused: {outcomes:?}");
    }
}

fn lot(stacks: &[yvaldis_protocol::ItemView], which: Index, count: u64) -> Lot {
    Lot {
        item: stacks.get(which.index(stacks.len() + 1)).map_or(u32::MAX, |stack| stack.key),
        count: count as u32,
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 8, max_shrink_iters: 0, ..<_>::default() })]

    #[test]
    fn at_a_smiths(whims in whims()) {
        Counter::at(&format!("/goto {SMITH}")).check(whims, |view, (kind, which, count)| {
            let is_smith = |kind: &UnitKind| kind.name() == SMITH;
            let smith = view.units.values().find(|unit| is_smith(&unit.kind)).unwrap().unit;
            let Lot { item, count } = lot(&view.belongings.as_ref().unwrap().bag, which, count);
            let any = |ids: Vec<String>| which.get(&ids).clone();
            match kind {
                0 => {
                    let wares = pack().npcs.find(SMITH).unwrap().wares().map(|ware| ware.to_string());
                    Request::Buy { merchant: smith, item: any(wares.collect()), count }
                }
                1 => Request::Sell { merchant: smith, item, count },
                2 => {
                    let recipe = any(pack().recipes.ids().map(|id| id.to_string()).collect());
                    Request::Forge { smith, recipe, piece: Some("arming-sword".into()), with_key: count == 2, count }
                }
                _ => Request::Craft { craft: any(pack().crafts.ids().map(|id| id.to_string()).collect()), count },
            }
        });
    }

    #[test]
    fn in_the_arenas_shop_and_bank(whims in whims()) {
        Counter::at("/arena").check(whims, |view, (kind, which, count)| {
            let owned = view.belongings.as_ref().unwrap();
            let campaign = owned.campaign.as_ref().unwrap();
            Request::Arena(match (kind, which.index(1_000) % 2) {
                (0, _) => ArenaRequest::Buy { ware: which.get(&campaign.wares).item.key, count: count as u32 },
                (1, twice) => ArenaRequest::Sell { lots: vec![lot(&owned.bag, which, count); 1 + twice] },
                (2, 0) => ArenaRequest::Deposit(lot(&owned.bag, which, count)),
                (2, _) => ArenaRequest::Withdraw(lot(&campaign.vault, which, count)),
                (_, 0) => ArenaRequest::DepositGold { gold: count },
                _ => ArenaRequest::WithdrawGold { gold: count },
            })
        });
    }
}
