//! A dungeon can be entered and finished, and every boss lives where it says.

use crate::{Objection, Tables};

pub(super) fn check(tables: &Tables) -> Vec<Objection> {
    let mut objections = Vec::new();
    let is_on = |place, island| tables.places.get(place).is_none_or(|place| place.island == island);
    for dungeon in tables.dungeons.iter() {
        let mut require = |holds: bool, field: String, message: &str, help: &str| {
            objections.extend((!holds).then(|| Objection::to(dungeon.id, field, message).suggesting(help)));
        };
        let havens = tables.places.iter().filter(|place| place.island == dungeon.island && place.safe);
        require(
            havens.count() == 1,
            "island".into(),
            "this needs one safe place, where heroes arrive",
            "set `safe = true` in just one of its places",
        );
        require(
            tables.dungeon_on(dungeon.island).is_some_and(|first| first.id == dungeon.id),
            "island".into(),
            "this is another dungeon's",
            "give each dungeon an island of its own",
        );
        require(
            tables.places.get(dungeon.gate).is_none_or(|gate| {
                !tables.is_kingdom(gate.island) && tables.dungeon_on(gate.island).is_none()
            }),
            "gate".into(),
            "this is not out in the world",
            "name a place on an island that players share",
        );
        for (index, room) in dungeon.rooms.iter().enumerate() {
            let boss = room.boss.and_then(|boss| tables.bosses.get(boss));
            require(
                is_on(room.place, dungeon.island),
                format!("rooms.{index}.place"),
                "this is on another island",
                "name a place on the dungeon's own",
            );
            require(
                room.boss.is_some() || !room.troops.is_empty(),
                format!("rooms.{index}"),
                "this room is empty",
                "give it `troops` or a `boss`",
            );
            let is_at_home = boss.is_none_or(|boss| boss.is_in_a_dungeon() && boss.clearing == room.place);
            require(
                is_at_home,
                format!("rooms.{index}.boss"),
                "it needs the `rank` room or dungeon, and this room as its `clearing`",
                "set both in the boss's file",
            );
        }
    }
    for boss in
        tables.bosses.iter().filter(|boss| !boss.is_of_the_field() && !is_on(boss.clearing, boss.island))
    {
        objections.push(
            Objection::to(boss.id, "clearing", format!("`{}` is on another island", boss.clearing))
                .suggesting(format!("name a place on `{}`", boss.island)),
        );
    }
    objections
}
