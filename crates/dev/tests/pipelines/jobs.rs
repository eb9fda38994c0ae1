//! Long jobs: shards, outputs and checkpoints, under kills, signals and full disks.

use std::fs;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rudrata_dev::{Scratch, sh};

pub const SMALL: &str = "gen-path all --board 5x5";
pub const TO_FILE: &str = "--output F --checkpoint C";
const ENDLESS: &str = "gen-path all --piece hop --threads 2";

pub fn sorted(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.sort_unstable();
    lines
}

pub fn read(scratch: &Scratch, name: &str) -> String {
    fs::read_to_string(scratch.path().join(name)).unwrap_or_default()
}

fn start(scratch: &Scratch, command: &str) -> Child {
    scratch
        .shell(&format!("exec {command} -q"))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Runs `command` to its end, having killed it so often, a seeded while after a new checkpoint.
fn finish_despite_kills(scratch: &Scratch, command: &str, kills: u32) {
    let mut rng = fastrand::Rng::with_seed(8);
    for _ in 0..kills {
        let before = read(scratch, "C");
        let mut child = start(
            scratch,
            &format!(
                "{command} {TO_FILE} --checkpoint-every 0 --threads {}",
                rng.u8(1..5)
            ),
        );
        while read(scratch, "C") == before && child.try_wait().unwrap().is_none() {
            sleep(Duration::from_millis(1));
        }
        sleep(Duration::from_millis(rng.u64(..25)));
        child.kill().unwrap();
        assert!(
            matches!(child.wait().unwrap().code(), None | Some(0)),
            "{command}"
        );
    }
    scratch.sh(&format!("{command} {TO_FILE}")).ok();
}

fn check_kills(command: &str, kills: u32) {
    let scratch = Scratch::new();
    finish_despite_kills(&scratch, command, kills);
    assert!(
        sorted(&read(&scratch, "F")) == sorted(&sh(command).ok()),
        "{command}"
    );
    assert_eq!(scratch.sh("ls").ok(), "C\nF\n");
}

#[test]
fn kills_neither_lose_nor_repeat_a_line() {
    for command in [
        "gen-path all --board 6x6 --start a1",
        "gen-path count --board 6x7",
        "queens-unique 13 --all",
        "queens-unique 15 --count",
    ] {
        check_kills(command, 8);
    }
}

#[test]
#[ignore = "slow"]
fn twenty_kills_of_each_kind_of_job_lose_nothing() {
    for command in [
        "gen-path all --board 6x6 --undirected",
        "gen-path all --board 6x6 --via a1 --via c4 --via f6 --wall c3-d5 --join b2-d3",
        "gen-path all --closed --symmetric half-turn",
        "gen-path count --board 7x8 --closed",
        "gen-path count --board 7x7 --wall c3-d5 --join b2-d3",
        "gen-path count --board 6x6 --via a1 --via c4 --via f6",
        "gen-path count --board 7x7 --unique",
        "gen-path count --closed --symmetric half-turn",
        "queens-unique 16",
        "queens-unique 15 --block 2,2 --block 7,5",
        "queens-unique 17 --count",
        "queens-unique 17 --all --count",
        "queens-unique 17 --count --block 2,2 --block 7,5",
        "queens-unique 24 --all --count --symmetric half-turn",
    ] {
        check_kills(command, 20);
    }
}

#[test]
fn signals_stop_a_stream_cleanly_even_if_its_reader_is_stalled() {
    let scratch = Scratch::new();
    let mut all = String::new();
    for is_stalled in [false, true, false] {
        let mut child = start(&scratch, &format!("{ENDLESS} --checkpoint C"));
        let mut stdout = child.stdout.take().unwrap();
        (&mut stdout).take(1000).read_to_string(&mut all).unwrap();
        sh(&format!("kill -TERM {}", child.id())).ok();
        if is_stalled {
            child.wait().unwrap();
        }
        stdout.read_to_string(&mut all).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(15));
        assert!(read(&scratch, "C").len() < 1 << 20);
    }
    let lines = sorted(&all);
    assert!(
        lines
            .windows(2)
            .all(|pair| pair[0] != pair[1] && pair[0].len() == pair[1].len())
    );
    // What the checkpoint counts as done has all arrived.
    assert!(read(&scratch, "C").contains(&format!("\ndone {}\n", lines.len())));
}

