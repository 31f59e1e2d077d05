//! A result to share, and challenges.

use super::Language;
use crate::{
    profile::saves::Slot,
    rules::{
        Date, Status,
        phone::{Game, Mark, Row},
        puzzle,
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

/// A line of shapes, one per mark of `row`.
fn shapes(row: Row) -> String {
    let mut line = String::from_iter(row.clue().marks().iter().copied().map(shape));
    line.push('\n');
    line
}

impl Language {
    /// A finished game with no spoiler: a heading, and a line of shapes per guess. For a number of
    /// the day, `par` is how many tries the computer needs.
    pub(crate) fn shared_result(
        self,
        slot: Slot,
        game: &Game,
        par: Option<usize>,
        skill: u64,
    ) -> String {
        let used = match game.status() {
            Status::Won => game.tries_used().to_string(),
            Status::Playing | Status::Lost => "X".to_owned(),
        };
        let mut text = format!(
            "{} · {}\n{used}/{}{} · {} {skill} · {} · {}\n",
            self.site_name(),
            self.slot(slot),
            game.settings().tries(),
            par.map(|par| format!(" ({})", self.short_par(par))).unwrap_or_default(),
            self.skill(),
            self.phone_settings(game.settings()),
            if game.used_help() { self.with_help() } else { self.without_help() },
        );
        text.extend(game.rows().into_iter().map(shapes));
        text
    }

    /// The finished puzzle of `date` with no spoiler: a heading, and a line of shapes per answer.
    pub(crate) fn shared_puzzle(self, date: Date, game: &puzzle::Game) -> String {
        let result = match (game.status(), game.hints_used()) {
            (Status::Won, 0) => say!(self, "Résolue sans indice", "Solved with no hint"),
            (Status::Won, hints) => say!(
                self,
                "Résolue avec {0} {0|indice|indices}",
                "Solved with {0} {0|hint|hints}",
                hints
            ),
            (Status::Playing | Status::Lost, _) => say!(self, "Abandonnée", "Given up"),
        };
        let name = say!(self, "Énigme du {0}", "Puzzle for {0}", &self.date(date));
        let mut text = format!("{} · {name}\n{result}\n", self.site_name());
        let rule = game.puzzle().id().grade().rule();
        for answer in game.answers() {
            text += &shapes(Row::marked(rule, game.puzzle().solution(), answer));
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::{Kind, testing::today},
        rules::phone::{Move, Settings},
        solver,
    };

    #[test]
    fn a_shared_result_has_shapes_and_no_digit_of_the_game() {
        let mut game = Game::new(Settings::default(), "51784218".parse().unwrap()).unwrap();
        game.guess("49167813".parse().unwrap()).unwrap();
        game.play(Move::Hint).unwrap();
        game.guess(game.secret()).unwrap();
        assert_eq!(
            Language::English.shared_result(Slot::Free(Kind::Phone), &game, Some(5), 93),
            "Devinettes · The phone number\n2/6 (computer: 5) · skill 93 · Bac rule · with help\n\
             🔶⬜🔶⬜🔶🔶🟢⬜\n🟢🟢🟢🟢🟢🟢🟢🟢\n"
        );
    }

    #[test]
    fn a_shared_puzzle_has_its_hints_and_no_digit_of_its_number() {
        let mut game = puzzle::Game::new(solver::puzzle(puzzle::Id::of_day(today())));
        game.play(puzzle::Move::Hint).unwrap();
        game.play(puzzle::Move::Answer(game.puzzle().solution())).unwrap();
        assert_eq!(
            Language::English.shared_puzzle(today(), &game).replace('\u{A0}', " "),
            "Devinettes · Puzzle for 25 December 2026\nSolved with 1 hint\n🟢🟢🟢🟢🟢🟢🟢\n"
        );
    }
}
