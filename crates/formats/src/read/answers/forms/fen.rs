//! Queens in Forsyth-Edwards Notation: `1Q2/3Q/Q3/2Q1`, on a board of any size.

use rudrata_core::Square;

use crate::read::Format;
use crate::read::answers::candidates::{Candidates, Confidence, Meaning, Naming, Reading, Stop};
use crate::read::text::{Page, is_made_of};

/// How the query of a web address spells them.
const ESCAPED_SLASH: &str = "%2F";
const ESCAPED_SPACE: &str = "%20";

pub fn propose(candidates: &mut Candidates<'_>) {
    let page = candidates.page;
    if !candidates.hints.allows(Format::Fen) {
        return;
    }
    for line in page.lines().iter().map(|line| page.text(line.span)) {
        if line.contains('/') {
            for field in line.split(|c: char| !c.is_alphanumeric() && c != '/') {
                propose_field(candidates, without_address(field), "/");
            }
        }
        if line.contains(ESCAPED_SLASH) {
            for value in line.split(|c: char| !c.is_alphanumeric() && c != '%') {
                let field = value
                    .split_once(ESCAPED_SPACE)
                    .map_or(value, |(field, _)| field);
                propose_field(candidates, field, ESCAPED_SLASH);
            }
        }
    }
}

/// A field less the folders before it, as in `lichess.org/editor/1Q2/3Q/Q3/2Q1`.
fn without_address(mut field: &str) -> &str {
    let is_folder = |part: &str| {
        part.bytes().all(|byte| byte.is_ascii_alphabetic()) && !is_made_of(part, "KQRBNPkqrbnp")
    };
    while let Some((_, rest)) = field.split_once('/').filter(|&(first, _)| is_folder(first)) {
        field = rest;
    }
    field
}

fn propose_field(candidates: &mut Candidates<'_>, field: &str, slash: &str) {
    let ranks = field.split(slash).collect::<Vec<_>>();
    let span = candidates.page.span_of(field);
    let side = ranks.len();
    if side < 2
        || ranks
            .iter()
            .any(|rank| rank.is_empty() || !is_made_of(rank, "Qq0123456789"))
    {
        return;
    }
    let mut queens = Vec::new();
    let mut first_misfit = None;
    for (y, rank) in (0..).zip(ranks) {
        let width = read_rank(candidates.page, rank, y, &mut queens);
        first_misfit = first_misfit.or((width != side).then_some((rank, width)));
    }
    if let Some((rank, width)) = first_misfit {
        // Anything less may be a fraction or a date.
        if side >= 4 && !queens.is_empty() {
            let why = format!("the FEN has {side} ranks, but '{rank:.32}' is {width} squares wide");
            candidates.add(span, Meaning::Broken(why));
        }
    } else if let Some(mut reading) = Reading::queens(Format::Fen, side, &queens, candidates.hints)
    {
        reading.confidence = if queens.is_empty() {
            Confidence::in_a_fragment(candidates.hints)
        } else {
            Confidence::Firm
        };
        reading.naming = Naming::Chess;
        reading.empty_cells = 4 * side;
        candidates.propose(span, reading);
    }
}

/// Adds the queens of a rank, and gives its width.
fn read_rank(page: &Page, rank: &str, y: i32, queens: &mut Vec<Stop>) -> usize {
    let mut width = 0i32;
    let mut gap = 0i32;
    for (at, byte) in rank.bytes().enumerate() {
        if byte.is_ascii_digit() {
            gap = gap.saturating_mul(10).saturating_add((byte - b'0').into());
        } else {
            let x = width.saturating_add(gap);
            queens.push(Stop::new(
                Square::new(x, y),
                page.span_of(&rank[at..at + 1]),
            ));
            width = x.saturating_add(1);
            gap = 0;
        }
    }
    width.saturating_add(gap) as usize
}
