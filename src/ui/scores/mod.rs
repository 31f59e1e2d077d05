//! The scores page: high scores, statistics, past games, and the player's data.

mod high_scores;
mod page;
mod past_games;
mod statistics;

pub(super) use page::ScoresPage;

use crate::{browser::clock, profile::Instant, text::Language};

fn day_of(language: Language, instant: Instant) -> String {
    language.date(clock::date_of(instant))
}
