//! The few C calls that the standard library does not wrap.

use std::ffi::{c_int, c_short};
use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;
use std::time::Duration;

/// The largest pipe buffer that Linux grants by default.
const LARGEST_PIPE: c_int = 1 << 20;

/// Asks for half of the largest buffer, and says whether `pipe` has it.
pub(crate) fn enlarge_pipe(pipe: &File) -> bool {
    resize_pipe(pipe, LARGEST_PIPE / 2)
}

/// Asks for the half that [`enlarge_pipe`] has held back.
pub(crate) fn use_pipe_reserve(pipe: &File) {
    resize_pipe(pipe, LARGEST_PIPE);
}

#[cfg(target_os = "linux")]
fn resize_pipe(pipe: &File, bytes: c_int) -> bool {
    // SAFETY: the descriptor is open, and this command takes an integer and touches no memory.
    unsafe { libc::fcntl(pipe.as_raw_fd(), libc::F_SETPIPE_SZ, bytes) >= 0 }
}

#[cfg(not(target_os = "linux"))]
fn resize_pipe(_: &File, _: c_int) -> bool {
    false
}

/// Closes a file that is never dropped and never used again, and tells of any error.
pub(crate) fn close(file: &'static File) -> io::Result<()> {
    // SAFETY: the descriptor is open, and nothing else closes it.
    if unsafe { libc::close(file.as_raw_fd()) } == 0 {
        return Ok(());
    }
    match io::Error::last_os_error() {
        error if error.kind() == ErrorKind::Interrupted => Ok(()),
        error => Err(error),
    }
}

/// Hands `file` to its drive. On macOS, [`File::sync_all`] asks for more than that.
pub(crate) fn fsync(file: &File) -> io::Result<()> {
    // SAFETY: the descriptor is open, and the call touches no memory.
    match unsafe { libc::fsync(file.as_raw_fd()) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

/// The bytes of memory that the machine has, in use or not.
pub(crate) fn installed_memory() -> Option<u64> {
    // SAFETY: the call takes an integer and touches no memory.
    let ask = |name| u64::try_from(unsafe { libc::sysconf(name) }).ok();
    ask(libc::_SC_PHYS_PAGES)?.checked_mul(ask(libc::_SC_PAGESIZE)?)
}

/// Puts references to the first of `bytes` into `pipe`, and returns how many. Its reader sees any
/// later change to them.
#[cfg(target_os = "linux")]
pub(crate) fn splice_into(pipe: &File, bytes: &mut [u8]) -> io::Result<usize> {
    let slice = libc::iovec {
        iov_base: bytes.as_mut_ptr().cast(),
        iov_len: bytes.len(),
    };
    // SAFETY: the pointer is to one live `iovec`. On a descriptor that is open only for reading,
    // the call would write to the bytes; that is why they are borrowed mutably.
    let sent = unsafe { libc::vmsplice(pipe.as_raw_fd(), &raw const slice, 1, 0) };
    sent.try_into().map_err(|_| io::Error::last_os_error())
}

/// Asks that whole `pages` be huge ones, and says whether the system agrees.
#[cfg(target_os = "linux")]
pub(crate) fn prefer_huge_pages(pages: &mut [u8]) -> bool {
    // SAFETY: this advice changes no byte.
    unsafe { libc::madvise(pages.as_mut_ptr().cast(), pages.len(), libc::MADV_HUGEPAGE) == 0 }
}

/// Swaps whole `pages` for blank ones, and says whether it did. A pipe that refers to the old ones
/// keeps them.
#[cfg(target_os = "linux")]
pub(crate) fn renew_pages(pages: &mut [u8]) -> bool {
    const LARGEST_PAGE: usize = 64 << 10;
    // SAFETY: the call fails unless the slice starts a page, and it ends one too. So only its own
    // bytes change.
    pages.len().is_multiple_of(LARGEST_PAGE)
        && unsafe {
            libc::madvise(pages.as_mut_ptr().cast(), pages.len(), libc::MADV_DONTNEED) == 0
        }
}

/// Waits up to `patience` for `file` to have data, end or fail, and says whether it did.
pub(crate) fn await_readable(file: &File, patience: Duration) -> bool {
    await_event(file, libc::POLLIN, patience)
}

/// Waits up to `patience` for `file` to take data or fail, and says whether it did.
pub(crate) fn await_writable(file: &File, patience: Duration) -> bool {
    await_event(file, libc::POLLOUT, patience)
}

fn await_event(file: &File, events: c_short, patience: Duration) -> bool {
    let mut request = libc::pollfd {
        fd: file.as_raw_fd(),
        events,
        revents: 0,
    };
    let milliseconds = patience.as_millis().try_into().unwrap_or(-1);
    // SAFETY: the pointer is to one live `pollfd`, and the count is 1.
    unsafe { libc::poll(&raw mut request, 1, milliseconds) > 0 }
}
