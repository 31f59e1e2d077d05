//! Helping a player who has marked the computer's guesses wrongly.

use super::Language;
use crate::{games::phone_computer::Slip, rules::phone::Rule};

phrases! {
    tap_to_correct = "Touchez une case pour corriger sa note.", "Tap a tile to correct its mark.";
    check_marks = "Vérifier mes notes", "Check my marks";
    check_marks_help =
        "L'ordinateur ne s'en sert pas pour deviner.",
        "The computer does not use it to guess.";
    your_number = "Votre numéro", "Your number";
    check_them = "Vérifier", "Check";
    no_slip = "Toutes vos notes sont justes.", "All your marks are right.";
    correct_all = "Corriger ces notes", "Correct these marks";
}

impl Language {
    pub(crate) fn wrong_mark(self, Slip { row, given, due }: &Slip) -> String {
        say!(
            self,
            "Ligne {0}, case {1} : le {2} doit être noté {3}, et non {4}.",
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
            "Ligne {0} : un {1} noté 0 précède un {1} noté 2. Les chiffres bien placés sont servis d'abord, puis les 2 se donnent en partant de la gauche.",
            "Row {0}: one {1} is marked 0, and a later {1} is marked 2. Exact places are served first, then the 2s are given from the left.",
            row + 1,
            digit,
        )
    }

    pub(crate) fn fits_other_rule(self, rule: Rule) -> String {
        say!(
            self,
            "Ces notes conviendraient à l'autre règle : « {0} ».",
            "These marks would fit the other rule: “{0}”.",
            &self.rule(rule),
        )
    }

    pub(crate) fn go_on_under(self, rule: Rule) -> String {
        say!(self, "Passer à « {0} »", "Switch to “{0}”", &self.rule(rule))
    }
}
