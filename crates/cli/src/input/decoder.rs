//! The bytes of an input, as UTF-8.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::flags::ENCODING;
use crate::{Args, Failure, Result, sys};

/// That of `--encoding`, which holds for every input of the process.
static TOLD: OnceLock<&Encoding> = OnceLock::new();

pub(super) type Decoder = DecodeReaderBytes<Waiting, Vec<u8>>;

/// Reads `--encoding`, before any input is opened.
pub(crate) fn set_encoding(args: &Args) -> Result {
    let told = args.read(ENCODING, |label| {
        Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
            format!("'{label}' is no encoding such as utf-8, utf-16le, windows-1252 or shift_jis")
        })
    })?;
    if let Some(encoding) = told {
        if args.inputs().is_empty() {
            return Err(Failure::error(format!("{ENCODING} needs a file to read")));
        }
        TOLD.get_or_init(|| encoding);
    }
    Ok(())
}

/// Decodes as a byte-order mark says, or else as `--encoding` does. With neither, the bytes pass
/// untouched and at no cost, so whoever reads them may meet some that are not UTF-8.
pub(super) fn decoder(file: Arc<File>) -> Decoder {
    let told = TOLD.get().copied();
    DecodeReaderBytesBuilder::new()
        .encoding(told)
        .bom_override(true)
        // Otherwise the mark of UTF-8 would not override the flag.
        .utf8_passthru(told.is_none())
        .strip_bom(true)
        .build(Waiting {
            file,
            has_ended: false,
        })
}

/// Reads a file, and waits for it even if it was opened not to block.
#[derive(Debug)]
pub(super) struct Waiting {
    file: Arc<File>,
    /// A terminal tells of its end only once.
    has_ended: bool,
}

impl Read for Waiting {
    fn read(&mut self, space: &mut [u8]) -> io::Result<usize> {
        while !self.has_ended {
            match self.file.read(space) {
                Ok(0) => self.has_ended = true,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                // Only a read shows the end: on macOS, `poll` misses that of a FIFO.
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    sys::await_readable(&self.file, Duration::from_millis(50));
                }
                read => return read,
            }
        }
        Ok(0)
    }
}
