//! A Markov chain on solutions: two stars swap their columns, if that is legal. A swap is proposed
//! as often as the one that undoes it, so no solution is favoured in the long run.

use fastrand::Rng;

use crate::random;
use crate::reduce::StarGrid;

/// The swaps that are tried, for each pair of stars.
const TRIES_A_PAIR: usize = 200;

/// With fewer swaps made for each star, the chain still remembers where it began.
const LEAST_SWAPS_A_STAR: usize = 50;

/// Walks away from a solution, and says whether it could move freely enough to forget it.
pub(crate) fn stir(grid: &StarGrid, solution: &mut [usize], rng: &mut Rng) -> bool {
    let size = grid.size;
    // The rows have an empty one above and below, and the columns an empty one to the left.
    let mut rows = vec![0u64; size + 2];
    let toggle = |rows: &mut [u64], square: usize| rows[square / size + 1] ^= 2 << (square % size);
    let mut is_blocked = vec![false; size * size];
    for &square in &grid.blocked {
        is_blocked[square] = true;
    }
    let is_free = |rows: &[u64], square: usize| {
        let near = &rows[square / size..][..3];
        !is_blocked[square] && (near[0] | near[1] | near[2]) >> (square % size) & 0b111 == 0
    };
    let regions = |squares: [usize; 2]| {
        let [one, other] = squares.map(|square| grid.regions.as_ref().map(|it| it[square]));
        [one.min(other), one.max(other)]
    };
    for &star in &*solution {
        toggle(&mut rows, star);
    }
    let is_chosen = |&place: &usize| !grid.given.contains(&solution[place]);
    let movable: Vec<usize> = (0..solution.len()).filter(is_chosen).collect();
    let mut swaps = 0;
    for _ in 0..TRIES_A_PAIR * movable.len().pow(2) / 2 {
        let places = [(); 2].map(|()| movable[random::place(rng, movable.len())]);
        let old @ [one, other] = places.map(|place| solution[place]);
        let new = [
            one - one % size + other % size,
            other - other % size + one % size,
        ];
        if old.contains(&new[0]) || regions(old) != regions(new) {
            continue;
        }
        // The new two are as far apart as the old.
        old.into_iter().for_each(|star| toggle(&mut rows, star));
        let is_legal = new.iter().all(|&square| is_free(&rows, square));
        for (place, star) in places.into_iter().zip(if is_legal { new } else { old }) {
            solution[place] = star;
            toggle(&mut rows, star);
        }
        swaps += usize::from(is_legal);
    }
    solution.sort_unstable();
    swaps >= LEAST_SWAPS_A_STAR * movable.len()
}
