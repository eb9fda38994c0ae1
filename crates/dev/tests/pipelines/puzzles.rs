//! Puzzle files as people store them.

use rudrata_dev::{Scratch, sh};

fn with(text: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("in", text);
    scratch
}

#[test]
fn the_reading_is_told_and_comes_with_every_no() {
    let scratch = with("1 0 .\n0 0 0\n. 0 7\n");
    let reading = "read as wazir on 3x3: 0 a square, . a hole, 2 clues";
    let count = scratch.sh("gen-path count --piece wazir --puzzle in");
    assert_eq!(count.ends(0, &format!("in:1: {reading}")).stdout, "0\n");
    scratch
        .sh("gen-path -q --piece wazir --puzzle in")
        .ends(1, reading);
    let tour = scratch.sh("gen-path -q --piece king --puzzle in").ok();
    assert!(tour.starts_with("path 3x3-2,0-0,2 king 0,0 "), "{tour}");
}

#[test]
fn each_grid_of_a_file_is_answered_and_a_bad_one_named() {
    let scratch = with("Easy\n1 . .\n. . 4\n\nBad\n1 z .\n. . .\n\nHard\n1 . .\n. . .\n");
    let counts = scratch.sh("gen-path count -q --piece wazir --puzzle in");
    assert_eq!(counts.ends(2, "in:6: 'z' is no cell").stdout, "2\n3\n");
}

#[test]
fn a_grid_is_not_answered_beside_numbers_that_were_not_read() {
    let scratch = with(". . .\n. . .\nstart: 1, 2\n");
    let run = scratch.sh("gen-path count --piece wazir --puzzle in");
    assert_eq!(run.ends(2, "in:3: 'start: 1, 2' holds numbers").stdout, "");
}

#[test]
fn holes_are_named_by_a_flag() {
    let scratch = with("sx.\nxxx\n");
    scratch
        .sh("gen-path --piece wazir --puzzle in")
        .ends(2, "--holes");
    let tour = scratch.sh("gen-path -q --piece wazir --holes . --puzzle in");
    tour.ends(1, "x a square, . a hole, s the start");
    sh("gen-path --holes , --puzzle -").ends(2, "--holes: ',' is no list of marks");
}

#[test]
fn numbers_that_fail_as_steps_may_be_waypoints() {
    let scratch = with("[[1, 0, 2], [3, 0, 0]]\n");
    scratch
        .sh("gen-path -q --piece wazir --puzzle in")
        .ends(1, "add --in-order");
    let tour = scratch.sh("gen-path -q --in-order --puzzle in | render");
    assert_eq!(tour.ok(), "1 2 3\n6 5 4\n");
}

#[test]
fn what_render_prints_of_a_puzzle_has_the_same_solutions() {
    let scratch = with(
        "puzzle 4x4 wazir 1@0,0 16@0,3 via:3,0 wall:1,1-2,1\n\
         puzzle 4x3-3,0 king closed 2@1,1 join:0,0-1,0\n",
    );
    let counts = scratch.sh("gen-path count -q --puzzle in").ok();
    assert_eq!(counts.lines().filter(|&count| count != "0").count(), 2);
    for form in ["grid", "json"] {
        let command = format!("render --to {form} in | gen-path count -q --puzzle -");
        assert_eq!(scratch.sh(&command).ok(), counts, "{form}");
    }
}

#[test]
fn queens_are_read_from_grids_and_facts() {
    for text in [".*..\n....\n....\n....\n", "num(1..4).\nblock(1,2).\n"] {
        let placements = with(text).sh("queens-unique -q --puzzle in").ok();
        assert_eq!(placements, "queens 4 2,0,3,1\n");
    }
}

#[test]
fn a_dash_of_another_encoding_is_not_dropped() {
    let count = r"printf '0 0 \2261\n0 0 0\n0 0 0\n' | gen-path count -q --piece king --puzzle -";
    assert_eq!(sh(count).ends(2, "--encoding").stdout, "");
    assert_eq!(
        sh(&format!("{count} --encoding windows-1252")).ok(),
        "512\n"
    );
}

#[test]
fn the_tours_of_the_asp_competition_are_closed() {
    let scratch = with("size(5). %* a corner *% forbidden(1,1).\n");
    assert_eq!(
        scratch
            .sh("gen-path count -q --piece knight --puzzle in")
            .ok(),
        "30\n"
    );
}

#[test]
fn the_walls_that_render_draws_are_read_without_the_rules_too() {
    let scratch = with("puzzle 4x4 wazir 1@0,0 wall:0,0-0,1 wall:1,1-2,1 wall:2,2-2,3\n");
    let count = scratch.sh("gen-path count -q --puzzle in").ok();
    let bare = "render in | sed 1d | gen-path count --piece wazir --puzzle -";
    assert_eq!(scratch.sh(bare).ends(0, "1 clue, 3 walls").stdout, count);
    assert_ne!(count, "0\n");
}
