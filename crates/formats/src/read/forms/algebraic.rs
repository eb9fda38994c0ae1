//! Squares by name: `e4`, `Nf3`, `a1b3c5`, `('e', 4)` or `r1c1`.

use super::squares::{self, Point, Spelling};
use crate::read::claims::Claims;
use crate::read::reading::Naming;
use crate::read::text::{Gap, Item, Page, Runs, SHORTEST_PHRASE, Token, TokenKind};
use crate::read::{Coords, Format};

/// A name that lies further out, such as `utf8`, is no square.
const LARGEST: i32 = 2000;

#[derive(Clone, Copy)]
struct Name {
    point: Point,
    /// The numbers just before it and just after it, which may be its step.
    beside: [Option<i32>; 2],
}

/// Reads the name that begins at a token, and gives the number of its tokens.
type Parser = fn(&Page, &[Token], usize) -> Option<(Point, usize)>;

pub(super) fn claim(claims: &mut Claims<'_>) {
    let notations: [(Parser, _, _); 2] =
        [(row_column, Naming::RowColumn, Coords::RowColumn), (chess, Naming::Chess, Coords::Chess)];
    for (parser, naming, coords) in notations {
        let runs = Runs::new(claims.page, &items(claims.page, parser));
        let spelling =
            Spelling { format: Format::Algebraic, naming, coords, base: 1, tokens_per_stop: 2.0, is_guess: false };
        runs.for_each_piece(|names| claim_names(claims, names, spelling));
        runs.for_each_widened(|names| _ = claim_names(claims, names, spelling));
    }
}

fn claim_names(claims: &mut Claims<'_>, names: &[Name], spelling: Spelling) -> bool {
    let mut points: Vec<Point> = names.iter().map(|name| name.point).collect();
    let (span, is_told) = (points[0].span.to(points[points.len() - 1].span), claims.hints.board.is_some());
    // `Q1 Q2 Q3` are variables.
    if !is_told && points.len() > 2 && points.iter().all(|point| point.pair.0 == points[0].pair.0) {
        return false;
    }
    let has_zero = points.iter().any(|point| point.pair.0.min(point.pair.1) == 0);
    if claims.hints.base.map_or(has_zero && !is_told, |base| base == 0) {
        let letters_count_too = i32::from(spelling.naming == Naming::RowColumn);
        points.iter_mut().for_each(|point| point.pair = (point.pair.0 + letters_count_too, point.pair.1 + 1));
    }
    let mut steps =
        [0, 1].into_iter().filter_map(|side| names.iter().map(|name| name.beside[side]).collect::<Option<Vec<i32>>>());
    let ordered = steps.find_map(|steps| squares::in_order_of(&steps, &points));
    squares::claim(claims, span, &ordered.unwrap_or(points), spelling)
}

fn items(page: &Page, parser: Parser) -> Vec<Item<Name>> {
    let mut items = Vec::new();
    for (index, line) in page.lines().iter().enumerate() {
        let tokens = page.tokens(line);
        let is_name = |at: usize| {
            parser(page, tokens, at).is_some()
                || at.checked_sub(2).is_some_and(|r| row_column(page, tokens, r).is_some())
        };
        if !(0..tokens.len()).any(is_name) {
            continue;
        }
        let wording = page.wording((0..tokens.len()).filter(|&at| !is_name(at)).map(|at| &tokens[at]));
        for (place, phrase) in page.phrases(tokens, is_name).into_iter().enumerate() {
            let names = names(page, phrase, parser);
            let is_list = names.len() >= SHORTEST_PHRASE;
            items.extend(names.iter().enumerate().map(|(nth, &name)| {
                let gap = match nth.checked_sub(1).map(|before| page.between(names[before].point.span, name.point.span))
                {
                    None if is_list && place > 0 => Gap::Caption,
                    Some(between) if between.contains([']', '}', ';']) => Gap::Beside,
                    _ => Gap::None,
                };
                Item { shape: if is_list { 0 } else { wording }, gap, ..Item::on_line(index, name) }
            }));
            let lone = items.last_mut().filter(|_| names.len() == 1);
            lone.into_iter().for_each(|item| item.value.beside = numbers_beside(tokens, item.value.point));
        }
    }
    items
}

fn names(page: &Page, tokens: &[Token], parser: Parser) -> Vec<Name> {
    let name = |at: usize| {
        let (point, length) = parser(page, tokens, at)?;
        let is_content = |token: &&Token| matches!(token.kind, TokenKind::Number(_) | TokenKind::Word);
        let before = tokens[..at]
            .iter()
            .rfind(is_content)
            .filter(|number| !page.before(number.span).ends_with(char::is_alphabetic));
        Some(Name {
            point,
            beside: [before, tokens[at + length..].iter().find(is_content)].map(|token| token?.number()),
        })
    };
    (0..tokens.len()).filter_map(name).collect()
}

/// The nearest numbers on either side of the one name in a sentence.
fn numbers_beside(tokens: &[Token], point: Point) -> [Option<i32>; 2] {
    let before = &tokens[..tokens.partition_point(|token| token.span.start < point.span.start)];
    let after = &tokens[tokens.partition_point(|token| token.span.start < point.span.end)..];
    [before.iter().rev().take(8).find_map(Token::number), after.iter().take(8).find_map(Token::number)]
}

fn chess(page: &Page, tokens: &[Token], at: usize) -> Option<(Point, usize)> {
    let before = tokens[..at].last();
    let (letters, digits, length) = match &tokens[at..] {
        [letters, ..] if letters.kind != TokenKind::Word => return None,
        [letters, digits, ..] if letters.touches(digits) && digits.number().is_some() => (letters, digits, 2),
        [letter, _, digits, close, ..]
            if before?.kind == TokenKind::Open
                && close.kind == TokenKind::Close
                && tokens[at + 1].kind == TokenKind::Separator =>
        {
            (letter, digits, 3)
        }
        _ => return None,
    };
    let file = match page.text(letters.span).as_bytes() {
        // The `x8` of `8x8`.
        [b'x' | b'X'] if before.is_some_and(|before| before.touches(letters) && before.number().is_some()) => {
            return None;
        }
        [b'N' | b'K' | b'Q' | b'S' | b'C', .., file @ b'a'..=b'z']
            if matches!(page.text(letters.span).as_bytes(), [_, _] | [_, b'x', _]) =>
        {
            std::slice::from_ref(file)
        }
        file if file.len() <= 3
            && (file.iter().all(u8::is_ascii_lowercase) || file.iter().all(u8::is_ascii_uppercase)) =>
        {
            file
        }
        _ => return None,
    };
    let x = file.iter().fold(0, |x, letter| 26 * x + i32::from(letter.to_ascii_lowercase() - b'`'));
    let rank = digits.number().filter(|&rank| (0..=LARGEST).contains(&rank) && x <= LARGEST)?;
    Some((Point::new((x, rank), letters.span.to(digits.span)), length))
}

fn row_column(page: &Page, tokens: &[Token], at: usize) -> Option<(Point, usize)> {
    let [r, row, c, column, ..] = &tokens[at..] else { return None };
    let is = |token: &Token, letter: &str| {
        token.kind == TokenKind::Word && page.text(token.span).eq_ignore_ascii_case(letter)
    };
    let number = |token: &Token| token.number().filter(|number| (0..=LARGEST).contains(number));
    (is(r, "r") && is(c, "c") && r.touches(row) && c.touches(column)).then_some(())?;
    Some((Point::new((number(row)?, number(column)?), r.span.to(column.span)), 4))
}
