//! The title page, which tells where each game and the answers begin.

use rudrata_core::puzzles::Level;

use crate::draw::puzzle::rules::Rules;
use crate::draw::svg::puzzle::pages::Page;
use crate::draw::text::{counted, escaped};

/// More would not fit on the smallest paper. Then the levels of a game share a row.
const MOST_ROWS: usize = 14;

/// The puzzles of one game and level.
struct Row {
    game: &'static str,
    level: Option<Level>,
    count: usize,
    first_page: usize,
}

pub fn put(out: &mut Vec<u8>, title: &str, pages: &[Page]) {
    let class = if title.len() > 60 { "long" } else { "short" };
    put!(
        out,
        "<section class=\"cover\">\n<h1 class=\"{class}\">{}</h1>\n<table>\n",
        escaped(title)
    );
    let by_level = Some(rows(pages, true)).filter(|rows| rows.len() <= MOST_ROWS);
    for row in by_level.unwrap_or_else(|| rows(pages, false)) {
        put!(
            out,
            "<tr><th>{}<td>{}<td>{}<td>page {}\n",
            row.game,
            row.level.map(|it| it.to_string()).unwrap_or_default(),
            counted(row.count, "puzzle"),
            row.first_page
        );
    }
    if let Some(index) = pages.iter().position(|it| matches!(it, Page::Answers(_))) {
        put!(out, "<tr><th>Answers<td><td><td>page {}\n", index + 1);
    }
    put!(out, "</table>\n</section>\n");
}

fn rows(pages: &[Page], has_levels: bool) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (first_page, page) in (1..).zip(pages) {
        let Page::Puzzles(page) = page else { break };
        for panel in page.panels {
            let game = Rules::of(&panel.givens).game;
            let level = panel.level.filter(|_| has_levels);
            match rows
                .iter_mut()
                .find(|it| (it.game, it.level) == (game, level))
            {
                Some(row) => row.count += 1,
                None => rows.push(Row {
                    game,
                    level,
                    count: 1,
                    first_page,
                }),
            }
        }
    }
    rows
}
