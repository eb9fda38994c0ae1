//! Draws from the whole list, if that is short.

use std::ops::ControlFlow;

use super::deliver::Delivery;
use super::{Sample, Trial};
use crate::run::Request;
use crate::tours::list_plan::list_tours;
use crate::{Error, ErrorKind, Progress, Run, Sink, random};

pub(super) fn draw(sample: &Sample<'_>, lines: u64, slices: u64, out: &mut Delivery<'_>) -> Trial {
    let line_bytes = 64 + sample.question.board.square_count() as u64;
    let most = lines.min(sample.bytes / (2 * line_bytes));
    let run = Run::new().threads(out.threads).limit(most + 1);
    let mut list = KeptLines {
        text: Vec::new(),
        starts: vec![0],
        out,
        heard: ControlFlow::Continue(()),
    };
    let request = Request::listing("", &run, &mut list).within(slices);
    match list_tours(sample.problem, request).map(|ended| ended.total.saturating_u64()) {
        _ if list.heard.is_break() => return Err(Error::stopped().into()),
        Ok(0) => return Err(sample.no_tour().into()),
        Ok(lines) if lines <= most => {}
        Err(error) if error.kind() != ErrorKind::GaveUp => return Err(error.into()),
        Ok(_) | Err(_) => return Ok(false),
    }
    let KeptLines { text, starts, .. } = list;
    let _ = out.in_batches(1024, |(): &mut (), rng, lines| {
        let number = random::place(rng, starts.len() - 1);
        lines.extend_from_slice(&text[starts[number]..starts[number + 1]]);
    });
    Ok(true)
}

/// Keeps the lines of a listing, and lets the caller stop it.
struct KeptLines<'a, 'b> {
    text: Vec<u8>,
    /// Where each line begins, and where the last ends.
    starts: Vec<usize>,
    out: &'a mut Delivery<'b>,
    heard: ControlFlow<()>,
}

impl Sink for KeptLines<'_, '_> {
    fn lines(&mut self, batch: &[u8]) -> ControlFlow<()> {
        let before = self.text.len();
        let newlines = memchr::memchr_iter(b'\n', batch);
        self.starts.extend(newlines.map(|at| before + at + 1));
        self.text.extend_from_slice(batch);
        ControlFlow::Continue(())
    }

    fn progress(&mut self, _: &Progress<'_>) -> ControlFlow<()> {
        self.heard = self.out.report();
        self.heard
    }
}
