//! Reads a file or stdin in blocks of whole lines, as they come. Other encodings are turned into
//! UTF-8 on the way.

mod block;
mod decoder;

use std::ffi::OsStr;
use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read};
use std::ops::ControlFlow;
use std::os::fd::AsFd;
use std::sync::Arc;
use std::time::Duration;

use rudrata_core::internal::with_pool;

pub use block::Block;
pub(crate) use decoder::set_encoding;

use self::decoder::{Decoder, decoder};
use crate::{Failure, Place, Result, note, sys};

const LONGEST_LINE: usize = 256 << 20;

/// Bytes asked for at a time: few enough to stay in a core's own cache.
const READ_SIZE: usize = 256 << 10;

/// One input of a tool.
#[derive(Debug)]
pub struct Input {
    name: String,
    file: Arc<File>,
    decoder: Decoder,
    /// What was read after the last whole line.
    carried: Vec<u8>,
    /// All that has been read, while [`Input::preview`] runs.
    kept: Option<Vec<u8>>,
    lines_read: u64,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Reading,
    /// Within a line that is too long.
    Skipping,
    Ended,
}

impl Input {
    /// Opens a file operand; `-` is stdin.
    pub fn open(operand: &OsStr) -> Result<Input> {
        let name = Input::name_of(operand);
        let opened = if operand == "-" {
            io::stdin().as_fd().try_clone_to_owned().map(File::from)
        } else {
            File::open(operand)
        };
        let file = opened.map_err(|error| Failure::from(error).in_file(&name))?;
        if file.is_terminal() {
            note("reading from the terminal; Ctrl-D ends the input");
        }
        sys::enlarge_pipe(&file);
        let file = Arc::new(file);
        Ok(Input {
            name,
            decoder: decoder(file.clone()),
            file,
            carried: Vec::new(),
            kept: None,
            lines_read: 0,
            state: State::Reading,
        })
    }

    /// What messages call a file operand.
    pub fn name_of(operand: &OsStr) -> String {
        if operand == "-" {
            "stdin".to_owned()
        } else {
            operand.to_string_lossy().into_owned()
        }
    }

    /// What messages call this input.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Waits at most `patience` for more of the input, or for its end, and says whether that came.
    pub fn arrives_within(&self, patience: Duration) -> bool {
        self.state == State::Ended || sys::await_readable(&self.file, patience)
    }

    /// Whether opening its operand again gives the same bytes, unlike stdin or a pipe.
    pub fn can_reopen(&self) -> bool {
        let is_inherited = self.name == "stdin" || self.name.starts_with("/dev/");
        !is_inherited && self.file.metadata().is_ok_and(|file| file.is_file())
    }

    /// Shows `look` the blocks of a fresh input until it breaks, and then goes back to the
    /// beginning. They stay in memory meanwhile, so it also stops past 256 MiB, and at a failure,
    /// which the next reading meets again. Says whether it came to the end.
    pub fn preview(&mut self, mut look: impl FnMut(&Block) -> ControlFlow<()>) -> bool {
        self.kept = Some(Vec::new());
        let mut block = Block::default();
        let is_whole = loop {
            match self.read(&mut block) {
                Ok(true) => {}
                Ok(false) => break true,
                Err(_) => break false,
            }
            let is_full = self.kept.as_ref().map_or(0, Vec::len) > LONGEST_LINE;
            if look(&block).is_break() || is_full {
                break false;
            }
        };
        self.carried = self.kept.take().unwrap_or_default();
        self.lines_read = 0;
        self.state = State::Reading;
        is_whole
    }

    /// Calls `take` on every block that is left, or on the failure to read it, until it fails.
    pub fn for_each_block(&mut self, mut take: impl FnMut(Result<&Block>) -> Result) -> Result {
        let mut block = Block::default();
        loop {
            match self.read(&mut block) {
                Ok(true) => take(Ok(&block))?,
                Ok(false) => return Ok(()),
                Err(failure) => take(Err(failure))?,
            }
        }
    }

