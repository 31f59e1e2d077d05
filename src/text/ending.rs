//! The card that a game ends on. Its labels stand under large figures.

use super::Language;
use crate::rules::phone::Settings;

phrases! {
    tries_label = "essais", "tries";
    digits_found_label(found: usize) = "{0|chiffre placé|chiffres placés}", "{0|digit|digits} placed";
    label_with_help(label: &str) = "{0}, avec aide", "{0}, with help";
    no_streak_label = "série à venir", "streak to come";
    skill = "habileté", "skill";
    skill_meaning =
        "L'habileté compare vos essais à ceux que l'ordinateur aurait joués à votre place. La chance ne compte pas. L'ordinateur obtient toujours 100.",
        "Skill compares your guesses with those that the computer would have played in your place. Luck does not count. The computer always gets 100.";
    streak_label(wins: usize) = "{0|victoire|victoires} de suite", "{0|win|wins} in a row";
    hints_label(hints: usize) = "{0|indice|indices}", "{0|hint|hints}";
    mistakes_label(mistakes: usize) = "{0|erreur|erreurs}", "{0|mistake|mistakes}";
}

impl Language {
    /// How the computer does on a number of the day.
    pub(crate) fn par(self, par: usize, settings: Settings) -> String {
        let tries = &self.tries(par).replace(' ', "\u{A0}");
        if par > settings.tries() {
            say!(
                self,
                "L'ordinateur aurait perdu ({0}).",
                "The computer would have lost ({0}).",
                tries
            )
        } else {
            say!(self, "L'ordinateur le trouve en {0}.", "The computer finds it in {0}.", tries)
        }
    }
}
