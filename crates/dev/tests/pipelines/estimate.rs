//! `gen-path estimate`.

use rudrata_dev::sh;

/// The decimal logarithm of a printed number, which may be too large for an `f64`.
fn log10(number: &str) -> f64 {
    let (digits, exponent) = number.split_once('e').unwrap_or((number, "0"));
    digits.parse::<f64>().unwrap().log10() + exponent.parse::<f64>().unwrap()
}

#[track_caller]
fn is_near(flags: &str, count: &str, factor: f64) {
    let line = sh(&format!("gen-path estimate --seed 1 {flags}")).ok();
    let [estimate, low, high] = line.split_whitespace().map(log10).collect::<Vec<_>>()[..] else {
        panic!("{line}")
    };
    assert!(low <= estimate && estimate <= high, "{flags}: {line}");
    assert!(
        (estimate - log10(count)).abs() < factor.log10(),
        "{flags}: {line}"
    );
}

#[test]
fn estimates_are_near_the_known_counts() {
    is_near("--samples 10000", "19591828170979904", 1.15);
    is_near("--samples 10000 --board 6 --closed --unique", "1245", 1.1);
    is_near("--samples 10000 --board 5 --start a1", "304", 1.1);
    is_near(
        "--samples 5000 --board 3x40 --closed",
        "11010065269439104",
        1.15,
    );
    is_near(
        "--samples 5000 --piece wazir --board 16 --closed",
        "6.588e34",
        1.3,
    );
}

/// A wazir has `n² - n + 2` paths on 2 by `n`, and `2^(n/2 - 1)` cycles on 3 by `n`.
#[test]
fn long_boards_neither_overflow_nor_underflow() {
    is_near(
        "--samples 200 --piece wazir --board 3x2200 --closed",
        "6.79e330",
        2.0,
    );
    is_near(
        "--samples 5000 --piece wazir --board 2x20 --undirected",
        "382",
        1.2,
    );
    assert_eq!(
        sh("gen-path estimate --samples 2 --piece wazir --board 2x8000 --closed").ok(),
        "1 1 1\n"
    );
}

#[test]
fn samples_and_a_seed_fix_the_result() {
    let estimate = |flags| {
        sh(&format!(
            "gen-path estimate --board 6 --samples 5001 {flags}"
        ))
        .ends(0, "5,001 samples")
        .stdout
    };
    assert_eq!(
        estimate("--seed 1 --threads 1"),
        estimate("--seed 1 --threads 3")
    );
    assert_ne!(estimate("--seed 1"), estimate("--seed 2"));
}

#[test]
fn each_path_gets_a_line() {
    let lines =
        sh("gen-path next --board 6 --start a1 | gen-path estimate --from - --seconds 0.05")
            .ends(0, "seed");
    assert_eq!(lines.stdout.lines().count(), 2);
}

#[test]
fn a_path_that_leads_nowhere_keeps_its_row() {
    let starts = "gen-path next --board 5 --plies 0 | head -3";
    let rows = sh(&format!(
        "{starts} | gen-path estimate --from - --samples 999 --seed 1"
    ))
    .ends(1, "stdin:2: no tour");
    assert_eq!(
        rows.stdout
            .lines()
            .map(|row| row == "0 0 0")
            .collect::<Vec<_>>(),
        [false, true, false]
    );
}

#[test]
fn finding_none_is_no_proof() {
    sh("gen-path estimate --board 4 --samples 100")
        .ends(1, "no tour exists: a search of every possibility");
    assert_eq!(
        sh("gen-path estimate --board 7 --closed")
            .ends(1, "no tour exists: a knight changes colour")
            .stdout,
        ""
    );
    assert_eq!(
        sh("gen-path estimate --board 100 --samples 2 --seed 1")
            .ends(3, "none of 2 samples")
            .stdout,
        ""
    );
}

#[test]
fn bad_requests_are_refused() {
    sh("gen-path estimate --samples 1").ends(2, "--samples: it must be at least 2");
    sh("gen-path estimate --samples 10 --seconds 1").ends(2, "cannot be used together");
    sh("gen-path estimate --seconds soon").ends(2, "--seconds: 'soon' is not a number of seconds");
    sh("gen-path estimate --board 257").ends(2, "past the limit of 65,536 squares");
}

#[test]
fn each_of_several_puzzles_gets_a_row() {
    let rows = |sides: &str| {
        let puzzles = format!("for n in {sides}; do echo puzzle ${{n}}x$n wazir closed; done");
        let script = format!("{puzzles} | gen-path estimate --puzzle - --samples 50 --seed 1");
        let outcome = sh(&script).ends(1, "no tour exists");
        let is_zero = outcome.stdout.lines().map(|row| row == "0 0 0");
        is_zero.collect::<Vec<_>>()
    };
    assert_eq!(rows("3"), [false; 0]);
    assert_eq!(rows("3 4"), [true, false]);
    assert_eq!(rows("4 3 5"), [false, true, true]);
}

#[test]
fn a_path_without_an_answer_keeps_its_row() {
    let script = "gen-path next -q --board 30 --start a1 --plies 2 \
        | gen-path estimate -q --from - --samples 2 --seed 1";
    let rows = sh(script).ends(3, "none of 2 samples").stdout;
    assert_eq!(rows.lines().count(), 10);
    assert!(rows.contains("- - -\n"));

    let lines = "printf '%s\\n' oops 'path 3x3-1,1 knight 0,0 2' '# a comment' 'queens 1 0' \
        'path 3x3-1,1 knight 0,0 26' 'path 4x4 knight 0,0 -' 'path 4x4 knight 0,0 26'";
    let rows = |command: &str| {
        sh(&format!("{lines} | gen-path {command} --from -"))
            .ends(2, "")
            .stdout
    };
    assert_eq!(rows("count"), "1\n-\n-\n0\n-\n");
    assert_eq!(
        rows("estimate --samples 9"),
        "1 1 1\n- - -\n- - -\n0 0 0\n- - -\n"
    );
    assert_eq!(sh("seq 5 | gen-path count --from -").ends(2, "").stdout, "");
}
