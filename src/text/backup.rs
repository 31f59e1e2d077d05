//! Exporting, importing and erasing.

use super::Language;
use crate::{
    profile::{
        backup::{ImportError, ImportReport, MAX_ENTRIES, MAX_FILE_BYTES, Merged},
        players::Player,
    },
    rules::Date,
};

/// How many refused files a notice names.
const NAMED_FILES: usize = 5;

phrases! {
    your_data = "Sauvegarde", "Backup";
    data_help =
        "Tout reste dans ce navigateur. L'export contient les joueurs, leurs résultats et leurs parties en cours. Un import s'ajoute à ce qui est ici, sans rien remplacer.",
        "Everything stays in this browser. An export holds the players, their results and their games in progress. An import adds to what is here, and replaces nothing.";
    may_be_cleared =
        "Ce navigateur peut effacer ces données, par exemple si vous restez une semaine sans venir. Gardez un export.",
        "This browser may clear this data, for instance if you stay away for a week. Keep an export.";
    export = "Exporter", "Export";
    export_everyone = "Tout exporter", "Export everything";
    export_player = "Exporter ce joueur", "Export this player";
    import = "Importer", "Import";
    importing = "Import en cours…", "Importing…";

    no_download = "Le téléchargement ne marche pas ?", "Download not working?";
    send_backup = "Partager ou copier la sauvegarde", "Share or copy the backup";
    backup_text = "Texte d'une sauvegarde", "Backup text";
    import_text = "Importer ce texte", "Import this text";
    pasted_text = "Texte collé", "Pasted text";

    all_players = "Tous les joueurs", "All players";
    erase_everything = "Tout effacer", "Erase everything";
    erase_question = "Tout effacer ?", "Erase everything?";
    erasing_takes =
        "Tous les joueurs et toutes leurs parties seront effacés pour de bon. Exportez d'abord pour en garder une copie.",
        "All players and all their games will be erased for good. Export first to keep a copy.";
    delete = "Supprimer", "Delete";
    erased = "Les données sont effacées.", "The data has been erased.";
}

impl Language {
    pub(crate) fn last_backup(self, date: Option<Date>) -> String {
        match date.map(|date| self.date(date)) {
            Some(date) => say!(self, "Dernière sauvegarde : {0}.", "Last backup: {0}.", &date),
            None => say!(self, "Aucune sauvegarde pour l'instant.", "No backup yet."),
        }
    }

    /// The name of the file that holds the games of `owner`, or else everyone's.
    pub(crate) fn file_name(self, owner: Option<&Player>, date: Date) -> String {
        const FORBIDDEN: &str = "<>:\"/\\|?* ";
        let whose = match owner {
            None => say!(self, "tous", "everyone"),
            // The files of two nameless pupils must not replace each other.
            Some(player) if player.name.is_anonymous() => {
                format!("{}-{:04x}", self.anonymous(), u64::from(player.id) as u16)
            }
            Some(player) => player.name.as_str().replace(|c| FORBIDDEN.contains(c), "-"),
        };
        format!("devinettes-{whose}-{date}.json")
    }

    /// A line for what was merged, then one for each file that was refused.
    pub(crate) fn import_report(self, report: &ImportReport) -> Vec<String> {
        let mut lines = match report.merged {
            Some(merged) => self.merged(merged, report.impossible),
            None => vec![say!(self, "Rien n'a été importé.", "Nothing was imported.")],
        };
        lines.extend(report.refused.iter().take(NAMED_FILES).map(|(name, error)| {
            let cause = self.import_error(*error);
            say!(self, "Refusé, « {0} » : {1}.", "Refused, “{0}”: {1}.", name, &cause)
        }));
        if let others @ 1.. = report.refused.len().saturating_sub(NAMED_FILES) {
            lines.push(say!(
                self,
                "Et {0} {0|autre fichier refusé|autres fichiers refusés}.",
                "And {0} more {0|file|files} refused.",
                others,
            ));
        }
        lines
    }

    fn merged(self, merged: Merged, impossible: usize) -> Vec<String> {
        let Merged { added, known, resumed, displaced, no_room } = merged;
        let mut counts = vec![say!(
            self,
            "Import terminé : {0} {0|partie ajoutée|parties ajoutées}",
            "Import done: {0} {0|game|games} added",
            added,
        )];
        if known > 0 {
            counts.push(say!(self, "{0} déjà {0|présente|présentes}", "{0} already here", known));
        }
        if resumed > 0 {
            counts.push(say!(self, "{0} en cours à reprendre", "{0} in progress", resumed));
        }
        if impossible > 0 {
            counts.push(say!(
                self,
                "{0} {0|écartée car impossible|écartées car impossibles}",
                "{0} left out as impossible",
                impossible,
            ));
        }
        let mut lines = vec![counts.join(", ") + "."];
        if displaced > 0 {
            lines.push(say!(
                self,
                "{0} {0|partie en cours reste|parties en cours restent} dans le fichier : terminez celle qui occupe la même page ici, puis importez-le à nouveau.",
                "{0} {0|game in progress stays|games in progress stay} in the file: finish the one on the same page here, then import it again.",
                displaced,
            ));
        }
        if no_room > 0 {
            lines.push(say!(
                self,
                "La place manque dans ce navigateur pour {0} {0|partie, la plus ancienne|parties, les plus anciennes} : gardez le fichier.",
                "This browser has no room for {0} {0|game|games}, the oldest: keep the file.",
                no_room,
            ));
        }
        lines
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
            ImportError::TooManyGames => say!(
                self,
                "le fichier contient trop de parties (plus de {0})",
                "the file holds too many games (over {0})",
                MAX_ENTRIES,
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
        }
    }
}
