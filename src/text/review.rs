//! The review of a finished phone game.

use super::{Language, spaced_phone};
use crate::solver::{Comparison, GameReview, Lesson, Luck, Quality, RowReview, Slip};

phrases! {
    see_review = "Voir l'analyse", "See the review";
    review_scale =
        "Chaque barre montre les numéros encore possibles. Un cran de moins, c'est dix fois moins de numéros.",
        "Each bar shows the numbers still possible. One notch less means ten times fewer numbers.";
    found = "Trouvé !", "Found!";
    at_first = "Numéros possibles au départ", "Possible numbers at first";
    short_par(par: usize) = "ordinateur : {0}", "computer: {0}";
    repeats_row(row: usize) = "Il répète la ligne {0}.", "It repeats row {0}.";
    to_remember = "À retenir", "Remember";
}

impl Language {
    pub(crate) fn quality(self, quality: Quality) -> String {
        match quality {
            Quality::Best | Quality::Good => say!(self, "Bon essai.", "Good guess."),
            Quality::Fair => say!(self, "Il y avait mieux.", "Could be better."),
            Quality::Weak => say!(self, "Peu utile.", "Not much use."),
            Quality::Wasted => say!(self, "Essai inutile.", "A wasted guess."),
        }
    }

    /// A remark on luck, only when it was unusually good or bad.
    pub(crate) fn luck(self, luck: Luck) -> Option<String> {
        match luck {
            Luck::Lucky => Some(say!(self, "Vous avez eu de la chance.", "You were lucky.")),
            Luck::Unlucky => Some(say!(self, "Pas de chance.", "Bad luck.")),
            Luck::Average | Luck::Certain => None,
        }
    }

    /// Why a guess was poor or, for a good one that ignored a clue, why that was right.
    pub(crate) fn why_it_stands_out(self, review: &RowReview) -> String {
        match review.ignored {
            _ if review.quality.is_good() => say!(
                self,
                "Cet essai ne pouvait pas gagner, mais il aidait à écarter des numéros.",
                "This guess could not win, but it helped to rule numbers out.",
            ),
            // Such a guess may ignore a clue too, but its real fault is that it teaches nothing.
            _ if matches!(review.comparison, Comparison::Foreseen) => self.comparison(review),
            Some(conflict) => format!("{} {}", self.conflict(conflict), self.comparison(review)),
            None => self.comparison(review),
        }
    }

    /// Compares the guess with the one that the computer would have played.
    fn comparison(self, review: &RowReview) -> String {
        let solver_guess = &spaced_phone(review.solver_guess);
        match review.comparison {
            Comparison::OnlyNumber => {
                say!(
                    self,
                    "Il ne restait qu'un numéro possible : {0}.",
                    "Only one number was still possible: {0}.",
                    solver_guess
                )
            }
            Comparison::Foreseen => say!(
                self,
                "Cet essai ne pouvait rien révéler. L'ordinateur aurait joué {0}.",
                "This guess could reveal nothing. The computer would have played {0}.",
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
                "This guess had a 1 in {0} chance of winning: none had more.",
                review.before,
            ),
            Comparison::NoChance => say!(
                self,
                "L'essai de l'ordinateur ({0}) avait une chance sur {1} de gagner.",
                "The computer's guess ({0}) had a 1 in {1} chance of winning.",
                solver_guess,
                review.before,
            ),
            Comparison::Usually { played, solver } => say!(
                self,
                "Cet essai laisse en général {0} {0|numéro|numéros}. L'ordinateur aurait joué {1}, qui en laisse {2}.",
                "This guess usually leaves {0} {0|number|numbers}. The computer would have played {1}, which leaves {2}.",
                played,
                solver_guess,
                solver,
            ),
            Comparison::AtWorst { played, solver } => say!(
                self,
                "Au pire, cet essai laisse {0} numéros. L'ordinateur aurait joué {1}, qui en laisse au pire {2}.",
                "At worst, this guess leaves {0} numbers. The computer would have played {1}, which leaves {2} at worst.",
                played,
                solver_guess,
                solver,
            ),
        }
    }

    /// The one piece of advice at the end of a review.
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
                "Vous avez bien joué, mais vous n'avez pas eu de chance : il restait encore {0} numéros possibles avant votre dernier essai.",
                "You played well, but were unlucky: {0} numbers were still possible before your last guess.",
                review.rows.last().map_or(0, |row| row.before),
            ),
            Lesson::KeepGoing => say!(
                self,
                "Vos essais étaient bien choisis : la prochaine fois, allez jusqu'au bout !",
                "Your guesses were well chosen: next time, play on to the end!",
            ),
        }
    }

    /// How to avoid `slip`, which was made in `row`. Here `row` counts from 1.
    fn slip(self, row: usize, slip: Slip) -> String {
        match slip {
            Slip::Repeated { earlier } => say!(
                self,
                "Changez d'essai à chaque fois : le même numéro reçoit toujours les mêmes marques. La ligne {0} répétait la ligne {1}.",
                "Play a new guess each time: the same number always gets the same marks. Row {0} repeated row {1}.",
                row,
                earlier + 1,
            ),
            Slip::MissedTheOnlyNumber => say!(
                self,
                "Avant de valider, comparez votre essai à chaque ligne. Quand vous avez joué la ligne {0}, un seul numéro était encore possible.",
                "Before you submit, check your guess against each row. When you played row {0}, only one number was still possible.",
                row,
            ),
            Slip::LastTryCouldNotWin => say!(
                self,
                "Au dernier essai, jouez un numéro qui respecte toutes les marques : lui seul peut gagner. Ce n'était pas le cas à la ligne {0}.",
                "On the last try, play a number that fits every mark: no other can win. Row {0} did not.",
                row,
            ),
            Slip::AbsentDigit { digit, earlier } => say!(
                self,
                "Laissez de côté les chiffres absents : ils ne vous apprennent plus rien. À la ligne {0}, vous avez rejoué le {1}, écarté dès la ligne {2}.",
                "Leave out absent digits: they can tell you nothing more. In row {0} you played the {1} again, though row {2} had ruled it out.",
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
                "Essayez de nouveaux chiffres avant d'en répéter. La ligne {0} répétait des chiffres, alors que d'autres n'avaient jamais été joués.",
                "Try new digits before you repeat any. Row {0} repeated some while others had never been played.",
                row,
            ),
            Slip::PoorSplit => say!(
                self,
                "Choisissez des chiffres dont vous ne pouvez pas prévoir la marque. À la ligne {0}, trop de marques étaient prévisibles.",
                "Choose digits whose marks you cannot predict. In row {0}, too many of the marks were predictable.",
                row,
            ),
        }
    }
}
