//! What a sandbox lets a player do, to see any part of the game at once.

use glam::Vec2;
use yvaldis_account::{self as account, Gold, Goods};
use yvaldis_pack::{Boss, Class, Creature, Id, Item, Npc, Pack, land::Place};
use yvaldis_sim::{Field, GIRTH, Unit};

use crate::{Dealing, Event, Player};

/// Just out of a boss's sight.
const BOSS_DISTANCE: f32 = 18.0;
/// To one side, so that the hero does not hide them from the camera.
const BESIDE_NPC: Vec2 = Vec2::new(-2.0, 1.5);
const SPAWN_DISTANCE: f32 = 8.0;
const SOUTH: Vec2 = Vec2::Y;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cheat {
    Level(u32),
    Class(Id<Class>),
    /// The points, proficiency, gear and potions that the ladder expects.
    Gear,
    Give(Id<Item>, u32),
    GiveGold(u32),
    GoToPlace(Id<Place>),
    GoToBoss(Id<Boss>),
    GoToNpc(Id<Npc>),
    SpawnCreature(Id<Creature>),
    SpawnBoss(Id<Boss>),
}

pub(crate) fn apply(
    pack: &Pack,
    field: &mut Field,
    player: &mut Player,
    cheat: Cheat,
    happenings: &mut Vec<yvaldis_sim::Event>,
) -> [Event; 2] {
    let account = &mut player.account;
    let hero = &field[player.unit];
    let ahead = open_ground(pack, field, hero.at() + hero.facing * SPAWN_DISTANCE);
    let place_at = |id| pack.land(pack.places[id].island).centre(id);
    let mut go =
        |field: &mut Field, to| field.teleport(pack, player.unit, open_ground(pack, field, to), happenings);
    match cheat {
        Cheat::Level(level) => {
            if level < account.level {
                account.field.attributes.clear();
            }
            (account.level, account.experience) = (level.clamp(1, pack.ladder.max_level), 0);
        }
        Cheat::Class(class) => account.lead_with(pack, &pack.classes[class]),
        Cheat::Gear => account::outfit(pack, account, account.level, pack.ladder.heroes.expected_potions),
        Cheat::Give(item, count) => {
            _ = account.bag.add(pack, Goods::new(&pack.items[item], count, account.level))
        }
        Cheat::GiveGold(amount) => account.gold.earn(Gold(amount.into())),
        Cheat::GoToPlace(place) => go(field, place_at(place) + Vec2::from(pack.places[place].arrival)),
        Cheat::GoToBoss(boss) => {
            let boss = &pack.bosses[boss];
            go(field, pack.land(boss.island).site(boss) + SOUTH * BOSS_DISTANCE);
        }
        Cheat::GoToNpc(npc) => {
            let npc = &pack.npcs[npc];
            go(field, place_at(npc.place) + Vec2::from(npc.at) + BESIDE_NPC);
        }
        Cheat::SpawnCreature(id) => {
            field.add(Unit::creature(pack, &pack.creatures[id], account.level, ahead, player.loot.seed()));
        }
        Cheat::SpawnBoss(id) => _ = field.add(Unit::boss(pack, &pack.bosses[id], ahead, player.loot.seed())),
    }
    player.refit(pack, field);
    if matches!(cheat, Cheat::Level(_) | Cheat::Class(_) | Cheat::Gear) {
        player.restore(field);
    }
    [
        Event::Changed { player: player.id, dealing: Dealing::Upkeep },
        Event::Experience { player: player.id, gained: 0 },
    ]
}

/// The nearest spot to `point` that someone can stand on, searching outwards in a spiral.
fn open_ground(pack: &Pack, field: &Field, point: Vec2) -> Vec2 {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    const SPOTS: u32 = 20_000;
    let mut spiral =
        (0..SPOTS).map(|n| point + Vec2::from_angle(n as f32 * GOLDEN_ANGLE) * (n as f32).sqrt());
    let ground = field.island().map(|island| &pack.land(island).ground);
    spiral.find(|&spot| ground.is_none_or(|ground| ground.is_free(spot, GIRTH))).unwrap_or(point)
}
