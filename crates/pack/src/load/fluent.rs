//! Reads the pack's text, and checks that every language says everything.

use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

use fluent_syntax::ast::{Attribute, Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::{
    Source,
    encoding::{self, line_at},
    layers::built_in,
    limits,
};
use crate::{
    Fault, LANGUAGES, Text,
    cycles::{cycles, spell},
    did_you_mean,
};

/// One Fluent file.
struct Page<'a> {
    /// As a fault names it.
    file: String,
    is_own: bool,
    content: Cow<'a, str>,
}

/// A message, or a term, whose key begins with a hyphen.
struct Message<'a> {
    page: &'a Page<'a>,
    line: usize,
    /// Without its variables.
    wording: String,
    attributes: Vec<&'a str>,
    /// The keys of the messages and terms that it takes in.
    quotes: Vec<&'a str>,
}

type Messages<'a> = BTreeMap<&'a str, Message<'a>>;

impl Message<'_> {
    fn fault(&self, message: String, suggestion: String) -> Fault {
        Fault::new(&self.page.file, self.line, message).suggesting(suggestion)
    }
}

/// A mod's files come after the pack's, and whoever formats the text lets a later message replace an earlier.
pub(super) fn read(source: &Source) -> (Text, Vec<Fault>) {
    let mut faults = Vec::new();
    let pages = LANGUAGES.map(|language| pages(source, language, &mut faults));
    // What an unreadable file says is unknown, so nothing can be called missing.
    let is_legible = faults.is_empty();
    let languages = pages.each_ref().map(|pages| messages(pages, &mut faults));
    for messages in languages.iter().filter(|_| is_legible) {
        faults.extend(misquotations(messages));
        for (language, other) in
            LANGUAGES.iter().zip(&languages).filter(|(_, other)| !std::ptr::eq(*other, messages))
        {
            faults.extend(untranslated(messages, language, other));
        }
    }
    let mut wordings: BTreeMap<&str, BTreeMap<_, _>> = BTreeMap::new();
    for (language, messages) in LANGUAGES.into_iter().zip(languages) {
        for (key, message) in messages.into_iter().filter(|(key, _)| !key.starts_with('-')) {
            wordings.entry(key).or_default().insert(language, message.wording);
        }
    }
    let joined = pages.iter().map(|pages| pages.iter().flat_map(|page| [&*page.content, "\n"]).collect());
    let wordings = Arc::new(wordings.into_iter().map(|(key, all)| (key.into(), all)).collect());
    (Text { sources: LANGUAGES.into_iter().zip(joined).collect(), wordings }, faults)
}

fn pages<'a>(source: &'a Source, language: &str, faults: &mut Vec<Fault>) -> Vec<Page<'a>> {
    let mut pages = Vec::new();
    for (files, is_own) in [(&source.base, false), (&source.own, true)] {
        let folder = files.range(format!("text/{language}/")..format!("text/{language}0"));
        for (path, bytes) in folder.filter(|(path, _)| path.ends_with(".ftl")) {
            let file = if is_own { path.clone() } else { built_in(path) };
            match encoding::decode(&file, bytes).and_then(|content| fathom(&file, &content).map(|()| content))
            {
                Ok(content) => pages.push(Page { file, is_own, content }),
                Err(fault) => faults.push(fault),
            }
        }
    }
    pages
}

/// The parser recurses at each bracket, with no limit of its own. No bracket is open where a message begins.
fn fathom(file: &str, content: &str) -> Result<(), Fault> {
    let mut brackets = 0;
    for (index, line) in content.lines().enumerate().filter(|(_, line)| !line.starts_with('#')) {
        let key = line
            .bytes()
            .take_while(|&letter| letter.is_ascii_alphanumeric() || matches!(letter, b'-' | b'_'))
            .count();
        if key > 0 && line[key..].trim_start_matches(' ').starts_with('=') {
            brackets = 0;
        }
        brackets += line.bytes().filter(|letter| matches!(letter, b'{' | b'(')).count();
        if brackets > limits::BRACKETS_IN_A_MESSAGE {
            let message =
                format!("this message is past the limit of {} brackets", limits::BRACKETS_IN_A_MESSAGE);
            return Err(
                Fault::new(file, index + 1, message).suggesting("nest less, or split it into several")
            );
        }
    }
    Ok(())
}

