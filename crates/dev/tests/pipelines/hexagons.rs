//! The piece `hex`, in every tool.

use std::collections::BTreeSet;

use rudrata_dev::{Scratch, sh};

/// The tours of a honeycomb, by a search that knows nothing of the tools. Its cells are points of
/// the plane, in half cells across and in rows down.
fn tours(path: &mut Vec<(i32, i32)>, left: &mut BTreeSet<(i32, i32)>, is_closed: bool) -> u64 {
    let touch = |a: (i32, i32), b: (i32, i32)| (a.0 - b.0).pow(2) + 3 * (a.1 - b.1).pow(2) == 4;
    if left.is_empty() {
        return u64::from(!is_closed || touch(path[0], path[path.len() - 1]));
    }
    let mut count = 0;
    for cell in left.clone() {
        if path.last().is_none_or(|&last| touch(last, cell)) {
            left.remove(&cell);
            path.push(cell);
            count += tours(path, left, is_closed);
            path.pop();
            left.insert(cell);
        }
    }
    count
}

#[test]
fn counts_and_listings_agree_with_a_search_on_the_picture() {
    for (board, rows) in [
        ("hexagon:2", &[(1, 2), (0, 3), (1, 2)][..]),
        ("4x3", &[(0, 4), (1, 4), (2, 4)]),
        ("4x4-0,0-1,0-0,1", &[(4, 2), (3, 3), (2, 4), (3, 4)]),
    ] {
        let row = |(y, &(indent, cells)): (i32, &(i32, i32))| {
            (0..cells).map(move |x| (indent + 2 * x, y))
        };
        let mut cells: BTreeSet<_> = (0..).zip(rows).flat_map(row).collect();
        let spellings = 2 * cells.len() as u64;
        for (flag, is_closed, spellings) in [("", false, 1), ("--closed", true, spellings)] {
            let expected = format!(
                "{}\n",
                tours(&mut Vec::new(), &mut cells, is_closed) / spellings
            );
            let flags = format!("-q --piece hex --board {board} {flag}");
            assert_eq!(sh(&format!("gen-path count {flags}")).ok(), expected);
            let listed =
                format!("gen-path all {flags} | validate --distinct --complete {flag} | grep -c .");
            assert_eq!(sh(&listed).ok(), expected);
        }
    }
}

#[test]
fn every_command_gives_legal_paths() {
    for script in [
        "gen-path --board hexagon:4",
        "gen-path --piece hex --closed --via 4,4 --via 8,0 --wall 4,4-5,3",
        "gen-path --board hexagon:6 --symmetric half-turn",
        "gen-path --board hexagon:90 --closed",
        "gen-path sample -n 5 --seed 1 --board hexagon:3",
        "gen-path walk --seed 1 --rule random --moves 5 --piece hex",
        "echo 'path hexagon:3 hex 2,2 01' | gen-path next --from - --solvable",
        "gen-path --board hexagon:3 --start 2,2 --end 2,0 | gen-path close",
        "gen-puzzle new beehive --seed 1 | gen-puzzle solve | grep ^path",
    ] {
        let lines = sh(&format!("{script} | validate --partial --piece hex")).ok();
        assert!(lines.starts_with("path "), "{script}");
    }
}

#[test]
fn reasons_and_faults_measure_in_cells() {
    sh("echo 'puzzle 4x4 hex 1@0,0 4@2,2' | gen-path --puzzle -").ends(
        1,
        "step 4 at 2,2 cannot be reached from step 1 at 0,0 in 3 moves",
    );
    sh("echo 'puzzle 4x4 hex 1@0,3 4@3,0' | gen-path all --puzzle -").ends(1, "no tour exists");
    sh("echo 'path 4x4 hex 0,0 (1,1)' | validate").ends(1, "step 2 at 1,1 is 2 cells from step 1");
    sh("gen-path --piece hex --board 4 --wall 0,0-1,1").ends(2, "no move of the piece hex");
}

