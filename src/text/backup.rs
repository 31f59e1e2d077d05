//! Exporting, importing and erasing.

use super::{Language, isolated};
use crate::{
    challenge::Invitation,
    profile::{
        backup::{ImportError, ImportReport, MAX_ENTRIES, MAX_FILE_BYTES, Merged, Scope},
        players::Player,
    },
    rules::{Date, Name},
};

/// How many refused files a notice names.
const NAMED_FILES: usize = 5;
/// How many players or challenges a notice names. It is enough for a large class.
const NAMES_IN_A_LIST: usize = 60;

phrases! {
    backup = "Sauvegarde", "Backup";
    what_a_backup_is_for =
        "Vos parties ne sont gardées que dans ce navigateur. Une sauvegarde permet de les emporter sur un autre appareil.",
        "Your games are kept only in this browser. A backup lets you take them to another device.";
    may_be_cleared =
        "Ce navigateur peut effacer vos parties, par exemple si vous restez une semaine sans venir. Exportez une sauvegarde pour ne rien perdre.",
        "This browser may clear your games, for instance if you stay away for a week. Export a backup so that you lose nothing.";
    storage_nearly_full =
        "Le stockage de ce navigateur est presque plein. En bas de cette page, exportez une sauvegarde, puis supprimez les joueurs qui ne jouent plus ici.",
        "This browser's storage is nearly full. At the bottom of this page, export a backup, then remove the players who no longer play here.";
    remove_old_challenges =
        "Supprimez aussi vos anciens défis : ce sont eux qui prennent le plus de place.",
        "Remove your old challenges too: they take up the most room.";
    export = "Exporter", "Export";
    export_backup = "Exporter une sauvegarde", "Export a backup";
    export_first = "Exporter d'abord", "Export first";
    export_player(name: &str) = "Exporter seulement {0}", "Export only {0}";
    import_backup = "Importer une sauvegarde", "Import a backup";
    importing = "Import en cours…", "Importing…";

    no_download = "Le téléchargement ne marche pas ?", "Download not working?";
    send_backup = "Partager ou copier la sauvegarde", "Share or copy the backup";
    backup_text = "Texte d'une sauvegarde", "Text of a backup";
    import_text = "Importer ce texte", "Import this text";
    pasted_text = "Texte collé", "Pasted text";

    erase_data = "Supprimer un joueur ou tout effacer", "Remove a player or erase everything";
    erase_everything = "Tout effacer", "Erase everything";
    erase_question = "Tout effacer ?", "Erase everything?";
    erasing_takes =
        "Tous les joueurs seront effacés pour de bon, avec leurs parties, leurs programmes et les défis. Pour en garder une copie, exportez d'abord une sauvegarde.",
        "Every player will be erased for good, with their games, their programs and the challenges. To keep a copy, export a backup first.";
    delete = "Supprimer", "Delete";
    erased = "Tout a été effacé.", "Everything has been erased.";
}

impl Language {
    pub(crate) fn last_backup(self, date: Option<Date>) -> String {
        match date.map(|date| self.date(date)) {
            Some(date) => say!(self, "Dernière sauvegarde : {0}.", "Last backup: {0}.", &date),
            None => say!(
                self,
                "Vous n'avez pas encore fait de sauvegarde.",
                "You have not made a backup yet."
            ),
        }
    }

    /// The name of a backup file. It has an `owner` if it holds one player and nobody else.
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

    /// The lines that say what was merged, followed by one for each file that was refused.
    pub(crate) fn import_report(self, report: &ImportReport) -> Vec<String> {
        let mut lines = match &report.merged {
            Some(merged) => [
                vec![self.import_counts(merged)],
                self.import_remarks(merged, report.impossible),
                self.lack_of_room(merged),
                self.arrivals(merged),
            ]
            .concat(),
            None => vec![say!(self, "Rien n'a été importé.", "Nothing was imported.")],
        };
        lines.extend(report.refused.iter().take(NAMED_FILES).map(|(name, error)| {
            let cause = self.import_error(*error);
            say!(
                self,
                "Impossible d'importer « {0} » : {1}.",
                "Could not import “{0}”: {1}.",
                &isolated(name),
                &cause
            )
        }));
        let others = report.refused.len().saturating_sub(NAMED_FILES);
        if others > 0 {
            lines.push(say!(
                self,
                "{0} {0|autre fichier n'a|autres fichiers n'ont} pas pu être {0|importé|importés}.",
                "{0} more {0|file|files} could not be imported.",
                others,
            ));
        }
        lines
    }

    /// For example « Import terminé : 12 parties ajoutées, 3 déjà présentes. »
    fn import_counts(self, merged: &Merged) -> String {
        let Merged { added, known, resumed, programs, .. } = *merged;
        let outcome = match merged.no_room {
            None => say!(self, "Import terminé", "Import complete"),
            Some(_) => say!(self, "Import incomplet", "Import incomplete"),
        };
        let mut counts = vec![say!(
            self,
            "{0} : {1} {1|partie ajoutée|parties ajoutées}",
            "{0}: {1} {1|game|games} added",
            &outcome,
            added,
        )];
        if known > 0 {
            counts.push(say!(self, "{0} déjà {0|présente|présentes}", "{0} already here", known));
        }
        if resumed > 0 {
            counts.push(say!(self, "{0} en cours", "{0} in progress", resumed));
        }
        if programs > 0 {
            counts.push(say!(
                self,
                "{0} {0|programme|programmes} Python",
                "{0} Python {0|program|programs}",
                programs
            ));
        }
        counts.join(", ") + "."
    }

