//! The reason of each step, as a teacher would put it.

use super::{Language, grammar::word};
use crate::solver::{Barred, Reason, Step};

impl Language {
    pub(crate) fn step(self, step: &Step) -> String {
        let (digit, here) = (step.digit, &self.ordinal(step.place + 1));
        match &step.reason {
            Reason::Exact { row } => say!(
                self,
                "À la ligne {0}, le {1} a la note 1 (bien placé) : le numéro a donc un {1} en {2} position.",
                "In row {0}, the {1} is marked 1 (right place), so the number's {2} digit is {1}.",
                row + 1,
                digit,
                here,
            ),
            Reason::Misplaced { row } => say!(
                self,
                "À la ligne {0}, le {1} a la note 2 (mal placé) : il est dans le numéro, mais pas en {2} position.",
                "In row {0}, the {1} is marked 2 (wrong place): it is in the number, but not in the {2} place.",
                row + 1,
                digit,
                here,
            ),
            Reason::Absent { row } => say!(
                self,
                "À la ligne {0}, le {1} a la note 0 (absent) : le numéro ne contient aucun {1}.",
                "In row {0}, the {1} is marked 0 (absent): the number holds no {1} at all.",
                row + 1,
                digit,
            ),
            Reason::Extra { row } => say!(
                self,
                "À la ligne {0}, un {1} a la note 0 (en trop) : il n'y a pas de {1} en {2} position.",
                "In row {0}, one {1} is marked 0 (extra): there is no {1} in the {2} place.",
                row + 1,
                digit,
                here,
            ),
            Reason::LastPlaces { row, filled, barred, taken, left } => sentences([
                Some(self.proven_copies(digit, filled.len() + left.len(), *row, filled)),
                self.barred_places(digit, barred),
                self.taken_places(taken, barred.items.is_empty() && filled.len() + left.len() == 1),
                Some(self.places_left(step, !filled.is_empty(), left)),
            ]),
            Reason::LastDigit { barred, spent } => self.last_digit(step, barred, spent),
            Reason::UsedUp { row, filled } => say!(
                self,
                "À la ligne {0}, {3|seul|seuls} {2} {1} {3|compte|comptent}, un autre est en trop (note 0) : le numéro en contient exactement {2}. {3|Il est|Ils sont} déjà en {4} : on barre le {1} partout ailleurs.",
                "In row {0}, only {2} {1}{3| counts|s count} and another is extra (marked 0), so the number holds exactly {2}. {3|It is|They are} already in the {4}: cross the {1} out everywhere else.",
                row + 1,
                digit,
                &self.in_words(filled.len()),
                filled.len(),
                &self.places(filled),
            ),
            Reason::FullHouse { rows, owed } => say!(
                self,
                "Il reste à placer {0} ({1}), et {2|une seule position est libre|il y a tout juste autant de positions libres}. Aucun autre chiffre n'y entre : pas de {3} en {4} position, par exemple.",
                "The {0} still {2|needs a place|need places} ({1}), and {2|only one place is|just as many places are} open. No other digit fits there: no {3} in the {4} place, for instance.",
                &self.owed_digits(owed),
                &self.cited_rows(rows),
                owed.len(),
                digit,
                here,
            ),
            Reason::Exhaustion => say!(
                self,
                "Parmi les numéros qui respectent toutes les lignes, aucun n'a de {0} en {1} position.",
                "Of the numbers that fit every row, none has {0} as its {1} digit.",
                digit,
                here,
            ),
        }
    }

    fn proven_copies(self, digit: u8, copies: usize, row: usize, filled: &[usize]) -> String {
        let held = match copies {
            1 => say!(self, "un {0}", "one {0}", digit),
            _ => say!(self, "{0} {1}", "{0} {1}s", &self.in_words(copies), digit),
        };
        let proof = say!(
            self,
            "D'après la ligne {0}, le numéro contient au moins {1}",
            "Row {0} shows that the number holds at least {1}",
            row + 1,
            &held,
        );
        if filled.is_empty() {
            return proof + ".";
        }
        say!(
            self,
            "{0}, dont {1} en {2}.",
            "{0}, with {1} in the {2}.",
            &proof,
            &self.in_words(filled.len()),
            &self.places(filled),
        )
    }

    fn barred_places(self, digit: u8, barred: &Barred<usize>) -> Option<String> {
        (!barred.items.is_empty()).then(|| {
            say!(
                self,
                "Le {0} est exclu en {1} ({2}).",
                "The {0} is ruled out in the {1} ({2}).",
                digit,
                &self.places(&barred.items),
                &self.cited_rows(&barred.rows),
            )
        })
    }

