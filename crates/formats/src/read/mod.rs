//! Reads what other programs print.

mod source;

pub use source::{Excerpt, OneLine, Source};
