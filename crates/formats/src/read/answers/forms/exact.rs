//! Lines of the line format and `X,Y,Pattern` rows, where they stand among other things.

use rudrata_core::Record;

use crate::read::answers::candidates::{Candidates, Meaning};
use crate::read::answers::stream::{NoRow, PUZZLE_LINE, StreamDetector, is_puzzle_line};
use crate::read::text::is_made_of;
use crate::read::{Format, Stream};

pub fn propose(candidates: &mut Candidates<'_>) {
    let page = candidates.page;
    let mut detector = StreamDetector::default();
    let mut rows = None;
    let mut rewritten = Vec::new();
    // Words that directly follow a row. They are a broken one if another row follows them.
    let mut words = None;
    let mut follows_row = false;
    for line in page.lines() {
        let text = page.text(line.span);
        if rows.is_none()
            && let Some(Stream::Rows(first)) = detector.detect(text.as_bytes(), candidates.hints)
        {
            rows = Some(first);
        }
        let parse = |line: &[u8]| Record::parse_line(line).map_err(|error| error.to_string());
        let (format, parsed) = match &rows {
            _ if is_puzzle_line(text) => (Format::Line, Err(PUZZLE_LINE.to_owned())),
            _ if is_meant_as_a_line(text) && candidates.hints.allows(Format::Line) => {
                (Format::Line, parse(text.as_bytes()))
            }
            Some(rows) => match rows.rewrite(text.as_bytes(), &mut rewritten) {
                Ok(()) => (Format::Csv, parse(&rewritten)),
                Err(why @ (NoRow::Sentence | NoRow::Word)) if follows_row => {
                    words.get_or_insert((line.span, why));
                    continue;
                }
                Err(NoRow::Header | NoRow::OtherForm | NoRow::Sentence | NoRow::Word) => {
                    (Format::Csv, Ok(None))
                }
                Err(why) => (Format::Csv, Err(why.to_string())),
            },
            None => continue,
        };
        follows_row = format == Format::Csv && parsed != Ok(None);
        if let Some((span, why)) = words.take().filter(|_| follows_row) {
            candidates.add(span, Meaning::Broken(why.to_string()));
        }
        match parsed {
            Ok(Some(record)) => candidates.add(line.span, Meaning::Exact(format, record)),
            Ok(None) => {}
            Err(why) => candidates.add(line.span, Meaning::Broken(why)),
        }
    }
}

/// Whether a line begins as one of the line format does, and not as a caption such as `Queens 8` or
/// `path 2: a1 b3`.
fn is_meant_as_a_line(text: &str) -> bool {
    let fields: Vec<&str> = text.split_ascii_whitespace().take(6).collect();
    match *fields {
        [kind, size, columns] if kind.eq_ignore_ascii_case("queens") => {
            is_made_of(size, "0123456789")
                && (kind == "queens" || is_made_of(columns, "0123456789,+-"))
        }
        [kind, size, each, columns] if kind.eq_ignore_ascii_case("stars") => {
            [size, each]
                .iter()
                .all(|number| is_made_of(number, "0123456789"))
                && (kind == "stars" || is_made_of(columns, "0123456789,+-"))
        }
        [kind, board, ..] if kind.eq_ignore_ascii_case("path") => {
            is_made_of(board, "0123456789xX-,")
                && board.contains(['x', 'X'])
                && (kind == "path" || fields.len() == 5)
        }
        _ => false,
    }
}
