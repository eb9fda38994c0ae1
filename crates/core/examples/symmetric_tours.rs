//! Visits every closed knight's tour of 6x6, and counts them by their symmetries.
//!
//!     cargo run --example symmetric_tours

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use rudrata_core::{Board, Error, Piece, Problem, Run, Symmetry, tours};

fn main() -> Result<(), Error> {
    let problem = Problem::new(Board::new(6, 6)?, Piece::knight()).closed(true);
    let mut counts: BTreeMap<Vec<Symmetry>, u64> = BTreeMap::new();
    let listed = tours::for_each(&problem, &Run::new(), |tour| {
        *counts.entry(tour.symmetries(true)).or_default() += 1;
        ControlFlow::Continue(())
    })?;
    if let Err(reason) = listed {
        println!("no tour exists: {reason}");
    }
    for (symmetries, count) in counts {
        let names: Vec<String> = symmetries.iter().map(Symmetry::to_string).collect();
        println!("{count:5} [{}]", names.join(", "));
    }
    Ok(())
}
