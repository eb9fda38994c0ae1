//! Puzzles on pages to print, in their order, and their answers on the pages after them.

use super::answer_page::AnswerPage;
use super::panel::PuzzlePanel;
use super::paper::Paper;
use super::puzzle_page::PuzzlePage;
use crate::draw::svg::shapes::{Rounded, put_opening};
use crate::draw::text::counted;

pub enum Page<'a> {
    Puzzles(PuzzlePage<'a>),
    Answers(AnswerPage<'a>),
}

/// Without `per_page`, a page has as many puzzles as leave room to write in.
pub fn paginate<'a>(
    panels: &'a [PuzzlePanel<'a>],
    paper: Paper,
    per_page: Option<usize>,
) -> Vec<Page<'a>> {
    let mut pages = Vec::new();
    let mut rest = panels;
    while !rest.is_empty() {
        let page = PuzzlePage::first_of(rest, per_page, paper.room());
        rest = &rest[page.panels.len()..];
        pages.push(Page::Puzzles(page));
    }
    let answered: Vec<&PuzzlePanel> = panels.iter().filter(|it| it.answer.is_some()).collect();
    let mut rest = &answered[..];
    while !rest.is_empty() {
        let page = AnswerPage::first_of(rest, paper.room());
        rest = &rest[page.answers.len()..];
        pages.push(Page::Answers(page));
    }
    pages
}

impl Page<'_> {
    /// Draws it `top` pixels down, with `footer` below its margin.
    pub fn put(&self, out: &mut Vec<u8>, paper: Paper, top: f64, footer: &str) {
        let [width, height] = paper.room();
        let y = Rounded(top + paper.margin);
        put!(
            out,
            "<g class=\"page\" transform=\"translate({} {y})\">\n",
            paper.margin
        );
        match self {
            Page::Puzzles(page) => page.put(out),
            Page::Answers(page) => page.put(out),
        }
        let [x, y] = [width / 2.0, height + 24.0].map(Rounded);
        put!(
            out,
            "<text x=\"{x}\" y=\"{y}\" font-size=\"10\" text-anchor=\"middle\">{footer}</text></g>\n"
        );
    }
}

/// Writes one SVG document. SVG has no pages, so they stand one below another, and a rule in the
/// style sheet has a browser cut them apart.
pub fn put_sheet(out: &mut Vec<u8>, panels: &[PuzzlePanel]) {
    let paper = Paper::default();
    let Paper { width, height, .. } = paper;
    let pages = paginate(panels, paper, None);
    let size = [width, height * pages.len() as f64];
    put_opening(out, size, "display:block", &counted(panels.len(), "puzzle"));
    put!(
        out,
        "<style>@page{{size:{width}px {height}px;margin:0}}</style>\n"
    );
    for (index, page) in pages.iter().enumerate() {
        let footer = match pages.len() {
            1 => String::new(),
            all => format!("page {} of {all}", index + 1),
        };
        page.put(out, paper, height * index as f64, &footer);
    }
    put!(out, "</svg>\n");
}