#[test]
fn what_is_not_implemented_is_refused_by_name() {
    let tour = "echo 'path hexagon:2 hex 1,1 023450' |";
    for (script, name) in [
        ("gen-path count --piece hex --board 3 --unique", "--unique"),
        (
            "gen-path all --board hexagon:2 --symmetric left-right",
            "left-right symmetry",
        ),
        (
            "gen-path --piece hex --symmetric quarter-turn",
            "quarter-turn symmetry",
        ),
        (
            "echo 'puzzle 3x3 hex symmetric:top-bottom' | gen-puzzle grade -q",
            "top-bottom symmetry",
        ),
        (
            "gen-puzzle new beehive --layout left-right",
            "left-right symmetry",
        ),
        (&format!("{tour} validate --distinct --unique"), "--unique"),
        (
            &format!("{tour} validate --symmetric left-right"),
            "left-right symmetry",
        ),
        (&format!("{tour} stats --classes"), "--classes"),
        (&format!("{tour} stats --by symmetry"), "--by symmetry"),
        (&format!("{tour} stats --magic"), "--magic"),
    ] {
        sh(script).ends(2, &format!("{name} is not implemented for hexagons"));
    }
}

#[test]
fn a_hexagon_has_a_side_within_the_limit() {
    for (board, message) in [
        ("hexagon:0", "no squares"),
        ("hexagon:", "write hexagon:S"),
        ("hexagon:2000000000", "past the limit"),
    ] {
        sh(&format!("gen-path --board {board}")).ends(2, message);
    }
}

#[test]
fn a_beehive_of_every_level_has_one_solution() {
    for level in ["beginner", "easy", "medium", "hard", "expert"] {
        let new = format!("gen-puzzle new beehive --board hexagon:4 --seed 1 --level {level}");
        let grade = sh(&format!("{new} | gen-puzzle grade")).ok();
        assert!(grade.contains(level), "{grade}");
        assert_eq!(
            sh(&format!("{new} | gen-path count -q --puzzle -")).ok(),
            "1\n"
        );
    }
}

#[test]
fn a_picture_has_a_hexagon_for_each_cell() {
    for line in [
        "path hexagon:2 hex 1,1 023450",
        "puzzle hexagon:2 hex 1@1,1",
    ] {
        let picture = sh(&format!("echo '{line}' | render --to svg")).ok();
        let cells = picture
            .split("hexagons\"")
            .nth(1)
            .unwrap()
            .split("/>")
            .next()
            .unwrap();
        assert_eq!(cells.matches('M').count(), 7, "{cells}");
    }
}

fn with(text: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("in", text);
    scratch
}

const BEEHIVE: &str = "puzzle 5x5-0,0-1,0-0,1-4,3-3,4-4,4 hex 1@2,0 7@3,1 12@1,2 19@3,3";

