//! A solution for any N but 2 and 3: two staircases of knight's moves, mended where
//! N mod 6 is 2 or 3.

use crate::Square;

/// The queens, top row first.
pub(crate) fn formula(size: u32) -> Option<Vec<Square>> {
    let (mut odd, mut even): (Vec<u32>, Vec<u32>) = (0..size).partition(|column| column % 2 == 1);
    match size % 6 {
        _ if matches!(size, 2 | 3) => return None,
        2 => {
            even.swap(0, 1);
            even[2..].rotate_left(1);
        }
        3 => {
            odd.rotate_left(1);
            even.rotate_left(2);
        }
        _ => {}
    }
    Some(
        odd.into_iter()
            .chain(even)
            .zip(0..)
            .map(|(x, y)| Square::new(x as i32, y))
            .collect(),
    )
}
