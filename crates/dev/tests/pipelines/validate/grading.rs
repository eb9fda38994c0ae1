//! `--last`, `--any`, `--no-solution`, `--score` and `--notes`.

use rudrata_dev::{Scratch, sh};

use super::{GRID, LINE, check, rows};

const BEGUN: &str = "1 4 . .\n. . 2 5\n3 . . .\n";
const SWAPPED: &str = " 1  4  7 10\n12  6  2  5\n 3  9 11  8\n";

#[test]
fn only_the_last_record_is_judged() {
    let progress = format!("{BEGUN}\n{SWAPPED}\n{GRID}");
    assert_eq!(
        check("--last", &progress)
            .ends(0, "1 record: 1 open")
            .stdout,
        LINE
    );
    check("--last", &format!("{GRID}\n{SWAPPED}")).ends(1, "in:6:5: step 6");
    check("--last", &format!("{LINE}path 4x3 kni")).ends(2, "in:2:");
    let many = "{ gen-path walk -n 20000 --seed 1; gen-path | tee last; } > in; validate --last \
        --threads 3 in | cmp - last";
    sh(many).ends(0, "validate: 1 record");
}

#[test]
fn any_record_may_pass() {
    let scratch = Scratch::new();
    scratch
        .write("one", format!("{SWAPPED}\n{GRID}\n{BEGUN}"))
        .write("none", format!("{BEGUN}\n{SWAPPED}"));
    let run = scratch.sh("validate --any one");
    assert!(!run.stderr.contains("step") && !run.stderr.contains("not shown"));
    assert_eq!(run.ok(), LINE);
    let run = scratch
        .sh("validate --any --per-file --fail-fast one none one | cut -f1-4")
        .ends(1, "none:2:7: unfinished");
    assert_eq!(
        rows(&run.stdout),
        [
            ["one", "3", "1", "accepted"],
            ["none", "2", "0", "rejected"]
        ]
    );
}

#[test]
fn a_claim_of_no_solution_is_proved_or_refuted() {
    let claim =
        |flags: &str, text: &str| check(&format!("--no-solution 'no solution' {flags}"), text);
    for flags in [
        "--piece knight --board 4",
        "--piece queens --board 3",
        "--piece knight --board 5 --closed",
        "--board 4 --block 1,0 --block 2,0",
    ] {
        claim(flags, "Searching...\nNO SOLUTION exists\n")
            .ends(0, "1 claim of no solution, 1 proved");
    }
    let run = claim("--piece knight --board 5 --per-file", "No solution")
        .ends(1, "in:1: claims that knight on 5x5");
    let row = &rows(&run.stdout)[0];
    assert_eq!(row[3], "rejected");
    check("--board 5", row[4].split_once("here is one: ").unwrap().1).ends(0, "1 open");
    claim("--piece queens --board 4 --block 1,0", "no solution")
        .ends(1, "here is one: queens 4 2,0,3,1");

    claim("--piece knight --board 4", "Segmentation fault").ends(2, "no record");
    claim(
        "--piece knight --board 4x3",
        &format!("No solution from b2\n\n{GRID}"),
    )
    .ends(0, "1 open");
    claim("--board 4", "no solution").ends(2, "state the problem");
}

#[test]
fn a_score_counts_the_steps_before_the_first_fault() {
    let score = |flags: &str, text: &str| {
        let table = check(&format!("--score {flags}"), text).stdout;
        assert!(
            table
                .lines()
                .next()
                .unwrap()
                .ends_with("\tfault\tlegal\tof")
        );
        rows(&table)
            .iter()
            .map(|row| row[row.len() - 2..].join("/"))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let three = format!("{BEGUN}\n{SWAPPED}\n{GRID}");
    assert_eq!(score("--report", &three), "5/12 5/12 12/12");
    assert_eq!(score("--per-file", &three), "5/12");
    assert_eq!(score("--per-file --any", &three), "12/12");
    assert_eq!(score("--report --wall 2,1-0,2", SWAPPED), "2/12");
    assert_eq!(score("--report --start 1,1", GRID), "0/12");
    assert_eq!(score("--report", "queens 4 1,3,2,0"), "2/4");
    assert_eq!(score("--per-file --piece queens --board 8", "crash"), "0/8");
    assert_eq!(score("--per-file", "crash"), "0/-");
    check("--score", GRID).ends(2, "--score needs --report or --per-file");
}

#[test]
fn no_cell_of_a_table_is_a_formula() {
    let scratch = Scratch::new();
    scratch.write("=1+1", GRID).write(" @x", GRID);
    let run = scratch.sh("validate --report --start 9,9 -- =1+1 ' @x'");
    let table = rows(&run.stdout);
    assert_eq!([table[0][0], table[1][0]], ["./=1+1", "./ @x"]);
    assert!(table[0][7].starts_with("'--start: "), "{run:?}");
}

#[test]
fn a_note_says_whose_record_it_is_and_why_it_was_rejected() {
    let run = check("--keep --notes", &format!("{LINE}queens 2 0,1\n"));
    let stdout = run.ends(1, "").stdout;
    let (rulings, rest): (Vec<&str>, Vec<&str>) = stdout
        .split_inclusive('\n')
        .partition(|line| line.starts_with("# ruling: "));
    let results = [
        r#""on":"record","result":"accepted""#,
        r#""result":"rejected","squares":"xy","step":2"#,
        r#""on":"file","reason":"the queens at 0,0 and 1,1 share a diagonal","result":"rejected""#,
    ];
    assert_eq!(rulings.len(), results.len());
    for (ruling, result) in rulings.iter().zip(results) {
        assert!(ruling.contains(result), "{ruling}");
    }
    assert_eq!(
        rest.concat(),
        format!(
            "# note: in: accepted\n{LINE}# note: in: the queens at 0,0 and 1,1 share a diagonal\n\
                queens 2 0,1\n"
        )
    );
    let scratch = Scratch::new();
    scratch.write("a\nqueens 1 0", LINE);
    assert_eq!(scratch.sh("validate --notes a* | validate").ok(), LINE);
}
