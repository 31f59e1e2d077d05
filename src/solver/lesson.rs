//! The review of a whole game, and the one lesson to take from it.

use std::mem::discriminant;

use super::review::{RowReview, review_row};
use super::set::Set;
use super::steps::barring_step;
use super::work::Work;
use super::{DIGITS, Reason};
use crate::rules::Status;
use crate::rules::phone::{Game, Mark, Row};

/// What there is to say of a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameReview {
    pub(crate) rows: Vec<RowReview>,
    pub(crate) lesson: Lesson,
}

impl GameReview {
    /// From 0 to 100: how much the guesses could be expected to teach, beside the computer's.
    ///
    /// Each guess scores the share that it teaches of what the computer's guess would teach in the
    /// same position, and the skill is their mean. The clues that they got play no part: a first
    /// guess of `77777777` scores as little when it wins as when it does not.
    pub fn skill(&self) -> u64 {
        let total: u64 = self.rows.iter().map(|row| 100 - row.shortfall).sum();
        total.checked_div(self.rows.len() as u64).unwrap_or(0)
    }
}

/// What would have helped most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lesson {
    /// The habit that cost the most, and the row where it cost the most.
    Mend { row: usize, slip: Slip },
    /// Every guess was good, and the game was won.
    WellPlayed,
    /// Every guess was good, and the tries ran out all the same.
    NotYourFault,
    /// Every guess was good, and the player gave up.
    KeepGoing,
}

/// Why a guess taught less than it could have. Rows and places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// It had been played in this earlier row.
    Repeated { earlier: usize },
    /// One number was left, and this was not it.
    MissedTheOnlyNumber,
    /// It came on the last try, and could not win.
    LastTryCouldNotWin,
    /// It played digits that were known to be absent, such as this one.
    AbsentDigit { digit: u8, earlier: usize },
    /// It played digits where they had been marked wrong, such as this one.
    SamePlace { digit: u8, place: usize, earlier: usize },
    /// It repeated digits while others were still untried.
    FewDigits,
    /// Too many of the numbers left would have given it the same clue.
    PoorSplit,
}

/// Reviews each guess of `game`.
pub fn review_game(game: &Game) -> Work<GameReview> {
    let game = game.clone();
    Work::new(async move |pace| {
        let played = game.rows();
        let mut rows = Vec::new();
        for index in 0..played.len() {
            rows.extend(review_row(game.settings(), &played, index, pace).await);
        }
        GameReview { lesson: lesson(&game, &played, &rows), rows }
    })
}

fn lesson(game: &Game, rows: &[Row], reviews: &[RowReview]) -> Lesson {
    // The row of each poor guess, what was wrong with it, and how much that cost.
    let mut slips: Vec<(usize, Slip, u64)> = Vec::new();
    for (row, review) in reviews.iter().enumerate() {
        if !review.quality.is_good() {
            let is_last_try = row + 1 == game.settings().tries();
            let slip = slip(&rows[..row], rows[row], review, is_last_try);
            slips.push((row, slip, review.shortfall));
        }
    }
    let cost_of_habit = |slip: &Slip| -> u64 {
        let alike = slips.iter().filter(|(_, other, _)| discriminant(other) == discriminant(slip));
        alike.map(|(_, _, cost)| cost).sum()
    };
    // When two slips cost the same, the earlier one is named: the later may only follow from it.
    let worst = slips.iter().rev().max_by_key(|(_, slip, cost)| (cost_of_habit(slip), *cost));
    match (worst, game.status()) {
        (Some(&(row, slip, _)), _) => Lesson::Mend { row, slip },
        (None, Status::Won) => Lesson::WellPlayed,
        (None, _) if game.tries_left() == 0 => Lesson::NotYourFault,
        (None, _) => Lesson::KeepGoing,
    }
}

fn slip(earlier: &[Row], row: Row, review: &RowReview, is_last_try: bool) -> Slip {
    if let Some(earlier) = earlier.iter().position(|other| other.guess() == row.guess()) {
        Slip::Repeated { earlier }
    } else if review.before == 1 {
        Slip::MissedTheOnlyNumber
    } else if is_last_try {
        Slip::LastTryCouldNotWin
    } else {
        idle_tiles(earlier, row).unwrap_or(Slip::PoorSplit)
    }
}

