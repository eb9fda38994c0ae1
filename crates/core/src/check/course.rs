//! A board and a piece, made ready to run digits over.

use crate::cpu::Detected;
use crate::line::{DIGITS, write_head};
use crate::{Board, Piece, Record, Square};

/// Stands among the stamps for a hole. It is above every lap.
const HOLE: u8 = u8::MAX;

/// The move of a digit that the piece lacks: it leaves every board.
const NO_MOVE: (i32, i32) = (1 << 30, 0);

#[derive(Debug)]
pub(super) struct Course {
    /// What the lines of this board and piece start with.
    pub(super) head: Vec<u8>,
    pub(super) board: Board,
    pub(super) piece: Piece,
    /// By digit.
    moves: Box<[(i32, i32); 256]>,
    /// For each cell, the last lap that landed on it, so that few laps need to clear them.
    stamps: Vec<u8>,
    lap: u8,
    #[cfg(all(target_arch = "x86_64", not(rudrata_portable)))]
    small: Option<super::small::SmallCourse>,
}

impl Course {
    /// The course of a line that starts in the writers' spelling and is long enough to be worth one.
    pub(super) fn of(line: &[u8], _cpu: Detected) -> Option<Course> {
        let given = &line[..=memchr::memchr_iter(b' ', line).nth(2)?];
        let Record::Path(path) = Record::parse_line(&[given, b"0,0 -"].concat()).ok()?? else { return None };
        let (board, piece, mut head) = (path.board().clone(), path.piece().clone(), Vec::new());
        write_head(&board, &piece, &mut head);
        if head != given || !is_worthwhile(&board, line) {
            return None;
        }
        let mut moves = Box::new([NO_MOVE; 256]);
        DIGITS.iter().zip(piece.moves()).for_each(|(&digit, &step)| moves[usize::from(digit)] = step);
        let mut stamps = vec![0; board.cell_count()];
        board.holes().iter().filter_map(|&hole| board.cell(hole)).for_each(|cell| stamps[cell] = HOLE);
        Some(Course {
            #[cfg(all(target_arch = "x86_64", not(rudrata_portable)))]
            small: super::small::SmallCourse::new(&board, &piece, _cpu),
            head,
            board,
            piece,
            moves,
            stamps,
            lap: 0,
        })
    }

    #[inline]
    pub(super) fn fits(&self, line: &[u8]) -> bool {
        // Most heads have 16 bytes or fewer, and those are compared without a call.
        let starts_alike = match (self.head.len(), line.get(..self.head.len())) {
            (8..=16, Some(start)) => {
                start.first_chunk::<8>() == self.head.first_chunk() && start.last_chunk::<8>() == self.head.last_chunk()
            }
            (_, start) => start == Some(&self.head),
        };
        starts_alike && is_worthwhile(&self.board, line)
    }

    /// Where the moves lead from `start`, if they are legal.
    #[inline]
    pub(super) fn run(&mut self, start: Square, digits: &[u8]) -> Option<Square> {
        self.board.cell(start)?;
        #[cfg(all(target_arch = "x86_64", not(rudrata_portable)))]
        if let Some(small) = self.small.as_ref().filter(|small| small.takes(digits)) {
            return small.run(start, digits);
        }
        self.run_plainly(start, digits)
    }

    fn run_plainly(&mut self, start: Square, digits: &[u8]) -> Option<Square> {
        if self.lap == HOLE - 1 {
            self.stamps.iter_mut().for_each(|stamp| *stamp = if *stamp == HOLE { HOLE } else { 0 });
            self.lap = 0;
        }
        self.lap += 1;
        let (lap, width, stamps) = (self.lap, self.board.width() as usize, &mut self.stamps[..]);
        // A negative coordinate wraps round to one that is too large.
        let mut land = |x: i32, y: i32| {
            let stamp = stamps
                .get_mut(usize::try_from(u64::from(y as u32) * width as u64 + u64::from(x as u32)).ok()?)
                .filter(|_| (x as usize) < width)?;
            (*stamp < lap).then(|| *stamp = lap)
        };
        let (mut x, mut y) = (start.x(), start.y());
        land(x, y)?;
        for &digit in digits {
            let (right, down) = self.moves[usize::from(digit)];
            (x, y) = (x + right, y + down);
            land(x, y)?;
        }
        Some(Square::new(x, y))
    }
}

/// Whether a stamp for each cell keeps time and memory in proportion to the line.
#[inline]
fn is_worthwhile(board: &Board, line: &[u8]) -> bool {
    board.cell_count() <= 16 * line.len() + 4096
}
