//! Helping a player who has marked the computer's guesses wrongly.

use super::Language;
use crate::{games::phone_computer::Slip, rules::phone::Rule};

phrases! {
    tap_to_correct = "Touchez une case pour corriger sa marque.", "Tap a tile to correct its mark.";
    check_marks = "Vérifier mes marques", "Check my marks";
    check_marks_help =
        "L'ordinateur n'utilisera pas votre numéro pour deviner.",
        "The computer will not use your number to guess.";
    your_number = "Votre numéro", "Your number";
    check_them = "Vérifier", "Check";
    no_slip = "Toutes vos marques sont justes.", "All your marks are right.";
    correct_all = "Corriger ces marques", "Correct these marks";
}

impl Language {
    pub(crate) fn wrong_mark(self, Slip { row, given, due }: &Slip) -> String {
        say!(
            self,
            "Ligne {0}, case {1} : le {2} doit avoir la marque {3}, et non {4}.",
            "Row {0}, tile {1}: the {2} should be marked {3}, not {4}.",
            row + 1,
            due.place + 1,
            due.digit,
            due.mark.numeral(),
            given.numeral(),
        )
    }

    pub(crate) fn out_of_order(self, row: usize, digit: u8) -> String {
        say!(
            self,
            "À la ligne {0}, un {1} a la marque 0 alors qu'un autre {1}, plus à droite, a la marque 2. Or la marque 2 se donne de gauche à droite.",
            "In row {0}, one {1} has the mark 0, while another {1} further right has the mark 2. But the mark 2 is given from left to right.",
            row + 1,
            digit,
        )
    }

    pub(crate) fn fits_other_rule(self, rule: Rule) -> String {
        say!(
            self,
            "Ces marques conviendraient à l'autre règle : « {0} ».",
            "These marks would fit the other rule: “{0}”.",
            &self.rule(rule),
        )
    }

    pub(crate) fn go_on_under(self, rule: Rule) -> String {
        say!(self, "Passer à « {0} »", "Switch to “{0}”", &self.rule(rule))
    }
}
