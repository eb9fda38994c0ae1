//! Takes an input a line at a time, and reports what it holds a page at a time.

use std::collections::HashSet;

use rudrata_core::{Notation, Record};

use super::claims::{Body, Claim};
use super::found::Found;
use super::reading::{Reading, Trust};
use super::repeats::Repeats;
use super::stream::Sniffer;
use super::text::{Page, TokenKind};
use super::weigh::{self, Choice};
use super::{Finding, Format, Hints, OneLine, Source, Stream, forms, leftovers};

type Report<'a> = &'a mut dyn FnMut(Finding<'_>);

/// A page is read when it has this many lines or bytes.
const PAGE: (usize, usize) = (2048, 16 << 20);
/// What a page leaves unsettled is read again when it has grown by this factor, which keeps the work linear.
const GROWTH: usize = 4;
/// No record reaches across this many lines of prose.
const PROSE_THAT_SETTLES: usize = 8;

/// Reads one input.
#[derive(Debug)]
pub struct Reader<'a> {
    hints: &'a Hints,
    page: Page,
    /// The lines and bytes at which the page is read next.
    due: (usize, usize),
    /// `None` once the input is known to be no stream.
    sniffer: Option<Sniffer>,
    /// The formats of the firm records so far, each with the look of the lines that they began on.
    styles: HashSet<(Format, u64)>,
    repeats: Repeats,
    first_binary_line: Option<u64>,
    /// The first line of text that is no longer on the page.
    first_line_gone: Option<u64>,
    has_reported: bool,
}

/// Why a page is read.
#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    Full,
    Pause,
    End,
}