    fn taken_places(self, taken: &[usize], are_all_the_others: bool) -> Option<String> {
        if are_all_the_others {
            return Some(say!(
                self,
                "Toutes les positions sont déjà prises, sauf une.",
                "Every place but one is already taken.",
            ));
        }
        (!taken.is_empty()).then(|| {
            say!(
                self,
                "{0|La|Les} {1} {0|est déjà prise|sont déjà prises}.",
                "The {1} {0|is|are} already taken.",
                taken.len(),
                &self.places(taken),
            )
        })
    }

    fn places_left(self, step: &Step, has_other_copies: bool, left: &[usize]) -> String {
        let (digit, here) = (step.digit, &self.ordinal(step.place + 1));
        match (left.len(), has_other_copies) {
            (1, false) => say!(
                self,
                "Le {0} est donc en {1} position.",
                "So the {0} is in the {1} place.",
                digit,
                here,
            ),
            (1, true) => say!(
                self,
                "Le {0} qui manque est donc en {1} position.",
                "So the missing {0} is in the {1} place.",
                digit,
                here,
            ),
            _ => say!(
                self,
                "Restent les {0} : chacune reçoit un {1}, à commencer par la {2}.",
                "That leaves the {0}: each holds one {1}, starting with the {2}.",
                &self.places(left),
                digit,
                here,
            ),
        }
    }

    fn last_digit(self, step: &Step, barred: &Barred<u8>, spent: &[u8]) -> String {
        let by_rows = say!(
            self,
            "En {0} position, les notes excluent {1} ({2}).",
            "In the {0} place, the marks rule out {1} ({2}).",
            &self.ordinal(step.place + 1),
            &self.digit_list(&barred.items),
            &self.cited_rows(&barred.rows),
        );
        let by_steps = (!spent.is_empty()).then(|| {
            say!(
                self,
                "{0|Le|Les chiffres} {1} y {0|a|ont} déjà été {0|barré|barrés}.",
                "The {1} {0|was|were} crossed out there earlier.",
                spent.len(),
                &self.digit_list(spent),
            )
        });
        let conclusion =
            say!(self, "Il n'y reste que le {0}.", "Only the {0} is left there.", step.digit);
        sentences([Some(by_rows), by_steps, Some(conclusion)])
    }

    /// « un 1, un 2 et un 3 », or “1, 2 and 3”.
    fn owed_digits(self, digits: &[u8]) -> String {
        let each = digits.iter().map(|&digit| say!(self, "un {0}", "{0}", digit));
        self.all_of(&each.collect::<Vec<_>>())
    }

    /// “1st and 4th places”, for places that count from 0.
    pub(super) fn places(self, places: &[usize]) -> String {
        let listed = self.all_of(&self.ordinals(places));
        say!(self, "{0} {1|position|positions}", "{0} {1|place|places}", &listed, places.len())
    }

    /// “rows 1 and 2”, for rows that count from 0.
    fn cited_rows(self, rows: &[usize]) -> String {
        say!(self, "{0|ligne|lignes} {1}", "{0|row|rows} {1}", rows.len(), &self.row_list(rows))
    }

    /// A count of copies, 1 to 10. In figures it would read as one more digit.
    fn in_words(self, count: usize) -> String {
        let words = say!(
            self,
            "zéro un deux trois quatre cinq six sept huit neuf dix",
            "no one two three four five six seven eight nine ten",
        );
        word(&words, count)
    }
}

fn sentences<const N: usize>(parts: [Option<String>; N]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::Language::{English, French};
    use crate::rules::phone::{Length, Row, Rule};
    use crate::solver::hint;

    fn said(rule: Rule, rows: &[(&str, &str)]) -> [String; 2] {
        let row = |&(guess, clue): &(&str, &str)| Row::new(guess.parse()?, clue.parse()?);
        let rows: Vec<Row> = rows.iter().map(|text| row(text).unwrap()).collect();
        let step = hint(rule, Length::MIN, &rows).step.unwrap();
        [French, English].map(|language| language.step(&step).replace('\u{A0}', " "))
    }

    #[test]
    fn a_reason_names_its_rows_and_agrees_in_number() {
        assert_eq!(
            said(Rule::Bac, &[("9938", "2200"), ("0154", "2021")]),
            [
                "D'après la ligne 1, le numéro contient au moins un 9. Le 9 est exclu en 1re et 2e positions (ligne 1). La 4e position est déjà prise. Le 9 est donc en 3e position.",
                "Row 1 shows that the number holds at least one 9. The 9 is ruled out in the 1st and 2nd places (row 1). The 4th place is already taken. So the 9 is in the 3rd place.",
            ]
        );
    }

    #[test]
    fn copies_are_counted_in_words() {
        let [french, english] = said(Rule::Counted, &[("5512", "2200")]);
        assert!(french.contains("au moins deux 5."), "{french}");
        assert!(english.contains("at least two 5s."), "{english}");
    }
}
