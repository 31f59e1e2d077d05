//! Keeps values safe in a storage that may be blocked, full or damaged, or that a newer release has
//! written to. It knows nothing about games.

#[cfg(test)]
pub(crate) mod disk;
mod envelope;
mod faults;
mod storage;
mod values;
mod watchers;
mod whole;

pub(crate) use envelope::{Json, VERSION};
pub(crate) use faults::Fault;
pub(crate) use storage::{Full, QUOTA, Storage, own_key};
pub(crate) use values::{SavedText, Store};
pub(crate) use watchers::{Reads, StoreEvent, Watcher};
pub(crate) use whole::Whole;
