//! Challenges, as the pages set and play them. They are played at the other games, which are
//! handed their secrets and know nothing of a class.

mod draft;
mod round;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use draft::{Draft, DraftError};
pub(crate) use round::{Round, kept, played};
pub(crate) use state::{Start, State};