#[test]
fn a_full_disk_leaves_whole_lines_and_the_job_goes_on() {
    let scratch = Scratch::new();
    let command = "gen-path all --board 5x6";
    scratch
        .sh(&format!(
            "ulimit -f 1000; {command} {TO_FILE} --checkpoint-every 0"
        ))
        .ends(2, "cannot write F");
    scratch.sh("validate -q F").ok();
    scratch
        .sh(&format!("printf 'path 5x6 kni' >> F; {command} {TO_FILE}"))
        .ends(0, "going on");
    assert_eq!(sorted(&read(&scratch, "F")), sorted(&sh(command).ok()));
}

#[test]
#[cfg(target_os = "linux")]
fn lines_that_could_not_be_written_are_not_saved_as_done() {
    let scratch = Scratch::new();
    scratch
        .sh(&format!("{SMALL} --output /dev/full --checkpoint D"))
        .ends(2, "No space left");
    assert!(read(&scratch, "D").contains("\ndone 0\n"));
}

#[test]
fn a_timeout_leaves_whole_lines_and_a_checkpoint_to_go_on_from() {
    for command in [
        "gen-path all --board 5x6",
        "gen-path count --board 6x6",
        "queens-unique 13 --count",
    ] {
        let scratch = Scratch::new();
        let job = format!("{command} {TO_FILE}");
        let gave_up = "gave up after 0 s: the same command goes on from C";
        scratch.sh(&format!("{job} --timeout 0")).ends(3, gave_up);
        scratch.sh(&job).ends(0, "going on");
        assert!(
            sorted(&read(&scratch, "F")) == sorted(&sh(command).ok()),
            "{command}"
        );
    }
    let scratch = Scratch::new();
    let script = format!("{ENDLESS} --timeout 0.05 --checkpoint C | validate | grep -c .");
    let lines = scratch.sh(&script).stdout;
    assert!(read(&scratch, "C").contains(&format!("\ndone {lines}")));
    assert_eq!(
        sh("gen-path count --board 9 --piece wazir --closed --timeout 600").ok(),
        "0\n"
    );
}

#[test]
fn a_finished_job_does_nothing() {
    for command in [
        SMALL,
        "gen-path all --piece hop -n 10",
        "gen-path count --board 5x5",
        "queens-unique --count",
        "queens-unique 13 --count",
        "queens-unique 11 --all --count --shard 2/7",
    ] {
        let scratch = Scratch::new();
        let first = scratch.sh(&format!("{command} {TO_FILE} && cat C F")).ok();
        assert_eq!(
            scratch
                .sh(&format!("{command} {TO_FILE} && cat C F"))
                .ends(0, "finished already")
                .stdout,
            first
        );
    }
    let twice = |command| {
        sh(&format!(
            "{command} --checkpoint C > first && {command} --checkpoint C"
        ))
        .ok()
    };
    assert_eq!(twice(SMALL), "");
    assert_eq!(twice("queens-unique --count"), "12\n");
}

#[test]
fn a_checkpoint_has_one_holder() {
    let scratch = Scratch::new();
    let mut holder = start(&scratch, &format!("{ENDLESS} --checkpoint C"));
    holder
        .stdout
        .as_mut()
        .unwrap()
        .read_exact(&mut [0])
        .unwrap();
    scratch
        .sh(&format!("ln -s C link; {ENDLESS} --checkpoint link"))
        .ends(2, "link: another process holds it; if none does")
        .ends(2, "/C.lock");
    holder.kill().and_then(|()| holder.wait()).unwrap();
    scratch
        .sh(&format!("{ENDLESS} --checkpoint C | head -1"))
        .ends(0, "going on");
}

#[test]
fn an_output_takes_the_lines_of_every_path() {
    let scratch = Scratch::new();
    scratch
        .sh("echo old > F; gen-path next --board 5x5 --plies 0 | gen-path all --from - --output F")
        .ends(1, "no tour");
    assert_eq!(sorted(&read(&scratch, "F")), sorted(&sh(SMALL).ok()));
}

