//! A new pack, with players connected.

use std::sync::{LazyLock, Mutex};

use yvaldis_pack::{Fault, Loader, Pack, Source, Stat, testing};
use yvaldis_protocol::{
    Action, ArenaRequest, Edition, Intent, PartyRequest, Request, StrongholdRequest, Update,
};
use yvaldis_realm::{
    Change, Input,
    rehearsal::{Client, Rehearsal},
};
use yvaldis_sim::{Field, Kind, Unit};

use crate::{board, entries, ferryman, island_of, key_of, sandbox};

fn load(overrides: &[&str], edit: impl FnOnce(&mut Source)) -> Pack {
    static LOADER: LazyLock<(Source, Mutex<Loader>)> =
        LazyLock::new(|| (testing::source(), Mutex::default()));
    let mut source = LOADER.0.clone();
    edit(&mut source);
    let overrides: Vec<_> = overrides.iter().map(|one| one.parse().unwrap()).collect();
    let loaded = LOADER.1.lock().unwrap().load(&source, &overrides);
    loaded.unwrap()
}

pub fn edited(edit: impl FnOnce(&mut Source)) -> Pack {
    load(&[], edit)
}

pub fn changed(overrides: &[&str]) -> Pack {
    load(overrides, |_| {})
}

/// With one more item, quest and place, which come before all the others.
pub fn larger() -> &'static Pack {
    const TEXT: &str = "item-aaa-relic = A\nplace-aaa-glade = A\nquest-aaa-errand = A\n\
        quest-aaa-errand-offer = A\nquest-aaa-errand-1 = A\nquest-aaa-errand-2 = A\nquest-aaa-errand-thanks = A\n";
    static PACK: LazyLock<Pack> = LazyLock::new(|| {
        edited(|source| {
            source.insert("items/aaa-relic.toml", source.text("items/grain.toml").unwrap());
            source.insert("quests/aaa-errand.toml", source.text("quests/back-to-bed.toml").unwrap());
            source.insert(
                "places/aaa-glade.toml",
                "island = 'bosque'\ncentre = [-100, 150]\nradius = 8\nicon = 'fireflake'",
            );
            ["en", "pt-BR"]
                .iter()
                .for_each(|language| source.insert(&format!("text/{language}/aaa.ftl"), TEXT));
        })
    });
    &PACK
}

fn edition<'a>(realm: &'a Rehearsal, client: Client) -> Option<&'a Edition> {
    realm
        .updates(client)
        .find_map(|update| if let Update::Edition(edition) = update { Some(edition) } else { None })
}

fn welcomes(realm: &Rehearsal, client: Client) -> usize {
    realm.updates(client).filter(|update| matches!(update, Update::Welcome(_))).count()
}

/// One in the World, one in a dungeon, one in a live wave and one in a running reign.
fn one_in_each_mode(realm: &mut Rehearsal) -> [Client; 4] {
    let clients @ [walker, delver, fighter, ruler] = [(); 4].map(|()| realm.join("warrior"));
    clients.iter().for_each(|&client| _ = realm.say(client, "/level 30"));
    realm.say(walker, "/goto firefly-meadow").say(delver, "/delve drowned-mine");
    realm.say(fighter, "/arena").say(ruler, "/stronghold").wait(1.5);
    realm.ask(ruler, Request::Stronghold(StrongholdRequest::Pace { pace: 1 })).say(fighter, "/wave 3");
    realm.ask(fighter, Request::Arena(ArenaRequest::Play)).wait(2.0);
    clients
}

fn a_beast(field: &Field) -> &Unit {
    let mut units = field.units().map(|(_, unit)| unit);
    units.find(|unit| matches!(unit.kind(), Kind::Creature(_)) && unit.is_alive()).expect("a beast is there")
}

#[test]
fn only_looks_text_and_the_numbers_of_a_fight_change_in_place() {
    let change = |set: &str| Change::between(testing::pack(), &changed(&[set]));
    for set in ["bosses.alpha-wolf.moves.0.charge=2", "creatures.barn-rat.body=alpha-wolf"] {
        assert_eq!(change(set), Change::Tuned, "{set}");
    }
    for set in ["creatures.barn-rat.behaviours=[]", "creatures.barn-rat.habitats.0.groups=2"] {
        assert_eq!(change(set), Change::Reshaped, "{set}");
    }
}

#[test]
fn a_boss_in_mid_fight_takes_its_new_figures_and_keeps_its_share_of_health() {
    let tougher = changed(&["bosses.alpha-wolf.hits=5000", "bosses.alpha-wolf.speed=7"]);
    let mut realm = sandbox();
    let client = realm.join("warrior");
    realm.say(client, "/level 20").say(client, "/gear").say(client, "/goto alpha-wolf");
    let site = realm.world().lairs()[0].site.into();
    realm.act(client, Action::WalkTo { at: site }).act(client, Action::Auto { on: true });
    let boss = |realm: &Rehearsal| {
        let mut units = realm.world().field().units().map(|(_, unit)| unit);
        units.find(|unit| unit.kind() == Kind::Boss(realm.world().lairs()[0].boss)).unwrap().fighter.clone()
    };
    let before = boss(realm.until(|realm| boss(realm).health_share() < 0.9));

    assert_eq!(realm.reload(&tougher), Change::Tuned);
    let (after, figures) = (boss(&realm), tougher.boss_figures[&realm.world().lairs()[0].boss]);
    assert!(
        (after.stat(Stat::Health) - figures.health).abs() <= 1.0
            && figures.health > before.stat(Stat::Health)
    );
    assert!((after.health_share() - before.health_share()).abs() < 0.02);
    assert_eq!((after.base()[Stat::Speed].round(), welcomes(&realm, client)), (7.0, 1));
}

