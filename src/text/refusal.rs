//! Why an entry or a move was refused.

use super::Language;
use crate::games::Refusal;
use crate::rules::{
    Name, NameError,
    campaign::ShopError,
    entry::{EntryError, MAX_CHARACTERS},
    mystery::{self, Range, SettingsError},
};

impl Language {
    pub(crate) fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Entry(error) => self.entry_error(error),
            Refusal::Settings(error) => self.settings_error(error),
            Refusal::Shop(error) => self.shop_error(error),
            Refusal::Name(NameError::Blank) => say!(self, "Écrivez un nom.", "Type a name."),
            Refusal::Name(NameError::Reserved) => say!(
                self,
                "Ce mot désigne un joueur sans nom : écrivez le vôtre.",
                "That word stands for a player with no name: type your own.",
            ),
            Refusal::Name(NameError::TooLong) => say!(
                self,
                "Ce nom est trop long : {0} caractères au plus.",
                "This name is too long: {0} characters at most.",
                Name::MAX_LENGTH,
            ),
            Refusal::Name(NameError::Taken) => say!(
                self,
                "Un autre joueur porte déjà ce nom : ajoutez une initiale, par exemple.",
                "Another player already has this name: add an initial, for instance.",
            ),
            Refusal::Name(NameError::ControlCharacter) => say!(
                self,
                "Ce nom contient un caractère invisible : retapez-le.",
                "This name contains an invisible character: type it again.",
            ),
            Refusal::IgnoresClue(conflict) => {
                say!(self, "Mode strict. {0}", "Strict mode. {0}", &self.conflict(conflict))
            }
            Refusal::Blank(place) => say!(
                self,
                "La case {0} est vide : écrivez-y un chiffre.",
                "Tile {0} is blank: it needs a digit.",
                place + 1,
            ),
            Refusal::RowIsFull => say!(
                self,
                "La ligne est pleine : validez avec ✓, ou touchez une case pour la changer.",
                "The row is full: press ✓, or tap a tile to change it.",
            ),
            Refusal::NothingToErase => {
                say!(self, "Il n'y a rien à effacer.", "There is nothing to erase.")
            }
            Refusal::NothingFound => say!(
                self,
                "Il n'y a rien à recopier : aucun chiffre n'est encore bien placé.",
                "There is nothing to fill in: no digit is in the right place yet.",
            ),
            Refusal::OutOfDate => say!(
                self,
                "La partie a changé entre-temps : rien n'a été joué.",
                "The game has moved on: nothing was played.",
            ),
        }
    }

    /// A refusal of what was typed in the field called `label`.
    pub(crate) fn field_refusal(self, label: &str, refusal: Refusal) -> String {
        say!(self, "{0}. {1}", "{0}. {1}", label, &self.refusal(refusal))
    }

    fn entry_error(self, error: EntryError) -> String {
        match error {
            EntryError::Empty => {
                say!(self, "Tapez d'abord des chiffres.", "Type some digits first.")
            }
            EntryError::TooLong => say!(
                self,
                "C'est trop long : {0} caractères au plus.",
                "That is too long: {0} characters at most.",
                MAX_CHARACTERS,
            ),
            EntryError::Unexpected(character) => say!(
                self,
                "« {0} » n'est pas un chiffre.",
                "“{0}” is not a digit.",
                &character.to_string(),
            ),
            EntryError::CountryCode => say!(
                self,
                "Écrivez le numéro sans le + ni l'indicatif du pays.",
                "Write the number without the + and the country code.",
            ),
            EntryError::WrongLength { found, expected } => say!(
                self,
                "Il y a {0} {0|chiffre|chiffres} : il en faut {1}.",
                "You typed {0} {0|digit|digits}: {1} are needed.",
                found,
                expected,
            ),
            EntryError::NotAMark(digit) => say!(
                self,
                "{0} n'est pas une marque : répondez par 0, 1 ou 2.",
                "{0} is not a mark: answer with 0, 1 or 2.",
                digit,
            ),
            EntryError::Decimal => say!(
                self,
                "Il faut un nombre entier, sans virgule.",
                "It must be a whole number, with no decimals.",
            ),
            EntryError::Ambiguous => say!(
                self,
                "C'est ambigu : écrivez les milliers sans point ni virgule.",
                "That is ambiguous: write thousands with no point or comma.",
            ),
            EntryError::MisplacedSpace => say!(
                self,
                "Écrivez un seul nombre. Les espaces ne servent qu'à séparer les milliers.",
                "Type a single number. Spaces may only separate thousands.",
            ),
            EntryError::NoDigit => say!(self, "Il manque les chiffres.", "The digits are missing."),
            EntryError::OutOfRange { min, max } => self.out_of_range(min, max),
        }
    }

    fn out_of_range(self, min: i32, max: i32) -> String {
        say!(self, "Il faut un nombre de {0} à {1}.", "It must be from {0} to {1}.", min, max)
    }

    fn settings_error(self, error: SettingsError) -> String {
        let limits = mystery::Settings::LIMITS;
        match error {
            SettingsError::MinNotBelowMax => say!(
                self,
                "Le minimum doit être plus petit que le maximum.",
                "The minimum must be below the maximum.",
            ),
            SettingsError::BoundTooLarge => {
                self.out_of_range(*Range::BOUNDS.start(), *Range::BOUNDS.end())
            }
            SettingsError::LimitBelowPar(par) => self.limit_below_par(par),
            SettingsError::Limit => self.out_of_range(*limits.start() as i32, *limits.end() as i32),
        }
    }

    fn shop_error(self, error: ShopError) -> String {
        match error {
            ShopError::TooDear => {
                say!(self, "Vous n'avez pas assez de points", "You do not have enough points")
            }
            ShopError::OneLifePerVisit => {
                say!(self, "Une seule vie par visite", "Only one life per visit")
            }
            ShopError::TooSmall => say!(
                self,
                "L'intervalle ne peut plus être réduit",
                "The range cannot shrink any further",
            ),
        }
    }
}
