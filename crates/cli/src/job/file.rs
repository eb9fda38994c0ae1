//! A checkpoint's file. One process holds it, and replaces it whole, after the output that it
//! accounts for is on disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use super::destination::Destination;
use super::saved::SavedJob;
use crate::{Failure, Result, disk, note};

const LOCK: &str = ".lock";
const DRAFT: &str = ".saving";

#[derive(Debug)]
pub(super) struct CheckpointFile {
    /// What messages call the file.
    pub(super) name: String,
    path: PathBuf,
    /// A lock on the checkpoint itself would be lost with every replacement.
    lock: File,
    /// What the file holds, or will hold once `saving` has ended.
    saved: Option<Arc<SavedJob>>,
    saving: Option<JoinHandle<Result>>,
}

impl CheckpointFile {
    /// Takes hold of the file, and reads it if it exists.
    pub(super) fn open(path: &Path) -> Result<CheckpointFile> {
        let name = path.display().to_string();
        // Replacing a link would cut it, and two names of one file would have two locks.
        let path = fs::canonicalize(path).unwrap_or_else(|_| disk::follow_links(path));
        if path.is_symlink() {
            return Err(Failure::error("its symbolic links go round in a circle").in_file(name));
        }
        if path.file_name().is_none() || fs::metadata(&path).is_ok_and(|file| !file.is_file()) {
            return Err(Failure::error("a checkpoint must be a regular file").in_file(name));
        }
        let lock = lock(&beside(&path, LOCK), &name)?;
        let mut file = CheckpointFile {
            name,
            path,
            lock,
            saved: None,
            saving: None,
        };
        file.saved = file
            .read()
            .map_err(|failure| failure.in_file(&file.name))?
            .map(Arc::new);
        Ok(file)
    }

    /// The files that a checkpoint at `path` uses.
    pub(super) fn paths(path: &Path) -> [PathBuf; 3] {
        [path.to_owned(), beside(path, LOCK), beside(path, DRAFT)]
    }

    pub(super) fn saved(&self) -> Option<&SavedJob> {
        self.saved.as_deref()
    }

    pub(super) fn is_saving(&self) -> bool {
        self.saving
            .as_ref()
            .is_some_and(|thread| !thread.is_finished())
    }

    /// Syncs `output`, then replaces the file. Both wait for the disk, so another thread does them.
    pub(super) fn begin_saving(&mut self, saved: SavedJob, output: Option<Destination>) -> Result {
        self.finish_saving()?;
        if self.saved() == Some(&saved) {
            return Ok(());
        }
        let name = self.name.clone();
        let path = self.path.clone();
        let saved = self.saved.insert(saved.into()).clone();
        let save = move || {
            output.as_ref().map_or(Ok(()), Destination::sync)?;
            replace(&path, &saved.to_text()).map_err(|error| cannot_save(&name, error))
        };
        match thread::Builder::new().spawn(save.clone()) {
            Ok(thread) => self.saving = Some(thread),
            Err(_) => save()?,
        }
        Ok(())
    }

    pub(super) fn finish_saving(&mut self) -> Result {
        self.saving.take().map_or(Ok(()), |thread| {
            thread.join().expect("saving does not panic")
        })
    }

    fn read(&self) -> Result<Option<SavedJob>> {
        let mut bytes = Vec::new();
        let read = File::open(&self.path).and_then(|mut file| {
            // Gigabytes of output that were named by mistake are not read to their end.
            (&mut file).take(64).read_to_end(&mut bytes)?;
            if bytes.starts_with(b"rudrata ") {
                file.read_to_end(&mut bytes)
            } else {
                Ok(0)
            }
        });
        match read {
            Ok(_) => SavedJob::from_text(&String::from_utf8_lossy(&bytes)).map(Some),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Failure::from(error).about("cannot read it")),
        }
    }
}

impl Drop for CheckpointFile {
    fn drop(&mut self) {
        // The job has ended, and a save that fails now leaves the one before it.
        _ = self.finish_saving();
        // Our locks are empty. A file of that name that is not belongs to the user.
        if self.lock.metadata().is_ok_and(|lock| lock.len() == 0) {
            _ = fs::remove_file(beside(&self.path, LOCK));
        }
    }
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn lock(path: &Path, name: &str) -> Result<File> {
    loop {
        let opened = File::options().append(true).create(true).open(path);
        let file = opened.map_err(|error| cannot_save(name, error))?;
        match disk::lock(&file) {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                let cause = format!(
                    "another process holds it; if none does, as when an NFS client has crashed, \
                     remove {}",
                    path.display()
                );
                return Err(Failure::error(cause).in_file(name));
            }
            Err(TryLockError::Error(_)) => note(format_args!(
                "{name}: its file system has no locks: run it only once"
            )),
        }
        // The last holder may have removed the file between our opening and our locking it.
        match (file.metadata(), fs::metadata(path)) {
            (Ok(held), Ok(named)) if held.ino() != named.ino() => {}
            (_, Err(error)) if error.kind() == ErrorKind::NotFound => {}
            _ => return Ok(file),
        }
    }
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let draft = beside(path, DRAFT);
    write_like(path, &draft, text)
        .and_then(|()| fs::rename(&draft, path))
        .inspect_err(|_| _ = fs::remove_file(&draft))?;
    disk::sync_folder_of(path);
    Ok(())
}

/// Writes `draft` with the mode of `model`, if that exists and the file system keeps modes.
fn write_like(model: &Path, draft: &Path, text: &str) -> io::Result<()> {
    // A draft that a kill has left may be read-only.
    _ = fs::remove_file(draft);
    let mut file = File::create(draft)?;
    _ = fs::metadata(model).and_then(|model| file.set_permissions(model.permissions()));
    file.write_all(text.as_bytes())?;
    disk::sync(&file)
}

fn cannot_save(name: &str, error: io::Error) -> Failure {
    Failure::from(error).about(format_args!("cannot save {name}"))
}
