//! What a player asks to do with their belongings and with townspeople, checked against the field.

use glam::Vec2;
use yvaldis_account::{self as account, Commission, Denial, Goods, Key, Pile};
use yvaldis_pack::{Attribute, CAULDRON, Class, Creature, Id, Item, Job, Npc, Pack, Slot, land::Island};
use yvaldis_sim::{Field, Kind, UnitId};

use crate::{Dealing, Event, Player, ferry, player::nearest_town};

/// How near a pile or a townsperson must be.
pub const REACH: f32 = 4.0;
/// A client sees its hero a few steps ahead of the server, and asks from there.
const LEEWAY: f32 = 1.5;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Request {
    /// One pile, or every pile in reach.
    Loot(Option<Key>),
    Equip(Key),
    Unequip(Slot),
    Discard(Key),
    SortBag,
    SpendPoints(Attribute, u32),
    ChooseReserve(Id<Class>),
    ChooseJob(Id<Job>),
    Talk(UnitId),
    Buy {
        merchant: UnitId,
        item: Id<Item>,
        count: u32,
    },
    Sell {
        merchant: UnitId,
        key: Key,
        count: u32,
    },
    Forge {
        smith: UnitId,
        commission: Commission,
    },
    Sail {
        ferry: UnitId,
        island: Id<Island>,
    },
    Revive,
    Brew {
        stacks: [Option<Key>; CAULDRON],
        count: u32,
    },
    CallCompanion(Option<Id<Creature>>),
}

pub(crate) fn answer(
    pack: &Pack,
    field: &mut Field,
    player: &mut Player,
    request: Request,
    happenings: &mut Vec<yvaldis_sim::Event>,
    events: &mut Vec<Event>,
) -> Result<Event, Denial> {
    let hero = &field[player.unit];
    let (at, account) = (hero.at(), &mut player.account);
    let mut dealing = Dealing::Upkeep;
    match request {
        Request::Revive if hero.is_alive() => return Err(Denial::NotDead),
        Request::Revive => {
            field.teleport(pack, player.unit, nearest_town(pack, field, at).unwrap_or(at), happenings);
            player.restore(field);
        }
        Request::SortBag => account.bag.sort(pack),
        _ if !hero.is_alive() => return Err(Denial::Dead),
        Request::Loot(key) => {
            let is_named =
                |pile: &Pile| Some(pile.island) == field.island() && key.is_none_or(|key| key == pile.key);
            let is_near = |pile: &Pile| is_in_reach(at, pile.at.into());
            if key.is_some() && account.piles.iter().any(|pile| is_named(pile) && !is_near(pile)) {
                return Err(Denial::TooFar);
            }
            dealing =
                Dealing::PickedUp(Pile::pick_up(pack, account, |pile| is_named(pile) && is_near(pile))?);
        }
        Request::Equip(key) => account.field.equip(pack, account.level, &mut account.bag, key)?,
        Request::Unequip(slot) => account.field.unequip(pack, &mut account.bag, slot)?,
        Request::Discard(key) => _ = account.bag.take(pack, key, account.bag.get(pack, key)?.count)?,
        Request::SpendPoints(attribute, points) => {
            account.field.spend(pack, account.level, attribute, points)?
        }
        Request::ChooseReserve(_) | Request::ChooseJob(_) | Request::Sail { .. } | Request::Brew { .. }
            if hero.is_fighting(field.now()) =>
        {
            return Err(Denial::InFight);
        }
        Request::ChooseReserve(class) => account.choose_reserve(pack, &pack.classes[class])?,
        // The first choice is made anywhere, so that it greets the level that earns it.
        Request::ChooseJob(_) if account.field.job(pack, account.level).is_some() && !field.is_safe(at) => {
            return Err(Denial::OnlyInTown);
        }
        Request::ChooseJob(job) => account.field.take_job(pack, account.level, &pack.jobs[job])?,
        Request::Talk(npc) => {
            let speaker = townsperson(pack, field, at, npc)?;
            let line = player
                .conversation
                .filter(|&(last, _)| last == npc)
                .map_or(0, |(_, line)| (line + 1) % speaker.lines.len());
            player.conversation = Some((npc, line));
            return Ok(Event::Said { player: player.id, npc, line });
        }
        Request::Buy { merchant, item, count } => {
            if !townsperson(pack, field, at, merchant)?.sells.contains(&item) {
                return Err(Denial::NotForSale);
            }
            let goods = Goods::new(&pack.items[item], count, 1);
            dealing = Dealing::Bought { goods, paid: account::buy(pack, account, goods)? };
        }
        Request::Sell { merchant, key, count } => {
            if townsperson(pack, field, at, merchant)?.sells.is_empty() {
                return Err(Denial::NotForSale);
            }
            let (goods, paid) = account::sell(pack, account, key, count)?;
            dealing = Dealing::Sold { goods, paid };
        }
        Request::Forge { smith, commission } => {
            if !townsperson(pack, field, at, smith)?.forges {
                return Err(Denial::NotForSale);
            }
            dealing = Dealing::Forged(account::forge(pack, account, commission, &mut player.smithing)?);
        }
        Request::Brew { stacks, count } => {
            let stacks: Vec<Key> = stacks.into_iter().flatten().collect();
            dealing = Dealing::Brewed(account::brew(pack, account, &stacks, count)?);
        }
        Request::CallCompanion(creature) => {
            account.companions.call(creature)?;
            player.walk_companion(pack, field, None);
        }
        Request::Sail { ferry, island } => {
            let keeper = townsperson(pack, field, at, ferry)?;
            let ports = ferry::ports_from(pack, pack.places[keeper.place].island);
            let port = ports.into_iter().find(|port| keeper.ferries && port.island == island);
            let to = ferry::landfall(pack, port.ok_or(Denial::NoCrossing)?);
            return Ok(Event::Sailed { player: player.id, to });
        }
    }
    player.refit(pack, field);
    Ok(Event::Changed { player: player.id, dealing })
}

fn is_in_reach(hero: Vec2, thing: Vec2) -> bool {
    hero.distance(thing) <= REACH + LEEWAY
}

fn townsperson<'a>(pack: &'a Pack, field: &Field, hero: Vec2, id: UnitId) -> Result<&'a Npc, Denial> {
    let unit = field.unit(id).ok_or(Denial::Gone)?;
    let Kind::Npc(npc) = unit.kind() else { return Err(Denial::Gone) };
    if is_in_reach(hero, unit.at()) { Ok(&pack.npcs[npc]) } else { Err(Denial::TooFar) }
}
