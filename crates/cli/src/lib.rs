//! What every Rudrata tool does alike: flags, help, input, output, progress and exit codes.
//!
//! A command is a row of a [`command::Tool`], a struct of options that it reads from [`Args`], and
//! a function that takes those and returns a [`Status`]. `tools/stats` is a small example.
//!
//! This crate is internal to Rudrata. Its API may change in any release.

mod advice;
mod args;
pub mod command;
pub mod constraints;
mod disk;
mod error_log;
mod failure;
mod flag;
pub mod flags;
mod generate;
mod help;
mod input;
mod inputs;
mod job;
pub mod memory;
mod message;
mod meter;
mod names;
mod output;
mod parallel;
mod parse;
pub mod puzzles;
mod run;
pub mod seed;
mod signals;
mod status;
mod sys;
mod table;
mod tally;
mod text;
mod timer;
mod values;
mod verdicts;

pub use command::Args;
pub use error_log::ErrorLog;
pub use failure::{Failure, Place, Result};
pub use flag::Flag;
pub use input::{Block, Input};
pub use inputs::{Inputs, Reading};
pub use job::{JOB_FLAGS, Job, JobOptions};
pub use message::{note, print_error, print_error_with};
pub use meter::Meter;
pub use output::Output;
pub use parallel::in_order;
pub use status::Status;
pub use table::{Rows, file_cell, text_cell};
pub use tally::{BlockTally, Line};
pub use text::{Stream, grouped, plural, printable};
pub use timer::Timer;
pub use values::{GivenSquare, usual_board};
pub use verdicts::Verdicts;
