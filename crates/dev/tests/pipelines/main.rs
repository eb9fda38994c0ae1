//! Tests that run the real binaries. They are one program, so that the tools are built once.

mod all;
mod count;
mod estimate;
mod find;
mod install;
mod jobs;
mod known_counts;
mod manners;
mod manual;
mod queens;
mod render;
mod stats;
mod usage;
mod validate;
mod walks;
