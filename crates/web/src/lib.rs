//! What the pages of `render --to html` ask of Rudrata. Their scripts only draw and listen.
//!
//! `make wasm` compiles this to WebAssembly, which has no threads and no clock. A request is a JSON
//! object on one line, and for `check` the bytes of a file after that. Its key `ask` is one of:
//!
//! | ask | the answer |
//! |---|---|
//! | `check` | what `validate` makes of the file |
//! | `describe` | the words about a `line` |
//! | `figure` | what to draw for a `line` |
//! | `layout` | the cells of a `puzzle` |
//! | `play` | the `state` of its game after an `action`, and what to show of that |
//! | `hint`, `review` | the next deduction; whether it can still be solved |
//!
//! This crate is internal to Rudrata. Its API may change in any release.

#[cfg(feature = "viewer")]
mod check;
#[cfg(target_arch = "wasm32")]
mod exports;
#[cfg(feature = "game")]
mod game;
#[cfg(feature = "viewer")]
mod record;

use serde_json::{Value, json};

/// The answer, or the words of an error.
type Answer = Result<Value, String>;

/// Answers a request with JSON. A failure is an object with the key `error`.
pub fn respond(request: &[u8]) -> String {
    let mut parts = request.splitn(2, |&byte| byte == b'\n');
    let head = serde_json::from_slice(parts.next().unwrap_or_default());
    let answer = head
        .map_err(|error| error.to_string())
        .and_then(|head| answer(&head, parts.next().unwrap_or_default()));
    answer
        .unwrap_or_else(|error| json!({ "error": error }))
        .to_string()
}

#[cfg_attr(not(feature = "viewer"), expect(unused_variables))]
fn answer(request: &Value, file: &[u8]) -> Answer {
    match text(request, "ask") {
        #[cfg(feature = "viewer")]
        "check" => check::check(request, file),
        #[cfg(feature = "viewer")]
        "describe" => record::describe(request),
        #[cfg(feature = "viewer")]
        "figure" => record::figure(request),
        #[cfg(feature = "game")]
        question => game::answer(question, request),
        #[cfg(not(feature = "game"))]
        question => Err(format!("'{question}' is no request")),
    }
}

/// Empty if the key is missing.
fn text<'a>(object: &'a Value, key: &str) -> &'a str {
    object[key].as_str().unwrap_or_default()
}
