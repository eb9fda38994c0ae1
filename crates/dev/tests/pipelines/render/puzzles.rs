//! Puzzle lines as grids, JSON, sheets and pages.

use rudrata_dev::sh;

use super::support::{TOUR, render};

const HIDATO: &str = "puzzle 4x3-1,1 king 1@0,0 11@3,2";
const ZIP: &str = "puzzle 3x3 wazir 1@0,0 9@2,2 via:0,2 via:2,0 wall:0,0-1,0";
const QUEENS: &str = "puzzle 4x4-2,2 queens queen:1,0";

#[test]
fn a_grid_has_the_rules_that_its_cells_cannot_show() {
    let closed = "puzzle 2x2 king closed via:1,1 join:0,0-1,1 symmetric:diagonal";
    let grids = [
        "rules: king\n 1  .  .  .\n .  #  .  .\n .  .  . 11\n",
        "rules: wazir in-order\n+---+---+---+\n| 1 | .   3 |\n+   +   +   +\n\
         | .   .   . |\n+   +   +   +\n| 2   .   4 |\n+---+---+---+\n",
        "rules: queens\n. Q . .\n. . . .\n. . # .\n. . . .\n",
        "rules: king closed via:1,1 join:0,0-1,1 symmetric:diagonal\n. .\n. .\n",
    ];
    assert_eq!(
        render("grid", &[HIDATO, ZIP, QUEENS, closed]).ok(),
        grids.join("\n")
    );
}

#[test]
fn json_has_every_given() {
    let objects = concat!(
        r#"{"kind":"puzzle","width":3,"height":3,"holes":[],"piece":"wazir","closed":false,"#,
        r#""steps":[[1,0,0],[9,2,2]],"via":[[0,2],[2,0]],"joins":[],"walls":[[[0,0],[1,0]]],"#,
        r#""symmetric":[]}"#,
        "\n",
        r#"{"kind":"puzzle","width":4,"height":4,"holes":[[2,2]],"piece":"queens","#,
        r#""queens":[[1,0]],"symmetric":[]}"#,
        "\n"
    );
    assert_eq!(render("json", &[ZIP, QUEENS]).ok(), objects);
}

#[test]
fn a_puzzle_that_does_not_fit_is_named_and_the_next_is_taken() {
    for format in ["dot", "csv", "algebraic", "pairs", "list", "fen"] {
        render(format, &[ZIP]).ends(2, &format!("stdin:1: {format} cannot hold a puzzle"));
    }
    for (format, fit, unfit, why) in [
        (
            "grid",
            ZIP,
            "puzzle 3x3 king 1@0,0 2@0,0",
            "both 1 and 2 at 0,0",
        ),
        (
            "grid",
            ZIP,
            "puzzle 3x3 king 1@0,0 1@1,0",
            "step 1 on two squares",
        ),
        (
            "grid",
            ZIP,
            "puzzle 2000x2000 king",
            "past the limit of 1,000,000",
        ),
        ("grid", ZIP, "puzzle 3x3 king wall:0,0-2,2", "no move"),
        (
            "svg",
            ZIP,
            "puzzle 101x100 king",
            "past the limit of 10,000",
        ),
        (
            "html",
            ZIP,
            "puzzle 101x101 queens",
            "past the limit of 10,000",
        ),
        ("html", ZIP, TOUR, "a record that does not solve the puzzle"),
        ("html", TOUR, ZIP, "a page of records cannot hold a puzzle"),
    ] {
        let outcome = render(format, &[fit, unfit, fit]).ends(2, why);
        assert_eq!(outcome.stdout, render(format, &[fit, "", fit]).ok());
    }
}

#[test]
fn a_page_has_as_many_puzzles_as_leave_squares_of_8_mm() {
    let per_page = |boards: &[&str]| -> Vec<usize> {
        let lines: Vec<String> = boards
            .iter()
            .map(|board| format!("puzzle {board} king"))
            .collect();
        let sheet = render("svg", &[&lines.join("\n")]).ok();
        let pages = sheet.split(r#"class="page""#).skip(1);
        pages
            .map(|page| page.matches(r#"class="puzzle""#).count())
            .collect()
    };
    assert_eq!(per_page(&["7x7"; 13]), [6, 6, 1]);
    assert_eq!(per_page(&["10x10"; 5]), [4, 1]);
    assert_eq!(per_page(&["12x12"; 6]), [2, 2, 2]);
    assert_eq!(per_page(&["18x18"; 2]), [1, 1]);
    assert_eq!(per_page(&["5x5", "5x5", "30x30", "5x5"]), [2, 1, 1]);
}

#[test]
fn a_sheet_is_black_and_white_and_states_each_rule() {
    let examples = |sheet: &str| sheet.matches(r#"class="example""#).count();
    assert_eq!(examples(&render("svg", &[HIDATO; 6]).ok()), 1);
    let sheet = render("svg", &[HIDATO, ZIP, QUEENS]).ok();
    assert_eq!(examples(&sheet), 3);
    for words in [
        "#1 · Hidato",
        "#2 · Zip",
        "Never cross",
        "Put a queen",
        ">11</text>",
    ] {
        assert!(sheet.contains(words), "{words}");
    }
    for rest in sheet.split("=\"#").skip(1) {
        let colour = rest.split('"').next().unwrap();
        assert_eq!(colour, colour[..colour.len() / 3].repeat(3));
    }
}

#[test]
fn puzzles_may_stand_among_records_on_a_sheet() {
    let sheet = render("svg", &[TOUR, ZIP]).ok();
    assert!(sheet.contains("#1 · 4x3 knight") && sheet.contains("#2 · Zip"));
}

#[test]
fn a_page_to_play_on_is_whole_and_ends_an_endless_input() {
    let page =
        sh("render --to html < <(yes puzzle 100x100 king)").ends(2, "stdin:101: stopped reading");
    assert_eq!(page.stdout.matches("<template ").count(), 100);
    assert!(page.stdout.contains("These are the first") && page.stdout.ends_with("</html>\n"));
    assert!(
        !page.stdout.contains("/*{{") && !page.stdout.contains(" from \"../common/model.js\";")
    );
}
