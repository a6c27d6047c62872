//! Comparing, weighing, tracing and tuning, on the real fights.

use yvaldis_lab::{
    Comparison, Contender, Dial, Duel, Inquiry, Profile, Reflexes, Trace, Trend, Trials, Tuner, Tuning,
    Verdict, Weighing,
};
use yvaldis_pack::{Id, Pack, testing};

fn inquiry(goal: &str, about: &[&str]) -> Inquiry {
    let pack = testing::pack();
    let whole = Inquiry::whole(&pack.goals[Id::new(goal)]);
    about.iter().fold(whole, |inquiry, id| inquiry.about(pack, id).unwrap())
}

fn with_hits(hits: f64) -> Pack {
    let mut pack = testing::pack().clone();
    pack.ladder.bosses.hits = hits as f32;
    pack.boss_figures = pack.bosses.iter().map(|boss| (boss.id, pack.ladder.figures_of(boss))).collect();
    pack
}

fn warrior_on_the_wolf(pack: &Pack, first_seed: u64, seeds: u32) -> Verdict {
    let inquiry = inquiry("dodging-wins", &["alpha-wolf", "warrior"]);
    inquiry.judge(pack, Reflexes::default(), Trials::quiet(first_seed, seeds))
}

fn tune(start: f64, range: [f64; 2], margin: f32) -> Tuning {
    let tuner = Tuner {
        dials: &[Dial { start, range, is_whole: false, boss: None }],
        goals: &[(inquiry("dodging-wins", &["alpha-wolf", "warrior"]), 8)],
        margin,
        reflexes: Reflexes::default(),
        first_seed: 1,
        progress: &(),
    };
    tuner.tune(testing::pack(), &mut |values| Some(with_hits(values[0])))
}

#[test]
fn a_change_is_worse_only_if_it_leaves_the_goal_and_no_change_moves_nothing() {
    let before = warrior_on_the_wolf(testing::pack(), 1, 6);
    let against = |hits| Comparison::new(Some(&before), &warrior_on_the_wolf(&with_hits(hits), 1, 6));
    assert_eq!(
        [250.0, 300.0, 60.0].map(|hits| against(hits).trend),
        [Trend::Unmoved, Trend::Moved, Trend::Worse]
    );

    let seconds = &against(300.0).cases[0].figures[0];
    assert!(seconds.difference.low > 5.0 && seconds.difference.high < 50.0, "{seconds:?}");
    assert_eq!(
        Comparison::new(Some(&warrior_on_the_wolf(&with_hits(60.0), 1, 6)), &before).trend,
        Trend::Better
    );
}

#[test]
fn the_tuner_stops_just_inside_its_margin_and_confirms_on_seeds_that_it_has_not_seen() {
    let [narrow, wide] = [0.0, 0.3].map(|margin| tune(60.0, [10.0, 600.0], margin));
    assert!(narrow.is_confirmed && wide.is_confirmed);
    assert!(
        narrow.values[0] < wide.values[0] && wide.values[0] < 250.0,
        "{:?}",
        [narrow.values, wide.values]
    );
    assert!(wide.first_seed > 8 && wide.verdicts[0].room() > 0.2);
    assert!(!warrior_on_the_wolf(&with_hits(narrow.values[0] * 0.8), 1, 8).holds);
}

#[test]
fn the_tuner_leaves_a_sound_pack_alone_and_owns_up_when_the_range_is_too_narrow() {
    let sound = tune(250.0, [25.0, 2500.0], 0.05);
    assert_eq!((sound.is_confirmed, sound.values, sound.first_seed), (true, vec![250.0], 1));
    let stuck = tune(20.0, [10.0, 40.0], 0.05);
    assert!(!stuck.is_confirmed && !stuck.verdicts[0].holds);
    assert!((35.0..=40.0).contains(&stuck.values[0]), "it came nearest at {:?}", stuck.values);
}

#[test]
fn an_attribute_weighs_what_the_stat_that_it_gives_does_and_armour_adds_no_damage() {
    let pack = testing::pack();
    let (hero, dummy) = (Contender::new(Id::new("warrior"), 8), Some(Id::new("training-dummy")));
    let weighing = Weighing { hero, dummy, boss: Id::new("alpha-wolf"), reflexes: Reflexes::default() };
    let weights = weighing.weigh(pack, Trials::quiet(1, 6));
    let of = |id| weights.stats.iter().find(|weight| weight.id == id).unwrap();

    let [attack, strength] = ["attack", "strength"].map(|id| of(id).damage.normalised.unwrap().value);
    let given = pack.classes[hero.class].attack_per_point;
    assert!(attack == 1.0 && (strength / given - 1.0).abs() < 0.05, "{strength} for {given}");
    assert_eq!(of("defence").damage.per_point.high, 0.0);
    for id in ["health", "defence", "lifesteal", "vitality"] {
        assert!(of(id).survival.per_point.low > 0.0, "{:?}", of(id));
    }
}

#[test]
fn a_trace_is_of_the_very_fight_and_misses_no_close_call() {
    let hero = Contender::new(Id::new("mage"), 8);
    let duel = Duel { boss: Id::new("alpha-wolf"), hero, player: Profile::Dodge.into() };
    let (fight, moments) = (duel.fight(testing::pack(), 3), Trace::of(testing::pack(), &duel, 3).moments);
    let (end, lowest) = (moments.last().unwrap(), moments.iter().map(|one| one.hero).fold(1.0, f32::min));
    assert_eq!([end.seconds, end.boss, lowest], [fight.seconds, fight.boss_health, fight.lowest_health]);
}
