//! Holds the files of `--per-file` to one piece and one board, where the flags leave those open:
//! the ones that most files share. Otherwise the answer to an easier problem would get full marks.

use std::fmt::Display;

use rudrata_cli::flags::BOARD;
use rudrata_cli::{Failure, Flag, Input, Result, note, plural, print_error};
use rudrata_core::Board;
use rudrata_formats::judge::names;
use rudrata_formats::read::Kind;

use crate::flags::PIECE;
use crate::options::Options;
use crate::survey::Survey;

/// So many of the commonest choices are named when none has a majority.
const MOST_NAMED: usize = 4;

/// Looks into every input and settles what `options` leave open. For each input it returns what is
/// to be read in its place, if it cannot be opened a second time.
pub fn settle(options: &mut Options) -> Result<Vec<Option<Input>>> {
    let requirements = &options.requirements;
    let asks_kind = options.is_per_file && requirements.is_kind_open;
    let asks_board = options.is_per_file && requirements.is_board_open;
    if !asks_kind && !asks_board {
        return Ok(Vec::new());
    }
    let mut kinds = Poll::<Kind>::new("piece", PIECE, names::kind);
    let mut boards = Poll::<Board>::new("board", BOARD, |board| names::shortened(board));
    let mut kept = Vec::new();
    for opened in options.inputs.open_each() {
        // What cannot be opened is reported when its turn comes.
        let Ok(mut input) = opened else {
            kept.push(None);
            continue;
        };
        let survey = Survey::of(&mut input, options);
        if survey.has_record() {
            kinds.add_file(survey.kinds());
            boards.add_file(survey.boards());
        }
        kept.push((!input.can_reopen()).then_some(input));
    }
    let kind = if asks_kind { kinds.winner() } else { Ok(None) };
    let board = if asks_board {
        boards.winner()
    } else {
        Ok(None)
    };
    match (kind, board) {
        (Ok(kind), Ok(board)) => options.require(kind, board)?,
        (Err(first), Err(second)) => {
            print_error(first);
            return Err(second);
        }
        (Err(failure), _) | (_, Err(failure)) => return Err(failure),
    }
    Ok(kept)
}

/// How many files have each piece, or each board.
struct Poll<T> {
    noun: &'static str,
    flag: Flag,
    name: fn(&T) -> String,
    files: u64,
    /// In the order in which they first appear.
    votes: Vec<(T, u64)>,
}

impl<T: PartialEq> Poll<T> {
    fn new(noun: &'static str, flag: Flag, name: fn(&T) -> String) -> Poll<T> {
        Poll {
            noun,
            flag,
            name,
            files: 0,
            votes: Vec::new(),
        }
    }

    /// A file has one vote for each of its different `choices`.
    fn add_file(&mut self, choices: Vec<T>) {
        self.files += 1;
        for choice in choices {
            match self.votes.iter_mut().find(|(known, _)| *known == choice) {
                Some((_, votes)) => *votes += 1,
                None => self.votes.push((choice, 1)),
            }
        }
    }

    /// The one choice that more than half of the files have. `None` if there is nothing to choose.
    fn winner(mut self) -> Result<Option<T>> {
        self.votes
            .sort_by_key(|&(_, votes)| std::cmp::Reverse(votes));
        let has_majority = |(_, votes): &&(T, u64)| 2 * votes > self.files;
        match self.votes.iter().filter(has_majority).count() {
            _ if self.votes.is_empty() => Ok(None),
            0 => Err(self.refusal(format_args!("no {} is", self.noun))),
            1 => {
                let (winner, votes) = self.votes.swap_remove(0);
                note(format_args!(
                    "the {} is {}, as in {votes} of {}",
                    self.noun,
                    (self.name)(&winner),
                    plural(self.files, "readable file")
                ));
                Ok(Some(winner))
            }
            _ => Err(self.refusal(format_args!("more than one {} is", self.noun))),
        }
    }

    fn refusal(&self, subject: impl Display) -> Failure {
        let commonest = self.votes.iter().take(MOST_NAMED);
        let mut tally: Vec<String> = commonest
            .map(|(choice, votes)| format!("{} in {votes}", (self.name)(choice)))
            .collect();
        if self.votes.len() > MOST_NAMED {
            tally.push("…".to_owned());
        }
        Failure::error(format!(
            "{subject} in more than half of {} ({}): name it with {flag}, or judge each record by \
             its own with {flag} any",
            plural(self.files, "readable file"),
            tally.join(", "),
            flag = self.flag,
        ))
    }
}
