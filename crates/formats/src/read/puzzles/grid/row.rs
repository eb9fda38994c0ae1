//! The cells of one line. Unlike a row of a table, a row of a puzzle has nothing else in it.

use crate::read::grid::{Cell, Content, append_with};
use crate::read::text::{
    Line, Page, Span, Token, TokenKind, Wording, characters, is_made_of, is_quote, punctuation,
    whole_number,
};

/// Words that may stand in a cell.
const WORDS: [&str; 10] = [
    "null",
    "none",
    "nil",
    "nan",
    "na",
    "false",
    "undefined",
    "empty",
    "start",
    "end",
];

/// Letters that may stand side by side in a row without spaces.
const GLUED_LETTERS: &str = "xXoOsSeEqQ";

/// What parts the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Spaces,
    /// Commas, semicolons, tabs or brackets.
    Delimiters,
    Bars,
    /// Nothing: each character is a cell.
    Glued,
}

#[derive(Clone, Debug)]
pub struct Row {
    /// The whole line.
    pub span: Span,
    /// At least one.
    pub cells: Vec<Cell>,
    pub style: Style,
    /// That of a label before a colon, as in `Row 3: . . 7`.
    pub label: Wording,
}

impl Row {
    /// `None` if the line holds anything but cells.
    pub fn of(page: &Page, line: &Line) -> Option<Row> {
        let text = page.text(line.span);
        let parted = Row::parted(page, line);
        let is_one_field = parted.as_ref().is_none_or(|row| row.cells.len() == 1);
        if is_one_field && text.trim().chars().nth(1).is_some() && is_glued(text.trim()) {
            let cells = glued_cells(page, text.trim());
            return Some(Row {
                span: line.span,
                cells,
                style: Style::Glued,
                label: 0,
            });
        }
        parted
    }

    /// The line as cells with something between them.
    pub fn parted(page: &Page, line: &Line) -> Option<Row> {
        let all = page.tokens(line);
        let colon = all.iter().rposition(|token| token.kind == TokenKind::Colon);
        let (label, tokens) = all.split_at(colon.map_or(0, |colon| colon + 1));
        let start = label.last().map_or(line.span.start, |colon| colon.span.end);
        if !are_cells(page, tokens, Span { start, ..line.span }) {
            return None;
        }
        let has = |kind: TokenKind| tokens.iter().any(|token| token.kind == kind);
        let style = if has(TokenKind::Bar) {
            Style::Bars
        } else if has(TokenKind::Separator) || has(TokenKind::Open) {
            Style::Delimiters
        } else {
            Style::Spaces
        };
        // `name = [1, 0, 0],` has no cell after its bracket.
        let end = tokens
            .iter()
            .rposition(|token| token.kind == TokenKind::Close);
        let tokens = match end {
            Some(close)
                if close + 2 == tokens.len() && tokens[close + 1].kind == TokenKind::Separator =>
            {
                &tokens[..=close]
            }
            _ => tokens,
        };
        let content_at = |index: usize| match tokens[index].kind {
            TokenKind::Number(number) => Some(Content::Number(number)),
            TokenKind::Word | TokenKind::Mark => Some(Content::Mark),
            _ => None,
        };
        let mut cells = Vec::new();
        append_with(
            page,
            tokens,
            Some(TokenKind::Separator),
            content_at,
            &mut cells,
        );
        let least = if label.is_empty() { 1 } else { 3 };
        (cells.len() >= least).then(|| Row {
            span: line.span,
            cells,
            style,
            label: page.wording(label),
        })
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// The numbers from 1.
    pub fn clues(&self) -> impl Iterator<Item = i32> {
        clues(&self.cells)
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(Cell::is_blank)
    }
}

/// The numbers from 1 in some cells.
pub fn clues(cells: &[Cell]) -> impl Iterator<Item = i32> {
    cells
        .iter()
        .filter_map(Cell::number)
        .filter(|&number| number > 0)
}

/// How many of the numbers have stood before.
pub fn count_repeats(numbers: impl Iterator<Item = i32>) -> usize {
    let mut numbers: Vec<i32> = numbers.collect();
    numbers.sort_unstable();
    numbers.windows(2).filter(|pair| pair[0] == pair[1]).count()
}

/// Whether `tokens` are cells and punctuation, with only spaces, quotes and emphasis around them.
fn are_cells(page: &Page, tokens: &[Token], whole: Span) -> bool {
    // `1. 0. 0.` is how NumPy prints whole floats.
    let has_points = tokens
        .iter()
        .filter(|token| token.is_number())
        .all(|number| {
            page.text(Span {
                start: number.span.end,
                ..whole
            })
            .starts_with('.')
        });
    let is_filler =
        |c: char| matches!(c, ' ' | '*' | '_') || is_quote(c) || (has_points && c == '.');
    let mut end = whole.start;
    let mut follows_cell = false;
    for token in tokens {
        let before = page.text(Span {
            start: end,
            end: token.span.start,
        });
        let is_a_cell = matches!(
            token.kind,
            TokenKind::Number(_) | TokenKind::Word | TokenKind::Mark
        );
        let fits = match token.kind {
            TokenKind::Word => is_cell(page.text(token.span)),
            TokenKind::Mark => is_one_mark(page.text(token.span)),
            kind => kind != TokenKind::Noise,
        };
        if !fits
            || !before.chars().all(is_filler)
            || (follows_cell && is_a_cell && !before.contains(' '))
        {
            return false;
        }
        follows_cell = is_a_cell;
        end = token.span.end;
    }
    page.text(Span {
        start: end,
        ..whole
    })
    .chars()
    .all(is_filler)
}

/// Whether it is one character, perhaps repeated to fill its column.
pub fn is_one_mark(text: &str) -> bool {
    text.chars()
        .next()
        .is_some_and(|first| text.chars().all(|c| c == first))
}

/// Whether `field` can be one cell.
pub fn is_cell(field: &str) -> bool {
    let is_number =
        field.ends_with(|c: char| c.is_ascii_digit() || c == '.') && whole_number(field).is_some();
    let is_mark = is_one_mark(field) && field.chars().all(|c| punctuation(c).is_none());
    is_number || is_mark || WORDS.iter().any(|word| field.eq_ignore_ascii_case(word))
}

/// Whether each character of `text` can be a cell: it has no punctuation, and no word.
pub fn is_glued(text: &str) -> bool {
    let is_foreign = |c: char| c.is_alphabetic() && !GLUED_LETTERS.contains(c);
    let has_word = if text.contains(' ') {
        text.contains(is_foreign)
    } else {
        let mut words = text.split(|c: char| !c.is_alphabetic());
        words.any(|word| word.contains(is_foreign) && !is_one_mark(word))
    };
    // Of the words that these letters spell, none has an x.
    let is_word = text.len() > 2
        && is_made_of(text, "oOsSeE")
        && !text.contains("oo")
        && !text.contains("OO");
    !has_word
        && !is_word
        && text
            .chars()
            .all(|c| punctuation(c).is_none() && !is_quote(c) && c != '/')
}

/// A cell for each character of `text`, which is a slice of the page.
pub fn glued_cells(page: &Page, text: &str) -> Vec<Cell> {
    characters(text)
        .map(|character| cell_of(page, character))
        .collect()
}

/// The cell that `field` makes, which is a slice of the page.
pub fn cell_of(page: &Page, field: &str) -> Cell {
    let content = match field.trim() {
        "" => Content::Void,
        text => text.parse().map_or(Content::Mark, Content::Number),
    };
    Cell {
        content,
        span: page.span_of(field),
    }
}
