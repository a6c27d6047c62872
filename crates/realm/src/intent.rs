//! From what a client says to what the world is told. A client can name only what it has been shown.

use glam::Vec2;
use yvaldis_account::{Commission, Denial};
use yvaldis_pack::{CAULDRON, Pack};
use yvaldis_protocol::{
    self as protocol, Action, ArenaRequest, Notice, StrongholdRequest, TradeRequest, UnitKey,
};
use yvaldis_sim::{Order, Refusal, UnitId};
use yvaldis_world::{Command, Haggle, Handling, Mode, Request, TRADE_LOTS};

use crate::notice;

/// Finds a unit among those that a player can see.
pub type Sight<'a> = &'a dyn Fn(UnitKey) -> Option<UnitId>;

pub fn order(pack: &Pack, sight: Sight, action: Action) -> Result<Order, Notice> {
    let refused = |why| notice::of_refusal(why);
    Ok(match action {
        Action::Steer { direction } => Order::Steer(Vec2::from(direction)),
        Action::WalkTo { at } => Order::WalkTo(Vec2::from(at)),
        Action::Target { unit } => Order::Target(unit.and_then(sight)),
        Action::Attack { unit: None } => Order::Attack(None),
        Action::Attack { unit: Some(unit) } => {
            Order::Attack(Some(sight(unit).ok_or_else(|| refused(Refusal::NoTarget))?))
        }
        Action::Cast { skill } => {
            Order::Cast(pack.skills.find(&skill).ok_or_else(|| refused(Refusal::NotLearnt))?.id)
        }
        Action::Drink { item } => {
            Order::Drink(pack.items.find(&item).ok_or_else(|| refused(Refusal::NoPotion))?.id)
        }
        Action::Auto { on } => Order::Auto(on),
        Action::Swap => Order::Swap,
    })
}

