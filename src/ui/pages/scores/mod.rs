//! The scores page: a player's statistics and past games, high scores, and backups.

mod backup;
mod backup_text;
mod high_scores;
mod page;
mod past_games;
mod statistics;
#[cfg(test)]
mod tests;

pub(super) use page::ScoresPage;
