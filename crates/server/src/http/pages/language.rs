//! The pack's text, in the language that a visitor asks for.

use axum::http::{HeaderMap, header::ACCEPT_LANGUAGE};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle, types::FluentNumber};
use yvaldis_pack::{LANGUAGES, Pack};

/// In the order of `LANGUAGES`.
pub struct Languages([Language; LANGUAGES.len()]);

pub struct Language {
    pub tag: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Languages {
    pub fn new(pack: &Pack) -> Self {
        Self(LANGUAGES.map(|tag| {
            let source = pack.text.sources.get(tag).cloned().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language's tag")]);
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest));
            Language { tag, bundle }
        }))
    }

    /// The one in the address, or else the browser's favourite, in any of its regions.
    pub fn choose(&self, asked: Option<&str>, headers: &HeaderMap) -> &Language {
        let accepted = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
        let spoken =
            |tag: &str| self.0.iter().find(|language| base(language.tag).eq_ignore_ascii_case(base(tag)));
        asked.into_iter().chain(favourites(accepted)).find_map(spoken).unwrap_or(&self.0[0])
    }
}

impl Language {
    pub fn say(&self, key: &str) -> String {
        self.say_with::<u32>(key, &[])
    }

    /// A message, or an attribute as in `faq-bots.answer`. A missing one shows as its key.
    pub fn say_with<N: Copy + Into<FluentNumber>>(&self, key: &str, numbers: &[(&str, N)]) -> String {
        self.word(
            key,
            &numbers.iter().map(|&(name, number)| (name, FluentValue::Number(number.into()))).collect(),
        )
    }

    pub fn word(&self, key: &str, arguments: &FluentArgs) -> String {
        let pattern = match key.split_once('.') {
            Some((id, name)) => {
                self.bundle.get_message(id).and_then(|message| Some(message.get_attribute(name)?.value()))
            }
            None => self.bundle.get_message(key).and_then(|message| message.value()),
        };
        pattern.map_or_else(
            || key.into(),
            |pattern| self.bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into(),
        )
    }

    /// In groups of three digits, which Fluent leaves to a browser's `Intl`.
    pub fn number(&self, number: u64) -> String {
        match (number / 1_000, number % 1_000) {
            (0, rest) => rest.to_string(),
            (thousands, rest) => format!("{}{}{rest:03}", self.number(thousands), self.say("page-thousands")),
        }
    }
}

fn base(tag: &str) -> &str {
    tag.split('-').next().unwrap_or(tag)
}

/// The tags of an `Accept-Language` header, the best liked first.
fn favourites(accepted: &str) -> impl Iterator<Item = &str> {
    let weighed = accepted.split(',').filter_map(|range| {
        let (tag, weight) = range.split_once(';').unwrap_or((range, "q=1"));
        let weight: f32 = weight.trim().get(2..)?.parse().ok()?;
        (weight > 0.0).then_some((tag.trim(), weight))
    });
    let mut weighed: Vec<_> = weighed.collect();
    weighed.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    weighed.into_iter().map(|(tag, _)| tag)
}
