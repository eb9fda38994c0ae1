//! Paths as the direction of each move: `Down UpRight`, `N SE`, `NNE`, `RRDL`, arrows or offsets. They name no square, so
//! the path is put where it fits.

use rudrata_core::Square;

use crate::read::claims::Claims;
use crate::read::reading::{Reading, Stop};
use crate::read::text::{Item, Page, Runs, Span, Token, TokenKind};
use crate::read::{Format, Hints};

/// Fewer directions are a path only if the format is told.
const SHORTEST: usize = 8;

/// Right and down.
type Direction = (i32, i32);

pub(super) fn claim(claims: &mut Claims<'_>) {
    let page = claims.page;
    let lines = page.lines().iter().enumerate().filter(|_| claims.hints.allows(Format::Directions));
    let items = lines.flat_map(|(index, line)| {
        of_line(page, page.tokens(line)).into_iter().map(move |step| Item::on_line(index, step))
    });
    Runs::new(page, &items.collect::<Vec<_>>()).for_each_piece(|moves| {
        // A hop goes three squares straight or two diagonally.
        let as_hop = |(x, y): Direction| if x == 0 || y == 0 { (3 * x, 3 * y) } else { (2 * x, 2 * y) };
        let mut scales: [fn(Direction) -> Direction; 2] = [|direction| direction, as_hop];
        if moves.iter().any(|&((x, y), _)| x.abs() == 1 && y.abs() == 1) {
            scales.reverse();
        }
        scales.into_iter().any(|scale| claim_moves(claims, moves, scale, 1.0))
    });
}

/// Claims moves, at least one, that each go as far as `scale` makes of their direction.
pub(super) fn claim_moves(
    claims: &mut Claims<'_>,
    moves: &[(Direction, Span)],
    scale: fn(Direction) -> Direction,
    tokens_per_stop: f64,
) -> bool {
    let turns = |axis: fn(Direction) -> i32| moves.iter().any(|&(direction, _)| axis(direction) != axis(moves[0].0));
    let is_path = claims.hints.format.is_some() || (moves.len() >= SHORTEST && turns(|(x, _)| x) && turns(|(_, y)| y));
    let reading = is_path.then(|| read(claims.hints, moves, scale)).flatten();
    reading.is_some_and(|reading| {
        claims.propose(moves[0].1.to(moves[moves.len() - 1].1), Reading { tokens_per_stop, ..reading })
    })
}

fn read(hints: &Hints, moves: &[(Direction, Span)], scale: fn(Direction) -> Direction) -> Option<Reading> {
    let mut stops = vec![Stop::new(Square::new(0, 0), moves[0].1)];
    for &(direction, span) in moves {
        stops.push(Stop::new(stops[stops.len() - 1].square.offset(scale(direction)), span));
    }
    let side = stops.len().isqrt() as u32;
    let (_, own_size) = fit(&stops, (u32::MAX, u32::MAX));
    let is_filled = hints.blank_holes || own_size.0 as usize * own_size.1 as usize == stops.len();
    let is_hop = moves.iter().any(|&(direction, _)| scale(direction) != direction);
    let size = hints.size().unwrap_or(match side {
        _ if is_filled => own_size,
        _ if (side * side) as usize == stops.len() && own_size.0.min(own_size.1) <= side + side / 2 => (side, side),
        _ if is_hop && own_size.0.max(own_size.1) <= 10 => (10, 10),
        _ => own_size,
    });
    let start = hints.start.map_or_else(|| fit(&stops, size).0, |start| start.on(size.1));
    stops.iter_mut().for_each(|stop| stop.square = stop.square.offset((start.x(), start.y())));
    let reading = Reading::tour(Format::Directions, size, stops, hints)?.with_told_holes(hints);
    (reading.fit >= 0.5 || hints.format.is_some()).then_some(reading)
}

