//! What a player sees of what they have earned in the Arena. Whatever the pack no longer has is left out.

use glam::Vec2;
use yvaldis_account::{self as account, Account, Summary};
use yvaldis_arena::{self as arena, Arena, autocast, bestiary, contracts, counter};
use yvaldis_pack::{Ally, Creature, Feature, Id, Pack, Stat, TICKS_PER_SECOND};
use yvaldis_protocol::{
    AbsenceSummary, Belongings, Campaign, ChargeView, ContractView, Hireling, ItemCount, StatValue,
    StudyFigures, StudyView, Ware,
};
use yvaldis_sim::Unit;
use yvaldis_world::Clock;

use super::{
    belongings::{belongings_away, item, pile, stacks},
    hero::stat_values,
};

const FEATURES: [Feature; 7] = [
    Feature::Equipment,
    Feature::WaveLock,
    Feature::Zoom,
    Feature::Shop,
    Feature::Bank,
    Feature::Bestiary,
    Feature::Prey,
];

pub(crate) fn belongings_in(pack: &Pack, arena: &Arena, clock: &Clock) -> Belongings {
    let (account, centre) = (&arena.account, arena.centre(pack));
    let lying = account.campaign.litter.iter();
    Belongings {
        piles: lying
            .filter_map(|one| pile(pack, one.key, (centre + Vec2::from(one.at)).into(), &one.haul, false))
            .collect(),
        campaign: Some(campaign(pack, account, arena.is_premium).into()),
        ..belongings_away(pack, account, clock)
    }
}

fn campaign(pack: &Pack, account: &Account, is_premium: bool) -> Campaign {
    let (own, patronage, wave) = (&account.campaign, account.patronage, arena::selected(pack, account));
    let contracts = contracts::held(pack, account).map(|(contract, _)| ContractView {
        member: contract.key,
        ally: contract.ally,
        name: contract.name.clone(),
        level: contract.level,
        loyalty: contract.loyalty,
        at_risk: pack.arena.party.loyalty.is_at_risk(contract.loyalty),
        fielded: contract.is_fielded,
        wage: contracts::wage(pack, contract.level, wave),
        stats: ally_stats(pack, contract.ally, contract.level),
    });
    let hirelings = pack.arena.party.mercenaries.iter().map(|terms| Hireling {
        ally: terms.ally,
        price: contracts::price(pack, account.level),
        wage: contracts::wage(pack, account.level, wave),
        stats: ally_stats(pack, terms.ally, account.level),
    });
    let known = bestiary::studies(pack, account).filter(|(_, study)| study.kills > 0);
    let ware = |ware: counter::Ware| {
        Some(Ware {
            item: item(pack, ware.stack.key, ware.stack.goods)?,
            price: ware.price,
            staple: ware.is_staple,
        })
    };
    Campaign {
        has_played: own.tries > 0,
        cleared: own.cleared,
        streak: own.streak,
        features: FEATURES.into_iter().filter(|&feature| arena::is_open(pack, account, feature)).collect(),
        contracts: contracts.collect(),
        contract_slots: contracts::slots(pack, account.level) as u32,
        hirelings: hirelings.collect(),
        autocast: autocast::rotation(pack, account, is_premium).iter().map(|step| step.skill).collect(),
        autocast_slots: autocast::slots(pack, account, is_premium) as u32,
        load: own.load.filter(|&item| pack.items.get(item).is_some()),
        studies: known.map(|(creature, one)| study(pack, creature, one, wave)).collect(),
        charges: pack
            .families
            .ids()
            .filter_map(|family| Some(ChargeView { family, kills: *own.charges.get(&family)? }))
            .collect(),
        prey: bestiary::prey(pack, account),
        prey_cards: own.prey_cards,
        wares: counter::wares(pack, account).filter_map(ware).collect(),
        restocked: own.is_restocked,
        vault: stacks(pack, own.vault.stacks(pack)),
        vault_gold: own.vault_gold.0,
        premium: is_premium,
        premium_until: Some(patronage.premium_until).filter(|&until| until > 0),
        lux: saturate(patronage.lux),
        colours: if is_premium { own.colours.clone() } else { Vec::new() },
        remembered: own.remembered.clone(),
        summary: own.summary.as_ref().map(|one| summary(pack, one)),
    }
}

fn ally_stats(pack: &Pack, ally: Id<Ally>, level: u32) -> Vec<StatValue> {
    let ally = &pack.allies[ally];
    stat_values(account::expected_stats(pack, &pack.classes[ally.class], level).with(&ally.modifiers))
}

fn study(pack: &Pack, creature: Id<Creature>, study: bestiary::Study, wave: u32) -> StudyView {
    let bestiary::Study { kills, is_tracked, unlocked, stars, progress } = study;
    let figures = pack.kinship(creature).filter(|_| stars > 0).map(|(family, threat)| {
        let sample =
            Unit::creature(pack, &pack.creatures[creature], pack.arena.waves.level(wave), Vec2::ZERO, 0);
        let health = sample.fighter.stat(Stat::Health) as u32;
        StudyFigures { health, threat: pack.arena.waves.cost(threat, wave), family: family.id }
    });
    StudyView { creature, kills, tracked: is_tracked, unlocked, stars, progress, figures }
}

fn summary(pack: &Pack, summary: &Summary) -> AbsenceSummary {
    let Summary { wave, fought, cleared, lost, kills, experience, levels, gold, stars, halt, .. } = *summary;
    let moved = |sign: i64| {
        let known = summary
            .items
            .iter()
            .filter(|&(&item, count)| pack.items.get(item).is_some() && count.signum() == sign);
        known.map(|(&item, count)| ItemCount { item, count: saturate(*count).unsigned_abs() }).collect()
    };
    let (seconds, gold) = (fought.0 / TICKS_PER_SECOND, saturate(gold));
    AbsenceSummary {
        wave,
        seconds,
        cleared,
        lost,
        kills,
        experience,
        levels,
        gold,
        stars,
        found: moved(1),
        used: moved(-1),
        halt,
    }
}

fn saturate(amount: i64) -> i32 {
    amount.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}
