//! What sets each class and second job apart.

use std::collections::BTreeSet;

use glam::Vec2;
use yvaldis_pack::{Id, Stat, testing::pack};
use yvaldis_sim::{Cause, Event, Order, Refusal, TeamCondition, UnitId, scenario::Scenario};

fn hits(field: &Scenario, victim: UnitId, skill: &str) -> Vec<f32> {
    let hits = field.hits_on(victim).filter(|hit| hit.cause == Cause::Skill(Id::new(skill)));
    hits.map(|hit| hit.amount).collect()
}

fn stacks(field: &Scenario, unit: UnitId, status: &str) -> u32 {
    field[unit].fighter.stacks(Id::new(status))
}

/// Casts a skill as soon as it is ready, and waits for it to strike.
fn perform(field: &mut Scenario, hero: UnitId, skill: &str) {
    let (before, id) = (field.strikes_of(skill), Id::new(skill));
    field
        .until(|field| field[hero].fighter.known().any(|one| one.skill == id && one.ready_at <= field.now()));
    field.cast(hero, skill).until(|field| field.strikes_of(skill) > before);
}

#[test]
fn six_classes_have_five_skills_and_two_jobs_that_each_change_the_rotation() {
    let ids: Vec<_> = pack().classes.ids().map(|id| id.as_str()).collect();
    assert_eq!(ids, ["acolyte", "archer", "mage", "rogue", "squire", "warrior"]);
    for class in pack().classes.iter() {
        assert_eq!(class.skills.len(), 3, "{}: with its passive and its entry skill", class.id);
        let jobs: Vec<_> = pack().jobs.iter().filter(|job| job.class == class.id).collect();
        assert_eq!(jobs.len(), 2, "{}", class.id);
        for job in jobs {
            let mut field = Scenario::new();
            let hero = field.veteran(job.id.as_str(), [0.0, 0.0]);
            let dummy = field.creature("training-dummy", [2.5, 0.0]);
            field.order(hero, Order::Target(Some(dummy))).order(hero, Order::Auto(true)).wait(30.0);
            let cast = job.skills.iter().filter(|skill| field.strikes_of(skill.as_str()) > 0);
            assert!(cast.count() >= 2, "{}", job.id);
        }
    }
}

#[test]
fn every_skill_and_passive_of_a_hero_has_an_icon_of_its_own() {
    let pack = pack();
    let taught = pack.classes.iter().flat_map(|class| class.skills.iter().map(|lesson| lesson.skill));
    let innate = pack.classes.iter().flat_map(|class| [class.attack, class.entry]);
    let of_jobs = pack.jobs.iter().flat_map(|job| job.skills.iter().copied());
    let of_weapons = pack.items.iter().filter_map(|item| item.gear.as_ref()?.attack);
    let skills: BTreeSet<_> = taught.chain(innate).chain(of_jobs).chain(of_weapons).collect();
    let passives =
        pack.classes.iter().map(|class| class.passive).chain(pack.jobs.iter().map(|job| job.passive));
    let of_skills = skills.iter().map(|&skill| pack.skills[skill].emblem.as_ref().expect("an emblem"));
    let mut seen = BTreeSet::new();
    for emblem in of_skills.chain(passives.map(|status| &pack.statuses[status].emblem)) {
        assert!(seen.insert(emblem.icon), "`{}` is used twice", emblem.icon);
    }
}

#[test]
fn a_rogues_finisher_needs_openings_and_strikes_once_for_each() {
    let finisher_after = |openings| {
        let mut field = Scenario::new();
        let (rogue, dummy) = (field.hero("rogue", [0.0, 0.0]), field.creature("training-dummy", [2.0, 0.0]));
        let refusal = field.cast(rogue, "moon-cut").tick().last_refusal();
        assert_eq!(refusal, Some(Refusal::NothingToSpend(Id::new("opening"))));
        (0..openings).for_each(|_| perform(&mut field, rogue, "quick-draw"));
        assert_eq!(stacks(&field, rogue, "opening"), openings.min(5));
        perform(&mut field, rogue, "moon-cut");
        assert_eq!(stacks(&field, rogue, "opening"), 0);
        hits(&field, dummy, "moon-cut").len()
    };
    assert_eq!([1, 3, 7].map(finisher_after), [1, 3, 5]);
}

