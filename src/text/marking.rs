//! Why a digit gets its mark, for whoever marks a guess by hand or by program.

use super::Language;
use crate::rules::phone::{Explanation, Meaning, Says, Why};

impl Language {
    /// Why a tile has its mark, for a player. It gives away nothing that the row does not show.
    pub(crate) fn why_tile(self, Meaning { digit, mark, says }: Meaning) -> String {
        let said = match says {
            Says::Here => say!(self, "il est à sa place.", "it is in its place."),
            Says::Elsewhere => say!(
                self,
                "il est dans le numéro, mais pas à cette place.",
                "it is in the number, but not in this place.",
            ),
            Says::ElsewherePerhapsOnce => say!(
                self,
                "il est ailleurs dans le numéro, peut-être une seule fois.",
                "it is elsewhere in the number, perhaps only once.",
            ),
            Says::AtLeast(copies) => say!(
                self,
                "il est au moins {0} dans le numéro, mais pas à cette place.",
                "it is in the number at least {0}, but not in this place.",
                &self.times(copies),
            ),
            Says::Only(copies) => say!(
                self,
                "il est en trop. Le numéro n'en contient {1}, déjà {0|compté|comptés} sur cette ligne.",
                "it is extra. The number has {1}, and this row already counts {0|it|them}.",
                copies,
                &self.only(copies),
            ),
            Says::Nowhere => say!(self, "il n'est pas dans le numéro.", "it is not in the number."),
        };
        say!(
            self,
            "Ce {0} a la marque {1} : {2}",
            "This {0} has the mark {1}: {2}",
            digit,
            mark.numeral(),
            &said
        )
    }

    /// Why a tile has its mark, for someone who knows the number.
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
                "Le numéro a un {0} ailleurs. Avec cette règle, il compte pour tous les {0} de l'essai.",
                "The number has the digit {0} elsewhere. Under this rule, it counts for every {0} of the guess.",
                digit,
            ),
            Why::Extra(places) => say!(
                self,
                "Ce {0} est en trop : {1|le seul|tous les} {0} du numéro {1|est déjà compté|sont déjà comptés}, en {2} de l'essai.",
                "This {0} is extra: {1|the only|every} {0} in the number is already counted, in the {2} of the guess.",
                digit,
                places.len(),
                &self.places(places),
            ),
            Why::Absent => self.holds_no(digit),
        }
    }
}
