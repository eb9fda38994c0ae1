//! Tours of long narrow boards in linear time, by pumping.
//!
//! The plain stretches of the strip are shortened and the rest is solved. Where that tour crosses
//! two cuts by the same moves in the same order, the part between them can be repeated any number
//! of times. If it does so nowhere, it is solved again with *gates*: cuts that only the moves of
//! its thinnest crossing may cross.

mod lines;
mod pump;

use fastrand::Rng;

use self::lines::{Lines, PERIOD};
use self::pump::Crossing;
use crate::Error;
use crate::engine::merge::Route;
use crate::engine::merge::attempt;
use crate::reduce::Remainder;
use crate::reduce::graph::Graph;
use crate::run::WorkMeter;

/// How often the gates are set anew.
const GATINGS: usize = 8;

/// The lines from one gate to the next, round by round. Each divides the period.
const SPACINGS: [usize; 3] = [24, 30, 60];

pub(crate) struct Strip {
    lines: Lines,
    short: Remainder,
}

impl Strip {
    /// The remainder's board, shortened, if it is long enough for that to pay. Each further `round`
    /// keeps more of it.
    pub(crate) fn shorten(remainder: &Remainder, round: u32) -> Result<Option<Strip>, Error> {
        let lines = Lines::new(remainder, (2 * PERIOD) << round);
        if lines.length < 8 * lines.breadth || lines.length < 2 * lines.short_line(lines.length) {
            return Ok(None);
        }
        let short = lines.shorten(remainder)?;
        let fits = short.square_count() <= short.most_squares_in_graph();
        Ok(fits.then_some(Strip { lines, short }))
    }

    pub(crate) fn square_count(&self) -> usize {
        self.short.square_count()
    }

    /// A tour of the whole board. `None` proves nothing.
    pub(crate) fn cover(
        &self,
        round: u32,
        rng: &mut Rng,
        meter: &mut WorkMeter,
    ) -> Result<Option<Route>, Error> {
        let Strip { lines, short } = self;
        let mut graph = self.short.graph();
        for _ in 0..=GATINGS {
            let Some(route) = attempt(short, graph, 1, rng, meter)? else {
                break;
            };
            let crossings = lines.crossings(short.piece(), &route);
            if let Some(repeats) = lines.repeats(&crossings, short.piece().reach()) {
                return Ok(Some(lines.pump(short, &route, repeats)));
            }
            graph = self.gated(&crossings, SPACINGS[round as usize % SPACINGS.len()]);
        }
        Ok(None)
    }

    /// The graph with a gate at every `spacing` lines of each gap.
    fn gated(&self, crossings: &[Vec<Crossing>], spacing: usize) -> Graph {
        let mut gates = vec![None; crossings.len()];
        for gap in &self.lines.gaps {
            let cuts = gap.kept.start as usize + spacing..gap.kept.end as usize - spacing;
            let thinnest = cuts
                .clone()
                .min_by_key(|&cut| crossings[cut].len())
                .unwrap_or(0);
            let alike = cuts.filter(|cut| cut % spacing == thinnest % spacing);
            for cut in alike {
                gates[cut] = Some(&crossings[thinnest]);
            }
        }
        let mut graph = self.short.graph();
        let squares = self.short.squares();
        graph.retain(|a, b| {
            let mut cuts = self.lines.cuts_between([a, b].map(|v| squares[v as usize]));
            cuts.all(|(cut, [a, b])| {
                gates[cut].is_none_or(|gate| gate.contains(&[a, b]) || gate.contains(&[b, a]))
            })
        });
        graph
    }
}
