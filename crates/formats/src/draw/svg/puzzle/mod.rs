//! Puzzles in black and white. Each part has a class, by which the page to play on colours it.

mod answer;
mod answer_page;
pub mod board;
pub mod example;
pub mod pages;
pub mod panel;
pub mod paper;
mod puzzle_page;
mod rules_box;
