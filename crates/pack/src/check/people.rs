//! A townsperson always has something short to say, keeps to their island, and sells nothing beyond it.

use crate::{
    DEEPEST_TOPIC, Id, LONGEST_LINE, Needs, Npc, Objection, Occasion, Period, Saying, Tables, Text, TextKey,
    Topic, land::Place,
};

pub(super) const SHORTEN: &str = "shorten it in every language";

pub(super) fn check(tables: &Tables, text: &Text) -> Vec<Objection> {
    let mut objections = Vec::new();
    for npc in tables.npcs.iter() {
        let mut faults = Faults { tables, text, npc, found: Vec::new() };
        faults.of_lines();
        faults.of_topics("topics", &npc.topics, 1);
        faults.of_trade();
        objections.extend(faults.found);
    }
    objections
}

/// What is wrong with a line, if it is too long for a bubble.
pub(super) fn wordiness(text: &Text, key: &TextKey) -> Option<String> {
    let words = text.words_in(key).filter(|&words| words > LONGEST_LINE)?;
    Some(format!("`{}` has {words} words, and a line may have {LONGEST_LINE}", key.0))
}

struct Faults<'a> {
    tables: &'a Tables,
    text: &'a Text,
    npc: &'a Npc,
    found: Vec<Objection>,
}

impl Faults<'_> {
    fn note(&mut self, field: impl Into<String>, message: impl Into<String>, help: &str) {
        self.found.push(Objection::to(self.npc.id, field, message).suggesting(help));
    }

    fn of_length(&mut self, field: &str, key: &TextKey) {
        wordiness(self.text, key).into_iter().for_each(|message| self.note(field, message, SHORTEN));
    }

    fn of_lines(&mut self) {
        let npc = self.npc;
        for (table, sayings) in [("lines", &npc.lines), ("barks", &npc.barks)] {
            for (index, saying) in sayings.iter().enumerate() {
                self.of_length(&format!("{table}.{index}"), &saying.line);
            }
        }
        let always_fits = |saying: &Saying| saying.bands.is_empty() && saying.when == Occasion::default();
        if !npc.lines.iter().any(always_fits) {
            self.note(
                "lines",
                "one line must fit at any hour and in any band",
                "add one that has only a `line`",
            );
        }
        if npc.has_feelings() && !npc.topics.iter().any(|topic| topic.needs == Needs::default()) {
            self.note(
                "topics",
                "one topic must need nothing, so that there are always two choices",
                "add one with no `needs`",
            );
        }
    }

    fn of_topics(&mut self, field: &str, topics: &[Topic], depth: usize) {
        for (index, topic) in topics.iter().enumerate() {
            let field = format!("{field}.{index}");
            if depth > DEEPEST_TOPIC {
                return self.note(
                    field,
                    format!("choices may go only {DEEPEST_TOPIC} deep"),
                    "move this one up, or drop it",
                );
            }
            self.of_length(&field, &topic.ask);
            self.of_length(&field, &topic.answer);
            if topic.leads_to.is_some_and(|place| self.is_abroad(place)) {
                self.note(&field, "a secret way cannot cross the sea", "name a place on their island");
            }
            self.of_topics(&format!("{field}.then"), &topic.then, depth + 1);
        }
    }

    fn of_trade(&mut self) {
        let (npc, tables) = (self.npc, self.tables);
        if Period::ALL.iter().filter_map(|&period| npc.shift(period).place).any(|place| self.is_abroad(place))
        {
            self.note(
                "routine",
                "every shift must be on their own island",
                "name a place on the island of their home",
            );
        }
        let island = tables.places.get(npc.place).and_then(|home| tables.islands.get(home.island));
        let cap = island.and_then(|island| island.levels).map_or(u32::MAX, |[_, highest]| highest);
        for item in npc.wares().filter_map(|item| tables.items.get(item)) {
            if item.tier.is_some_and(|tier| *tier.levels().start() > cap) {
                self.note(
                    "sells",
                    format!("`{}` is of a tier above their island's levels", item.id),
                    "have someone on a later island sell it",
                );
            }
        }
    }

    fn is_abroad(&self, place: Id<Place>) -> bool {
        let island = |place| self.tables.places.get(place).map(|place| place.island);
        island(place).zip(island(self.npc.place)).is_some_and(|(there, home)| there != home)
    }
}
