//! Checks a file against its type's schema. Unlike deserialising, this finds every fault at once.

use std::{
    cmp::Ordering,
    collections::{BTreeMap, BTreeSet},
};

use serde_json::{Map, Value};

use super::{
    limits,
    rules::{Rulebook, Rules, Type},
};
use crate::{Objection, fault::did_you_mean};

/// Fields are at most 32 bits wide, and a number within this fits any of them.
pub(super) const LARGEST: f64 = 2e9;

/// For each folder, the ids that a reference may name.
pub type Catalogue = BTreeMap<String, BTreeSet<String>>;

pub(super) fn check(file: &str, value: &Value, book: &Rulebook, catalogue: &Catalogue) -> Vec<Objection> {
    let mut walk = Walk { file, book, catalogue, objections: Vec::new(), is_trial: false };
    walk.value(Field::Root, value, &book.root);
    walk.objections
}

/// All the rules for the field at the end of `steps`, whether or not the document gives it a value.
pub(super) fn rules_at<'a>(
    document: &Value,
    steps: &[&str],
    book: &'a Rulebook<'a>,
    catalogue: &'a Catalogue,
) -> Option<Vec<&'a Rules<'a>>> {
    let mut walk = Walk { file: "", book, catalogue, objections: Vec::new(), is_trial: true };
    let (mut value, mut parts) = (document, Vec::new());
    walk.gather(Field::Root, value, &book.root, &mut parts);
    for step in steps {
        let position = step.parse::<usize>().ok().filter(|_| value.is_array());
        let rules = match position {
            Some(at) => parts.iter().find_map(|part| part.first_items.get(at).or(part.items.as_deref())),
            None => rules_of_field(&parts, step),
        }?;
        value = position.map_or(&value[step], |at| &value[at]);
        parts.clear();
        walk.gather(Field::Root, value, rules, &mut parts);
    }
    Some(parts)
}

fn rules_of_field<'a>(parts: &[&'a Rules<'a>], name: &str) -> Option<&'a Rules<'a>> {
    let known = parts.iter().rev().find_map(|part| part.fields.get(name));
    known.or_else(|| parts.iter().find_map(|part| part.other_fields.as_deref()))
}

/// The way to a value. It is spelled out only for an objection.
#[derive(Clone, Copy)]
enum Field<'a> {
    Root,
    Named(&'a Self, &'a str),
    Item(&'a Self, usize),
}

impl Field<'_> {
    fn path(self) -> String {
        match self {
            Self::Root => String::new(),
            Self::Named(Self::Root, name) => name.into(),
            Self::Named(outer, name) => format!("{}.{name}", outer.path()),
            Self::Item(outer, index) => format!("{}.{index}", outer.path()),
        }
    }

    /// The last step that is a name and not a place in a list.
    fn name(&self) -> &str {
        match self {
            Self::Root => "",
            Self::Named(_, name) => name,
            Self::Item(outer, _) => outer.name(),
        }
    }
}

struct Walk<'a> {
    file: &'a str,
    book: &'a Rulebook<'a>,
    catalogue: &'a Catalogue,
    objections: Vec<Objection>,
    /// A trial's objections are only counted, so it looks for no suggestions.
    is_trial: bool,
}

impl<'a> Walk<'a> {
    fn object(&mut self, field: Field, message: String, suggestion: String) {
        let objection = match self.objections.len().cmp(&limits::FAULTS_IN_A_FILE) {
            _ if self.is_trial => Objection::within("", "", ""),
            Ordering::Less => Objection::within(self.file, field.path(), message).suggesting(suggestion),
            Ordering::Equal => Objection::within(self.file, field.path(), "this file has more faults")
                .suggesting("mend these, and check again"),
            Ordering::Greater => return,
        };
        self.objections.push(objection);
    }

