//! `--by`: a table with a row for each first square, last square, length or set of symmetries.

mod squares;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::AddAssign;

use rudrata_cli::{Output, Result, Status};
use rudrata_core::{Notation, Record, Square, Summary, Symmetry};

use self::squares::BySquare;
use crate::options::{Key, Options};
use crate::scan::scan;
use crate::table::Table;

/// Each row's name and totals.
type Rows = Vec<(String, Totals)>;

pub fn run(options: &Options, key: Key, notation: Notation) -> Result<Status> {
    let (heading, (rows, status)) = match key {
        Key::Start => ("start", by_square(options, key, notation)?),
        Key::End => ("end", by_square(options, key, notation)?),
        Key::Length => ("length", by_length(options)?),
        Key::Symmetry => ("symmetry", by_symmetry(options)?),
    };
    let mut text = format!("{heading}\trecords\tcomplete\tmean_length\n");
    for (name, totals) in rows {
        let mean = totals.squares as f64 / totals.records as f64;
        text += &format!(
            "{name}\t{}\t{}\t{mean:.3}\n",
            totals.records, totals.complete
        );
    }
    status.and(Output::stdout().print(&text))
}

fn by_length(options: &Options) -> Result<(Rows, Status)> {
    let mut table = Table::default();
    let status = scan(
        options,
        |part: &mut Table<Totals>, record| {
            part.add(record.square_count() as u64, Totals::of(record))
        },
        |part| {
            table.merge(&part);
            Ok(())
        },
    )?;
    let rows = table
        .rows()
        .map(|(length, totals)| (length.to_string(), totals));
    Ok((rows.collect(), status))
}

/// From the most symmetric records to those with `none`.
fn by_symmetry(options: &Options) -> Result<(Rows, Status)> {
    type BySymmetry = BTreeMap<Vec<Symmetry>, Totals>;
    let mut table = BySymmetry::new();
    let status = scan(
        options,
        |part: &mut BySymmetry, record| {
            let symmetries = match record.record().as_ref() {
                Record::Path(path) => path.symmetries(true),
                Record::Queens(placement) => placement.symmetries(),
                Record::Stars(stars) => stars.symmetries(),
                _ => Vec::new(),
            };
            *part.entry(symmetries).or_default() += Totals::of(record);
        },
        |part| {
            for (symmetries, totals) in part {
                *table.entry(symmetries).or_default() += totals;
            }
            Ok(())
        },
    )?;
    let mut rows = Vec::from_iter(table);
    rows.sort_by_key(|(symmetries, _)| (Reverse(symmetries.len()), joined(symmetries)));
    let named = rows
        .into_iter()
        .map(|(symmetries, totals)| (joined(&symmetries), totals));
    Ok((named.collect(), status))
}

fn joined(symmetries: &[Symmetry]) -> String {
    if symmetries.is_empty() {
        return "none".to_owned();
    }
    let names: Vec<String> = symmetries.iter().map(Symmetry::to_string).collect();
    names.join("+")
}

/// The squares in reading order, and then `-` for queens, which have no ends.
fn by_square(options: &Options, key: Key, notation: Notation) -> Result<(Rows, Status)> {
    let mut squares = BTreeMap::<Square, Totals>::new();
    let mut queens = Totals::default();
    let status = scan(
        options,
        |(part, queens): &mut (BySquare, Totals), record| match record.ends() {
            Some((start, end)) => {
                let mut square = if key == Key::Start { start } else { end };
                if notation == Notation::Chess {
                    // Counted from the bottom, as chess does, a1 is one square on every board.
                    square = square.offset((0, -(record.size().1 as i32)));
                }
                part.add(square, Totals::of(record));
            }
            None => *queens += Totals::of(record),
        },
        |(part, more_queens)| {
            for (square, totals) in part.rows() {
                *squares.entry(square).or_default() += totals;
            }
            queens += more_queens;
            Ok(())
        },
    )?;
    let named = |(square, totals)| (name(square, notation), totals);
    let mut rows: Rows = squares.into_iter().map(named).collect();
    if queens.records > 0 {
        rows.push(("-".to_owned(), queens));
    }
    Ok((rows, status))
}

/// Chess has no name for a faulty step left of the board or below it, so that is given as
/// `(file,rank)`.
fn name(square: Square, notation: Notation) -> String {
    match notation {
        Notation::Chess if square.x() < 0 || square.y() > 0 => {
            format!("({},{})", i64::from(square.x()) + 1, -i64::from(square.y()))
        }
        _ => notation.name(square, 0),
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Totals {
    records: u64,
    complete: u64,
    squares: u64,
}

impl Totals {
    #[inline]
    fn of(record: &Summary<'_>) -> Totals {
        Totals {
            records: 1,
            complete: record.verdict().is_complete().into(),
            squares: record.square_count() as u64,
        }
    }
}

impl AddAssign for Totals {
    #[inline]
    fn add_assign(&mut self, other: Totals) {
        self.records += other.records;
        self.complete += other.complete;
        self.squares += other.squares;
    }
}
