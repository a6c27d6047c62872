//! What a ruler sees of their adventurers, and hears of their reign.

use yvaldis_pack::{Activity, Motive, Pack};
use yvaldis_protocol::{
    Adventurer, BountyKey, CommodityRank, Dossier, ReignNews, StatValue, UnitKey, Weighing,
};
use yvaldis_stronghold::{Body, Key, News, Person, Plan, Reign, Task};

use super::{hero::stat_values, reign::annal};

/// Spies are in the order of their coming, like everyone else.
pub(crate) fn adventurers(pack: &Pack, reign: &Reign) -> Vec<Adventurer> {
    let entry = |body: &Body, person: &Person| Adventurer {
        unit: UnitKey(body.key),
        name: person.name.clone(),
        class: person.class,
        level: person.level,
        temperament: person.temperament,
        activity: Activity::Idling,
        veteran: person.level >= pack.stronghold.adventurers.veteran_level,
        guest: false,
    };
    let own = reign.adventurers.iter().map(|one| Adventurer {
        activity: one.plan.activity,
        veteran: one.is_veteran(pack),
        guest: one.leaves_at.is_some(),
        ..entry(&one.body, &one.person)
    });
    let mut all: Vec<_> = own.chain(reign.spies.iter().map(|spy| entry(&spy.body, &spy.guise))).collect();
    all.sort_by_key(|one| one.unit);
    all
}

pub(crate) fn dossier(pack: &Pack, reign: &Reign, key: Key) -> Option<Dossier> {
    let blank = |body: &Body, person: &Person| Dossier {
        unit: UnitKey(key),
        gold: 0,
        experience: 0,
        needed: person.experience_needed(pack),
        kills: 0,
        stats: stat_values(reign.field[body.unit].fighter.stats()),
        gifts: person.gifts.iter().map(|(&stat, &points)| StatValue { stat, value: points as f32 }).collect(),
        ranks: pack
            .stronghold
            .commodities
            .iter()
            .map(|one| CommodityRank { commodity: one.commodity, rank: person.rank(one.commodity) })
            .collect(),
        choices: Vec::new(),
    };
    if let Some(spy) = reign.spies.iter().find(|spy| spy.body.key == key) {
        let choices = vec![weighing(reign, &Plan { motive: Motive::Secret, ..Plan::idling(spy.goal) })];
        return Some(Dossier { gold: spy.swag, choices, ..blank(&spy.body, &spy.guise) });
    }
    let one = reign.adventurer(key)?;
    Some(Dossier {
        gold: one.gold,
        experience: one.experience as u32,
        kills: one.kills,
        choices: [&one.plan].into_iter().chain(&one.rivals).map(|plan| weighing(reign, plan)).collect(),
        ..blank(&one.body, &one.person)
    })
}

fn weighing(reign: &Reign, &Plan { activity, motive, worth, at, about, gold, commodity }: &Plan) -> Weighing {
    let bounty = reign.bounties.iter().find(|bounty| Some(bounty.key) == about);
    let subject = match bounty.map(|bounty| bounty.task) {
        Some(Task::Attack(key)) => Some(key),
        _ => about,
    };
    let subject = subject
        .and_then(|key| reign.unit_of(key))
        .map(|unit| super::identity(&unit.fighter, reign.name_of(unit.serial)));
    Weighing {
        activity,
        motive,
        worth,
        at: at.into(),
        subject,
        bounty: bounty.map(|bounty| BountyKey(bounty.key)),
        commodity,
        gold,
    }
}

pub(crate) fn news(news: News) -> ReignNews {
    match news {
        News::Began(began) => ReignNews::Began(annal(began)),
        News::Touched { event, spots } => {
            ReignNews::Touched { event, spots: spots.into_iter().map(Into::into).collect() }
        }
        News::Ended(event) => ReignNews::Ended { event },
        News::Taxed { gold } => ReignNews::Taxed { gold },
        News::Released { name } => ReignNews::Released { name },
        News::Took { name, bounty, at } => ReignNews::Took { name, bounty: BountyKey(bounty), at: at.into() },
        News::Warped { from, to } => ReignNews::Warped { from: from.into(), to: to.into() },
        News::Founded { building, at } => ReignNews::Founded { building, at: at.into() },
        News::Built { building, rank, at } => ReignNews::Built { building, rank, at: at.into() },
        News::Repaired { building, at } => ReignNews::Repaired { building, at: at.into() },
        News::Attacked { building, at } => ReignNews::Attacked { building, at: at.into() },
        News::Razed { building, at } => ReignNews::Razed { building, at: at.into() },
        News::Found { building, at } => ReignNews::Found { building, at: at.into() },
        News::Recruited { name, class, at } => ReignNews::Recruited { name, class, at: at.into() },
        News::Fell { name, class, at } => ReignNews::Fell { name, class, at: at.into() },
        News::Seasoned { name, at } => ReignNews::Seasoned { name, at: at.into() },
        News::Claimed { gold, at } => ReignNews::Claimed { gold, at: at.into() },
        News::Bought { commodity, gold, at } => ReignNews::Bought { commodity, gold, at: at.into() },
        News::Looted { gold, at } => ReignNews::Looted { gold, at: at.into() },
        News::Stolen { gold, at } => ReignNews::Stolen { gold, at: at.into() },
        News::Unmasked { name, at } => ReignNews::Unmasked { name, at: at.into() },
    }
}
