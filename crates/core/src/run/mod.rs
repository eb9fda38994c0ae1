//! How long work is run: threads, shards, progress and checkpoints.
//!
//! A listing or a count is a [`Job`]: work in parts that can be dealt to shards and written down.
//! One [`Runner`] deals or resumes the parts, keeps the total, and tells the caller, whose side of
//! it is a [`Request`]. A job only chooses in which order its parts are worked off:
//!
//! | order | for | serves |
//! |---|---|---|
//! | [`turns`] | a search that may never end | listings of tours |
//! | [`queue`] | parts that are cut small as their turn comes | queens |
//! | [`Runner::next`] | parts that each keep all threads busy | sweeps |

mod agenda;
mod backtrack;
mod batch;
mod checkpoint;
mod job;
mod meter;
mod ordered;
mod progress;
pub(crate) mod queue;
mod records;
mod request;
mod settings;
mod shard;
mod total;
mod trail;
pub(crate) mod turns;

pub(crate) use backtrack::{Backtracker, Position, Tree, Visit};
pub(crate) use batch::Batch;
pub use checkpoint::Checkpoint;
pub(crate) use job::{Ended, Job, Runner, finish_with};
pub(crate) use meter::WorkMeter;
pub(crate) use ordered::in_order;
pub use ordered::{Pool, with_pool};
pub use progress::{Progress, SampleMethod, Sink};
pub(crate) use records::with_records;
pub(crate) use request::Request;
pub use settings::Run;
pub use shard::Shard;
pub(crate) use total::parse_eighths;
pub(crate) use trail::{Answer, Trail};
