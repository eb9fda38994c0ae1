//! Puzzles, apart from any picture: what they give, their rules in words, and their text forms.

pub mod answers;
pub mod givens;
pub mod grid;
pub mod regions;
pub mod rules;
pub mod solving;
pub mod star_grid;
