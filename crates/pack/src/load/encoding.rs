//! Text as editors and word processors save it.

use std::borrow::Cow;

use super::limits;
use crate::Fault;

const MARK: char = '\u{feff}';

/// A file's text, with no byte-order mark and with plain line ends.
pub(super) fn decode<'a>(file: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, Fault> {
    weigh(file, bytes)?;
    let foreign = |line, encoding| {
        Fault::new(file, line, format!("this file is not UTF-8: it looks like {encoding}"))
            .suggesting("save it with the UTF-8 encoding")
    };
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [_, 0, ..] | [0, ..] = bytes {
        return Err(foreign(1, "UTF-16, which Windows calls Unicode"));
    }
    let text = std::str::from_utf8(bytes).map_err(|error| {
        foreign(line_at(bytes, error.valid_up_to()), "Windows-1252, which Windows calls ANSI")
    })?;
    let text = text.trim_start_matches(MARK);
    Ok(if bytes.contains(&b'\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    })
}

/// Plain `text`, with the byte-order mark and the line ends that `original` has.
pub(super) fn encode_like(original: &[u8], text: &str) -> String {
    let original = String::from_utf8_lossy(original);
    let text = if original.contains("\r\n") { text.replace('\n', "\r\n") } else { text.into() };
    if original.starts_with(MARK) { format!("{MARK}{text}") } else { text }
}

pub(super) fn weigh(file: &str, bytes: &[u8]) -> Result<(), Fault> {
    if bytes.len() <= limits::FILE_BYTES {
        return Ok(());
    }
    let message = format!("this file is over the limit of {} MiB", limits::FILE_BYTES >> 20);
    Err(Fault::new(file, 1, message).suggesting("shorten it, or split it in two"))
}

/// What to do about a character in `code` that a word processor or a web page put there.
pub(super) fn typography(code: &str) -> Option<&'static str> {
    code.chars().find_map(|letter| match letter {
        '“' | '”' | '„' | '‘' | '’' => {
            Some("this line has curly quotes: type straight ones, as in \"this\"")
        }
        '\u{a0}' | '\u{202f}' | '\u{2009}' => Some("this line has a non-breaking space: type a plain one"),
        '\u{200b}' | MARK => Some("this line has an invisible character: type the line again"),
        '−' | '–' => Some("this line has a dash for a minus sign: type a hyphen"),
        _ => None,
    })
}

pub(super) fn line_at(text: impl AsRef<[u8]>, offset: usize) -> usize {
    let text = text.as_ref();
    1 + text[..offset.min(text.len())].iter().filter(|&&byte| byte == b'\n').count()
}
