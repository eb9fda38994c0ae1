//! `queens-unique`: its modes, given queens, and what it refuses.

use std::collections::HashSet;

use rudrata_core::{Placement, Record, Square};
use rudrata_dev::{Scratch, sh};

#[test]
fn the_filter_turns_all_solutions_into_the_classes() {
    let classes = sh("queens-unique 12").ends(0, "1,787 classes").stdout;
    for threads in [1, 3] {
        let script = format!("queens-unique 12 --all | queens-unique --filter --threads {threads}");
        assert_eq!(
            sh(&script).ends(0, "1,787 of 14,200 placements").stdout,
            classes
        );
    }
    assert_eq!(
        sh("queens-unique 12 --all | queens-unique --filter --limit 5").stdout,
        sh("queens-unique 12 --limit 5").ok()
    );
}

#[test]
fn the_filter_agrees_with_the_least_image_in_any_spelling() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut input = String::new();
    let mut expected = String::new();
    let mut seen = HashSet::new();
    for _ in 0..3000 {
        let size = [1, 2, 4, 5, 6, 20, 21, 32, 33][rng.usize(..9)];
        let mut columns: Vec<i32> = (0..size).collect();
        // Only the ends are stirred, so that large boards repeat their classes too.
        let ends = [0, 1 % size, size - 1].map(|row| row as usize);
        for _ in 0..3 {
            columns.swap(ends[rng.usize(..3)], ends[rng.usize(..3)]);
        }
        columns[0] = if rng.u8(..8) == 0 {
            rng.i32(0..size)
        } else {
            columns[0]
        };
        let mirrors = rng.bool();
        let transposes = rng.bool();
        let missing = rng.i32(0..6 * size);
        let queens = (0..)
            .zip(columns)
            .filter(|&(y, _)| y != missing)
            .map(|(y, x)| {
                let x = if mirrors { size - 1 - x } else { x };
                if transposes {
                    Square::new(y, x)
                } else {
                    Square::new(x, y)
                }
            });
        let placement = Placement::new(size as u32, queens).unwrap();
        let line = format!("{placement}\n");
        input += &if rng.bool() {
            line.to_uppercase().replace(',', ",0").replace("0-", "-")
        } else {
            line.clone()
        };
        expected.extend(seen.insert(placement.least()).then_some(line));
    }
    assert!((100..2000).contains(&seen.len()));
    assert_eq!(
        Scratch::new()
            .write("in", input)
            .sh("queens-unique --filter in")
            .ok(),
        expected
    );
}

#[test]
fn the_filter_goes_on_past_what_it_cannot_take() {
    let scratch = Scratch::new();
    scratch.write(
        "in",
        "queens 4 1,3,0,2\nqueens 4 1\npath 1x1 knight 0,0 -\nqueens 4 2,0,3,1\nqueens 1 0",
    );
    let outcome = scratch
        .sh("queens-unique --filter missing in")
        .ends(2, "in:2: queens 4 needs 4 rows");
    assert_eq!(
        outcome
            .ends(2, "in:3: only queens")
            .ends(2, "missing:")
            .stdout,
        "queens 4 1,3,0,2\nqueens 1 0\n"
    );
    scratch
        .sh("queens-unique --filter in --output ./in")
        .ends(2, "is also an input");
    scratch
        .sh("queens-unique --filter --output in < in")
        .ends(2, "is also an input");
    scratch.sh("queens-unique --filter").ends(1, "no placement");
}

#[test]
fn given_queens_are_completed() {
    assert_eq!(sh("queens-unique --place r1c1 --count").ok(), "4\n");
    let three = sh("queens-unique --place r2c2 --place r4c1 --place r8c6")
        .ends(0, "3 solutions")
        .stdout;
    assert_eq!(
        sh("echo 'queens 8 -,1,-,0,-,-,-,-' | queens-unique --from - --place f1 --place 1,1").ok(),
        three
    );
    let one = sh("queens-unique --one --place r2c2 --place r4c1 --place r8c6").ok();
    assert!(one.starts_with("queens 8") && three.contains(&one));
    assert_eq!(
        sh("printf 'queens 4 1,-,-,-\\nqueens 4 0,-,-,-\\n' | queens-unique --from - --count").ok(),
        "1\n0\n"
    );
}

