//! What a newcomer's first game explains.

use super::Language;
use crate::rules::phone::{Meaning, Says};

phrases! {
    after_first_game =
        "On passe à 8 chiffres ? Chaque jour, tout le monde cherche le même numéro.",
        "Ready for 8 digits? Each day, everyone looks for the same number.";
}

impl Language {
    /// What the mark of one tile says, for someone who has never seen a mark.
    pub(crate) fn first_clue_tile(self, Meaning { digit, says, .. }: Meaning) -> String {
        match says {
            Says::Here => {
                say!(self, "Le {0} est à la bonne place.", "The {0} is in the right place.", digit)
            }
            Says::Elsewhere | Says::ElsewherePerhapsOnce | Says::AtLeast(_) => say!(
                self,
                "Le {0} est dans le numéro, mais à une autre place.",
                "The {0} is in the number, but in another place.",
                digit,
            ),
            Says::Only(copies) => say!(
                self,
                "Ce {0} est en trop : le numéro n'en a {1}.",
                "This {0} is extra: the number has {1}.",
                digit,
                &self.only(copies),
            ),
            Says::Nowhere => say!(
                self,
                "Le {0} n'est pas dans le numéro.",
                "The {0} is not in the number.",
                digit
            ),
        }
    }
}
