//! The card that a game ends on. Its labels stand under large figures.

use super::Language;
use crate::rules::phone::Settings;

phrases! {
    not_found = "pas trouvé", "not found";
    skill = "habileté", "skill";
    skill_meaning =
        "L'habileté compare vos essais à ceux que l'ordinateur aurait joués à votre place. L'ordinateur obtient 100, et la chance n'y change rien.",
        "Skill compares your guesses with those that the computer would have played in your place. The computer gets 100, and luck makes no difference.";
    streak_label(wins: usize) = "{0|victoire|victoires} de suite", "{0|win|wins} in a row";
    hints_label(hints: usize) = "{0|indice|indices}", "{0|hint|hints}";
    mistakes_label(mistakes: usize) = "{0|erreur|erreurs}", "{0|mistake|mistakes}";
}

impl Language {
    pub(crate) fn tries_label(self, used_help: bool) -> String {
        if used_help {
            say!(self, "essais, avec aide", "tries, with help")
        } else {
            say!(self, "essais", "tries")
        }
    }

    /// How the computer does on a number of the day.
    pub(crate) fn par(self, par: usize, settings: Settings) -> String {
        let tries = &self.tries(par).replace(' ', "\u{A0}");
        if par > settings.tries() {
            say!(
                self,
                "L'ordinateur aurait perdu : il lui faut {0}.",
                "The computer would have lost: it needs {0}.",
                tries
            )
        } else {
            say!(self, "L'ordinateur le trouve en {0}.", "The computer finds it in {0}.", tries)
        }
    }
}