    fn nearest<'k>(&self, word: &str, known: impl Iterator<Item = &'k str>) -> Option<String> {
        let is_shown = !self.is_trial && self.objections.len() < limits::FAULTS_IN_A_FILE;
        is_shown.then(|| did_you_mean(word, known))?
    }

    fn nearest_choice(&self, word: &str, known: &[&str]) -> String {
        self.nearest(word, known.iter().copied())
            .unwrap_or_else(|| format!("choose from {}", known.join(", ")))
    }

    fn value(&mut self, field: Field, value: &Value, rules: &'a Rules) {
        let mut parts = Vec::new();
        if !self.gather(field, value, rules, &mut parts) {
            return;
        }
        if let Some(part) = parts.iter().find(|part| !part.allows_type_of(value)) {
            return self.wrong_type(field, value, part.types.as_deref().unwrap_or_default());
        }
        match value {
            Value::Object(fields) => self.table(field, fields, &parts),
            Value::Array(items) => parts.iter().for_each(|part| self.list(field, items, part)),
            Value::String(text) => parts.iter().for_each(|part| self.text(field, text, part)),
            Value::Number(_) => parts.iter().for_each(|part| self.number(field, value, part)),
            Value::Bool(_) | Value::Null => {}
        }
    }

    /// Collects all the rules that apply to `value`, through references and alternatives.
    fn gather(
        &mut self,
        field: Field,
        value: &Value,
        rules: &'a Rules,
        parts: &mut Vec<&'a Rules<'a>>,
    ) -> bool {
        parts.push(rules);
        let mut all = self.book.referent(rules).into_iter().chain(&rules.all_of);
        if !all.all(|part| self.gather(field, value, part, parts)) {
            return false;
        }
        match &rules.alternatives[..] {
            [] => true,
            [only] => self.gather(field, value, only, parts),
            options => {
                self.choose(field, value, options).is_some_and(|one| self.gather(field, value, one, parts))
            }
        }
    }

    /// The alternative that `value` is meant to be: by its variant's name, or else the best fit.
    fn choose(&mut self, field: Field, value: &Value, options: &'a [Rules]) -> Option<&'a Rules<'a>> {
        if options.iter().any(|option| option.variant_names.is_empty()) {
            let misfit = |option: &'a Rules| {
                let mut trial = Walk { objections: Vec::new(), is_trial: true, ..*self };
                trial.value(field, value, option);
                (!self.book.referent(option).unwrap_or(option).allows_type_of(value), trial.objections.len())
            };
            return options.iter().min_by_key(|option| misfit(option));
        }
        let name = match value {
            Value::Object(_) if options.iter().any(|option| option.is_tagged) => value["kind"].as_str(),
            Value::Object(fields) => fields.keys().next().map(String::as_str),
            _ => value.as_str(),
        };
        let chosen = name.and_then(|name| options.iter().find(|option| option.variant_names.contains(&name)));
        if chosen.is_none() {
            let known: Vec<_> = options.iter().flat_map(|option| &option.variant_names).copied().collect();
            let message = match name {
                Some(name) => format!("`{name}` is not a choice for `{}`", field.name()),
                None => format!("`{}` does not say which kind it is", field.name()),
            };
            self.object(field, message, self.nearest_choice(name.unwrap_or_default(), &known));
        }
        chosen
    }

    fn wrong_type(&mut self, field: Field, value: &Value, wanted: &[Type]) {
        let (wanted, example) = match wanted.first() {
            Some(Type::Table) => ("a table", "write its fields in braces, as { name = value }"),
            Some(Type::List) => ("a list", "write it in brackets, as [one, another]"),
            Some(Type::Text) => ("text in quotes", "write it as \"text\""),
            Some(Type::Whole) => ("a whole number", "write digits alone, with no point or quotes"),
            Some(Type::Flag) => ("true or false", "write true or false, with no quotes"),
            Some(Type::Number) | None => ("a number", "write numbers with a decimal point and no quotes"),
        };
        let found = match value {
            Value::Null => "something that is not finite".into(),
            Value::Object(_) => "a table".into(),
            Value::Array(_) => "a list".into(),
            _ => value.to_string(),
        };
        self.object(field, format!("`{}` should be {wanted}, not {found}", field.name()), example.into());
    }

    fn table(&mut self, field: Field, fields: &Map<String, Value>, parts: &[&'a Rules]) {
        for (name, value) in fields {
            let inner = Field::Named(&field, name);
            match rules_of_field(parts, name) {
                // An id declares a name, so it is no reference.
                Some(_) if name == "id" && value.is_string() => {}
                Some(rules) => self.value(inner, value, rules),
                None => {
                    let names = parts.iter().flat_map(|part| part.fields.keys()).copied();
                    let names: BTreeSet<_> = names.filter(|name| *name != "id").collect();
                    let suggestion = self.nearest_choice(name, &Vec::from_iter(names));
                    self.object(inner, format!("there is no field `{name}` here"), suggestion);
                }
            }
        }
        for name in parts.iter().flat_map(|part| &part.required).filter(|name| !fields.contains_key(**name)) {
            let about = rules_of_field(parts, name).and_then(|rules| rules.schema["description"].as_str());
            let suggestion = format!("add `{name} = …`. {}", about.unwrap_or_default().replace('\n', " "));
            self.object(field, format!("the field `{name}` is missing"), suggestion.trim_end().into());
        }
    }

    fn list(&mut self, field: Field, items: &[Value], rules: &'a Rules) {
        let count = items.len() as u64;
        let name = field.name();
        if let Some(fewest) = rules.fewest_items.filter(|&fewest| count < fewest) {
            let message = format!("`{name}` needs at least {fewest} items, and has {count}");
            self.object(field, message, format!("add {}", fewest - count));
        }
        if let Some(most) = rules.most_items.filter(|&most| count > most) {
            let message = format!("`{name}` takes at most {most} items, and has {count}");
            let comma =
                if items[0].is_number() { ", or write a decimal point for a decimal comma" } else { "" };
            self.object(field, message, format!("remove {}{comma}", count - most));
        }
        for (index, item) in items.iter().enumerate() {
            // A part that only refers to the list's rules says nothing of its items.
            if let Some(rules) = rules.first_items.get(index).or(rules.items.as_deref()) {
                self.value(Field::Item(&field, index), item, rules);
            }
        }
    }

    fn text(&mut self, field: Field, text: &str, rules: &Rules) {
        if let Some(folder) = rules.names {
            let known = self.catalogue.get(folder);
            if !known.is_some_and(|known| known.contains(text)) {
                let nearest = self.nearest(text, known.into_iter().flatten().map(String::as_str));
                let suggestion =
                    nearest.unwrap_or_else(|| format!("add it to {folder}/, or name one that is there"));
                self.object(field, format!("there is no `{text}` in {folder}/"), suggestion);
            }
        }
        if !rules.choices.is_empty() && !rules.choices.contains(&text) {
            let message = format!("`{text}` is not a choice for `{}`", field.name());
            self.object(field, message, self.nearest_choice(text, &rules.choices));
        }
        let is_hex =
            |digits: &str| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        if rules.is_colour && !text.strip_prefix('#').is_some_and(is_hex) {
            self.object(field, format!("`{text}` is not a colour"), "write it like \"#e2b860\"".into());
        }
    }

    fn number(&mut self, field: Field, value: &Value, rules: &Rules) {
        let number = value.as_f64().unwrap_or_default();
        let least = rules.minimum.unwrap_or(-LARGEST);
        let most = rules.maximum.unwrap_or(LARGEST);
        if !(least..=most).contains(&number) {
            let limit = if number < least { format!("at least {least}") } else { format!("at most {most}") };
            let message = format!("`{}` is {value}, which is out of range", field.name());
            self.object(field, message, format!("it must be {limit}"));
        }
    }
}
