//! The scores page: tables, statistics, past games, and the player's data.

use super::Language;
use crate::{
    games::{Kind, Outcome, Slot, Summary},
    profile::statistics::Statistics,
    rules::{Name, campaign::Verdict},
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

    /// The game that a slot holds.
    pub(crate) fn slot(self, slot: Slot) -> String {
        match slot {
            Slot::Phone => self.phone(),
            Slot::Daily(date) => self.daily_of(date),
            Slot::Challenge(_) => self.challenge(),
            Slot::PhoneComputer => self.phone_computer_title(),
            Slot::Mystery => self.mystery(),
            Slot::MysteryComputer => self.mystery_computer_title(),
            Slot::Campaign => self.campaign(),
        }
    }

    /// A kind of game, and its settings.
    pub(crate) fn kind(self, kind: Kind) -> (String, String) {
        match kind {
            Kind::Daily(rule) => (self.daily(), self.rule(rule)),
            Kind::Phone(settings) => (self.phone(), self.phone_settings(settings)),
            Kind::Challenge(settings) => (self.challenge(), self.phone_settings(settings)),
            Kind::Mystery(settings) => (self.mystery(), self.mystery_settings(settings)),
            Kind::Campaign(level) => (self.campaign(), self.level(level)),
        }
    }

    pub(crate) fn best(self, statistics: &Statistics) -> String {
        match statistics.best {
            None => "–".to_owned(),
            Some(score) if matches!(statistics.kind, Kind::Campaign(_)) => self.count(score),
            Some(tries) => self.tries(tries as usize),
        }
    }

    pub(crate) fn outcome(self, summary: &Summary) -> String {
        let outcome = match summary.outcome {
            Outcome::Found { tries } => {
                say!(self, "Trouvé en {0} {0|essai|essais}", "Found in {0} {0|try|tries}", tries)
            }
            Outcome::Missed => say!(self, "Perdu", "Lost"),
            Outcome::AbandonedMatch => {
                say!(self, "{0} par abandon", "{0}, abandoned", &self.verdict(Verdict::Defeat))
            }
            Outcome::Match { verdict, score } => {
                format!("{}, {}", self.verdict(verdict), self.points(score))
            }
        };
        if summary.used_help { format!("{outcome}, {}", self.with_help()) } else { outcome }
    }
}
