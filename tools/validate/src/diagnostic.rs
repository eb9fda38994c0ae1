//! What is wrong in an input, shown as a compiler would.

use std::fmt::Display;

use rudrata_cli::{Status, print_error, print_error_with};
use rudrata_core::Summary;
use rudrata_formats::judge::Rejection;
use rudrata_formats::read::{Excerpt, Source};

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub status: Status,
    /// `None` if it is about the whole input.
    pub line: Option<u64>,
    pub text: String,
    pub excerpt: Option<Excerpt>,
}

impl Diagnostic {
    pub fn new(status: Status, line: Option<u64>, text: impl Display) -> Diagnostic {
        Diagnostic {
            status,
            line,
            text: text.to_string(),
            excerpt: None,
        }
    }

    pub fn unreadable(line: Option<u64>, why: impl Display) -> Diagnostic {
        Diagnostic::new(Status::Error, line, why)
    }

    pub fn of(rejection: &Rejection, record: &Summary<'_>, source: &dyn Source) -> Diagnostic {
        let (text, excerpt) = rejection.explain(record, source);
        Diagnostic {
            status: status_of(rejection),
            line: Some(source.line()),
            text,
            excerpt,
        }
    }

    pub fn show(&self, file: &str) {
        let Some(Excerpt {
            line,
            column,
            before,
            marked,
            after,
        }) = &self.excerpt
        else {
            let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
            return print_error(format!("{file}{line}: {}", self.text));
        };
        let margin = " ".repeat(line.to_string().len());
        let indent = " ".repeat(before.chars().count());
        let carets = "^".repeat(marked.chars().count().max(1));
        let below = [
            format!(" {line} | {before}{marked}{after}"),
            format!(" {margin} | {indent}{carets}"),
        ];
        print_error_with(format!("{file}:{line}:{column}: {}", self.text), &below);
    }

    /// For a cell of a table.
    pub fn with_line(&self) -> String {
        match self.excerpt.as_ref().map(|at| at.line).or(self.line) {
            Some(line) => format!("line {line}: {}", self.text),
            None => self.text.clone(),
        }
    }
}

pub fn status_of(rejection: &Rejection) -> Status {
    if rejection.is_error() {
        Status::Error
    } else {
        Status::No
    }
}
