//! The scores page: tables, statistics, past games, and the player's data.

use super::Language;
use crate::{
    profile::{Category, Outcome, Record, Statistics},
    rules::Name,
};

phrases! {
    scores = "Scores", "Scores";
    on_record(count: usize) =
        "{0} {0|partie enregistrée|parties enregistrées} sur cet appareil",
        "{0} {0|game|games} on record on this device";
    high_scores = "Meilleurs scores de la campagne", "Campaign high scores";
    single_table = "En une partie", "Single match";
    marathon_table = "Marathon", "Marathon";
    no_single = "Aucun score à ce niveau : le podium vous attend.", "No score at this level: the podium awaits you.";
    no_marathon =
        "Enchaînez deux parties ou plus pour entrer ici.",
        "Play two matches or more in a row to get in here.";
    rank = "Rang", "Rank";
    name = "Nom", "Name";
    rounds = "Manches", "Rounds";

    statistics = "Statistiques", "Statistics";
    names_on_record = "Noms enregistrés", "Names on record";
    no_statistics = "Aucune statistique sous ce nom.", "No statistics under this name.";
    played = "Jouées", "Played";
    won = "Gagnées", "Won";
    streak = "Série", "Streak";
    best_streak = "Meilleure série", "Best streak";
    record = "Record", "Best";
    histogram = "Nombre d'essais pour trouver", "Tries needed to find the number";
    histogram_bar(tries: &str, times: usize) = "En {0} : {1} fois", "In {0}: {1} {1|time|times}";

    past_games = "Parties passées", "Past games";
    other_games = "Autres parties", "Other games";
    challenge_of(date: &str) = "Défi du {0}", "Challenge of {0}";
    open_challenge = "Ouvrir ce défi", "Open this challenge";
    show_more = "Afficher la suite", "Show more";

    your_data = "Vos données", "Your data";
    data_help =
        "Tout reste dans ce navigateur. Un fichier importé s'ajoute à ce qui s'y trouve : réunissez ainsi deux appareils, ou toute une classe.",
        "Everything stays in this browser. An imported file adds to what is here: join two devices that way, or a whole class.";
    export = "Exporter", "Export";
    import = "Importer", "Import";
    delete_records = "Supprimer les parties de ce nom", "Delete this name's games";
    erase_everything = "Tout effacer", "Erase everything";
    delete_question = "Supprimer les parties de ce nom ?", "Delete this name's games?";
    erase_question = "Tout effacer ?", "Erase everything?";
    no_way_back =
        "C'est définitif. Exportez d'abord vos résultats pour en garder une copie.",
        "This cannot be undone. Export your results first to keep a copy.";
    delete = "Supprimer", "Delete";
}

impl Language {
    pub(crate) fn player(self, name: &Name) -> String {
        if name.is_anonymous() { self.anonymous() } else { name.as_str().to_owned() }
    }

    /// A kind of game, and its settings.
    pub(crate) fn category(self, category: Category) -> (String, String) {
        match category {
            Category::Daily(rule) => (self.daily(), self.rule(rule)),
            Category::Phone(settings) => (self.phone(), self.phone_settings(settings)),
            Category::Mystery(settings) => (self.mystery(), self.mystery_settings(settings)),
            Category::Campaign(level) => (self.campaign(), self.level(level)),
        }
    }

    /// The game of `record`, and its settings.
    pub(crate) fn recorded_game(self, record: &Record) -> (String, String) {
        match record.phone() {
            Some(play) => (self.phone_play(play), self.phone_settings(play.game.settings())),
            None => {
                Category::of(record).map(|category| self.category(category)).unwrap_or_default()
            }
        }
    }

    pub(crate) fn best(self, statistics: &Statistics) -> String {
        match (statistics.best, statistics.category) {
            (None, _) => "–".to_owned(),
            (Some(score), Category::Campaign(_)) => self.count(score),
            (Some(tries), _) => self.tries(tries as usize),
        }
    }

    pub(crate) fn outcome(self, record: &Record) -> String {
        let outcome = match record.outcome() {
            Outcome::Found { tries } => {
                say!(self, "Trouvé en {0} {0|essai|essais}", "Found in {0} {0|try|tries}", tries)
            }
            Outcome::Missed => say!(self, "Perdu", "Lost"),
            Outcome::Match { verdict, .. } if record.is_abandoned_match() => {
                say!(self, "{0} par abandon", "{0}, abandoned", &self.verdict(verdict))
            }
            Outcome::Match { verdict, score } => {
                format!("{}, {}", self.verdict(verdict), self.points(score))
            }
        };
        match record.phone() {
            Some(play) if play.game.used_help() => format!("{outcome}, {}", self.with_help()),
            _ => outcome,
        }
    }
}
