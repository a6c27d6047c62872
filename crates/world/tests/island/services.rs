//! What an island does for its players: experience, the dummy, jobs and the ferry.

use yvaldis_world::PartyId;

use crate::*;

#[test]
fn a_party_shares_experience_with_those_nearby_but_not_loot_or_a_free_ride() {
    let mut island = Island::new();
    let hunter = island.join("warrior", 9, place("firefly-meadow"));
    let [friend, novice, stranger] =
        [9, 1, 9].map(|level| island.join("acolyte", level, place("firefly-meadow")));
    let absent = island.join("mage", 9, place("lumen"));
    [hunter, friend, novice, absent]
        .into_iter()
        .for_each(|one| island.world.set_party(one, Some((PartyId(1), yvaldis_world::PlayerId(1)))));
    let rat = island.spawn(hunter, "barn-rat");
    island.command(hunter, Command::Order(Order::Attack(Some(rat))));
    island.wait(15);

    let gained = [hunter, friend, novice, stranger, absent].map(|one| island.account(one).experience);
    assert_eq!(gained, [35, 21, 6, 0, 0]);
    assert_eq!(island.account(hunter).deeds.creatures[&Id::new("barn-rat")], 1);
    assert!(!island.account(hunter).piles.is_empty() && island.account(friend).piles.is_empty());
}

#[test]
fn the_dummy_in_town_measures_a_minute_and_defends_at_its_attackers_level() {
    let mut island = Island::new();
    let player = island.join("warrior", 20, place("lumen"));
    island.command(player, Command::Cheat(Cheat::Boon(Boon::Gear(Some(1)))));
    let dummy = island.find(Kind::Creature(Id::new("training-dummy")));
    island.command(player, Command::Order(Order::Attack(Some(dummy))));
    island.command(player, Command::Order(Order::Auto(true)));
    island.wait(72);
    let now = island.world.field().now();
    let whole = island.bouts().take(61).last().unwrap();
    let figure = whole.damage().values().sum::<f32>() / 60.0;
    assert!((82.0..100.0).contains(&figure), "{figure}");
    assert!(island.bouts().last().is_some_and(|next| !next.is_over(now)), "and another begins");
}

#[test]
fn a_bout_that_is_broken_off_does_not_count_the_lull() {
    let mut island = Island::new();
    let player = island.join("mage", 20, place("firefly-meadow"));
    island.spawn(player, "training-dummy");
    island.command(player, Command::Order(Order::Attack(None)));
    island.wait(10);
    island.command(player, Command::Order(Order::Target(None)));
    island.wait(20);
    let length = island.bouts().last().unwrap().length(island.world.field().now());
    assert!((9.0..11.5).contains(&length.seconds()), "{length:?}");
}

#[test]
fn a_first_job_is_taken_anywhere_and_another_only_in_town() {
    let mut island = Island::new();
    let player = island.join("warrior", 25, place("firefly-meadow"));
    let [knight, berserker] = ["knight", "berserker"].map(|job| Request::ChooseJob(Id::new(job)));
    assert_eq!(island.denial(player, knight), None);
    assert_eq!(island.denial(player, berserker), Some(Denial::OnlyInTown));
    island.command(player, Command::Cheat(Cheat::GoTo(place("lumen"))));
    assert_eq!(island.denial(player, berserker), None);
    let hero = &island.world.field()[island.world.player(player).unwrap().unit];
    assert_eq!(hero.fighter.job, Some(Id::new("berserker")));
}

#[test]
fn only_a_ferry_keeper_within_reach_sails_and_only_to_another_port() {
    let mut island = Island::new();
    let [sal, baker] = ["capitao-sal", "nuno"].map(Id::new);
    let sail =
        |island: &Island, npc, to| Request::Sail { ferry: island.find(Kind::Npc(npc)), island: Id::new(to) };
    let player = island.join("warrior", 1, Spot::Npc(baker));
    assert_eq!(island.denial(player, sail(&island, baker, "geleira")), Some(Denial::NoCrossing));
    assert_eq!(island.denial(player, sail(&island, sal, "geleira")), Some(Denial::TooFar));
    island.command(player, Command::Cheat(Cheat::GoTo(Spot::Npc(sal))));
    assert_eq!(island.denial(player, sail(&island, sal, "bosque")), Some(Denial::NoCrossing));
    for outer in ["geleira", "ermo", "planalto"] {
        let events = island.command(player, Command::Request(sail(&island, sal, outer)));
        assert!(matches!(events[0], Event::Sailed { to, .. } if to.island.as_str() == outer), "{events:?}");
    }
}

#[test]
fn two_newcomers_do_not_arrive_inside_one_another() {
    for seed in 0..20 {
        let mut world = open("bosque", seed);
        let newcomer = Account::new(pack(), &pack().classes[Id::new("mage")]);
        let [first, second] = [1, 2].map(|id| world.enter(pack(), PlayerId(id), newcomer.clone()));
        assert!(world.field()[first].gap_to(&world.field()[second]) > 0.0, "seed {seed}");
    }
}
