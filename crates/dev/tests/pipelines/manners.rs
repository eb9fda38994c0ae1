//! What every tool does alike, as `docs/conventions.md` has it, for every tool and command.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use rudrata_dev::{Scratch, sh};

/// A closed tour.
const TOUR: &str = "path 3x3-1,1 knight 0,0 2503614";
const QUEENS: &str = "queens 4 1,3,0,2";
const SHARD: &str = "92 0/1 job";

/// Every way to read lines, with a line that it takes and whether it answers before its input ends.
const READERS: [(&str, &str, bool); 16] = [
    ("gen-puzzle make", QUEENS, true),
    ("validate", TOUR, true),
    ("render", TOUR, true),
    ("stats", TOUR, false),
    ("stats --magic", TOUR, true),
    ("stats --sum", SHARD, false),
    ("queens-unique --filter", QUEENS, true),
    ("queens-unique --from -", QUEENS, true),
    ("gen-path spoil", TOUR, true),
    ("gen-path close", TOUR, true),
    ("gen-path find --from -", TOUR, true),
    ("gen-path all --from -", TOUR, true),
    ("gen-path count --from -", TOUR, true),
    (
        "gen-path estimate --samples 100 --seed 1 --from -",
        TOUR,
        true,
    ),
    ("gen-path walk --seed 1 --from -", TOUR, true),
    ("gen-path next --plies 0 --from -", TOUR, true),
];

/// Every way to write without reading.
const WRITERS: [&str; 9] = [
    "gen-path find",
    "gen-path all --board 5x5",
    "gen-path count --board 5x5",
    "gen-path estimate --board 5x5 --samples 100 --seed 1",
    "gen-path walk --seed 1",
    "gen-path next",
    "queens-unique",
    "queens-unique --count",
    "queens-unique --one",
];

fn tool_of(command: &str) -> &str {
    command.split(' ').next().unwrap()
}

/// A script for each reader and writer that succeeds and prints something, with the name of its
/// tool.
fn jobs() -> impl Iterator<Item = (String, &'static str)> {
    let readers = READERS
        .into_iter()
        .map(|(command, line, _)| (format!("{command} <<< '{line}'"), tool_of(command)));
    readers.chain(WRITERS.map(|command| (command.to_owned(), tool_of(command))))
}

#[test]
fn threads_vectors_and_the_spelling_of_a_flag_change_no_byte() {
    for (job, tool) in jobs() {
        let [one, many] = if tool == "render" {
            ["--to grid", "--to=grid"]
        } else {
            ["--threads 1", "--threads=3"]
        };
        let printed = sh(&format!("{job} {one}")).ok();
        assert!(printed.ends_with('\n'), "{job}");
        assert_eq!(
            sh(&format!("RUDRATA_CPU=portable {job} {many}")).ok(),
            printed,
            "{job}"
        );
    }
}

