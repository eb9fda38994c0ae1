//! A listing as typed records. The engines spell lines, since that is most of their speed.

use std::ops::ControlFlow;

use super::{Progress, Sink};
use crate::{Error, Record, Watch};

/// Runs `list` with a sink that hands each record to `each`, and the progress to `watch`.
pub(crate) fn with_records<T>(
    each: &mut dyn FnMut(Record) -> ControlFlow<()>,
    watch: Watch<'_>,
    list: impl FnOnce(&mut dyn Sink) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut sink = Records {
        each,
        watch,
        failure: None,
    };
    let listed = list(&mut sink)?;
    sink.failure.map_or(Ok(listed), Err)
}

struct Records<'a> {
    each: &'a mut dyn FnMut(Record) -> ControlFlow<()>,
    watch: Watch<'a>,
    failure: Option<Error>,
}

impl Records<'_> {
    fn fail(&mut self, error: Error) -> ControlFlow<()> {
        self.failure = Some(error);
        ControlFlow::Break(())
    }
}

impl Sink for Records<'_> {
    fn lines(&mut self, batch: &[u8]) -> ControlFlow<()> {
        for line in batch.split(|&byte| byte == b'\n') {
            match Record::parse_line(line) {
                Ok(Some(record)) => (self.each)(record)?,
                Ok(None) => {}
                Err(error) => self.fail(error)?,
            }
        }
        ControlFlow::Continue(())
    }

    fn progress(&mut self, progress: &Progress<'_>) -> ControlFlow<()> {
        match (self.watch)(progress) {
            ControlFlow::Break(()) => self.fail(Error::stopped()),
            go_on => go_on,
        }
    }
}
