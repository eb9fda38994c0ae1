//! Makes the record that a reading stands for.

use rudrata_core::{Board, Error, Path, Placement, Record};

use super::Reading;
use super::renumber::stops_by_number;

impl Reading {
    pub fn record(&self) -> Result<Record, Error> {
        let Some(piece) = &self.piece else {
            return Ok(
                Placement::new(self.size.width, self.stops.iter().map(|stop| stop.square))?.into(),
            );
        };
        let board = Board::with_holes(
            self.size.width,
            self.size.height,
            self.holes.iter().copied(),
        )?;
        let renumbered = (!self.step_numbers.is_empty()).then(|| stops_by_number(self, piece));
        let stops = renumbered.as_ref().unwrap_or(&self.stops);
        let mut path = Path::new(board, piece.clone(), stops[0].square)?;
        for stop in &stops[1..] {
            if stop.is_misnumbered {
                path.push_wrong(stop.square)
            } else {
                path.push(stop.square)
            }
        }
        Ok(path.into())
    }
}
