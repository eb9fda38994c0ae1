//! Stars and regions, in every tool.

use rudrata_dev::{Scratch, sh};

const PUZZLE: &str = "puzzle 4x4 stars each:1 regions:aabb/cabb/ccdb/cddd";
const ANSWER: &str = "stars 4 1 1,3,0,2";

fn with_puzzle() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("puzzle", format!("{PUZZLE}\n"));
    scratch
}

#[test]
fn counts_listings_and_classes_agree() {
    for (flags, count) in [("8 --stars 1", "5242\n"), ("9 --stars 2", "664\n")] {
        assert_eq!(
            sh(&format!("queens-unique {flags} --all --count")).ok(),
            count
        );
        let all = format!("queens-unique {flags} --all");
        assert_eq!(
            sh(&format!(
                "{all} | validate --distinct --complete | grep -c ."
            ))
            .ok(),
            count
        );
        let classes = sh(&format!("queens-unique {flags}")).ok();
        assert_eq!(sh(&format!("{all} | queens-unique --filter")).ok(), classes);
        let counted = sh(&format!("queens-unique {flags} --count")).ok();
        assert_eq!(counted, format!("{}\n", classes.lines().count()));
        let summary = sh(&format!("{all} | stats --classes")).ok();
        assert!(summary.contains(&format!("classes  {counted}")) && summary.contains("stars:"));
        let shards = format!("for i in 0 1 2; do {all} --count --shard $i/3; done | stats --sum");
        assert_eq!(sh(&shards).ok(), count);
    }
}

#[test]
fn a_count_that_runs_out_of_time_leaves_a_checkpoint() {
    let scratch = Scratch::new();
    let count = "queens-unique 20 --stars 2 --all --count --checkpoint saved --timeout 0.1";
    for _ in 0..2 {
        scratch.sh(count).ends(3, "");
    }
    assert!(
        scratch
            .sh("cat saved")
            .ok()
            .contains("count 20x20 stars each:2")
    );
}

#[test]
fn one_a_sample_and_completions_are_solutions() {
    for command in [
        "queens-unique 25 --stars 5 --one --seed 3",
        "queens-unique 10 --stars 2 --sample 3 --seed 1",
        "echo 'stars 6 1 1,3,-,-,-,-' | queens-unique --from - --block 5,5",
    ] {
        sh(&format!("{command} | validate --piece stars -q")).ok();
    }
    sh("queens-unique 7 --stars 2").ends(1, "some touch unless the board has 8 rows");
    sh("queens-unique 53 --stars 2").ends(2, "limit of 52 rows");
    sh("queens-unique --stars 1 --symmetric half-turn").ends(2, "not implemented for stars");
    sh("queens-unique --stars 1 --place 0,0 --place 1,1").ends(1, "0,0 and 1,1 touch");
}

#[test]
fn an_answer_is_held_against_its_regions() {
    let scratch = with_puzzle();
    assert_eq!(
        scratch.sh("queens-unique --puzzle puzzle").ok(),
        format!("{ANSWER}\n")
    );
    let validate = |line: &str| scratch.sh(&format!("echo '{line}' | validate --puzzle puzzle"));
    validate(ANSWER).ok();
    validate("stars 4 1 2,0,3,1").ends(1, "the star at 3,2 is one too many in its region");
    validate("stars 4 1 1,2,-,-").ends(1, "the stars at 1,0 and 2,1 touch");
    validate("stars 4 1 1,3,-,-").ends(1, "has 2 of 4 stars");
    validate("queens 4 1,3,0,2").ends(1, "wrong piece: queens, not stars");
}

