//! Which paths a problem counts as the same, and which of them is the least.

use super::fixed_steps::FixedSteps;
use super::moves::image_of_move;
use crate::model::Step;
use crate::{Board, Path, Problem, Square, Symmetry, Verdict};

/// A symmetry of the board, with or without running the path backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Motion {
    pub(crate) symmetry: Symmetry,
    pub(crate) reverses: bool,
}

/// The motions that keep a problem, and what a path must meet to stand for its class.
#[derive(Clone, Debug)]
pub(crate) struct Equivalence<'a> {
    motions: Vec<Motion>,
    /// In ascending order, each once. They may clash.
    fixed_steps: Vec<(usize, Square)>,
    waypoints: &'a [Square],
    is_closed: bool,
    is_undirected: bool,
    is_unique: bool,
}

impl Problem {
    /// Of the paths that this problem counts as the same as `path`, the one that a listing prints:
    /// the least by first square, then last square, then moves. `path` itself need not be complete
    /// or legal. The problem must be [supported](Problem::check_supported).
    pub fn least(&self, path: &Path) -> Path {
        Equivalence::of(self)
            .least(path)
            .unwrap_or_else(|| path.clone())
    }
}

impl<'a> Equivalence<'a> {
    pub(crate) fn of(problem: &'a Problem) -> Equivalence<'a> {
        let Problem {
            board,
            piece,
            start,
            end,
            beginning,
            clues,
            waypoints,
            joins,
            walls,
            symmetries,
            closed,
            undirected,
            unique,
        } = problem;
        let mut fixed_steps = FixedSteps::single(board, [*start, *end], clues);
        fixed_steps.extend((1..).zip(beginning.iter().flat_map(Path::squares)));
        fixed_steps.sort_unstable();
        fixed_steps.dedup();
        let demanded = Symmetry::group(symmetries);
        let motions = Symmetry::of(board)
            .filter(|symmetry| symmetry.suits(piece))
            .filter(|&symmetry| keeps_moves(symmetry, board, joins))
            .filter(|&symmetry| keeps_moves(symmetry, board, walls))
            .filter(|&symmetry| keeps_group(symmetry, &demanded))
            .flat_map(Motion::both_ways)
            .filter(|motion| motion.keeps_steps(board, &fixed_steps))
            .filter(|motion| motion.keeps_waypoints(board, waypoints))
            .collect();
        Equivalence {
            motions,
            fixed_steps,
            waypoints,
            is_closed: *closed,
            is_undirected: *undirected,
            is_unique: *unique,
        }
    }

    /// The motions that take the whole problem to itself, the identity first. They say which tours
    /// are the same only if the problem asks for unique ones.
    pub(crate) fn motions(&self) -> &[Motion] {
        &self.motions
    }

    /// Whether two different paths can count as the same.
    pub(crate) fn merges_paths(&self) -> bool {
        self.is_closed || self.is_undirected || self.is_unique
    }

    /// The least of the paths that count as the same as `path` and meet the fixed steps and the
    /// waypoints. `None` if there is no such path.
    pub(crate) fn least(&self, path: &Path) -> Option<Path> {
        let mut squares = Vec::with_capacity(path.square_count());
        squares.extend(path.squares());
        let is_cycle = self.is_closed && path.verdict() == Verdict::Closed;
        let shifts = if is_cycle { squares.len() } else { 1 };
        let mut least: Option<((Square, Square), Spelling<'_>)> = None;
        for motion in self.views(is_cycle) {
            let waypoint_places = self.waypoint_places(path.board(), &squares, motion);
            for shift in 0..shifts {
                let spelling = Spelling {
                    path,
                    squares: &squares,
                    motion,
                    shift,
                };
                let ends = spelling.ends();
                let can_be_written = ends.0.x() >= 0 && ends.0.y() >= 0;
                let is_less = |(least_ends, least): &(_, Spelling<'_>)| {
                    ends.cmp(least_ends)
                        .then_with(|| spelling.steps().cmp(least.steps()))
                        .is_lt()
                };
                if can_be_written
                    && spelling.meets(&self.fixed_steps)
                    && least.as_ref().is_none_or(is_less)
                    && spelling.passes_in_order(&waypoint_places)
                {
                    least = Some((ends, spelling));
                }
            }
        }
        least.map(|(_, spelling)| spelling.to_path())
    }

    /// The motions under which a path stays the same solution, each once. Where direction does not
    /// count, an image may have to be turned round before it meets the constraints.
    fn views(&self, is_cycle: bool) -> Vec<Motion> {
        let mut motions = self.motions.clone();
        if !self.is_unique {
            motions.truncate(1);
        }
        if !is_cycle && !self.is_undirected {
            return motions;
        }
        motions.dedup_by_key(|motion| motion.symmetry);
        motions
            .into_iter()
            .flat_map(|motion| Motion::both_ways(motion.symmetry))
            .collect()
    }

    /// Where among `squares` those lie that `motion` takes to the waypoints.
    fn waypoint_places(&self, board: &Board, squares: &[Square], motion: Motion) -> Vec<usize> {
        let place = |&waypoint: &Square| {
            let source = motion.symmetry.inverse().on(board, waypoint);
            squares.iter().position(|&square| square == source)
        };
        self.waypoints.iter().filter_map(place).collect()
    }
}

impl Motion {
    fn both_ways(symmetry: Symmetry) -> [Motion; 2] {
        [false, true].map(|reverses| Motion { symmetry, reverses })
    }

    /// `steps` are sorted.
    fn keeps_steps(self, board: &Board, steps: &[(usize, Square)]) -> bool {
        steps.iter().all(|&(step, square)| {
            let step = if self.reverses {
                board.square_count() + 1 - step
            } else {
                step
            };
            steps
                .binary_search(&(step, self.symmetry.on(board, square)))
                .is_ok()
        })
    }

    fn keeps_waypoints(self, board: &Board, waypoints: &[Square]) -> bool {
        let images = waypoints
            .iter()
            .map(|&square| self.symmetry.on(board, square));
        if self.reverses {
            images.rev().eq(waypoints.iter().copied())
        } else {
            images.eq(waypoints.iter().copied())
        }
    }
}

/// `moves` are sorted, and so are the squares of each.
fn keeps_moves(symmetry: Symmetry, board: &Board, moves: &[[Square; 2]]) -> bool {
    moves.iter().all(|&ends| {
        moves
            .binary_search(&image_of_move(symmetry, board, ends))
            .is_ok()
    })
}

/// Whether the image of a tour with the symmetries of `group` has them too.
fn keeps_group(symmetry: Symmetry, group: &[Symmetry]) -> bool {
    let seen_in_the_image = |&member: &Symmetry| symmetry.inverse().then(member).then(symmetry);
    group
        .iter()
        .all(|member| group.contains(&seen_in_the_image(member)))
}

/// A path seen through a motion and, if it is a cycle, from another square.
struct Spelling<'a> {
    path: &'a Path,
    squares: &'a [Square],
    motion: Motion,
    shift: usize,
}

impl Spelling<'_> {
    fn square(&self, index: usize) -> Square {
        let count = self.squares.len();
        let index = self.shift
            + if self.motion.reverses {
                count - 1 - index
            } else {
                index
            };
        self.motion.symmetry.on(
            self.path.board(),
            self.squares[if index < count { index } else { index - count }],
        )
    }

