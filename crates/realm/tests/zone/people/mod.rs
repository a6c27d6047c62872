//! Townspeople, quests and trades, as a player meets them.

mod law;
mod professions;
mod quests;
mod shops;
mod talk;
mod trading;

use yvaldis_protocol::{Belongings, ItemView, Offer, Request, Talk, UnitKey, Update};
use yvaldis_realm::rehearsal::{Client, Rehearsal};

use crate::{key_of, sandbox};

/// One player in a sandbox.
struct Visit {
    realm: Rehearsal<'static>,
    me: Client,
}

impl Visit {
    fn new() -> Self {
        let mut realm = sandbox();
        Self { me: realm.join("warrior"), realm }
    }

    /// Gives sandbox commands, which are parted by commas.
    fn cheat(&mut self, commands: &str) -> &mut Self {
        commands.split(", ").for_each(|command| _ = self.realm.say(self.me, &format!("/{command}")));
        self
    }

    /// Moves on to that period, and out of sight so that everyone is in place at once.
    fn skip_to(&mut self, period: &str) -> &mut Self {
        self.cheat(&format!("goto pithead, time {period}, goto firefly-meadow")).realm.wait(1.5);
        self
    }

    /// Returns the key of the refusal, if there was one.
    fn ask(&mut self, request: Request) -> Option<String> {
        refusal(&mut self.realm, self.me, request)
    }

    #[track_caller]
    fn greet(&mut self, npc: &str) -> UnitKey {
        self.cheat(&format!("goto {npc}"));
        let unit = key_of(&self.realm, self.me, npc).unwrap();
        assert_eq!(self.ask(Request::Talk { unit }), None);
        unit
    }

    fn said(&self) -> (&str, &Talk, &[Offer]) {
        let said = self.realm.updates(self.me).find_map(|update| match update {
            Update::Said { line, talk, offers, .. } => Some((line.0.as_str(), &**talk, &offers[..])),
            _ => None,
        });
        said.expect("someone has spoken")
    }

    fn choices(&self) -> Vec<&str> {
        self.said().1.choices.iter().map(|choice| choice.line.0.as_str()).collect()
    }

    #[track_caller]
    fn choose(&mut self, line: &str) -> Option<String> {
        let choices = self.choices();
        let index =
            choices.iter().position(|&choice| choice == line).unwrap_or_else(|| panic!("{choices:?}"));
        self.ask(Request::Reply { choice: index as u32 })
    }

    fn owns(&self) -> &Belongings {
        self.realm.belongings(self.me)
    }

    #[track_caller]
    fn stack(&self, item: &str) -> &ItemView {
        stack(self.owns(), item)
    }

    fn affinity(&self, npc: &str) -> i32 {
        self.owns().renown.people.iter().find(|one| one.npc.as_str() == npc).map_or(40, |one| one.affinity)
    }
}

fn refusal(realm: &mut Rehearsal, client: Client, request: Request) -> Option<String> {
    let before = realm.frames(client).len();
    let mut updates =
        realm.ask(client, request).frames(client)[before..].iter().flat_map(|frame| &frame.updates);
    updates.find_map(|update| match update {
        Update::Refused(notice) => Some(notice.key.trim_start_matches("refusal-").into()),
        _ => None,
    })
}

#[track_caller]
fn stack<'a>(belongings: &'a Belongings, item: &str) -> &'a ItemView {
    belongings.bag.iter().rfind(|stack| stack.item.as_str() == item).expect("it is in the bag")
}

fn refused(why: &str) -> Option<String> {
    Some(why.into())
}