#[test]
fn remarks_name_their_tool_and_quiet_drops_them() {
    for (job, tool) in jobs() {
        let loud = sh(&job).ends(0, "");
        let quiet = sh(&format!("{job} -q")).ends(0, "");
        assert!(
            loud.stderr
                .lines()
                .all(|line| line.starts_with(&format!("{tool}: "))),
            "{loud:?}"
        );
        assert_eq!(quiet.stderr, "", "{job}");
        assert_eq!(
            quiet.stdout,
            if tool == "validate" { "" } else { &loud.stdout },
            "{job}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for (job, tool) in jobs().chain(rudrata_dev::TOOLS.map(|tool| (format!("{tool} --help"), tool)))
    {
        sh(&format!("{job} > /dev/full"))
            .ends(2, &format!("{tool}: "))
            .ends(2, "No space left on device");
        assert_ne!(sh(&format!("{job} 2> /dev/full")).ok(), "");
    }
}

#[test]
fn a_closed_pipe_ends_a_tool_quietly_with_what_it_has_earned() {
    let into_closed_pipe = |job: &str| {
        let scratch = Scratch::new();
        let (_, pipe) = std::io::pipe().unwrap();
        let output = scratch.shell(job).stdout(pipe).output().unwrap();
        (
            output.status.code(),
            String::from_utf8_lossy(&output.stderr).into_owned(),
        )
    };
    for (job, _) in jobs() {
        assert_eq!(
            into_closed_pipe(&format!("{job} -q")),
            (Some(0), String::new()),
            "{job}"
        );
    }
    assert_eq!(
        into_closed_pipe(&format!("validate <<< $'{TOUR}7\\n{TOUR}'")).0,
        Some(1)
    );
    assert_eq!(
        into_closed_pipe(&format!("render <<< $'{TOUR}9\\n{TOUR}'")).0,
        Some(2)
    );
    for endless in [
        "gen-path all --piece hop | validate | render",
        "gen-path walk -n 99999999999 | gen-path spoil",
    ] {
        assert_eq!(sh(&format!("{endless} | head -1")).ok().lines().count(), 1);
    }
    assert!(
        sh("queens-unique 20 --all | head -1")
            .ok()
            .starts_with("queens 20 0,2,4,1,3,")
    );
}

#[test]
fn exit_codes_rank_errors_above_refusals() {
    let validate = |line: &str| sh(&format!("printf '%s\\n' '{TOUR}' '{line}' | validate"));
    validate("path 8x8 knight 0,0 22").ends(1, "unfinished");
    validate("path 8x8 knight 0,0 26").ends(1, "step 3 at 0,0 revisits");
    validate("path 8x8 knight 0,0 0").ends(1, "step 2 at 1,-2 is off the board");
    validate("path 8x8 knight 0,0 28").ends(2, "a digit that the piece lacks");
    validate("path 8x8 kni").ends(2, "validate: stdin:2");
    sh(&format!(
        "printf '%s\\n' {TOUR:?}7 {TOUR:?}9 {TOUR:?}7 | validate"
    ))
    .ends(2, "revisits");
    sh(&format!("echo {TOUR}7 | render && echo {TOUR}7 | stats")).ok();
    for none in [
        "gen-path --board 4",
        "gen-path all --board 4",
        "queens-unique 3",
        "queens-unique 3 --one",
    ] {
        assert_eq!(sh(none).ends(1, tool_of(none)).stdout, "");
    }
    assert_eq!(
        sh("gen-path count --board 4 && queens-unique 3 --count").ok(),
        "0\n0\n"
    );
    assert_eq!(
        sh("for i in 0 1 2; do queens-unique 4 --shard $i/3 || exit; done").ok(),
        format!("{QUEENS}\n")
    );
}

#[test]
fn a_bad_line_is_named_and_the_others_are_read() {
    for (command, line, _) in READERS {
        let outcome = sh(&format!(
            "printf '\\xef\\xbb\\xbf# title\\r\\n{line}\\r\\n\\npath 8x8\\n' | {command} -q"
        ));
        let outcome = outcome.ends(2, &format!("{}: stdin:4", tool_of(command)));
        assert_eq!(
            outcome
                .stderr
                .lines()
                .filter(|line| line.contains("stdin:"))
                .count(),
            1,
            "{outcome:?}"
        );
        if !["validate", "stats --sum"].contains(&command) {
            assert_eq!(
                outcome.stdout,
                sh(&format!("printf '{line}' | {command}")).ok(),
                "{command}"
            );
        }
    }
}

#[test]
fn a_mark_or_else_the_flag_tells_the_encoding() {
    let scratch = Scratch::new();
    for (command, line, _) in READERS {
        let expected = sh(&format!("{command} <<< '{line}'")).ok();
        let text = format!("# a crown: \u{265b}\r\n{line}\r\n");
        let marked = format!("\u{feff}{text}");
        let utf16 = |text: &str, bytes_of: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes_of).collect()
        };
        for (bytes, flags) in [
            (utf16(&marked, u16::to_le_bytes), ""),
            (utf16(&text, u16::to_be_bytes), "--encoding UTF-16BE"),
            (marked.into_bytes(), "--encoding utf-16le"),
        ] {
            let read = scratch
                .write("in", bytes)
                .sh(&format!("{command} {flags} < in"));
            assert_eq!(read.ok(), expected, "{command} {flags}");
        }
    }
}

#[test]
fn an_encoding_is_never_guessed() {
    let note = format!("printf '# note: L\\xf6sung\\n{QUEENS}\\n'");
    let caption = |flags: &str| sh(&format!("{note} | render {flags}")).ok();
    assert!(caption("--encoding latin1").contains("Lösung"));
    assert!(caption("").contains("L\u{fffd}sung"));
    let unmarked: Vec<u8> = QUEENS.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for command in ["render", "stats", "queens-unique --filter"] {
        let run = Scratch::new()
            .write("in", &unmarked)
            .sh(&format!("{command} in"));
        run.ends(2, "name its encoding with --encoding");
    }
    sh("render --encoding klingon").ends(2, "--encoding: 'klingon' is no encoding");
    sh("gen-path --encoding latin1").ends(2, "--encoding needs a file to read");
}

