//! The piece `hex`, in every tool.

use std::collections::BTreeSet;

use rudrata_dev::sh;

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
