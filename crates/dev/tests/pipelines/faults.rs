//! Nothing is lost when the system misbehaves: late errors, limits, narrow pipes and stale locks.

#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::Read;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::thread::sleep;
use std::time::Duration;

use rudrata_dev::{Scratch, sh};

const WRITERS: [&str; 5] = [
    "gen-path all --board 5x5",
    "queens-unique 10",
    "validate tours",
    "render tours",
    "stats --magic tours",
];

/// A folder with some `tours`, and with `faults.c` built as `faults.so`.
fn scratch() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("faults.c", include_str!("faults.c"));
    scratch
        .sh("cc -shared -fPIC faults.c -o faults.so && gen-path all --board 5x5 > tours")
        .ok();
    scratch
}

/// What goes before a command so that it meets `fault`.
fn under(fault: &str) -> String {
    format!("env LD_PRELOAD=./faults.so FAULT={fault}")
}

/// Waits until `child` has slept for a while on end, as when it is blocked in a write or an open.
fn await_blocked(child: &Child) {
    let mut asleep = 0;
    while asleep < 10 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
        assert!(!stat.contains(") Z "), "it has ended");
        asleep = if stat.contains("(gen-path) S ") {
            asleep + 1
        } else {
            0
        };
        sleep(Duration::from_millis(5));
    }
}

fn terminate(mut child: Child) {
    sh(&format!("kill -TERM {}", child.id())).ok();
    assert_eq!(child.wait().unwrap().signal(), Some(15));
}

#[test]
fn an_error_at_close_or_sync_is_exit_2() {
    let scratch = scratch();
    for command in WRITERS {
        let script = format!("{} {command} > F", under("quota-at-close"));
        scratch
            .sh(&script)
            .ends(2, "cannot write the output: Disk quota exceeded");
    }
    for fault in ["quota-at-close", "quota-at-sync"] {
        for command in ["gen-path all --board 5x5", "queens-unique --count"] {
            let script = format!("{} {command} --output F", under(fault));
            scratch
                .sh(&script)
                .ends(2, "cannot write F: Disk quota exceeded");
        }
    }
}

#[test]
fn a_file_system_that_cannot_sync_is_no_failure() {
    let job = "gen-path all --board 5x5 --output F --checkpoint C";
    let scratch = scratch();
    for fault in ["no-sync", "external-disk"] {
        scratch
            .sh(&format!("{} {job} && cmp F tours && rm F C", under(fault)))
            .ok();
    }
}

#[test]
fn a_file_past_its_size_limit_is_an_error_in_every_tool() {
    let scratch = scratch();
    for command in WRITERS {
        let script = format!("ulimit -f 1; {command} > F");
        scratch
            .sh(&script)
            .ends(2, "cannot write the output: File too large");
    }
}

/// Stops a listing whose reader has stalled, and returns what that reader can still take.
fn stop_stalled(scratch: &Scratch, command: &str, is_socket: bool) -> String {
    let (reader, writer): (OwnedFd, OwnedFd) = if is_socket {
        UnixStream::pair()
            .map(|(a, b)| (a.into(), b.into()))
            .unwrap()
    } else {
        std::io::pipe().map(|(a, b)| (a.into(), b.into())).unwrap()
    };
    let script = format!("exec {command}");
    let child = scratch.shell(&script).stdout(writer).spawn().unwrap();
    let mut reader = File::from(reader);
    let mut taken = String::new();
    (&mut reader).take(1).read_to_string(&mut taken).unwrap();
    await_blocked(&child);
    terminate(child);
    reader.read_to_string(&mut taken).unwrap();
    assert!(taken.ends_with('\n'), "{command}");
    taken
}

#[test]
fn a_stop_leaves_whole_lines_in_any_stream_and_the_next_run_has_the_rest() {
    const JOB: &str = "gen-path all -q --board 5x6 --threads 1";
    let whole = sh(&format!("{JOB} | sort")).ok();
    let whole = &whole;
    std::thread::scope(|scope| {
        for (fault, is_socket) in [("none", true), ("small-pipes", false)] {
            scope.spawn(move || {
                let scratch = scratch();
                let job = format!("{} {JOB} --checkpoint C", under(fault));
                scratch.write("first", stop_stalled(&scratch, &job, is_socket));
                assert!(scratch.sh(&format!("{job} | sort - first")).ok() == *whole);
            });
        }
        assert!(stop_stalled(&Scratch::new(), JOB, false).len() < whole.len());
    });
}

#[test]
fn a_signal_is_heard_while_the_output_waits_for_its_reader() {
    for checkpoint in ["", "--checkpoint C"] {
        let scratch = Scratch::new();
        let script = format!("mkfifo F; exec gen-path all --board 5x5 --output F {checkpoint}");
        let child = scratch.shell(&script).spawn().unwrap();
        await_blocked(&child);
        terminate(child);
    }
}

#[test]
fn a_lock_that_is_about_to_be_freed_is_waited_for() {
    for name in ["C.lock", "F"] {
        let scratch = Scratch::new();
        let held = File::create(scratch.path().join(name)).unwrap();
        held.lock().unwrap();
        let script = "exec gen-path all -q --board 5x5 --output F --checkpoint C";
        let mut child = scratch.shell(script).spawn().unwrap();
        await_blocked(&child);
        held.unlock().unwrap();
        assert!(child.wait().unwrap().success(), "{name}");
        assert_eq!(scratch.sh("grep -c . F").ok(), "1728\n");
    }
}

#[test]
fn a_checkpoint_keeps_its_mode() {
    let job = "gen-path all -q --board 5x6 --output F --checkpoint C";
    let script = format!("(ulimit -f 100; {job}); chmod 600 C; umask 022; {job} && stat -c %a C");
    assert_eq!(sh(&script).ok(), "600\n");
}
