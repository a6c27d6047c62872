//! What a ruler sees of their kingdom.

use yvaldis_account::Account;
use yvaldis_arena::contracts;
use yvaldis_pack::{Pack, Rate};
use yvaldis_protocol::{
    self as protocol, Belongings, BountyKey, BountyView, BuildingPrice, CrownView, ReignEnding, RunningEvent,
    Task, UnitKey, Works,
};
use yvaldis_stronghold::{self as stronghold, Annal, Bounty, Ending, Fog, Holding, Reign, Tally};
use yvaldis_world::Clock;

use super::belongings::belongings_away;

pub(crate) fn belongings(pack: &Pack, account: &Account, clock: &Clock, is_sandbox: bool) -> Belongings {
    let own = &account.crown;
    let crown = CrownView {
        tithe: own.tithe,
        tithe_cap: account.tithe_cap(pack),
        open: if is_sandbox { pack.kingdoms.ids().collect() } else { own.open(pack) },
        won: pack.kingdoms.ids().filter(|kingdom| own.won.contains(kingdom)).collect(),
        contracts: contracts::vacancies(pack, account) as u32,
        guide: own.guide,
    };
    Belongings { crown: Some(crown), ..belongings_away(pack, account, clock) }
}

pub(crate) fn reign(pack: &Pack, reign: &Reign, pace: u32) -> protocol::Reign {
    let Tally { slain, razed, recruited, fallen, taxes, .. } = reign.tally;
    let mut buildable: Vec<_> = pack.buildings.iter().filter(|building| building.order.is_some()).collect();
    buildable.sort_by_key(|building| building.order);
    let running = reign.running.iter();
    protocol::Reign {
        kingdom: reign.kingdom,
        pace,
        ending: reign.ending.map(|ending| ReignEnding {
            won: ending == Ending::Won,
            slain,
            razed,
            recruited,
            fallen,
            taxes,
        }),
        treasury: reign.treasury,
        tax: reign.rates[Rate::Tax],
        income: reign.income,
        taxes_at: reign.taxes_at(pack),
        intensity: reign.intensity(pack),
        monster_level: reign.monster_level(pack),
        lairs: reign.holdings.iter().filter(|holding| holding.is_rooted()).count() as u32,
        prices: buildable
            .into_iter()
            .map(|one| BuildingPrice { building: one.id, gold: reign.price(pack, one) })
            .collect(),
        events: running
            .map(|one| RunningEvent {
                event: one.event,
                ends_at: one.ends_at,
                intensity: one.intensity,
                at: one.at.into(),
            })
            .collect(),
        bounties: reign.bounties.iter().map(|one| bounty(pack, reign, one)).collect(),
        chests: reign
            .chests
            .iter()
            .filter(|chest| reign.fog.is_known(chest.at))
            .map(|chest| chest.at.into())
            .collect(),
    }
}

fn bounty(pack: &Pack, reign: &Reign, bounty: &Bounty) -> BountyView {
    BountyView {
        bounty: BountyKey(bounty.key),
        task: match bounty.task {
            stronghold::Task::Attack(key) => Task::Attack { unit: UnitKey(key) },
            stronghold::Task::Explore(at) => Task::Explore { at: at.into() },
            stronghold::Task::Defend(at) => Task::Defend { at: at.into() },
        },
        at: bounty.at.into(),
        gold: bounty.gold,
        takers: reign.takers(bounty.key).map(|one| UnitKey(one.body.key)).collect(),
        served: bounty.share_served(pack),
    }
}

pub(crate) fn holdings(pack: &Pack, reign: &Reign) -> Vec<protocol::Holding> {
    let view = |holding: &Holding| {
        let upgrade = reign.upgrade_price(pack, holding);
        protocol::Holding {
            unit: UnitKey(holding.body.key),
            building: holding.building,
            at: holding.at().into(),
            rank: holding.rank,
            works: holding.works.map(|works| Works { repair: works.is_repair, done: works.done }),
            till: holding.till,
            residents: reign.residents(holding.body.key),
            upgrade,
            repair: reign.repair_price(pack, holding),
            needs_seat: upgrade.is_some() && reign.outranks_seat(holding),
            under_attack: holding.is_under_attack(reign.now) && holding.entry(pack).is_royal(),
        }
    };
    reign.holdings.iter().filter(|holding| reign.shows(&reign.field[holding.body.unit])).map(view).collect()
}

pub(crate) fn fog(fog: &Fog) -> protocol::Fog {
    let words = |rows: &[u64]| rows.iter().flat_map(|&row| [row as u32, (row >> 32) as u32]).collect();
    protocol::Fog {
        side: Fog::SIDE as u32,
        cell: Fog::CELL,
        explored: words(fog.known()),
        visible: words(fog.visible()),
    }
}

pub(crate) fn annal(Annal { event, started, intensity, at, twist, names }: Annal) -> protocol::Annal {
    protocol::Annal { event, started, intensity, at: at.into(), twist, names }
}
