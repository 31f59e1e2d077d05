//! Why a digit gets its mark, for whoever marks a guess by hand or by program.

use super::Language;
use crate::rules::phone::{Explanation, Why};

impl Language {
    pub(crate) fn why_marked(self, tile: &Explanation) -> String {
        let digit = tile.digit;
        match &tile.why {
            Why::InPlace => say!(
                self,
                "Le numéro a un {0} à cette position.",
                "The number has the digit {0} in this place.",
                digit,
            ),
            Why::Elsewhere(place) => say!(
                self,
                "Le numéro a un {0} ailleurs, en {1} position.",
                "The number has the digit {0} elsewhere, in the {1} place.",
                digit,
                &self.ordinal(place + 1),
            ),
            Why::Again => say!(
                self,
                "Le numéro a un {0} ailleurs. Peu importe qu'il ait déjà servi à noter un autre {0} de l'essai.",
                "The number has the digit {0} elsewhere. It does not matter that it already served to mark another {0} of the guess.",
                digit,
            ),
            Why::Extra(places) => say!(
                self,
                "Ce {0} est en trop : {1|le seul|tous les} {0} du numéro {1|sert|servent} déjà à noter {1|celui|ceux} de l'essai en {2}.",
                "This {0} is extra: {1|the only|every} {0} in the number already serves to mark the guess's {2}.",
                digit,
                places.len(),
                &self.places(places),
            ),
            Why::Absent => self.holds_no(digit),
        }
    }
}
