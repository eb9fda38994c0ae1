//! What `grade` and `hint` share: their flags, and the loop over the puzzles of their files.

use std::time::Duration;

use rudrata_cli::flags::{self, THREADS, TIMEOUT};
use rudrata_cli::puzzles::{FilePuzzle, HOLES, IN_ORDER, PuzzleFile, Settings, Wanted};
use rudrata_cli::{Args, Failure, Flag, Inputs, Result, Status, Timer, in_order};
use rudrata_core::{Error, ErrorKind, Puzzle, Watch};

const PIECE: Flag = Flag::value(
    "--piece",
    "P",
    "the piece of a grid: king, wazir, knight, hop or another, leaps as in 1,2+0,5, or queens",
)
.choices(|| flags::pieces(&["queens"]));

pub const FLAGS: &[Flag] = &[
    PIECE,
    HOLES,
    IN_ORDER,
    TIMEOUT.help("give up on a puzzle after this long (exit 3)"),
    THREADS,
];

pub struct PuzzleFiles {
    inputs: Inputs,
    settings: Settings,
    timeout: Option<Duration>,
    threads: usize,
}

impl PuzzleFiles {
    pub fn parse(args: &Args) -> Result<PuzzleFiles> {
        let (wanted, piece) = if args.raw(PIECE).is_some_and(|piece| piece == "queens") {
            (Wanted::Queens, None)
        } else {
            (Wanted::Either, args.parse(PIECE)?)
        };
        if wanted == Wanted::Queens && args.has(IN_ORDER) {
            return Err(Failure::error(format!(
                "{IN_ORDER} is for tours, not queens"
            )));
        }
        Ok(PuzzleFiles {
            inputs: Inputs::parse(args),
            settings: Settings {
                wanted,
                piece,
                holes: args.parse(HOLES)?,
                in_order: args.has(IN_ORDER),
                ..Settings::default()
            },
            timeout: args.seconds(TIMEOUT)?,
            threads: args.threads()?,
        })
    }

    /// Calls `solve` on every puzzle, on all threads, and `print` on the answers in order. A puzzle
    /// that cannot be read or answered is reported and passed over.
    pub fn answer_each<Answer: Send>(
        &self,
        solve: impl Fn(&Puzzle, Watch<'_>) -> std::result::Result<Answer, Error> + Sync,
        mut print: impl FnMut(&FilePuzzle, Answer) -> Result<Status> + Send,
    ) -> Result<Status> {
        let mut status = Status::Done;
        let work = |read: Result<FilePuzzle>| {
            let read = read?;
            let mut timer = Timer::start(self.timeout);
            match solve(&read.puzzle()?, &mut |progress| timer.hear(progress)) {
                Ok(answer) => Ok((read, answer)),
                Err(error) => Err(self.explain(error).on_line(read.place())),
            }
        };
        for name in self.inputs.names() {
            let puzzles = match PuzzleFile::open(name, &self.settings) {
                Ok(puzzles) => puzzles,
                Err(failure) => {
                    status.raise(failure.report());
                    continue;
                }
            };
            let printed = in_order(self.threads, puzzles, work, |answered| {
                status.raise(match answered {
                    Ok((read, answer)) => print(&read, answer)?,
                    Err(failure) => failure.report(),
                });
                Ok(())
            });
            printed.map_err(|failure| failure.after(status))?;
        }
        Ok(status)
    }

    fn explain(&self, error: Error) -> Failure {
        match self.timeout.filter(|_| error.kind() == ErrorKind::Stopped) {
            Some(timeout) => {
                let seconds = timeout.as_secs_f64();
                let cause =
                    format!("gave up after {seconds} s: the search for solutions is not over");
                Failure::new(Status::GaveUp, cause)
            }
            None => error.into(),
        }
    }
}
