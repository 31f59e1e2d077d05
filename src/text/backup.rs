//! Exporting, importing and erasing.

use super::{Language, isolated};
use crate::{
    challenge::Invitation,
    profile::{
        backup::{ImportError, ImportReport, MAX_ENTRIES, MAX_FILE_BYTES, Merged, Scope},
        players::Player,
    },
    rules::Date,
};

/// How many refused files a notice names.
const NAMED_FILES: usize = 5;
/// How many new players or challenges it names: a class.
const NAMED_ARRIVALS: usize = 40;

phrases! {
    your_data = "Sauvegarde", "Backup";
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

    export_or_remove = "Exporter un joueur, supprimer", "Export one player, remove";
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

    /// The name of the file that holds `scope`, which may be all that is `owner`'s.
    pub(crate) fn file_name(self, scope: Scope, owner: Option<&Player>, date: Date) -> String {
        const FORBIDDEN: &str = "<>:\"/\\|?* ";
        let whose = match (scope, owner) {
            (Scope::Class(challenge), _) => {
                format!("{}-{challenge}", say!(self, "classe", "class"))
            }
            (_, None) => say!(self, "tous", "everyone"),
            // The files of two nameless pupils must not replace each other.
            (_, Some(player)) if player.name.is_anonymous() => {
                format!("{}-{:04x}", self.anonymous(), u64::from(player.id) as u16)
            }
            (_, Some(player)) => player.name.as_str().replace(|c| FORBIDDEN.contains(c), "-"),
        };
        format!("devinettes-{whose}-{date}.json")
    }

    /// A line for what was merged, then one for each file that was refused.
    pub(crate) fn import_report(self, report: &ImportReport) -> Vec<String> {
        let mut lines = match &report.merged {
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

    fn merged(self, merged: &Merged, impossible: usize) -> Vec<String> {
        let Merged { added, known, uncounted, resumed, ended, no_room, .. } = *merged;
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
        if merged.programs > 0 {
            counts.push(say!(
                self,
                "{0} {0|programme|programmes} Python",
                "{0} Python {0|program|programs}",
                merged.programs
            ));
        }
        if merged.programs_left_out > 0 {
            counts.push(say!(
                self,
                "{0} {0|programme laissé|programmes laissés} faute de place",
                "{0} {0|program|programs} left out for lack of room",
                merged.programs_left_out
            ));
        }
        if ended > 0 {
            counts.push(say!(
                self,
                "{0} {0|terminée|terminées} ailleurs",
                "{0} ended elsewhere",
                ended
            ));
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
        if uncounted > 0 {
            lines.push(say!(
                self,
                "{0} {0|partie a été finie|parties ont été finies} deux fois : seule la première fin compte.",
                "{0} {0|game was|games were} finished twice: only the first finish counts.",
                uncounted,
            ));
        }
        lines.extend(self.arrivals(merged));
        lines.extend(no_room.map(|games| match games {
            0 => say!(
                self,
                "La place manque dans ce navigateur pour tout garder : gardez le fichier.",
                "This browser has no room for all of it: keep the file.",
            ),
            _ => say!(
                self,
                "La place manque dans ce navigateur pour {0} {0|partie, la plus ancienne|parties, les plus anciennes} : gardez le fichier.",
                "This browser has no room for {0} {0|game|games}, the oldest: keep the file.",
                games,
            ),
        }));
        lines
    }

    /// The players and challenges that are new here, and the names that have changed.
    fn arrivals(self, merged: &Merged) -> Vec<String> {
        let mut lines = Vec::new();
        let players: Vec<_> = merged.new_players.iter().map(|name| self.name_of(name)).collect();
        if !players.is_empty() {
            lines.push(say!(
                self,
                "{0|Joueur importé|Joueurs importés} : {1}.",
                "{0|Player|Players} imported: {1}.",
                players.len(),
                &names(&players),
            ));
        }
        let title = |new: &Invitation| match new.title.as_str() {
            "" => new.challenge.to_string(),
            title => title.to_owned(),
        };
        let challenges: Vec<_> = merged.new_challenges.iter().map(title).collect();
        if !challenges.is_empty() {
            lines.push(say!(
                self,
                "{0|Défi importé|Défis importés} : {1}.",
                "{0|Challenge|Challenges} imported: {1}.",
                challenges.len(),
                &names(&challenges),
            ));
        }
        lines.extend(merged.renamed.iter().take(NAMED_ARRIVALS).map(|[old, new]| {
            say!(
                self,
                "{0} s'appelle maintenant {1}.",
                "{0} is now called {1}.",
                &isolated(&self.name_of(old)),
                &isolated(&self.name_of(new)),
            )
        }));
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
                say!(
                    self,
                    "le fichier est abîmé, ou ce n'est pas du JSON",
                    "the file is damaged, or is not JSON"
                )
            }
            ImportError::CutShort => say!(self, "le fichier est tronqué", "the file is cut short"),
            ImportError::NotAnExport => say!(
                self,
                "ce fichier n'est pas un export de Devinettes",
                "this file is not a Devinettes export",
            ),
            ImportError::HandIn => say!(
                self,
                "ce fichier contient des résultats d'élèves. Ouvrez-le sur la page de leur défi",
                "this file holds pupils' results. Open it on the page of their challenge",
            ),
            ImportError::Newer => say!(
                self,
                "le fichier vient d'une version plus récente. Rechargez la page pour mettre le site à jour",
                "the file comes from a newer version. Reload the page to update the site",
            ),
        }
    }
}

/// Each is isolated, so that one written from the right turns no other round.
fn names(all: &[String]) -> String {
    let named = all.iter().take(NAMED_ARRIVALS).map(|name| isolated(name));
    let rest = (all.len() > NAMED_ARRIVALS).then(|| "…".to_owned());
    named.chain(rest).collect::<Vec<_>>().join(", ")
}
