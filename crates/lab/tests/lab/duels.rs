//! A duel is the server's own fight, played with a player's eyes and hands, and it explains itself.

use yvaldis_lab::{Contender, Duel, Fight, Player, Profile, Reflexes, Source, Summary, Trials};
use yvaldis_pack::{Id, Seconds, testing};
use yvaldis_pilot::Dodger;
use yvaldis_protocol::{Action, Update};
use yvaldis_realm::{Input, rehearsal::Rehearsal};

fn fights(class: &str, player: impl Into<Player>) -> Vec<Fight> {
    let hero = Contender::new(Id::new(class), 8);
    let duel = Duel { boss: Id::new("alpha-wolf"), hero, player: player.into() };
    Trials::quiet(0, 10).run(|seed| duel.fight(testing::pack(), seed))
}

fn telegraphs_taken(reaction: f32, latency_ms: u32) -> u32 {
    let reflexes = Reflexes { reaction: Some(Seconds(reaction)), latency_ms };
    fights("warrior", Player { profile: Profile::Dodge, reflexes })
        .iter()
        .map(|fight| fight.telegraphs_taken)
        .sum()
}

#[test]
fn a_seed_gives_one_fight_on_any_number_of_threads_and_another_seed_another() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| fights("warrior", Profile::Dodge))
    };
    let (one, two) = (on(1), on(2));
    assert_eq!(one, two);
    assert!(one.windows(2).all(|pair| pair[0].hash != pair[1].hash));
}

#[test]
fn a_slow_hand_is_hit_where_a_quick_one_is_not() {
    assert_eq!(telegraphs_taken(0.35, 0), 0);
    assert!(telegraphs_taken(0.9, 0) > 10);
}

#[test]
fn the_grace_makes_up_for_a_round_trip_of_150_ms_but_not_for_one_of_800() {
    assert_eq!(telegraphs_taken(0.35, 150), 0);
    assert!(telegraphs_taken(0.35, 800) > 10);
}

#[test]
fn a_win_accounts_for_every_second_and_for_all_of_the_bosss_health() {
    let damage = |sources: &[Source]| sources.iter().map(|source| source.damage).sum::<f32>();
    let ladder = &testing::pack().ladder;
    for Fight { won, seconds, ledger, killed_by, .. } in fights("warrior", Profile::Dodge) {
        assert!(won && killed_by.is_none());
        assert!((ledger.time.total() - seconds).abs() < 0.01);
        assert!(ledger.time.dodging > 0.0 && ledger.time.out_of_range > 0.0 && ledger.time.striking > 0.0);
        let healed = ladder.bosses.lifesteal * damage(&ledger.taken);
        let surplus = damage(&ledger.dealt) - ladder.boss_health(8) - healed;
        assert!(surplus.abs() < ladder.boss_health(8) * 0.02, "{surplus}");
    }
}

#[test]
fn a_loss_names_its_killer_and_what_did_the_harm() {
    let summary = Summary::of(&fights("mage", Profile::Stand));
    assert_eq!((summary.won, summary.ledger.time.dodging), (0, 0.0));
    assert_eq!(summary.deaths.iter().map(|(_, times)| times).sum::<usize>(), summary.fights);
    assert_eq!(summary.ledger.taken[0].id, "lunge");
}

#[test]
fn from_the_same_state_a_pilot_fed_a_live_zones_frames_and_the_lab_fight_the_same_fight() {
    let pack = testing::pack();
    let mut zone = Rehearsal::sandbox(pack);
    let player = zone.join("warrior");
    zone.input(Input::Latency { session: player.session, round_trip_ms: 0 });
    zone.say(player, "/level 8").say(player, "/gear").say(player, "/goto alpha-wolf");
    zone.act(player, Action::Steer { direction: [0.0, -1.0] }).wait(0.8);
    zone.act(player, Action::Steer { direction: [0.0, 0.0] }).tick();

    let world = zone.world();
    let (field, hero) = (world.field().clone(), world.player(player.account.into()).unwrap().unit);
    let (boss, _) = field.near(field[hero].at(), 30.0).find(|(_, unit)| unit.kind().is_boss()).unwrap();
    let (started, lair) = (field.now(), field[boss].brain().unwrap().home);
    let unit = Some(yvaldis_protocol::UnitKey(field[boss].serial));
    let in_the_lab = Fight::from_state(pack, field, hero, boss, Profile::Dodge.into());
    assert!(in_the_lab.won);

    let (mut dodger, mut dealt) = (
        Dodger::new(&pack.ladder).keeping_near(lair).walking_on(Some(&pack.land(Id::new("bosque")).ground)),
        0,
    );
    zone.act(player, Action::Target { unit }).act(player, Action::Auto { on: true });
    while zone.world().field()[boss].is_alive() && zone.hero(player).unwrap().is_alive() {
        let now = zone.tick().now();
        let frame = zone.frames(player).last().filter(|frame| frame.tick == now);
        for update in frame.iter().flat_map(|frame| &frame.updates) {
            dodger.see(now, update);
            match update {
                Update::Hit(hit) if Some(hit.unit) == unit => dealt += hit.amount,
                _ => {}
            }
        }
        if let Some(action) = dodger.decide(now, zone.hero(player).unwrap().at()) {
            zone.act(player, action);
        }
    }
    assert_eq!((zone.now() - started).seconds(), in_the_lab.seconds);
    assert_eq!(dealt as f32, in_the_lab.ledger.dealt.iter().map(|source| source.damage).sum::<f32>());
}