#[test]
fn one_solution_is_found_for_large_boards() {
    for flags in ["100001", "100001 --seed 4", "3000 --place a1 --place 7,7"] {
        let line = sh(&format!("queens-unique --one {flags}")).ok();
        assert!(
            line.parse::<Record>().unwrap().verdict().is_complete(),
            "{flags}"
        );
    }
    assert_ne!(
        sh("queens-unique 50 --one --seed 1").ok(),
        sh("queens-unique 50 --one --seed 2").ok()
    );
    sh("queens-unique 2000000 --one --seed 1 --timeout 0").ends(3, "may still exist");
}

#[test]
fn blocked_and_symmetric_counts_are_the_known_ones() {
    // CSES problem 1624, a brute force, and OEIS A032522 and A033148.
    for (flags, count) in [
        ("8 --block 2,2 --block 5,5 --block 6,5 --block 3,6", "65"),
        ("10 --block 3,3 --block 4,4 --place 1,0", "38"),
        ("9 --all --symmetric half-turn", "16"),
        ("16 --all --symmetric half-turn", "3000"),
        ("20 --all --symmetric half-turn", "144620"),
        ("17 --all --symmetric quarter-turn", "128"),
        ("24 --all --symmetric quarter-turn", "3328"),
        ("8 --all --symmetric diagonal", "0"),
        ("8 --place a1 --block a1", "0"),
    ] {
        assert_eq!(
            sh(&format!("queens-unique --count {flags}")).ok().trim(),
            count
        );
    }
    assert_eq!(
        sh("queens-unique 12 --symmetric half-turn")
            .ends(0, "22 classes")
            .stdout,
        sh("queens-unique 12 --symmetric half-turn --all | queens-unique --filter").ok()
    );
}

#[test]
fn each_puzzle_is_answered_in_turn() {
    let scratch = Scratch::new();
    scratch.write(
        "in",
        "puzzle 4x4-1,0 queens\npuzzle 4x4 queens queen:0,0\npuzzle 5x5 queens\n",
    );
    let counts = scratch.sh("queens-unique --puzzle in --count");
    assert_eq!(
        counts.ends(0, "in:2: no solution holds").stdout,
        "1\n0\n10\n"
    );
    let found = scratch.sh("queens-unique --puzzle in --one --symmetric half-turn --block 3,0");
    assert_eq!(
        found.ends(1, "in:2: no solution holds").stdout,
        "queens 4 2,0,3,1\nqueens 5 1,4,2,0,3\n"
    );
    scratch
        .sh("queens-unique 4 --puzzle in")
        .ends(2, "in:3: the puzzle is for N = 5, not 4");
    scratch
        .sh("queens-unique --puzzle in --shard 0/2")
        .ends(2, "takes only one problem");
    sh("echo puzzle 5x5 knight | queens-unique --puzzle -").ends(2, "queens");
}

#[test]
fn large_boards_are_completed_where_few_rows_are_left() {
    let scratch = Scratch::new();
    let solution = sh("queens-unique 1000 --one --seed 1").ok();
    let mut columns: Vec<&str> = solution.trim().split(',').collect();
    columns[100..120].fill("-");
    scratch.write("in", columns.join(","));
    let listed = scratch.sh("queens-unique --from in").ok();
    assert!(listed.contains(&solution));
    let count = scratch.sh("queens-unique --from in --count").ok();
    assert_eq!(count.trim(), listed.lines().count().to_string());
}

