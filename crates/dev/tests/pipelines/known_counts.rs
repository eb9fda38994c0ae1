//! Walks `testdata/frozen/known-counts.tsv`.

use std::fs;

use rudrata_dev::{root, sh};

/// The longest list that the slow test has printed.
const MOST_LISTED: u64 = 100_000_000;

struct Row {
    /// The command that lists the solutions.
    listing: String,
    lines: String,
    /// What the quick test does: `list` and count, only `count`, or `-` for nothing.
    quick: String,
}

fn rows() -> Vec<Row> {
    let table = fs::read_to_string(root().join("testdata/frozen/known-counts.tsv")).unwrap();
    let row = |text: &str| match text.split('\t').collect::<Vec<_>>()[..] {
        [
            tool,
            flags,
            lines,
            quick @ ("list" | "count" | "-"),
            _source,
        ] => Row {
            listing: format!("{tool} {flags}"),
            lines: lines.to_owned(),
            quick: quick.to_owned(),
        },
        _ => panic!("not a row of the table: {text}"),
    };
    table.lines().skip(1).map(row).collect()
}

impl Row {
    fn list(&self) {
        let listed =
            sh(&format!("{} | wc -l", self.listing)).ends(i32::from(self.lines == "0"), "");
        assert_eq!(listed.stdout.trim(), self.lines, "{}", self.listing);
    }

    fn count(&self, setting: &str) {
        let command = match self.listing.strip_prefix("gen-path all") {
            Some(flags) => format!("{setting} gen-path count{flags}"),
            None => format!("{setting} {} --count", self.listing),
        };
        assert_eq!(sh(&command).ok().trim(), self.lines, "{command}");
    }
}

#[test]
fn the_quick_rows_hold() {
    for row in rows().iter().filter(|row| row.quick != "-") {
        row.count("");
        if row.listing.starts_with("queens-unique") {
            row.count("RUDRATA_CPU=portable");
        }
        if row.quick == "list" {
            row.list();
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_other_rows_hold() {
    for row in rows().iter().filter(|row| row.quick != "list") {
        println!("{}", row.listing);
        if row.quick == "-" {
            row.count("");
        }
        if row
            .lines
            .parse()
            .is_ok_and(|lines: u64| lines <= MOST_LISTED)
        {
            row.list();
        }
    }
}
