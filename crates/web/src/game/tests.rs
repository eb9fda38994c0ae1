//! The games, played through the requests that a page makes.

use serde_json::{Value, json};

const ZIP: &str = "puzzle 4x4 wazir 1@0,0 16@0,3 via:3,0 via:1,2 wall:1,1-2,1";
const NUMBRIX: &str = "puzzle 3x3 wazir 1@0,0 3@2,0 9@2,2";
const QUEENS: &str = "puzzle 6x6 queens queen:1,0";

struct Player {
    puzzle: &'static str,
    state: Value,
    view: Value,
    remark: Value,
}

impl Player {
    /// Taps the squares of `taps`.
    fn new(puzzle: &'static str, taps: &str) -> Player {
        let mut player = Player {
            puzzle,
            state: Value::Null,
            view: Value::Null,
            remark: Value::Null,
        };
        player.act(Value::Null).tap(taps);
        player
    }

    fn ask(&mut self, ask: &str, action: Value) -> &mut Player {
        let request =
            json!({ "ask": ask, "puzzle": self.puzzle, "state": self.state, "action": action });
        let answer = crate::respond(request.to_string().as_bytes());
        let mut answer: Value = serde_json::from_str(&answer).unwrap();
        assert_eq!(answer["error"], Value::Null);
        self.state = answer["state"].take();
        self.remark = answer["remark"].take();
        if ask == "play" {
            self.view = answer["view"].take();
            self.remark = self.view["remark"].clone();
        }
        self
    }

    fn act(&mut self, action: Value) -> &mut Player {
        self.ask("play", action)
    }

    fn tap(&mut self, taps: &str) -> &mut Player {
        for at in taps.split_whitespace() {
            self.act(json!({ "do": "tap", "at": at }));
        }
        self
    }

    fn drag(&mut self, from: &str, at: &str, by: Option<&str>) -> &mut Player {
        self.act(json!({ "do": "drag", "from": from, "at": at, "by": by }))
    }

    fn advice(&mut self, ask: &str) -> &mut Player {
        self.ask(ask, Value::Null)
    }

    #[track_caller]
    fn hears(&mut self, status: &str, words: &str) -> &mut Player {
        let text = self.remark["text"].as_str().unwrap();
        let is_so = self.remark["status"] == status && text.contains(words);
        assert!(is_so, "{}: {}", self.puzzle, self.remark);
        self
    }

    #[track_caller]
    fn has(&mut self, entries: Value) -> &mut Player {
        assert_eq!(self.state["entries"], entries);
        self
    }
}

#[test]
fn numbers_go_up_or_down_from_any_clue() {
    let hidato = "puzzle 4x4 king 1@0,0 8@2,2 16@3,3";
    Player::new(hidato, "2,2 1,1 1,2").has(json!({ "1,1": 9, "1,2": 10 }));
    Player::new(hidato, "2,2 2,2 1,1 1,2").has(json!({ "1,1": 7, "1,2": 6 }));
    Player::new(hidato, "3,3 3,2").has(json!({ "3,2": 15 }));
    Player::new(NUMBRIX, "1,0 2,1").has(json!({ "1,0": 2, "2,1": 4 }));
}

#[test]
fn any_number_goes_on_any_square_and_is_erased_alone() {
    let mut player = Player::new(NUMBRIX, "1,0 2,1 1,1");
    player.act(json!({ "do": "pen", "number": 7 })).tap("0,2");
    player.tap("2,1").act(json!({ "do": "erase" }));
    player.has(json!({ "1,0": 2, "1,1": 5, "0,2": 7 }));
    player.tap("2,1 0,1 1,2").hears("solved", "Well done");
}

#[test]
fn a_drag_writes_on_through_the_givens() {
    let mut player = Player::new(NUMBRIX, "");
    player.drag("0,0", "1,0", None).drag("1,0", "2,1", None);
    player.has(json!({ "1,0": 2, "2,1": 4 }));
}

#[test]
fn what_breaks_a_rule_is_refused_or_marked_with_its_reason() {
    let refused = [
        ("puzzle 3x3-1,0 wazir 1@0,0", "1,0", "stays empty"),
        (ZIP, "2,1", "in one move"),
        (ZIP, "1,0 1,1 2,1", "A wall"),
        (ZIP, "1,0 1,2", "Disc 2 comes first"),
        (ZIP, "0,3", "Disc 2 comes first"),
        ("puzzle 3x3 wazir 1@0,0 9@2,0", "2,0", "every other square"),
        (QUEENS, "1,0", "is given"),
    ];
    let marked = [
        (
            "puzzle 5x5 knight 1@0,0",
            "2,2",
            "2 must be one move from 1",
        ),
        ("puzzle 3x3 wazir 1@0,0 wall:0,0-1,0", "1,0", "wall"),
        ("puzzle 3x3 wazir via:0,1 via:0,0", "0,0 0,1", "too early"),
        (
            "puzzle 3x3 wazir 1@0,0 join:0,0-0,1",
            "1,0 1,1 0,1",
            "required",
        ),
        (
            "puzzle 3x2 wazir closed 1@0,0",
            "0,1 1,1 1,0 2,0 2,1",
            "Step 1",
        ),
        (
            "puzzle 3x2 wazir 1@0,0 symmetric:top-bottom",
            "0,1 1,1 1,0 2,0 2,1",
            "top-bottom",
        ),
        (QUEENS, "3,2 3,2", "r1c2 and r3c4 share a diagonal"),
        ("puzzle 2x2 queens queen:0,0 queen:1,1", "", "diagonal"),
    ];
    for (status, cases) in [("refused", &refused[..]), ("wrong", &marked)] {
        for (puzzle, taps, words) in cases {
            Player::new(puzzle, taps).hears(status, words);
        }
    }
}

