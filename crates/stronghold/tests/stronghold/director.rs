//! When events come, which, and that they leave nothing behind.

use std::{collections::BTreeMap, sync::LazyLock};

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use yvaldis_pack::{Commodity, EventKind, Id, Pack, RandomEvent, testing};
use yvaldis_stronghold::{Cheat, Rates, Refusal};

use crate::kit::{Game, calm};

/// Its director draws at the first event tick.
static EAGER: LazyLock<Pack> =
    LazyLock::new(|| testing::pack_with(&["stronghold.director.grace=1", "stronghold.director.chance=1"]));

#[test]
fn the_events_have_the_kinds_durations_and_weights_of_their_design() {
    let events = &testing::pack().events;
    let of = |kind| {
        let mut rows: Vec<_> =
            events.iter().filter(|one| one.kind == kind).map(|one| (one.weight, one.duration)).collect();
        rows.sort_unstable();
        rows
    };
    let rows = |weight: u32, durations: &[u32]| {
        durations.iter().map(|&duration| (weight, duration)).collect::<Vec<_>>()
    };
    let (rare, common) =
        ([0, 0, 0, 0, 0, 250, 250, 300, 350, 450], [120, 250, 250, 300, 300, 300, 300, 350, 350, 400]);
    assert_eq!(of(EventKind::Threat), [rows(1, &rare), rows(2, &common)].concat());
    assert_eq!(of(EventKind::Boon), rows(1, &[&[150, 250][..], &[300; 10], &[350; 3]].concat()));
    assert_eq!(of(EventKind::Instant), rows(1, &[0; 14]));
    assert_eq!(of(EventKind::Structure), rows(1, &[300, 450]));
}

#[test]
fn no_two_events_do_the_same() {
    let pack = testing::pack();
    let deed = |event: &RandomEvent| {
        let statuses: Vec<_> = event
            .influences
            .iter()
            .map(|one| (&one.on, one.class, &pack.statuses[one.status].modifiers))
            .collect();
        format!("{:?}", (&event.decrees, statuses, &event.acts, &event.repeats, &event.twists))
    };
    assert_eq!(pack.events.iter().map(|event| (deed(event), ())).collect::<BTreeMap<_, _>>().len(), 51);
}

/// The event ticks at which events start in an hour. The castle is mended, so that the reign lasts.
fn starts(seed: u64) -> Vec<u32> {
    static PACK: LazyLock<Pack> = LazyLock::new(|| {
        testing::pack_with(&["stronghold.monsters.most=1", "buildings.castle.ranks.0.health=1000000"])
    });
    let mut game = Game::of(&PACK, seed);
    (0..60).for_each(|_| game.wait(60).events.clear());
    game.chronicle.iter().map(|annal| annal.started.0 / 4).collect()
}

#[test]
fn the_director_keeps_its_grace_its_beat_its_gap_and_its_chance() {
    let reigns: Vec<_> = (0..24).map(starts).collect();
    let (mut checks, mut draws) = (0, 0);
    for starts in &reigns {
        assert!(starts.iter().all(|tick| tick % 300 == 0));
        let earliest = [1500].into_iter().chain(starts.iter().map(|tick| tick + 600));
        for (&start, earliest) in starts.iter().zip(earliest) {
            assert!(start >= earliest);
            (checks, draws) = (checks + 1 + (start - earliest) / 300, draws + 1);
        }
    }
    assert!(reigns.iter().any(|starts| starts[0] == 1500));
    assert!((0.55..0.65).contains(&(draws as f32 / checks as f32)), "{draws} of {checks}");
}

/// One in which every event has a subject.
fn thriving(pack: &'static Pack, seed: u64) -> Game {
    let mut game = Game::of(pack, seed);
    game.cheat(Cheat::Adventurers(6)).raise("mages-guild");
    game.adventurers[0].person.ranks = [(Commodity::Gear, 1), (Commodity::Skill, 1)].into();
    game.adventurers[1].person.level = 4;
    game
}

#[test]
fn events_are_drawn_by_their_weights() {
    const SEEDS: u32 = 6100;
    let mut drawn = BTreeMap::<Id<RandomEvent>, u32>::new();
    for seed in 0..SEEDS {
        let mut game = thriving(&EAGER, seed.into());
        game.until(|game| !game.chronicle.is_empty());
        *drawn.entry(game.chronicle[0].event).or_default() += 1;
    }
    let strays = EAGER.events.iter().map(|event| {
        let wanted = (event.weight * SEEDS / 61) as f32;
        (drawn[&event.id] as f32 - wanted).powi(2) / wanted
    });
    // Chi-squared, with 50 degrees of freedom, at one in a thousand.
    assert!(strays.sum::<f32>() < 86.7);
}