    fn ends(&self) -> (Square, Square) {
        (self.square(0), self.square(self.squares.len() - 1))
    }

    /// Whether it comes to these places of the original path one after another.
    fn passes_in_order(&self, places: &[usize]) -> bool {
        let count = self.squares.len();
        let after_shift = places
            .iter()
            .map(|place| (place + count - self.shift) % count);
        if self.motion.reverses {
            after_shift.rev().is_sorted()
        } else {
            after_shift.is_sorted()
        }
    }

    fn meets(&self, fixed_steps: &[(usize, Square)]) -> bool {
        fixed_steps
            .iter()
            .all(|&(step, at)| step <= self.squares.len() && self.square(step - 1) == at)
    }

    /// A step that is wrong stays so, even if it is a move. A cycle has none, so its shift does not
    /// matter.
    fn steps(&self) -> impl Iterator<Item = Step> {
        (1..self.squares.len()).map(|index| {
            let is_wrong = self.path.is_wrong(if self.motion.reverses {
                self.squares.len() - index
            } else {
                index
            });
            let number = self
                .path
                .piece()
                .move_between(self.square(index - 1), self.square(index));
            number
                .filter(|_| !is_wrong)
                .map_or(Step::Wrong(self.square(index)), |number| {
                    Step::Move(number as u8)
                })
        })
    }

    fn to_path(&self) -> Path {
        let moves = Vec::with_capacity(self.squares.len() - 1);
        let mut path = Path::from_moves(
            self.path.board().clone(),
            self.path.piece().clone(),
            self.square(0),
            moves,
        );
        for step in self.steps() {
            path.push_step(step);
        }
        path
    }
}
