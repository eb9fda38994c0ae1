//! The games. A page keeps a [`State`], and sends it here with each thing that the player does.
//!
//! There are three ways to play: write numbers, draw a line, or place pieces. Squares are `x,y` to
//! a script, and `r1c1` to the player.

mod action;
mod advice;
mod cells;
mod line;
mod moves;
mod numbers;
mod pieces;
mod rules;
mod state;
#[cfg(test)]
mod tests;
mod view;

use rudrata_core::Puzzle;
use rudrata_formats::draw::Givens;
use serde_json::{Value, json};

use self::action::Action;
use self::line::Line;
use self::numbers::Numbers;
use self::pieces::Pieces;
use self::rules::Game;
use self::state::State;
use self::view::{Remark, Status};
use crate::{Answer, text};

/// Answers a `question` about the request's puzzle, in the state that it has reached.
pub fn answer(question: &str, request: &Value) -> Answer {
    let parsed = text(request, "puzzle").parse::<Puzzle>();
    let puzzle = parsed.map_err(|error| error.to_string())?;
    let givens = Givens::for_picture(&puzzle)?;
    let game: Box<dyn Game> = match (&puzzle, givens.discs()) {
        (Puzzle::Tour(problem), Some(discs)) => Box::new(Line::new(problem, discs)),
        (Puzzle::Tour(problem), None) => Box::new(Numbers::new(problem, givens.has_stepper())),
        _ => Box::new(Pieces::new(&puzzle, &givens)),
    };
    let mut state = State::from_json(&request["state"]);
    state.keep_on(|square| givens.contains(square));
    game.mend(&mut state);
    match question {
        "layout" => Ok(cells::layout(game.way(), &givens)),
        "play" => Ok(play(&*game, &givens, state, &request["action"])),
        "hint" => advice::hint(&*game, &givens, state),
        "review" => advice::review(&*game, &givens, state),
        _ => Err(format!("'{question}' is no request")),
    }
}

fn play(game: &dyn Game, givens: &Givens, before: State, action: &Value) -> Value {
    let mut state = before.clone();
    let done = match Action::from_json(action) {
        Some(Action::Tap(at) | Action::Write(at)) if !givens.contains(at) => {
            Err(Remark::new("That square stays empty.", [at]))
        }
        Some(action) if action.squares().all(|at| givens.contains(at)) => {
            game.act(&mut state, action)
        }
        _ => Ok(()),
    };
    if done.is_err() {
        state = before;
    }
    state.rub_out_stale_hints();
    let mut view = game.view(&state);
    if let Err(refusal) = done {
        view.status = Status::Refused;
        view.remark = refusal;
    }
    json!({ "state": state.to_json(), "view": view.to_json(givens) })
}
