//! What a player asks to do with their belongings and with townspeople, checked against the field.

use yvaldis_account::{self as account, Account, Commission, Denial, Key, Pile};
use yvaldis_pack::{
    Attribute, CAULDRON, Class, Course, Craft, Creature, Dungeon, Feat, Id, Item, Job, Quest, Skill, Slot,
    Task, Title, land::Island,
};
use yvaldis_sim::UnitId;

use crate::{
    Dealing, Event, Mode, angling, contest, delve, ferry,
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
    /// Leaves for another mode of the game.
    Withdraw(Mode),
    Delve {
        dungeon: Id<Dungeon>,
        hires: bool,
    },
    Surface,
    Contest(bool),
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
    let pack = scene.pack;
    match request {
        Request::Revive => revive(scene),
        Request::Surface => delve::surface(scene),
        Request::Contest(on) => contest::opt(scene, on),
        Request::SortBag => arrange(scene, |account| {
            account.bag.sort(pack);
            Ok(())
        }),
        // The fallen may look at what felled them.
        Request::Withdraw(Mode::Theatre) if !scene.hero().is_alive() => {
            withdraw(scene, Mode::Theatre);
            Ok(())
        }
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
        Request::Withdraw(to) => scene.at_peace().map(|()| withdraw(scene, to)),
        Request::Delve { dungeon, hires } => delve::enter(scene, &pack.dungeons[dungeon], hires),
        Request::Fish => angling::cast_or_strike(scene),
        Request::Abandon(quest) => quests::abandon(scene, quest),
        Request::Brew { stacks, count } => brew(scene, stacks, count),
        Request::Craft(craft, count) => make(scene, &pack.crafts[craft], count),
        Request::Equip(key) => arrange(scene, |account| {
            account.field.equip(pack, account.level, &mut account.bag, key)?;
            account.journal.note(pack, Feat::Equip);
            Ok(())
        }),
        Request::Unequip(slot) => {
            arrange(scene, |account| account.field.unequip(pack, &mut account.bag, slot))
        }
        Request::Discard(key) => {
            arrange(scene, |account| account.bag.take(pack, key, account.bag.get(pack, key)?.count).map(drop))
        }
        Request::SpendPoints(attribute, points) => arrange(scene, |account| {
            account.field.spend(pack, account.level, attribute, points)?;
            account.journal.note(pack, Feat::SpendPoints);
            Ok(())
        }),
        Request::ChooseReserve(_) | Request::ChooseJob(_) | Request::Ready(..)
            if scene.at_peace().is_err() =>
        {
            Err(Denial::InFight)
        }
        Request::ChooseReserve(class) => {
            arrange(scene, |account| account.choose_reserve(pack, &pack.classes[class]))
        }
        Request::ChooseJob(job) => choose_job(scene, &pack.jobs[job]),
        Request::Ready(technique, on) => {
            arrange(scene, |account| account::ready(pack, account, technique, on))
        }
        Request::WearTitle(title) => arrange(scene, |account| account.standing.wear(pack, title)),
        Request::CallCompanion(creature) => {
            arrange(scene, |account| account.companions.call(creature))?;
            scene.player.walk_companion(pack, scene.field, None);
            Ok(())
        }
    }
}

/// Makes a change to the account that concerns no one else.
fn arrange(scene: &mut Scene, change: impl FnOnce(&mut Account) -> Result<(), Denial>) -> Result<(), Denial> {
    change(&mut scene.player.account)?;
    scene.conclude(Dealing::Upkeep);
    Ok(())
}

/// The first choice is made anywhere, so that it greets the level that earns it.
fn choose_job(scene: &mut Scene, job: &Job) -> Result<(), Denial> {
    let (pack, is_in_town) = (scene.pack, scene.field.is_safe(scene.hero().at()));
    arrange(scene, |account| match account.field.job(pack, account.level) {
        Some(_) if !is_in_town => Err(Denial::OnlyInTown),
        _ => account.field.take_job(pack, account.level, job),
    })
}

fn withdraw(scene: &mut Scene, to: Mode) {
    scene.events.push(Event::Withdrew { player: scene.player.id, to });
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
