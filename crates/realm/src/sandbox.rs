//! The sandbox's chat commands.

use std::str::FromStr;

use yvaldis_account::Boon;
use yvaldis_arena as arena;
use yvaldis_pack::{Entry, Id, Pack, Table, Ticks};
use yvaldis_protocol::Notice;
use yvaldis_stronghold::{self as stronghold, Ending};
use yvaldis_world::{Cheat, Mode, Regard, Spot};

use crate::Grant;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Wish {
    Boon(Boon),
    Grant(Grant),
    OnIsland(Cheat),
    Withdraw(Mode),
    InStronghold(stronghold::Cheat),
    InArena(arena::Cheat),
    /// Settles an absence of this length.
    Away(Ticks),
}

/// Reads a line of chat, less its leading slash.
pub(crate) fn parse(pack: &Pack, line: &str) -> Result<Wish, Notice> {
    let words: Vec<_> = line.split_whitespace().collect();
    let give = |name: &str, count| match name {
        "gold" => Ok(Boon::Gold(count)),
        _ => named(&pack.items, name).map(|item| Boon::Give(item, count)),
    };
    let minutes = |word| number(word).map(|minutes: u32| Ticks::from_seconds(minutes.saturating_mul(60)));
    Ok(match words[..] {
        ["level", level] => Wish::Boon(Boon::Level(number(level)?)),
        ["class", name] => Wish::Boon(Boon::Class(named(&pack.classes, name)?)),
        ["job", name] => Wish::Boon(Boon::Job(named(&pack.jobs, name)?)),
        ["gear"] => Wish::Boon(Boon::Gear(None)),
        ["gear", level] => Wish::Boon(Boon::Gear(Some(number(level)?))),
        ["give", name] => Wish::Boon(give(name, 1)?),
        ["give", name, count] => Wish::Boon(give(name, number(count)?)?),
        ["premium", days] => Wish::Grant(Grant::PremiumDays(number(days)?)),
        ["lux", lux] => Wish::Grant(Grant::Lux(number(lux)?)),
        ["stronghold"] => Wish::Withdraw(Mode::Stronghold),
        ["event", name] => Wish::InStronghold(stronghold::Cheat::Event(named(&pack.events, name)?)),
        ["treasury", gold] => Wish::InStronghold(stronghold::Cheat::Treasury(number(gold)?)),
        ["adventurers", count] => Wish::InStronghold(stronghold::Cheat::Adventurers(number(count)?)),
        ["build", name] => Wish::InStronghold(stronghold::Cheat::Build(named(&pack.buildings, name)?)),
        ["reveal"] => Wish::InStronghold(stronghold::Cheat::Reveal),
        ["rank", level] => Wish::InStronghold(stronghold::Cheat::Level(number(level)?)),
        ["end", "won"] => Wish::InStronghold(stronghold::Cheat::End(Ending::Won)),
        ["end", "lost"] => Wish::InStronghold(stronghold::Cheat::End(Ending::Lost)),
        ["arena"] => Wish::Withdraw(Mode::Arena),
        ["away", time] => Wish::Away(minutes(time)?),
        ["wave", wave] => Wish::InArena(arena::Cheat::Wave(number(wave)?)),
        ["visitor", name] => Wish::InArena(arena::Cheat::Visitor(named(&pack.allies, name)?)),
        ["unlock"] => Wish::InArena(arena::Cheat::Unlock),
        ["stars", name, stars] => {
            Wish::InArena(arena::Cheat::Stars(named(&pack.creatures, name)?, number(stars)?))
        }
        ["cards", cards] => Wish::InArena(arena::Cheat::Cards(number(cards)?)),
        ["loyalty", loyalty] => Wish::InArena(arena::Cheat::Loyalty(number(loyalty)?)),
        ["stamina", time] => Wish::InArena(arena::Cheat::Stamina(minutes(time)?)),
        _ => Wish::OnIsland(on_island(pack, &words)?),
    })
}

fn on_island(pack: &Pack, words: &[&str]) -> Result<Cheat, Notice> {
    let spawn = |name, count| {
        let creature = named(&pack.creatures, name).map(|creature| Cheat::SpawnCreature(creature, count));
        creature.or(named(&pack.bosses, name).map(Cheat::SpawnBoss))
    };
    let regard = |regard, points| number(points).map(|points| Cheat::Regard(regard, points));
    match *words {
        ["goto", name] => {
            let place = named(&pack.places, name)
                .and_then(|id| (!pack.is_kingdom(pack.places[id].island)).then_some(id).ok_or_else(usage));
            let spot = place.map(Spot::Place).or(named(&pack.bosses, name).map(Spot::Boss));
            spot.or(named(&pack.npcs, name).map(Spot::Npc)).map(Cheat::GoTo)
        }
        ["delve", name] => {
            let island = pack.dungeons[named(&pack.dungeons, name)?].island;
            let mouth = pack.places.iter().find(|place| place.island == island && place.safe);
            mouth.map(|place| Cheat::GoTo(Spot::Place(place.id))).ok_or_else(usage)
        }
        ["room", room] => number(room).map(|room: u32| Cheat::Room(room.saturating_sub(1))),
        ["ordeal"] => Ok(Cheat::Ordeal),
        ["throng", size] => Ok(Cheat::Throng(number(size)?, None)),
        ["throng", size, radius] => Ok(Cheat::Throng(number(size)?, Some(number::<u16>(radius)?.into()))),
        ["spawn", name] => spawn(name, 1),
        ["spawn", name, count] => spawn(name, number(count)?),
        ["quest", name] => named(&pack.quests, name).map(Cheat::Quest),
        ["incident", name] => named(&pack.incidents, name).map(Cheat::Incident),
        ["affinity", name, points] => regard(Regard::Affinity(named(&pack.npcs, name)?), points),
        ["reputation", name, points] => regard(Regard::Reputation(named(&pack.places, name)?), points),
        ["train", name, ranks] => regard(Regard::Training(named(&pack.courses, name)?), ranks),
        ["karma", points] => regard(Regard::Karma, points),
        ["wits", points] => regard(Regard::Wits, points),
        _ => Err(usage()),
    }
}

fn named<T: Entry>(table: &Table<T>, name: &str) -> Result<Id<T>, Notice> {
    table.find(name).map(Entry::id).ok_or_else(|| Notice::new("refusal-sandbox-unknown").with("name", name))
}

fn number<T: FromStr>(word: &str) -> Result<T, Notice> {
    word.parse().map_err(|_| usage())
}

fn usage() -> Notice {
    Notice::new("refusal-sandbox-usage")
}
