//! `--per-file` holds a class to the piece and the board that most of its files have.

use rudrata_dev::{Outcome, Scratch};

use super::{GRID, LINE, rows};

const SNAKE: &str = "1 2 3\n6 5 4\n7 8 9\n";

/// Knight's tours of 5x5 in `a`, `b` and `c`, each in another form, and other answers.
fn class() -> Scratch {
    let scratch = Scratch::new();
    scratch
        .write("snake", SNAKE)
        .write("wide", GRID)
        .write("tall", "1 12 3\n4 9 6\n7 2 11\n10 5 8\n")
        .write("holed", "path 3x3-1,1 knight 0,0 2503614\n")
        .write("queens", "2 4 1 3\n")
        .write("five", "1 3 5 2 4\n")
        .write("empty", "")
        .write("crash", "Segmentation fault\n")
        .sh("gen-path --board 5 | tee a | render > b && render --to csv a > c")
        .ok();
    scratch
}

/// The first letter of each file's result.
fn results(run: &Outcome) -> String {
    rows(&run.stdout).iter().map(|row| &row[3][..1]).collect()
}

#[test]
fn the_answer_to_another_problem_gets_no_marks() {
    let run = class()
        .sh("validate --per-file --score a b snake c")
        .ends(1, "the piece is knight, as in 3 of 4 readable files")
        .ends(1, "the board is 5x5, as in 3 of 4 readable files");
    assert_eq!(results(&run), "aara");
    assert_eq!(
        rows(&run.stdout)[2][4..],
        ["line 1: wrong board: 3x3, not 5x5", "0", "25"]
    );
}

#[test]
fn piece_and_board_are_each_that_of_most_readable_files() {
    let class = class();
    for (words, code, expected, message) in [
        ("a", 0, "a", "as in 1 of 1 readable file"),
        ("a b wide", 1, "aar", "wrong board: 4x3, not 5x5"),
        ("wide tall wide", 1, "ara", "wrong board: 3x4, not 4x3"),
        ("holed holed wide", 1, "aar", "not 3x3-1,1"),
        ("a b five", 1, "aar", "wrong piece: queens, not knight"),
        ("queens queens five", 1, "aar", "wrong board: 5x5, not 4x4"),
        ("a empty crash absent . b snake", 2, "auuuuar", "2 of 3"),
        ("empty crash", 2, "uu", "no record"),
        ("--board 4x3 a b wide", 1, "rra", "the piece is knight"),
        ("--board any a wide snake", 1, "aar", "not a knight move"),
        ("--piece any a b five wide", 1, "aaar", "wrong board"),
        ("--piece any --board ANY a snake queens", 0, "aaa", ""),
    ] {
        let run = class.sh(&format!("validate --per-file {words}"));
        assert_eq!(results(&run.ends(code, message)), expected, "{words}");
    }
}

#[test]
fn without_one_majority_nothing_is_marked() {
    let class = class();
    class
        .sh("cat a > both; echo >> both; cat holed >> both")
        .ok();
    for (files, message) in [
        ("a snake", "(knight in 1, wazir in 1): name it with --piece"),
        ("a snake", "--board any"),
        ("a b wide wide", "no board is in more than half of 4"),
        ("both both", "more than one board"),
    ] {
        let run = class.sh(&format!("validate --per-file {files}"));
        assert_eq!(run.ends(2, message).stdout, "");
    }
    class
        .sh("validate --per-file both a b")
        .ends(1, "both:3: wrong board");
    class
        .sh("validate --per-file --last both holed")
        .ends(0, "is 3x3-1,1");
}

#[test]
fn what_can_be_read_only_once_is_counted_and_judged() {
    let class = class();
    let script = "mkfifo one two; { cat b > one; cat snake > two; } &
        validate --per-file one - two <(cat c) < a";
    let run = class.sh(script).ends(1, "3 of 4 readable files");
    assert_eq!(results(&run), "aara");
    let long = class.sh(&format!(
        "validate --per-file - wide < <(printf '{}%.0s' $(seq 30000))",
        LINE.replace('\n', "\\n")
    ));
    assert_eq!(
        rows(&long.ok())[0],
        ["stdin", "30000", "30000", "accepted", "-"]
    );
}

#[test]
fn a_puzzle_that_leaves_the_piece_open_gets_that_of_the_class() {
    let class = class();
    class
        .write("puzzle", "1 . .\n. . .\n. . 9\n")
        .write("other", "1 2 3\n5 4 8\n6 7 9\n");
    let run = class.sh("validate --per-file --puzzle puzzle snake snake other");
    assert_eq!(results(&run.ends(1, "not a wazir move")), "aar");
    // Every move of a wazir is one of a king too.
    let run = class.sh("validate --per-file --puzzle - other other snake < puzzle");
    assert_eq!(results(&run.ends(0, "the piece is king")), "aaa");
}
