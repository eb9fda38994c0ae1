//! The records that a command reads, from `--from` or from its operands.

use std::ffi::OsString;

use rudrata_cli::{Args, Failure, Flag, Inputs, Output, Place, Result, Status, flags};
use rudrata_core::{Board, Notation, Path, Piece, Record};

pub const PIECE: Flag = Flag::value(
    "--piece",
    "P",
    "knight (default), hop, wazir, king, camel, zebra, giraffe, hex, or leaps: 1,2+0,5",
)
.choices(|| flags::pieces(&[]));
pub const FROM: Flag = flags::FROM.help("continue each path in FILE ('-' is stdin)");
/// For a command that always reads records.
pub const FROM_OR_OPERAND: Flag = FROM.help("the same as the operand FILE");

/// The file of `--from`, and then the operands.
pub fn inputs(args: &Args) -> Inputs {
    let operands = args.operands().iter().map(OsString::as_os_str);
    Inputs::new(args.raw(FROM).into_iter().chain(operands))
}

/// Files of paths, and what `--piece` and `--board` say that those must be.
#[derive(Debug)]
pub struct PathInputs {
    inputs: Inputs,
    piece: Option<Piece>,
    board: Option<Board>,
}

impl PathInputs {
    pub fn parse(args: &Args) -> Result<PathInputs> {
        Ok(PathInputs {
            inputs: inputs(args),
            piece: args.parse(PIECE)?,
            board: args.board()?,
        })
    }

    /// Calls `each` on every path, in order to `verb` it. The failure of one path is reported with
    /// its place, and the next is taken. A failure to write ends them all.
    pub fn for_each_path(
        &self,
        verb: &str,
        each: &mut dyn FnMut(Path, Place<'_>, &mut Output) -> Result,
    ) -> Result<Status> {
        self.for_each_counted_path(verb, &mut 0, &mut |_, path, place, out| {
            each(path, place, out)
        })
    }

    /// The same, and counts the `records`, whether or not they are paths that suit the flags.
    /// `each` is told how many came before its own.
    pub fn for_each_counted_path(
        &self,
        verb: &str,
        records: &mut usize,
        each: &mut dyn FnMut(usize, Path, Place<'_>, &mut Output) -> Result,
    ) -> Result<Status> {
        let mut out = Output::stdout();
        let reading = self
            .inputs
            .for_each_record(&mut out, |record, place, out| {
                let index = *records;
                *records += 1;
                let Record::Path(path) = record else {
                    let cause = format!("there is no path to {verb}, only queens");
                    return Err(Failure::error(cause));
                };
                self.check_piece_and_board(&path)?;
                each(index, path, place, out)
            })?;
        reading.require_record(|| Failure::error(format!("there is no path to {verb}")))
    }

    fn check_piece_and_board(&self, path: &Path) -> Result {
        if let Some(piece) = self.piece.as_ref().filter(|&piece| piece != path.piece()) {
            return Err(Failure::error(format!(
                "the path is of a {}, but --piece says {piece}",
                path.piece()
            )));
        }
        if let Some(board) = self.board.as_ref().filter(|&board| board != path.board()) {
            return Err(Failure::error(format!(
                "the path is on {}, but --board says {board}",
                path.board()
            )));
        }
        Ok(())
    }
}

/// Exit 1 for a path that has a fault.
pub fn check_legal(path: &Path, notation: Notation) -> Result {
    let verdict = path.verdict();
    let Some(fault) = verdict.fault() else {
        return Ok(());
    };
    let fault = fault.describe(|square| notation.name(square, path.board().height()));
    Err(Failure::new(
        Status::No,
        format!("the path is invalid: {fault}"),
    ))
}