    /// Calls `work` on every block that is left, on up to `threads` threads. Then `take` gets the
    /// `S` that it has filled, or the failure to read the block, in the order of the input, until
    /// it fails. Each `S` is used again and again.
    pub fn in_parallel<S: Default + Send>(
        &mut self,
        threads: usize,
        work: impl Fn(&mut S, &Block) + Sync,
        mut take: impl FnMut(Result<&mut S>) -> Result,
    ) -> Result {
        let is_small = |file: Metadata| file.is_file() && file.len() < READ_SIZE as u64;
        let threads = if self.file.metadata().is_ok_and(is_small) {
            1
        } else {
            threads
        };
        let work = |(): &mut (), (mut task, read): (Box<(Block, S)>, Result)| {
            if read.is_ok() {
                work(&mut task.1, &task.0);
            }
            (task, read)
        };
        with_pool(threads, work, |pool| {
            let mut spare: Vec<Box<(Block, S)>> = Vec::new();
            loop {
                // No result is held back by a wait for input.
                while pool.pending() < 2 * threads - 1 {
                    let mut task = spare.pop().unwrap_or_default();
                    match self.read_lines(&mut task.0, pool.pending() == 0) {
                        Ok(true) => pool.submit((task, Ok(())), None),
                        Err(failure) => pool.submit((task, Err(failure)), None),
                        Ok(false) => {
                            spare.push(task);
                            break;
                        }
                    }
                }
                let Some((mut task, read)) = pool.next() else {
                    return Ok(());
                };
                take(read.map(|()| &mut task.1))?;
                spare.push(task);
            }
        })
    }

    /// Fills `block` with the whole lines that have arrived, at least one, and says whether there
    /// were any. After a failure, such as a line that is too long, the next call goes on with
    /// whatever can still be read.
    pub fn read(&mut self, block: &mut Block) -> Result<bool> {
        self.read_lines(block, true)
    }

    /// Unless it `may_wait`, it also gives `false` if no whole line has arrived yet.
    fn read_lines(&mut self, block: &mut Block, may_wait: bool) -> Result<bool> {
        block.begin(self.lines_read + 1, &self.carried);
        self.carried.clear();
        // Where a newline has not yet been looked for.
        let mut from = 0;
        loop {
            let bytes = block.bytes();
            let fresh = &block.bytes()[from..];
            let first_newline = memchr::memchr(b'\n', fresh).map(|at| from + at);
            if self.state == State::Skipping {
                let rest =
                    first_newline.map_or(Vec::new(), |newline| bytes[newline + 1..].to_vec());
                block.begin(self.lines_read + 1, &rest);
                if first_newline.is_some() {
                    self.state = State::Reading;
                    from = 0;
                    continue;
                }
            } else if first_newline.unwrap_or(bytes.len()) > LONGEST_LINE {
                self.carried.extend_from_slice(&bytes[LONGEST_LINE..]);
                self.state = State::Skipping;
                self.lines_read += 1;
                let place = Place {
                    file: &self.name,
                    line: self.lines_read,
                };
                return Err(Failure::error("the line is past the limit of 256 MiB").on_line(place));
            } else if let Some(last_newline) = memchr::memrchr(b'\n', fresh) {
                self.carried
                    .extend_from_slice(block.split_off(from + last_newline + 1));
                self.lines_read += block.count_lines();
                return Ok(true);
            }
            from = block.bytes().len();
            if !may_wait && !self.arrives_within(Duration::ZERO) {
                self.carried.extend_from_slice(block.bytes());
                return Ok(false);
            }
            if self.state == State::Ended || self.read_more(block)? == 0 {
                self.state = State::Ended;
                return Ok(from > 0);
            }
        }
    }

    fn read_more(&mut self, block: &mut Block) -> Result<usize> {
        let read = block.fill(READ_SIZE, |space| self.decoder.read(space));
        let added = read.map_err(|error| {
            self.state = State::Ended;
            Failure::from(error).in_file(&self.name)
        })?;
        if let Some(kept) = &mut self.kept {
            kept.extend_from_slice(&block.bytes()[block.bytes().len() - added..]);
        }
        Ok(added)
    }
}
