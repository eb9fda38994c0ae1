//! Records in each format.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use rudrata_core::{Notation, Record};
use rudrata_dev::{Scratch, sh};

use super::support::{CLOSED, QUEENS, REVISIT, TOUR, render};

#[test]
fn grids_hold_steps_holes_and_queens() {
    let grids = " 1  4  7 10\n12  9  2  5\n 3  6 11  8\n\n1 4 7\n6 # 2\n3 8 5\n\n\
                 . Q . .\n. . . Q\nQ . . .\n. . Q .\n";
    assert_eq!(render("grid", &[TOUR, CLOSED, QUEENS]).ok(), grids);
}

#[test]
fn a_grid_loses_nothing_of_a_faulty_record() {
    assert_eq!(
        render("grid", &[REVISIT]).ok(),
        "1/3 . . .\n  . . 2 .\n  . . . #\nstep 4 at 2,-1 is off the board\n"
    );
    assert_eq!(
        render("grid", &["path 2x1-1,0 wazir 0,0 1"]).ok(),
        "1 #/2\n"
    );
    assert_eq!(
        render("grid", &["path 2x1 wazir 0,0 (1,0)"]).ok(),
        "1 2\nstep 2 at 1,0 is misnumbered in its source\n"
    );
    let crowded = "Q/Q .\n  . .\nthe queen at 0,0 is on a crowded square\n\
                   the queen at 5,1 is off the board\n";
    assert_eq!(render("grid", &["queens 2 0+0+0,5"]).ok(), crowded);
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_shows_the_ends_and_the_fault() {
    let on_terminal = |settings: &str, line: &str| {
        Scratch::new()
            .write("in", line)
            .sh(&format!("{settings} script -qec 'render in' /dev/null"))
            .ok()
    };
    let tour = on_terminal("NO_COLOR=", TOUR);
    assert!(
        tour.contains("48;5;29m  1 ") && tour.contains("48;5;55m 12 "),
        "{tour:?}"
    );
    assert!(on_terminal("NO_COLOR=", REVISIT).contains("48;5;160m 1/3 "));
    let plain = on_terminal("NO_COLOR=1", REVISIT);
    assert!(
        !plain.contains('\x1b') && plain.contains("step 3 at 0,0 revisits the square of step 1"),
        "{plain:?}"
    );
}

#[test]
fn each_text_format_has_its_spelling() {
    let walk = "path 4x3 knight 0,0 25";
    assert_eq!(
        render("algebraic", &[walk, QUEENS]).ok(),
        "a3 c2 a1\nb4 d3 a2 c1\n"
    );
    assert_eq!(
        render("pairs", &[walk, REVISIT]).ok(),
        "(0,0) (1,2) (2,0)\n(0,0) (1,2) (0,0) (-1,2)\n"
    );
    assert_eq!(
        render("fen", &[QUEENS, "queens 3 0+2,-,1"]).ok(),
        "1Q2/3Q/Q3/2Q1\nQ1Q/3/1Q1\n"
    );
    assert_eq!(
        render("json", &[REVISIT, "queens 1 0"]).ok(),
        concat!(
            r#"{"kind":"path","width":4,"height":3,"holes":[[3,2]],"piece":"knight","#,
            r#""squares":[[0,0],[2,1],[0,0],[2,-1]],"#,
            r#""verdict":"invalid","fault":"step 3 at 0,0 revisits the square of step 1"}"#,
            "\n",
            r#"{"kind":"queens","width":1,"height":1,"holes":[],"piece":"queens","#,
            r#""squares":[[0,0]],"verdict":"valid","fault":null}"#,
            "\n"
        )
    );
}

#[test]
fn csv_has_one_header_and_three_cells_a_row() {
    let rows = render(
        "csv",
        &[TOUR, "path 4x3 knight 1,2 -", "path 4x3 knight 0,0 2(-1,3)"],
    )
    .ok();
    assert_eq!(
        rows,
        "X,Y,Pattern\n0,0,25025036146\n1,2,\n0,0,\"2(-1,3)\"\n"
    );
}

#[test]
fn a_list_replays_its_walk() {
    for problem in [
        "--board 8",
        "--board 7x5-2,2-3,0 --piece king",
        "--piece hop --start c4",
    ] {
        let walk = sh(&format!("gen-path walk -q {problem} --seed 5")).ok();
        let list = render("list", &[&walk]).ok();
        assert_eq!(
            sh(&format!(
                "gen-path walk -q {problem} --rule list --list {list}"
            ))
            .ok(),
            walk
        );
    }
}

#[test]
fn a_record_that_does_not_fit_is_named_and_the_next_is_taken() {
    let misnumbered = "path 4x3 knight 0,0 (2,1)";
    for (format, unfit, fit, why) in [
        ("csv", QUEENS, TOUR, "csv cannot hold queens"),
        ("csv", CLOSED, TOUR, "csv cannot hold a second board"),
        (
            "csv",
            "path 4x3 king 0,0 2",
            TOUR,
            "csv cannot hold a second piece",
        ),
        ("dot", QUEENS, TOUR, "dot cannot hold queens"),
        ("fen", TOUR, QUEENS, "fen cannot hold a path"),
        (
            "fen",
            "queens 2 0,2",
            QUEENS,
            "fen cannot hold the queen at 2,1",
        ),
        (
            "fen",
            "queens 2 1+1,-",
            QUEENS,
            "fen cannot hold two queens at 1,0",
        ),
        ("list", QUEENS, TOUR, "list cannot hold queens"),
        (
            "list",
            REVISIT,
            TOUR,
            "list cannot hold a path with a fault: step 3",
        ),
        (
            "algebraic",
            "path 4x3 knight 0,0 256",
            TOUR,
            "algebraic cannot hold the square -2,1",
        ),
        (
            "algebraic",
            misnumbered,
            TOUR,
            "algebraic cannot hold step 2",
        ),
        ("pairs", misnumbered, TOUR, "pairs cannot hold step 2"),
        (
            "pairs",
            "queens 2 -,-",
            TOUR,
            "pairs cannot hold a board without queens",
        ),
        ("grid", "path 8x8 knight 0,0 9", TOUR, "move 1 is '9'"),
    ] {
        let outcome =
            render(format, &[fit, unfit, fit]).ends(2, &format!("render: stdin:2: {why}"));
        assert_eq!(outcome.stdout, render(format, &[fit, fit]).ok());
    }
}

#[test]
fn many_refusals_are_counted() {
    let outcome = render("fen", &[TOUR; 50]).ends(2, "30 more records could not be drawn");
    assert_eq!(outcome.stderr.lines().count(), 21);
}

#[test]
fn pictures_refuse_a_board_past_their_limit() {
    for format in ["grid", "svg", "html", "dot"] {
        for line in [
            "path 1001x1000 knight 0,0 -",
            "path 10000x10000 knight 0,0 2",
        ] {
            render(format, &[line]).ends(2, "past the limit of 1,000,000 squares for a picture");
        }
        render(format, &["path 1000x1000 knight 0,0 2"]).ok();
    }
    assert_eq!(
        render("list", &["path 10000x10000 knight 0,0 3"]).ok(),
        "2\n"
    );
}

#[test]
fn a_sheet_tells_its_signs_apart() {
    let count = |lines: &[&str], classes: &[&str]| -> Vec<usize> {
        let sheet = render("svg", lines).ok();
        classes
            .iter()
            .map(|class| sheet.matches(&format!("class=\"{class}\"")).count())
            .collect()
    };
    // The key below the sheet has one more start, end and fault.
    let classes = ["record", "start", "end", "closing", "holes", "fault"];
    assert_eq!(count(&[TOUR], &classes), [1, 2, 2, 0, 0, 0]);
    assert_eq!(
        count(&[TOUR, CLOSED, REVISIT], &classes),
        [3, 4, 4, 1, 2, 2]
    );
    assert_eq!(
        count(
            &[QUEENS, "queens 4 0,1,2,0"],
            &["queen", "attack", "fault", "start"]
        ),
        [8, 3, 2, 0]
    );
    let numbered = render("svg --numbers", &[TOUR]).ok();
    assert!((1..=12).all(|step| numbered.contains(&format!(">{step}</text>"))));
}

#[test]
fn a_graph_has_each_square_and_move_once() {
    let graph = sh("gen-path next -q --start a1 --plies 2 | render --to dot").ok();
    assert_eq!(
        (graph.matches("pos=").count(), graph.matches("->").count()),
        (12, 12)
    );
    assert!(graph.contains("\"a1\" -> \"b3\"\n") && graph.ends_with("}\n"));
    let graph = render("dot", &[CLOSED, CLOSED, TOUR]).ok();
    assert_eq!(
        (graph.matches("pos=").count(), graph.matches("->").count()),
        (8 + 12, 8 + 11)
    );
    assert_eq!(graph.matches("dashed").count(), 1);
}

#[test]
fn a_full_page_or_sheet_ends_an_endless_input() {
    let endless =
        |line: &str, format: &str| sh(&format!("render -q --to {format} < <(yes {line})"));
    let page = endless(TOUR, "html")
        .ends(
            2,
            "stdin:10001: stopped reading: a page holds 10,000 records, so this line and all after",
        )
        .stdout;
    assert_eq!(page.matches(&format!("\t{TOUR}\n")).count(), 10_000);
    assert!(page.contains("more than 10,000 records") && page.ends_with("</html>\n"));
    let sheet = endless("path 500x500 knight 0,0 -", "svg")
        .ends(2, "stdin:5: stopped reading")
        .stdout;
    assert_eq!(sheet.matches("class=\"record\"").count(), 4);
    assert!(render("html", &[QUEENS; 10_000]).stderr.is_empty());
}

#[test]
fn a_page_is_whole_and_keeps_a_file_name_as_text() {
    let page = sh(&format!(
        "mkdir '<'; echo {TOUR} > '</script><b>&'; render --to html '</script><b>&'"
    ))
    .ok();
    assert!(page.contains("&lt;/script&gt;&lt;b&gt;&amp;:1\t"));
    assert_eq!(
        page.matches("</script").count(),
        page.matches("<script").count()
    );
    assert!(
        !page.contains("{{crown}}")
            && !page.contains("/*{{")
            && !page.contains("\nimport ")
            && !page.contains(" src=")
    );
}

#[test]
fn records_flow_through_as_they_come() {
    for format in ["grid", "csv", "json", "dot"] {
        let scratch = Scratch::new();
        let mut command = scratch.shell(&format!("render --to {format}"));
        let mut render = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        writeln!(render.stdin.as_mut().unwrap(), "{TOUR}").unwrap();
        let mut out = BufReader::new(render.stdout.take().unwrap());
        assert!(out.read_line(&mut String::new()).unwrap() > 0);
        assert!(render.wait().unwrap().success());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_in_every_format() {
    for format in super::support::FORMATS {
        render(&format!("{format} > /dev/full"), &[TOUR, QUEENS])
            .ends(2, "cannot write the output");
    }
}

#[test]
fn chess_names_go_past_z() {
    let walk = sh("gen-path walk -q --board 30x5 --rule warnsdorff --start ad5").ok();
    let Ok(Record::Path(path)) = walk.parse() else {
        panic!("{walk}")
    };
    let names = render("algebraic", &[&walk]).ok();
    assert!(names.starts_with("ad5 "));
    assert!(
        names
            .split(' ')
            .map(|name| Notation::parse(name, 5).unwrap().0)
            .eq(path.squares())
    );
}

#[test]
fn one_wrong_number_leaves_the_others_where_they_were() {
    let grid = sh(r"printf '1 2 3\n6 55 4\n7 8 9\n' | validate --keep --piece wazir | render");
    assert_eq!(
        grid.stdout,
        "1 2 3\n6 5 4\n7 8 9\nstep 5 at 1,1 is misnumbered in its source\n"
    );
}

#[test]
fn other_text_gets_one_message_that_points_to_validate() {
    let outcome =
        sh(r"printf '1 2 3\n6 5 4\n7 8 9\n' > my.grid; render my.grid").ends(2, "validate --keep");
    assert_eq!(outcome.stderr.lines().count(), 1);
}
