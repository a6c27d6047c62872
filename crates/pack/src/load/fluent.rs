//! Reads the pack's text, and checks that every language says everything.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Message, PatternElement};

use super::{Source, source::line_at};
use crate::{Fault, LANGUAGES, Text};

/// For each key, and each `key.attribute`, the file and line where one language defines it.
type Definitions = BTreeMap<String, (String, usize)>;

pub(super) fn read(source: &Source, faults: &mut Vec<Fault>) -> Text {
    let mut text = Text::default();
    let definitions = LANGUAGES.map(|language| read_language(source, language, &mut text, faults));
    for (key, (file, line)) in definitions.iter().flatten() {
        let lacking = LANGUAGES.iter().zip(&definitions).filter(|(_, defined)| !defined.contains_key(key));
        for (language, _) in lacking {
            let name = file.rsplit('/').next().unwrap_or(file);
            let fault = Fault::new(file, *line, format!("`{key}` has no {language} translation"));
            faults.push(fault.suggesting(format!("add it to text/{language}/{name}")));
        }
    }
    text
}

fn read_language(
    source: &Source,
    language: &'static str,
    text: &mut Text,
    faults: &mut Vec<Fault>,
) -> Definitions {
    let mut definitions = Definitions::new();
    let folder = format!("text/{language}/");
    for file in source.paths().filter(|path| path.starts_with(&folder) && path.ends_with(".ftl")) {
        let Ok(content) = source.text(file).map_err(|fault| faults.push(fault)) else { continue };
        let resource = fluent_syntax::parser::parse(content.as_str()).unwrap_or_else(|(resource, errors)| {
            faults.extend(errors.iter().map(|error| {
                Fault::new(
                    file,
                    line_at(&content, error.pos.start),
                    format!("this is not valid Fluent: {error}"),
                )
            }));
            resource
        });
        let (mut line, mut counted) = (1, 0);
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let key = message.id.name;
            let offset = key.as_ptr().addr() - content.as_ptr().addr();
            line += line_at(&content[counted..], offset - counted) - 1;
            counted = offset;
            if let Some((first, _)) = definitions.insert(key.into(), (file.into(), line)) {
                faults.push(Fault::new(file, line, format!("`{key}` is already defined in {first}")));
            }
            for attribute in &message.attributes {
                definitions.insert(format!("{key}.{}", attribute.id.name), (file.into(), line));
            }
            text.wordings.entry(key.into()).or_default().insert(language, wording(message));
        }
        text.sources.entry(language).or_default().extend([&content, "\n"]);
    }
    definitions
}

fn wording(message: &Message<&str>) -> String {
    let elements = message.value.iter().flat_map(|pattern| &pattern.elements);
    let plain = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => (*value).to_owned(),
        PatternElement::Placeable { .. } => String::new(),
    };
    elements.map(plain).collect()
}
