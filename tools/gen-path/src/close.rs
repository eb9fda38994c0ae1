//! `gen-path close`: paths made into closed tours by Euler's method.

use std::ops::ControlFlow;

use rudrata_cli::{
    Args, Command, Failure, Flag, Meter, Output, Result, Status, THREADS, for_each_record, note, plural,
};
use rudrata_core::{Path, tours};

use crate::problem;

pub const COMMAND: Command = Command {
    name: "close",
    summary: "complete and close each path by Euler's method",
    operands: "[FILE…]",
    examples: &[
        ("gen-path walk --seed 1 | gen-path close", "a closed tour out of a walk that got stuck"),
        ("gen-path walk --board 50 --rule warnsdorff | gen-path close | wc -c", "a closed tour of 50x50"),
    ],
    about: "Reads paths from the files, or from stdin. A path is extended until it is stuck. If its end is then a move \
            away from an earlier square, reversing the tail after that square gives it another end. So the tour has \
            the path's first square but not all of its moves: to keep them, use 'gen-path find --closed --from'.\n\n\
            It exits with 1 if the board is proved to have no closed tour, and with 3 if it only gave up.",
    flags: &[&[
        Flag::value("--from", "FILE", "the same as a file operand"),
        Flag::value("--piece", "P", "refuse the paths of any other piece"),
        Flag::value("--board", "B", "refuse the paths on any other board"),
        Flag::switch("--closed", "changes nothing: every tour that it prints is closed"),
        Flag::value("--seed", "S", "another seed gives other tours (default: 0)"),
        THREADS,
    ]],
    run,
};

fn run(args: &Args) -> Result {
    args.threads()?;
    let (piece, board, seed) =
        (args.parse("--piece")?, args.board()?.map(|board| ("--board", board)), args.number("--seed")?.unwrap_or(0));
    let inputs = match args.raw("--from") {
        Some(file) => std::iter::once(file).chain(args.operands().iter().map(AsRef::as_ref)).collect(),
        None => args.inputs(),
    };
    let (mut meter, mut records, mut closed) = (Meter::start(), 0, 0);
    for_each_record(&inputs, &mut Output::stdout(), |record, place, out| {
        records += 1;
        let path = problem::path_of(record, piece.as_ref(), board.as_ref());
        match path.and_then(|path| close(args, &path, seed, &mut meter, out)) {
            Err(failure) if failure.is_fatal() => return Err(failure),
            Err(failure) => failure.at(place).report(),
            Ok(()) => closed += 1,
        }
        Ok(())
    })?;
    if records == 0 {
        return Err(Failure::error("there is no path to close").unless_explained());
    }
    note(plural(closed, "closed tour"));
    Ok(())
}

fn close(args: &Args, path: &Path, seed: u64, meter: &mut Meter, out: &mut Output) -> Result {
    problem::check_legal(args, path)?;
    let mut written = Ok(());
    let closed = tours::close(path, seed, &mut |progress| {
        // This path takes long, and the tours before it should not wait.
        written = out.flush();
        meter.show_progress(progress);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    written?;
    let tour = closed?.map_err(|reason| Failure::new(Status::No, format!("no closed tour exists: {reason}")))?;
    out.append(|bytes| tour.write_line(bytes))
}
