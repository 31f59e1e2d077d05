//! The profile as pages use it, on a storage in memory.

mod days;
mod faults;
mod files;
pub(crate) mod player;
mod properties;
mod resuming;
mod scale;
mod scores;
mod tabs;
pub(crate) mod version_1;
pub(crate) mod visits;
