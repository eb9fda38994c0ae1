//! Runs the real tools in a shell, for the tests of whole pipelines and for the benchmarks.
//!
//! This crate is internal to Rudrata and is never packaged.

#![forbid(unsafe_code)]

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs};

/// Makes the code of the library's page a test.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct LibraryPage;

pub const TOOLS: [&str; 6] = [
    "gen-path",
    "validate",
    "render",
    "queens-unique",
    "stats",
    "gen-puzzle",
];

/// The top of the workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .expect("this crate lies two folders down")
}

/// The folder of the tools: the one that `$RUDRATA_TOOLS` names, or else that of this program's
/// build. `cargo test` does not build them, so the first call does.
pub fn tools() -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| {
        if let Some(folder) = env::var_os("RUDRATA_TOOLS") {
            return folder.into();
        }
        let program = env::current_exe().expect("this program has a path");
        let folder = program
            .ancestors()
            .skip(1)
            .find(|folder| !folder.ends_with("deps"))
            .expect("it lies in a folder");
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .current_dir(root())
            .args(["build", "--quiet", "--workspace", "--bins"]);
        cargo.args(folder.ends_with("release").then_some("--release"));
        let target_dir = folder.parent().expect("a profile's folder has a parent");
        cargo.arg("--target-dir").arg(target_dir);
        assert!(
            cargo.status().expect("cargo runs").success(),
            "the tools do not build"
        );
        folder.to_owned()
    })
}

/// Runs `script` in a scratch folder of its own. See [`Scratch::sh`].
pub fn sh(script: &str) -> Outcome {
    Scratch::new().sh(script)
}

/// An empty folder that is removed when this is dropped.
#[derive(Debug)]
pub struct Scratch(PathBuf);

impl Scratch {
    #[expect(clippy::new_without_default, reason = "making a folder is no default")]
    pub fn new() -> Scratch {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let name = format!(
            "rudrata-{}-{}",
            std::process::id(),
            MADE.fetch_add(1, Ordering::Relaxed)
        );
        let folder = env::temp_dir().join(name);
        fs::create_dir_all(&folder).expect("a scratch folder can be made");
        Scratch(folder)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Scratch {
        fs::write(self.0.join(name), contents).expect("a scratch file can be written");
        self
    }

    /// `bash -o pipefail` in this folder, with the tools on `$PATH`, the workspace at `$ROOT`, and
    /// nothing on stdin.
    pub fn shell(&self, script: &str) -> Command {
        self.shell_with(tools(), script)
    }

    /// The same with the tools of another build.
    pub fn shell_with(&self, tools: &Path, script: &str) -> Command {
        let path = format!(
            "{}:{}",
            tools.display(),
            env::var("PATH").unwrap_or_default()
        );
        let mut bash = Command::new("bash");
        bash.args(["-o", "pipefail", "-c", script])
            .current_dir(&self.0)
            .stdin(Stdio::null());
        bash.env("PATH", path)
            .env("ROOT", root())
            .env("LC_ALL", "C");
        bash
    }

    /// Runs `script` in [`Scratch::shell`]. A tool that panics fails the caller.
    pub fn sh(&self, script: &str) -> Outcome {
        let output = self.shell(script).output().expect("bash runs");
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let stdout = text(&output.stdout);
        let stderr = text(&output.stderr);
        assert!(!stderr.contains("panicked"), "{script}\n{stderr}");
        Outcome {
            script: script.to_owned(),
            code: output.status.code().unwrap_or(-1),
            stdout,
            stderr,
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// What a script did.
#[derive(Debug)]
pub struct Outcome {
    script: String,
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// Its stdout, having checked that it ended with 0.
    #[track_caller]
    pub fn ok(self) -> String {
        self.ends(0, "").stdout
    }

    /// Checks the exit code, and that stderr holds `message`.
    #[track_caller]
    pub fn ends(self, code: i32, message: &str) -> Outcome {
        assert!(
            self.code == code && self.stderr.contains(message),
            "{}\nexpected exit {code} and {message:?}, got exit {} and:\n{}",
            self.script,
            self.code,
            self.stderr
        );
        self
    }
}
