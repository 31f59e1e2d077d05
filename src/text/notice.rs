//! What the site says about storage or a link.

use super::Language;
use crate::{
    challenge::CodeError,
    profile::LinkError,
    rules::{Date, phone::DailyError},
    store::Fault,
};

phrases! {
    next_game = "Voici votre autre partie en cours.", "Here is your other game in progress.";
}

impl Language {
    pub(crate) fn fault(self, fault: Fault) -> String {
        match fault {
            Fault::Blocked => say!(
                self,
                "Le navigateur bloque le stockage : rien ne sera conservé. Exportez vos résultats avant de partir.",
                "The browser blocks storage: nothing will be kept. Export your results before you leave.",
            ),
            Fault::Full => say!(
                self,
                "Le stockage est plein : vos derniers coups ne sont pas conservés. Exportez vos résultats, puis faites de la place sur la page des scores.",
                "Storage is full: your latest moves are not kept. Export your results, then make room on the scores page.",
            ),
            Fault::Damaged => say!(
                self,
                "Une sauvegarde abîmée a été mise de côté, sans être effacée. Le reste est intact : vous pouvez jouer.",
                "A damaged save was set aside, not erased. The rest is intact: you can play on.",
            ),
            Fault::Newer => say!(
                self,
                "Une sauvegarde vient d'une version plus récente et reste intacte. Rechargez la page pour mettre le site à jour.",
                "A save comes from a newer version and is left untouched. Reload the page to update the site.",
            ),
        }
    }

    pub(crate) fn link_error(self, error: LinkError) -> String {
        match error {
            LinkError::Code(CodeError::Damaged) | LinkError::Damaged => say!(
                self,
                "Ce lien est abîmé ou incomplet. Demandez qu'on vous le renvoie.",
                "This link is damaged or cut short. Ask for it again.",
            ),
            LinkError::Code(CodeError::Newer) => say!(
                self,
                "Ce lien vient d'une version plus récente. Rechargez la page pour mettre le site à jour.",
                "This link comes from a newer version. Reload the page to update the site.",
            ),
            LinkError::NoSuchGame => self.no_such_game(),
            LinkError::Daily(DailyError::Future) => say!(
                self,
                "Ce jour n'est pas encore arrivé : son numéro reste secret.",
                "That day is still to come: its number stays secret.",
            ),
            LinkError::Daily(DailyError::TooEarly) => say!(
                self,
                "Le premier numéro du jour est celui du {0}.",
                "The number of the day began on {0}.",
                &self.date(Date::FIRST_DAILY),
            ),
        }
    }
}
