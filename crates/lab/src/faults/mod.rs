//! The fault simulation: the server's own realm, under players who deal in all three modes, while sockets
//! drop, processes die, writes fail and the clock jumps. A seed decides all of it.

mod audit;
mod books;
mod process;
mod storm;

use std::{
    collections::BTreeMap,
    panic::{AssertUnwindSafe, catch_unwind},
};

use serde::Serialize;
use yvaldis_pack::Pack;
use yvaldis_pilot::Dealer;
use yvaldis_protocol::{ArenaRequest, Request, StrongholdRequest};
pub use yvaldis_realm::rehearsal::Defect;
use yvaldis_realm::rehearsal::{Rehearsal, Store};

pub use self::books::{Books, Holdings};
use self::{audit::Audit, storm::Storm};

const PLAYERS: usize = 4;
/// Far enough from zero that the clock can step back.
const FIRST_DAY: u64 = 1_800_000_000;
/// An absence is fought in full, so a little stamina keeps a seed quick.
const STAMINA_MINUTES: u32 = 2;
const BUILDINGS: usize = 6;

/// The saved game that every seed starts from.
#[derive(Debug)]
pub struct Faults<'a> {
    pack: &'a Pack,
    store: Store,
    audit: Audit,
    unix_seconds: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Ordeal {
    pub seed: u64,
    /// What went wrong, and when. With none, everything held.
    pub breach: Option<String>,
    pub faults: BTreeMap<&'static str, u64>,
    pub dealings: BTreeMap<&'static str, u64>,
    /// Of the accounts as they were last stored.
    pub hash: String,
}

impl<'a> Faults<'a> {
    /// With a `defect`, the store has a bug, which some seeds should find.
    pub fn new(pack: &'a Pack, defect: Option<Defect>) -> Self {
        let mut realm = Rehearsal::open(pack, Store::default(), FIRST_DAY, true);
        for class in pack.classes.ids().collect::<Vec<_>>().into_iter().cycle().take(PLAYERS) {
            endow(&mut realm, class.as_str());
        }
        let unix_seconds = realm.wait(2.0).unix_seconds();
        let store = Store { applied: Vec::new(), defect, ..realm.store };
        Self { pack, audit: Audit::open(pack, &store), store, unix_seconds }
    }

    pub fn run(&self, seed: u64) -> Ordeal {
        let mut storm = Storm::gather(self, seed);
        let outcome = catch_unwind(AssertUnwindSafe(|| storm.rage())).unwrap_or_else(|panic| {
            Err(panic.downcast_ref::<String>().cloned().unwrap_or("the realm panicked".into()))
        });
        storm.aftermath(seed, outcome)
    }
}

/// Makes a player with goods to deal in, an Arena that has fought, and a kingdom that pays a tithe.
fn endow(realm: &mut Rehearsal, class: &str) {
    let (pack, player) = (realm.pack, realm.join(class));
    realm.say(player, "/stronghold").wait(1.0);
    let richest = pack
        .buildings
        .iter()
        .filter(|building| building.order.is_some())
        .max_by_key(|building| building.ranks.first().map(|rank| rank.yields));
    for building in richest.into_iter().cycle().take(BUILDINGS) {
        realm.say(player, &format!("/build {}", building.id));
    }
    realm.ask(player, Request::Stronghold(StrongholdRequest::Leave)).wait(1.0);
    for command in Dealer::endowment(pack) {
        realm.say(player, &command);
    }
    realm.say(player, "/arena").wait(1.0).say(player, "/unlock");
    realm
        .ask(player, Request::Arena(ArenaRequest::Play))
        .ask(player, Request::Arena(ArenaRequest::Stop))
        .wait(60.0);
    realm.say(player, &format!("/stamina {STAMINA_MINUTES}"));
    realm.ask(player, Request::Arena(ArenaRequest::Leave)).wait(1.0);
}
