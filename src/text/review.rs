//! The review of a finished phone game.

use super::{Language, spaced_phone};
use crate::{
    rules::{
        Status,
        phone::{Game, Mark, Row, Settings},
    },
    solver::{Comparison, GameReview, Lesson, Luck, Quality, RowReview, Slip},
};

phrases! {
    see_review = "Voir l'analyse", "See the review";
    review_scale =
        "Chaque barre montre les numéros encore possibles. Un cran de moins, c'est dix fois moins de numéros.",
        "Each bar shows the numbers still possible. One notch less means ten times fewer numbers.";
    at_first = "Au départ", "At first";
    short_par(par: usize) = "ordinateur : {0}", "par {0}";
    to_remember = "À retenir", "To remember";
}

impl Language {
    /// How a finished game went.
    pub(crate) fn phone_verdict(self, game: &Game) -> String {
        let exact = |row: &Row| row.tiles().filter(|&(_, mark)| mark == Mark::Exact).count();
        let help = if game.used_help() { self.with_help() } else { self.without_help() };
        match game.status() {
            Status::Won => {
                say!(self, "En {0}, {1}.", "In {0}, {1}.", &self.tries(game.tries_used()), &help)
            }
            Status::Playing | Status::Lost => say!(
                self,
                "Au mieux {0} {0|chiffre bien placé|chiffres bien placés} sur {1}.",
                "At best {0} of {1} digits in the right place.",
                game.rows().iter().map(exact).max().unwrap_or_default(),
                game.settings().length().get(),
            ),
        }
    }

    pub(crate) fn quality(self, quality: Quality) -> String {
        match quality {
            Quality::Best => say!(self, "Excellent choix", "Excellent guess"),
            Quality::Good => say!(self, "Bon choix", "Good guess"),
            Quality::Fair => say!(self, "Choix moyen", "Fair guess"),
            Quality::Weak => say!(self, "Choix peu instructif", "Taught little"),
            Quality::Wasted => say!(self, "Essai inutile", "Wasted guess"),
        }
    }

    pub(crate) fn luck(self, luck: Luck) -> String {
        match luck {
            Luck::Lucky => say!(self, "Coup de chance", "Lucky"),
            Luck::Average => say!(self, "Ni chance ni malchance", "Average luck"),
            Luck::Unlucky => say!(self, "Pas de chance", "Unlucky"),
            Luck::Certain => say!(self, "Sans hasard", "No luck involved"),
        }
    }

    /// The guess beside the solver's.
    pub(crate) fn comparison(self, review: &RowReview) -> String {
        let solver_guess = &spaced_phone(review.solver_guess);
        match review.comparison {
            Comparison::OnlyNumber => {
                say!(self, "Seul {0} convenait encore.", "Only {0} still fitted.", solver_guess)
            }
            Comparison::Foreseen => say!(
                self,
                "Ses notes étaient connues d'avance. L'ordinateur aurait joué {0}.",
                "Its marks were known in advance. The computer would have played {0}.",
                solver_guess,
            ),
            Comparison::SameGuess => say!(
                self,
                "L'ordinateur aurait joué le même numéro.",
                "The computer would have played it too.",
            ),
            Comparison::SameChance => say!(
                self,
                "Cet essai avait une chance sur {0} de gagner : aucun ne faisait mieux.",
                "This guess had one chance in {0} to win, and none had more.",
                review.before,
            ),
            Comparison::NoChance => say!(
                self,
                "L'essai de l'ordinateur ({0}) avait une chance sur {1} de gagner.",
                "The computer's guess ({0}) had one chance in {1} to win.",
                solver_guess,
                review.before,
            ),
            Comparison::Usually { played, solver } => say!(
                self,
                "D'ordinaire, cet essai laisse environ {0} {0|numéro|numéros} ; celui de l'ordinateur ({1}), environ {2}.",
                "This guess usually leaves about {0} {0|number|numbers}; the computer's ({1}), about {2}.",
                played,
                solver_guess,
                solver,
            ),
            Comparison::AtWorst { played, solver } => say!(
                self,
                "Au pire, cet essai laisse {0} numéros ; celui de l'ordinateur ({1}), seulement {2}.",
                "At worst, this guess leaves {0} numbers; the computer's ({1}), only {2}.",
                played,
                solver_guess,
                solver,
            ),
        }
    }

