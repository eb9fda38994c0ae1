//! `gen-puzzle`: making, solving, grading and hints.

use std::collections::HashSet;

use rudrata_dev::{Scratch, sh};

const TOUR: &str = "path 3x4 knight 0,0 30530503503";
const NUMBRIX: &str = "1 . 3\n. . .\n. . 9\n";

/// Some tours of each of three pieces, in the file `tours`.
fn scratch_with_tours() -> Scratch {
    let scratch = Scratch::new();
    let script = "for piece in king wazir knight; do gen-path --piece $piece --board 6 -n 4; done";
    scratch.sh(&format!("{script} > tours")).ok();
    scratch
}

#[test]
fn the_only_solution_of_a_made_puzzle_is_its_tour() {
    let scratch = scratch_with_tours();
    for kind in ["steps", "via"] {
        for flags in ["", "--level beginner", "--walls 3"] {
            let make = format!("gen-puzzle make --kind {kind} {flags} tours");
            let solve = "gen-path all -q --puzzle -";
            scratch.sh(&format!("{make} | {solve} | cmp - tours")).ok();
        }
    }
}

#[test]
fn new_and_make_give_exactly_the_level() {
    let scratch = Scratch::new();
    let grade = "gen-puzzle grade | tail -n +2 | cut -f 4,5 | uniq -c | tr -s ' '";
    for level in ["beginner", "easy", "medium", "hard", "expert"] {
        let new = format!("gen-puzzle new hidato --board 7 -n 2 --seed 1 --level {level}");
        let made = scratch.sh(&format!("{new} | tee made | {grade}")).ok();
        assert_eq!(made, format!(" 2 1\t{level}\n"));
        let make = format!("gen-puzzle solve made | grep ^path | gen-puzzle --level {level}");
        assert_eq!(scratch.sh(&format!("{make} | {grade}")).ok(), made);
    }
}

#[test]
fn the_bytes_depend_on_the_seed_but_not_on_threads_or_neighbours() {
    let scratch = scratch_with_tours();
    let made = scratch
        .sh("gen-puzzle make --threads 1 tours | tee made")
        .ok();
    assert_eq!(scratch.sh("gen-puzzle make --threads 5 < tours").ok(), made);
    assert_ne!(scratch.sh("gen-puzzle --seed 1 < tours").ok(), made);
    assert!(made.ends_with(&scratch.sh("tail -n 1 tours | gen-puzzle").ok()));
    for command in ["grade", "hint --all"] {
        let on = |threads| scratch.sh(&format!("gen-puzzle {command} --threads {threads} made"));
        assert_eq!(on(1).ok(), on(5).ok());
    }
}

#[test]
fn a_record_that_makes_no_puzzle_is_named_and_the_rest_go_on() {
    let faults = [
        (
            "path 3x4 knight 0,0 305",
            "an incomplete path: it covers 4 of 12 squares",
        ),
        (
            "path 8x8 knight 0,7 04",
            "step 3 at 0,7 revisits the square of step 1",
        ),
        (
            "queens 4 1,3,-,-",
            "an incomplete placement: it has 2 of 4 queens",
        ),
        ("path 41x40 king 0,0 2", "past the limit of 1,600 squares"),
        (
            "path 10000x10000 king 0,0 2",
            "past the limit of 1,600 squares",
        ),
        ("puzzle 3x3 king", "this is a puzzle already"),
        ("path 3x4 knight", "in:2: "),
    ];
    for (line, message) in faults {
        let scratch = Scratch::new();
        scratch.write("in", format!("{TOUR}\n{line}\n{TOUR}\n"));
        let ran = scratch
            .sh("gen-puzzle make in")
            .ends(2, message)
            .ends(2, "in:2: ");
        assert_eq!(ran.stdout.matches("puzzle 3x4 knight 1@0,0 ").count(), 2);
    }
    sh("gen-puzzle").ends(2, "no path or placement");
    sh("gen-puzzle --level evil").ends(2, "one of beginner, easy, medium, hard, expert");
    sh("gen-puzzle make missing").ends(2, "missing");
}

#[test]
fn when_time_runs_out_make_prints_a_proper_puzzle_and_grade_gives_up() {
    let scratch = Scratch::new();
    let make = "gen-path --board 30 | tee tour | gen-puzzle -q --timeout 0.000001";
    (scratch.sh(&format!("{make} > made"))).ends(0, "time ran out");
    scratch
        .sh("gen-path all -q --puzzle made | cmp - tour")
        .ok();
    let sparse = "echo puzzle 30x30 knight 1@0,0 450@15,16 | gen-puzzle";
    for command in ["grade", "hint"] {
        let ran = sh(&format!("{sparse} {command} --timeout 0.000001")).ends(3, "gave up");
        assert_eq!(ran.stdout, "");
    }
}