/// Each of these has a term without any tour.
#[test]
fn shards_of_a_count_of_classes_add_up() {
    for (flags, classes) in [
        ("--piece hop --board 6 --closed", "1673\n"),
        ("--piece wazir --board 2x3", "3\n"),
        ("--board 5x6", "4696\n"),
    ] {
        let shards = format!("for i in 0 1; do gen-path count {flags} --unique --shard $i/2; done");
        assert_eq!(sh(&format!("{shards} | stats --sum")).ok(), classes);
    }
}

#[test]
fn a_shard_that_release_0_1_dealt_is_not_added_to_ours() {
    let ours = "gen-path count --board 5x6 --unique --shard 1/2";
    let sum = sh(&format!(
        "(echo 560 0/2 499fca4727511162; {ours}) | stats --sum"
    ));
    assert_eq!(sum.ends(2, "job").stdout, "");
}

#[test]
fn shards_make_up_the_whole() {
    for (list, count) in [
        (SMALL, "gen-path count --board 5x5"),
        ("queens-unique 9", "queens-unique 9 --count"),
    ] {
        let whole = sh(list).ok();
        for shards in [1, 2, 7] {
            let each = |command| {
                format!(
                    "for i in $(seq 0 {}); do {command} --shard $i/{shards} || exit; done",
                    shards - 1
                )
            };
            assert_eq!(sorted(&sh(&each(list)).ok()), sorted(&whole));
            assert_eq!(
                sh(&format!("{} | stats --sum", each(count))).ok(),
                format!("{}\n", whole.lines().count())
            );
        }
    }
    assert_eq!(
        sh("gen-path all --board 4x4 --shard 0/2; queens-unique 3 --shard 1/2").ok(),
        ""
    );
    sh("(queens-unique 8 --count --shard 0/2; queens-unique 9 --count --shard 1/2) | stats --sum")
        .ends(2, "job");
}

#[test]
fn an_empty_listing_gives_the_reason() {
    sh("gen-path all --board 7x7 --closed").ends(1, "25 dark squares and 24 light");
    sh("gen-path all --board 4x40 --closed").ends(1, "no tour exists: ");
    assert_eq!(sh(&format!("{SMALL} -n 0")).ok(), "");
}

/// The second is settled by no quick proof, and its listing would not end.
#[test]
fn a_listing_that_is_proved_empty_leaves_a_finished_checkpoint() {
    for problem in ["--board 7 --closed", "--piece zebra --board 12x14 --closed"] {
        let scratch = Scratch::new();
        let command = format!("gen-path all {problem} {TO_FILE}");
        scratch.sh(&command).ends(1, "no tour exists: ");
        assert!(read(&scratch, "C").contains("\ndone 0\nend\n"), "{problem}");
        scratch.sh(&command).ends(1, "finished already");
        scratch
            .sh(&format!("{SMALL} {TO_FILE}"))
            .ends(2, "it is for another job");
    }
}

#[test]
fn a_missing_input_is_named_once() {
    for command in [
        "gen-path all --from",
        "gen-path close",
        "gen-path next --from",
        "gen-path spoil",
        "queens-unique --from",
        "stats --sum",
    ] {
        assert_eq!(
            sh(&format!("{command} absent"))
                .ends(2, "absent")
                .stderr
                .lines()
                .count(),
            1,
            "{command}"
        );
    }
}

#[test]
fn a_file_is_written_where_its_link_points_even_if_that_is_not_there_yet() {
    let links =
        "mkdir here there; ln -s ../there/saved here/next; ln -s here/next C; ln -s there/tours F";
    let job = "gen-path all --board 5 --checkpoint C --output F";
    let script =
        format!("{links}; {job} && {job} && [[ -L C && -L F && -L here/next ]] && ls there");
    assert_eq!(
        sh(&script).ends(0, "finished already").stdout,
        "saved\ntours\n"
    );
    for (links, why) in [
        ("ln -s F C", "F is also the checkpoint's"),
        ("ln -s C F", "F is also the checkpoint's"),
        ("ln -s same C; ln -s same F", "F is also the checkpoint's"),
        ("ln -s C C", "go round in a circle"),
        ("ln -s absent/saved C", "cannot save C"),
    ] {
        sh(&format!("{links}; {job}")).ends(2, why);
    }
}