    /// The earlier clue that the guess ignored, which a good guess may do on purpose.
    pub(crate) fn ignored(self, review: &RowReview) -> Option<String> {
        let conflict = review.ignored?;
        Some(if review.quality.is_good() {
            say!(
                self,
                "Cet essai ne pouvait pas gagner, mais servait à explorer. {0}",
                "That guess could not win, but it explored well. {0}",
                &self.conflict(conflict),
            )
        } else {
            self.guess_ignored(conflict)
        })
    }

    /// The solver's score on a number of the day.
    pub(crate) fn par(self, par: usize, settings: Settings) -> String {
        if par > settings.tries() {
            say!(
                self,
                "L'ordinateur aurait perdu : il lui faut {0} essais pour ce numéro.",
                "The computer would have lost: it needs {0} guesses for this number.",
                par,
            )
        } else {
            say!(
                self,
                "L'ordinateur trouve ce numéro en {0} {0|essai|essais}.",
                "Par: the computer finds this number in {0} {0|guess|guesses}.",
                par,
            )
        }
    }

    /// The one thing to take from a game.
    pub(crate) fn lesson(self, review: &GameReview) -> String {
        match review.lesson {
            Lesson::Mend { row, slip } => self.slip(row + 1, slip),
            Lesson::WellPlayed => say!(
                self,
                "Rien à corriger : chacun de vos essais était bien choisi.",
                "Nothing to correct: each of your guesses was well chosen.",
            ),
            Lesson::NotYourFault => say!(
                self,
                "Ce n'est pas votre faute, mais un manque de chance : vos essais étaient bien choisis, et il restait {0} numéros avant le dernier. Quand l'ordinateur trouve plus vite, c'est que la chance lui a souri.",
                "It is not your fault, but bad luck: your guesses were well chosen, and {0} numbers were left before the last. When the computer is quicker, it has had better luck.",
                review.rows.last().map_or(0, |row| row.before),
            ),
            Lesson::KeepGoing => say!(
                self,
                "Vos essais étaient bien choisis : la prochaine fois, allez jusqu'au bout !",
                "Your guesses were well chosen: next time, play on to the end!",
            ),
        }
    }

    /// What to do in place of `slip`, which was made in the row that is numbered `row`.
    fn slip(self, row: usize, slip: Slip) -> String {
        match slip {
            Slip::Repeated { earlier } => say!(
                self,
                "Changez d'essai à chaque fois : le même numéro reçoit toujours les mêmes notes. La ligne {0} répétait la ligne {1}.",
                "Play a new guess each time: the same number always gets the same marks. Row {0} repeated row {1}.",
                row,
                earlier + 1,
            ),
            Slip::MissedTheOnlyNumber => say!(
                self,
                "Avant de jouer, comparez votre numéro à chaque ligne. Au moment de la ligne {0}, les notes ne laissaient déjà plus qu'un numéro.",
                "Before you play, check your number against each row. By row {0}, the marks already left only one number.",
                row,
            ),
            Slip::LastTryCouldNotWin => say!(
                self,
                "Au dernier essai, jouez un numéro qui respecte toutes les notes : lui seul peut gagner. Ce n'était pas le cas à la ligne {0}.",
                "On the last try, play a number that fits every mark: no other can win. Row {0} did not.",
                row,
            ),
            Slip::AbsentDigit { digit, earlier } => say!(
                self,
                "Laissez de côté les chiffres absents : ils ne vous apprennent plus rien. À la ligne {0}, vous avez rejoué le {1}, écarté dès la ligne {2}.",
                "Leave absent digits aside: they have nothing more to teach. In row {0} you played the {1} again, though row {2} had ruled it out.",
                row,
                digit,
                earlier + 1,
            ),
            Slip::SamePlace { digit, place, earlier } => say!(
                self,
                "Déplacez les chiffres mal placés. À la ligne {0}, le {1} est revenu en {2} position, où la ligne {3} l'avait déjà exclu.",
                "Move the digits that are in the wrong place. In row {0} the {1} was back in the {2} place, where row {3} had already ruled it out.",
                row,
                digit,
                &self.ordinal(place + 1),
                earlier + 1,
            ),
            Slip::FewDigits => say!(
                self,
                "Essayez de nouveaux chiffres avant d'en répéter. La ligne {0} en répétait, alors que d'autres n'avaient jamais été joués.",
                "Try new digits before you repeat any. Row {0} repeated some while others had never been played.",
                row,
            ),
            Slip::PoorSplit => say!(
                self,
                "Faites de chaque position une question dont vous ignorez la réponse. À la ligne {0}, trop de notes étaient prévisibles.",
                "Make each place ask something that you do not know yet. In row {0}, too many of the marks could be foreseen.",
                row,
            ),
        }
    }
}
