//! Reads the grids of a file, a page at a time.

use std::collections::VecDeque;

use super::blocks::{self, Block};
use super::captions::{Captions, disagreement};
use super::cells::Cells;
use super::fields::code_of;
use super::kind::Kind;
use super::layout::lay_out;
use super::lines::classify;
use super::lists::{is_mostly_clues, refuse_named_list, refuse_repeats, refuse_scrap};
use super::row::clues;
use super::source::Rewriter;
use crate::geometry::Size;
use crate::read::puzzles::error::{PuzzleError, Result};
use crate::read::puzzles::givens::Givens;
use crate::read::puzzles::settings::Settings;
use crate::read::puzzles::stated::StatedPuzzle;

use crate::read::text::{Line, Page};

/// Bytes that are read before any grid in them is handed out: more than most files have.
const PAGE_SIZE: usize = 64 << 10;

/// Grids at the end of a page that wait for the next, since later lines may belong to them.
const HELD_BACK: usize = 2;

type Puzzles = VecDeque<Result<StatedPuzzle>>;

/// Reads grids. An error of its own methods is one that leaves the whole file in doubt.
pub struct GridReader {
    settings: Settings,
    rewriter: Rewriter,
    page: Page,
    /// The size at which the page is read next.
    next_reading: usize,
    earlier: Earlier,
}

/// What is remembered of the grids before.
#[derive(Default)]
struct Earlier {
    count: usize,
    /// How many grids the first line may announce, and the error if it does not.
    announced: Option<(usize, PuzzleError)>,
    code: Option<String>,
    last: Option<Givens>,
}

impl GridReader {
    pub fn new(settings: Settings) -> GridReader {
        GridReader {
            settings,
            rewriter: Rewriter::default(),
            page: Page::default(),
            next_reading: PAGE_SIZE,
            earlier: Earlier::default(),
        }
    }

    pub fn push(&mut self, number: u64, line: &str, out: &mut Puzzles) -> Result {
        if self.page.size() + line.len() > Page::LARGEST {
            return Err(PuzzleError::at(
                number,
                "the puzzle is past the limit of 256 MiB",
            ));
        }
        self.rewriter.push(number, line, &mut self.page);
        if self.page.size() >= self.next_reading {
            out.append(&mut self.read_page(HELD_BACK)?);
            self.next_reading = PAGE_SIZE.max(2 * self.page.size());
        }
        Ok(())
    }

    /// Hands out every grid so far, since something else follows.
    pub fn flush(&mut self, out: &mut Puzzles) -> Result {
        self.rewriter.flush(&mut self.page);
        if self.page.size() > 0 {
            out.append(&mut self.read_page(0)?);
        }
        Ok(())
    }

    /// Like [`GridReader::flush`], at the end of the file.
    pub fn finish(&mut self, out: &mut Puzzles) -> Result {
        self.flush(out)?;
        match self.earlier.announced.take() {
            Some((count, error)) if count != self.earlier.count => Err(error),
            _ => Ok(()),
        }
    }

    /// Reads all grids on the page but the last `held_back`, and drops their lines.
    fn read_page(&mut self, held_back: usize) -> Result<Puzzles> {
        let page = std::mem::take(&mut self.page);
        let kinds = classify(&page)?;
        let blocks = blocks::find(&page, &kinds);
        if blocks.is_empty() && held_back == 0 {
            refuse_numbers_without_grid(&page)?;
        }
        let ready = &blocks[..blocks.len().saturating_sub(held_back)];
        let mut puzzles = Puzzles::new();
        for block in ready {
            let is_alone = blocks.len() == 1 && self.earlier.count == 0;
            self.read_block(&page, &kinds, block, is_alone, &mut puzzles)?;
        }
        if held_back > 0 {
            self.page = page.after(ready.last().map_or(0, |block| block.with_captions.end));
        }
        Ok(puzzles)
    }