#[test]
fn an_event_with_no_one_to_fall_on_is_left_out() {
    let needy = ["traitor", "mana-seal", "clone", "deserters", "memory-wipe", "level-shuffle", "double-xp"]
        .map(Id::new);
    for seed in 0..200 {
        assert!(!needy.contains(&Game::of(&EAGER, seed).wait(1).chronicle[0].event));
    }
    let mut game = Game::peopled(1, 1);
    assert_ne!(game.adventurers[0].person.class.as_str(), "mage");
    assert_eq!(game.try_cheat(Cheat::Event(Id::new("mana-seal"))), Err(Refusal::NoSubject));
}

/// Anything that an event has in force.
fn traces(game: &Game) -> Vec<String> {
    let lent: Vec<_> =
        game.pack.events.iter().flat_map(|event| &event.influences).map(|one| one.status).collect();
    let borne = game
        .field
        .units()
        .flat_map(|(_, unit)| unit.fighter.statuses())
        .filter(|one| lent.contains(&one.status));
    let passing = game
        .holdings
        .iter()
        .filter(|one| !one.entry(game.pack).is_royal() && !one.entry(game.pack).is_lair());
    let guests = game.adventurers.iter().filter(|one| one.leaves_at.is_some());
    (borne.map(|one| one.status.to_string()))
        .chain(passing.map(|one| one.building.to_string()))
        .chain(guests.map(|one| one.person.name.clone()))
        .chain(game.spies.iter().map(|spy| spy.guise.name.clone()))
        .chain((game.rates != Rates::under(game.pack, &[])).then(|| format!("{:?}", game.rates)))
        .collect()
}

/// Each step is an event, the ticks until the next, and whether the reign is then saved and loaded.
fn leaves_no_trace(seed: u64, steps: &[(Id<RandomEvent>, u32, bool)]) {
    let mut game = thriving(calm(), seed);
    game.cheat(Cheat::Level(20)).cheat(Cheat::Reveal);
    for &(event, ticks, reloads) in steps {
        _ = game.try_cheat(Cheat::Event(event));
        (0..ticks).for_each(|_| game.tick());
        if reloads {
            let held =
                |game: &Game| traces(game).into_iter().map(|trace| (trace, ())).collect::<BTreeMap<_, _>>();
            assert_eq!(held(&game.clone()), held(game.reload()));
        }
    }
    game.see_out().wait(1);
    assert_eq!((traces(&game), game.known_cells()), (vec![], 64 * 64), "{steps:?}");
    // Whoever is not in a fight is just what they would be if they were stood up afresh.
    let mut afresh = game.clone();
    for (one, again) in game.adventurers.iter().zip(afresh.reload().all(|one| one.body.unit)) {
        let fighter = &game.field[one.body.unit].fighter;
        assert!(
            fighter.statuses().len() > one.body.marks.len()
                || fighter.stats() == afresh.field[again].fighter.stats()
        );
    }
}

fn timed() -> Vec<Id<RandomEvent>> {
    testing::pack().events.iter().filter(|event| event.duration > 0).map(|event| event.id).collect()
}

#[test]
fn each_timed_event_alone_leaves_no_trace_whether_or_not_it_is_saved_halfway() {
    for event in timed() {
        [false, true].into_iter().for_each(|reloads| leaves_no_trace(1, &[(event, 300, reloads)]));
    }
}

#[test]
fn an_event_that_overlaps_itself_lasts_longer_and_is_no_stronger() {
    let mut game = Game::peopled(1, 5);
    let once = game.event("time-warp").clone();
    game.wait(30).event("time-warp");
    assert_eq!((game.rates, game.unit(0).fighter.stats()), (once.rates, once.unit(0).fighter.stats()));
    game.wait(45);
    assert_eq!((game.rates, game.unit(0).fighter.stats()), (once.rates, once.unit(0).fighter.stats()));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 100, failure_persistence: None, ..<_>::default() })]

    #[test]
    fn overlapping_events_leave_no_trace_across_saves(
        seed in 0..1000_u64,
        steps in vec((prop::sample::select(testing::pack().events.ids().collect::<Vec<_>>()), 0..400_u32, any::<bool>()), 2..10),
    ) {
        leaves_no_trace(seed, &steps);
    }
}