#[test]
fn a_new_number_reaches_the_beasts_and_heroes_of_every_mode_where_they_stand() {
    let ladder = &testing::pack().ladder;
    let doubled = changed(&[
        &format!("ladder.creature_defence={}", ladder.creature_defence * 2.0),
        "ladder.heroes.walking_speed=6.5",
    ]);
    let mut realm = sandbox();
    let clients @ [walker, delver, fighter, ruler] = one_in_each_mode(&mut realm);
    let figures = |realm: &Rehearsal| {
        let [world, dungeon] = [walker, delver].map(|client| realm.world_of(client).unwrap().field());
        let arena = realm.realm.arena(fighter.account).unwrap().field();
        [world, dungeon, arena, &realm.realm.reign(ruler.account).unwrap().field]
            .map(|field| a_beast(field).fighter.base()[Stat::Defence])
    };
    let (before, welcomed) = (figures(&realm), clients.map(|client| welcomes(&realm, client)));

    assert!(realm.realm.adopt(realm.pack, &doubled, Change::between(realm.pack, &doubled)));
    realm.pack = &doubled;
    assert_eq!(figures(&realm), before.map(|defence| defence * 2.0));
    assert_eq!(realm.wait(2.0).hero(walker).unwrap().fighter.base()[Stat::Speed], 6.5);
    assert_eq!(clients.map(|client| welcomes(&realm, client)), welcomed);
    assert!(clients.iter().all(|&client| edition(&realm, client).unwrap().pack == doubled.hash));
}

#[test]
fn any_other_change_puts_everyone_back_as_they_were_on_the_same_socket() {
    let mut realm = sandbox();
    let clients @ [walker, delver, fighter, ruler] = one_in_each_mode(&mut realm);
    for client in [walker, delver] {
        realm.send(client, Intent::Party(PartyRequest::Seek { aim: Some("drowned-mine".into()) })).wait(0.1);
    }
    let spots = |realm: &Rehearsal| {
        [walker, delver].map(|one| (island_of(realm, one), realm.hero(one).unwrap().at()))
    };
    let (stood, reigned) = (spots(&realm), realm.realm.reign(ruler.account).unwrap().now);
    let gold = clients.map(|client| realm.stored(client).gold.0 + 7);
    clients.iter().for_each(|&client| _ = realm.send(client, crate::line("/give gold 7")));
    realm.store.is_stalled = true;
    realm.tick();
    assert!(!(0..40).any(|_| realm.tick().realm.adopt(testing::pack(), larger(), Change::Reshaped)));
    realm.store.is_stalled = false;

    assert_eq!(realm.reload(larger()), Change::Reshaped);
    assert_eq!((spots(&realm), clients.map(|client| realm.belongings(client).gold)), (stood, gold));
    assert!(realm.realm.arena(fighter.account).is_some() && realm.farewells.is_empty());
    assert!(realm.realm.reign(ruler.account).unwrap().now > reigned);
    assert!(realm.world().player(walker.account.into()).unwrap().leader.is_some(), "the party holds");
    for client in clients {
        let is_welcome = |update: &Update| matches!(update, Update::Welcome(_));
        let arrival =
            realm.frames(client).iter().rfind(|frame| frame.updates.iter().any(is_welcome)).unwrap();
        assert!(
            arrival
                .updates
                .iter()
                .any(|one| matches!(one, Update::Edition(new) if new.pack == larger().hash))
        );
    }
}

#[test]
fn a_change_at_any_moment_of_a_crossing_leaves_one_hero_on_the_far_shore() {
    let mut realm = sandbox();
    let client = realm.join("warrior");
    for ticks in 1..=6 {
        let (ferry, island) = (board(&mut realm, client), ["bosque", "planalto"][ticks % 2]);
        assert_eq!(key_of(&realm, client, ferryman(&realm, client)), Some(ferry));
        realm.send(client, Intent::Ask(Request::Sail { ferry, island: island.into() }));
        (0..ticks).for_each(|_| _ = realm.tick());
        realm.reload([testing::pack(), larger()][ticks % 2]);
        assert_eq!(island_of(&realm, client), island);
    }
    assert!(realm.farewells.is_empty());
}

#[test]
fn an_absence_that_is_being_settled_is_paid_once() {
    let mut realm = sandbox();
    let first = realm.join("warrior");
    realm.say(first, "/level 12").say(first, "/arena").wait(0.5).say(first, "/stamina 2");
    realm.ask(first, Request::Arena(ArenaRequest::Play)).disconnect(first);
    realm.until(|realm| realm.realm.arena(first.account).is_none());
    (realm.skew, realm.is_slow_to_settle) = (3_600, true);
    realm.enter(first.account);
    realm.reload(larger());
    realm.is_slow_to_settle = false;
    realm.wait(1.0).reload(testing::pack());
    assert_eq!(entries(realm.wait(1.0), "offline_payout"), 1);
}

#[test]
fn faults_are_shown_to_all_who_are_there_or_come_until_the_pack_is_mended() {
    let fault =
        |line| Fault { file: "items/grain.toml".into(), line, message: "no".into(), suggestion: None };
    let mut realm = sandbox();
    let early = realm.join("warrior");
    assert_eq!(edition(&realm, early), None);
    realm.input(Input::Faults((1..=25).map(fault).collect()));
    let late = realm.join("mage");
    let shown = |realm: &Rehearsal| {
        [early, late].map(|client| edition(realm, client).map(|one| (one.faults.len(), one.unlisted)))
    };
    assert_eq!(shown(&realm), [Some((20, 5)); 2]);
    realm.reload(larger());
    assert_eq!(shown(&realm), [Some((0, 0)); 2]);
}
