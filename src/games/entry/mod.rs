//! What the player is typing, as a whole number or on a row of tiles, and what was last refused.

mod field;
mod input;
mod saved;
#[cfg(test)]
mod tests;
mod tiles;

pub(crate) use field::Entry;
pub(crate) use input::{Edit, Input};
pub(crate) use tiles::Draft;
