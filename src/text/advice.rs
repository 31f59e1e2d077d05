//! Hints and pencil marks, in words that a pupil understands.

use super::Language;
use crate::rules::phone::Conflict;

phrases! {
    hint = "Indice", "Hint";
    try_this(guess: &str) = "Essayez {0}", "Try {0}";
    nothing_new =
        "Les lignes ne disent rien de plus que les indices déjà donnés.",
        "The rows say no more than the hints already given.";
    hints_help =
        "« Indice » explique une déduction, puis donne un essai complet. Le brouillon peut aussi gommer pour vous les chiffres impossibles. La partie est alors enregistrée « avec aide ».",
        "“Hint” explains a deduction, then gives a full guess. The notes can also rub out the impossible digits for you. The game is then recorded as played “with help”.";
    with_help = "avec aide", "with help";
    without_help = "sans aide", "without help";

    thinking = "Je réfléchis…", "Let me think…";
}

impl Language {
    pub(crate) fn untried(self, digits: &[u8]) -> String {
        if digits.len() == 10 {
            return say!(
                self,
                "Tout est encore possible : des chiffres tous différents vous en apprendront le plus.",
                "Anything is still possible: digits that all differ teach the most.",
            );
        }
        say!(
            self,
            "Vous n'avez pas encore essayé {0|le chiffre|les chiffres} {1}.",
            "You have not tried the {0|digit|digits} {1} yet.",
            digits.len(),
            &self.digit_list(digits),
        )
    }

    /// Why a suggested guess goes against a clue.
    pub(crate) fn suggestion_explores(self, conflict: Conflict) -> String {
        say!(
            self,
            "L'essai proposé explore sans pouvoir gagner (ligne {0}).",
            "The guess offered explores, and cannot win (row {0}).",
            conflict.row() + 1,
        )
    }

    /// Says that a guess went against a clue.
    pub(crate) fn guess_ignored(self, conflict: Conflict) -> String {
        say!(
            self,
            "Cet essai ne pouvait pas gagner. {0}",
            "That guess could not win. {0}",
            &self.conflict(conflict),
        )
    }
}
