//! The line format: one record a line. `docs/format.md` is its definition.

mod field;
mod image;
mod parse;
mod parse_puzzle;
mod parse_stars;
#[cfg(test)]
mod tests;
mod write;
mod write_puzzle;

pub(crate) use image::Image;
pub(crate) use write::{write_head, write_square};

/// The digit that stands for each move number.
pub(crate) const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