#[test]
fn grade_gives_a_row_for_each_puzzle() {
    let scratch = Scratch::new();
    scratch.write("grid", NUMBRIX).write(
        "lines",
        "puzzle 3x3 wazir 1@0,0 9@2,2\n\
         puzzle 3x3 wazir 1@0,0 9@2,2 wall:0,0-0,1\n\
         puzzle 3x3 wazir 1@0,1\n\
         puzzle 3x3-1,1 wazir closed\n",
    );
    let ran = scratch.sh("gen-puzzle grade --piece wazir grid lines");
    assert_eq!(
        ran.ends(1, "lines:3: no solution exists").stdout,
        "file\tline\tclues\tsolutions\tlevel\n\
         grid\t1\t3\t1\tbeginner\n\
         lines\t1\t2\t2+\t-\n\
         lines\t2\t3\t1\teasy\n\
         lines\t3\t1\t0\t-\n\
         lines\t4\t0\t1\teasy\n"
    );
    (scratch.sh("gen-puzzle grade --piece wazir grid")).ends(0, "read as wazir on 3x3");
    let ran = scratch.sh("gen-puzzle grade --piece wazir missing grid");
    assert!(ran.ends(2, "missing").stdout.ends_with("beginner\n"));
    sh("echo puzzle 41x41 queens | gen-puzzle grade").ends(2, "past the limit");
}

#[test]
fn grids_are_read_with_holes_and_in_order() {
    let zip = "printf '1 . 2\\n. . .\\n3 . 4\\n' | gen-puzzle";
    assert!((sh(&format!("{zip} grade --in-order")).ok()).ends_with("\t4\t1\tbeginner\n"));
    sh(&format!("{zip} hint --piece wazir")).ends(1, "--in-order");
    let queens =
        "printf '. # . .\\n. . . .\\n. . . .\\n. . . .\\n' | gen-puzzle grade --piece queens";
    assert!(sh(queens).ok().contains("\t0\t1\t"));
    let ring = "printf '1 2 0\\n0 . 0\\n0 0 0\\n' | gen-puzzle grade --piece wazir --holes .";
    assert!(sh(ring).ok().ends_with("\t2\t1\tbeginner\n"));
}

#[test]
fn hint_gives_one_sentence_or_all_to_the_end() {
    let scratch = Scratch::new();
    scratch.write("grid", NUMBRIX);
    let first = scratch.sh("gen-puzzle hint --piece wazir grid").ok();
    assert_eq!(
        first,
        "Step 2 goes on r1c2: no other empty square is one move from both 1 and 3.\n"
    );
    let all = scratch.sh("gen-puzzle hint --all --piece wazir grid").ok();
    assert!(all.starts_with(&first));
    assert_eq!(all.lines().count(), 6);
    let solved = sh(&format!(
        "echo {TOUR} | render | gen-puzzle hint --piece knight"
    ));
    assert!(solved.ok().starts_with("The puzzle is solved"));
}

#[test]
fn hint_says_which_entries_clash_or_that_nothing_follows() {
    let corner =
        "printf '. 1 . .\\n2 3 . .\\n. . . 9\\n. . . 16\\n' | gen-puzzle hint --piece king";
    let ran = sh(corner).ends(1, "step 1 on r1c2, step 2 on r2c1 and step 3 on r2c2 clash");
    assert_eq!(ran.stdout, "");
    sh("echo puzzle 8x8 queens queen:0,0 queen:3,1 queen:5,5 | gen-puzzle hint")
        .ends(1, "the queen on r1c1 and the queen on r6c6 clash");
    sh("echo puzzle 3x3 wazir closed 1@0,0 | gen-puzzle hint").ends(1, "even the empty board");
    sh("echo puzzle 8x8 queens | gen-puzzle hint").ends(1, "several solutions");
}

#[test]
fn a_file_name_is_no_formula_in_the_table() {
    let table = sh("echo puzzle 4x4 queens queen:1,0 > =1+1; gen-puzzle grade =1+1").ok();
    assert!(table.contains("\n./=1+1\t1\t"), "{table}");
}

#[test]
fn new_gives_different_puzzles_and_the_same_bytes_on_any_threads() {
    for game in [
        "numbrix --board 3 --level beginner",
        "zip --board 5 --walls 2",
        "queens",
    ] {
        let on = |threads| {
            sh(&format!(
                "gen-puzzle new {game} -n 12 --seed 5 --threads {threads}"
            ))
        };
        let made = on(1).ok();
        assert_eq!(made.lines().collect::<HashSet<_>>().len(), 12, "{game}");
        assert_eq!(on(4).ok(), made, "{game}");
    }
    let scratch = Scratch::new();
    let first = scratch.sh("gen-puzzle new zip --board 5 2> said").ok();
    let again = "gen-puzzle new zip --board 5 --seed $(sed 's/.* //' said)";
    assert_eq!(scratch.sh(again).ok(), first);
}

