//! Hints and pencil marks, in words that a pupil understands.

use super::Language;
use crate::rules::phone::Conflict;

phrases! {
    hint = "Indice", "Hint";
    try_this(guess: &str) = "Essayez {0}", "Try {0}";
    nothing_new =
        "Les indices précédents ont déjà dit tout ce qu'on peut déduire.",
        "The earlier hints have already said all that can be worked out.";
    hints_help =
        "« Indice » vous explique une déduction. Si vous appuyez encore, il vous propose un essai. Le brouillon peut aussi masquer les chiffres impossibles. Dans les deux cas, la partie est enregistrée « avec aide ».",
        "“Hint” explains a deduction. Press it again, and it suggests a guess. The notes can also hide the impossible digits. In both cases, the game is recorded as played “with help”.";
    with_help = "avec aide", "with help";
    without_help = "sans aide", "without help";

    thinking = "Je réfléchis…", "Let me think…";
}

impl Language {
    pub(crate) fn untried(self, digits: &[u8]) -> String {
        if digits.len() == 10 {
            return say!(
                self,
                "Tout est encore possible. Commencez par des chiffres tous différents : vous en apprendrez plus.",
                "Anything is still possible. Start with digits that are all different: you will learn more.",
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
            "L'essai proposé contredit la ligne {0}, mais il vous en apprendra plus.",
            "The suggested guess goes against row {0}, but it will teach you more.",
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
