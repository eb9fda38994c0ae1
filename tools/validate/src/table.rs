//! The TSV tables of `--report` and `--per-file`.

use rudrata_cli::{file_cell, text_cell};

use crate::options::{Listing, MustPass, Options};

/// How far a record gets.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    /// The steps or queens before the first fault.
    pub legal: usize,
    /// Those of a solution, if anything tells.
    pub of: Option<usize>,
    pub is_accepted: bool,
}

impl Score {
    /// The score that stands for an input: the best if any record may pass, or else that of the
    /// first to fail.
    pub fn merge(
        earlier: Option<Score>,
        later: Option<Score>,
        must_pass: MustPass,
    ) -> Option<Score> {
        let rank = |score: Score| (score.is_accepted, score.legal);
        let stands = |earlier: &Score| match must_pass {
            MustPass::Any => later.is_none_or(|later| rank(*earlier) >= rank(later)),
            MustPass::All | MustPass::Last => later.is_none() || !earlier.is_accepted,
        };
        earlier.filter(stands).or(later)
    }
}

/// Empty if stdout is no table.
pub fn header(options: &Options) -> String {
    let columns = match options.listing {
        Listing::Report => "file\tline\tpiece\tboard\tverdict\taccepted\treading\tfault",
        Listing::PerFile => "file\trecords\taccepted\tresult\tfault",
        _ => return String::new(),
    };
    let score = if options.has_score { "\tlegal\tof" } else { "" };
    format!("{columns}{score}\n")
}

/// Appends a row.
pub fn write_row(out: &mut Vec<u8>, file: &str, cells: &[&str], score: Option<Score>) {
    out.extend_from_slice(file_cell(file).as_bytes());
    for cell in cells {
        out.push(b'\t');
        out.extend_from_slice(text_cell(cell).as_bytes());
    }
    if let Some(Score { legal, of, .. }) = score {
        let of = of.map_or("-".to_owned(), |of| of.to_string());
        out.extend_from_slice(format!("\t{legal}\t{of}").as_bytes());
    }
    out.push(b'\n');
}
