//! Three number-guessing games from French classrooms.

mod profile;
pub mod rules;
pub mod solver;
