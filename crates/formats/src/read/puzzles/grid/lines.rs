//! Tells rows from captions and drawn rules. `5 5`, `- - -` and `,,,` can be either, so their
//! neighbours decide.

use super::bad_rows::refuse_bad_rows;
use super::fields::{code_of, fields, is_size};
use super::kind::Kind;
use super::mark::shows_squares;
use super::row::{Row, Style, is_glued};
use super::short_rows::settle_short_rows;
use super::source::END_OF_LIST;
use super::strokes::{is_strokes, settle_strokes};
use crate::read::grid::{Cell, counts_rows_or_columns};
use crate::read::puzzles::error::Result;
use crate::read::text::{Line, Page, TokenKind};

/// The kind of each line of the page.
pub fn classify(page: &Page) -> Result<Vec<Kind>> {
    let mut kinds: Vec<Kind> = page
        .lines()
        .iter()
        .map(|line| on_its_own(page, line))
        .collect();
    settle_strokes(page, &mut kinds);
    settle_empty_rows(page, &mut kinds);
    settle_short_rows(page, &mut kinds);
    refuse_bad_rows(page, &kinds)?;
    Ok(kinds)
}

fn on_its_own(page: &Page, line: &Line) -> Kind {
    let text = page.text(line.span);
    if text.trim_matches(' ').is_empty() {
        return Kind::Blank;
    }
    if text == END_OF_LIST {
        return Kind::EndOfList;
    }
    if is_strokes(text) {
        return Kind::Rule;
    }
    if let Some(count) = count_column_labels(page, line) {
        return Kind::ColumnLabels(count);
    }
    let is_caption = match fields(text).collect::<Vec<_>>()[..] {
        // Such as the `END` of a here-document.
        [word] if word == text.trim().trim_end_matches(';') => {
            word.chars().all(char::is_alphabetic) && !is_glued(word)
        }
        ref several => several.iter().any(|field| is_size(field)),
    };
    if is_caption || code_of(text).is_some() || text.trim_start().starts_with(['%', '/']) {
        return Kind::Caption;
    }
    Row::of(page, line).map_or(Kind::Caption, Kind::Row)
}

/// How many columns the line names, as `a b c`, `c1,c2,c3` or the `: 1 2 3 :=` of MathProg.
fn count_column_labels(page: &Page, line: &Line) -> Option<usize> {
    let text = page.text(line.span);
    let count = fields(text).count();
    let is_letter =
        |(field, letter): (&str, char)| field.eq_ignore_ascii_case(letter.encode_utf8(&mut [0; 4]));
    if (2..=26).contains(&count) && fields(text).zip('a'..='z').all(is_letter) {
        return Some(count);
    }
    let words = page
        .tokens(line)
        .iter()
        .filter(|token| token.kind == TokenKind::Word)
        .count();
    let numbers = page.numbers(line);
    let is_named = text.trim_end().ends_with(":=") || (words == numbers.len() && count == words);
    (is_named && numbers.len() > 2 && counts_rows_or_columns(&numbers)).then_some(numbers.len())
}

/// A line of bare commas or tabs is blank, unless empty cells mean something on this page.
fn settle_empty_rows(page: &Page, kinds: &mut [Kind]) {
    let filled = || {
        kinds
            .iter()
            .filter_map(Kind::row)
            .filter(|row| !row.is_blank())
    };
    let shows_squares = filled().any(|row| shows_squares(page, &row.cells));
    let is_delimited = filled().any(|row| row.style == Style::Delimiters);
    let has_empty_cells = filled().any(|row| {
        let mut from_first = row.cells.iter().skip_while(|cell| cell.is_blank());
        from_first.any(Cell::is_blank) && from_first.any(|cell| !cell.is_blank())
    });
    if filled().next().is_none() || (is_delimited && (has_empty_cells || !shows_squares)) {
        return;
    }
    for kind in kinds {
        if kind
            .row()
            .is_some_and(|row| row.is_blank() && row.style == Style::Delimiters)
        {
            *kind = Kind::Blank;
        }
    }
}
