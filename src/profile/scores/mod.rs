//! What the records add up to.

pub(crate) mod high_scores;
pub(crate) mod statistics;