#[test]
fn stacks_survive_being_stored() {
    let mut field = Scenario::new();
    let rogue = field.hero("rogue", [0.0, 0.0]);
    field.creature("training-dummy", [2.0, 0.0]);
    (0..3).for_each(|_| perform(&mut field, rogue, "quick-draw"));
    let (mut condition, now) = (TeamCondition::default(), field.now());
    condition.record(&field[rogue], now);
    let lineup = yvaldis_sim::Lineup { field: field.build("rogue"), reserve: None };
    condition.refit(pack(), &mut field[rogue], &lineup, now);
    assert_eq!(stacks(&field, rogue, "opening"), 3);
}

#[test]
fn a_rogue_steps_through_a_boss_and_cuts_deeper_at_its_back() {
    let cut = |through: bool| {
        let mut field = Scenario::new();
        let boss = field.boss("alpha-wolf", [0.0, 0.0]);
        let (tank, rogue) = (field.sturdy_hero("squire", [4.0, 0.0]), field.sturdy_hero("rogue", [4.6, 0.0]));
        field.cast(tank, "bellow").order(rogue, Order::Target(Some(boss))).until_warned();
        if through {
            perform(&mut field, rogue, "shadow-step");
            assert!(field.wait(0.3)[rogue].at().x < -field[boss].radius);
        }
        perform(&mut field, rogue, "quick-draw");
        hits(&field, boss, "quick-draw")[0]
    };
    assert!(cut(true) > cut(false) * 1.02);
}

#[test]
fn an_archer_shoots_on_the_run_and_tumbles_backwards() {
    let mut field = Scenario::new();
    let (archer, dummy) = (field.hero("archer", [0.0, 0.0]), field.creature("training-dummy", [9.0, 0.0]));
    field.steer(archer, [0.0, 1.0]).cast(archer, "piercing-shot").wait(0.6).steer(archer, [0.0, 0.0]).tick();
    assert_eq!(hits(&field, dummy, "piercing-shot").len(), 1);
    let before = field.wait(1.0)[archer].at().distance(field[dummy].at());
    let after = field.cast(archer, "tumble").wait(0.9)[archer].at().distance(field[dummy].at());
    assert!((after - before - 6.0).abs() < 0.1, "{before} to {after}");
}

#[test]
fn some_shots_miss() {
    let mut field = Scenario::new();
    let archer = field.hero("archer", [0.0, 0.0]);
    field.creature("training-dummy", [9.0, 0.0]);
    field.order(archer, Order::Attack(None)).wait(550.0);
    let misses = field.events().filter(|event| matches!(event, Event::Missed { .. })).count();
    assert!((5..30).contains(&misses), "{misses}");
}

#[test]
fn a_rain_of_arrows_falls_five_times_on_the_spot_and_spares_whoever_has_left() {
    let mut field = Scenario::new();
    let hunter = field.veteran("hunter", [0.0, 0.0]);
    let [stays, leaves] = [9.0, 10.0].map(|x| field.creature("training-dummy", [x, 0.0]));
    perform(&mut field, hunter, "arrow-rain");
    field.teleport(pack(), leaves, Vec2::new(30.0, 0.0), &mut Vec::new());
    field.wait(3.0);
    assert_eq!([stays, leaves].map(|dummy| hits(&field, dummy, "arrow-rain").len()), [5, 1]);
}

#[test]
fn a_singularity_pulls_to_its_centre_and_no_further() {
    let mut field = Scenario::new();
    let arcanist = field.veteran("arcanist", [0.0, 0.0]);
    field.creature("training-dummy", [11.0, 0.0]);
    perform(&mut field, arcanist, "arcane-barrage");
    field.cast(arcanist, "singularity").until(|field| field[arcanist].is_casting());
    let boar = field.wait(0.7).creature("stubble-boar", [11.0, 2.0]);
    field.until(|field| field.strikes_of("singularity") == 1).wait(0.2);
    assert!(field[boar].at().distance(Vec2::new(11.0, 0.0)) < 0.3, "{}", field[boar].at());
}

