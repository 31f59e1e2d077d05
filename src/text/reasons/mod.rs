//! The reason of each step, as a teacher would put it.

#[cfg(test)]
mod tests;

use super::Language;
use crate::solver::{Cited, Reason, Step};

impl Language {
    pub(crate) fn step(self, step: &Step) -> String {
        let digit = step.digit;
        let here = &self.ordinal(step.place + 1);
        match &step.reason {
            Reason::Exact { row } => say!(
                self,
                "À la ligne {0}, le {1} a la marque 1 (bien placé) : le numéro a donc un {1} en {2} position.",
                "In row {0}, the {1} is marked 1 (right place), so the number's {2} digit is {1}.",
                row + 1,
                digit,
                here,
            ),
            Reason::Misplaced { row } => say!(
                self,
                "À la ligne {0}, le {1} a la marque 2 (mal placé) : il est dans le numéro, mais pas en {2} position.",
                "In row {0}, the {1} is marked 2 (wrong place): it is in the number, but not in the {2} place.",
                row + 1,
                digit,
                here,
            ),
            Reason::Absent { row } => say!(
                self,
                "À la ligne {0}, le {1} a la marque 0 (absent) : le numéro ne contient aucun {1}.",
                "In row {0}, the {1} is marked 0 (absent): the number has no {1} at all.",
                row + 1,
                digit,
            ),
            Reason::Extra { row, copies } => say!(
                self,
                "À la ligne {0}, un {1} a la marque 0 parce qu'il est en trop : le numéro en contient exactement {3}, et pas en {2} position.",
                "In row {0}, one {1} is marked 0 because it is extra: the number has exactly {3}, and not in the {2} place.",
                row + 1,
                digit,
                here,
                &self.in_words(*copies),
            ),
            Reason::PlacesLeft { row, copies, filled, barred, taken, left } => sentences(&[
                Some(self.proven_copies(digit, *copies, *row, filled)),
                self.barred_places(digit, barred),
                self.taken_places(taken),
                Some(self.places_left(step, !filled.items.is_empty(), left)),
            ]),
            Reason::DigitsLeft { barred, struck, left } => {
                self.digits_left(step.place, barred, struck, left)
            }
            Reason::UsedUp { row, filled } => say!(
                self,
                "À la ligne {0}, un {1} est en trop (marque 0) : le numéro en contient exactement {2}. {3|Il est|Ils sont} déjà en {4} ({5}) : le {1} ne va nulle part ailleurs.",
                "In row {0}, one {1} is extra (marked 0): the number has exactly {2}. {3|It is|They are} already in the {4} ({5}), so the {1} goes nowhere else.",
                row + 1,
                digit,
                &self.in_words(filled.items.len()),
                filled.items.len(),
                &self.places(&filled.items),
                &self.cited_rows(&filled.rows),
            ),
            Reason::FullHouse { taken, unplaced } => sentences(&[
                self.taken_places(taken),
                Some(say!(
                    self,
                    "Il reste à placer {0} ({1}), et {2|une seule position est libre|il y a tout juste autant de positions libres}. Aucun autre chiffre n'y entre : pas de {3} en {4} position, par exemple.",
                    "The {0} still {2|needs a place|need places} ({1}), and {2|only one place is|just as many places are} open. No other digit fits there: no {3} in the {4} place, for instance.",
                    &self.unplaced_digits(&unplaced.items),
                    &self.cited_rows(&unplaced.rows),
                    unplaced.items.len(),
                    digit,
                    here,
                )),
            ]),
            Reason::AllFound { rows } => say!(
                self,
                "Chaque position a déjà reçu la marque 1 ({0}). Réunissez ces chiffres, comme le {1} en {2} position : c'est le numéro.",
                "Every place has had the mark 1 ({0}). Put those digits together, such as the {1} in the {2} place: that is the number.",
                &self.cited_rows(rows),
                digit,
                here,
            ),
            Reason::Taken(other) => self.step(other),
            Reason::Exhaustion { rows } => say!(
                self,
                "Parmi les numéros qui respectent {3|la ligne|les lignes} {2}, aucun n'a de {0} en {1} position.",
                "Of the numbers that fit {3|row|rows} {2}, none has {0} as its {1} digit.",
                digit,
                here,
                &self.row_list(rows),
                rows.len(),
            ),
        }
    }

