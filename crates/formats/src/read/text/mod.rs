//! The text itself: cleaned, cut into tokens, and kept a page at a time.

mod clean;
mod page;
mod runs;
mod token;

pub(super) use clean::plain;
pub(super) use page::{Line, Page, SHORTEST_PHRASE, Span};
pub(super) use runs::{Gap, Item, Runs};
pub(super) use token::{Token, TokenKind, is_quote, punctuation};
