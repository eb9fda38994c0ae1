//! Lists, counts and samples placements of queens.
//!
//! Each `method` cuts a job into parts, and solves the small ones. `list`, `count` and `sample` run
//! any of them.
//!
//! | method    | serves                                                             |
//! |-----------|--------------------------------------------------------------------|
//! | `rows`    | boards up to 32x32, with given queens and blocked squares          |
//! | `borders` | counts of an empty board, by `rows` on an eighth of the solutions  |
//! | `halves`  | counts of a large empty board, by joining half boards              |
//! | `orbits`  | symmetric placements, and boards of any size with few empty rows   |
//!
//! `metropolis` has no parts: it is a random walk, for where no search would end.

mod borders;
mod columns;
mod count;
mod halves;
mod list;
mod method;
mod metropolis;
mod orbits;
mod rows;
mod sample;
mod vacancies;
mod vector;

pub(crate) use borders::BorderSearch;
pub(crate) use count::{Unit, count};
pub(crate) use halves::HalfJoin;
pub(crate) use list::{first, list};
pub(crate) use method::Enumerate;
pub(crate) use metropolis::Chain;
pub(crate) use orbits::OrbitSearch;
pub(crate) use rows::RowSearch;
pub(crate) use sample::ExactSampler;
pub(crate) use vacancies::{Rotation, Vacancies};
