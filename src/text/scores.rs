//! The scores page: tables, statistics and past games.

use super::Language;
use crate::{
    games::{Outcome, Settings, Summary},
    profile::scores::{
        daily::DailyGame,
        statistics::{Category, Statistics},
    },
    rules::campaign::Verdict,
};

phrases! {
    scores = "Scores", "Scores";
    on_record(count: usize) =
        "{0} {0|partie enregistrée|parties enregistrées} dans ce navigateur",
        "{0} {0|game|games} on record in this browser";
    high_scores = "Meilleurs scores de la campagne", "Campaign high scores";
    single_table = "En une partie", "Single match";
    marathon_table = "Marathon", "Marathon";
    no_high_score = "Il n'y a pas encore de score à ce niveau. Le podium vous attend !", "There is no score at this level yet. The podium is waiting for you!";
    marathon_meaning = "au moins deux parties de suite sans défaite", "two matches or more in a row with no defeat";
    rank = "Rang", "Rank";
    name = "Nom", "Name";
    rounds = "Manches", "Rounds";
    matches = "Parties", "Matches";

    viewed_player = "Résultats de", "Results for";
    which_game = "Jeu", "Game";
    no_statistics =
        "Terminez une partie pour voir vos statistiques. Les défis n'y comptent pas.",
        "Finish a game to see your statistics. Challenges do not count.";
    played = "Jouées", "Played";
    won = "Gagnées", "Won";
    won_without_help = "Gagnées sans aide", "Won without help";
    won_with_help = "Gagnées avec aide", "Won with help";
    streak = "Victoires de suite", "Wins in a row";
    best_streak = "Meilleure série", "Best streak";
    record = "Record", "Best";
    histogram = "Nombre d'essais pour trouver", "Tries needed to find the number";
    histogram_bar(tries: &str, times: usize) = "Trouvé en {0} : {1} fois", "Found in {0}: {1} {1|time|times}";

    past_games = "Parties passées", "Past games";
    does_not_count = "Cette partie ne compte pas : elle était déjà terminée ailleurs.", "This game does not count: it was already finished elsewhere.";
    games_to_show = "Afficher", "Show";
    all_games = "Tous les jeux", "All games";
    previous_page = "Page précédente", "Previous page";
    next_page = "Page suivante", "Next page";
    page_number(page: usize, pages: usize) = "Page {0} sur {1}", "Page {0} of {1}";

    past_game = "Partie enregistrée", "Past game";
    no_such_game =
        "Cette partie n'est pas enregistrée dans ce navigateur.",
        "That game is not on record in this browser.";
    review_heading = "Analyse", "Review";
    back_to_scores = "Tous les scores", "All scores";
    spoil_question = "Voir la solution ?", "See the answer?";
    shows_the_secret =
        "Cette page montre la solution d'une partie que vous pouvez encore jouer.",
        "This page shows the answer to a game that you can still play.";
    play_it_first = "La jouer d'abord", "Play it first";
    show_anyway = "Voir quand même", "Show it anyway";
}

impl Language {
    pub(crate) fn best(self, statistics: &Statistics) -> String {
        match statistics.best {
            None => "–".to_owned(),
            Some(score) if matches!(statistics.category, Category::Free(Settings::Campaign(_))) => {
                self.count(score)
            }
            Some(tries) => self.tries(tries as usize),
        }
    }

    pub(crate) fn outcome(self, summary: &Summary) -> String {
        let is_puzzle = matches!(summary.settings, Settings::Puzzle(_));
        let outcome = match summary.outcome {
            outcome @ (Outcome::Found { .. } | Outcome::Missed) if is_puzzle => {
                self.daily_outcome(DailyGame::Puzzle, outcome)
            }
            Outcome::Found { tries } => {
                say!(self, "Trouvé en {0} {0|essai|essais}", "Found in {0} {0|try|tries}", tries)
            }
            Outcome::Unfinished => say!(self, "Pas terminé", "Unfinished"),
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
