//! What a player sees of their quests and their standing. Whatever the pack no longer has is left out.

use yvaldis_account::{self as account, Account, Standing, Today};
use yvaldis_pack::{Pack, Quest};
use yvaldis_protocol::{
    Acquaintance, Allegiance, Journal, Lead, Marker, Progress, Remark, Renown, Reputation,
};
use yvaldis_world as world;

fn marker(world::Marker { island, place, at, npc }: world::Marker) -> Marker {
    Marker { island, place, at: at.into(), npc }
}

pub(super) fn journal(pack: &Pack, account: &Account, today: Today) -> Journal {
    let period = today.conditions.period;
    let active = account.journal.open(pack).map(|(quest, step)| {
        let progress = account.journal.active[&quest.id];
        Progress {
            quest: quest.id,
            step: progress.step.min(quest.steps.len()) as u32,
            count: step.map_or(0, |step| account.tally(pack, step, progress.count).min(step.count)),
            marker: world::marker(pack, account, quest, period).map(marker),
            waiting: step.is_some_and(|step| !step.when.include(today.conditions)),
        }
    });
    let lead = |quest: &Quest| {
        Some(Lead { quest: quest.id, marker: marker(world::Marker::of(pack, quest.giver?, period)) })
    };
    Journal {
        active: active.collect(),
        offered: pack
            .quests
            .iter()
            .filter(|quest| account.may_start(pack, quest, today))
            .filter_map(lead)
            .collect(),
        awaited: account.awaited(pack).map(|quest| quest.id),
        done: account
            .journal
            .done
            .keys()
            .copied()
            .filter(|&quest| pack.quests.get(quest).is_some())
            .collect(),
    }
}

pub(super) fn renown(pack: &Pack, standing: &Standing, today: Today) -> Renown {
    let met =
        standing.people.iter().filter(|&(&npc, _)| pack.npcs.get(npc).is_some_and(|npc| npc.has_feelings()));
    let people = met.map(|(&npc, rapport)| Acquaintance {
        npc,
        affinity: rapport.affinity,
        band: standing.band_with(pack, npc),
        talked: rapport.talked_on >= today.day,
        gifted: rapport.gifted_on >= today.day,
        likes: rapport.likes.iter().copied().filter(|&item| pack.items.get(item).is_some()).collect(),
    });
    let towns = pack.places.iter().filter(|place| place.safe).map(|town| Reputation {
        town: town.id,
        points: standing.reputation(town.id),
        band: standing.band_in(pack, town.id),
    });
    let factions = pack.factions.ids().map(|faction| {
        let service = standing.factions.get(&faction).copied().unwrap_or_default();
        Allegiance { faction, points: service.points, this_week: service.in_week_of(pack, today.day) }
    });
    Renown {
        mind: standing.mind,
        luck: standing.luck,
        karma: standing.karma,
        red: standing.is_red(pack),
        people: people.collect(),
        towns: towns.collect(),
        factions: factions.collect(),
        titles: pack
            .titles
            .iter()
            .filter(|title| standing.has_earned(pack, title))
            .map(|title| title.id)
            .collect(),
        title: standing.worn_title(pack),
        marks: standing.remarks.iter().map(|one| remark(pack, one)).collect(),
    }
}

fn remark(pack: &Pack, remark: &account::Remark) -> Remark {
    Remark {
        day: remark.day,
        reason: remark.reason,
        subject: remark.subject.clone().filter(|key| pack.text.wordings(key).is_some()),
        npc: remark.npc.filter(|&npc| pack.npcs.get(npc).is_some()),
        town: remark.town.filter(|&town| pack.places.get(town).is_some()),
        affinity: remark.change.affinity,
        reputation: remark.change.reputation,
        karma: remark.change.karma,
    }
}
