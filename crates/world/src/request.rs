//! What a player asks to do with their belongings and with townspeople, checked against the field.

use yvaldis_account::{self as account, Commission, Denial, Key, Pile};
use yvaldis_pack::{
    Attribute, CAULDRON, Class, Course, Craft, Creature, Feat, Id, Item, Job, Quest, Skill, Slot, Task,
    Title, land::Island,
};
use yvaldis_sim::UnitId;

use crate::{
    Dealing, angling, ferry,
    player::nearest_town,
    quests,
    scene::{Scene, is_in_reach},
    town::{dealings, law, talk},
};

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
    Reply(usize),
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
    Steal {
        merchant: UnitId,
        item: Id<Item>,
    },
    Give {
        npc: UnitId,
        key: Key,
    },
    GiveAlms(UnitId),
    Learn {
        trainer: UnitId,
        course: Id<Course>,
    },
    Forge {
        smith: UnitId,
        commission: Commission,
    },
    Sail {
        ferry: UnitId,
        island: Id<Island>,
    },
    Launch(Id<Island>),
    Revive,
    Brew {
        stacks: [Option<Key>; CAULDRON],
        count: u32,
    },
    Craft(Id<Craft>, u32),
    Fish,
    Ready(Id<Skill>, bool),
    CallCompanion(Option<Id<Creature>>),
    Abandon(Id<Quest>),
    WearTitle(Option<Id<Title>>),
}

pub(crate) fn answer(scene: &mut Scene, request: Request) -> Result<(), Denial> {
    match request {
        Request::Revive => revive(scene),
        Request::SortBag => arrange(scene, request),
        _ if !scene.hero().is_alive() => Err(Denial::Dead),
        Request::Loot(key) => loot(scene, key),
        Request::Talk(npc) => talk::greet(scene, npc),
        Request::Reply(choice) => talk::reply(scene, choice),
        Request::Buy { merchant, item, count } => dealings::buy(scene, merchant, item, count),
        Request::Sell { merchant, key, count } => dealings::sell(scene, merchant, key, count),
        Request::Steal { merchant, item } => dealings::steal(scene, merchant, item),
        Request::Give { npc, key } => dealings::give(scene, npc, key),
        Request::GiveAlms(npc) => dealings::give_alms(scene, npc),
        Request::Learn { trainer, course } => dealings::learn(scene, trainer, course),
        Request::Forge { smith, commission } => dealings::forge(scene, smith, commission),
        Request::Sail { ferry, island } => ferry::board(scene, ferry, island),
        Request::Launch(island) => ferry::launch(scene, island),
        Request::Fish => angling::cast_or_strike(scene),
        Request::Abandon(quest) => quests::abandon(scene, quest),
        Request::Brew { stacks, count } => brew(scene, stacks, count),
        Request::Craft(craft, count) => make(scene, &scene.pack.crafts[craft], count),
        _ => arrange(scene, request),
    }
}

/// What a player does with their own team and bag.
fn arrange(scene: &mut Scene, request: Request) -> Result<(), Denial> {
    let (pack, at_peace, is_in_town) = (scene.pack, scene.at_peace(), scene.field.is_safe(scene.hero().at()));
    let account = &mut scene.player.account;
    match request {
        Request::Equip(key) => {
            account.field.equip(pack, account.level, &mut account.bag, key)?;
            account.journal.note(pack, Feat::Equip);
        }
        Request::Unequip(slot) => account.field.unequip(pack, &mut account.bag, slot)?,
        Request::Discard(key) => _ = account.bag.take(pack, key, account.bag.get(pack, key)?.count)?,
        Request::SpendPoints(attribute, points) => {
            account.field.spend(pack, account.level, attribute, points)?;
            account.journal.note(pack, Feat::SpendPoints);
        }
        Request::ChooseReserve(class) => {
            at_peace.and_then(|()| account.choose_reserve(pack, &pack.classes[class]))?
        }
        Request::ChooseJob(job) => {
            at_peace?;
            // The first choice is made anywhere, so that it greets the level that earns it.
            if account.field.job(pack, account.level).is_some() && !is_in_town {
                return Err(Denial::OnlyInTown);
            }
            account.field.take_job(pack, account.level, &pack.jobs[job])?;
        }
        Request::Ready(technique, on) => {
            at_peace.and_then(|()| account::ready(pack, account, technique, on))?
        }
        Request::WearTitle(Some(title)) if !account.standing.has_earned(pack, &pack.titles[title]) => {
            return Err(Denial::NotEarned);
        }
        Request::WearTitle(title) => account.standing.title = title,
        Request::CallCompanion(creature) => {
            account.companions.call(creature)?;
            scene.player.walk_companion(pack, scene.field, None);
        }
        _ => account.bag.sort(pack),
    }
    scene.conclude(Dealing::Upkeep);
    Ok(())
}

fn revive(scene: &mut Scene) -> Result<(), Denial> {
    if scene.hero().is_alive() {
        return Err(Denial::NotDead);
    }
    let at = scene.hero().at();
    let town = nearest_town(scene.pack, scene.field, at).unwrap_or(at);
    scene.field.teleport(scene.pack, scene.player.unit, town, scene.happenings);
    scene.player.restore(scene.field);
    law::parole(scene);
    scene.conclude(Dealing::Upkeep);
    Ok(())
}

fn loot(scene: &mut Scene, key: Option<Key>) -> Result<(), Denial> {
    let (at, island, account) = (scene.hero().at(), scene.field.island(), &mut scene.player.account);
    let is_named = |pile: &Pile| Some(pile.island) == island && key.is_none_or(|key| key == pile.key);
    let is_near = |pile: &Pile| is_in_reach(at, pile.at.into());
    if key.is_some() && account.piles.iter().any(|pile| is_named(pile) && !is_near(pile)) {
        return Err(Denial::TooFar);
    }
    let haul = Pile::pick_up(scene.pack, account, |pile| is_named(pile) && is_near(pile))?;
    account.journal.note(scene.pack, Feat::Loot);
    scene.conclude(Dealing::PickedUp(haul));
    Ok(())
}

fn brew(scene: &mut Scene, stacks: [Option<Key>; CAULDRON], count: u32) -> Result<(), Denial> {
    scene.at_peace()?;
    let stacks: Vec<Key> = stacks.into_iter().flatten().collect();
    let batch = account::brew(scene.pack, &mut scene.player.account, &stacks, count)?;
    quests::credit(scene, Task::Brew { brew: Some(batch.brew) }, count);
    scene.conclude(Dealing::Brewed(batch));
    Ok(())
}

fn make(scene: &mut Scene, craft: &Craft, count: u32) -> Result<(), Denial> {
    scene.at_peace()?;
    if !craft.afield && !scene.field.is_safe(scene.hero().at()) {
        return Err(Denial::OnlyInTown);
    }
    let work = account::craft(scene.pack, &mut scene.player.account, craft, count)?;
    quests::credit(scene, Task::Make { craft: craft.id }, count);
    scene.conclude(Dealing::Crafted(work));
    Ok(())
}
