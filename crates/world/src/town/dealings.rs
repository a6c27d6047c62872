//! What changes hands between a player and a townsperson.

use yvaldis_account::{self as account, Change, Commission, Denial, Gold, Goods, Haul, Key, Remark};
use yvaldis_pack::{Course, Feat, Id, Item, Mood, Reason};
use yvaldis_sim::UnitId;

use super::{Counter, Shelf, Utterance, law, talk};
use crate::{Dealing, Event, scene::Scene};

pub(super) fn counter<'a>(scene: &'a Scene, npc: UnitId) -> Result<Counter<'a>, Denial> {
    let npc = scene.person_in_reach(npc)?;
    Ok(Counter {
        pack: scene.pack,
        npc,
        account: &scene.player.account,
        hero: scene.hero(),
        today: scene.today,
    })
}

pub(crate) fn buy(scene: &mut Scene, merchant: UnitId, item: Id<Item>, count: u32) -> Result<(), Denial> {
    let (pack, counter) = (scene.pack, counter(scene, merchant)?);
    let terms = counter.terms()?;
    counter.wares().find(|&(ware, _)| ware == item).ok_or(Denial::NotForSale)?;
    let account = &mut scene.player.account;
    let (goods, paid) = account::buy(pack, account, Goods::new(&pack.items[item], count, 1), terms)?;
    account.journal.note(pack, Feat::Buy);
    scene.conclude(Dealing::Bought { goods, paid });
    talk::repeat(scene, merchant);
    Ok(())
}

pub(crate) fn sell(scene: &mut Scene, merchant: UnitId, key: Key, count: u32) -> Result<(), Denial> {
    let terms = counter(scene, merchant)?.terms()?;
    let (goods, paid) = account::sell(scene.pack, &mut scene.player.account, key, count, terms)?;
    scene.conclude(Dealing::Sold { goods, paid });
    talk::repeat(scene, merchant);
    Ok(())
}

/// Unseen, it still weighs on karma. Seen, the thief gets nothing and the guards are called.
pub(crate) fn steal(scene: &mut Scene, merchant: UnitId, item: Id<Item>) -> Result<(), Denial> {
    let (pack, npc, counter) = (scene.pack, scene.person(merchant)?, counter(scene, merchant)?);
    let (unseen, penalty) = (counter.unseen()?, pack.ladder.society.law.theft);
    counter
        .wares()
        .find(|&(ware, shelf)| ware == item && shelf != Shelf::Cellar)
        .ok_or(Denial::NotForSale)?;
    let goods = vec![Goods { bound: true, ..Goods::new(&pack.items[item], 1, 1) }];
    let account = &mut scene.player.account;
    let bag = account.bag.with(pack, &goods)?;
    account.standing.rapport(pack, npc.id).robbed_on = scene.today.day;
    if scene.player.fortune.chance(unseen) {
        account.bag = bag;
        scene.remark(Reason::Theft, Some(npc), Change { karma: -penalty.karma, ..Change::default() });
        law::brand(scene);
        scene.conclude(Dealing::Stole(Haul { goods, ..Haul::default() }));
        talk::repeat(scene, merchant);
    } else {
        law::charge(scene, (merchant, npc), Reason::Theft, penalty);
        talk::say(scene, merchant, Utterance::common("talk-thief", Mood::Cross));
    }
    Ok(())
}

pub(crate) fn give(scene: &mut Scene, unit: UnitId, key: Key) -> Result<(), Denial> {
    counter(scene, unit)?.takes_gift()?;
    let (pack, npc, day) = (scene.pack, scene.person(unit)?, scene.today.day);
    let (rules, account) = (&pack.ladder.society, &mut scene.player.account);
    let goods = account.bag.take(pack, key, 1)?;
    let is_liked = npc.likes.contains(&goods.item);
    let rapport = account.standing.rapport(pack, npc.id);
    rapport.gifted_on = day;
    rapport.likes.extend(is_liked.then_some(goods.item));
    let (affinity, thanks) = match is_liked {
        true => (rules.liked_gift, Utterance::common("talk-gift-liked", Mood::Glad)),
        false => (rules.other_gift, Utterance::common("talk-gift-other", Mood::Plain)),
    };
    let remark = Remark::new(day, Reason::Gift, Some(npc), Change { affinity, ..Change::default() });
    account.standing.record(pack, Remark { subject: Some(goods.item.text_key()), ..remark });
    account.journal.note(pack, Feat::Gift);
    scene.conclude(Dealing::Gave(Haul { goods: vec![goods], ..Haul::default() }));
    talk::say(scene, unit, thanks);
    Ok(())
}

pub(crate) fn give_alms(scene: &mut Scene, unit: UnitId) -> Result<(), Denial> {
    let paid = Gold(counter(scene, unit)?.alms()?.into());
    let gold = &mut scene.player.account.gold.0;
    *gold = gold.checked_sub(paid.0).ok_or(Denial::NotEnoughGold)?;
    scene.remark(
        Reason::Alms,
        None,
        Change { karma: scene.pack.ladder.society.law.alms, ..Change::default() },
    );
    scene.report(Dealing::Paid { toward: "alms", paid });
    law::brand(scene);
    talk::say(scene, unit, Utterance::common("talk-alms", Mood::Glad));
    Ok(())
}

pub(crate) fn learn(scene: &mut Scene, trainer: UnitId, course: Id<Course>) -> Result<(), Denial> {
    let (course, counter) = (&scene.pack.courses[course], counter(scene, trainer)?);
    (course.trainer == counter.npc.id).then_some(()).ok_or(Denial::NothingToTeach)?;
    counter.serves()?;
    let (paid, haul) = account::learn(scene.pack, &mut scene.player.account, course)?;
    scene.report(Dealing::Paid { toward: "lesson", paid });
    scene.conclude(if haul.is_empty() { Dealing::Upkeep } else { Dealing::PickedUp(haul) });
    talk::say(scene, trainer, Utterance::common("talk-taught", Mood::Glad));
    Ok(())
}

pub(crate) fn forge(scene: &mut Scene, smith: UnitId, commission: Commission) -> Result<(), Denial> {
    let counter = counter(scene, smith)?;
    counter.npc.forges.then_some(()).ok_or(Denial::NotForSale)?;
    counter.serves()?;
    let player = &mut *scene.player;
    let work = account::forge(scene.pack, &mut player.account, commission, &mut player.smithing)?;
    player.account.journal.note(scene.pack, Feat::Forge);
    scene.conclude(Dealing::Forged(work));
    scene.events.push(Event::Attended { npc: smith, hero: Some(scene.player.unit) });
    Ok(())
}
