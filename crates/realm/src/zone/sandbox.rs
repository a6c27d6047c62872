//! The sandbox's chat commands.

use yvaldis_pack::Pack;
use yvaldis_protocol::Notice;
use yvaldis_world::{Cheat, Regard, Spot};

/// Reads a line of chat, less its leading slash.
pub(crate) fn parse(pack: &Pack, line: &str) -> Result<Cheat, Notice> {
    let usage = || Notice::new("refusal-sandbox-usage");
    let number = |word: &str| word.parse::<u32>().map_err(|_| usage());
    let known = |name: &str, cheat: Option<Cheat>| {
        cheat.ok_or_else(|| Notice::new("refusal-sandbox-unknown").with("name", name))
    };
    let give = |name: &str, count| match name {
        "gold" => Ok(Cheat::GiveGold(count)),
        _ => known(name, pack.items.find(name).map(|item| Cheat::Give(item.id, count))),
    };
    let spawn = |name: &str, count| {
        let creature = pack.creatures.find(name).map(|creature| Cheat::SpawnCreature(creature.id, count));
        known(name, creature.or(pack.bosses.find(name).map(|boss| Cheat::SpawnBoss(boss.id))))
    };
    let regard = |regard, points: &str| {
        points.parse().map(|points| Cheat::Regard(regard, points)).map_err(|_| usage())
    };
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["level", level] => number(level).map(Cheat::Level),
        ["class", name] => known(name, pack.classes.find(name).map(|class| Cheat::Class(class.id))),
        ["job", name] => known(name, pack.jobs.find(name).map(|job| Cheat::Job(job.id))),
        ["gear"] => Ok(Cheat::Gear(None)),
        ["gear", level] => number(level).map(Some).map(Cheat::Gear),
        ["give", name] => give(name, 1),
        ["give", name, count] => give(name, number(count)?),
        ["goto", name] => {
            let place = pack.places.find(name).map(|place| Spot::Place(place.id));
            let boss = pack.bosses.find(name).map(|boss| Spot::Boss(boss.id));
            known(name, place.or(boss).or(pack.npcs.find(name).map(|npc| Spot::Npc(npc.id))).map(Cheat::GoTo))
        }
        ["spawn", name] => spawn(name, 1),
        ["spawn", name, count] => spawn(name, number(count)?),
        ["quest", name] => known(name, pack.quests.find(name).map(|quest| Cheat::Quest(quest.id))),
        ["incident", name] => known(name, pack.incidents.find(name).map(|one| Cheat::Incident(one.id))),
        ["affinity", name, points] => {
            known(name, pack.npcs.find(name).map(|npc| regard(Regard::Affinity(npc.id), points)).transpose()?)
        }
        ["reputation", name, points] => known(
            name,
            pack.places.find(name).map(|town| regard(Regard::Reputation(town.id), points)).transpose()?,
        ),
        ["train", name, ranks] => known(
            name,
            pack.courses.find(name).map(|course| regard(Regard::Training(course.id), ranks)).transpose()?,
        ),
        ["karma", points] => regard(Regard::Karma, points),
        ["wits", points] => regard(Regard::Wits, points),
        _ => Err(usage()),
    }
}
