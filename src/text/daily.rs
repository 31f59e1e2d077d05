//! The two games of the day, their streaks and the calendar.

use super::Language;
use crate::{
    games::Outcome,
    profile::scores::daily::{DailyGame, MANY_HINTS},
    rules::{Date, Status, phone::Settings},
};

/// The label of the bar that counts the games that were lost or given up.
const LOST_BAR: &str = "×";

phrases! {
    daily = "Le numéro du jour", "The number of the day";
    daily_pitch = "Le même pour tous.", "The same for all.";
    puzzle_pitch(grade: u8) = "Niveau {0} sur 6.", "Grade {0} of 6.";
    todays_number = "Le numéro d'aujourd'hui", "Today's number";
    wins_in_a_row(wins: usize) = "{0} {0|victoire|victoires} de suite", "{0} {0|win|wins} in a row";
    longest_streak(wins: usize) = "Record : {0}", "Best: {0}";
    archive = "Les jours précédents", "Earlier days";
    archive_legend = "✓\u{A0}trouvé · ×\u{A0}perdu · …\u{A0}commencé", "✓\u{A0}found · ×\u{A0}lost · …\u{A0}started";
    outside_the_streak = "Cette partie ne compte pas dans votre série.", "This game is not part of your streak.";
    previous_month = "Mois précédent", "Previous month";
    next_month = "Mois suivant", "Next month";
}

impl Language {
    pub(crate) fn daily_of(self, date: Date) -> String {
        say!(self, "Numéro du {0}", "Number for {0}", &self.date(date))
    }

    pub(crate) fn finish_day(self, date: Date) -> String {
        say!(self, "Finir le numéro du {0}", "Finish the number for {0}", &self.date(date))
    }

    /// How one of today's games ended, for its card on the home page.
    pub(crate) fn daily_outcome(self, game: DailyGame, outcome: Outcome) -> String {
        match (game, outcome) {
            (DailyGame::Number, Outcome::Found { tries }) => {
                say!(self, "Trouvé en {0}", "Found in {0}", &self.tries(tries))
            }
            (DailyGame::Number, _) => say!(self, "Perdu aujourd'hui", "Lost today"),
            (DailyGame::Puzzle, Outcome::Found { .. }) => say!(self, "Résolue", "Solved"),
            (DailyGame::Puzzle, _) => say!(self, "Abandonnée", "Given up"),
        }
    }

    pub(crate) fn countdown(self, game: DailyGame, minutes: u32) -> String {
        let wait = &self.duration(minutes);
        match game {
            DailyGame::Number => {
                say!(self, "Prochain numéro dans {0}.", "Next number in {0}.", wait)
            }
            DailyGame::Puzzle => {
                say!(self, "Prochaine énigme dans {0}.", "Next puzzle in {0}.", wait)
            }
        }
    }

    pub(crate) fn next_games_in(self, minutes: u32) -> String {
        say!(self, "Deux nouveaux jeux dans {0}.", "Two new games in {0}.", &self.duration(minutes))
    }

    /// "45 minutes", "16 heures" or "16 h 30 min".
    fn duration(self, minutes: u32) -> String {
        match (minutes / 60, minutes % 60) {
            (0, minutes) => {
                say!(self, "{0}\u{A0}{0|minute|minutes}", "{0}\u{A0}{0|minute|minutes}", minutes)
            }
            (hours, 0) => say!(self, "{0}\u{A0}{0|heure|heures}", "{0}\u{A0}{0|hour|hours}", hours),
            (hours, minutes) => say!(
                self,
                "{0}\u{A0}h\u{A0}{1}\u{A0}min",
                "{0}\u{A0}h\u{A0}{1}\u{A0}min",
                hours,
                minutes
            ),
        }
    }

    pub(crate) fn daily_histogram(self, game: DailyGame) -> String {
        match game {
            DailyGame::Number => say!(self, "Essais par partie", "Tries per game"),
            DailyGame::Puzzle => say!(self, "Indices par énigme", "Hints per puzzle"),
        }
    }

    /// The label under each bar of a day's histogram.
    pub(crate) fn daily_bar_labels(self, game: DailyGame) -> Vec<String> {
        let mut labels = Vec::new();
        match game {
            DailyGame::Number => {
                for tries in 1..=Settings::default().tries() {
                    labels.push(tries.to_string());
                }
            }
            DailyGame::Puzzle => {
                for hints in 0..MANY_HINTS {
                    labels.push(hints.to_string());
                }
                labels.push(format!("{MANY_HINTS}+"));
            }
        }
        labels.push(LOST_BAR.to_owned());
        labels
    }

    /// The bar that has `label`, for a screen reader.
    pub(crate) fn daily_bar(self, game: DailyGame, label: &str, times: usize) -> String {
        match game {
            _ if label == LOST_BAR => {
                say!(self, "Pas trouvé : {0} fois", "Not found: {0} {0|time|times}", times)
            }
            DailyGame::Number => self.histogram_bar(label, times),
            DailyGame::Puzzle => {
                // The last label, such as "3+", is not a number.
                let hints = label.parse().unwrap_or(MANY_HINTS);
                say!(
                    self,
                    "Avec {0} {1|indice|indices} : {2} fois",
                    "With {0} {1|hint|hints}: {2} {2|time|times}",
                    label,
                    hints,
                    times
                )
            }
        }
    }

    /// A day of the calendar, for a screen reader.
    pub(crate) fn archive_day(self, date: Date, status: Option<Status>) -> String {
        let date = self.date(date);
        match status {
            Some(Status::Won) => say!(self, "{0} : trouvé", "{0}: found", &date),
            Some(Status::Lost) => say!(self, "{0} : perdu", "{0}: lost", &date),
            Some(Status::Playing) => say!(self, "{0} : commencé", "{0}: started", &date),
            None => date,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_leaves_out_the_unit_that_is_zero() {
        let waits = [1, 45, 60, 960, 990]
            .map(|minutes| Language::French.duration(minutes).replace('\u{A0}', " "));
        assert_eq!(waits, ["1 minute", "45 minutes", "1 heure", "16 heures", "16 h 30 min"]);
    }
}
