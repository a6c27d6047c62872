//! Reduces an SVG file to its shapes. Pages put an icon straight into their markup, so nothing else may pass.

use std::fmt::Write;

use xmlparser::{ElementEnd, Token, Tokenizer};

use super::{encoding::line_at, limits};
use crate::Fault;

const SHAPES: [&str; 9] = ["svg", "g", "path", "circle", "ellipse", "rect", "line", "polygon", "polyline"];
/// What drawing programs add, and which draws nothing. So does any element with a prefix.
const NOTES: [&str; 4] = ["metadata", "title", "desc", "defs"];
const GEOMETRY: [&str; 18] = [
    "viewBox",
    "d",
    "points",
    "transform",
    "x",
    "y",
    "x1",
    "y1",
    "x2",
    "y2",
    "cx",
    "cy",
    "r",
    "rx",
    "ry",
    "width",
    "height",
    "opacity",
];
const PAINT: [&str; 8] = [
    "fill",
    "fill-rule",
    "fill-opacity",
    "stroke",
    "stroke-width",
    "stroke-opacity",
    "stroke-linecap",
    "stroke-linejoin",
];
const SIMPLIFY: &str = "save the icon as plain SVG, with every object turned into a path";

/// Markup that is written afresh from the file's shapes, their geometry and their paint.
pub(super) fn outline(file: &str, text: &str) -> Result<String, Fault> {
    let mut writer = Writer::default();
    for token in Tokenizer::from(text) {
        let token = token.map_err(|error| {
            Fault::new(file, error.pos().row as usize, format!("this is not valid SVG: {error}"))
                .suggesting(SIMPLIFY)
        })?;
        let refuse =
            |message| Fault::new(file, line_at(text, token.span().start()), message).suggesting(SIMPLIFY);
        writer.write(token).map_err(refuse)?;
    }
    if writer.markup.is_empty() || !writer.open.is_empty() {
        let line = line_at(text, text.trim_end().len());
        return Err(Fault::new(file, line, "this is not valid SVG: it ends too soon").suggesting(SIMPLIFY));
    }
    Ok(writer.markup)
}

#[derive(Default)]
struct Writer<'a> {
    markup: String,
    /// The elements that are open, each with whether it is written.
    open: Vec<(&'a str, bool)>,
    /// Of the tag that is being read. A later one takes the place of an earlier.
    attributes: Vec<(&'a str, &'a str)>,
}

impl<'a> Writer<'a> {
    fn write(&mut self, token: Token<'a>) -> Result<(), String> {
        let is_written = self.open.last().is_none_or(|&(_, is_written)| is_written);
        match token {
            Token::ElementStart { prefix, local, .. } => {
                let name = local.as_str();
                let is_note = !is_written || !prefix.is_empty() || NOTES.contains(&name);
                if name == "script"
                    || !(is_note || SHAPES.contains(&name))
                    || self.open.is_empty() && (is_note || name != "svg")
                {
                    return Err(format!("an icon may hold only shapes in an <svg>, and this has <{name}>"));
                }
                if self.open.len() == limits::NESTING {
                    return Err(format!("this is nested past the limit of {} levels", limits::NESTING));
                }
                self.open.push((name, !is_note));
            }
            Token::Attribute { local, .. } if local.starts_with("on") && is_written || local == "href" => {
                return Err(format!(
                    "an icon may not run script or link to anything, and this has `{local}`"
                ));
            }
            Token::Attribute { prefix, local, value, .. } if is_written && prefix.is_empty() => {
                if local == "style" {
                    let settings = value.as_str().split(';').filter_map(|setting| setting.split_once(':'));
                    for (name, value) in settings {
                        self.keep(name.trim(), value.trim())?;
                    }
                } else {
                    self.keep(local.as_str(), value.as_str())?;
                }
            }
            Token::ElementEnd { end, .. } => self.end(end)?,
            _ => {}
        }
        Ok(())
    }

    fn keep(&mut self, name: &'a str, value: &'a str) -> Result<(), String> {
        // Whoever shows an icon gives it its size.
        let is_size = self.open.len() == 1 && ["width", "height"].contains(&name);
        if is_size || !(GEOMETRY.contains(&name) || PAINT.contains(&name)) {
            return Ok(());
        }
        let is_plain = |letter: u8| matches!(letter, b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b' ' | b'\n' | b'\t' | b',' | b'.' | b'-' | b'+' | b'#' | b'%' | b'(' | b')');
        if !value.bytes().all(is_plain) || PAINT.contains(&name) && value.to_ascii_lowercase().contains("url")
        {
            return Err(format!("`{name}` may hold only numbers and plain colours"));
        }
        self.attributes.retain(|&(earlier, _)| earlier != name);
        self.attributes.push((name, value));
        Ok(())
    }

    fn end(&mut self, end: ElementEnd) -> Result<(), String> {
        let &(name, is_written) = self.open.last().ok_or("this is not valid SVG: it closes too much")?;
        if matches!(end, ElementEnd::Close(_, closed) if closed != name) {
            return Err(format!("this is not valid SVG: <{name}> is not closed"));
        }
        // Writing to a string cannot fail.
        if is_written && matches!(end, ElementEnd::Close(..)) {
            _ = write!(self.markup, "</{name}>");
        } else if is_written {
            let space = if self.open.len() == 1 { " xmlns=\"http://www.w3.org/2000/svg\"" } else { "" };
            _ = write!(self.markup, "<{name}{space}");
            self.attributes
                .drain(..)
                .for_each(|(name, value)| _ = write!(self.markup, " {name}=\"{value}\""));
            self.markup += if end == ElementEnd::Empty { "/>" } else { ">" };
        }
        if end != ElementEnd::Open {
            self.open.pop();
        }
        Ok(())
    }
}
