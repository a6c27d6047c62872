//! Which names are allowed, and which count as the same.

use std::ops::RangeInclusive;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_security::{GeneralSecurityProfile, RestrictionLevel, RestrictionLevelDetection};

use super::Refusal;

pub const CHARACTERS: RangeInclusive<usize> = 2..=16;
/// Phones turn the plain apostrophe into the curly one.
const SEPARATORS: [char; 5] = [' ', '-', '_', '\'', '’'];

/// Words of letters and digits in one alphabet, with single separators between them.
#[derive(Debug)]
pub struct Name(String);

impl Name {
    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        let name: String = typed.trim().nfc().collect();
        if !CHARACTERS.contains(&name.chars().count()) {
            return Err(Refusal::NameLength);
        }
        if !name.split(SEPARATORS).all(is_word) {
            return Err(Refusal::NameCharacters);
        }
        if !name.replace(SEPARATORS, "").check_restriction_level(RestrictionLevel::HighlyRestrictive) {
            return Err(Refusal::NameAlphabets);
        }
        Ok(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn is_word(word: &str) -> bool {
    let belongs = |c: char| c.identifier_allowed() && (c.is_alphanumeric() || is_combining_mark(c));
    word.starts_with(|c| !is_combining_mark(c)) && word.chars().all(belongs)
}

/// The same for names that differ only in case, separators, the encoding of accents, or letters
/// that look alike. It is stored, so a change to it needs a migration.
pub fn skeleton(name: &str) -> String {
    let fold = |text: String| unicode_security::skeleton(&text).collect::<String>();
    // Some letters look alike only as capitals (I and l), and some only as small letters (m and rn).
    fold(fold(name.trim().replace(SEPARATORS, "").to_uppercase()).to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_from_many_languages_are_allowed() {
        for name in [
            "João",
            "Ana Lúcia",
            "D'Ávila",
            "D’Ávila",
            "Kai-7",
            "Борис",
            "さくら姫",
            "민준",
            "अर्जुन",
            "Nguyễn",
        ] {
            assert_eq!(Name::parse(name).unwrap().as_str(), name);
        }
    }

    #[test]
    fn a_name_is_kept_trimmed_and_composed() {
        assert_eq!(Name::parse(" Joa\u{303}o ").unwrap().as_str(), "João");
    }

    #[test]
    fn markup_and_invisible_characters_are_refused() {
        for name in [
            "<b>Ana</b>",
            "A\u{200b}na",
            "\u{202e}anA",
            "A\nna",
            "Ana  Bia",
            "-Ana",
            "\u{303}Ana",
            "\u{3164}\u{3164}",
        ] {
            assert_eq!(Name::parse(name).unwrap_err(), Refusal::NameCharacters, "{name:?}");
        }
    }

    #[test]
    fn names_that_read_alike_share_a_skeleton() {
        for (one, other) in
            [("Ian", "lan"), ("Bob", "B0B"), ("BOB", "ВОВ"), ("Marne", "Mame"), ("Ana Bia", "ana-bia")]
        {
            assert_eq!(skeleton(one), skeleton(other), "{one} and {other}");
        }
    }

    #[test]
    fn names_that_read_differently_do_not() {
        for (one, other) in [("João", "Joao"), ("Ana", "Anna"), ("Kai7", "Kai8")] {
            assert_ne!(skeleton(one), skeleton(other), "{one} and {other}");
        }
    }
}
