//! Reads what other programs print, judges it, and draws records as grids, pictures and pages.
//!
//! This crate is internal to Rudrata. Its API may change in any release.
#![forbid(unsafe_code)]

pub mod draw;
pub mod geometry;
pub mod judge;
pub mod read;
pub mod tiling;
pub mod words;
