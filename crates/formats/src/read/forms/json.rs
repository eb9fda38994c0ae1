//! The objects that `render --to json` writes, however they are spaced.

use rudrata_core::Square;

use crate::read::claims::{Body, Claims};
use crate::read::reading::{Naming, Reading, Stop};
use crate::read::text::{Page, Span};
use crate::read::{Coords, Format, Hints, Kind};

pub(super) fn claim(claims: &mut Claims<'_>) {
    let page = claims.page;
    let closed = page.text(Span::new(0, page.size())).split_inclusive('}');
    let objects = closed.filter_map(|text| Some(&text[text.rfind('{')?..]));
    for object in
        objects.filter(|object| ["\"kind\"", "\"width\"", "\"squares\""].iter().all(|key| object.contains(key)))
    {
        match read(page, object) {
            _ if !claims.hints.allows(Format::Json) => {}
            Some(reading) => claims.add(page.span_of(object), Body::Readings(vec![reading])),
            None => claims.add(page.span_of(object), Body::Broken("this JSON object holds no record".to_owned())),
        }
    }
}

fn read(page: &Page, object: &str) -> Option<Reading> {
    let side = |key| numbers(object, key).next()?.parse::<u32>().ok();
    let size = (side("width")?, side("height")?);
    let mut stops = squares(page, object, "squares").filter(|_| object.ends_with('}'))?;
    let reading = if string(object, "kind")? == "queens" {
        Reading::queens(Format::Json, size.0 as usize, stops, &Hints::default()).filter(|_| size.0 == size.1)?
    } else {
        let fault = string(object, "fault").filter(|fault| fault.contains("misnumbered"));
        let step = fault.and_then(|fault| fault.split(' ').nth(1)?.parse::<usize>().ok()?.checked_sub(1));
        step.and_then(|step| stops.get_mut(step)).into_iter().for_each(|stop| stop.is_misnumbered = true);
        let kind = string(object, "piece").map(str::parse).transpose().ok()?.map(Kind::Tour);
        let holes = squares(page, object, "holes")?.iter().map(|hole| hole.square).collect();
        Reading { holes, ..Reading::tour(Format::Json, size, stops, &Hints { kind, ..Hints::default() })? }
    };
    Some(Reading { naming: Naming::Pairs(Coords::Xy), ..reading })
}

fn after<'a>(object: &'a str, key: &str) -> Option<&'a str> {
    object
        .split(&format!("\"{key}\""))
        .skip(1)
        .find_map(|rest| rest.trim_start().strip_prefix(':'))
        .map(str::trim_start)
}

fn string<'a>(object: &'a str, key: &str) -> Option<&'a str> {
    after(object, key)?.strip_prefix('"')?.split('"').next()
}

/// The numbers between a key and the next.
fn numbers<'a>(object: &'a str, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let value = after(object, key).and_then(|rest| rest.split('"').next()).unwrap_or_default();
    value.split(|c: char| c.is_whitespace() || "[],}".contains(c)).filter(|number| !number.is_empty())
}

fn squares(page: &Page, object: &str, key: &str) -> Option<Vec<Stop>> {
    let stop = |pair: &[&str]| {
        let &[x, y] = pair else { return None };
        Some(Stop::new(Square::new(x.parse().ok()?, y.parse().ok()?), page.span_of(x).to(page.span_of(y))))
    };
    numbers(object, key).collect::<Vec<_>>().chunks(2).map(stop).collect()
}
