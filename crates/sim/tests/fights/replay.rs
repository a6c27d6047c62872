//! A tape plays its fight again, whatever was done to the field from outside, and needs no more of it.

use glam::Vec2;
use yvaldis_pack::Ticks;
use yvaldis_sim::{Event, Field, Order, Playback, Recorder, Tape, Unit, UnitId, hash, scenario::Scenario};

const SECONDS: u32 = 40;

struct Filmed {
    tape: Tape,
    hero: UnitId,
    boss: UnitId,
    stranger: UnitId,
    /// The hero and the boss, after each tick.
    states: Vec<[Unit; 2]>,
    hits: Vec<Event>,
}

/// A boss fight that is meddled with, while creatures come and go in another far away.
fn film() -> Filmed {
    let mut field = Scenario::new();
    let stranger = field.sturdy_hero("warrior", [300.0, 0.0]);
    let (hero, boss) = (field.sturdy_hero("mage", [0.0, 0.0]), field.boss("alpha-wolf", [9.0, 0.0]));
    let mut recorder = Recorder::around(&field, boss);
    field.order(hero, Order::Auto(true)).order(stranger, Order::Auto(true));
    let (mut states, mut passer) = (Vec::new(), None);
    for tick in 1..=Ticks::from_seconds(SECONDS).0 {
        let seen = field.log.len();
        match tick {
            100 => _ = field.walk(hero, [0.0, 6.0]),
            200 | 400 => _ = field.creature("barn-rat", [3.0, 3.0]),
            _ if tick % 30 == 0 => {
                let gone = passer.replace(field.creature("stubble-boar", [305.0, 0.0]));
                gone.into_iter().for_each(|gone| _ = field.remove(gone));
            }
            _ => {}
        }
        field.tick();
        if tick == 300 {
            field.field[hero].fighter.health /= 2.0;
        }
        recorder.follow(field.pack, &field, field.log[seen..].iter().map(|(_, event)| event));
        states.push([field[hero].clone(), field[boss].clone()]);
    }
    let hits = field.hits_on(boss).copied().map(Event::Hit).collect();
    Filmed { tape: recorder.finish(), hero, boss, stranger, states, hits }
}

fn play(tape: &Tape, playback: &mut Playback, until: Ticks, mut see: impl FnMut(&Field, &[Event])) {
    while playback.field().now() < until {
        let mut events = Vec::new();
        playback.step(yvaldis_pack::testing::pack(), tape, &mut events);
        see(playback.field(), &events);
    }
}

#[test]
fn a_replay_goes_through_every_state_and_blow_of_the_fight_and_holds_nothing_from_far_away() {
    let Filmed { tape, hero, boss, stranger, states, hits } = film();
    let (mut playback, mut replayed) = (Playback::resume(&tape, &tape.start()).unwrap(), Vec::new());
    play(&tape, &mut playback, tape.last, |field, events| {
        let state = &states[field.now().0 as usize - 1];
        assert_eq!([&field[hero], &field[boss]], [&state[0], &state[1]]);
        assert!(field.unit(stranger).is_none());
        let on_boss = events.iter().filter(|event| matches!(event, Event::Hit(hit) if hit.unit == boss));
        replayed.extend(on_boss.cloned());
    });
    assert!(hits.len() > 20 && replayed == hits);
    assert!(tape.size() < 40_000, "it took {} bytes", tape.size());
}

#[test]
fn a_replay_resumed_from_any_bookmark_ends_in_the_recorded_state() {
    let Filmed { tape, .. } = film();
    let mut playback = Playback::resume(&tape, &tape.start()).unwrap();
    for second in 1..SECONDS {
        play(&tape, &mut playback, Ticks::from_seconds(second), |_, _| {});
        let mut resumed = Playback::resume(&tape, &playback.bookmark()).unwrap();
        assert_ne!(hash(resumed.field()), tape.hash);
        play(&tape, &mut resumed, tape.last, |_, _| {});
        assert_eq!(hash(resumed.field()), tape.hash, "from {second} s");
    }
}

#[test]
fn a_tape_does_not_play_true_under_other_numbers() {
    let Filmed { tape, .. } = film();
    assert!(tape.plays_true(yvaldis_pack::testing::pack()));
    assert!(!tape.plays_true(&yvaldis_pack::testing::pack_with(&["bosses.alpha-wolf.moves.0.cooldown=9"])));
}

#[test]
fn a_hero_taken_over_obeys_new_orders_and_not_the_tape_while_later_beasts_still_come() {
    let Filmed { tape, hero, .. } = film();
    let (pack, mut playback) =
        (yvaldis_pack::testing::pack(), Playback::resume(&tape, &tape.start()).unwrap());
    play(&tape, &mut playback, Ticks(90), |_, _| {});
    playback.take_over(hero);
    let orders = [Order::Auto(false), Order::Steer(Vec2::NEG_Y)].map(|order| (hero, order));
    playback.improvise(pack, &tape, orders, &mut Vec::new());
    while playback.field().now() < Ticks(200) {
        playback.improvise(pack, &tape, [], &mut Vec::new());
    }
    assert!(playback.field()[hero].at().y < -10.0);
    let is_rat = |unit: &Unit| unit.kind().creature(pack).is_some_and(|one| one.id.as_str() == "barn-rat");
    assert_eq!(playback.field().units().filter(|(_, unit)| is_rat(unit)).count(), 1);
}
