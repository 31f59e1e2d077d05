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
                "Ce navigateur bloque le stockage : rien ne sera conservé. Pour garder vos parties, exportez une sauvegarde avant de partir.",
                "This browser blocks storage, so nothing will be kept. To keep your games, export a backup before you leave.",
            ),
            Fault::Full => say!(
                self,
                "Le stockage est plein : ce que vous jouez n'est plus conservé. Exportez une sauvegarde, puis supprimez d'anciens joueurs sur la page des scores, ou d'anciens défis.",
                "Storage is full: what you play is no longer kept. Export a backup, then remove old players on the scores page, or old challenges.",
            ),
            Fault::Damaged => say!(
                self,
                "Une donnée abîmée a été mise de côté, sans être effacée. Le reste est intact : vous pouvez jouer.",
                "Some damaged data was set aside, without being erased. The rest is intact: you can play on.",
            ),
            Fault::Newer => say!(
                self,
                "Certaines données viennent d'une version plus récente du site. Elles sont intactes : rechargez la page pour mettre le site à jour.",
                "Some data comes from a newer version of the site. It is untouched: reload the page to update the site.",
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
