//! The objects that `render --to json` writes, however they are spaced. They do not nest, and their
//! strings have no escapes, so each value is found by searching for its key.

use rudrata_core::Square;

use crate::geometry::Size;
use crate::read::answers::candidates::{Candidates, Meaning, Naming, Reading, Stop};
use crate::read::text::{Page, Span};
use crate::read::{Coords, Format, Hints, Kind};

pub fn propose(candidates: &mut Candidates<'_>) {
    let page = candidates.page;
    if !candidates.hints.allows(Format::Json) {
        return;
    }
    let text = page.text(Span::new(0, page.size()));
    // An object ends at a brace. One that was cut short ends where the line of the next begins.
    let mut open = None;
    for at in memchr::memchr2_iter(b'{', b'}', text.as_bytes()) {
        let end = match text.as_bytes()[at] {
            b'}' => Some(at + 1),
            _ => (text[..at].ends_with('\n') && text[at..].starts_with("{\"kind\"")).then_some(at),
        };
        if let Some((start, end)) = open.zip(end) {
            propose_object(candidates, &text[start..end]);
        }
        open = text[at..].starts_with('{').then_some(at);
    }
    if let Some(start) = open {
        propose_object(candidates, &text[start..]);
    }
}

fn propose_object(candidates: &mut Candidates<'_>, text: &str) {
    let text = text.trim_ascii_end();
    let page = candidates.page;
    let is_closed = text.ends_with('}');
    let object = Object::new(page, text);
    // A key that has lost its colon still shows what the object was meant to be.
    let has = |key| object.after(key).is_some() || text.contains(&format!("\"{key}\""));
    if !has("kind") || !has("width") || (is_closed && !has("squares")) {
        return;
    }
    let meaning = match object.read() {
        _ if !is_closed => Meaning::Broken("this JSON object is cut short".to_owned()),
        Some(reading) => Meaning::Readings(vec![reading]),
        None => Meaning::Broken("this JSON object holds no record".to_owned()),
    };
    candidates.add(page.span_of(text), meaning);
}

struct Object<'a> {
    page: &'a Page,
    /// Each key, and all the text after its colon.
    members: Vec<(&'a str, &'a str)>,
}

impl<'a> Object<'a> {
    fn new(page: &'a Page, text: &'a str) -> Object<'a> {
        let mut members = Vec::new();
        let mut start = 0;
        for quote in memchr::memchr_iter(b'"', text.as_bytes()) {
            if let Some(value) = text[quote + 1..].trim_start().strip_prefix(':') {
                members.push((&text[start..quote], value.trim_start()));
            }
            start = quote + 1;
        }
        Object { page, members }
    }

    /// An object says all that there is to know, so the user's hints have no part in this.
    fn read(&self) -> Option<Reading> {
        let side = |key| self.numbers(key).next()?.parse().ok();
        let size = Size {
            width: side("width")?,
            height: side("height")?,
        };
        let stops = self.squares("squares")?;
        let mut reading = match self.string("kind")? {
            "queens" if !size.is_square() => return None,
            "queens" => {
                Reading::queens(Format::Json, size.width as usize, &stops, &Hints::default())?
            }
            _ => self.tour(size, stops)?,
        };
        reading.naming = Naming::Pairs(Coords::Xy);
        Some(reading)
    }

    fn tour(&self, size: Size, mut stops: Vec<Stop>) -> Option<Reading> {
        if let Some(stop) = self
            .misnumbered_step()
            .and_then(|step| stops.get_mut(step.checked_sub(1)?))
        {
            stop.is_misnumbered = true;
        }
        let kind = self
            .string("piece")
            .map(str::parse)
            .transpose()
            .ok()?
            .map(Kind::Tour);
        let mut reading = Reading::tour(
            Format::Json,
            size,
            stops,
            &Hints {
                kind,
                ..Hints::default()
            },
        )?;
        reading.holes = self
            .squares("holes")?
            .iter()
            .map(|hole| hole.square)
            .collect();
        Some(reading)
    }

    /// Only the fault can tell of one: `step 3 at 1,2 is misnumbered…`.
    fn misnumbered_step(&self) -> Option<usize> {
        let fault = self
            .string("fault")
            .filter(|fault| fault.contains("misnumbered"))?;
        fault.split(' ').nth(1)?.parse().ok()
    }

    /// All the text after a key and its colon.
    fn after(&self, key: &str) -> Option<&'a str> {
        self.members
            .iter()
            .find(|member| member.0 == key)
            .map(|member| member.1)
    }

    fn string(&self, key: &str) -> Option<&'a str> {
        self.after(key)?.strip_prefix('"').map(up_to_quote)
    }

    /// The numbers between a key and the next.
    fn numbers(&self, key: &str) -> impl Iterator<Item = &'a str> {
        let mut rest = up_to_quote(self.after(key).unwrap_or_default());
        let is_punctuation =
            |byte: u8| matches!(byte, b'[' | b']' | b',' | b'}' | b' ' | b'\t' | b'\n');
        std::iter::from_fn(move || {
            rest = &rest[rest.bytes().position(|byte| !is_punctuation(byte))?..];
            let number;
            (number, rest) =
                rest.split_at(rest.bytes().position(is_punctuation).unwrap_or(rest.len()));
            Some(number)
        })
    }

    fn squares(&self, key: &str) -> Option<Vec<Stop>> {
        let mut stops = Vec::new();
        let mut numbers = self.numbers(key);
        while let Some(x) = numbers.next() {
            let y = numbers.next()?;
            let span = self.page.span_of(x).to(self.page.span_of(y));
            stops.push(Stop::new(
                Square::new(x.parse().ok()?, y.parse().ok()?),
                span,
            ));
        }
        Some(stops)
    }
}

fn up_to_quote(text: &str) -> &str {
    &text[..memchr::memchr(b'"', text.as_bytes()).unwrap_or(text.len())]
}
