//! What one tab remembers of a challenge: whether the pupil has given their name in it, and
//! whether they have just handed in. Both outlast a reload.

use crate::{browser::tab, challenge::Challenge, games::AnyGame, profile::PlayerId};

fn named_key(challenge: Challenge) -> String {
    format!("named.{challenge}")
}

pub(super) fn is_name_given(challenge: Challenge) -> bool {
    tab::knows(&named_key(challenge))
}

pub(super) fn note_name_given(challenge: Challenge) {
    tab::note(&named_key(challenge));
}

/// Makes the challenge open on its first step, since another pupil may be sitting down.
pub(super) fn ask_name_again(challenge: Challenge) {
    tab::forget(&named_key(challenge));
}

/// Whether the hand-in of some games is on screen. It stays there after a reload, so that the next
/// pupil finds « Élève suivant » and not a board. One more move takes it away.
#[derive(Clone)]
pub(super) struct HandInOnScreen {
    key: String,
}

impl HandInOnScreen {
    pub(super) fn of(challenge: Challenge, player: PlayerId, games: &[AnyGame]) -> Self {
        let moves = games.last().map_or(0, AnyGame::move_count);
        Self { key: format!("handed-in.{challenge}.{player}.{}.{moves}", games.len()) }
    }

    pub(super) fn is_shown(&self) -> bool {
        tab::knows(&self.key)
    }

    pub(super) fn show(&self) {
        tab::note(&self.key);
    }

    pub(super) fn hide(&self) {
        tab::forget(&self.key);
    }
}
