//! Tests that run the real binaries. They are one program, so that the tools are built once.

mod all;
mod checkpoints;
mod cnf;
mod constraints;
mod count;
mod estimate;
mod faults;
mod find;
mod gen_puzzle;
mod hexagons;
mod install;
mod jobs;
mod known_counts;
mod limits;
mod manners;
mod manual;
mod puzzles;
mod queens;
mod render;
mod stars;
mod stats;
mod usage;
mod validate;
mod walks;
