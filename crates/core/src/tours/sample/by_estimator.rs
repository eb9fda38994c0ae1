//! Draws the tours of an estimator's runs, each kept by its weight.

use super::deliver::Delivery;
use super::{Sample, Trial, watched};
use crate::engine::estimate::FairDraws;
use crate::tours::estimate::estimator_of;

pub(super) fn draw(sample: &Sample<'_>, work: u64, out: &mut Delivery<'_>) -> Trial {
    let squares = sample.question.board.square_count();
    // Even to set an estimator up takes long on a board that is too large for so much work.
    if (squares as u64).pow(2) > work {
        return Ok(false);
    }
    // Some mixtures of constraints have no estimator.
    let Ok(estimator) = estimator_of(sample.question) else {
        return Ok(false);
    };
    let estimator = estimator?;
    let Some(draws) = watched(out, |go_on| {
        FairDraws::new(&*estimator, squares, work, go_on)
    })?
    else {
        return Ok(false);
    };
    let _ = out.in_batches(4, |(): &mut (), rng, lines| {
        let tour = draws.attempt(rng);
        if let Some(line) = tour.and_then(|tour| sample.speller.spell(tour, rng)) {
            line.write_line(lines);
        }
    });
    Ok(true)
}
