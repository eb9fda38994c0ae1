//! `make bench`: each tool against a baseline in the same run, with its answer checked.
//!
//! `bench [--against COMMIT FOLDER] [GROUP…]` runs the groups that are named, or all but the long
//! ones. With `--against`, the tools in FOLDER take turns with today's, and every row shows the
//! speed-up. `docs/performance.md` explains the rows.

#![forbid(unsafe_code)]

mod counting;
mod finding;
mod listing;
mod puzzles;
mod queens;
mod reading;
mod runner;
mod stars;
mod table;

use std::process::ExitCode;

use crate::runner::Runner;
use crate::table::Table;

type Group = (&'static str, fn(&Runner, &mut Table));

const GROUPS: &[Group] = &[
    ("pipe", listing::pipe),
    ("list", listing::search),
    ("starts", listing::starts),
    ("first", listing::first_line),
    ("whole", listing::whole),
    ("threads", listing::threads),
    ("symmetric", listing::symmetric),
    ("sample", listing::sample),
    ("exact", listing::exact_sample),
    ("validate", reading::validate),
    ("read", reading::other_forms),
    ("draw", reading::draw),
    ("walk", finding::walk),
    ("find", finding::find),
    ("waypoints", finding::waypoints),
    ("clues", finding::clues),
    ("count", counting::count),
    ("grids", counting::grids),
    ("queens", queens::queens),
    ("proofs", puzzles::prove),
    ("puzzles", puzzles::make),
    ("stars", stars::stars),
];

/// Groups that take minutes, and run only when named.
const LONG_GROUPS: &[Group] = &[
    ("count-8", counting::closed_8x8),
    ("count-8-open", counting::open_8x8),
    ("queens-18", queens::eighteen),
    ("queens-20", queens::up_to_twenty),
];

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let (commit, folder, wanted) = match words.as_slice() {
        [flag, commit, folder, wanted @ ..] if flag == "--against" => {
            (Some(commit.as_str()), Some(folder.into()), wanted)
        }
        wanted => (None, None, wanted),
    };
    let known = || GROUPS.iter().chain(LONG_GROUPS);
    let mut groups = Vec::new();
    for word in wanted {
        let Some(group) = known().find(|(name, _)| name == word) else {
            let names: Vec<&str> = known().map(|(name, _)| *name).collect();
            eprintln!(
                "bench: there is no group '{word}', only {}",
                names.join(", ")
            );
            return ExitCode::from(2);
        };
        groups.push(group);
    }
    if wanted.is_empty() {
        groups.extend(GROUPS);
    }
    let runner = Runner::new(folder);
    let mut table = Table::begin(commit);
    for (_, run) in groups {
        run(&runner, &mut table);
    }
    ExitCode::from(u8::from(table.has_missed()))
}
