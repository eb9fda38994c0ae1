//! The few C calls that the standard library does not wrap.

use std::ffi::{c_int, c_short};
use std::fs::File;
use std::os::fd::AsRawFd;

#[cfg(target_os = "linux")]
type PollCount = std::ffi::c_ulong;
#[cfg(not(target_os = "linux"))]
type PollCount = std::ffi::c_uint;

#[repr(C)]
struct PollFd {
    fd: c_int,
    events: c_short,
    revents: c_short,
}

unsafe extern "C" {
    #[cfg(target_os = "linux")]
    fn fcntl(fd: c_int, command: c_int, ...) -> c_int;
    fn poll(fds: *mut PollFd, count: PollCount, milliseconds: c_int) -> c_int;
}

/// Asks for a pipe buffer of 1 MiB, the most that Linux grants by default. It does nothing to other files.
pub(crate) fn enlarge_pipe(_pipe: &File) {
    #[cfg(target_os = "linux")]
    {
        const F_SETPIPE_SZ: c_int = 1031;
        // SAFETY: the descriptor is open, and this command takes an integer and touches no memory of ours.
        unsafe { fcntl(_pipe.as_raw_fd(), F_SETPIPE_SZ, 1 << 20 as c_int) };
    }
}

/// Waits up to `milliseconds` for `file` to have data, end or fail, and says whether it did.
pub(crate) fn await_readable(file: &File, milliseconds: c_int) -> bool {
    const POLLIN: c_short = 1;
    await_event(file, POLLIN, milliseconds)
}

/// Waits up to `milliseconds` for `file` to take data or fail, and says whether it did.
pub(crate) fn await_writable(file: &File, milliseconds: c_int) -> bool {
    const POLLOUT: c_short = 4;
    await_event(file, POLLOUT, milliseconds)
}

fn await_event(file: &File, events: c_short, milliseconds: c_int) -> bool {
    let mut request = PollFd { fd: file.as_raw_fd(), events, revents: 0 };
    // SAFETY: the pointer is to one live `PollFd`, and the count is 1.
    unsafe { poll(&raw mut request, 1, milliseconds) > 0 }
}
