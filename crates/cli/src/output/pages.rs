//! Gives a pipe pages of our own memory in place of a copy.
//!
//! `write` takes a fresh page for every 4 KiB and copies into it under the pipe's lock, while the reader waits.
//! Here the copy goes into one huge page, and the lock is held only to pass on references to it. A byte that has
//! been given is never written again, for the reader may have spliced it onward: a page that is full is left to
//! those who still refer to it, and the kernel supplies a new one.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::sync::{Mutex, PoisonError};

use crate::sys;

const HUGE_PAGE: usize = 2 << 20;

/// Fewer bytes than this are written as usual.
const LEAST_GIFT: usize = 16 << 10;

static SUPPLY: Mutex<Supply> = Mutex::new(Supply::Unneeded { written: 0 });

enum Supply {
    /// A short output would not repay the clearing of a huge page.
    Unneeded { written: usize },
    Page { bytes: &'static mut [u8], given: usize },
    /// The system has no huge pages, and small ones are slower than `write`; or it refuses one of the calls.
    Unavailable,
}

/// Does what `write` would do to `pipe`, or else gives `None` and leaves it to `write`.
pub(super) fn give(pipe: &File, bytes: &[u8]) -> Option<io::Result<usize>> {
    if bytes.len() < LEAST_GIFT {
        return None;
    }
    let supply = &mut *SUPPLY.lock().unwrap_or_else(PoisonError::into_inner);
    let gift = supply.copy(bytes)?;
    // Unlike `write`, one call stops as soon as the pipe is full.
    let mut sent = 0;
    while sent < gift.len() && (sent == 0 || !sys::stop_is_overdue()) {
        match sys::splice_into(pipe, &mut gift[sent..]) {
            Ok(more @ 1..) => sent += more,
            _ if sent > 0 => break,
            Err(error) if [ErrorKind::Interrupted, ErrorKind::BrokenPipe].contains(&error.kind()) => {
                return Some(Err(error));
            }
            _ => {
                *supply = Supply::Unavailable;
                return None;
            }
        }
    }
    Some(Ok(sent))
}

impl Supply {
    fn new() -> Supply {
        let setting = |name| fs::read_to_string(format!("/sys/kernel/mm/transparent_hugepage/{name}")).ok();
        if setting("enabled").is_none_or(|modes| modes.contains("[never]"))
            || setting("hpage_pmd_size").and_then(|size| size.trim().parse().ok()) != Some(HUGE_PAGE)
        {
            return Supply::Unavailable;
        }
        let memory = vec![0u8; 2 * HUGE_PAGE].leak();
        let start = memory.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        let bytes = &mut memory[start..start + HUGE_PAGE];
        if sys::prefer_huge_pages(bytes) { Supply::Page { bytes, given: 0 } } else { Supply::Unavailable }
    }

    /// Copies the first of `source` to memory that no pipe has seen.
    fn copy(&mut self, source: &[u8]) -> Option<&mut [u8]> {
        match self {
            Supply::Unneeded { written } if *written < 2 * HUGE_PAGE => *written += source.len(),
            Supply::Unneeded { .. } => *self = Supply::new(),
            Supply::Page { bytes, given } if *given == HUGE_PAGE => match sys::renew_pages(bytes) {
                true => *given = 0,
                false => *self = Supply::Unavailable,
            },
            Supply::Page { .. } | Supply::Unavailable => {}
        }
        let Supply::Page { bytes, given } = self else { return None };
        let length = source.len().min(HUGE_PAGE - *given);
        let gift = &mut bytes[*given..*given + length];
        gift.copy_from_slice(&source[..length]);
        *given += length;
        Some(gift)
    }
}
