//! The number of the day and its calendar.

use super::Language;
use crate::rules::{Date, Status};

phrases! {
    daily = "Le numéro du jour", "Number of the day";
    daily_pitch = "Le même numéro pour tout le monde.", "The same number for everyone.";
    see_result = "Voir le résultat", "See the result";
    todays_number = "Le numéro d'aujourd'hui", "Today's number";
    longest_streak(days: usize) = "Record : {0}", "Best: {0}";
    wins_in_a_row(wins: usize) = "{0} {0|victoire|victoires} de suite", "{0} {0|win|wins} in a row";
    archive_legend = "✓\u{A0}trouvé · ×\u{A0}manqué · …\u{A0}commencé", "✓\u{A0}found · ×\u{A0}missed · …\u{A0}begun";
    archive = "Calendrier", "Calendar";
    outside_the_streak = "Ne compte pas dans la série.", "Does not count for the streak.";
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

    pub(crate) fn countdown(self, minutes: u32) -> String {
        let (hours, minutes) = (minutes / 60, minutes % 60);
        say!(
            self,
            "Prochain numéro dans {0}\u{A0}h\u{A0}{1}\u{A0}min",
            "Next number in {0}\u{A0}h\u{A0}{1}\u{A0}min",
            hours,
            minutes,
        )
    }

    /// A day of the calendar, for a screen reader.
    pub(crate) fn archive_day(self, date: Date, status: Option<Status>) -> String {
        let date = self.date(date);
        match status {
            Some(Status::Won) => say!(self, "{0} : trouvé", "{0}: found", &date),
            Some(Status::Lost) => say!(self, "{0} : manqué", "{0}: missed", &date),
            Some(Status::Playing) => say!(self, "{0} : commencé", "{0}: begun", &date),
            None => date,
        }
    }
}
