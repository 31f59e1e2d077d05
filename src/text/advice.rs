//! Hints, pencil marks and the review, in words that a pupil understands.

use super::{Language, spaced_phone};
use crate::{
    rules::phone::Number,
    solver::{Fact, Luck, Quality, RowReview},
};

phrases! {
    hint = "Indice", "Hint";
    pencil = "Crayon", "Pencil";
    try_this(guess: &str) = "Essayez {0}", "Try {0}";
    hints_help =
        "« Indice » donne une déduction, puis un essai complet. « Crayon » inscrit dans chaque case les chiffres encore possibles. La partie est alors notée « avec aide ».",
        "“Hint” gives a deduction, then a full guess. “Pencil” writes in each tile the digits that are still possible. The game is then recorded as played “with help”.";
    with_help = "avec aide", "with help";
    without_help = "sans aide", "without help";

    review = "Votre partie, essai par essai", "Your game, guess by guess";
    review_scale =
        "Chaque barre montre les numéros encore possibles. Un cran de moins, c'est dix fois moins de numéros.",
        "Each bar shows the numbers still possible. One notch less means ten times fewer numbers.";
    at_first = "Au départ", "At first";
    nobody_always_wins(left: u64) =
        "Il restait {0} numéros avant le dernier essai. Perdre n'est pas toujours une faute : même l'ordinateur perd parfois.",
        "{0} numbers were left before the last guess. A loss is not always your fault: even the computer loses at times.";
}

fn numerals(digits: &[u8]) -> Vec<String> {
    digits.iter().map(u8::to_string).collect()
}

impl Language {
    pub(crate) fn fact(self, fact: &Fact) -> String {
        match fact {
            Fact::OnlyAt { digit, places } => {
                let places: Vec<_> = places.iter().map(|place| self.ordinal(place + 1)).collect();
                say!(
                    self,
                    "Le {0} ne peut être qu'en {1} position.",
                    "The {0} can only be {1}.",
                    *digit,
                    &self.one_of(&places),
                )
            }
            Fact::Place { place, digits } => self.candidates(*place, digits),
            Fact::Absent { digit } => {
                say!(self, "Le numéro ne contient pas de {0}.", "The number holds no {0}.", *digit)
            }
            Fact::Untried { digits } if digits.len() == 10 => say!(
                self,
                "Tout est encore possible : des chiffres tous différents en apprennent le plus.",
                "Anything is still possible: digits that all differ teach the most.",
            ),
            Fact::Untried { digits } => say!(
                self,
                "Vous n'avez pas encore essayé {0|le chiffre|les chiffres} {1}.",
                "You have not tried the {0|digit|digits} {1} yet.",
                digits.len(),
                &self.all_of(&numerals(digits)),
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
            Quality::Fair => say!(self, "Choix passable", "Fair guess"),
            Quality::Weak => say!(self, "Choix faible", "Weak guess"),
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
            _ if guess == review.solver_guess() => {
                say!(
                    self,
                    "L'ordinateur aurait joué le même numéro.",
                    "The computer would have played it too."
                )
            }
            _ => say!(
                self,
                "D'ordinaire, cet essai laisse environ {0} {0|numéro|numéros} ; celui de l'ordinateur ({1}) en laisse {2}.",
                "This guess usually leaves about {0} {0|number|numbers}; the computer's ({1}) leaves {2}.",
                review.typical_left(),
                &solver_guess,
                review.solver_typical_left(),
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
            _ => say!(
                self,
                "Cet essai ne tenait pas compte d'une note. {0}",
                "It ignored a clue. {0}",
                &conflict
            ),
        })
    }
}