/// The commonest reason why tiles of `row` could teach nothing, if some could not.
fn idle_tiles(earlier: &[Row], row: Row) -> Option<Slip> {
    let all_played = earlier.iter().chain([&row]).flat_map(Row::tiles);
    let played: Set = all_played.map(|(digit, _)| usize::from(digit)).collect();
    let mut absent = Vec::new();
    let mut same_place = Vec::new();
    let mut doubled = Vec::new();
    for (place, &digit) in row.guess().digits().iter().enumerate() {
        if earlier.iter().any(|row| row.clue().marks().get(place) == Some(&Mark::Exact)) {
            continue;
        }
        match barring_step(earlier, place, digit).map(|step| step.reason) {
            Some(Reason::Absent { row }) => absent.push(Slip::AbsentDigit { digit, earlier: row }),
            Some(Reason::Misplaced { row } | Reason::Extra { row, .. }) => {
                same_place.push(Slip::SamePlace { digit, place, earlier: row });
            }
            _ if row.guess().digits()[..place].contains(&digit) => doubled.push(Slip::FewDigits),
            _ => {}
        }
    }
    // A doubled digit is a slip only where an untried one could have stood.
    doubled.truncate(DIGITS - played.size());
    [doubled, same_place, absent].into_iter().max_by_key(Vec::len)?.first().copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::SplitMix64;
    use crate::rules::phone::{Move, Number, Rule, Settings};
    use crate::solver::{proposal, suggest};

    fn played(secret: &str, tries: usize, guesses: &str) -> Game {
        let secret: Number = secret.parse().unwrap();
        let settings = Settings::default().with_length(secret.length()).with_tries(tries).unwrap();
        let mut game = Game::new(settings, secret).unwrap();
        for guess in guesses.split_whitespace() {
            game.guess(guess.parse().unwrap()).unwrap();
        }
        game
    }

    fn lesson_of(game: &Game) -> Lesson {
        review_game(game).finish().lesson
    }

    #[test]
    fn each_slip_is_named_with_its_row() {
        for (tries, guesses, row, slip) in [
            (6, "0123 0123 0189", 1, Slip::Repeated { earlier: 0 }),
            (6, "0123 4567 8918 0188 0189", 3, Slip::MissedTheOnlyNumber),
            (3, "0123 4567 8989", 2, Slip::LastTryCouldNotWin),
            (6, "0123 0132 0189", 1, Slip::AbsentDigit { digit: 3, earlier: 0 }),
            (6, "9810 9812 0189", 1, Slip::SamePlace { digit: 9, place: 0, earlier: 0 }),
            (6, "7777 0189", 0, Slip::FewDigits),
        ] {
            let lesson = lesson_of(&played("0189", tries, guesses));
            assert_eq!(lesson, Lesson::Mend { row, slip }, "{guesses}");
        }
    }

    #[test]
    fn the_computers_own_play_has_a_skill_of_100_whether_it_wins_or_not() {
        let mut chance = SplitMix64::new(26);
        for rule in [Rule::Bac, Rule::Counted].repeat(4) {
            let mut game = Game::draw(Settings::default().with_rule(rule), &mut chance);
            while !game.status().is_over() {
                let guess = proposal(rule, game.settings().length(), &game.rows()).finish();
                game.guess(guess.unwrap()).unwrap();
            }
            assert_eq!(review_game(&game).finish().skill(), 100, "{game:?}");
        }
    }

    #[test]
    fn luck_does_not_change_the_skill() {
        let skill = |secret, guess| review_game(&played(secret, 6, guess)).finish().skill();
        for guess in ["77777777", "00112233", "98765432"] {
            assert_eq!(skill(guess, guess), skill("51784218", guess), "{guess}");
        }
        assert!(skill("77777777", "77777777") < 50);
        assert_eq!(skill("51784218", "98765432"), 100);
    }

    #[test]
    fn a_repeated_guess_scores_nothing() {
        assert_eq!(review_game(&played("0189", 6, "0123 0123")).finish().skill(), 50);
    }

    #[test]
    fn a_habit_counts_for_more_than_one_worse_guess() {
        let lesson = lesson_of(&played("0189", 6, "7777 7777 6666 5555 4444 0189"));
        assert!(matches!(lesson, Lesson::Mend { slip: Slip::FewDigits, .. }), "{lesson:?}");
    }

    #[test]
    fn a_loss_is_not_the_players_fault_only_if_no_guess_was_wasted() {
        let mut game = played("51784218", 3, "");
        while game.tries_left() > 0 {
            game.guess(suggest(game.settings(), &game.rows()).unwrap()).unwrap();
        }
        assert_eq!((game.status(), lesson_of(&game)), (Status::Lost, Lesson::NotYourFault));
        let careless = played("51784218", 3, "01234567 01234567 01234567");
        assert!(matches!(lesson_of(&careless), Lesson::Mend { .. }));
    }

    #[test]
    fn good_guesses_are_praised_after_a_win_and_encouraged_after_giving_up() {
        assert_eq!(lesson_of(&played("0189", 6, "0189")), Lesson::WellPlayed);
        let mut game = played("0189", 6, "0123");
        game.play(Move::GiveUp).unwrap();
        assert_eq!(lesson_of(&game), Lesson::KeepGoing);
    }
}