fn messages<'a>(pages: &'a [Page], faults: &mut Vec<Fault>) -> Messages<'a> {
    let mut messages = Messages::new();
    for page in pages {
        let content: &str = &page.content;
        let resource = fluent_syntax::parser::parse(content).unwrap_or_else(|(resource, errors)| {
            faults.extend(errors.iter().take(limits::FAULTS_IN_A_FILE).map(|error| {
                let line = line_at(content, error.pos.start);
                let code = content.lines().nth(line - 1).and_then(|line| line.split('=').next());
                let cause = code.and_then(encoding::typography);
                let suggestion = cause
                    .unwrap_or("write `key = text`, indent further lines with spaces, and close each brace");
                Fault::new(&page.file, line, format!("this is not valid Fluent: {error}"))
                    .suggesting(suggestion)
            }));
            resource
        });
        let most = faults.len() + limits::FAULTS_IN_A_FILE;
        let (mut line, mut counted) = (1, 0);
        for entry in &resource.body {
            let (key, value, attributes) = match entry {
                Entry::Message(it) => (it.id.name, it.value.as_ref(), &it.attributes),
                Entry::Term(it) => (page.term(it.id.name), Some(&it.value), &it.attributes),
                _ => continue,
            };
            line += line_at(&content[counted..], page.offset_of(key) - counted) - 1;
            counted = page.offset_of(key);
            let message = page.message(line, value, attributes);
            if let Some(first) =
                messages.get(key).filter(|first| first.page.is_own == page.is_own && faults.len() < most)
            {
                let twice = format!("`{key}` is already defined in {}", first.page.file);
                faults.push(message.fault(twice, "remove one, or give it another key".into()));
            }
            messages.insert(key, message);
        }
    }
    messages
}

impl<'a> Page<'a> {
    /// Where a name that the parser cut from this page lies in it.
    fn offset_of(&self, name: &str) -> usize {
        name.as_ptr().addr() - self.content.as_ptr().addr()
    }

    /// A term's name with the hyphen that stands before it.
    fn term(&self, name: &str) -> &str {
        &self.content[self.offset_of(name) - 1..][..=name.len()]
    }

    fn message(
        &'a self,
        line: usize,
        value: Option<&Pattern<&'a str>>,
        attributes: &[Attribute<&'a str>],
    ) -> Message<'a> {
        let plain = |element: &PatternElement<&'a str>| match element {
            PatternElement::TextElement { value } => *value,
            PatternElement::Placeable { .. } => "",
        };
        let mut quotes = Vec::new();
        value.into_iter().for_each(|pattern| self.quotes_in(pattern, &mut quotes));
        Message {
            page: self,
            line,
            wording: value.iter().flat_map(|pattern| &pattern.elements).map(plain).collect(),
            attributes: attributes.iter().map(|attribute| attribute.id.name).collect(),
            quotes,
        }
    }

    fn quotes_in(&'a self, pattern: &Pattern<&'a str>, quotes: &mut Vec<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                    variants.iter().for_each(|variant| self.quotes_in(&variant.value, quotes));
                }
                PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
                    InlineExpression::MessageReference { id, attribute: None } => quotes.push(id.name),
                    InlineExpression::TermReference { id, .. } => quotes.push(self.term(id.name)),
                    _ => {}
                },
                PatternElement::TextElement { .. } => {}
            }
        }
    }
}

/// Messages that take in one that does not exist, or themselves.
fn misquotations(messages: &Messages) -> Vec<Fault> {
    let quoting = messages.iter().filter(|(_, message)| !message.quotes.is_empty());
    let quotes: BTreeMap<&str, Vec<&str>> =
        quoting.map(|(&key, message)| (key, message.quotes.clone())).collect();
    let all = quotes.iter().flat_map(|(key, quoted)| quoted.iter().map(move |quoted| (key, quoted)));
    let unknown = all.filter(|(_, quoted)| !messages.contains_key(*quoted)).map(|(key, quoted)| {
        let nearest = did_you_mean(quoted, messages.keys().copied());
        let suggestion = nearest.unwrap_or_else(|| format!("for a variable, write {{ ${quoted} }}"));
        messages[key].fault(format!("`{key}` takes in `{quoted}`, which is not in the text"), suggestion)
    });
    let endless = cycles(&quotes).into_iter().map(|cycle| {
        let message = format!("these messages take one another in, in a cycle: {}", spell(&cycle));
        let own = cycle.iter().find(|key| messages[*key].page.is_own).unwrap_or(&cycle[0]);
        messages[own].fault(message, "write one of them out in full".into())
    });
    unknown.take(limits::FAULTS_IN_A_FILE).chain(endless).collect()
}

/// What `messages` says and `other`, which is in `language`, does not.
fn untranslated(messages: &Messages, language: &str, other: &Messages) -> Vec<Fault> {
    let mut faults = Vec::new();
    // A term is one language's own.
    for (key, message) in messages.iter().filter(|(key, _)| !key.starts_with('-')) {
        let lacks = |what: &str| {
            let name = message.page.file.rsplit('/').next().unwrap_or_default();
            message.fault(
                format!("`{what}` has no {language} translation"),
                format!("add it to text/{language}/{name}"),
            )
        };
        let Some(twin) = other.get(key) else {
            faults.push(lacks(key));
            continue;
        };
        for name in message.attributes.iter().filter(|name| !twin.attributes.contains(name)) {
            faults.push(if twin.page.is_own && !message.page.is_own {
                let lack = format!("this replaces the whole of `{key}`, and lacks its `.{name}`");
                twin.fault(lack, format!("add an indented line `.{name} = …` under it"))
            } else {
                lacks(&format!("{key}.{name}"))
            });
        }
    }
    faults
}