    fn read_block(
        &mut self,
        page: &Page,
        kinds: &[Kind],
        block: &Block,
        is_alone: bool,
        out: &mut Puzzles,
    ) -> Result {
        block.doubt.clone().map_or(Ok(()), Err)?;
        let line = page.lines()[block.rows.start].number;
        let indices = block
            .with_captions
            .clone()
            .filter(|&index| matches!(kinds[index], Kind::Caption));
        let caption_lines: Vec<&Line> = indices.map(|index| &page.lines()[index]).collect();
        self.check_codes(page, &caption_lines)?;
        let mut captions = Captions::read(page, &caption_lines)?;
        let is_told = |size: Size| match &self.settings.board {
            Some(board) => Size::of(board) == size,
            None => captions.tell(size),
        };
        let layout = lay_out(page, kinds, block, &is_told).map_err(|error| error.or_at(line))?;
        refuse_named_list(page, &layout.grid, &caption_lines)?;
        if !is_alone {
            refuse_scrap(&layout.grid).map_err(|error| error.or_at(line))?;
        }
        refuse_repeats(&layout.grid, &self.settings).map_err(|error| error.or_at(line))?;
        let size = layout.grid.size();
        if self.earlier.count == 0
            && let Some((count, span)) = captions.take_count(size)
            && count != 1
        {
            let mut error = disagreement(page, span, size);
            error.what += ", nor the number of grids";
            self.earlier.announced = Some((count, error));
        }
        let (givens, marks) = match Cells::new(page, &layout, &self.settings).read() {
            Ok(read) => read,
            // Numbers alone that make no puzzle may be data that belongs to a neighbour.
            Err(error) if is_mostly_clues(&layout.grid) => return Err(error.or_at(line)),
            Err(error) => {
                self.earlier.count += 1;
                out.push_back(Err(error.or_at(line)));
                return Ok(());
            }
        };
        if self
            .earlier
            .last
            .take()
            .is_some_and(|puzzle| solves(&givens, &puzzle))
        {
            if let Some(Ok(puzzle)) = out.back_mut() {
                puzzle.remark(&format!("its solution on line {line} is skipped"));
            }
            return Ok(());
        }
        self.earlier.count += 1;
        let highest = clues(&layout.grid.cells).max().unwrap_or(0) as usize;
        captions.check(page, &givens, highest, self.earlier.count)?;
        self.earlier.last = Some(givens.clone());
        let stated = StatedPuzzle::of_givens(line, givens, marks, &self.settings);
        out.push_back(stated.map_err(|error| error.or_at(line)));
        Ok(())
    }

    /// One set of flags cannot be right for grids whose headings name different rules.
    fn check_codes(&mut self, page: &Page, captions: &[&Line]) -> Result {
        for line in captions {
            let Some(code) = code_of(page.text(line.span)) else {
                continue;
            };
            let first = self.earlier.code.get_or_insert_with(|| code.clone());
            if *first != code {
                let what = format!(
                    "differs from the heading '{first}' before, so its grid may have \
                     other rules: give it a file of its own"
                );
                return Err(PuzzleError::quoting(page, line.span, &what));
            }
        }
        Ok(())
    }
}

/// Text between puzzle lines may hold titles and comments, but no data.
fn refuse_numbers_without_grid(page: &Page) -> Result {
    let is_comment = |line: &&Line| page.text(line.span).trim_start().starts_with(['#', '%']);
    for line in page.lines().iter().filter(|line| !is_comment(line)) {
        let text = page.text(line.span).trim_start();
        if text.starts_with("path ") || text.starts_with("queens ") {
            return Err(PuzzleError::at(
                line.number,
                "this line is a path or a placement, not a puzzle",
            ));
        }
        Captions::read(page, &[line])?;
    }
    Ok(())
}

/// Whether `full` fills every square of `puzzle`, and keeps its clues.
fn solves(full: &Givens, puzzle: &Givens) -> bool {
    let squares = full.board.square_count();
    let is_complete = |givens: &Givens| {
        givens.steps.len() == squares || givens.queens.len() == givens.board.width() as usize
    };
    let mut steps = full.steps.clone();
    steps.sort_unstable();
    full.board == puzzle.board
        && is_complete(full)
        && !is_complete(puzzle)
        && puzzle
            .steps
            .iter()
            .all(|step| steps.binary_search(step).is_ok())
        && puzzle
            .queens
            .iter()
            .all(|queen| full.queens.contains(queen))
}
