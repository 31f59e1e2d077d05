//! The page that explains the marks.

use super::Language;
use crate::{
    games::check::CheckError,
    rules::phone::{Clue, Length, Number, Rule},
};

phrases! {
    check_title = "Comprendre les marques", "How the marks work";
    check_pitch =
        "Tapez un numéro secret et un essai. Vous verrez la marque de chaque chiffre, avec son explication.",
        "Type a secret number and a guess. You will see each digit's mark, with the reason for it.";
    check_secret = "Numéro secret", "Secret number";
    check_guess = "Essai", "Guess";
}

impl Language {
    /// What is wrong with the fields, or else whether the two rules agree.
    pub(crate) fn check_message(self, fields: Result<(Number, Number), CheckError>) -> String {
        match fields {
            Ok((secret, guess)) => {
                let bac = Rule::Bac.clue(secret, guess).to_string();
                let counted = Rule::Counted.clue(secret, guess).to_string();
                if bac == counted {
                    say!(self, "Les deux règles donnent {0}.", "Both rules give {0}.", &bac)
                } else {
                    say!(
                        self,
                        "Les deux règles diffèrent : {0} et {1}.",
                        "The two rules differ: {0} and {1}.",
                        &bac,
                        &counted
                    )
                }
            }
            Err(CheckError::Secret(error)) => {
                self.field_refusal(&self.check_secret(), error.into())
            }
            Err(CheckError::Guess(error)) => self.field_refusal(&self.check_guess(), error.into()),
            Err(CheckError::SecretLength(found)) => say!(
                self,
                "Le numéro secret a {0} {0|chiffre|chiffres} : il en faut de {1} à {2}.",
                "The secret number has {0} {0|digit|digits}: it needs {1} to {2}.",
                found,
                Length::MIN.get(),
                Length::MAX.get(),
            ),
        }
    }

    pub(crate) fn marks_under(self, rule: Rule, clue: Clue) -> String {
        say!(self, "{0} : {1}", "{0}: {1}", &self.rule(rule), &clue.to_string())
    }
}
