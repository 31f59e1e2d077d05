//! The scores page: high scores, statistics, past games, and the player's data.

mod data;
mod high_scores;
mod page;
mod past_games;
mod statistics;

pub(super) use page::ScoresPage;
