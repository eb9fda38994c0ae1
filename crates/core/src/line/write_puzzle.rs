//! Writes problems: as a puzzle line, and as a checkpoint's `job` line names them.

use std::fmt;

use crate::{Problem, Puzzle, QueensProblem, StarsProblem, Symmetry};

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("puzzle ")?;
        match self {
            Puzzle::Tour(problem) => write_tour(problem, false, f),
            Puzzle::Queens(problem) => write_queens(problem, f),
            Puzzle::Stars(problem) => write_stars(problem, f),
        }
    }
}

impl Problem {
    /// The problem in a spelling that does not depend on how it was put together:
    /// `6x6 knight closed unique 1@0,5`. Checkpoints store it, so it never changes.
    pub(crate) fn description(&self) -> impl fmt::Display + '_ {
        Description(self)
    }
}

struct Description<'a>(&'a Problem);

impl fmt::Display for Description<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_tour(self.0, true, f)
    }
}

/// Only a job says which tours count as the same.
fn write_tour(problem: &Problem, is_job: bool, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let Problem {
        board,
        piece,
        // These four are the fixed steps.
        start: _,
        end: _,
        beginning: _,
        clues: _,
        waypoints,
        joins,
        walls,
        symmetries,
        closed,
        undirected,
        unique,
    } = problem;
    write!(f, "{board} {piece}")?;
    if *closed {
        f.write_str(" closed")?;
    }
    if is_job && *undirected {
        f.write_str(" undirected")?;
    }
    if is_job && *unique {
        f.write_str(" unique")?;
    }
    for (step, square) in problem.fixed_steps() {
        write!(f, " {step}@{square}")?;
    }
    for square in waypoints {
        write!(f, " via:{square}")?;
    }
    for [one, other] in joins {
        write!(f, " join:{one}-{other}")?;
    }
    for [one, other] in walls {
        write!(f, " wall:{one}-{other}")?;
    }
    write_symmetries(symmetries, f)
}

fn write_queens(problem: &QueensProblem, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let QueensProblem {
        size,
        queens,
        blocked,
        symmetries,
        unique: _,
    } = problem;
    write!(f, "{size}x{size}")?;
    for square in blocked {
        write!(f, "-{square}")?;
    }
    f.write_str(" queens")?;
    for square in queens {
        write!(f, " queen:{square}")?;
    }
    write_symmetries(symmetries, f)
}

fn write_stars(problem: &StarsProblem, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let StarsProblem {
        size,
        each,
        regions,
        stars,
        blocked,
        unique: _,
    } = problem;
    write!(f, "{size}x{size}")?;
    for square in blocked {
        write!(f, "-{square}")?;
    }
    write!(f, " stars each:{each}")?;
    if regions.is_some() {
        let letters: Vec<char> = problem
            .squares()
            .filter_map(|it| problem.region_letter(it))
            .collect();
        let rows: Vec<String> = letters
            .chunks(*size as usize)
            .map(String::from_iter)
            .collect();
        write!(f, " regions:{}", rows.join("/"))?;
    }
    for square in stars {
        write!(f, " star:{square}")?;
    }
    Ok(())
}

fn write_symmetries(symmetries: &[Symmetry], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for symmetry in symmetries {
        write!(f, " symmetric:{symmetry}")?;
    }
    Ok(())
}
