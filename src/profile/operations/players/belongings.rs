//! Counting what a player has, so that a question can say what is at stake.

use crate::{
    games::exercises::Exercise,
    profile::{
        data::PlayerId,
        operations::{Profile, saves::is_still_playable},
    },
};

/// How much was played or written under some ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Belongings {
    /// The games on record and those under way.
    pub(crate) games: usize,
    pub(crate) programs: usize,
}

impl Belongings {
    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }
}

pub(crate) fn of_player(profile: &Profile, id: PlayerId) -> Belongings {
    of(profile, &profile.repository.player(id).ids())
}

/// Counts the games and the programs that are stored under any of `ids`.
pub(super) fn of(profile: &Profile, ids: &[PlayerId]) -> Belongings {
    let repository = &profile.repository;
    let history = profile.history();
    let finished = history.records().iter().filter(|record| ids.contains(&record.by));
    let mut under_way = repository.saved_games_of(ids);
    under_way.retain(|game| is_still_playable(profile, game));
    let is_written = |exercise| ids.iter().any(|&id| repository.has_program(id, exercise));
    let programs = Exercise::ALL.into_iter().filter(|&exercise| is_written(exercise));
    Belongings { games: finished.count() + under_way.len(), programs: programs.count() }
}
