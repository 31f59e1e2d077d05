//! Collecting a class's results.

use super::{Language, isolated};
use crate::{
    challenge::{ChatTooLong, MAX_CHAT_LENGTH},
    profile::challenges::Collected,
    rules::Name,
};

/// A notice names a whole class, but not a whole school.
const MAX_NAMED: usize = 40;

phrases! {
    collect_heading = "Ramasser", "Collect";
    collect_label =
        "Scannez le code QR d'un élève, ou collez ici leurs liens, même avec toute la conversation",
        "Scan a pupil's QR code, or paste their links here, even with the whole chat";
    collect_apply = "Ajouter les résultats", "Add the results";
    collect_files = "Choisir des fichiers", "Choose files";
}

impl Language {
    pub(crate) fn result_for_the_teacher(self, pupil: &Name) -> String {
        say!(
            self,
            "Ce lien est un résultat à rendre au professeur : celui de {0}.",
            "This link is a result to hand in to the teacher: that of {0}.",
            &self.pupil_in_sentence(pupil),
        )
    }

    /// A line for each thing that there is to say.
    pub(crate) fn collected(self, collected: &Result<Collected, ChatTooLong>) -> Vec<String> {
        let Ok(collected) = collected else {
            return vec![say!(
                self,
                "Ce texte est trop long (plus de {0} caractères) : collez-le en plusieurs fois.",
                "This text is too long (over {0} characters): paste it in several parts.",
                MAX_CHAT_LENGTH,
            )];
        };
        let mut lines = Vec::from_iter((collected.count() > 0).then(|| self.counts(collected)));
        let arrived = [&collected.added[..], &collected.updated[..]].concat();
        if !arrived.is_empty() && !collected.hides_names {
            let (named, others) = arrived.split_at(arrived.len().min(MAX_NAMED));
            lines.push(self.pupils(named) + if others.is_empty() { "" } else { "…" });
        }
        if !collected.left_out.is_empty() {
            lines.push(say!(
                self,
                "Le stockage est plein. Pas de place pour : {0}.",
                "Storage is full. No room for: {0}.",
                &self.pupils(&collected.left_out),
            ));
        }
        lines.extend(collected.refused_files.iter().map(|file| {
            say!(
                self,
                "{0} : aucun résultat lisible.",
                "{0}: no result could be read.",
                &isolated(file)
            )
        }));
        if lines.is_empty() {
            lines.push(say!(
                self,
                "Ce texte ne contient aucun lien de résultat.",
                "This text holds no link to a result."
            ));
        }
        lines
    }

    fn counts(self, collected: &Collected) -> String {
        let Collected { known, damaged, elsewhere, newer, .. } = *collected;
        let (added, updated) = (collected.added.len(), collected.updated.len());
        let counts = [
            (
                added > 0 || updated == 0,
                say!(
                    self,
                    "{0} {0|résultat ajouté|résultats ajoutés}",
                    "{0} {0|result|results} added",
                    added
                ),
            ),
            (
                updated > 0,
                say!(
                    self,
                    "{0} {0|résultat|résultats} mis à jour",
                    "{0} {0|result|results} updated",
                    updated
                ),
            ),
            (known > 0, say!(self, "{0} déjà {0|présent|présents}", "{0} already there", known)),
            (
                damaged > 0,
                say!(
                    self,
                    "{0} {0|lien abîmé|liens abîmés}",
                    "{0} damaged {0|link|links}",
                    damaged
                ),
            ),
            (
                elsewhere > 0,
                say!(
                    self,
                    "{0} pour un autre défi ({0|rangé|rangés} sous le sien)",
                    "{0} for another challenge (kept under its own)",
                    elsewhere
                ),
            ),
            (
                newer > 0,
                say!(
                    self,
                    "{0} d'une version plus récente (rechargez la page)",
                    "{0} from a newer version (reload the page)",
                    newer
                ),
            ),
        ];
        Vec::from_iter(counts.into_iter().filter_map(|(is_said, words)| is_said.then_some(words)))
            .join(", ")
            + "."
    }

    fn pupils(self, names: &[Name]) -> String {
        Vec::from_iter(names.iter().map(|name| self.pupil_in_sentence(name))).join(", ")
    }

    fn pupil_in_sentence(self, name: &Name) -> String {
        if name.is_anonymous() { self.anonymous() } else { isolated(name.as_str()) }
    }
}
