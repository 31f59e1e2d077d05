//! What the records add up to.

pub(crate) mod daily;
pub(crate) mod high_scores;
pub(crate) mod statistics;
