//! Queens in Forsyth-Edwards Notation: `1Q2/3Q/Q3/2Q1`, on a board of any size.

use rudrata_core::Square;

use crate::read::Format;
use crate::read::claims::{Body, Claims};
use crate::read::reading::{Naming, Reading, Stop, Trust};
use crate::read::text::Page;

pub(super) fn claim(claims: &mut Claims<'_>) {
    let (page, hints) = (claims.page, claims.hints);
    let lines = page
        .lines()
        .iter()
        .map(|line| page.text(line.span))
        .filter(|line| line.contains('/') && hints.allows(Format::Fen));
    let fields = lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '/'));
    for field in fields.filter(|field| field.bytes().all(|byte| b"Qq/0123456789".contains(&byte))) {
        let (ranks, span) = (field.split('/').collect::<Vec<_>>(), page.span_of(field));
        let (mut queens, side) = (Vec::new(), ranks.len());
        if side < 2 || ranks.contains(&"") {
            continue;
        }
        let widths: Vec<usize> = (0..).zip(&ranks).map(|(y, rank)| read_rank(page, rank, y, &mut queens)).collect();
        match widths.iter().position(|&width| width != side) {
            Some(rank) if side >= 4 && !queens.is_empty() => {
                let why =
                    format!("the FEN has {side} ranks, but '{:.32}' is {} squares wide", ranks[rank], widths[rank]);
                claims.add(span, Body::Broken(why));
            }
            Some(_) => {}
            None => {
                let trust = if queens.is_empty() { Trust::in_a_scrap(hints) } else { Trust::Firm };
                if let Some(reading) = Reading::queens(Format::Fen, side, queens, hints) {
                    claims.propose(span, Reading { naming: Naming::Chess, trust, empty_cells: 4 * side, ..reading });
                }
            }
        }
    }
}

/// Adds the queens of a rank, and gives its width.
fn read_rank(page: &Page, rank: &str, y: i32, queens: &mut Vec<Stop>) -> usize {
    let mut width = 0i32;
    for part in rank.split_inclusive(['Q', 'q']) {
        let (gap, queen) = part.split_at(part.trim_end_matches(['Q', 'q']).len());
        width = width.saturating_add(if gap.is_empty() { 0 } else { gap.parse().unwrap_or(i32::MAX) });
        queens.extend((!queen.is_empty()).then(|| Stop::new(Square::new(width, y), page.span_of(queen))));
        width = width.saturating_add(queen.len() as i32);
    }
    width as usize
}
