//! Tells whether a big board hangs together, without a graph: by a flood fill with a bit for each square.

use std::collections::VecDeque;

use crate::engine::find::clock::{Clock, Halt};
use crate::engine::find::goal::Goal;
use crate::engine::find::reason::Cause;

pub(in crate::engine::find) fn check(goal: &Goal, clock: &mut Clock) -> Result<(), Halt> {
    let board = &goal.board;
    let mut dry = vec![u64::MAX; board.cell_count().div_ceil(64)];
    let wet = |dry: &mut [u64], cell: usize| {
        let (word, bit) = (&mut dry[cell / 64], 1 << (cell % 64));
        std::mem::replace(word, *word & !bit) & bit != 0
    };
    let first_dry = |dry: &[u64]| {
        let cell = dry.iter().position(|&word| word != 0).map(|at| 64 * at + dry[at].trailing_zeros() as usize);
        cell.filter(|&cell| cell < board.cell_count()).map(|cell| board.square_at(cell))
    };
    goal.gone.iter().filter_map(|&square| board.cell(square)).for_each(|cell| _ = wet(&mut dry, cell));
    let Some(source) = first_dry(&dry) else { return Ok(()) };
    board.cell(source).into_iter().for_each(|cell| _ = wet(&mut dry, cell));
    let mut queue = VecDeque::from([source]);
    while let Some(square) = queue.pop_front() {
        let reached = goal.piece.moves().iter().map(|&step| square.offset(step));
        queue.extend(reached.filter(|&next| board.cell(next).is_some_and(|cell| wet(&mut dry, cell))));
        clock.tick(1)?;
    }
    first_dry(&dry).map_or(Ok(()), |missed| Err(Cause::Unreachable([source, missed]).into()))
}
