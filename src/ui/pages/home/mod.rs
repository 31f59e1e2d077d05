//! The home page.

mod card;
mod page;
#[cfg(test)]
mod tests;
mod today;

pub(super) use page::{Home, Resume};