#[test]
fn a_beehive_is_read_as_people_type_it() {
    let expected = sh(&format!(
        "echo '{BEEHIVE}' | gen-path all -q --puzzle - | sort"
    ))
    .ok();
    let staggered =
        "    1   -   -\n  -   -   7   -\n-   12  -   -   -\n  -   -   -   19\n    -   -   -\n";
    let mut misread = Vec::new();
    for (flags, text) in [
        ("", staggered),
        ("--board hexagon:3", staggered),
        (
            "",
            &format!(
                "Beehive\n\n{}",
                staggered.replace('-', "0").replace('\n', "\r\n")
            ),
        ),
        ("", &staggered.replace('\n', "\n\n")),
        ("", "  1 . .\n . . 7 .\n. 12 . . .\n . . . 19\n  . . .\n"),
        (
            "",
            "    1 __ __\n  __ __  7 __\n __ 12 __ __ __\n  __ __ __ 19\n   __ __ __\n",
        ),
        (
            "",
            ",,1,,.,,.,,\n,.,,.,,7,,.,\n.,,12,,.,,.,,.\n,.,,.,,.,,19,\n,,.,,.,,.,,\n",
        ),
        (
            "",
            "\t\t1\t\t.\t\t.\n\t.\t\t.\t\t7\t\t.\n.\t\t12\t\t.\t\t.\t\t.\n\t.\t\t.\t\t.\t\t19\n\t\t.\t\t.\t\t.\n",
        ),
        (
            "--piece hex",
            "1 . .\n. . 7 .\n. 12 . . .\n. . . 19\n. . .\n",
        ),
        (
            "--piece hex",
            "1,0,0\n0,0,7,0\n0,12,0,0,0\n0,0,0,19\n0,0,0\n",
        ),
        (
            "--piece hex",
            "# # 1 . .\n# . . 7 .\n. 12 . . .\n. . . 19 #\n. . . # #\n",
        ),
    ] {
        let listed = with(text).sh(&format!("gen-path all {flags} --puzzle in | sort"));
        if listed.stdout != expected {
            misread.push(format!("{text}{}", listed.stderr));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn a_short_row_of_clues_is_no_size() {
    for line in sh("gen-path all -q --board hexagon:2 --start 1,0")
        .ok()
        .lines()
    {
        let grid = format!("echo '{line}' | render | sed 's/[4-7]/./g'");
        let solved = sh(&format!("{grid} | gen-path all --puzzle -")).ok();
        assert!(solved.contains(line), "{line}");
    }
}

#[test]
fn walls_in_a_honeycomb_are_refused() {
    for text in [
        "  1 | .   .\n.   .   .   .\n  .   .   .\n",
        "rules: hex\n1 . .\n---\n. . .\n",
    ] {
        with(text)
            .sh("gen-path --puzzle in")
            .ends(2, "give them with --wall");
    }
    let boxed = with("  | 1 | . |\n| . | 7 | . |\n  | . | . |\n");
    assert_eq!(boxed.sh("gen-path count --puzzle in").ok(), "2\n");
}

#[test]
fn rows_that_zigzag_are_no_parallelogram() {
    let zigzag = with("1   .   .\n  .   .   .\n.   .   9\n");
    let tour = zigzag.sh("gen-path -q --puzzle in").ok();
    assert!(tour.starts_with("path 4x3-0,0-0,1-3,2 hex 1,0 "), "{tour}");
    zigzag
        .sh("gen-path --piece king --puzzle in")
        .ends(2, "only the piece hex");
    let uneven = with("1   .   .\n  .   .   .\n  .   .   9\n");
    uneven
        .sh("gen-path --piece hex --puzzle in")
        .ends(2, "the rows make no honeycomb");
}

#[test]
fn an_answer_is_read_as_people_type_it() {
    let line = "path 5x5-0,0-1,0-0,1-4,3-3,4-4,4 hex 2,0 223344550012234515\n";
    let mut misread = Vec::new();
    for (flags, text) in [
        (
            "",
            "Solved:\n\n    1   2   3\n  12  13  14  4\n11  19  18  15  5\n  10  17  16  6\n    9   8   7\n",
        ),
        (
            "",
            "     1 2 3\n  12 13 14 4\n11 19 18 15 5\n  10 17 16 6\n     9 8 7\n",
        ),
        (
            "--piece hex",
            "1 2 3\n12 13 14 4\n11 19 18 15 5\n10 17 16 6\n9 8 7\n",
        ),
    ] {
        let judged = with(text).sh(&format!("validate {flags} in"));
        if judged.stdout != line {
            misread.push(format!("{text}{}{}", judged.stdout, judged.stderr));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
    // On squares, this would be a tour of the king.
    let faulty = with("1   3   4\n  9   2   5\n    8   7   6\n");
    faulty
        .sh("validate in")
        .ends(1, "step 2 at r2c2 is 2 cells from step 1");
    faulty
        .sh("validate --piece king in")
        .ends(2, "only the piece hex");
}

#[test]
fn the_grids_of_paths_read_back() {
    for board in [
        "hexagon:2",
        "hexagon:7",
        "4x2",
        "5x4-2,1",
        "4x4-0,0-0,1-0,2-0,3",
    ] {
        let flags = format!("-q --piece hex --board {board} --seed 1");
        for paths in [
            format!("gen-path {flags} -n 3"),
            format!("gen-path walk {flags} --rule random --moves 4"),
        ] {
            let lines = sh(&paths).stdout;
            assert_eq!(
                with(&lines).sh("render in | validate --partial").ok(),
                lines
            );
        }
    }
}

#[test]
fn a_layout_is_staggered_too() {
    let layout = with("  X . X\n . X . .\nX . X . X\n . X . .\n  X . X\n");
    let grid = layout
        .sh("gen-puzzle new beehive --level beginner --seed 1 --layout in | render")
        .ok();
    let marks = grid
        .split_whitespace()
        .skip(2)
        .map(|cell| if cell == "." { '.' } else { 'X' });
    assert_eq!(String::from_iter(marks), "X.X.X..X.X.X.X..X.X");
}
