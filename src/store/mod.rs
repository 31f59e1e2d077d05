//! Keeping values safe in a storage that may be missing, full, damaged or ahead of this version.
//! It knows no game.

#[cfg(test)]
pub(crate) mod disk;
mod envelope;
mod faults;
mod storage;
mod values;
mod watchers;
mod whole;

pub(crate) use envelope::VERSION;
pub(crate) use faults::Fault;
pub(crate) use storage::{Full, Storage, own_key};
pub(crate) use values::Store;
pub(crate) use watchers::{Reads, StoreEvent, Watcher};
pub(crate) use whole::Whole;
