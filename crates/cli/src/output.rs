//! Where data goes. A closed pipe ends the tool quietly; any other failed write is an error.

use std::fs::File;
use std::io::{ErrorKind, Write};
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

    fn send(&self, mut bytes: &[u8]) -> Result {
        if self.is_terminal && !bytes.is_empty() {
            message::clear_status_line();
        }
        while !bytes.is_empty() {
            match (&*self.file).write(bytes) {
                Ok(0) => return Err(Failure::io("cannot write the output", &ErrorKind::WriteZero.into()).fatal()),
                Ok(written) => bytes = &bytes[written..],
                Err(error) => match error.kind() {
                    ErrorKind::Interrupted => {}
                    ErrorKind::WouldBlock => _ = sys::await_writable(&self.file, -1),
                    ErrorKind::BrokenPipe => return Err(Failure::QUIET),
                    _ => return Err(Failure::io("cannot write the output", &error).fatal()),
                },
            }
        }
        Ok(())
    }
}
