//! The third layer: typed reads and writes.
//!
//! Only this layer knows the storage keys. Every write goes through it, so it keeps the cached
//! history up to date and has the pages told. It decides nothing about a game.
//!
//! `stored.rs` has the [`Repository`] itself. The other files add its methods, by subject.

mod batch;
mod cache;
mod challenges;
mod changes;
mod games;
mod history;
mod keys;
mod migration;
mod players;
mod preferences;
mod programs;
mod removal;
mod stored;

pub(crate) use batch::Batch;
pub(crate) use changes::is_current_player_key;
pub(crate) use keys::TypedRow;
pub(crate) use removal::Removal;
pub(crate) use stored::Repository;
