//! Which of a person's topics a player is shown, and what hearing one brings.

use yvaldis_account::{Change, Denial, Gold, Goods, Haul};
use yvaldis_pack::{Needs, Npc, Reason, Topic};

use super::{Opening, Utterance};
use crate::{ferry::landfall, quests::reward, scene::Scene};

impl Opening {
    pub fn topic(self, npc: &Npc) -> Option<&Topic> {
        let Self::Topic(first, second) = self else { return None };
        let topic = npc.topics.get(first)?;
        second.map_or(Some(topic), |second| topic.then.get(second))
    }
}

fn is_open(scene: &Scene, npc: &Npc, needs: &Needs) -> bool {
    scene.player.account.meets(scene.pack, needs, Some(npc), scene.today.conditions)
}

/// An attitude is shown to those who lack only the Mind or the Luck for it.
fn is_shown(scene: &Scene, npc: &Npc, topic: &Topic) -> bool {
    is_open(scene, npc, &Needs { mind: 0, luck: 0, ..topic.needs.clone() })
}

/// What is new comes first. The rest take turns from one greeting to the next.
pub(super) fn first(scene: &Scene, npc: &Npc, turn: usize) -> impl Iterator<Item = Opening> {
    let rapport = scene.player.account.standing.people.get(&npc.id);
    let is_new = |topic: &Topic| {
        is_open(scene, npc, &topic.needs)
            && !rapport.is_some_and(|rapport| rapport.heard.contains(&topic.answer.0))
    };
    let shown = npc.topics.iter().enumerate().filter(|(_, topic)| is_shown(scene, npc, topic));
    let (new, mut rest): (Vec<_>, Vec<_>) = shown.partition(|(_, topic)| is_new(topic));
    let passed = turn % rest.len().max(1);
    rest.rotate_left(passed);
    // A secret way is always offered, but never first, where a hasty key would take it.
    let (ways, mut topics): (Vec<_>, Vec<_>) =
        new.into_iter().chain(rest).partition(|(_, topic)| topic.leads_to.is_some());
    let second = topics.len().min(1);
    topics.splice(second..second, ways);
    topics.into_iter().map(|(index, _)| Opening::Topic(index, None))
}

pub(super) fn following(scene: &Scene, npc: &Npc, first: usize) -> impl Iterator<Item = Opening> {
    let shown =
        npc.topics[first].then.iter().enumerate().filter(move |(_, topic)| is_shown(scene, npc, topic));
    shown.map(move |(second, _)| Opening::Topic(first, Some(second)))
}

pub(super) fn hear(
    scene: &mut Scene,
    npc: &Npc,
    (first, second): (usize, Option<usize>),
) -> Result<Utterance, Denial> {
    let (pack, day) = (scene.pack, scene.today.day);
    let topic = Opening::Topic(first, second).topic(npc).ok_or(Denial::NoSuchChoice)?;
    is_open(scene, npc, &topic.needs).then_some(()).ok_or(Denial::NotWitty)?;
    if let Some(place) = topic.leads_to {
        scene.at_peace()?;
        scene.field.teleport(
            pack,
            scene.player.unit,
            landfall(pack, &pack.places[place]).at.into(),
            scene.happenings,
        );
    }
    let (favour, rapport) = (&topic.brings, scene.player.account.standing.rapport(pack, npc.id));
    if rapport.heard.insert(topic.answer.0.clone()) {
        rapport.lied_on = rapport.lied_on.or(favour.lie.then_some(day));
        scene.remark(Reason::Talk, Some(npc), Change { affinity: favour.affinity, ..Change::default() });
        let goods = favour.goods.iter().map(|&parcel| Goods::of(pack, parcel, 1)).collect();
        reward::hand_over(
            scene,
            npc.id.text_key(),
            Haul { gold: Gold(favour.gold.into()), goods },
            favour.brew,
        );
    }
    Ok(Utterance { line: topic.answer.clone(), mood: topic.mood, recording: topic.recording })
}
