//! `render`, in every format. What its pages do in a browser is tested by `make test-browser`.

mod book;
mod notes;
mod puzzles;
mod records;
mod support;
mod wild;
