//! A book of puzzles with their answers at the back: one HTML file of pages, for a browser to print.

mod contents;

use rudrata_core::{Puzzle, Record};

use super::drawing::{Drawing, Label};
use super::refusal::Refusal;
use super::svg::Entries;
use super::svg::puzzle::pages::paginate;
use super::svg::puzzle::paper::Paper;
use super::svg::shapes::put_opening;
use super::text::escaped;

const STYLE: &str = include_str!("book.css");
/// A longer title would not fit into the foot of a page.
const MOST_BYTES_IN_FOOTER: usize = 70;

pub struct Book {
    title: Option<String>,
    paper: Paper,
    per_page: Option<usize>,
    entries: Entries,
}

impl Book {
    pub fn new(title: Option<String>, paper: Paper, per_page: Option<usize>) -> Book {
        Book {
            title,
            paper,
            per_page,
            entries: Entries::new("a book"),
        }
    }

    fn put_head(&self, out: &mut Vec<u8>) {
        let Paper {
            width,
            height,
            margin,
        } = self.paper;
        let title = escaped(self.title.as_deref().unwrap_or("Puzzles"));
        put!(
            out,
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width={width:.0}\">\n\
             <title>{title}</title>\n<link rel=\"icon\" href=\"data:,\">\n<style>\n\
             @page {{ size: {width}px {height}px; margin: 0; }}\n\
             :root {{ --width: {width}px; --height: {height}px; --margin: {margin}px; }}\n\
             {STYLE}</style>\n</head>\n<body>\n"
        );
    }

    fn footer(&self, page: usize) -> String {
        match &self.title {
            Some(title) if title.len() <= MOST_BYTES_IN_FOOTER => {
                format!("{} · {page}", escaped(title))
            }
            _ => page.to_string(),
        }
    }
}

impl Drawing for Book {
    fn add_record(
        &mut self,
        record: &Record,
        label: Label,
        _: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        self.entries.add_answer(record, label)
    }

    fn add_puzzle(
        &mut self,
        puzzle: &Puzzle,
        label: Label,
        _: &mut Vec<u8>,
    ) -> Result<(), Refusal> {
        self.entries.add_puzzle(puzzle, label)
    }

    fn finish(&mut self, out: &mut Vec<u8>) {
        let panels = self.entries.puzzle_panels();
        let pages = paginate(&panels, self.paper, self.per_page);
        self.put_head(out);
        if let Some(title) = &self.title {
            contents::put(out, title, &pages);
        }
        for (number, page) in (1..).zip(&pages) {
            put!(out, "<section>");
            let size = [self.paper.width, self.paper.height];
            put_opening(out, size, "display:block", &format!("Page {number}"));
            page.put(out, self.paper, 0.0, &self.footer(number));
            put!(out, "</svg></section>\n");
        }
        put!(out, "</body>\n</html>\n");
    }
}