#[test]
fn a_puzzle_and_its_answer_are_drawn() {
    let scratch = with_puzzle();
    let draw = |format: &str| {
        scratch
            .sh(&format!("gen-puzzle solve puzzle | render --to {format}"))
            .ok()
    };
    assert_eq!(
        draw("grid"),
        "rules: stars each:1\na a b b\nc a b b\nc c d b\nc d d d\n\n\
         . * . .\n. . . *\n* . . .\n. . * .\n"
    );
    assert!(
        draw("json").contains(r#""each":1,"regions":["aabb","cabb","ccdb","cddd"],"stars":[]"#)
    );
    let book = draw("book");
    assert!(book.contains("Star Battle") && book.contains(r#"class="star""#));
    assert!(book.contains("@media print{.tints{display:none}}"));
    // Each side between two regions, in reading order.
    assert!(book.contains("M0,1h1M2,0v1M1,1v1M2,1v1M1,2h1M2,2h1M2,2v1M1,3h1M3,2v1M3,3h1M1,3v1\""));
}

#[test]
fn new_puzzles_have_their_level() {
    for (game, level) in [("regions", "hard"), ("stars --board 9", "easy")] {
        let new = format!("gen-puzzle new {game} -n 3 --seed 1 --level {level}");
        let graded = sh(&format!(
            "{new} | gen-puzzle grade | cut -f4,5 | tail -n +2 | uniq"
        ));
        assert_eq!(graded.ok(), format!("1\t{level}\n"));
    }
    let made = "queens-unique 7 --stars 1 --one > answer; gen-puzzle make --level easy answer";
    Scratch::new()
        .sh(&format!("{made} | queens-unique --puzzle - | cmp - answer"))
        .ok();
    sh("gen-puzzle new stars --board 7").ends(1, "the board has no solution");
    sh("gen-puzzle new regions --board 41").ends(2, "limit of 1,600 squares");
    sh("gen-puzzle new regions --layout half-turn").ends(2, "stars have regions instead");
    sh("gen-puzzle new hidato --stars 2").ends(2, "--stars is for stars");
}

#[test]
fn a_hint_gives_the_crosses_that_lead_to_a_star() {
    let scratch = with_puzzle();
    let hint = scratch.sh("gen-puzzle hint puzzle").ok();
    let lines: Vec<&str> = hint.lines().collect();
    let (star, crosses) = lines.split_last().unwrap();
    assert!(
        !crosses.is_empty() && crosses.iter().all(|it| it.starts_with("Cross out")),
        "{hint}"
    );
    assert!(star.starts_with("A star goes on"), "{hint}");
    let wrong = "echo 'stars 4 1 0,-,-,-' | gen-puzzle hint --from - puzzle";
    scratch
        .sh(wrong)
        .ends(1, "the star on r1c1 cannot be right");
}

#[test]
fn what_render_prints_reads_back() {
    let lines = "puzzle 4x4-0,1 stars each:1 regions:aabb/cabb/ccdb/cddd star:1,0\n\
                 puzzle 8x8-0,0 stars each:2 star:1,0\n";
    let answer = "stars 8 2 1+3,5+7,1+3,5+7,0+2,4+6,0+2,4+6\n";
    let scratch = Scratch::new();
    scratch.write("lines", lines).write("answer", answer);
    for format in ["grid", "json"] {
        let read = format!("render --to {format} lines | gen-puzzle solve | grep ^puzzle");
        assert_eq!(scratch.sh(&read).ok(), lines);
        let read = format!("render --to {format} answer | validate --piece stars");
        assert_eq!(scratch.sh(&read).ok(), answer);
    }
}

#[test]
fn answers_of_other_programs_are_held_against_a_grid_of_regions() {
    let scratch = Scratch::new();
    scratch.write("puzzle", "AABB\nCABB\nCCDB\nCDDD\n");
    let validate = |text: &str| {
        scratch
            .write("answer", text)
            .sh("validate --puzzle puzzle answer")
    };
    for text in [
        ".*..\n...*\n*...\n..*.\n",
        "Solution:\nx ★ x x\nx x x ★\n★ x x x\nx x ★ x\n",
        "- x - -\n- - - x\nx - - -\n- - x -\n",
        "0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0\n",
        ". Q . .\n. . . Q\nQ . . .\n. . Q .\n",
        "A#BB\nCAB#\n#CDB\nCD#D\n\nTime: 12 ms\n",
        "AABB\nCABB\nCCDB\nCDDD\n\nA#BB\nCAB#\n#CDB\nCD#D\n",
        "A Q B B\nC A B Q\nQ C D B\nC D Q D\n",
        "a a* b b\nc a b b*\nc* c d b\nc d d* d\n",
        "[1, 3, 0, 2]\n",
        "(0,1) (1,3) (2,0) (3,2)\n",
    ] {
        assert_eq!(validate(text).ok(), format!("{ANSWER}\n"), "{text}");
    }
    validate("..*.\n*...\n...*\n.*..\n").ends(1, "answer:3:4: the star at r3c4 is one too many");
    validate(".*..\n..*.\n*...\n...*\n").ends(1, "the stars at r1c2 and r2c3 touch");
    validate("AA#B\n#ABB\nCCD#\nC#DD\n").ends(1, "one too many in its region");
}

#[test]
fn a_bad_grid_is_named_and_the_others_are_answered() {
    let scratch = Scratch::new();
    let good = "AABB\nCABB\nCCDB\nCDDD\n";
    scratch.write(
        "puzzles",
        format!("{good}\nAABB\nCABB\nCCBB\nCCCC\n\n{good}"),
    );
    let counted = scratch.sh("queens-unique --count --puzzle puzzles");
    assert_eq!(
        counted.ends(2, "puzzles:6: too few regions").stdout,
        "1\n1\n"
    );
}
