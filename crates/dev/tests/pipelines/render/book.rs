//! `--to book`, and what it shares with a sheet. How browsers print them is for `make test-browser`.

use rudrata_dev::{Scratch, sh};

use super::support::{TOUR, render};

const NUMBRIX: [&str; 2] = [
    "puzzle 3x3 wazir 1@0,0 3@2,0 9@2,2",
    "path 3x3 wazir 0,0 11233211",
];
const ZIP: [&str; 2] = ["puzzle 3x2 wazir 1@0,0 6@0,1", "path 3x2 wazir 0,0 11233"];
const QUEENS: [&str; 2] = ["puzzle 4x4 queens queen:1,0", "queens 4 1,3,0,2"];

/// The words of a drawing, without its markup.
fn words(drawing: &str) -> String {
    let texts = drawing.split('<').filter_map(|tag| tag.split_once('>'));
    let words = texts.flat_map(|(_, text)| text.split_whitespace());
    words.collect::<Vec<_>>().join(" ")
}

fn per_page(book: &str, class: &str) -> Vec<usize> {
    let pages = book.split(r#"class="page""#).skip(1);
    let mark = format!(r#"class="{class}""#);
    pages.map(|page| page.matches(&mark).count()).collect()
}

#[test]
fn answers_go_to_the_back_under_the_numbers_of_their_puzzles() {
    let lines = [&NUMBRIX[..], &["puzzle 3x3 king"], &ZIP, &QUEENS].concat();
    for format in ["book", "svg"] {
        let book = render(format, &lines).ok();
        let answers: Vec<&str> = book.split(r#"class="answer""#).skip(1).collect();
        assert_eq!(per_page(&book, "answer").last(), Some(&3));
        assert_eq!(words(answers[0]), "#1 2 4 5 6 7 8 1 3 9");
        assert_eq!(answers[0].matches(r#"weight="normal""#).count(), 6);
        assert_eq!(words(answers[1]), "#3 1 2");
        assert!(answers[1].contains(r#"class="discs""#) && answers[1].contains("l1 0l1 0l0 1"));
        assert_eq!(answers[2].matches(r#"class="queen""#).count(), 4);
    }
}

#[test]
fn a_page_to_play_on_leaves_the_answers_out() {
    let with_answers = render("html", &[NUMBRIX, QUEENS].concat()).ok();
    assert_eq!(with_answers, render("html", &[NUMBRIX[0], QUEENS[0]]).ok());
}

#[test]
fn a_record_that_is_no_answer_is_refused_with_the_cause() {
    for (lines, why) in [
        (vec![TOUR], "does not follow a puzzle"),
        (vec![ZIP[0], ZIP[1], ZIP[1]], "does not follow a puzzle"),
        (vec![ZIP[0], QUEENS[1]], "it is of another game"),
        (vec![ZIP[0], "path 3x2 wazir 0,0 11"], "it is unfinished"),
        (vec![ZIP[0], "path 3x2 wazir 0,0 21012"], "step 2 at 0,1"),
        (vec![QUEENS[0], "queens 4 2,0,3,1"], "does not solve"),
    ] {
        let book = render("book", &lines).ends(2, why).stdout;
        let answers = per_page(&book, "answer").iter().sum::<usize>();
        assert_eq!(answers, lines.len().saturating_sub(2));
    }
}

#[test]
fn each_game_has_its_name_its_level_and_its_rules() {
    for (puzzle, phrases) in [
        (ZIP[0], &["Zip beginner", "every square exactly once"][..]),
        (NUMBRIX[0], &["Numbrix beginner", "5 goes beside"]),
        (
            "puzzle 4x3-1,1 king 1@0,0 5@3,1",
            &["Hidato 1 to 11", "Write a number", "A ring", "Striped"],
        ),
        (
            "puzzle 5x5 knight",
            &["Knight's tour", "2 squares one way and 1 across", "any dot"],
        ),
        (QUEENS[0], &["Queens beginner", "Put a queen"]),
    ] {
        for format in ["book", "svg"] {
            let text = words(&render(format, &[puzzle]).ok());
            for phrase in phrases {
                assert!(text.contains(phrase), "{phrase}: {text}");
            }
        }
    }
}

#[test]
fn the_rules_speak_only_of_marks_that_are_drawn() {
    let has_stripes = |puzzle| render("book", &[puzzle]).ok().contains("Striped");
    assert!(!has_stripes("puzzle hexagon:2 hex"));
    assert!(has_stripes("puzzle 3x3-0,0-1,1-2,2 hex"));
}

#[test]
fn rules_of_one_name_say_which_puzzles_they_are_for() {
    let text = words(&render("book", &["puzzle 4x4 king closed", "puzzle 4x4 king"]).ok());
    assert!(text.contains("How to play Hidato #1") && text.contains("How to play Hidato #2"));
}

#[test]
fn the_paper_and_the_puzzles_on_a_page_can_be_chosen() {
    let book = |flags: &str| {
        let puzzles = "for _ in 1 2 3 4 5; do echo puzzle 9x9 king; done";
        sh(&format!("{puzzles} | render --to book {flags}"))
    };
    for (flags, size, counts) in [
        ("", "792px 1056px", &[4, 1][..]),
        ("--paper Letter --per-page 3", "816px 1056px", &[3, 2]),
        ("--paper 6x9in --per-page 12", "576px 864px", &[5]),
    ] {
        let book = book(flags).ok();
        assert!(book.contains(size));
        assert_eq!(per_page(&book, "puzzle"), counts);
    }
    sh("render --to book --paper a3").ends(2, "not one of a4, letter, 6x9in");
    sh("render --to book --per-page 0").ends(2, "no number from 1 to 12");
    sh("render --to book --title ' '").ends(2, "1 to 200 letters");
    sh("render --to svg --paper a4").ends(2, "--paper needs --to book");
}

#[test]
fn a_title_makes_a_title_page_and_stays_text() {
    let book = Scratch::new()
        .write("in", [NUMBRIX, NUMBRIX, ZIP].concat().join("\n"))
        .sh("render --to book --title '</title><b>&' in")
        .ok();
    assert!(!book.contains("<b>"));
    let contents = "&lt;/title&gt;&lt;b&gt;&amp; Numbrix beginner 2 puzzles page 1 \
        Zip beginner 1 puzzle page 1 Answers page 2";
    assert!(words(&book).contains(contents), "{}", words(&book));
}