/// The start that keeps the longest beginning of a path from 0,0 within `size`, and the size of that beginning.
fn fit(stops: &[Stop], size: (u32, u32)) -> (Square, (u32, u32)) {
    let extent = |[left, right, top, bottom]: [i32; 4]| (right.abs_diff(left) + 1, bottom.abs_diff(top) + 1);
    let bounds = stops.iter().scan([0; 4], |[left, right, top, bottom], Stop { square, .. }| {
        (*left, *right) = (square.x().min(*left), square.x().max(*right));
        (*top, *bottom) = (square.y().min(*top), square.y().max(*bottom));
        Some([*left, *right, *top, *bottom])
    });
    let last = bounds
        .take_while(|&bounds| extent(bounds).0 <= size.0 && extent(bounds).1 <= size.1)
        .last()
        .unwrap_or_default();
    (Square::new(-last[0], -last[2]), extent(last))
}

/// The directions of a line, unless they are only a few of its words.
fn of_line(page: &Page, tokens: &[Token]) -> Vec<(Direction, Span)> {
    let (mut found, mut other_words) = (Vec::<(Direction, Span)>::new(), 0);
    let has_separators = tokens.iter().any(|token| token.kind == TokenKind::Separator);
    for (index, token) in
        tokens.iter().enumerate().filter(|(_, token)| matches!(token.kind, TokenKind::Word | TokenKind::Mark))
    {
        let text = page.text(token.span);
        let is_name = tokens
            .get(index + 1)
            .is_some_and(|next| next.kind == TokenKind::Colon || (token.touches(next) && next.number().is_some()));
        let glyphs = text.split_inclusive(|_| true).map(|glyph| Some((of_glyph(glyph)?, page.span_of(glyph))));
        match of_word(text).filter(|_| !is_name) {
            Some(direction) => {
                let joint = found.last().map(|&(_, last)| page.between(last, token.span));
                let is_joined = matches!(joint, Some("-" | "_")) || (has_separators && joint == Some(" "));
                match found.last_mut().filter(|(last, _)| is_joined && last.0 * direction.0 + last.1 * direction.1 == 0)
                {
                    Some((last, span)) => {
                        (*last, *span) = ((last.0 + direction.0, last.1 + direction.1), span.to(token.span))
                    }
                    None => found.push((direction, token.span)),
                }
            }
            None if token.kind == TokenKind::Mark || text.len() >= SHORTEST => {
                found.extend(glyphs.collect::<Option<Vec<_>>>().unwrap_or_default())
            }
            None => other_words += 1,
        }
    }
    if other_words > 3 * found.len() { Vec::new() } else { found }
}

fn of_glyph(glyph: &str) -> Option<Direction> {
    const GLYPHS: [(&str, Direction); 8] = [
        ("↑UuNn", (0, -1)),
        ("↗", (1, -1)),
        ("→RrEe", (1, 0)),
        ("↘", (1, 1)),
        ("↓DdSs", (0, 1)),
        ("↙", (-1, 1)),
        ("←LlWw", (-1, 0)),
        ("↖", (-1, -1)),
    ];
    GLYPHS.iter().find(|(glyphs, _)| glyphs.contains(glyph)).map(|&(_, direction)| direction)
}

/// The sum of up to three parts, all spelt out or all initials, of which none undoes another.
fn of_word(word: &str) -> Option<Direction> {
    const PARTS: [&str; 8] = ["up", "down", "left", "right", "north", "south", "west", "east"];
    let word = Some(word).filter(|word| word.len() <= 15 && word.is_ascii())?.to_ascii_lowercase();
    let is_of_initials = ["udlr", "nswe"].iter().any(|initials| word.chars().all(|c| initials.contains(c)));
    let (mut rest, mut parts) = (word.as_str(), Vec::new());
    while !rest.is_empty() {
        let length = if is_of_initials { 1 } else { PARTS.iter().find(|part| rest.starts_with(**part))?.len() };
        parts.push(of_glyph(&rest[..1])?);
        rest = &rest[length..];
    }
    let (x, y) = parts.iter().fold((0, 0), |sum, part| (sum.0 + part.0, sum.1 + part.1));
    let is_move = matches!((parts.len(), x.abs(), y.abs()), (1, ..) | (2, 1, 1) | (3, 1, 2) | (3, 2, 1));
    is_move.then_some((x, y))
}