#[test]
fn a_sample_says_how_it_was_drawn() {
    let all = sh("queens-unique --all --block a1").ok();
    let sample = sh("queens-unique --sample 50 --block a1").ends(0, "seed ");
    let sample = sample.ends(0, "50 samples, exact").stdout;
    assert_eq!(sample.lines().filter(|line| all.contains(line)).count(), 50);
    let on = |threads| {
        sh(&format!(
            "queens-unique 24 --sample 30 --seed 1 --threads {threads}"
        ))
    };
    assert_eq!(on(1).ends(0, "30 samples, approximate").stdout, on(3).ok());
}

#[test]
fn a_count_by_halves_goes_on_after_a_timeout() {
    let scratch = Scratch::new();
    let count = "queens-unique 16 --count --checkpoint saved";
    scratch
        .sh(&format!("RUDRATA_CPU=avx2 {count} --timeout 0"))
        .ends(3, "0 s");
    assert!(scratch.sh("cat saved").ok().contains("left halves"));
    assert_eq!(scratch.sh(count).ok(), "1846955\n");
}

#[test]
fn a_timeout_is_exit_3() {
    for flags in [
        "26 --count",
        "32 --count --symmetric half-turn",
        "32",
        "20 --sample 9999999",
    ] {
        sh(&format!("queens-unique {flags} --timeout 0.05")).ends(3, "0.05 s");
    }
}

#[test]
fn no_is_exit_1_with_its_reason() {
    for mode in ["", "--all", "--one", "--sample 2"] {
        for (flags, reason) in [
            (
                "4 --block 1,0 --block 2,0",
                "no solution avoids the blocked squares",
            ),
            (
                "--place b2 --block b2",
                "the queen at b2 stands on a blocked square",
            ),
            ("102 --symmetric quarter-turn", "would come in fours"),
            (
                "8 --symmetric quarter-turn",
                "no solution has quarter-turn symmetry",
            ),
            ("--symmetric left-right", "would attack its mirror image"),
        ] {
            sh(&format!("queens-unique {flags} {mode}")).ends(1, reason);
        }
        sh(&format!("queens-unique 3 {mode}")).ends(1, "no solution exists for N = 3");
        sh(&format!("queens-unique 4 {mode} --place a1"))
            .ends(1, "no solution holds the given queens");
        sh(&format!("queens-unique {mode} --place a1 --place c3"))
            .ends(1, "at c3 and a1 share a diagonal");
    }
    assert_eq!(sh("queens-unique 3 --count").ok(), "0\n");
}

#[test]
fn nonsense_is_exit_2() {
    for (flags, message) in [
        ("0", "no squares"),
        ("33", "limit of 32"),
        ("10000001 --one", "limit of 10,000,000"),
        ("99999999999", "limit of 10,000,000"),
        ("eight", "not a number of queens"),
        ("8 9", "unexpected '9'"),
        ("--place i1", "off the 8x8 board"),
        ("--block 8,0", "--block: 8,0 is off the 8x8 board"),
        ("40 --place a1", "39 empty rows"),
        ("10001 --sample 1", "limit of 10,000"),
        ("--symmetric round", "is no symmetry"),
        ("--sample 1 --shard 0/2", "cannot be used together"),
        ("--filter --timeout 1", "cannot be used together"),
        ("--memory 1G", "--memory needs --count"),
        ("--holes x", "--holes needs --puzzle"),
        ("--seed 1", "--seed needs --one"),
        ("--one --count", "cannot be used together"),
        ("--from -", "no placement"),
        ("5 --from <(echo queens 1 0)", "is for N = 1, not 5"),
    ] {
        sh(&format!("queens-unique {flags}")).ends(2, message);
    }
}

#[test]
fn a_placement_without_a_count_keeps_its_row() {
    let lines = "printf 'queens 4 %s\\n' 0,0,-,- 1,-,-,- 0,1,-,-";
    let rows = sh(&format!("{lines} | queens-unique --from - --count"));
    assert_eq!(rows.ends(1, "share a column").stdout, "-\n1\n-\n");
}
