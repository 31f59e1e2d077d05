//! A result to share, and challenges.

use super::Language;
use crate::{
    profile::saves::Slot,
    rules::{
        Status,
        phone::{Game, Mark},
    },
};

phrases! {
    share = "Partager", "Share";
    copied = "Copié ! Il n'y a plus qu'à coller.", "Copied! Now paste it.";
    copy_by_hand = "Copiez ce texte :", "Copy this text:";
    challenge = "Défi", "Challenge";
    send_link = "Envoyer le lien", "Send the link";
    who_plays = "Qui joue ?", "Who is playing?";
}

/// Three shapes, so that the grid reads without colour. They are those of the board's marks.
fn shape(mark: Mark) -> char {
    match mark {
        Mark::Exact => '🟢',
        Mark::Misplaced => '🔶',
        Mark::Absent => '⬜',
    }
}

impl Language {
    /// A finished game with no spoiler: a heading, a line of shapes per guess, and `link`.
    /// A number of the day has a `par`.
    pub(crate) fn shared_result(
        self,
        slot: Slot,
        game: &Game,
        par: Option<usize>,
        link: Option<&str>,
    ) -> String {
        let used = match game.status() {
            Status::Won => game.tries_used().to_string(),
            Status::Playing | Status::Lost => "X".to_owned(),
        };
        let mut text = format!(
            "{} · {}\n{used}/{}{} · {} · {}\n",
            self.site_name(),
            self.slot(slot),
            game.settings().tries(),
            par.map(|par| format!(" ({})", self.short_par(par))).unwrap_or_default(),
            self.phone_settings(game.settings()),
            if game.used_help() { self.with_help() } else { self.without_help() },
        );
        for row in game.rows() {
            text.extend(row.clue().marks().iter().copied().map(shape));
            text.push('\n');
        }
        text + link.unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::Kind,
        rules::phone::{Move, Settings},
    };

    #[test]
    fn a_shared_result_has_shapes_and_no_digit_of_the_game() {
        let mut game = Game::new(Settings::default(), "51784218".parse().unwrap()).unwrap();
        game.guess("49167813".parse().unwrap()).unwrap();
        game.play(Move::Hint).unwrap();
        game.guess(game.secret()).unwrap();
        assert_eq!(
            Language::English.shared_result(Slot::Free(Kind::Phone), &game, Some(5), Some("link")),
            "Devinettes · The phone number\n2/6 (par 5) · Bac rule · with help\n\
             🔶⬜🔶⬜🔶🔶🟢⬜\n🟢🟢🟢🟢🟢🟢🟢🟢\nlink"
        );
    }
}
