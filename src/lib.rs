//! Three number-guessing games from French classrooms, as one static site.
//!
//! [`rules`] and [`solver`] are pure, and run anywhere. [`run`] starts the site in a browser.

pub mod rules;
pub mod solver;

mod browser;
mod challenge;
mod games;
mod profile;
mod sorting;
mod store;
mod text;
mod ui;

pub use ui::run;
#[cfg(not(target_arch = "wasm32"))]
pub use ui::{FirstPage, first_pages};
