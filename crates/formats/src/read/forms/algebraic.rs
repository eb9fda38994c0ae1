//! Squares by name: `e4`, `Nf3`, `a1b3c5`, or `r1c1`.

use super::squares::{self, Point, Spelling};
use crate::read::claims::Claims;
use crate::read::reading::Naming;
use crate::read::text::{Gap, Item, Page, Runs, Token, TokenKind};
use crate::read::{Coords, Format};

/// Squares that must stand together in a line of words to be a list of their own.
const SHORTEST_PHRASE: usize = 3;

pub(super) fn claim(claims: &mut Claims<'_>) {
    for (naming, coords) in [(Naming::RowColumn, Coords::RowColumn), (Naming::Chess, Coords::Chess)] {
        let runs = Runs::new(claims.page, &items(claims.page, naming));
        let spelling = Spelling { format: Format::Algebraic, naming, coords, base: 1, tokens_per_stop: 2.0 };
        let mut claim = |points: &[Point]| {
            let is_from_0 = points.iter().any(|point| point.pair.1 == 0 || point.pair.0 == 0);
            let raise = |point: &Point| Point {
                pair: (point.pair.0 + i32::from(naming == Naming::RowColumn), point.pair.1 + 1),
                ..*point
            };
            let raised: Vec<Point> =
                points.iter().filter(|_| is_from_0 && claims.hints.board.is_none()).map(raise).collect();
            // Names that all have one letter, as `Q1 Q2 Q3` do, are no squares.
            let has_one_letter = points.len() > 2
                && points.iter().all(|point| point.pair.0 == points[0].pair.0)
                && claims.hints.board.is_none();
            let span = points[0].span.to(points[points.len() - 1].span);
            !has_one_letter && squares::claim(claims, span, if raised.is_empty() { points } else { &raised }, spelling)
        };
        runs.for_each_piece(&mut claim);
        runs.for_each_widened(|points| _ = claim(points));
    }
}

fn items(page: &Page, naming: Naming) -> Vec<Item<Point>> {
    let mut items = Vec::new();
    for (index, line) in page.lines().iter().enumerate() {
        let tokens = page.tokens(line);
        let square_at = |tokens: &[Token], at: usize| match naming {
            Naming::Chess => chess(page, tokens, at),
            _ => row_column(page, &tokens[at..]),
        };
        if !(0..tokens.len()).any(|at| square_at(tokens, at).is_some()) {
            continue;
        }
        let is_name = |at: usize| {
            tokens[at].kind == TokenKind::Word
                && tokens.get(at + 1).is_some_and(|next| tokens[at].touches(next) && next.number().is_some())
        };
        let wording = page.wording((0..tokens.len()).filter(|&at| !is_name(at)).map(|at| &tokens[at]));
        for (place, phrase) in page.phrases(tokens, is_name).into_iter().enumerate() {
            let points: Vec<Point> = (0..phrase.len()).filter_map(|at| square_at(phrase, at)).collect();
            let is_list = points.len() >= SHORTEST_PHRASE;
            let mut gap = if is_list && place > 0 { Gap::Caption } else { Gap::None };
            let mut end = points.first().map_or(0, |point| point.span.start);
            for point in points {
                let between = page.text(crate::read::text::Span {
                    start: std::mem::replace(&mut end, point.span.end),
                    end: point.span.start,
                });
                let gap = std::mem::replace(&mut gap, Gap::None).max(if between.contains([']', '}', ';']) {
                    Gap::Beside
                } else {
                    Gap::None
                });
                items.push(Item { value: point, lines: (index, index), shape: if is_list { 0 } else { wording }, gap });
            }
        }
    }
    items
}

/// The square whose letters are the token at `at`.
fn chess(page: &Page, tokens: &[Token], at: usize) -> Option<Point> {
    let [letters, digits, ..] = &tokens[at..] else { return None };
    let rank = digits
        .number()
        .filter(|&rank| letters.kind == TokenKind::Word && letters.touches(digits) && (0..100_000).contains(&rank))?;
    let file = match page.text(letters.span).as_bytes() {
        // The `x8` of `8x8`.
        [b'x' | b'X'] if at > 0 && tokens[at - 1].touches(letters) => return None,
        [b'N' | b'K' | b'Q' | b'S' | b'C', b'x', file @ ..] | [b'N' | b'K' | b'Q' | b'S' | b'C', file @ ..]
            if matches!(file, [b'a'..=b'z']) =>
        {
            file
        }
        file @ ([_]
        | [b'a'..=b'z', b'a'..=b'z']
        | [b'A'..=b'Z', b'A'..=b'Z']
        | [b'a'..=b'b', b'a'..=b'z', b'a'..=b'z']) => file,
        _ => return None,
    };
    let x = file.iter().fold(0, |x, letter| 26 * x + i32::from(letter.to_ascii_lowercase() - b'`'));
    Some(Point::new((x, rank), letters.span.to(digits.span)))
}

fn row_column(page: &Page, tokens: &[Token]) -> Option<Point> {
    let [r, row, c, column, ..] = tokens else { return None };
    let is = |token: &Token, letter: &str| page.text(token.span).eq_ignore_ascii_case(letter);
    let pair = (row.number()?, column.number()?);
    (r.touches(row) && is(r, "r") && is(c, "c") && c.touches(column) && pair.0.max(pair.1) < i32::MAX)
        .then(|| Point::new(pair, r.span.to(column.span)))
}
