//! What a sandbox lets a player do, to see any part of the game at once.

use glam::Vec2;
use yvaldis_account::{self as account, Gold, Goods, Haul, Whereabouts};
use yvaldis_pack::{
    Boss, Class, Creature, Haunt, Id, Item, Job, Npc, Pack,
    land::{Ground, Place},
};
use yvaldis_sim::{Field, GIRTH, Unit};

use crate::{Event, Player, group};

/// Just out of a boss's sight.
const BOSS_DISTANCE: f32 = 18.0;
/// To one side, so that the hero does not hide them from the camera.
const BESIDE_NPC: Vec2 = Vec2::new(-2.0, 1.5);
const SPAWN_DISTANCE: f32 = 8.0;
const LARGEST_SPAWN: u32 = 30;
const SOUTH: Vec2 = Vec2::Y;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cheat {
    Level(u32),
    Class(Id<Class>),
    /// With its class, and the level that it needs.
    Job(Id<Job>),
    /// The points, proficiency and potions that the ladder expects, and gear of that level or the hero's.
    Gear(Option<u32>),
    /// An ingredient takes whatever mark is being made.
    Give(Id<Item>, u32),
    GiveGold(u32),
    GoTo(Spot),
    /// So many of them, with their company, whatever the hour.
    SpawnCreature(Id<Creature>, u32),
    SpawnBoss(Id<Boss>),
}

/// On any island.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Spot {
    Place(Id<Place>),
    Boss(Id<Boss>),
    Npc(Id<Npc>),
}

pub(crate) fn apply(
    pack: &Pack,
    field: &mut Field,
    player: &mut Player,
    cheat: Cheat,
    happenings: &mut Vec<yvaldis_sim::Event>,
    events: &mut Vec<Event>,
) {
    let account = &mut player.account;
    let hero = &field[player.unit];
    let ground = field.island().map(|island| &pack.land(island).ground);
    let ahead = open_ground(ground, hero.at() + hero.facing * SPAWN_DISTANCE);
    match cheat {
        Cheat::Level(level) => {
            if level < account.level {
                account.field.attributes.clear();
            }
            (account.level, account.experience) = (level.clamp(1, pack.ladder.max_level), 0);
        }
        Cheat::Class(class) => account.lead_with(pack, &pack.classes[class]),
        Cheat::Job(job) => {
            account.lead_with(pack, &pack.classes[pack.jobs[job].class]);
            account.level = account.level.max(pack.ladder.heroes.job_level);
            account.field.job = Some(job);
        }
        Cheat::Gear(level) => {
            let level = level.map_or(account.level, |level| level.clamp(1, account.level));
            account::outfit(pack, account, level, pack.ladder.heroes.expected_potions);
        }
        Cheat::Give(item, count) => {
            let haul =
                Haul { goods: vec![Goods::new(&pack.items[item], count, account.level)], ..Haul::default() };
            haul.marked(pack, field.conditions)
                .goods
                .into_iter()
                .for_each(|goods| _ = account.bag.add(pack, goods));
        }
        Cheat::GiveGold(amount) => account.gold.earn(Gold(amount.into())),
        Cheat::GoTo(spot) => {
            let to = spot.whereabouts(pack);
            if field.island() != Some(to.island) {
                return events.push(Event::Sailed { player: player.id, to });
            }
            field.teleport(pack, player.unit, to.at.into(), happenings);
        }
        Cheat::SpawnCreature(id, count) => {
            let (count, dice) = (count.clamp(1, LARGEST_SPAWN), &mut player.loot);
            let roll = ground.map(|ground| {
                group::muster(&pack.creatures[id], count, (ahead, Haunt::Anywhere), ground, dice)
            });
            for (id, home) in roll.into_iter().flatten() {
                let unit = Unit::creature(pack, &pack.creatures[id], account.level, home, dice.seed());
                field.add(unit.arriving(field.now()));
            }
        }
        Cheat::SpawnBoss(id) => _ = field.add(Unit::boss(pack, &pack.bosses[id], ahead, player.loot.seed())),
    }
    player.refit(pack, field);
    if matches!(cheat, Cheat::Level(_) | Cheat::Class(_) | Cheat::Job(_) | Cheat::Gear(_)) {
        player.restore(field);
    }
    events.push(Event::upkeep(player.id));
    events.push(Event::Experience { player: player.id, gained: 0 });
}

impl Spot {
    fn whereabouts(self, pack: &Pack) -> Whereabouts {
        let (place, offset) = match self {
            Self::Place(place) => (place, pack.places[place].arrival.into()),
            Self::Boss(boss) => (pack.bosses[boss].clearing, SOUTH * BOSS_DISTANCE),
            Self::Npc(npc) => (pack.npcs[npc].place, Vec2::from(pack.npcs[npc].at) + BESIDE_NPC),
        };
        let land = pack.land(pack.places[place].island);
        Whereabouts {
            island: land.island,
            at: open_ground(Some(&land.ground), land.centre(place) + offset).into(),
        }
    }
}

/// The nearest spot to `point` that someone can stand on, searching outwards in a spiral.
fn open_ground(ground: Option<&Ground>, point: Vec2) -> Vec2 {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    const SPOTS: u32 = 20_000;
    let mut spiral =
        (0..SPOTS).map(|n| point + Vec2::from_angle(n as f32 * GOLDEN_ANGLE) * (n as f32).sqrt());
    spiral.find(|&spot| ground.is_none_or(|ground| ground.is_free(spot, GIRTH))).unwrap_or(point)
}
