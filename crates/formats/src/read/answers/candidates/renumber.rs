//! Makes a path of a grid whose numbers do not count through.
//!
//! A path has no numbers of its own, so one step too few or too many would shift all that follow.
//! Each number that is too high or repeated therefore takes the place of a missing one, as a wrong
//! step, and the others keep theirs.

use std::collections::{BTreeMap, HashSet, VecDeque};

use rudrata_core::{Piece, Square};

use super::{Reading, Stop};
use crate::geometry::square_at;

/// With more steps left out, the grid is a puzzle and no tour with a slip.
const MOST_FILLED_IN: usize = 2;
/// Stray numbers that are tried for each missing step, which keeps the work linear.
const MOST_TRIED: usize = 64;

/// The stops of `reading`, each at the step that its text gives it wherever that can be.
pub fn stops_by_number(reading: &Reading, piece: &Piece) -> Vec<Stop> {
    let (mut steps, mut strays) = sort_out(reading, piece);
    let highest = steps.last_key_value().map_or(0, |(&step, _)| step);
    let missing: Vec<usize> = (1..highest)
        .filter(|step| !steps.contains_key(step))
        .collect();
    let mut unvisited = if missing.len() <= strays.len() + MOST_FILLED_IN {
        unvisited(reading)
    } else {
        Vec::new()
    };
    for step in missing {
        let links = |square: Square| links(&steps, piece, step, square);
        let tried = 0..strays.len().min(MOST_TRIED);
        let stop = match tried.rev().max_by_key(|&index| links(strays[index].square)) {
            Some(best) => strays.remove(best),
            None => (0..unvisited.len())
                .max_by_key(|&index| links(unvisited[index]))
                .map(|best| Stop::new(unvisited.swap_remove(best), reading.stops[0].span)),
        };
        steps.extend(stop.map(|stop| (step, misnumbered(stop))));
    }

    let mut stops = Vec::with_capacity(reading.stops.len());
    let mut last_step = 0;
    for (step, stop) in steps {
        stops.push(if step == last_step + 1 {
            stop
        } else {
            misnumbered(stop)
        });
        last_step = step;
    }
    stops.extend(strays.into_iter().map(misnumbered));
    // No move leads to the first square, so a wrong number there shows at the second.
    if let [first, second, ..] = &mut *stops {
        second.is_misnumbered |= first.is_misnumbered;
    }
    stops
}

/// The stop that has each number, and those whose numbers are too high or fit another better.
fn sort_out(reading: &Reading, piece: &Piece) -> (BTreeMap<usize, Stop>, VecDeque<Stop>) {
    let last_possible = reading.size.area().max(reading.stops.len());
    let numbered = || {
        let stops = reading
            .stops
            .iter()
            .map(|stop| Stop::new(stop.square, stop.span));
        reading.step_numbers.iter().copied().zip(stops)
    };
    let mut steps: BTreeMap<usize, Stop> = numbered()
        .rev()
        .filter(|&(step, _)| step <= last_possible)
        .collect();
    let mut strays = VecDeque::new();
    let mut last_step = 0;
    for (step, mut stop) in numbered() {
        if step > last_possible {
            strays.push_back(stop);
        } else if step == last_step {
            let links = |square: Square| links(&steps, piece, step, square);
            if links(stop.square) > links(steps[&step].square) {
                stop = steps.insert(step, stop).unwrap_or(stop);
            }
            strays.push_back(stop);
        }
        last_step = step;
    }
    (steps, strays)
}

/// How many of the two steps beside `step` are a move away from `square`.
fn links(steps: &BTreeMap<usize, Stop>, piece: &Piece, step: usize, square: Square) -> usize {
    [step - 1, step + 1]
        .iter()
        .filter_map(|beside| steps.get(beside))
        .filter(|beside| piece.move_between(beside.square, square).is_some())
        .count()
}

fn unvisited(reading: &Reading) -> Vec<Square> {
    let visited = reading.stops.iter().map(|stop| stop.square);
    let taken: HashSet<Square> = visited.chain(reading.holes.iter().copied()).collect();
    (0..reading.size.area())
        .map(|cell| square_at(cell, reading.size.width as usize))
        .filter(|square| !taken.contains(square))
        .collect()
}

fn misnumbered(stop: Stop) -> Stop {
    Stop {
        is_misnumbered: true,
        ..stop
    }
}