#[test]
fn a_tap_draws_a_straight_line_or_cuts_it_back() {
    let mut player = Player::new(ZIP, "3,0 3,2");
    assert_eq!(player.view["progress"], json!([6, 16]));
    player.tap("1,0").has(json!({ "1,0": 2 }));
}

#[test]
fn a_cut_corner_is_taken_on_the_side_of_the_finger_or_else_straight_on() {
    let open = "puzzle 4x4 wazir 1@0,0 16@0,3";
    let cut =
        |puzzle, by| Player::new(puzzle, "1,0").drag("1,0", "2,1", by).state["entries"].take();
    assert_eq!(cut(open, None), json!({ "1,0": 2, "2,0": 3, "2,1": 4 }));
    assert_eq!(
        cut(open, Some("1,1")),
        json!({ "1,0": 2, "1,1": 3, "2,1": 4 })
    );
    assert_eq!(cut(ZIP, Some("1,1")), cut(open, None));
    // The finger has strayed from the end of the line.
    Player::new(open, "1,0")
        .drag("3,2", "2,1", None)
        .has(json!({ "1,0": 2 }));
}

#[test]
fn a_hint_is_shown_and_can_be_played() {
    let mut player = Player::new(NUMBRIX, "2,2");
    player.advice("hint").hears("hint", "Step 2 goes on r1c2: ");
    assert_eq!(player.remark["named"], json!({ "1,0": "r1c2" }));
    player.tap("1,0").has(json!({ "1,0": 2 }));
    let mut player = Player::new(QUEENS, "");
    player.advice("hint").hears("hint", "A queen goes on");
    Player::new("puzzle 5x5 knight", "0,0")
        .advice("hint")
        .hears("hint", "2 may go on");
}

#[test]
fn the_hints_for_a_line_are_pencilled_in_one_after_another() {
    let mut player = Player::new("puzzle 3x3 wazir 1@0,0 9@2,2 via:0,2 via:2,0", "0,1");
    for count in 1..=7 {
        player.advice("hint").hears("hint", "The path joins");
        assert_eq!(player.state["hinted"].as_array().unwrap().len(), count);
    }
    player.advice("hint").hears("hint", "Follow the dotted");
    assert_eq!(player.tap("0,0").state["hinted"], json!([]));
}

#[test]
fn check_tells_whether_it_can_still_be_solved_and_marks_what_clashes() {
    for (puzzle, right, wrong, marked) in [
        (NUMBRIX, "1,0 2,1 1,1", "1,2", "1,2"),
        (
            "puzzle 3x3 wazir 1@0,0 9@2,2 via:0,2 via:2,0",
            "0,1",
            "1,1",
            "1,1",
        ),
        (QUEENS, "0,1", "4,1 4,1", "4,1"),
        (QUEENS, "0,1", "3,1", "3,1"),
    ] {
        let mut player = Player::new(puzzle, right);
        player
            .advice("review")
            .hears("right", "can still be solved");
        for ask in ["review", "hint"] {
            let mut player = Player::new(puzzle, right);
            player.tap(wrong).advice(ask).hears("wrong", "no longer");
            let squares = player.remark["squares"].as_array().unwrap();
            assert!(squares.contains(&marked.into()), "{}", player.remark);
        }
    }
}

#[test]
fn a_stored_state_opens_and_a_damaged_one_does_no_harm() {
    let stored = json!({ "entries": { "1,0": 2 }, "pen": 4, "hinted": [] });
    let damaged = json!({
        "entries": { "1,0": 2, "9,9": 4, "0,1": 99, "x": [] },
        "pen": 0,
        "selected": "9,9",
        "hinted": [["9,9", "8,8", 0]],
    });
    for state in [stored, damaged] {
        let mut player = Player::new(NUMBRIX, "");
        player.state = state;
        player.tap("2,1").has(json!({ "1,0": 2, "2,1": 4 }));
        assert_eq!(player.state["hinted"], json!([]));
    }
}

#[test]
fn stars_are_held_to_their_regions_and_the_hints_lead_to_the_end() {
    let regions = "puzzle 4x4 stars regions:aabb/cabb/ccdb/cddd";
    Player::new(regions, "0,0 0,0 1,1 1,1").hears("wrong", "touch");
    Player::new(regions, "2,0 2,0 3,2 3,2").hears("wrong", "in its region");
    let mut player = Player::new(regions, "");
    for _ in 0..16 {
        if player.advice("hint").remark["isPiece"] == true {
            let at = player.remark["squares"][0].clone();
            player.act(json!({ "do": "write", "at": at }));
        }
    }
    player.hears("solved", "Well done");
}

#[test]
fn a_beehive_has_six_neighbours() {
    let mut player = Player::new("puzzle hexagon:2 hex 1@1,1", "");
    assert_eq!(player.view["options"].as_array().unwrap().len(), 6);
    player
        .tap("1,0 2,1")
        .hears("wrong", "3 must be one move from 2");
}
