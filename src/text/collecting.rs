//! Collecting a class's results.

use super::{Language, isolated};
use crate::{
    challenge::{ChatError, MAX_CHAT_LENGTH},
    profile::{
        backup::ImportReport,
        challenges::{Collected, OtherChallenge},
    },
};

phrases! {
    collect_heading = "Ramasser les résultats", "Collect the results";
    collect_label =
        "Scannez le code QR de chaque élève, ou collez ici leurs liens. Vous pouvez coller toute une conversation.",
        "Scan each pupil's QR code, or paste their links here. You can paste a whole chat.";
    collect_apply = "Ajouter les résultats", "Add the results";
    collect_files = "Choisir des fichiers", "Choose files";
    receive_class = "Ouvrir le fichier d'une classe", "Open a class file";
    result_for_the_teacher =
        "Ce lien contient le résultat d'un élève. Il est destiné au professeur.",
        "This link contains a pupil's result. It is meant for the teacher.";
    add_this_result = "Ajouter ce résultat", "Add this result";
}

impl Language {
    pub(crate) fn result_of_pupil_for_the_teacher(self, pupil: &str) -> String {
        say!(
            self,
            "Ce lien contient un résultat signé {0}. Il est destiné au professeur.",
            "This link contains the result of {0}. It is meant for the teacher.",
            &isolated(pupil),
        )
    }

    /// The lines of a notice about hand-ins. There are none if no link was read.
    pub(crate) fn collected(self, collected: &Collected, hides_names: bool) -> Vec<String> {
        if collected.count() == 0 {
            return Vec::new();
        }
        let mut lines = vec![self.counts(collected)];
        let arrived = [&collected.added[..], &collected.updated[..]].concat();
        if !arrived.is_empty() && !hides_names {
            lines.push(self.list_of_players(&arrived));
        }
        for other in &collected.elsewhere {
            lines.push(self.other_challenge(other));
            if !other.added.is_empty() && !hides_names {
                lines.push(self.list_of_players(&other.added));
            }
        }
        if !collected.left_out.is_empty() {
            let pupils = if hides_names {
                say!(self, "{0} {0|élève|élèves}", "{0} {0|pupil|pupils}", collected.left_out.len())
            } else {
                self.every_player(&collected.left_out)
            };
            lines.push(say!(
                self,
                "Le stockage est plein : il n'y a plus de place pour {0}. Enregistrez puis supprimez un ancien défi, et recommencez.",
                "Storage is full: there is no room for {0}. Save and remove an old challenge, then try again.",
                &pupils,
            ));
        }
        lines
    }

    /// A line for each file or pasted text that gave no result. A file often bears a pupil's name,
    /// so it is not named while names are hidden.
    pub(crate) fn refused_chats(
        self,
        refused: &[(Option<String>, ChatError)],
        hides_names: bool,
    ) -> Vec<String> {
        let mut lines = Vec::new();
        for (file_name, error) in refused {
            let subject = match file_name {
                None => say!(self, "Ce texte", "This text"),
                Some(_) if hides_names => say!(self, "Un fichier", "A file"),
                Some(name) => say!(self, "« {0} »", "“{0}”", &isolated(name)),
            };
            lines.push(self.chat_error(&subject, *error));
        }
        lines
    }

    fn chat_error(self, subject: &str, error: ChatError) -> String {
        match error {
            ChatError::TooLong => say!(
                self,
                "{0} est trop long (plus de {1} caractères). Collez seulement la fin de la conversation, ou collez-la en plusieurs fois.",
                "{0} is too long (over {1} characters). Paste only the end of the chat, or paste it in several parts.",
                subject,
                MAX_CHAT_LENGTH,
            ),
            ChatError::Zipped => say!(
                self,
                "{0} est compressé (zip). Décompressez-le et choisissez les fichiers .txt qu'il contient, ou collez son texte.",
                "{0} is compressed (zip). Unzip it and choose the .txt files inside, or paste its text.",
                subject,
            ),
            ChatError::Unreadable => say!(
                self,
                "{0} n'a pas pu être ouvert. Choisissez-le à nouveau.",
                "{0} could not be opened. Choose it again.",
                subject,
            ),
            ChatError::NoLink => say!(
                self,
                "{0} ne contient aucun résultat lisible.",
                "{0} contains no readable result.",
                subject,
            ),
        }
    }

    /// What became of a class's file, for a page that is projected with its names hidden.
    pub(crate) fn import_report_without_names(self, report: &ImportReport) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(merged) = &report.merged {
            lines.push(say!(
                self,
                "{0} {0|partie importée|parties importées}.",
                "{0} {0|game|games} imported.",
                merged.added + merged.resumed,
            ));
        }
        let lacked_room = report.merged.as_ref().is_some_and(|merged| merged.no_room.is_some());
        if lacked_room || report.impossible > 0 || !report.refused.is_empty() {
            lines.push(say!(
                self,
                "Tout n'a pas pu être importé. Décochez « Masquer les noms » pour lire pourquoi.",
                "Not everything could be imported. Untick “Hide the names” to read why.",
            ));
        }
        lines
    }

    /// For example « 28 résultats ajoutés, 1 déjà présent, 1 lien abîmé. »
    fn counts(self, collected: &Collected) -> String {
        let Collected { known, damaged, newer, .. } = *collected;
        let elsewhere = collected.hand_ins_elsewhere();
        let added = collected.added.len();
        let updated = collected.updated.len();
        let mut counts = Vec::new();
        if added > 0 || updated + elsewhere == 0 {
            counts.push(say!(
                self,
                "{0} {0|résultat ajouté|résultats ajoutés}",
                "{0} {0|result|results} added",
                added
            ));
        }
        if updated > 0 {
            counts.push(say!(
                self,
                "{0} {0|résultat|résultats} mis à jour",
                "{0} {0|result|results} updated",
                updated
            ));
        }
        if known > 0 {
            counts.push(say!(self, "{0} déjà {0|présent|présents}", "{0} already there", known));
        }
        if damaged > 0 {
            counts.push(say!(
                self,
                "{0} {0|lien abîmé|liens abîmés}",
                "{0} damaged {0|link|links}",
                damaged
            ));
        }
        if elsewhere > 0 {
            counts.push(say!(
                self,
                "{0} {0|résultat|résultats} pour un autre défi",
                "{0} {0|result|results} for another challenge",
                elsewhere
            ));
        }
        if newer > 0 {
            counts.push(say!(
                self,
                "{0} d'une version plus récente (rechargez la page)",
                "{0} from a newer version (reload the page)",
                newer
            ));
        }
        counts.join(", ") + "."
    }

    fn other_challenge(
        self,
        OtherChallenge { invitation, hand_ins, .. }: &OtherChallenge,
    ) -> String {
        say!(
            self,
            "{0} {0|résultat est rangé|résultats sont rangés} dans « {1} » (code {2}), que vous trouverez sur la page des professeurs.",
            "{0} {0|result is|results are} kept in “{1}” (code {2}), which you will find on the teachers' page.",
            *hand_ins,
            &isolated(&self.invitation(invitation)),
            &invitation.challenge.code_as_shown(),
        )
    }
}
