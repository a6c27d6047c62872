//! What is stored outlives the pack that it was made under.

use std::collections::BTreeSet;

use serde_json::Value;
use yvaldis_account::{
    Account,
    names::{self, Name},
};
use yvaldis_pack::{Id, Ticks, testing::pack};
use yvaldis_protocol::{Action, ArenaRequest, Intent, Request, StrongholdRequest, Update};
use yvaldis_realm::{
    ZoneId,
    rehearsal::{Client, Rehearsal, Store, StoredZone},
};
use yvaldis_stronghold::Reign;
use yvaldis_world::Absentee;

use crate::{
    reloading::{changed, edited, larger},
    sail, sandbox, told,
};

/// These have something in every field.
const ACCOUNT: &str = include_str!("../../../account/tests/format-7.json");
const REIGN: &str = include_str!("../../../stronghold/tests/format-1.json");

fn rich(is_in_arena: bool, is_in_stronghold: bool) -> Account {
    let mut account = Account::from_document(ACCOUNT).unwrap();
    (account.campaign.is_inside, account.crown.is_inside) = (is_in_arena, is_in_stronghold);
    account.fit_to(pack());
    account
}

/// To a realm, an id that it has never heard of is one that its pack has lost.
fn hide(document: &str, lost: &Name) -> String {
    fn hidden<T: serde::Serialize + serde::de::DeserializeOwned>(stored: &Value, lost: &Name) -> Value {
        let mut stored: T = serde_json::from_value(stored.clone()).unwrap();
        names::replace(&mut stored, |name| (name == *lost).then(|| format!("lost-{}", name.id)));
        serde_json::to_value(stored).unwrap()
    }
    let mut document: Value = serde_json::from_str(document).unwrap();
    match document.get("reign") {
        Some(reign) => document["reign"] = hidden::<Reign>(reign, lost),
        None => document["account"] = hidden::<Account>(&document["account"], lost),
    }
    document.to_string()
}

fn connect_with(realm: &mut Rehearsal, document: String, reign: Option<String>) -> Client {
    let id = realm.sign_up("warrior");
    let claim = realm.store.accounts.get_mut(&id).unwrap();
    (claim.document, claim.reign) = (document, reign);
    realm.connect(id)
}

/// Gives one player the loss of each of `names`, and plays them all for a moment.
fn play_without(
    names: &BTreeSet<Name>,
    (account, reign): (&Account, Option<&str>),
    request: Request,
) -> (Rehearsal<'static>, Vec<Client>) {
    let (mut realm, document) = (sandbox(), account.to_document());
    let join = |lost| connect_with(&mut realm, hide(&document, lost), reign.map(|reign| hide(reign, lost)));
    let clients: Vec<_> = names.iter().map(join).collect();
    realm.wait(0.3);
    for &client in &clients {
        realm.send(client, Intent::Ask(request.clone()));
    }
    realm.wait(1.5);
    for (&client, lost) in clients.iter().zip(names) {
        let is_passing = ["skills", "statuses"].contains(&lost.folder);
        let is_told = told(&realm, client, "news-dormant") + told(&realm, client, "news-dormant-reign") > 0;
        assert_eq!(is_told, !is_passing, "{lost:?}");
        let mut shown = realm.updates(client).filter(|update| !matches!(update, Update::Told(_)));
        assert!(
            shown.all(|update| names::all(update).iter().all(|name| !name.id.starts_with("lost-"))),
            "{lost:?}"
        );
        assert!(
            realm
                .store
                .applied
                .iter()
                .flat_map(|one| &one.accounts)
                .any(|write| write.account == client.account)
        );
    }
    assert!(realm.farewells.is_empty());
    (realm, clients)
}

/// Less what a moment of play changes anyway, and whoever stood in for a hero.
fn lasting(mut account: Account, before: &Account) -> Account {
    account.benched.retain(|hero| before.benched.contains(hero));
    account.deeds.met.retain(|creature| before.deeds.met.contains(creature));
    account.deeds.islands.retain(|island| before.deeds.islands.contains(island));
    account.journal.active.retain(|quest, _| before.journal.active.contains_key(quest));
    if let Some((reserve, was)) = account.reserve.as_mut().zip(before.reserve.as_ref()) {
        reserve.practice = reserve.practice.min(was.practice);
    }
    account.standing.pursuit = before.standing.pursuit;
    let (campaign, was) = (&mut account.campaign, &before.campaign);
    (campaign.tries, campaign.played, campaign.litter) = (was.tries, was.played, was.litter.clone());
    campaign.visits.retain(|visitor, _| was.visits.contains_key(visitor));
    campaign.visits.iter_mut().for_each(|(visitor, visits)| visits.misses = was.visits[visitor].misses);
    let Account { condition, whereabouts, stamina, .. } = before.clone();
    Account { condition, whereabouts, stamina, ..account }
}

#[test]
fn an_account_plays_without_any_one_id_that_it_names_and_then_has_it_all_back() {
    let names = names::all(&rich(false, false));
    let kinds: BTreeSet<_> = names.iter().map(|name| name.folder).collect();
    assert!(kinds.len() >= 19, "{kinds:?}");
    let modes =
        [(rich(false, false), Request::Revive), (rich(true, false), Request::Arena(ArenaRequest::Play))];
    for (account, request) in modes {
        let (realm, clients) = play_without(&names, (&account, None), request);
        for (client, lost) in clients.into_iter().zip(&names) {
            let mut back = realm.stored(client);
            names::replace(&mut back, |name| name.id.strip_prefix("lost-").map(String::from));
            back.fit_to(pack());
            assert_eq!(lasting(back, &account), account, "{lost:?}");
        }
    }
}

