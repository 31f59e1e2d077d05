//! The profile from outside, on a storage in memory.

#[path = "../../../tests/common/mod.rs"]
mod common;
mod disk;
mod player;

mod days;
mod faults;
mod files;
mod properties;
mod resuming;
mod scale;
mod scores;
mod tabs;
mod version_1;