#[test]
fn new_puts_clues_where_a_layout_marks_them() {
    let scratch = Scratch::new();
    let squares = "grep -o '@[0-9,]*' | LC_ALL=C sort | tr -d '\\n'";
    for layout in [
        "X.XX\n.#..\nX...\nX..X\n",
        "x,,x,x\r\n,#,,\r\nx,,,\r\n\r\nx,,,x\r\n",
    ] {
        scratch.write("layout", layout);
        let new = "gen-puzzle new numbrix --layout layout --level beginner --seed 1 | tee made";
        assert_eq!(
            scratch.sh(&format!("{new} | {squares}")).ok(),
            "@0,0@0,2@0,3@2,0@3,0@3,3"
        );
        assert!(scratch.sh("cat made").ok().starts_with("puzzle 4x4-1,1 "));
    }
    (scratch.sh("gen-puzzle new hidato --layout layout --board 5"))
        .ends(2, "the layout is 4x4, but the board is 5x5");
    scratch.write("layout", "X..\n.X\n");
    (scratch.sh("gen-puzzle new hidato --layout layout")).ends(2, "layout:2: this row");
}

#[test]
fn walls_are_fewer_where_so_many_would_make_a_puzzle_too_easy() {
    let made = sh("gen-puzzle new zip --board 6 --walls 100 --seed 1").ok();
    assert!((1..25).contains(&made.matches("wall:").count()), "{made}");
}

#[test]
fn what_cannot_be_made_gets_a_message() {
    let refusals = [
        ("", 2, "new needs a game: the games are hidato"),
        ("sudoku", 2, "'sudoku' is no game"),
        ("hidato --board 41", 2, "past the limit"),
        ("hidato --clues 81", 2, "leave nothing to solve"),
        (
            "hidato --board 5x6 --layout diagonal",
            2,
            "the board does not",
        ),
        ("hidato --layout absent", 2, "nor is there such a file"),
        ("queens --walls 2", 2, "--walls is for tours"),
        ("knight --board 4", 1, "the board has no solution"),
        ("numbrix --board 3 --level hard", 3, "gave no hard puzzle"),
        (
            "numbrix --board 2 --level beginner -n 9",
            3,
            "only 4 different",
        ),
        ("hidato --board 30 --timeout 0.000001", 3, "time ran out"),
    ];
    for (flags, code, message) in refusals {
        sh(&format!("gen-puzzle new --seed 1 {flags}")).ends(code, message);
    }
    let two = "printf 'queens 4 1,3,0,2\\nqueens 8 0,4,7,5,2,6,1,3\\n' | gen-puzzle --level hard";
    let ran = sh(two).ends(3, "stdin:1: gave up: the record gave no hard puzzle");
    assert!(ran.stdout.starts_with("puzzle 8x8 queens"));
}

#[test]
fn solve_answers_the_other_puzzles_when_one_has_no_solution() {
    let lines =
        "printf 'puzzle %s\\n' '3x3 wazir 1@0,0 2@2,2' '4x4 queens queen:1,0' '2x1 king 1@1,0'";
    let ran = sh(&format!("{lines} | gen-puzzle solve")).ends(1, "stdin:1: no solution exists");
    assert_eq!(
        ran.stdout,
        "puzzle 4x4 queens queen:1,0\nqueens 4 1,3,0,2\npuzzle 2x1 king 1@1,0\npath 2x1 king 1,0 6\n"
    );
}

#[test]
fn the_flags_of_a_problem_add_to_a_puzzle() {
    let walled = |command| {
        let puzzle = "echo puzzle 3x3 wazir 1@0,0 9@2,2";
        sh(&format!("{puzzle} | gen-puzzle {command} --wall r1c1-r2c1")).ok()
    };
    assert!(walled("grade").ends_with("\t3\t1\teasy\n"));
    assert!(walled("solve").ends_with("\npath 3x3 wazir 0,0 11233211\n"));
    assert!(walled("hint").starts_with("Step 2 goes on r1c2"));
    sh("echo puzzle 4x4 queens | gen-puzzle grade --closed").ends(2, "--closed is for tours");
}

#[test]
#[cfg(target_os = "linux")]
fn hint_goes_on_from_a_path_and_shows_the_grid_on_a_terminal() {
    let scratch = Scratch::new();
    scratch
        .write("grid", NUMBRIX)
        .write("zip", "1 . 2\n. . .\n3 . 4\n");
    scratch.write("begun", "path 3x3 wazir 0,0 112\n");
    let hint = |flags| scratch.sh(&format!("gen-puzzle hint -q {flags}")).ok();
    let next = hint("--piece numbrix --from begun --notation chess grid");
    assert!(next.starts_with("Step 5 goes on b2"), "{next}");
    assert_eq!(hint("--in-order --from begun --all zip").lines().count(), 5);
    let shown = scratch.sh("script -qec 'gen-puzzle hint -q --piece numbrix grid' /dev/null");
    assert!(shown.ok().contains("r1   1  [ 2]   3"));
}