pub(crate) fn request(pack: &Pack, sight: Sight, asked: protocol::Request) -> Result<Command, Denial> {
    use protocol::Request as Asked;
    let unit = |key| sight(key).ok_or(Denial::Gone);
    Ok(Command::Request(match asked {
        Asked::Gather { unit: key } => return Ok(Command::Handle(Handling::Gather, unit(key)?)),
        Asked::Tame { unit: key } => return Ok(Command::Handle(Handling::Tame, unit(key)?)),
        Asked::Cut { unit: key } => return Ok(Command::Handle(Handling::Cut, unit(key)?)),
        Asked::Loot { pile } => Request::Loot(pile),
        Asked::Equip { item } => Request::Equip(item),
        Asked::Unequip { slot } => Request::Unequip(slot),
        Asked::Discard { item } => Request::Discard(item),
        Asked::SortBag => Request::SortBag,
        Asked::SpendPoints { attribute, points } => Request::SpendPoints(attribute, points),
        Asked::ChooseReserve { class } => {
            Request::ChooseReserve(pack.classes.find(&class).ok_or(Denial::Gone)?.id)
        }
        Asked::ChooseJob { job } => Request::ChooseJob(pack.jobs.find(&job).ok_or(Denial::Gone)?.id),
        Asked::Talk { unit: key } => Request::Talk(unit(key)?),
        Asked::Buy { merchant, item, count } => {
            let item = pack.items.find(&item).ok_or(Denial::NotForSale)?.id;
            Request::Buy { merchant: unit(merchant)?, item, count }
        }
        Asked::Sell { merchant, item, count } => {
            Request::Sell { merchant: unit(merchant)?, key: item, count }
        }
        Asked::Forge { smith, recipe, piece, with_key, count } => {
            let recipe = pack.recipes.find(&recipe).ok_or(Denial::NotForSale)?.id;
            let piece = piece.and_then(|piece| pack.items.find(&piece)).map(|piece| piece.id);
            Request::Forge { smith: unit(smith)?, commission: Commission { recipe, piece, with_key, count } }
        }
        Asked::Sail { ferry, island } => Request::Sail {
            ferry: unit(ferry)?,
            island: pack.islands.find(&island).ok_or(Denial::NoCrossing)?.id,
        },
        Asked::Revive => Request::Revive,
        Asked::Brew { ingredients, .. } if ingredients.len() > CAULDRON => return Err(Denial::BadCount),
        Asked::Brew { ingredients, count } => {
            Request::Brew { stacks: std::array::from_fn(|index| ingredients.get(index).copied()), count }
        }
        Asked::CallCompanion { creature } => {
            let find = |name: String| pack.creatures.find(&name).map(|one| one.id).ok_or(Denial::NotTamed);
            Request::CallCompanion(creature.map(find).transpose()?)
        }
        Asked::Reply { choice } => Request::Reply(choice as usize),
        Asked::Give { unit: key, item } => Request::Give { npc: unit(key)?, key: item },
        Asked::Steal { merchant, item } => Request::Steal {
            merchant: unit(merchant)?,
            item: pack.items.find(&item).ok_or(Denial::NotForSale)?.id,
        },
        Asked::Assault { unit: key } => return Ok(Command::Assault(unit(key)?)),
        Asked::GiveAlms { unit: key } => Request::GiveAlms(unit(key)?),
        Asked::Abandon { quest } => Request::Abandon(pack.quests.find(&quest).ok_or(Denial::Gone)?.id),
        Asked::WearTitle { title } => {
            let find = |name: String| pack.titles.find(&name).map(|one| one.id).ok_or(Denial::NotEarned);
            Request::WearTitle(title.map(find).transpose()?)
        }
        Asked::Learn { trainer, course } => Request::Learn {
            trainer: unit(trainer)?,
            course: pack.courses.find(&course).ok_or(Denial::NothingToTeach)?.id,
        },
        Asked::Ready { technique, on } => {
            Request::Ready(pack.skills.find(&technique).ok_or(Denial::NotLearnt)?.id, on)
        }
        Asked::Craft { craft, count } => {
            Request::Craft(pack.crafts.find(&craft).ok_or(Denial::NotLearnt)?.id, count)
        }
        Asked::Arena(ArenaRequest::Enter) => Request::Withdraw(Mode::Arena),
        Asked::Arena(_) => return Err(Denial::OnlyInArena),
        Asked::Stronghold(StrongholdRequest::Enter) => Request::Withdraw(Mode::Stronghold),
        Asked::Stronghold(_) => return Err(Denial::OnlyInStronghold),
        Asked::Delve { dungeon, mercenaries } => Request::Delve {
            dungeon: pack.dungeons.find(&dungeon).ok_or(Denial::Gone)?.id,
            hires: mercenaries,
        },
        Asked::Surface => Request::Surface,
        Asked::Contest { on } => Request::Contest(on),
        Asked::Fish => Request::Fish,
        Asked::Launch { island } => Request::Launch(pack.islands.find(&island).ok_or(Denial::NoCrossing)?.id),
        Asked::Trade(asked) => return haggle(sight, asked).map(Command::Haggle),
    }))
}

fn haggle(sight: Sight, asked: TradeRequest) -> Result<Haggle, Denial> {
    const { assert!(TRADE_LOTS == protocol::TRADE_SLOTS) };
    Ok(match asked {
        TradeRequest::Propose { unit } => Haggle::Propose(sight(unit).ok_or(Denial::NoPartner)?),
        TradeRequest::Offer { items, .. } if items.len() > TRADE_LOTS => return Err(Denial::BadCount),
        TradeRequest::Offer { items, gold } => Haggle::Offer {
            lots: std::array::from_fn(|index| items.get(index).map(|lot| (lot.item, lot.count))),
            gold,
        },
        TradeRequest::Accept { revision } => Haggle::Accept { revision },
        TradeRequest::Cancel => Haggle::Cancel,
    })
}
