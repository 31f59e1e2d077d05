//! Hints, pencil marks and the review, in words that a pupil understands.

use super::{Language, grammar::numerals, spaced_phone};
use crate::{
    rules::phone::{Conflict, Number, Settings},
    solver::{Fact, GameReview, Lesson, Luck, Quality, RowReview, Slip},
};

phrases! {
    hint = "Indice", "Hint";
    pencil = "Crayon", "Pencil";
    try_this(guess: &str) = "Essayez {0}", "Try {0}";
    hints_help =
        "« Indice » explique une déduction, puis donne un essai complet. « Crayon » inscrit dans chaque case les chiffres encore possibles. La partie est alors enregistrée « avec aide ».",
        "“Hint” explains a deduction, then gives a full guess. “Pencil” writes in each tile the digits that are still possible. The game is then recorded as played “with help”.";
    with_help = "avec aide", "with help";
    without_help = "sans aide", "without help";

    review = "La partie, essai par essai", "The game, guess by guess";
    review_scale =
        "Chaque barre montre les numéros encore possibles. Un cran de moins, c'est dix fois moins de numéros.",
        "Each bar shows the numbers still possible. One notch less means ten times fewer numbers.";
    at_first = "Au départ", "At first";
    short_par(par: usize) = "ordinateur : {0}", "par {0}";
    thinking = "Je réfléchis…", "Let me think…";
    to_remember = "À retenir", "To remember";
}

/// `count` to two significant figures: more would pass an average off as a count.
fn rounded(count: u64) -> u64 {
    let unit = 10_u64.pow(count.max(10).ilog10() - 1);
    (count + unit / 2) / unit * unit
}

impl Language {
    pub(crate) fn fact(self, fact: &Fact) -> String {
        match fact {
            Fact::OnlyAt { digit, places } => say!(
                self,
                "Le {0} ne peut être qu'en {1} position.",
                "The {0} can only be {1}.",
                *digit,
                &self.one_of(&self.ordinals(places)),
            ),
            Fact::Place { place, digits } => self.candidates(*place, digits),
            Fact::Absent { digit } => self.holds_no(*digit),
            Fact::Untried { digits } if digits.len() == 10 => say!(
                self,
                "Tout est encore possible : des chiffres tous différents vous en apprendront le plus.",
                "Anything is still possible: digits that all differ teach the most.",
            ),
            Fact::Untried { digits } => say!(
                self,
                "Vous n'avez pas encore essayé {0|le chiffre|les chiffres} {1}.",
                "You have not tried the {0|digit|digits} {1} yet.",
                digits.len(),
                &self.digit_list(digits),
            ),
        }
    }

    /// What `place`, from 0, can still hold.
    pub(crate) fn candidates(self, place: usize, digits: &[u8]) -> String {
        say!(
            self,
            "En {0} position, il ne peut y avoir que {1}.",
            "The {0} digit can only be {1}.",
            &self.ordinal(place + 1),
            &self.one_of(&numerals(digits)),
        )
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
    pub(crate) fn comparison(self, guess: Number, review: &RowReview) -> String {
        let solver_guess = spaced_phone(review.solver_guess());
        match review.before() {
            1 => say!(self, "Seul {0} convenait encore.", "Only {0} still fitted.", &solver_guess),
            _ if review.luck() == Luck::Certain => say!(
                self,
                "Ses notes étaient connues d'avance. L'ordinateur aurait joué {0}.",
                "Its marks were known in advance. The computer would have played {0}.",
                &solver_guess,
            ),
            _ if guess == review.solver_guess() => {
                say!(
                    self,
                    "L'ordinateur aurait joué le même numéro.",
                    "The computer would have played it too."
                )
            }
            _ => say!(
                self,
                "D'ordinaire, cet essai laisse environ {0} {0|numéro|numéros} ; celui de l'ordinateur ({1}), environ {2}.",
                "This guess usually leaves about {0} {0|number|numbers}; the computer's ({1}), about {2}.",
                rounded(review.typical_left()),
                &solver_guess,
                rounded(review.solver_typical_left()),
            ),
        }
    }

    /// The earlier clue that the guess ignored, which a good guess may do on purpose.
    pub(crate) fn ignored(self, review: &RowReview) -> Option<String> {
        let conflict = self.conflict(review.ignored()?);
        Some(match review.quality() {
            Quality::Best | Quality::Good => say!(
                self,
                "Il ne pouvait pas gagner, mais servait à explorer. {0}",
                "It could not win, but it explored well. {0}",
                &conflict,
            ),
            Quality::Fair | Quality::Weak | Quality::Wasted => say!(
                self,
                "Cet essai ne tenait pas compte d'une note. {0}",
                "It ignored a mark. {0}",
                &conflict
            ),
        })
    }

    /// Why a suggested guess goes against a clue.
    pub(crate) fn suggestion_explores(self, conflict: Conflict) -> String {
        say!(
            self,
            "{0} L'essai proposé l'ignore exprès : il ne peut pas gagner, mais il vous en apprendra davantage.",
            "{0} The guess offered ignores that on purpose: it cannot win, but it teaches more.",
            &self.conflict(conflict),
        )
    }

    /// Tells a player who has help on that the guess just played went against a clue.
    pub(crate) fn guess_ignored(self, conflict: Conflict) -> String {
        say!(
            self,
            "Cet essai ne pouvait pas gagner. {0}",
            "That guess could not win. {0}",
            &self.conflict(conflict),
        )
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
                "Ce n'est pas votre faute : chacun de vos essais était bien choisi, et il restait {0} numéros possibles avant le dernier. Même l'ordinateur perd parfois.",
                "It is not your fault: each of your guesses was well chosen, and {0} numbers were still possible before the last. Even the computer loses at times.",
                review.rows.last().map_or(0, RowReview::before),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_average_is_rounded_to_two_figures() {
        let counts = [1, 99, 104, 995, 57_037, 1_114_770];
        assert_eq!(counts.map(rounded), [1, 99, 100, 1000, 57_000, 1_100_000]);
    }
}
