//! Links, syncing and locking, on file systems that may not offer them.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::sys;

/// How long a process that has been killed may take to let go of its files.
const LOCK_WAIT: Duration = Duration::from_secs(3);

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Where a file that is written through `path` lies, whether or not it exists yet. That is itself a
/// link only if the links never end.
pub(crate) fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(target);
    }
    path
}

/// Waits until `file` is on disk. A pipe, or a file system that cannot tell, is no failure.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    if !file.metadata()?.is_file() {
        return Ok(());
    }
    let synced = match file.sync_all() {
        // On macOS that also empties the drive's own cache, which external disks may refuse.
        Err(error) if is_not_offered(&error) => sys::fsync(file),
        synced => synced,
    };
    match synced {
        Err(error) if is_not_offered(&error) => Ok(()),
        synced => synced,
    }
}

fn is_not_offered(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::InvalidInput | ErrorKind::Unsupported
    ) || matches!(error.raw_os_error(), Some(libc::ENOTSUP | libc::ENOTTY))
}

/// Makes a file's name outlast a power cut, where the file system offers that.
pub(crate) fn sync_folder_of(path: &Path) {
    if let Ok(folder) = File::open(follow_links(path).with_file_name(".")) {
        _ = folder.sync_all().or_else(|_| sys::fsync(&folder));
    }
}

/// Like [`File::try_lock`], but it gives the holder a few seconds to go.
pub(crate) fn lock(file: &File) -> Result<(), TryLockError> {
    let began = Instant::now();
    loop {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if began.elapsed() < LOCK_WAIT => {
                std::thread::sleep(Duration::from_millis(20));
            }
            outcome => return outcome,
        }
    }
}
