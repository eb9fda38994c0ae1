//! Hint and Check, which search, and so run in a page's worker.

use std::ops::ControlFlow;

use rudrata_core::puzzles::{self, Clue};
use rudrata_core::{Error, Notation, Record};
use rudrata_formats::draw::Givens;
use serde_json::json;

use super::rules::{Game, solution};
use super::state::{CROSS, State};
use super::view::{Remark, Status};
use crate::Answer;

struct Advice {
    status: Status,
    remark: Remark,
    /// What a hint says to write.
    clues: Vec<Clue>,
}

impl Advice {
    fn new(status: Status, remark: Remark) -> Advice {
        let clues = Vec::new();
        Advice {
            status,
            remark,
            clues,
        }
    }

    fn hint(text: String, clues: &[Clue]) -> Advice {
        Advice {
            status: Status::Hint,
            remark: Remark::new(text, clues.iter().flat_map(|clue| clue.squares())),
            clues: clues.to_vec(),
        }
    }
}

/// Whether the puzzle can still be solved, and if not, what clashes.
pub fn review(game: &dyn Game, givens: &Givens, state: State) -> Answer {
    advise(game, givens, state, |_, _| {
        let remark = Remark::new("So far, so good: this can still be solved.", []);
        Ok(Advice::new(Status::Right, remark))
    })
}

/// The next deduction, unless something is wrong already.
pub fn hint(game: &dyn Game, givens: &Givens, state: State) -> Answer {
    advise(game, givens, state, |state, solution| {
        let guess = || {
            let (clue, words) = game.suggest(state, solution)?;
            let text = format!("There is more than one way to go on. For one of them, {words}.");
            Some(Advice::hint(text, &[clue]))
        };
        let found = deduction(game, state)?.or_else(guess);
        Ok(found.unwrap_or_else(|| Advice::hint(String::new(), &[])))
    })
}

/// The first hint that the board does not show already. `None` if only a guess goes on.
fn deduction(game: &dyn Game, state: &State) -> Result<Option<Advice>, Error> {
    let found = puzzles::hints(&game.so_far(state)?, &mut |_| ControlFlow::Continue(()))?;
    let Ok(mut hints) = found.map(|hints| hints.notation(Notation::RowColumn)) else {
        return Ok(None);
    };
    let ruled_out = game.view(state).ruled_out;
    let is_shown = |clue: &Clue| match *clue {
        Clue::Join(one, other) => state.hinted.iter().any(|it| it.0 == [one, other]),
        Clue::Cross(square) => ruled_out.contains(&square),
        _ => false,
    };
    let Some(hint) = hints.find(|hint| !hint.clues().iter().all(is_shown)) else {
        let all_told = Advice::hint("Follow the dotted lines.".to_owned(), &[]);
        return Ok((!hints.is_ambiguous()).then_some(all_told));
    };
    let mut advice = Advice::hint(hint.to_string(), hint.clues());
    advice.remark.evidence = hint.evidence().to_vec();
    Ok(Some(advice))
}

/// Tells what is wrong, or else what `if_solvable` makes of a solution. A hint's pencil marks are
/// made at once. A number or a piece is left to the player.
fn advise(
    game: &dyn Game,
    givens: &Givens,
    mut state: State,
    if_solvable: impl FnOnce(&State, &Record) -> Result<Advice, Error>,
) -> Answer {
    let view = game.view(&state);
    let search = || match solution(&game.so_far(&state)?)? {
        Some(solution) => if_solvable(&state, &solution),
        None => Ok(Advice::new(Status::Wrong, game.blame(&state)?)),
    };
    let advice = match view.status {
        Status::Wrong | Status::Solved => Advice::new(view.status, view.remark),
        _ => search().map_err(|error| Remark::sentence(&error.to_string()))?,
    };
    let mut remark = advice.remark.to_json(advice.status, givens);
    for clue in advice.clues {
        match clue {
            Clue::Step(number, _) => {
                state.pen = Some(number);
                state.selected = None;
                remark["number"] = number.into();
            }
            Clue::Join(one, other) => state.hinted.push(([one, other], state.entries.len())),
            Clue::Cross(square) => _ = state.entries.insert(square, CROSS),
            _ => remark["isPiece"] = true.into(),
        }
    }
    Ok(json!({ "state": state.to_json(), "remark": remark }))
}
