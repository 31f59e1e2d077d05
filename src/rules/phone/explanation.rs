//! Why each digit of a guess gets its mark.

use super::{Mark, Number, Rule};

/// Why a digit gets its mark. Places count from 0, and ascend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    /// 1: the secret has it in this place.
    InPlace,
    /// 2: the secret has it in this other place, and no other digit of the guess is matched with it.
    Elsewhere(usize),
    /// 2, under [`Rule::Bac`] alone: the secret has it, though every copy is matched already.
    Again,
    /// 0, under [`Rule::Counted`] alone: every copy is matched, with these places of the guess.
    Extra(Vec<usize>),
    /// 0: the secret does not have it.
    Absent,
}

/// One digit of a guess, with its mark and the reason for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Explanation {
    pub(crate) place: usize,
    pub(crate) digit: u8,
    pub(crate) mark: Mark,
    pub(crate) why: Why,
}

impl Explanation {
    /// Whether the other rule gives this digit another mark.
    pub(crate) fn depends_on_the_rule(&self) -> bool {
        matches!(self.why, Why::Again | Why::Extra(_))
    }
}

impl Rule {
    /// The marks that `guess` gets when the number is `secret`, from the left, each with its reason.
    pub(crate) fn explain(self, secret: Number, guess: Number) -> Vec<Explanation> {
        // The rules differ only on the digits that `Counted` finds no copy for.
        let counted = Self::Counted.clue(secret, guess);
        let mut unmatched: Vec<(usize, u8)> = secret.digits().iter().copied().enumerate().collect();
        unmatched.retain(|&(place, digit)| guess.digits().get(place) != Some(&digit));
        let matched = |digit: u8| -> Vec<usize> {
            let tiles = guess.digits().iter().zip(counted.marks()).enumerate();
            let copies =
                tiles.filter(|(_, (other, mark))| **other == digit && **mark != Mark::Absent);
            copies.map(|(place, _)| place).collect()
        };

        let clue = self.clue(secret, guess);
        let tiles = guess.digits().iter().zip(clue.marks()).enumerate();
        let explained = tiles.map(|(place, (&digit, &mark))| {
            let copy = unmatched.iter().position(|&(_, other)| other == digit);
            let why = match (mark, copy) {
                (Mark::Exact, _) => Why::InPlace,
                (Mark::Misplaced, Some(copy)) => Why::Elsewhere(unmatched.remove(copy).0),
                (Mark::Misplaced, None) => Why::Again,
                (Mark::Absent, _) if secret.copies_of(digit) > 0 => Why::Extra(matched(digit)),
                (Mark::Absent, _) => Why::Absent,
            };
            Explanation { place, digit, mark, why }
        });
        explained.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{Why::*, *};

    fn reasons(rule: Rule, secret: &str, guess: &str) -> Vec<Why> {
        let explained = rule.explain(secret.parse().unwrap(), guess.parse().unwrap());
        explained.into_iter().map(|tile| tile.why).collect()
    }

    #[test]
    fn an_exact_place_is_matched_before_a_digit_to_its_left() {
        let [bac, counted] = [Rule::Bac, Rule::Counted].map(|rule| reasons(rule, "3649", "9409"));
        assert_eq!(bac, [Again, Elsewhere(2), Absent, InPlace]);
        assert_eq!(counted, [Extra(vec![3]), Elsewhere(2), Absent, InPlace]);
    }

    #[test]
    fn misplaced_copies_are_matched_from_the_left() {
        assert_eq!(
            reasons(Rule::Counted, "12377", "77700"),
            [Elsewhere(3), Elsewhere(4), Extra(vec![0, 1]), Absent, Absent]
        );
    }

    #[test]
    fn every_reason_is_true_of_the_known_clues() {
        for line in include_str!("../../../tests/data/phone-clues.tsv").lines().skip(1) {
            let mut numbers = line.split('\t').map(|text| text.parse::<Number>().unwrap());
            let (secret, guess) = (numbers.next().unwrap(), numbers.next().unwrap());
            let [bac, counted] = [Rule::Bac, Rule::Counted].map(|rule| rule.explain(secret, guess));
            for (bac, counted) in bac.into_iter().zip(counted) {
                let digits = secret.digits();
                let digit = bac.digit;
                let is_true = match (&bac.why, &counted.why) {
                    (InPlace, InPlace) => digits[bac.place] == digit,
                    (Elsewhere(one), Elsewhere(other)) => one == other && digits[*one] == digit,
                    (Again, Extra(matched)) => matched.len() == secret.copies_of(digit),
                    (Absent, Absent) => !digits.contains(&digit),
                    _ => false,
                };
                assert!(is_true, "{line}: {bac:?}, {counted:?}");
            }
        }
    }
}