#[test]
fn so_does_a_reign() {
    let whole = Reign::from_document(pack(), REIGN).unwrap();
    let census = |reign: &Reign| {
        let bodies = (reign.holdings.iter().map(|one| &one.body))
            .chain(reign.adventurers.iter().map(|one| &one.body))
            .chain(reign.guards.iter().map(|one| &one.body))
            .chain(reign.monsters.iter().map(|one| &one.body))
            .chain(reign.spies.iter().map(|one| &one.body));
        bodies.map(|body| body.key).collect::<BTreeSet<_>>()
    };
    let names = names::all(&whole);
    let pace = Request::Stronghold(StrongholdRequest::Pace { pace: 1 });
    let (realm, clients) = play_without(&names, (&rich(false, true), Some(REIGN)), pace);
    for (client, lost) in clients.into_iter().zip(&names) {
        assert!(realm.realm.reign(client.account).unwrap().now > Ticks(0));
        let stored = realm.store.accounts[&client.account].reign.as_ref().unwrap();
        let back = Reign::from_document(pack(), &stored.replace("\"lost-", "\"")).unwrap();
        assert!(census(&back).is_superset(&census(&whole)), "{lost:?}");
        assert_eq!(
            (back.running.len(), back.chronicle.len()),
            (whole.running.len(), whole.chronicle.len()),
            "{lost:?}"
        );
        assert!(whole.chronicle.iter().all(|annal| back.chronicle.contains(annal)), "{lost:?}");
    }
}

#[test]
fn an_owned_item_an_active_quest_and_the_place_underfoot_can_be_removed_and_put_back() {
    let mut realm = Rehearsal::sandbox(larger());
    let client = realm.join("warrior");
    for line in ["/give aaa-relic 3", "/give grain 2", "/quest aaa-errand", "/goto aaa-glade"] {
        realm.say(client, line);
    }
    let seen = |realm: &Rehearsal| {
        let own = realm.belongings(client);
        let items = own.bag.iter().map(|one| format!("{} {}", one.count, one.item));
        items.chain(own.journal.active.iter().map(|one| one.quest.to_string())).collect::<BTreeSet<_>>()
    };
    let before = seen(&realm);

    realm.reload(pack());
    let missing: Vec<_> = before.symmetric_difference(&seen(&realm)).cloned().collect();
    assert_eq!(missing, ["3 aaa-relic", "aaa-errand"]);
    assert!(realm.hero(client).is_some());
    sail(realm.say(client, "/give gold 5").wait(2.0), client, "planalto");
    assert_eq!(told(&realm, client, "news-dormant"), 1, "it is said once, and not at each crossing");

    realm.reload(larger());
    assert_eq!((seen(&realm), told(&realm, client, "news-dormant-back")), (before, 1));
}

#[test]
fn an_alias_is_followed_in_the_account_the_reign_and_the_zone() {
    let whole = Reign::from_document(pack(), REIGN).unwrap();
    let mut stored = names::all(&(rich(false, true), &whole));
    stored.insert(Name { folder: "bosses", id: "alpha-wolf".into() });
    let lines = stored.iter().map(|Name { folder, id }| format!("{folder}.lost-{id} = '{id}'\n"));
    let renamed = edited(|source| source.insert("aliases.toml", lines.collect::<String>()));
    let hide_all = |document: String| stored.iter().fold(document, |document, name| hide(&document, name));

    let mut realm = Rehearsal::open(&renamed, with_wolf_away("lost-alpha-wolf"), 0, true);
    let client =
        connect_with(&mut realm, hide_all(rich(false, true).to_document()), Some(hide_all(REIGN.into())));
    realm.wait(2.0);
    assert_eq!(lasting(realm.stored(client), &rich(false, true)), rich(false, true));
    assert_eq!(names::all(realm.realm.reign(client.account).unwrap()), names::all(&whole));
    assert!(realm.world().absentees().any(|(who, _)| who == Absentee::Boss(Id::new("alpha-wolf"))));
}

fn with_wolf_away(name: &str) -> Store {
    let document = Some(format!(r#"{{"version":1,"boss_returns":{{"{name}":900}}}}"#));
    let zones = [(ZoneId::Island(Id::new("bosque")), StoredZone { document, ..StoredZone::default() })];
    Store { zones: zones.into(), ..Store::default() }
}

#[test]
fn a_zone_keeps_the_wait_of_a_boss_that_is_not_in_the_pack() {
    let frail = changed(&["ladder.bosses.hits=10"]);
    let mut realm = Rehearsal::open(&frail, with_wolf_away("lost-wolf"), 0, true);
    let client = realm.join("warrior");
    realm.say(client, "/level 30").say(client, "/gear").say(client, "/goto alpha-wolf");
    let site = realm.world().lairs()[0].site.into();
    realm.act(client, Action::WalkTo { at: site }).act(client, Action::Auto { on: true });
    let written = |realm: &Rehearsal| realm.store.applied.iter().find_map(|one| one.zone.clone());
    let document = written(realm.until(|realm| written(realm).is_some())).unwrap();
    assert!(document.contains(r#""lost-wolf":900"#), "{document}");
}

#[test]
fn new_files_that_move_every_entry_along_turn_nothing_into_something_else() {
    let [before, after] = [pack(), larger()].map(|pack| {
        let mut realm = Rehearsal::sandbox(pack);
        let client = connect_with(&mut realm, rich(false, false).to_document(), None);
        realm.wait(0.5).belongings(client).clone()
    });
    assert_eq!(
        (&before.bag, &before.field, &before.journal.active),
        (&after.bag, &after.field, &after.journal.active)
    );
    assert!(!before.bag.is_empty() && !before.journal.active.is_empty());
}
