//! A player's conversation, as they are shown it.

use yvaldis_account::next_rank;
use yvaldis_pack::{Pack, TextKey};
use yvaldis_protocol::{Choice, ChoiceKind, Talk, Tuition, Update};
use yvaldis_sim::Kind;
use yvaldis_world::{Counter, Opening, Player, World};

use super::{key, services};
use crate::notice::of_denial;

pub(crate) fn said(pack: &Pack, world: &World, player: &Player) -> Option<Update> {
    let (conversation, account) = (player.conversation.as_ref()?, &player.account);
    let unit = world.field().unit(conversation.npc)?;
    let Kind::Npc(id) = unit.kind() else { return None };
    let (npc, today) = (&pack.npcs[id], world.today(pack));
    let counter = Counter { pack, npc, account, hero: &world.field()[player.unit], today };
    let courses =
        pack.courses.iter().filter(|course| course.trainer == id && !counter.shuns()).map(|course| Tuition {
            course: course.id,
            refusal: counter.serves().and_then(|()| next_rank(pack, account, course)).err().map(of_denial),
        });
    let offering = conversation.openings.iter().find_map(|&opening| match opening {
        Opening::Accept(quest) => Some(quest),
        _ => None,
    });
    let talk = Talk {
        mood: conversation.said.mood,
        recording: conversation.said.recording,
        choices: conversation.openings.iter().filter_map(|&opening| choice(counter, opening)).collect(),
        offering,
        affinity: account.standing.affinity(pack, id),
        band: account.standing.band_with(pack, id),
        refusal: counter.serves().err().filter(|_| npc.has_feelings()).map(of_denial),
        shut_until: npc.opens_at(today.conditions.period),
        bids: services::bids(counter),
        markup: account.standing.terms_with(pack, npc).markup,
        takes_gift: counter.takes_gift().is_ok(),
        unseen: counter.unseen().ok(),
        alms: counter.alms().ok(),
        courses: courses.collect(),
    };
    Some(Update::Said {
        unit: key(unit),
        line: conversation.said.line.clone(),
        offers: services::offers(counter),
        recipes: services::recipes(counter),
        crossings: services::crossings(counter),
        talk: Box::new(talk),
    })
}

fn choice(Counter { pack, npc, account, today, .. }: Counter, opening: Opening) -> Option<Choice> {
    let plain = |line: &str, kind, quest| Choice {
        line: TextKey(line.into()),
        kind,
        quest,
        mind: 0,
        luck: 0,
        open: true,
        fresh: true,
    };
    Some(match opening {
        Opening::Quest(quest) => plain(&quest.text_key(), ChoiceKind::Request, Some(quest)),
        Opening::Accept(quest) => plain("talk-accept", ChoiceKind::Request, Some(quest)),
        Opening::Decline => plain("talk-decline", ChoiceKind::Information, None),
        Opening::Farewell => plain("talk-farewell", ChoiceKind::Farewell, None),
        Opening::Topic(..) => {
            let topic = opening.topic(npc)?;
            Choice {
                mind: topic.needs.mind,
                luck: topic.needs.luck,
                open: account.meets(pack, &topic.needs, Some(npc), today.conditions),
                fresh: !account
                    .standing
                    .people
                    .get(&npc.id)
                    .is_some_and(|one| one.heard.contains(&topic.answer.0)),
                ..plain(
                    &topic.ask.0,
                    if topic.is_attitude() { ChoiceKind::Attitude } else { ChoiceKind::Information },
                    None,
                )
            }
        }
    })
}