impl<'a> Reader<'a> {
    pub fn new(hints: &'a Hints) -> Reader<'a> {
        let (page, styles, repeats, sniffer) =
            (Page::default(), HashSet::new(), Repeats::default(), Some(Sniffer::default()));
        Reader {
            hints,
            page,
            due: PAGE,
            sniffer,
            styles,
            repeats,
            first_binary_line: None,
            first_line_gone: None,
            has_reported: false,
        }
    }

    /// Takes the next line, unless that is the input's first record and begins a stream. The caller then reads
    /// that line and the rest by itself.
    pub fn feed(&mut self, number: u64, line: &[u8], report: Report<'_>) -> Option<Stream> {
        if let Some(stream) = self.sniffer.as_mut().and_then(|sniffer| sniffer.sniff(line, self.hints)) {
            self.sniffer = None;
            if self.yields_to(&stream, report) {
                return Some(stream);
            }
        }
        if self.page.size() + line.len() > Page::LARGEST {
            let line = self.page.lines().first().map_or(number, |line| line.number);
            self.refuse(
                Some(line),
                "this block is past the limit of 256 MiB; only the line format has no such limit",
                report,
            );
            self.page = Page::default();
        } else if !self.page.push(number, line) {
            self.first_binary_line.get_or_insert(number);
        } else if self.page.lines().len() >= self.due.0 || self.page.size() >= self.due.1 {
            self.read_page(Occasion::Full, report);
            self.due = (PAGE.0.max(GROWTH * self.page.lines().len()), PAGE.1.max(GROWTH * self.page.size()));
        }
        None
    }

    /// Reports the solutions that are known to have ended, while the next line is slow to come.
    pub fn pause(&mut self, report: Report<'_>) {
        if self.page.size() < PAGE.1 / 16 {
            self.read_page(Occasion::Pause, report);
        }
    }

    /// Reports all that is left. An input that `is_whole`, with no line lost, gets a record or an `Unreadable`.
    pub fn finish(mut self, is_whole: bool, report: Report<'_>) {
        let is_empty = self.first_line_gone.is_none() && self.page.all_tokens().is_empty();
        self.read_page(Occasion::End, report);
        match (self.first_binary_line, self.hints.format) {
            (Some(line), _) if self.has_reported => self.refuse(Some(line), "this line is binary, not text", report),
            (Some(_), _) => self.refuse(None, "no record: the input is binary, not text", report),
            _ if self.has_reported || !is_whole => {}
            _ if is_empty => self.refuse(None, "no record: the input is empty", report),
            (_, Some(format)) => {
                self.refuse(None, &format!("no record: nothing reads as --format {}", format.name()), report)
            }
            _ => self.refuse(None, "no record: nothing reads as a tour or as a placement of queens", report),
        }
    }

    fn refuse(&mut self, line: Option<u64>, why: &str, report: Report<'_>) {
        self.has_reported = true;
        report(Finding::Unreadable { line, why: why.to_owned() });
    }

    /// Whether no record came before a stream. If so, what did come before the line format is reported as wrong.
    fn yields_to(&mut self, stream: &Stream, report: Report<'_>) -> bool {
        let parse = |line: &super::text::Line| {
            Some((line.number, Record::parse_line(self.page.text(line.span).as_bytes()).err()?))
        };
        let errors: Vec<_> = self.page.lines().iter().filter_map(parse).collect();
        if !errors.is_empty()
            && forms::claims(&self.page, self.hints).iter().any(|claim| claim.trust() == Some(Trust::Firm))
        {
            return false;
        }
        if let Some(line) = self.first_binary_line {
            self.refuse(Some(line), "this line is binary, not text", report);
        }
        if matches!(stream, Stream::Lines) {
            if let Some(line) = self.first_line_gone {
                self.refuse(Some(line), "this and many later lines are not in the line format", report);
            }
            errors.iter().for_each(|(line, error)| self.refuse(Some(*line), &error.to_string(), report));
        }
        true
    }

    fn read_page(&mut self, occasion: Occasion, report: Report<'_>) {
        let page = std::mem::take(&mut self.page);
        let claims = forms::claims(&page, self.hints);
        let choices = weigh::choose(&claims, self.hints);
        let settled = settled_lines(&page, &choices, occasion);
        let is_settled = |choice: &&Choice<'_>| page.index_at(choice.claim.span.end) < settled;
        let firm =
            choices.iter().filter(|choice| choice.claim.trust() == Some(Trust::Firm) && choice.ambiguity().is_none());
        self.styles.extend(firm.filter_map(|choice| style(&page, choice.claim)));
        let best = choices.iter().filter_map(|choice| choice.claim.trust()).max();
        let is_last_resort = occasion == Occasion::End && !self.has_reported && self.first_binary_line.is_none();
        let least_trust = best.filter(|_| is_last_resort).unwrap_or(Trust::Firm);

        let mut next_line = 0;
        for (index, choice) in choices.iter().take_while(is_settled).enumerate() {
            let first_line = page.index_at(choice.claim.span.start);
            self.review(&page, next_line..first_line.max(next_line), report);
            self.take(&page, choice, choices.get(index + 1), least_trust, report);
            next_line = page.index_at(choice.claim.span.end) + 1;
        }
        self.review(&page, next_line..settled, report);
        let is_text =
            |line: &&super::text::Line| !matches!(Record::parse_line(page.text(line.span).as_bytes()), Ok(None));
        self.first_line_gone =
            self.first_line_gone.or_else(|| page.lines()[..settled].iter().find(is_text).map(|line| line.number));
        self.page = if settled == 0 { page } else { page.after(settled) };
    }

    fn review(&mut self, page: &Page, lines: std::ops::Range<usize>, report: Report<'_>) {
        if self.first_binary_line.is_none() {
            leftovers::review(page, lines, &mut |finding| {
                self.has_reported |= matches!(finding, Finding::Unreadable { .. });
                report(finding);
            });
        }
    }

    fn take(
        &mut self,
        page: &Page,
        choice: &Choice<'_>,
        next: Option<&Choice<'_>>,
        least_trust: Trust,
        report: Report<'_>,
    ) {
        let line = page.line_at(choice.claim.span.start);
        let mut skip = |why: String| report(Finding::Skipped { line: line.number, why });
        let is_familiar = |claim: &&Claim| {
            claim.trust() >= Some(Trust::Weak) && style(page, claim).is_some_and(|style| self.styles.contains(&style))
        };
        let familiar = std::iter::once(choice.claim).chain(choice.rivals.iter().copied()).find(is_familiar);
        let ambiguity = choice.ambiguity();
        let is_trusted = choice.claim.trust() >= Some(least_trust) && ambiguity.is_none();
        match (&choice.claim.body, if is_trusted { Some(choice.claim) } else { familiar }, ambiguity) {
            (Body::EmptyBoard(_), ..) => skip("an empty board".to_owned()),
            (Body::Broken(why), ..) => self.refuse(Some(line.number), why, report),
            (Body::Exact(format, record), ..) => {
                let (text, notation) = (page.text(line.span).as_bytes(), self.hints.notation.unwrap_or(Notation::Xy));
                self.pass_on(
                    record,
                    *format,
                    &OneLine { number: line.number, text, reading: format.name(), notation },
                    report,
                );
            }
            _ if next.is_some_and(|next| is_puzzle_of(page, choice.claim, next.claim)) => {
                skip("a puzzle before its solution".to_owned())
            }
            (_, Some(claim), _) => {
                for reading in claim.readings() {
                    match reading.record() {
                        Ok(record) => self.pass_on(
                            &record,
                            reading.format,
                            &Found::new(page, self.hints, claim.span, reading),
                            report,
                        ),
                        Err(error) => self.refuse(Some(line.number), &error.to_string(), report),
                    }
                }
            }
            (_, None, Some(why)) => self.refuse(Some(line.number), &why, report),
            (Body::Readings(readings), None, None) if readings[0].stops.len() + readings[0].empty_cells > 2 => {
                skip(format!("too little like a solution, though it could be read as {}", readings[0].format.name()));
            }
            _ => {}
        }
    }

    fn pass_on(&mut self, record: &Record, format: Format, source: &dyn Source, report: Report<'_>) {
        (self.sniffer, self.has_reported) = (None, true);
        report(match self.repeats.earlier_format(record, format) {
            Some(earlier) => Finding::Skipped {
                line: source.line(),
                why: format!("a record that was already shown as {}", earlier.name()),
            },
            None => Finding::Record(record, source),
        });
    }
}

/// How many of the page's lines are read for good, whatever follows.
fn settled_lines(page: &Page, choices: &[Choice<'_>], occasion: Occasion) -> usize {
    let lines = page.lines();
    let extent = |choice: &Choice<'_>| page.index_at(choice.claim.span.start)..page.index_at(choice.claim.span.end) + 1;
    let is_firm = |choice: &Choice<'_>| choice.claim.trust() == Some(Trust::Firm);
    let is_finished = |choice: &Choice<'_>| is_firm(choice) && choice.claim.readings().iter().all(Reading::is_finished);
    let is_break = |line: &super::text::Line| page.tokens(line).is_empty() || page.is_prose(line);
    let has_ended = |&index: &usize| {
        let (choice, next) = (&choices[index], choices.get(index + 1));
        match occasion {
            Occasion::Pause => {
                is_finished(choice)
                    && (next.is_some_and(is_firm) || lines.get(extent(choice).end).is_some_and(is_break))
            }
            _ => is_firm(choice) && next.is_some_and(is_firm),
        }
    };
    let by_records = (0..choices.len()).rfind(has_ended).map_or(0, |index| extent(&choices[index]).end);
    let by_prose = (0..lines.len()).rev().filter(|&index| page.is_prose(&lines[index])).nth(PROSE_THAT_SETTLES);
    let settled = match occasion {
        Occasion::End => return lines.len(),
        Occasion::Full => by_records.max(by_prose.unwrap_or(0)),
        Occasion::Pause => by_records,
    };
    choices
        .iter()
        .rev()
        .map(extent)
        .fold(settled, |settled, extent| if extent.end > settled { settled.min(extent.start) } else { settled })
}

/// The format of a claim, and for a list the way in which its line begins.
fn style(page: &Page, claim: &Claim) -> Option<(Format, u64)> {
    let format = claim.readings().first()?.format;
    if matches!(format, Format::Grid | Format::Picture | Format::Fen) {
        return Some((format, 0));
    }
    let tokens = page.tokens(page.line_at(claim.span.start));
    let before = &tokens[..tokens.partition_point(|token| token.span.start < claim.span.start).min(2)];
    let brackets = before.iter().filter(|token| token.kind == TokenKind::Open).count();
    Some((format, page.wording(before).wrapping_add(u64::from(brackets > 0))))
}

/// Whether a grid holds only some clues, and the next claim is a path that meets them all.
fn is_puzzle_of(page: &Page, claim: &Claim, next: &Claim) -> bool {
    let ([puzzle], [solution]) = (claim.readings(), next.readings()) else { return false };
    let step_of = |span| page.text(span).parse::<usize>().ok()?.checked_sub(puzzle.base.unwrap_or(1) as usize);
    (puzzle.format == Format::Grid && puzzle.size == solution.size && puzzle.stops.len() < solution.stops.len())
        && (puzzle.stops.len() == 1 || puzzle.defect.is_some())
        && puzzle.stops.iter().all(|clue| {
            step_of(clue.span).and_then(|step| solution.stops.get(step)).is_some_and(|stop| stop.square == clue.square)
        })
}
