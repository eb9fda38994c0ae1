//! Estimates the number of solutions by sequential Monte Carlo.
//!
//! A population of samples is built up a choice at a time. A guide says how promising each choice
//! is, and the weight of a sample makes up for whatever the guide got wrong. When the weights have
//! drifted apart, heavy samples are copied over light ones. The mean weight at the end is an
//! unbiased estimate, however poor the guide. Such `runs` are independent of each other, and their
//! spread gives the interval.
//!
//! There are two kinds of `estimator`, and both keep their samples in a `population`. A `sweep`
//! over the `graph` adds to each sample's `fragments`, guided by the `edge_odds` in the
//! `half_edges`. It cannot see the number of a step, so problems with clues or waypoints take
//! `walks`. `fair_draws` turns the runs of either into a sample of the solutions.

mod edge_odds;
mod estimator;
mod fair_draws;
mod fragments;
mod graph;
mod half_edges;
mod population;
mod runs;
mod sweep;
mod walks;

pub(crate) use estimator::{Estimator, Known, SumOfCases};
pub(crate) use fair_draws::FairDraws;
pub(crate) use runs::Runs;
pub(crate) use sweep::Sweep;
pub(crate) use walks::Walks;
