//! Every wave can be filled, every tile is on the board, and one redeploy clears each move of a boss.

use std::f32::consts::{FRAC_PI_8, SQRT_2};

use crate::{Aim, ArenaRules, Family, Ladder, Objection, Skill, Tables, load::ARENA};

pub(crate) fn check(arena: &ArenaRules, ladder: &Ladder, tables: &Tables) -> Vec<Objection> {
    let mut objections = bands(arena, tables);
    for (index, family) in arena.waves.bosses.families.iter().enumerate() {
        if tables.families.get(*family).is_some_and(|family| family.boss.is_none()) {
            objections.push(
                to(format!("waves.bosses.families.{index}"), format!("`{family}` has no boss"))
                    .suggesting("give that family a `boss`, or name another"),
            );
        }
    }
    let party = &arena.party;
    let hired = party.mercenaries.iter().enumerate();
    let tiles = hired.map(|(index, one)| (format!("party.mercenaries.{index}.tile"), one.tile));
    for (field, tile) in tiles.chain([("party.leader_tile".into(), party.leader_tile)]) {
        objections.extend((!arena.board.holds(tile)).then(|| {
            to(field, "this tile is off the board").suggesting("move it in, or raise `board.half`")
        }));
    }
    if arena.stamina.second_in.ticks().0 == 0 {
        objections.push(
            to("stamina.second_in".into(), "stamina cannot come in no time").suggesting("raise it above 0"),
        );
    }
    objections.extend(tables.families.iter().flat_map(|family| of_family(arena, ladder, tables, family)));
    objections
}

fn to(field: String, message: impl Into<String>) -> Objection {
    Objection { file: ARENA.into(), field, message: message.into(), suggestion: None }
}

/// The cheapest monster of a band must fit the leeway of each of its waves.
fn bands(arena: &ArenaRules, tables: &Tables) -> Vec<Objection> {
    let (waves, mut objections) = (&arena.waves, Vec::new());
    for (index, band) in waves.bands.iter().enumerate() {
        let field = format!("waves.bands.{index}.creatures");
        let threats = band.creatures.iter().map(|&id| tables.kinship(id).map(|(_, threat)| threat).ok_or(id));
        match threats.collect::<Result<Vec<_>, _>>() {
            Err(stray) => objections.push(
                to(field, format!("`{stray}` is of no family")).suggesting("add it to the `members` of one"),
            ),
            Ok(threats) => {
                let least = threats.into_iter().fold(f32::MAX, f32::min);
                let until = waves.bands.get(index + 1).map_or(waves.last + 1, |next| next.from_wave);
                let is_tight = |&wave: &u32| waves.cost(least, wave) as usize > waves.spending(wave).count();
                objections.extend((band.from_wave..until).find(is_tight).map(|wave| {
                    to(field, format!("these are all too dear to fill wave {wave}"))
                        .suggesting("add a weaker one")
                }));
            }
        }
    }
    objections
}

fn of_family(arena: &ArenaRules, ladder: &Ladder, tables: &Tables, family: &Family) -> Vec<Objection> {
    let mut objections = Vec::new();
    for (index, member) in family.members.iter().enumerate() {
        let (id, field) = (member.creature, format!("members.{index}"));
        if let Some((first, _)) = tables.kinship(id).filter(|(first, _)| first.id != family.id) {
            objections.push(
                Objection::to(family.id, field, format!("`{id}` is of `{}` already", first.id))
                    .suggesting("keep it in one family"),
            );
        } else if tables
            .creatures
            .get(id)
            .is_some_and(|one| one.beast.attack.is_none() || one.beast.speed == 0.0)
        {
            objections.push(
                Objection::to(family.id, field, format!("`{id}` cannot walk up and fight"))
                    .suggesting("give it an `attack` and a `speed`"),
            );
        }
    }
    for (index, skill) in family.moves.iter().enumerate() {
        objections.extend(fault_in(arena, ladder, skill).map(|(field, message, suggestion)| {
            Objection::to(
                family.id,
                format!("moves.{index}.{field}"),
                format!("the move `{}` {message}", skill.id),
            )
            .suggesting(suggestion)
        }));
    }
    objections
}

fn fault_in(arena: &ArenaRules, ladder: &Ladder, skill: &Skill) -> Option<(&'static str, String, String)> {
    let Some(shape) = skill.shape.filter(|_| skill.aim != Aim::Target) else {
        return Some((
            "shape",
            "gives no warning".into(),
            "give it a `shape`, and an `aim` other than target".into(),
        ));
    };
    // The best of the eight steps points at most a sixteenth of a turn away from the way out.
    let step = arena.board.tile * libm::cosf(FRAC_PI_8);
    if shape.worst_way_out() >= step {
        return Some((
            "shape",
            format!("is too large for one redeploy, which clears {step:.2}"),
            "shrink it".into(),
        ));
    }
    let needed = arena.waves.bosses.reaction.0 + arena.board.tile * SQRT_2 / ladder.heroes.walking_speed;
    let given = skill.charge.0 * ladder.bosses.second_phase.charge.min(1.0);
    (given < needed).then(|| {
        (
            "charge",
            format!("gives {given:.2} s in the second phase, and a redeploy takes {needed:.2} s"),
            "raise `charge`".into(),
        )
    })
}
