//! The profile as pages use it, on a storage in memory.

pub(crate) mod class;
mod days;
mod devices;
mod endings;
mod faults;
mod files;
mod friends;
mod joining;
mod merging;
mod migration;
mod older_files;
pub(crate) mod player;
mod players;
mod properties;
mod resuming;
mod rounds;
mod scale;
mod scores;
mod tabs;
mod teacher;
pub(crate) mod typing;
mod version_1;
mod version_2;
mod version_3;
pub(crate) mod visits;
