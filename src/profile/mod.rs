//! The players of one browser, and all that they keep.
//!
//! It has four layers, and each uses only those above it in this table.
//!
//! | Layer | Job |
//! | --- | --- |
//! | `data` | Plain types, and how two versions of each are merged |
//! | `formats` | How those types are written as JSON, today and in earlier releases |
//! | `repository` | Typed reads and writes. Only it knows storage keys and the cache of records |
//! | `operations` | What pages ask for: playing, naming, joining, importing, collecting, removing |
//!
//! The rest of the crate uses only what is re-exported here.

mod data;
mod formats;
mod operations;
mod repository;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use data::{Clock, Day, Id, Instant, PlayerId, Program};
pub(crate) use operations::{
    LinkError, Profile, backup, challenges, players, preferences, programs, saves, scores,
};
