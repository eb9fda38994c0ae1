//! What `solve`, `grade` and `hint` share: their flags, and the loop over the puzzles of their files.

use std::time::Duration;

use rudrata_cli::constraints::{Constraints, JOIN, SYMMETRIC, VIA, WALL};
use rudrata_cli::flags::{self, BOARD, END, START, THREADS, TIMEOUT};
use rudrata_cli::puzzles::{
    self, FilePuzzle, HOLES, IN_ORDER, PuzzleFile, STARS, Settings, Wanted,
};
use rudrata_cli::{Args, Failure, Flag, GivenSquare, Inputs, Result, Status, Timer, in_order};
use rudrata_core::{Error, ErrorKind, Problem, Puzzle, QueensProblem, Record, StarsProblem, Watch};

const PIECE: Flag = Flag::value(
    "--piece",
    "P",
    "the piece of a grid: hidato (king), numbrix (wazir), knight or another, leaps as in 1,2+0,5, or queens",
).choices(|| flags::pieces(&["hidato", "numbrix", "queens"]));
const CLOSED: Flag = Flag::switch("--closed", "the tour must be closed");

pub const FLAGS: &[Flag] = &[
    PIECE,
    BOARD.help("the board that the puzzles are on: N, WxH, WxH-x,y-x,y with holes, or hexagon:S"),
    HOLES,
    IN_ORDER,
    STARS.help("the stars in each row of a grid of regions (default: as its size line says, or 1)"),
    START,
    END,
    CLOSED,
    VIA,
    JOIN,
    WALL,
    SYMMETRIC,
    TIMEOUT.help("give up on a puzzle after this long (exit 3)"),
    THREADS,
];

pub struct PuzzleFiles {
    inputs: Inputs,
    settings: Settings,
    start: Option<GivenSquare>,
    end: Option<GivenSquare>,
    is_closed: bool,
    constraints: Constraints,
    /// The first flag given that has no meaning for queens.
    flag_of_tours: Option<Flag>,
    /// What has been played so far.
    played: Option<Record>,
    timeout: Option<Duration>,
    threads: usize,
}

impl PuzzleFiles {
    pub fn parse(args: &Args) -> Result<PuzzleFiles> {
        let (wanted, piece) = if args
            .raw(PIECE)
            .is_some_and(|piece| piece == "queens" || piece == "stars")
        {
            (Wanted::Queens, None)
        } else {
            (Wanted::Either, args.parse(PIECE)?.or(args.piece_of_board()))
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
                board: args.board()?,
                stars: puzzles::stars(args)?,
            },
            start: args.given_square(START),
            end: args.given_square(END),
            is_closed: args.has(CLOSED),
            constraints: Constraints::parse(args)?,
            flag_of_tours: [START, END, CLOSED, VIA, JOIN, WALL]
                .into_iter()
                .find(|&flag| args.has(flag)),
            played: None,
            timeout: args.seconds(TIMEOUT)?,
            threads: args.threads()?,
        })
    }

    /// Takes `record` as played so far in every puzzle.
    pub fn continuing(self, played: Option<Record>) -> PuzzleFiles {
        PuzzleFiles { played, ..self }
    }

    /// Calls `solve` on every puzzle, on all threads, and `print` on the answers in order. A puzzle
    /// that cannot be read or answered is reported and passed over.
    pub fn answer_each<Answer: Send>(
        &self,
        solve: impl Fn(&Puzzle, Watch<'_>) -> std::result::Result<Answer, Error> + Sync,
        mut print: impl FnMut(&FilePuzzle, &Puzzle, Answer) -> Result<Status> + Send,
    ) -> Result<Status> {
        let mut status = Status::Done;
        let work = |read: Result<FilePuzzle>| {
            let read = read?;
            let mut timer = Timer::start(self.timeout);
            let puzzle = self.constrain(read.puzzle()?);
            let puzzle = puzzle.map_err(|failure| failure.on_line(read.place()))?;
            match solve(&puzzle, &mut |progress| timer.hear(progress)) {
                Ok(answer) => Ok((read, puzzle, answer)),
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
                    Ok((read, puzzle, answer)) => print(&read, &puzzle, answer)?,
                    Err(failure) => failure.report(),
                });
                Ok(())
            });
            printed.map_err(|failure| failure.after(status))?;
        }
        Ok(status)
    }

    /// Adds what the flags demand to what `puzzle` does.
    fn constrain(&self, puzzle: Puzzle) -> Result<Puzzle> {
        match puzzle {
            Puzzle::Tour(problem) => self.constrain_tour(problem).map(Puzzle::from),
            Puzzle::Queens(problem) => self.constrain_queens(problem).map(Puzzle::from),
            Puzzle::Stars(problem) => self.constrain_stars(problem).map(Puzzle::from),
            _ => Err(Failure::error("this kind of puzzle is not known here")),
        }
    }

    fn constrain_tour(&self, mut problem: Problem) -> Result<Problem> {
        if let Some(start) = &self.start {
            let square = start.on(problem.board())?;
            problem = problem.with_start(square)?;
        }
        if let Some(end) = &self.end {
            let square = end.on(problem.board())?;
            problem = problem.with_end(square)?;
        }
        match &self.played {
            Some(Record::Path(path)) => problem = problem.with_beginning(path.clone())?,
            Some(_) => {
                return Err(Failure::error(
                    "the puzzle is a tour, but --from has no path",
                ));
            }
            None => {}
        }
        let own_waypoints = problem.waypoints().len();
        problem = self.constraints.apply(problem)?;
        if own_waypoints > 0 && problem.waypoints().len() > own_waypoints {
            return Err(Failure::error(
                "the puzzle has waypoints, and --via cannot say where its own go among them",
            ));
        }
        let is_closed = self.is_closed || problem.is_closed();
        Ok(problem.closed(is_closed))
    }

    fn constrain_queens(&self, problem: QueensProblem) -> Result<QueensProblem> {
        if let Some(flag) = self.flag_of_tours {
            return Err(Failure::error(format!("{flag} is for tours, not queens")));
        }
        let size = problem.size();
        let played = match &self.played {
            Some(Record::Queens(placement)) if placement.size() == size => placement.queens(),
            Some(_) => {
                let cause = format!("the puzzle is of {size} queens, but --from is not");
                return Err(Failure::error(cause));
            }
            None => &[],
        };
        let problem = (played.iter().copied()).try_fold(problem, QueensProblem::with_queen)?;
        let symmetries = self.constraints.symmetries().iter().copied();
        Ok(symmetries.fold(problem, QueensProblem::with_symmetry))
    }

    fn constrain_stars(&self, problem: StarsProblem) -> Result<StarsProblem> {
        if let Some(flag) = self.flag_of_tours {
            return Err(Failure::error(format!("{flag} is for tours, not stars")));
        }
        if !self.constraints.symmetries().is_empty() {
            return Err(Failure::error(format!(
                "{SYMMETRIC} is not implemented for stars"
            )));
        }
        let (size, each) = (problem.size(), problem.each());
        let played = match &self.played {
            Some(Record::Stars(stars)) if (stars.size(), stars.each()) == (size, each) => {
                stars.squares()
            }
            Some(_) => {
                let cause =
                    format!("the puzzle wants a line 'stars {size} {each} COLUMNS' in --from");
                return Err(Failure::error(cause));
            }
            None => &[],
        };
        Ok((played.iter().copied()).try_fold(problem, StarsProblem::with_star)?)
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