    fn proven_copies(self, digit: u8, copies: usize, row: usize, filled: &Cited<usize>) -> String {
        let held = match copies {
            1 => say!(self, "un {0}", "one {0}", digit),
            _ => say!(self, "{0} {1}", "{0} {1}s", &self.in_words(copies), digit),
        };
        let proof = say!(
            self,
            "D'après la ligne {0}, il y a au moins {1}",
            "Row {0} shows at least {1}",
            row + 1,
            &held,
        );
        if filled.items.is_empty() {
            return proof + ".";
        }
        say!(
            self,
            "{0}, dont {1} en {2} ({3}).",
            "{0}, with {1} in the {2} ({3}).",
            &proof,
            &self.in_words(filled.items.len()),
            &self.places(&filled.items),
            &self.cited_rows(&filled.rows),
        )
    }

    fn barred_places(self, digit: u8, barred: &Cited<usize>) -> Option<String> {
        if barred.items.is_empty() {
            return None;
        }
        Some(say!(
            self,
            "Le {0} est exclu en {1} ({2}).",
            "The {0} is ruled out in the {1} ({2}).",
            digit,
            &self.places(&barred.items),
            &self.cited_rows(&barred.rows),
        ))
    }

    fn taken_places(self, taken: &Cited<usize>) -> Option<String> {
        if taken.items.is_empty() {
            return None;
        }
        Some(say!(
            self,
            "{0|La|Les} {1} {0|est prise|sont prises} ({2}).",
            "The {1} {0|is|are} taken ({2}).",
            taken.items.len(),
            &self.places(&taken.items),
            &self.cited_rows(&taken.rows),
        ))
    }

    fn places_left(self, step: &Step, has_other_copies: bool, left: &[usize]) -> String {
        let digit = step.digit;
        let here = &self.ordinal(step.place + 1);
        let subject = if has_other_copies {
            say!(self, "Un autre {0}", "Another {0}", digit)
        } else {
            say!(self, "Le {0}", "The {0}", digit)
        };
        if step.fills() && left.len() > 1 {
            return say!(
                self,
                "Il ne reste que les {0} : chacune contient un {1}. Commençons par la {2}.",
                "That leaves the {0}: each has one {1}. Start with the {2}.",
                &self.places(left),
                digit,
                here,
            );
        }
        say!(
            self,
            "{0} est donc en {1} position.",
            "{0} must be in the {1} place.",
            &subject,
            &self.one_of(&self.ordinals(left)),
        )
    }

    fn digits_left(
        self,
        place: usize,
        barred: &Cited<u8>,
        struck: &Cited<u8>,
        left: &[u8],
    ) -> String {
        let by_marks = say!(
            self,
            "En {0} position, les marques excluent {1} ({2}).",
            "In the {0} place, the marks rule out {1} ({2}).",
            &self.ordinal(place + 1),
            &self.digit_list(&barred.items),
            &self.cited_rows(&barred.rows),
        );
        let by_steps = (!struck.items.is_empty()).then(|| {
            say!(
                self,
                "Une étape précédente y a exclu {0} ({1}).",
                "An earlier step ruled out {0} ({1}).",
                &self.digit_list(&struck.items),
                &self.cited_rows(&struck.rows),
            )
        });
        let left = Vec::from_iter(left.iter().map(|&digit| say!(self, "le {0}", "the {0}", digit)));
        let conclusion =
            say!(self, "Il ne reste donc que {0}.", "That leaves only {0}.", &self.one_of(&left));
        sentences(&[Some(by_marks), by_steps, Some(conclusion)])
    }

    /// « un 1, un 2 et un 3 », or “1, 2 and 3”.
    fn unplaced_digits(self, digits: &[u8]) -> String {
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
}

fn sentences(parts: &[Option<String>]) -> String {
    parts.iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" ")
}