#[test]
fn other_text_is_sent_to_validate() {
    for (command, ..) in READERS
        .into_iter()
        .filter(|(command, ..)| !["validate", "stats --sum"].contains(command))
    {
        sh(&format!("echo 1 4 7 10 | {command}"))
            .ends(2, "stdin: only the line format is read; 'validate --keep'");
        let many = sh(&format!("seq 50 | {command} -q")).ends(2, "'validate --keep'");
        assert_eq!(many.stderr.lines().count(), 1, "{many:?}");
    }
}

#[test]
fn a_fault_in_a_puzzle_is_named_by_file_and_line() {
    for tool in ["gen-path", "validate"] {
        let puzzle = |text: &str| {
            Scratch::new()
                .write("in", text)
                .sh(&format!("{tool} --puzzle in"))
        };
        puzzle("\npuzzle 3x3 king 1@\n").ends(2, &format!("{tool}: in:2: "));
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_the_others_are_read() {
    let scratch = Scratch::new();
    for (command, line, _) in READERS
        .into_iter()
        .filter(|(command, ..)| !command.ends_with(['-', 'm']))
    {
        let alone = scratch
            .write("-f", line)
            .sh(&format!("{command} -- -f"))
            .ok();
        let outcome = scratch
            .sh(&format!("{command} absent . - < -f"))
            .ends(2, "absent: No such file");
        assert_eq!(
            outcome.ends(2, ".: Is a directory").stdout,
            alone,
            "{command}"
        );
    }
}

#[test]
fn binary_noise_gets_a_short_and_printable_refusal() {
    let scratch = Scratch::new();
    let mut rng = fastrand::Rng::with_seed(1);
    let noise: Vec<u8> = (0..100_000).map(|_| rng.u8(..)).collect();
    scratch.write("noise", &noise).write(
        "late",
        [format!("{TOUR}\n\x1b]0;title\x07\n").as_bytes(), &noise].concat(),
    );
    for (command, ..) in READERS {
        for file in ["noise", "late"] {
            let complaints = scratch
                .sh(&format!("{command} < {file}"))
                .ends(2, "stdin")
                .stderr;
            assert!(complaints.lines().count() < 100, "{command}");
            assert!(
                !complaints.contains(|c: char| c.is_control() && c != '\n'),
                "{command}: {complaints:?}"
            );
        }
    }
}

#[test]
fn a_slow_producers_lines_are_not_held_back() {
    for (command, line, _) in READERS.into_iter().filter(|&(_, _, streams)| streams) {
        let scratch = Scratch::new();
        let expected = sh(&format!("{command} <<< '{line}'")).ok();
        let mut shell = scratch.shell(command);
        let mut child = shell
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, printed) = mpsc::channel();
        std::thread::spawn(move || {
            stdout
                .lines()
                .try_for_each(|line| sender.send(line.unwrap()))
        });
        writeln!(stdin, "{line}").unwrap();
        // The input stays open meanwhile. The time only keeps a failure from hanging.
        for expected in expected.lines() {
            assert_eq!(
                printed.recv_timeout(Duration::from_secs(60)).as_deref(),
                Ok(expected),
                "{command}"
            );
        }
        drop(stdin);
        assert!(child.wait().unwrap().success(), "{command}");
    }
}

/// All that `script` shows when stdin, stdout and stderr are a terminal, by way of util-linux's
/// `script`.
#[cfg(target_os = "linux")]
fn on_a_terminal(script: &str) -> String {
    Scratch::new()
        .write("job", script)
        .sh("env -u NO_COLOR SHELL=/bin/sh script -qc 'bash job' /dev/null")
        .ok()
}

#[test]
#[cfg(target_os = "linux")]
fn colour_is_only_for_a_terminal_and_never_under_no_color() {
    let all =
        jobs().map(|(job, _)| job + "\n").collect::<String>() + &format!("validate <<< '{TOUR}7'");
    let has_colour = |shown: &str| {
        shown
            .split("\x1b[")
            .skip(1)
            .any(|code| !code.starts_with('K'))
    };
    assert!(has_colour(&on_a_terminal(&all)));
    assert!(!has_colour(&on_a_terminal(&format!(
        "export NO_COLOR=1\n{all}"
    ))));
    assert!(!sh(&format!("exec 2>&1\n{all}")).stdout.contains('\x1b'));
}

#[test]
#[cfg(target_os = "linux")]
fn a_tool_says_when_it_reads_from_the_terminal() {
    for command in [
        "validate",
        "render",
        "stats",
        "queens-unique --filter",
        "gen-path close",
    ] {
        let shown = on_a_terminal(command);
        assert!(
            shown.contains(&format!("{}: reading from the terminal", tool_of(command))),
            "{shown}"
        );
    }
}