    /// A sentence for each unusual thing that has happened to some games.
    fn import_remarks(self, merged: &Merged, impossible: usize) -> Vec<String> {
        let mut lines = Vec::new();
        if merged.ended > 0 {
            lines.push(say!(
                self,
                "{0} {0|partie en cours a été terminée|parties en cours ont été terminées} sur un autre appareil.",
                "{0} {0|game in progress has|games in progress have} ended on another device.",
                merged.ended,
            ));
        }
        if merged.uncounted > 0 {
            lines.push(say!(
                self,
                "{0} {0|partie a été finie|parties ont été finies} deux fois : seul le premier résultat compte.",
                "{0} {0|game was|games were} finished twice: only the first result counts.",
                merged.uncounted,
            ));
        }
        if impossible > 0 {
            lines.push(say!(
                self,
                "{0} {0|partie a été écartée, car elle est abîmée ou impossible|parties ont été écartées, car elles sont abîmées ou impossibles}.",
                "{0} {0|game was left out, because it is|games were left out, because they are} damaged or impossible.",
                impossible,
            ));
        }
        lines
    }

    /// What did not fit in the browser's storage, and whose results are therefore missing.
    fn lack_of_room(self, merged: &Merged) -> Vec<String> {
        let Some(games) = merged.no_room else { return Vec::new() };
        let mut lines = vec![if games == 0 {
            say!(
                self,
                "La place manque dans ce navigateur pour tout importer.",
                "This browser has no room for all of it.",
            )
        } else {
            say!(
                self,
                "La place manque dans ce navigateur pour {0} {0|partie|parties}.",
                "This browser has no room for {0} {0|game|games}.",
                games,
            )
        }];
        if !merged.pupils_left_out.is_empty() {
            lines.push(say!(
                self,
                "Il manque le résultat de {0|cet élève|ces élèves} : {1}.",
                "The {0|result of this pupil is|results of these pupils are} missing: {1}.",
                merged.pupils_left_out.len(),
                &self.every_player(&merged.pupils_left_out),
            ));
        }
        if merged.programs_left_out > 0 {
            lines.push(say!(
                self,
                "Il manque {0} {0|programme|programmes} Python.",
                "{0} Python {0|program is|programs are} missing.",
                merged.programs_left_out,
            ));
        }
        lines.push(say!(
            self,
            "Gardez le fichier. Supprimez d'anciens défis ou d'anciens joueurs, puis importez-le de nouveau.",
            "Keep the file. Remove some old challenges or players, then import it again.",
        ));
        lines
    }

    /// The players and challenges that are new here, and the names that have changed.
    fn arrivals(self, merged: &Merged) -> Vec<String> {
        let mut lines = Vec::new();
        if !merged.new_players.is_empty() {
            lines.push(say!(
                self,
                "{0|Joueur importé|Joueurs importés} : {1}.",
                "{0|Player|Players} imported: {1}.",
                merged.new_players.len(),
                &self.list_of_players(&merged.new_players),
            ));
        }
        let title = |new: &Invitation| match new.title.as_str() {
            "" => new.challenge.code_as_shown(),
            title => title.to_owned(),
        };
        let challenges: Vec<_> = merged.new_challenges.iter().map(title).collect();
        if !challenges.is_empty() {
            lines.push(say!(
                self,
                "{0|Défi importé|Défis importés} : {1}.",
                "{0|Challenge|Challenges} imported: {1}.",
                challenges.len(),
                &self.list_of_names(&challenges),
            ));
        }
        lines.extend(merged.renamed.iter().take(NAMES_IN_A_LIST).map(|[old, new]| {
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

    /// Names all of them, however many. It is for pupils whom the teacher must not overlook.
    pub(super) fn every_player(self, names: &[Name]) -> String {
        let names: Vec<_> = names.iter().map(|name| isolated(&self.name_of(name))).collect();
        names.join(", ")
    }

    pub(super) fn list_of_players(self, names: &[Name]) -> String {
        self.list_of_names(&names.iter().map(|name| self.name_of(name)).collect::<Vec<_>>())
    }

    /// Each name is isolated, so that one written from the right does not reorder its neighbours.
    fn list_of_names(self, names: &[String]) -> String {
        let shown: Vec<_> = names.iter().take(NAMES_IN_A_LIST).map(|name| isolated(name)).collect();
        let list = shown.join(", ");
        match names.len() - shown.len() {
            0 => list,
            others => say!(self, "{0} et {1} {1|autre|autres}", "{0} and {1} more", &list, others),
        }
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
                "the file has too many games (over {0})",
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
                    "ce n'est pas une sauvegarde de Devinettes (un fichier JSON), ou bien elle est abîmée",
                    "it is not a Devinettes backup (a JSON file), or else it is damaged"
                )
            }
            ImportError::CutShort => say!(
                self,
                "le fichier est tronqué : il en manque la fin",
                "the file is cut short: its end is missing"
            ),
            ImportError::NotAnExport => say!(
                self,
                "ce fichier n'est pas une sauvegarde de Devinettes",
                "this file is not a Devinettes backup",
            ),
            ImportError::HandIn => say!(
                self,
                "ce sont les résultats d'un défi, pas une sauvegarde. Si vous êtes le professeur, ouvrez ce défi depuis « Pour les professeurs », sur l'accueil, et ajoutez-y ce fichier. Si vous êtes élève, envoyez-le à votre professeur",
                "these are the results of a challenge, not a backup. If you are the teacher, open that challenge from “For teachers” on the home page, and add this file there. If you are a pupil, send it to your teacher",
            ),
            ImportError::Newer => say!(
                self,
                "le fichier vient d'une version plus récente. Rechargez la page pour mettre le site à jour",
                "the file comes from a newer version. Reload the page to update the site",
            ),
        }
    }
}
