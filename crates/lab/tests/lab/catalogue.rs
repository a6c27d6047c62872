//! The nine field bosses are as they were designed. Tuning may move any figure but these.

use yvaldis_pack::{Aim, Boss, Id, Shape, Skill, testing};

/// Its name, scale, island, level and element, and then the name and form of each move.
const BOSSES: [(&str, &[&str]); 9] = [
    (
        "Lobo Alfa da Clareira, 2.3, bosque, 8, earth",
        &["Mordida Dilacerante: cone", "Investida: line", "Uivo da Matilha: ring"],
    ),
    (
        "Capitão Barba-Tormenta, 1.8, bosque, 11, fire",
        &["Corte de Sabre: cone", "Tiro de Canhão: circle on the target", "Barragem: circle on the target"],
    ),
    (
        "Urso Ancião, 2.0, bosque, 14, earth",
        &["Patada Larga: cone", "Pisão Sísmico: circle on itself", "Rugido Esmagador: ring"],
    ),
    (
        "Tigre das Neves, 2.2, geleira, 24, ice",
        &["Garras em Leque: cone", "Salto Predador: circle on the target", "Rodopio: circle on itself"],
    ),
    (
        "Lobo da Tempestade, 1.0, geleira, 30, lightning",
        &["Investida Trovejante: line", "Uivo da Tempestade: ring", "Relâmpago Caído: circle on the target"],
    ),
    (
        "Saqueador das Areias, 1.7, ermo, 36, fire",
        &["Linha de Tiro: line", "Rajada em Leque: cone", "Barril Explosivo: circle on the target"],
    ),
    (
        "Arqueira do Ermo, 1.7, ermo, 41, thorn",
        &["Flecha Perfurante: line", "Chuva de Flechas: circle on the target", "Armadilha Espinhosa: ring"],
    ),
    (
        "Owlbear Primevo, 2.0, planalto, 52, earth",
        &["Patada Dupla: cone", "Giro Selvagem: ring", "Queda Estrondosa: circle on the target"],
    ),
    (
        "Arquimago da Tormenta, 1.7, planalto, 60, arcane",
        &[
            "Raio Arcano: line",
            "Meteoro: circle on the target",
            "Nova de Gelo: circle on itself",
            "Anel de Chamas: ring",
        ],
    ),
];

fn name(key: &str) -> &'static str {
    &testing::pack().text.wordings(key).unwrap()["pt-BR"]
}

fn skill(id: &str) -> &'static Skill {
    &testing::pack().skills[Id::new(id)]
}

fn describe_boss(Boss { id, level, island, element, beast, .. }: &Boss) -> String {
    format!("{}, {:.1}, {island}, {level}, {element}", name(&id.text_key()), beast.scale)
}

fn describe_move(skill: &Skill) -> String {
    let form = match (skill.shape.unwrap(), skill.aim) {
        (Shape::Cone { .. }, Aim::Ahead) => "cone",
        (Shape::Line { .. }, Aim::Ahead) => "line",
        (Shape::Ring { .. }, Aim::Caster) => "ring",
        (Shape::Circle { .. }, Aim::Ground) => "circle on the target",
        (Shape::Circle { .. }, Aim::Caster) => "circle on itself",
        _ => "something else",
    };
    format!("{}: {form}", name(&skill.id.text_key()))
}

#[test]
fn there_are_nine_bosses_with_28_moves_each_of_its_own_shape_and_aim() {
    let mut bosses: Vec<_> = testing::pack().field_bosses().collect();
    bosses.sort_by_key(|boss| boss.level);
    assert_eq!((bosses.len(), bosses.iter().map(|boss| boss.beast.moves.len()).sum()), (9, 28_usize));
    for (boss, (description, moves)) in bosses.into_iter().zip(BOSSES) {
        assert_eq!(describe_boss(boss), description);
        assert_eq!(boss.beast.moves.iter().map(describe_move).collect::<Vec<_>>(), moves);
    }
}

#[test]
fn three_rings_keep_their_narrow_cores() {
    let core = |id| if let Some(Shape::Ring { inner, .. }) = skill(id).shape { inner } else { f32::NAN };
    assert_eq!(["howl-of-the-pack", "crushing-roar", "storm-howl"].map(core), [0.8, 1.0, 1.0]);
}

#[test]
fn three_moves_keep_their_multipliers() {
    assert_eq!(
        ["broad-swipe", "thundering-charge", "storm-howl"].map(|id| skill(id).strength()),
        [3.0, 3.0, 2.6]
    );
}

#[test]
fn six_moves_keep_their_charge_times() {
    let moves =
        ["seismic-stomp", "fanned-claws", "predators-leap", "snow-whirl", "fan-of-lead", "double-swipe"];
    assert_eq!(moves.map(|id| skill(id).charge.0), [2.0, 0.95, 1.35, 1.7, 1.25, 1.0]);
}

#[test]
fn the_two_widest_circles_keep_their_radius_and_charge() {
    for one in ["crashing-fall", "ice-nova"].map(skill) {
        assert_eq!((one.shape, one.charge.0), (Some(Shape::Circle { radius: 6.2 }), 2.0));
    }
}

#[test]
fn no_plain_attack_comes_more_often_than_every_2_4_seconds() {
    let pack = testing::pack();
    for boss in pack.field_bosses() {
        assert!(pack.skills[boss.beast.attack.unwrap()].cooldown.0 >= 2.4, "{}", boss.id);
    }
}

#[test]
fn a_boss_has_24_700_health_at_level_30_and_45_900_at_60() {
    let pack = testing::pack();
    let health =
        |id| yvaldis_sim::Unit::boss(pack, &pack.bosses[Id::new(id)], <_>::default(), 1).fighter.health;
    assert_eq!(["storm-wolf", "storm-archmage"].map(health), [24_700.0, 45_900.0]);
}
