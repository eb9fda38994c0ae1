//! `gen-path cnf`, and a SAT solver's answer in `validate`.

use rudrata_dev::{Outcome, Scratch, sh};

/// The literals that say on which of six squares each step lands.
fn literals(places: [i32; 6]) -> Vec<String> {
    let literal = |index: i32| {
        let lands = places[index as usize / 6] == index % 6;
        (if lands { index + 1 } else { -index - 1 }).to_string()
    };
    (0..36).map(literal).collect()
}

const SNAKE: [i32; 6] = [0, 1, 2, 5, 4, 3];
const WAZIR: &str = "--piece wazir --board 3x2";

fn minisat(places: [i32; 6]) -> String {
    format!("SAT\n{} 0\n", literals(places).join(" "))
}

fn validate(flags: &str, answer: &str) -> Outcome {
    let scratch = Scratch::new();
    scratch.write("answer", answer);
    scratch.sh(&format!("validate {flags} answer"))
}

#[test]
fn the_header_tells_the_problem_and_counts_what_follows() {
    let text =
        sh("gen-path cnf --board hexagon:2 --closed --via 1,1 --via 1,0 --wall 1,0-2,0").ok();
    let (comments, lines): (Vec<&str>, Vec<&str>) =
        text.lines().partition(|it| it.starts_with('c'));
    assert_eq!(
        comments[0],
        "c puzzle 3x3-0,0-2,2 hex closed via:1,1 via:1,0 wall:1,0-2,0"
    );
    assert_eq!(lines[0], format!("p cnf 159 {}", lines.len() - 1));
    let variables = |line: &&str| -> Vec<u32> {
        let literals = line.strip_suffix(" 0").unwrap().split(' ');
        literals
            .map(|it| it.parse::<i32>().unwrap().unsigned_abs())
            .collect()
    };
    let mut used: Vec<u32> = lines[1..].iter().flat_map(variables).collect();
    used.sort_unstable();
    used.dedup();
    assert_eq!(used, Vec::from_iter(1..=159));
}

#[test]
fn a_formula_is_of_one_problem_within_the_limit() {
    for (script, message) in [
        (
            "gen-path cnf --board 41x40",
            "past the limit of 1,600 squares for a formula",
        ),
        (
            "printf 'puzzle 3x4 knight\\npuzzle 3x3 king\\n' | gen-path cnf --puzzle -",
            "the input has 2",
        ),
        (
            "printf 'puzzle 3x4 knight\\npuzzle 3x3 kong\\n' | gen-path cnf --puzzle -",
            "'kong'",
        ),
    ] {
        assert_eq!(sh(script).ends(2, message).stdout, "");
    }
}

#[test]
fn a_model_is_read_as_each_solver_prints_it() {
    let rows = literals(SNAKE)
        .chunks(10)
        .map(|row| format!("v {}\n", row.join(" ")))
        .collect::<String>();
    let log = "c --- [ banner ] ---\nc \nc 2 4 1 3\nc\n";
    let statistics =
        "====[ Problem Statistics ]====\n| 1 | 3 |\n| 4 | 2 |\nrestarts : 1\n\nSATISFIABLE\n";
    for answer in [
        format!("s SATISFIABLE\n{rows}v 0\n"),
        format!("c quiet\r\ns SATISFIABLE\r\n{rows}v 0"),
        format!("{log}s SATISFIABLE\n{rows}v 0\nc 2 4 1 3\nc exit 10\n"),
        minisat(SNAKE),
        format!("{statistics}{}", minisat(SNAKE)),
        format!("{}{statistics}", minisat(SNAKE)),
    ] {
        let judged = validate(WAZIR, &answer).ends(0, "read as SAT model");
        assert_eq!(judged.stdout, "path 3x2 wazir 0,0 11233\n", "{answer}");
    }
}

#[test]
fn a_model_is_judged_as_any_tour() {
    validate(&format!("{WAZIR} --wall 1,0-2,0"), &minisat(SNAKE))
        .ends(1, "step 3 at 2,0 crosses the wall");
    validate(WAZIR, &minisat([0, 1, 2, 3, 4, 5])).ends(1, "not a wazir move");
}

#[test]
fn what_is_no_model_of_the_problem_is_named() {
    for (flags, answer, message) in [
        (
            "",
            &*minisat(SNAKE),
            "on 6 squares, so it is none for knight on 8x8",
        ),
        (
            WAZIR,
            "s SATISFIABLE\nv 1 -2 900 0\n",
            "900 variables, not 115",
        ),
        (
            WAZIR,
            "s SATISFIABLE\nv 1 -2 -3\n",
            "answer:2: the model is cut short",
        ),
        (
            WAZIR,
            "s SATISFIABLE\nv 1 x 0\n",
            "only numbers of variables",
        ),
        (WAZIR, "s SATISFIABLE\n", "printed no model"),
        (WAZIR, "s UNKNOWN\n", "no verdict"),
        (WAZIR, "c --- [ banner ] ---\nc 2 4 1 3\n", "no verdict"),
        (WAZIR, "INDET\n", "no verdict"),
    ] {
        assert_eq!(validate(flags, answer).ends(2, message).stdout, "");
    }
}

#[test]
fn unsatisfiable_is_a_claim_that_is_checked() {
    for answer in [
        "s UNSATISFIABLE\n",
        "c log\ns UNSATISFIABLE\nc exit 20\n",
        "UNSAT\n",
    ] {
        validate("--board 4x8 --closed --timeout 60", answer).ends(0, "knight on 4x8");
        validate("--board 4x8", answer).ends(1, "but here is one: path 4x8 knight");
    }
}

#[test]
fn other_text_that_begins_alike_is_read_as_ever() {
    for answer in ["SAT\n1 2 3\n6 5 4\n", "\nc is for cell\n\n1 2 3\n6 5 4\n"] {
        assert_eq!(
            validate("", answer).ends(0, "grid").stdout,
            "path 3x2 wazir 0,0 11233\n"
        );
    }
}
