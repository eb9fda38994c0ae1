//! Makes a row of each line that has cells, and leaves out captions and rules.

use std::collections::HashSet;

use super::{Cell, Content, Origin, Table, cell};
use crate::read::text::{Gap, Item, Page, SHORTEST_PHRASE, Token, TokenKind};

/// Words for a coordinate. Each may have a line of its own, as in YAML.
const AXES: [&str; 5] = ["x", "y", "row", "col", "column"];

impl Table {
    pub fn of_lines(page: &Page) -> Table {
        let (mut table, mut last_caption) = (Table::default(), 0);
        for index in 0..page.lines().len() {
            let first = table.cells.len();
            let (origin, caption) = table.add_cells(page, without_index(page, without_letter_label(page, index)));
            let cells = &table.cells[first..];
            if cells.len() < 2 && !cells.iter().any(Cell::is_numbered) {
                table.cells.truncate(first);
                continue;
            }
            let (shape, gap) = match origin {
                Origin::Sentence => (caption | 1, Gap::None),
                _ if cells.iter().all(|cell| cell.content == Content::Void) => (0, Gap::Blank),
                _ if caption == last_caption => (0, Gap::None),
                _ => (0, if caption == 0 { Gap::AfterCaption } else { Gap::Caption }),
            };
            last_caption = if origin == Origin::Line { caption } else { last_caption };
            table.rows.push(Item { value: (first..table.cells.len(), origin), lines: (index, index), shape, gap });
        }
        table
    }

    /// Drops the rows that are only drawn lines. A dash that also stands among numbers is an empty cell.
    pub fn without_rules(mut self, page: &Page) -> Table {
        let marks = |cells: &[Cell]| -> Vec<&str> {
            cells.iter().filter(|cell| cell.content == Content::Mark).map(|cell| page.text(cell.span)).collect()
        };
        let numbered = self.rows().filter(|row| row.value.has_numbers());
        let in_use: HashSet<&str> = numbered.flat_map(|row| marks(row.value.cells)).collect();
        self.rows.retain(|Item { value: (cells, _), .. }| {
            let cells = &self.cells[cells.clone()];
            cells.iter().any(Cell::is_numbered)
                || !marks(cells).iter().any(|mark| is_stroke(mark) && !in_use.contains(mark))
        });
        self
    }

    /// Adds the cells of a line, and gives a fingerprint of the words beside them.
    fn add_cells(&mut self, page: &Page, tokens: &[Token]) -> (Origin, u64) {
        let numbers = |phrase: &&[Token]| phrase.iter().filter(|token| token.number().is_some()).count();
        let phrases = page.phrases(tokens, |index| cell::content(page, tokens, index).is_some());
        let is_punctuation =
            |token: &Token| token.kind != TokenKind::Word || cell::content(page, &[*token], 0).is_some();
        let longest = phrases.iter().max_by_key(|phrase| (numbers(phrase), phrase.len())).copied().unwrap_or_default();
        if numbers(&longest) >= SHORTEST_PHRASE || (phrases.len() == 1 && tokens.iter().all(is_punctuation)) {
            let opening = (longest.len() == tokens.len()).then_some(TokenKind::Separator);
            cell::append(page, longest, opening, &mut self.cells);
            let is_outside = |token: &&Token| !longest.as_ptr_range().contains(&std::ptr::from_ref(token));
            return (Origin::Line, page.wording(tokens.iter().filter(is_outside)));
        }
        let numbered = tokens
            .iter()
            .filter_map(|token| Some(Cell { content: Content::Number(token.number()?), span: token.span }));
        self.cells.extend(numbered);
        let is_axis = |token: &Token| token.kind == TokenKind::Word && AXES.contains(&page.text(token.span));
        let is_coordinate = numbers(&tokens) == 1 && tokens.iter().any(is_axis);
        (Origin::Sentence, if is_coordinate { u64::MAX } else { page.wording(tokens) })
    }
}

/// The tokens of a line, less an index such as the `[17]` before each line of a vector in R.
fn without_index<'a>(page: &Page, tokens: &'a [Token]) -> &'a [Token] {
    let is_index = |open: &Token, close: &Token| page.text(open.span) == "[" && close.kind == TokenKind::Close;
    match tokens {
        [open, _, close, rest @ ..]
            if is_index(open, close) && rest.len() > 1 && rest.iter().all(|token| token.number().is_some()) =>
        {
            rest
        }
        _ => tokens,
    }
}

/// The tokens of a line, less a first letter that continues the alphabet of a line nearby.
fn without_letter_label(page: &Page, index: usize) -> &[Token] {
    let letter = |index: usize| {
        let tokens = page.tokens(page.lines().get(index)?);
        let at = tokens.iter().position(|token| token.kind != TokenKind::Bar)?;
        let &[letter] = page.text(tokens[at].span).as_bytes() else { return None };
        let is_alone = tokens.get(at + 1).is_some_and(|next| next.number().is_none() || !tokens[at].touches(next));
        (letter.is_ascii_alphabetic() && is_alone).then_some((letter, at))
    };
    let tokens = page.tokens(&page.lines()[index]);
    let Some((own, at)) = letter(index) else { return tokens };
    let mut nearby = [-2, -1, 1, 2].into_iter().filter_map(|offset| letter(index.checked_add_signed(offset)?));
    let is_label = nearby.any(|(other, _)| other.abs_diff(own) == 1);
    let skipped = at + 1 + usize::from(matches!(tokens[at + 1].kind, TokenKind::Colon | TokenKind::Separator));
    if is_label { &tokens[skipped..] } else { tokens }
}

/// Whether a mark could be part of a drawn line.
fn is_stroke(mark: &str) -> bool {
    mark.chars().all(|c| "-=_+~*:".contains(c) || ('─'..='╿').contains(&c)) && !matches!(mark, "_" | "__" | "*" | "**")
}
