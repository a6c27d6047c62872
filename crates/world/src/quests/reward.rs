//! Paying for a quest or an incident.

use yvaldis_account::{self as account, Change, Gold, Goods, Haul, Pile, Remark};
use yvaldis_pack::{Brew, Id, Incident, Quest, Reason, Reward, Station};

use crate::{Dealing, Event, scene::Scene, spoils};

pub(crate) fn for_quest(scene: &mut Scene, quest: &Quest) {
    let patron = quest.patron().map(|npc| &scene.pack.npcs[npc]);
    let remark = Remark::new(scene.today.day, Reason::Quest, patron, Change::default());
    let npc = remark.npc.filter(|_| patron.is_some_and(|patron| patron.station != Station::Thing));
    pay(scene, &quest.reward, quest.level, Remark { subject: Some(quest.id.text_key()), npc, ..remark });
}

pub(crate) fn for_incident(scene: &mut Scene, incident: &Incident) {
    let remark = Remark::new(scene.today.day, Reason::Incident, None, Change::default());
    let remark = Remark { subject: Some(incident.id.text_key()), town: Some(incident.town), ..remark };
    pay(scene, &incident.reward, incident.level, remark);
    scene.events.push(Event::Quelled { player: scene.player.id, incident: incident.id });
}

fn pay(scene: &mut Scene, reward: &Reward, level: u32, remark: Remark) {
    let (pack, account) = (scene.pack, &mut scene.player.account);
    let source = remark.subject.clone().unwrap_or_default();
    let change = Change { affinity: reward.affinity as i32, reputation: reward.reputation as i32, karma: 0 };
    let standing = &mut account.standing;
    standing.record(pack, Remark { change, ..remark });
    (standing.mind, standing.luck) =
        (standing.mind.saturating_add(reward.mind), standing.luck.saturating_add(reward.luck));

    let worth = reward.experience * pack.ladder.experience_to_leave(level) as f32;
    let unfaded = account.level;
    spoils::teach(pack, scene.field, scene.player, (worth, unfaded), scene.events);

    let account = &scene.player.account;
    // Gear that could not be worn yet would be a poor reward.
    let level = level.min(account.level);
    let mut haul = account::roll(pack, &reward.loot, level, &[account.field.class], &mut scene.player.loot);
    haul.gold.earn(Gold(reward.gold.into()));
    haul.goods.extend(reward.goods.iter().map(|&parcel| Goods::of(pack, parcel, level)));
    hand_over(scene, source, haul, reward.brew);
}

/// What does not fit in the bag waits on the ground for as long as it takes.
pub(crate) fn hand_over(scene: &mut Scene, source: String, haul: Haul, brew: Option<Id<Brew>>) {
    let (pack, at, player) = (scene.pack, scene.hero().at(), scene.player.id);
    let account = &mut scene.player.account;
    if let Some(brew) = brew.filter(|brew| !account.brews.contains_key(brew)) {
        account.brews.insert(brew, Default::default());
        scene.events.push(Event::Hinted { player, brew });
    }
    let Some(island) = scene.field.island().filter(|_| !haul.is_empty()) else {
        return scene.report(Dealing::Upkeep);
    };
    let pile = Pile::leave(account, island, at.into(), true, haul.clone());
    let taken = Pile::pick_up(pack, account, |one| one.key == pile).unwrap_or_default();
    scene.conclude(Dealing::Rewarded { source, haul, taken });
}
