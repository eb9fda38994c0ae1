//! How long work is run: threads, shards, progress and checkpoints.

mod checkpoint;
mod ordered;
mod progress;
mod settings;
mod shard;

pub use checkpoint::Checkpoint;
pub(crate) use ordered::in_order;
pub use progress::{Progress, Sink};
pub use settings::Run;
pub use shard::Shard;
