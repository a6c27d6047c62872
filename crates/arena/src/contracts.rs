//! Mercenaries: hiring and retiring them, their wages and their loyalty.

use yvaldis_account::{Account, Contract, Denial, Gold, Key};
use yvaldis_pack::{Ally, Class, Id, Mercenary, Pack};

use crate::{Dealing, News, board, scene::Scene};

/// How many contracts the leader's level allows.
pub fn slots(pack: &Pack, level: u32) -> usize {
    pack.arena.party.contracts.iter().filter(|&&opens_at| opens_at <= level).count()
}

pub fn price(pack: &Pack, level: u32) -> u32 {
    pack.arena.party.price.at(level) as u32
}

pub fn wage(pack: &Pack, level: u32, wave: u32) -> u32 {
    pack.arena.party.wage.at(level.min(pack.arena.waves.level(wave))) as u32
}

/// A contract with someone whom the pack no longer offers lies dormant.
pub fn held<'a>(pack: &'a Pack, account: &'a Account) -> impl Iterator<Item = (&'a Contract, &'a Mercenary)> {
    account.campaign.contracts.iter().filter_map(|contract| Some((contract, terms(pack, contract.ally)?)))
}

pub fn fielded<'a>(
    pack: &'a Pack,
    account: &'a Account,
) -> impl Iterator<Item = (&'a Contract, &'a Mercenary)> {
    held(pack, account).filter(|(contract, _)| contract.is_fielded).take(pack.arena.party.size as usize - 1)
}

fn terms(pack: &Pack, ally: Id<Ally>) -> Option<&Mercenary> {
    let party = &pack.arena.party;
    party.mercenaries.iter().chain(&party.veterans).find(|one| one.ally == ally)
}

/// How many more contracts an account can hold.
pub fn vacancies(pack: &Pack, account: &Account) -> usize {
    slots(pack, account.level).saturating_sub(held(pack, account).count())
}

fn has_vacancy(pack: &Pack, account: &Account) -> Result<(), Denial> {
    if vacancies(pack, account) > 0 {
        return Ok(());
    }
    let later = pack.arena.party.contracts.iter().copied().filter(|&level| level > account.level);
    Err(later.min().map_or(Denial::NoContract, |needed| Denial::LevelTooLow { needed }))
}

/// Signs a veteran of the Stronghold, for nothing, and at no more than the leader's level.
pub fn enlist(
    pack: &Pack,
    account: &mut Account,
    name: &str,
    class: Id<Class>,
    level: u32,
) -> Result<(), Denial> {
    let terms = pack.arena.party.veterans.iter().find(|terms| pack.allies[terms.ally].class == class);
    let terms = terms.ok_or(Denial::NotForSale)?;
    has_vacancy(pack, account)?;
    let contract = sign(pack, account, terms);
    (contract.name, contract.level) = (Some(name.into()), contract.level.min(level));
    Ok(())
}

fn has_room(pack: &Pack, account: &Account) -> bool {
    fielded(pack, account).count() + 1 < pack.arena.party.size as usize
}

/// Signs one of the leader's level, into the party if it has room.
pub(crate) fn sign<'a>(pack: &Pack, account: &'a mut Account, terms: &Mercenary) -> &'a mut Contract {
    let leader = account.campaign.leader_tile.unwrap_or(pack.arena.party.leader_tile);
    let taken: Vec<_> = held(pack, account).map(|(contract, _)| contract.tile).chain([leader]).collect();
    let contract = Contract {
        ally: terms.ally,
        name: None,
        level: account.level,
        loyalty: pack.arena.party.loyalty.full,
        is_fielded: has_room(pack, account),
        tile: board::free_tile(pack, terms.tile, &taken),
        key: account.bag.next_key(),
    };
    account.campaign.contracts.push(contract);
    account.campaign.contracts.last_mut().expect("one has just been added")
}

pub(crate) fn hire(scene: &mut Scene, ally: Id<Ally>) -> Result<(), Denial> {
    let (pack, account) = (scene.pack, &mut scene.account);
    let terms = pack.arena.party.mercenaries.iter().find(|one| one.ally == ally).ok_or(Denial::NotForSale)?;
    has_vacancy(pack, account)?;
    let paid = Gold(price(pack, account.level).into());
    account.gold.spend(paid)?;
    sign(pack, account, terms);
    scene.is_stale = true;
    scene.report(Dealing::Hired { ally, paid });
    Ok(())
}

/// One who is in a live wave sees it out, and is paid for it.
pub(crate) fn retire(account: &mut Account, key: Key) -> Result<(), Denial> {
    let contracts = &mut account.campaign.contracts;
    contracts.remove(contracts.iter().position(|contract| contract.key == key).ok_or(Denial::Gone)?);
    Ok(())
}

pub(crate) fn field(pack: &Pack, account: &mut Account, key: Key, on: bool) -> Result<(), Denial> {
    let has_room = has_room(pack, account);
    let contract = account.campaign.contracts.iter_mut().find(|one| one.key == key).ok_or(Denial::Gone)?;
    if on && !contract.is_fielded && !has_room {
        return Err(Denial::PartyFull);
    }
    contract.is_fielded = on;
    Ok(())
}

/// Pays each who has fought, as far as the purse goes. Returns the sum.
pub(crate) fn pay(scene: &mut Scene) -> u32 {
    let (pack, rules, mut paid) = (scene.pack, scene.pack.arena.party.loyalty, 0);
    for member in scene.party.clone() {
        let Some(ally) = member.ally else { continue };
        let wage = wage(pack, scene.field[member.unit].fighter.level, scene.wave.number);
        if scene.account.gold.spend(Gold(wage.into())).is_ok() {
            paid += wage;
            sway(scene, member.key, |loyalty| (loyalty + rules.paid).min(rules.full));
        } else {
            scene.tell(News::Unpaid(ally));
            sway(scene, member.key, |loyalty| loyalty.saturating_sub(rules.unpaid));
        }
    }
    paid
}

pub(crate) fn dishearten(scene: &mut Scene) {
    let loss = scene.pack.arena.party.loyalty.defeat;
    for member in scene.party.clone() {
        sway(scene, member.key, |loyalty| loyalty.saturating_sub(loss));
    }
}

fn sway(scene: &mut Scene, key: Key, change: impl Fn(u32) -> u32) {
    let (rules, contracts) = (scene.pack.arena.party.loyalty, &mut scene.arena.account.campaign.contracts);
    let Some(index) = contracts.iter().position(|contract| contract.key == key) else { return };
    let Contract { ally, loyalty: before, .. } = contracts[index];
    contracts[index].loyalty = change(before);
    if contracts[index].loyalty == 0 {
        contracts.remove(index);
        scene.is_stale = true;
        scene.tell(News::Fled(ally));
    } else if rules.is_at_risk(contracts[index].loyalty) && !rules.is_at_risk(before) {
        scene.tell(News::Wavering(ally));
    }
}
