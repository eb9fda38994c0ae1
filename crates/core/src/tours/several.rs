//! Many different tours of one problem. Each gets a random stream of its own for as long as that
//! gives new ones; after that, the rest are taken from a listing.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow;

use super::find_tour::find_tour;
use super::grounds::with_grounds;
use super::list::list;
use crate::reduce::{Reason, Unsolved};
use crate::run::{WorkMeter, with_records};
use crate::{Error, ErrorKind, Path, Problem, Progress, Record, Run, Watch, random};

/// How many tours may come twice before chance is given up.
const REPEATS: u64 = 3;

/// Hands `each` different solutions until it answers `Break` or has had them all. The first is that
/// of [`find`](super::find).
///
/// Unlike the lines of a listing they do not resemble one another, except where there are few.
///
/// ```
/// use std::ops::ControlFlow;
/// use rudrata_core::{Problem, tours};
///
/// let problem = Problem::new("5x6".parse()?, "knight".parse()?).closed(true);
/// let mut found = 0;
/// let mut count = |_: &_| {
///     found += 1;
///     ControlFlow::Continue(())
/// };
/// tours::find_each(&problem, 0, &mut |_| ControlFlow::Continue(()), &mut count)?.unwrap();
/// assert_eq!(found, 8);
/// # Ok::<(), rudrata_core::Error>(())
/// ```
pub fn find_each(
    problem: &Problem,
    seed: u64,
    watch: Watch<'_>,
    each: &mut dyn FnMut(&Path) -> ControlFlow<()>,
) -> Result<Result<(), Reason>, Error> {
    Unsolved::split(find_several(problem, seed, WorkMeter::new(watch), each))
}

fn find_several(
    problem: &Problem,
    seed: u64,
    mut meter: WorkMeter,
    each: &mut dyn FnMut(&Path) -> ControlFlow<()>,
) -> Result<(), Unsolved> {
    let mut new_tours = NewTours {
        seen: HashSet::new(),
        each,
    };
    let can_list = problem.board().check_listable().is_ok();
    let most_repeats = if can_list { REPEATS } else { 8 * REPEATS };
    for index in 0.. {
        if index - new_tours.seen.len() as u64 > most_repeats {
            break;
        }
        let tour = find_tour(problem, &mut random::stream(seed, index), &mut meter)
            .map_err(|unsolved| with_grounds(problem, unsolved, &mut meter))?;
        if new_tours.offer(&tour).is_break() {
            return Ok(());
        }
    }
    if !can_list {
        let message = "gave up: no other tour was found, and the board is too big to list them all";
        return Err(Error::new(ErrorKind::GaveUp, message).into());
    }
    let each = &mut |record| match record {
        Record::Path(tour) => new_tours.offer(&tour),
        _ => unreachable!("a tour is a path"),
    };
    let watch = &mut |_: &Progress<'_>| match meter.report() {
        Ok(()) => ControlFlow::Continue(()),
        Err(_) => ControlFlow::Break(()),
    };
    with_records(each, watch, |sink| list(problem, &Run::new(), sink))??;
    Ok(())
}

/// Passes on the tours that it has not seen.
struct NewTours<'a> {
    seen: HashSet<[u64; 2]>,
    each: &'a mut dyn FnMut(&Path) -> ControlFlow<()>,
}

impl NewTours<'_> {
    fn offer(&mut self, tour: &Path) -> ControlFlow<()> {
        // A single tour, however long, is never hashed.
        if self.seen.is_empty() {
            (self.each)(tour)?;
            self.seen.insert(fingerprint(tour));
        } else if self.seen.insert(fingerprint(tour)) {
            (self.each)(tour)?;
        }
        ControlFlow::Continue(())
    }
}

/// Two hashes, so that different tours do not meet in any number that can be printed.
fn fingerprint(tour: &Path) -> [u64; 2] {
    let mut hasher = DefaultHasher::new();
    (tour.start(), tour.move_numbers()).hash(&mut hasher);
    [0u8, 1].map(|salt| {
        salt.hash(&mut hasher);
        hasher.finish()
    })
}
