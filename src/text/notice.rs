//! What the site says about storage, an import or a link.

use super::Language;
use crate::{
    games::LinkError,
    profile::file::{ImportError, ImportReport, Imported, MAX_FILE_BYTES},
    rules::{
        Date,
        phone::{CodeError, DailyError},
    },
    store::Fault,
};

phrases! {
    erased = "Les données sont effacées.", "The data is erased.";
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
            LinkError::Code(CodeError::Damaged) | LinkError::NotADate => say!(
                self,
                "Ce lien est abîmé ou incomplet. Demandez qu'on vous le renvoie.",
                "This link is damaged or cut short. Ask for it again.",
            ),
            LinkError::Code(CodeError::Newer) => say!(
                self,
                "Ce lien vient d'une version plus récente. Rechargez la page pour mettre le site à jour.",
                "This link comes from a newer version. Reload the page to update the site.",
            ),
            LinkError::Daily(DailyError::Future) => say!(
                self,
                "Ce jour n'est pas encore arrivé : son numéro reste secret.",
                "That day is still to come: its number stays secret.",
            ),
            LinkError::Daily(DailyError::TooEarly) => say!(
                self,
                "Le premier numéro du jour est celui du {0}.",
                "The first number of the day is that of {0}.",
                &self.date(Date::FIRST_DAILY),
            ),
        }
    }

    pub(crate) fn import_report(self, ImportReport { merged, refused }: ImportReport) -> String {
        let merged = merged.map(|merged| self.imported(merged));
        let Some((count, error)) = refused else { return merged.unwrap_or_default() };
        let cause = self.import_error(error);
        match merged {
            None => say!(self, "Rien n'a été importé : {0}.", "Nothing was imported: {0}.", &cause),
            Some(merged) => say!(
                self,
                "{0} {1} {1|fichier refusé|fichiers refusés, par exemple} : {2}.",
                "{0} {1} {1|file refused|files refused, for example}: {2}.",
                &merged,
                count,
                &cause,
            ),
        }
    }

    fn imported(self, Imported { added, known, left_out }: Imported) -> String {
        let mut parts = vec![say!(
            self,
            "Import terminé : {0} {0|partie ajoutée|parties ajoutées}",
            "Import done: {0} {0|game|games} added",
            added,
        )];
        if known > 0 {
            parts.push(say!(self, "{0} déjà {0|présente|présentes}", "{0} already here", known));
        }
        if left_out > 0 {
            parts.push(say!(
                self,
                "{0} {0|écartée car impossible|écartées car impossibles}",
                "{0} left out as impossible",
                left_out,
            ));
        }
        parts.join(", ") + "."
    }

    fn import_error(self, error: ImportError) -> String {
        match error {
            ImportError::Unreadable => {
                say!(self, "le fichier n'a pas pu être lu", "the file could not be read")
            }
            ImportError::Empty => say!(self, "le fichier est vide", "the file is empty"),
            ImportError::TooLarge => say!(
                self,
                "le fichier est trop gros (plus de {0} Mo)",
                "the file is too large (over {0} MB)",
                MAX_FILE_BYTES / 1_000_000,
            ),
            ImportError::NotUtf8 => say!(
                self,
                "les accents du fichier sont illisibles. Enregistrez-le en UTF-8",
                "the file's accents cannot be read. Save it as UTF-8",
            ),
            ImportError::NotJson => {
                say!(self, "le fichier n'est pas du JSON", "the file is not JSON")
            }
            ImportError::CutShort => say!(self, "le fichier est tronqué", "the file is cut short"),
            ImportError::NotAnExport => say!(
                self,
                "ce fichier n'est pas un export de Devinettes",
                "this file is not a Devinettes export",
            ),
            ImportError::Newer => say!(
                self,
                "le fichier vient d'une version plus récente. Rechargez la page pour mettre le site à jour",
                "the file comes from a newer version. Reload the page to update the site",
            ),
            ImportError::NoRoom => say!(
                self,
                "le stockage du navigateur n'a pas assez de place pour ce fichier",
                "the browser's storage has no room for this file",
            ),
        }
    }
}
