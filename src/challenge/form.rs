//! Making a challenge from what the teacher has filled in.

use super::{Challenge, Dealing, Invitation, Title};
use crate::{
    games::{Settings, phone::ChosenNumber},
    rules::{
        Chance,
        entry::{EntryError, is_blank, phone_number},
    },
};

/// The form, as it stands when its button is pressed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChallengeForm {
    pub(crate) settings: Settings,
    pub(crate) rounds: usize,
    pub(crate) dealing: Dealing,
    pub(crate) title: String,
    /// A phone number that the teacher has typed. If it is blank, the secrets are drawn.
    pub(crate) number: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FormError {
    TitleTooLong,
    Number(EntryError),
    /// One number cannot make several rounds.
    RoundsOfOneNumber,
}

impl ChallengeForm {
    pub(crate) fn invitation(&self, chance: &mut dyn Chance) -> Result<Invitation, FormError> {
        let title = Title::new(&self.title).map_err(|_| FormError::TitleTooLong)?;
        let challenge = if let Settings::Phone(settings) = self.settings
            && !is_blank(&self.number)
        {
            let secret =
                phone_number(&self.number, settings.length()).map_err(FormError::Number)?;
            if self.rounds > 1 {
                return Err(FormError::RoundsOfOneNumber);
            }
            Challenge::on_number(ChosenNumber::new(settings, secret), chance)
        } else {
            Challenge::draw(self.settings, self.rounds, self.dealing, chance)
        };
        Ok(Invitation { challenge, title })
    }
}
