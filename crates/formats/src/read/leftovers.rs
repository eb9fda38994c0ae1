//! Lines that no claim took. What resembles a solution among them is never dropped in silence.

use std::ops::Range;

use super::Finding;
use super::forms::is_queen;
use super::reading::count_distinct;
use super::table::is_serial;
use super::text::{Line, Page, Token};

/// What must be said of some unclaimed lines, given by their indices.
pub(super) fn review(page: &Page, lines: Range<usize>, report: &mut dyn FnMut(Finding<'_>)) {
    for paragraph in page.lines()[lines].split(Line::is_break).filter(|paragraph| !paragraph.is_empty()) {
        let numbers_of = |line| page.tokens(line).iter().filter_map(Token::number);
        let numbers = paragraph.iter().map(numbers_of).filter(|numbers| !is_serial(numbers.clone())).flatten();
        let count = numbers.clone().count();
        let small = numbers.filter_map(|number| usize::try_from(number).ok()).filter(|&number| number <= 2 * count);
        let queen_rows = paragraph.iter().filter(|line| page.text(line.span).contains(is_queen)).count();
        let line = paragraph[0].number;
        let unreadable = |why: &str| Finding::Unreadable { line: Some(line), why: why.to_owned() };
        if queen_rows >= 3 && count <= 2 * paragraph.len() {
            report(unreadable(&format!("these {queen_rows} rows of queens make no square board")));
        } else if count >= 16 && 4 * count_distinct(2 * count + 1, small) >= 3 * count {
            report(unreadable("these numbers resemble a solution, but no reading fits them; try --format and --board"));
        } else if count >= 8 {
            report(Finding::Skipped { line, why: "numbers that read as no tour and as no queens".to_owned() });
        }
    }
}