#[test]
fn an_execution_strikes_the_wounded_twice_as_hard() {
    let blow_at = |share: f32| {
        let mut field = Scenario::new();
        let (hero, boss) = (field.veteran("berserker", [4.0, 0.0]), field.boss("alpha-wolf", [0.0, 0.0]));
        field[boss].fighter.health *= share;
        perform(&mut field, hero, "execute");
        hits(&field, boss, "execute")[0]
    };
    assert!((1.6..2.5).contains(&(blow_at(0.25) / blow_at(0.4))));
}

#[test]
fn an_acolyte_mends_the_neediest_friend_in_range_and_so_takes_part_in_their_fight() {
    let mut field = Scenario::new();
    let acolyte = field.hero("acolyte", [16.0, 0.0]);
    let [hurt, worse, too_far] =
        [[10.0, 5.0], [4.0, 0.0], [40.0, 0.0]].map(|at| field.sturdy_hero("warrior", at));
    let boss = field.boss("alpha-wolf", [0.0, 0.0]);
    for (hero, share) in [(hurt, 0.6), (worse, 0.4), (too_far, 0.1)] {
        field[hero].fighter.health *= share;
    }
    perform(field.order(worse, Order::Attack(Some(boss))).wait(0.2), acolyte, "mend");
    let healed = field.events().filter_map(|event| match event {
        Event::Healed { unit, .. } if *unit != boss => Some(*unit),
        _ => None,
    });
    assert_eq!(healed.collect::<Vec<_>>(), [worse]);
    assert!(field[boss].brain().unwrap().tally().iter().any(|&(hero, part)| hero == acolyte && part > 0.0));
}

#[test]
fn an_acolyte_on_auto_heals_a_friend_while_unhurt_itself() {
    let mends_with_a_friend_at = |share: f32| {
        let mut field = Scenario::new();
        let (acolyte, friend) = (field.hero("acolyte", [0.0, 0.0]), field.hero("warrior", [3.0, 0.0]));
        let dummy = field.creature("training-dummy", [8.0, 0.0]);
        field[friend].fighter.health *= share;
        field.order(acolyte, Order::Target(Some(dummy))).order(acolyte, Order::Auto(true));
        field.wait(2.0).strikes_of("mend")
    };
    assert_eq!((mends_with_a_friend_at(0.5), mends_with_a_friend_at(0.9)), (1, 0));
}

#[test]
fn a_guardian_has_a_fifth_more_health_and_a_sentinel_slows_all_around() {
    let mut field = Scenario::new();
    let (squire, guardian) = (field.hero("squire", [50.0, 0.0]), field.veteran("guardian", [50.0, 0.0]));
    let health = |hero: UnitId| field[hero].fighter.stat(Stat::Health);
    assert!((health(guardian) / health(squire) - 1.2).abs() < 0.01);

    let sentinel = field.veteran("sentinel", [0.0, 0.0]);
    let dummies = [[6.0, 0.0], [-6.0, 0.0], [0.0, 9.0]].map(|at| field.creature("training-dummy", at));
    perform(&mut field, sentinel, "undertow");
    assert_eq!(dummies.map(|dummy| stacks(&field, dummy, "slowed")), [1, 1, 0]);
}

#[test]
fn haste_shortens_cooldowns() {
    let mut field = Scenario::new();
    let heroes = [field.hero("archer", [0.0, 0.0]), field.veteran("gunslinger", [0.0, 0.0])];
    field.creature("training-dummy", [9.0, 0.0]);
    heroes.into_iter().for_each(|hero| _ = field.cast(hero, "piercing-shot"));
    field.tick();
    let [plain, hasted] = heroes.map(|hero| field[hero].fighter.skills[0].ready_at);
    assert!(hasted < plain);
}

#[test]
fn auto_combat_does_not_leap_back_in_after_its_player_has_stepped_out() {
    let mut field = Scenario::new();
    let hero = field.veteran("berserker", [0.0, 0.0]);
    let dummy = field.creature("training-dummy", [8.0, 0.0]);
    field.order(hero, Order::Target(Some(dummy))).order(hero, Order::Auto(true)).steer(hero, [0.0, 0.0]);
    assert_eq!(field.wait(1.9).strikes_of("searing-leap"), 0);
    assert_eq!(field.wait(1.0).strikes_of("searing-leap"), 1);
}
