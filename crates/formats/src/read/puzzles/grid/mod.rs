//! Grids as people store them. `reader` takes their text through these stages, a page at a time:
//!
//! | stage | job | with the help of |
//! |---|---|---|
//! | `source` | gives each row of an array or a string a line of its own | `code` |
//! | `lines` | tells rows from captions and rules | `row`, `strokes`, `short_rows`, `bad_rows` |
//! | `blocks` | gathers the rows of each grid | |
//! | `layout` | makes a rectangle of them | `boxes`, `glued`, `flat`, `margins`, `labels` |
//! | `lists` | refuses numbers that are no grid | |
//! | `cells` | makes a board and its clues | `sorted`, `mark`, `holes` |
//! | `captions` | accounts for every number that is no cell | `caption` |

mod bad_rows;
mod blocks;
mod boxes;
mod caption;
mod captions;
mod cells;
mod code;
mod fields;
mod flat;
mod glued;
mod holes;
mod kind;
mod labels;
mod layout;
mod lines;
mod lists;
mod margins;
mod mark;
mod ragged;
mod reader;
mod row;
mod short_rows;
mod sorted;
mod source;
mod strokes;

pub use reader::GridReader;
