//! How much memory a count may take, from what Linux tells in `/proc` and `/sys`, or else from the
//! size of the machine.

use std::fs;
use std::path::Path;

use crate::{Flag, note, sys};

pub const MEMORY: Flag = Flag::value(
    "--memory",
    "SIZE",
    "use at most SIZE, such as 500M, 8G or 10% (default: half of what is free)",
);

/// What counts as free on a system that does not even tell how much memory it has.
const ASSUMED_FREE: u64 = 4 << 30;
/// The code and the buffers that the program has not touched yet when it starts to count.
const STILL_TO_LOAD: u64 = 1 << 20;

/// What one version of control groups calls things.
struct GroupNames {
    root: &'static str,
    limits: &'static [&'static str],
    usage: &'static str,
    idle_pages: &'static str,
}

const VERSION_1: GroupNames = GroupNames {
    root: "/sys/fs/cgroup/memory",
    limits: &["memory.limit_in_bytes"],
    usage: "memory.usage_in_bytes",
    idle_pages: "total_inactive_file ",
};

const VERSION_2: GroupNames = GroupNames {
    root: "/sys/fs/cgroup",
    // Past `memory.high` a process is not killed, but it is slowed to a crawl.
    limits: &["memory.max", "memory.high"],
    usage: "memory.current",
    idle_pages: "inactive_file ",
};

/// Reads a file, if it is there.
type Files<'a> = &'a dyn Fn(&Path) -> Option<String>;

fn read(path: &Path) -> Option<String> {
    fs::read_to_string(path).ok()
}

/// The bytes for a count: what the program itself leaves of `limit`, or else half of what is free.
pub fn for_counting(limit: Option<u64>) -> u64 {
    let Some(limit) = limit else {
        return free(&read) / 2;
    };
    let resident = field(&read, "/proc/self/status", "VmRSS:").unwrap_or(0);
    let ceiling = free_under_ulimits(&read).map_or(u64::MAX, |free| free / 4 * 3);
    limit.saturating_sub(resident + STILL_TO_LOAD).min(ceiling)
}

/// So many hundredths of what is free.
pub(crate) fn percent_of_free(percent: f64) -> u64 {
    (free(&read) as f64 * percent / 100.0) as u64
}

/// As many of `threads` as `ulimit` has room for. The allocator sets aside up to 128 MiB of
/// addresses for each further one, and aborts if they run out.
pub fn most_threads(threads: usize) -> usize {
    free_under_ulimits(&read).map_or(threads, |free| threads.min(1 + (free >> 30) as usize))
}

/// The least that the machine, the process's own limits and its control groups leave.
fn free(files: Files) -> u64 {
    let machine = field(files, "/proc/meminfo", "MemAvailable:").unwrap_or_else(presumably_free);
    let groups = files("/proc/self/cgroup".as_ref()).unwrap_or_default();
    let groups = groups.lines().filter_map(|line| free_in_group(files, line));
    groups
        .chain(free_under_ulimits(files))
        .fold(machine, u64::min)
}

/// For a system without `/proc`, such as macOS: half of the machine.
fn presumably_free() -> u64 {
    if let Some(installed) = sys::installed_memory() {
        return installed / 2;
    }
    note(format_args!(
        "the system does not tell its memory, so {} GiB count as free; {MEMORY} sets the limit",
        ASSUMED_FREE >> 30
    ));
    ASSUMED_FREE
}

fn free_under_ulimits(files: Files) -> Option<u64> {
    let left = |(limit, used)| {
        Some(
            field(files, "/proc/self/limits", limit)?.saturating_sub(field(
                files,
                "/proc/self/status",
                used,
            )?),
        )
    };
    [
        ("Max address space", "VmSize:"),
        ("Max data size", "VmData:"),
    ]
    .into_iter()
    .filter_map(left)
    .min()
}

/// What a line of `/proc/self/cgroup` leaves. The limit of every group above it holds too.
fn free_in_group(files: Files, line: &str) -> Option<u64> {
    let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
    let names = match controllers {
        "" => VERSION_2,
        _ if controllers.split(',').any(|name| name == "memory") => VERSION_1,
        _ => return None,
    };
    let left = |group: &Path| {
        let bytes = |name, key| field(files, Path::new(names.root).join(group).join(name), key);
        let limit = names
            .limits
            .iter()
            .filter_map(|&name| bytes(name, ""))
            .min()?;
        let used = bytes(names.usage, "").unwrap_or(0);
        // The kernel drops idle pages of files before it kills.
        let idle = bytes("memory.stat", names.idle_pages).unwrap_or(0);
        Some(limit.saturating_sub(used.saturating_sub(idle)))
    };
    Path::new(group.trim_start_matches('/'))
        .ancestors()
        .filter_map(left)
        .min()
}

/// The number of bytes after `key` at the start of a line. `max` and `unlimited` are no number.
fn field(files: Files, path: impl AsRef<Path>, key: &str) -> Option<u64> {
    let text = files(path.as_ref())?;
    let mut words = text
        .lines()
        .find_map(|line| line.strip_prefix(key))?
        .split_whitespace();
    let number: u64 = words.next()?.parse().ok()?;
    Some(if words.next() == Some("kB") {
        number.saturating_mul(1024)
    } else {
        number
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn free_with(files: &[(&str, &str)]) -> u64 {
        let all = [
            &[(
                "/proc/meminfo",
                "MemTotal: 900 kB\nMemAvailable:   800 kB\n",
            )],
            files,
        ]
        .concat();
        free(&|path| {
            all.iter()
                .find(|(name, _)| Path::new(name) == path)
                .map(|(_, text)| text.to_string())
        })
    }

    #[test]
    fn the_tightest_limit_holds() {
        assert_eq!(free(&|_| None), sys::installed_memory().unwrap() / 2);
        assert_eq!(free_with(&[]), 800 * 1024);
        let limits = "Max data size   unlimited  unlimited  bytes\n\
                      Max address space  5000  unlimited  bytes\n";
        assert_eq!(
            free_with(&[
                ("/proc/self/limits", limits),
                ("/proc/self/status", "VmSize:\t 1 kB\n")
            ]),
            3976
        );
    }

    #[test]
    fn control_groups_of_both_versions_hold() {
        let second = [
            ("/proc/self/cgroup", "0::/jobs/one\n"),
            ("/sys/fs/cgroup/jobs/one/memory.max", "max\n"),
            ("/sys/fs/cgroup/jobs/memory.max", "9000\n"),
            ("/sys/fs/cgroup/jobs/memory.current", "3000\n"),
            (
                "/sys/fs/cgroup/jobs/memory.stat",
                "anon 2500\ninactive_file 500\n",
            ),
        ];
        assert_eq!(free_with(&second), 6500);
        let high = [("/sys/fs/cgroup/jobs/one/memory.high", "4000\n")];
        assert_eq!(free_with(&[&second[..], &high].concat()), 4000);
        let first = [
            (
                "/proc/self/cgroup",
                "5:cpu:/\n4:memory:/seen/from/outside\n",
            ),
            ("/sys/fs/cgroup/memory/memory.limit_in_bytes", "7000\n"),
        ];
        assert_eq!(free_with(&first), 7000);
    }
}
