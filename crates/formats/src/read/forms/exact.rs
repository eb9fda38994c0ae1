//! Lines of the line format and `X,Y,Pattern` rows, where they stand among other things.

use rudrata_core::Record;

use crate::read::claims::{Body, Claims};
use crate::read::stream::Sniffer;
use crate::read::{Format, Stream};

pub(super) fn claim(claims: &mut Claims<'_>) {
    let (page, mut sniffer, mut rows, mut rewritten) = (claims.page, Sniffer::default(), None, Vec::new());
    for line in page.lines() {
        let text = page.text(line.span);
        if rows.is_none()
            && let Some(Stream::Rows(first)) = sniffer.sniff(text.as_bytes(), claims.hints)
        {
            rows = Some(first);
        }
        let parse = |line: &[u8]| Record::parse_line(line).map_err(|error| error.to_string());
        let (format, parsed) = match &rows {
            _ if is_meant_as_a_line(text) && claims.hints.allows(Format::Line) => {
                (Format::Line, parse(text.as_bytes()))
            }
            Some(rows) => (Format::Csv, rows.rewrite(text.as_bytes(), &mut rewritten).and_then(|()| parse(&rewritten))),
            None => continue,
        };
        match parsed {
            Ok(Some(record)) => claims.add(line.span, Body::Exact(format, record)),
            Ok(None) => {}
            Err(why) => claims.add(line.span, Body::Broken(why)),
        }
    }
}

/// Whether a line begins as one of the line format does, and not as a caption such as `Queens 8` or `path 2: a1 b3`.
fn is_meant_as_a_line(text: &str) -> bool {
    let is_made_of = |field: &str, allowed: &str| field.chars().all(|c| c.is_ascii_digit() || allowed.contains(c));
    match *text.split_ascii_whitespace().take(6).collect::<Vec<_>>() {
        ["path", board, ..] | [_, board, _, _, _] if is_made_of(board, "xX-,") && board.contains(['x', 'X']) => {
            text.trim_start().get(..5).is_some_and(|kind| kind.trim_end().eq_ignore_ascii_case("path"))
        }
        [kind, size, columns] if kind.eq_ignore_ascii_case("queens") => {
            is_made_of(size, "") && (kind == "queens" || is_made_of(columns, ",+-"))
        }
        _ => false,
    }
}
