//! The fourth layer: what pages ask for. It works on the types of `data`, and reads and writes them
//! through the repository. It names no storage key, and never has a cache to refresh.

pub(crate) mod backup;
pub(crate) mod challenges;
pub(crate) mod players;
pub(crate) mod preferences;
pub(crate) mod programs;
pub(crate) mod saves;
pub(crate) mod scores;

mod link_error;
pub(super) mod merging;
mod seen_answers;
mod visit;

pub(crate) use link_error::LinkError;
pub(crate) use visit::Profile;
