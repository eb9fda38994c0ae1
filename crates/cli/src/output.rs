//! Where data goes. A closed pipe ends the tool quietly; any other failed write is an error.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::mem::ManuallyDrop;
use std::os::fd::FromRawFd;

use crate::{Failure, Result, Stream, message, sys};

/// Bytes that are gathered before a write.
const BATCH: usize = 128 << 10;

/// Buffered stdout. Dropping it writes nothing: call [`Output::flush`].
#[derive(Debug)]
pub struct Output {
    file: ManuallyDrop<File>,
    buffer: Vec<u8>,
    is_terminal: bool,
}

impl Output {
    pub fn stdout() -> Output {
        // SAFETY: descriptor 1 is open for as long as the process runs, and `ManuallyDrop` never closes it.
        let file = ManuallyDrop::new(unsafe { File::from_raw_fd(1) });
        sys::enlarge_pipe(&file);
        Output { file, buffer: Vec::new(), is_terminal: Stream::Stdout.is_terminal() }
    }

    /// Lets `append` add to the buffer, which is written once it is large.
    pub fn append(&mut self, append: impl FnOnce(&mut Vec<u8>)) -> Result {
        append(&mut self.buffer);
        if self.buffer.len() >= BATCH { self.flush() } else { Ok(()) }
    }

    /// Writes what is buffered, then `bytes`, without copying them.
    pub fn write(&mut self, bytes: &[u8]) -> Result {
        self.flush()?;
        self.send(bytes)
    }

    /// Writes what is buffered, then `text`.
    pub fn print(&mut self, text: &str) -> Result {
        self.write(text.as_bytes())
    }

    pub fn flush(&mut self) -> Result {
        let sent = self.send(&self.buffer);
        self.buffer.clear();
        sent
    }

    fn send(&self, bytes: &[u8]) -> Result {
        send(&self.file, self.is_terminal, bytes).map(drop).map_err(|error| write_failure("the output", &error))
    }
}

/// Writes `bytes` and returns those that are left: none, unless a stop that a signal asked for is overdue.
pub(crate) fn send<'a>(mut file: &File, is_terminal: bool, mut bytes: &'a [u8]) -> io::Result<&'a [u8]> {
    if is_terminal && !bytes.is_empty() {
        message::clear_status_line();
    }
    while !bytes.is_empty() {
        match file.write(bytes) {
            Ok(0) => return Err(ErrorKind::WriteZero.into()),
            Ok(written) => bytes = &bytes[written..],
            Err(error) => match error.kind() {
                ErrorKind::Interrupted => {}
                ErrorKind::WouldBlock => _ = sys::await_writable(file, -1),
                _ => return Err(error),
            },
        }
        if !bytes.is_empty() && sys::stop_is_overdue() {
            break;
        }
    }
    Ok(bytes)
}

pub(crate) fn write_failure(what: &str, error: &io::Error) -> Failure {
    match error.kind() {
        ErrorKind::BrokenPipe => Failure::QUIET,
        _ => Failure::io(format_args!("cannot write {what}"), error).fatal(),
    }
}
