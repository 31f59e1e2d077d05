//! How far a player has come in each grade.

use crate::{
    games::Summary,
    rules::puzzle::{Grade, Id},
};

/// How a puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    Solved,
    SolvedWithHelp,
    GivenUp,
}

/// The puzzles that a player has finished, in order. No grade is locked: the ladder only advises.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ladder(Vec<(Id, Finish)>);

impl Ladder {
    /// How many puzzles of a grade are shown at a time.
    const SHOWN: u32 = 5;

    /// The ladder of these finished games, oldest first. Of two results of one puzzle, the first counts.
    /// The puzzles of the day are not on it.
    pub(crate) fn of<'a>(finished: impl IntoIterator<Item = (Id, &'a Summary)>) -> Self {
        let mut ladder = Self::default();
        for (id, summary) in finished {
            let finish = match (summary.outcome.is_win(), summary.used_help) {
                (true, false) => Finish::Solved,
                (true, true) => Finish::SolvedWithHelp,
                (false, _) => Finish::GivenUp,
            };
            if let (None, Err(index)) = (id.day(), ladder.find(id)) {
                ladder.0.insert(index, (id, finish));
            }
        }
        ladder
    }

    fn find(&self, id: Id) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |&(id, _)| id)
    }

    /// How many puzzles to solve before moving up. The second grade is a drill, and is kept short.
    pub(crate) fn goal(grade: Grade) -> usize {
        if grade == Grade::Two { 2 } else { 3 }
    }

    pub(crate) fn finish(&self, id: Id) -> Option<Finish> {
        self.find(id).ok().map(|index| self.0[index].1)
    }

    pub(crate) fn solved(&self, grade: Grade) -> usize {
        let of_grade = self.0.iter().filter(|(id, _)| id.grade() == grade);
        of_grade.filter(|(_, finish)| *finish != Finish::GivenUp).count()
    }

    pub(crate) fn is_passed(&self, grade: Grade) -> bool {
        self.solved(grade) >= Self::goal(grade)
    }

    /// The grade to play: the one above the highest that is passed.
    pub(crate) fn advised(&self) -> Grade {
        let passed = Grade::ALL.into_iter().rfind(|&grade| self.is_passed(grade));
        passed.map_or(Grade::One, |grade| grade.next().unwrap_or(grade))
    }

    /// The next unfinished puzzle of the same grade. After a puzzle of the day, it is the first one.
    pub(crate) fn after(&self, id: Id) -> Id {
        if id.day().is_some() { self.next_in(id.grade()) } else { self.unfinished_from(id.next()) }
    }

    fn unfinished_from(&self, mut id: Id) -> Id {
        while self.finish(id).is_some() {
            id = id.next();
        }
        id
    }

    /// The first puzzle of `grade` that is not finished.
    pub(crate) fn next_in(&self, grade: Grade) -> Id {
        self.unfinished_from(Id::first_of(grade))
    }

    /// The few puzzles of `grade` to show, with the next one among them.
    pub(crate) fn around_next(&self, grade: Grade) -> impl Iterator<Item = Id> + use<> {
        let first = self.next_in(grade).number().saturating_sub(Self::SHOWN - 2).max(1);
        (first..first + Self::SHOWN).filter_map(move |number| Id::new(grade, number).ok())
    }

    /// The puzzle to play in the grade above, if the grade of `id` is passed and that one is not.
    pub(crate) fn step_up(&self, id: Id) -> Option<Id> {
        let grade = id.grade();
        let above =
            grade.next().filter(|&above| self.is_passed(grade) && !self.is_passed(above))?;
        Some(self.next_in(above))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::{RoundSummary, Settings},
        rules::Status,
    };

    fn id(grade: u8, number: u32) -> Id {
        Id::new(Grade::new(grade).unwrap(), number).unwrap()
    }

    fn ladder(finished: &[(Id, Status)]) -> Ladder {
        let summary = |status| {
            Summary::of_round(
                Settings::Puzzle(Default::default()),
                RoundSummary { status, guesses: 1 },
                1,
            )
        };
        let summaries: Vec<_> =
            finished.iter().map(|&(id, status)| (id, summary(status))).collect();
        Ladder::of(summaries.iter().map(|(id, summary)| (*id, summary)))
    }

    #[test]
    fn a_puzzle_given_up_is_passed_over_but_does_not_count() {
        let ladder =
            ladder(&[(id(1, 1), Status::Won), (id(1, 2), Status::Lost), (id(1, 4), Status::Won)]);
        assert_eq!((ladder.solved(Grade::One), ladder.advised()), (2, Grade::One));
        assert_eq!((ladder.next_in(Grade::One), ladder.after(id(1, 3))), (id(1, 3), id(1, 5)));
        assert_eq!(ladder.step_up(id(1, 4)), None);
    }

    #[test]
    fn passing_a_grade_leads_to_the_next_whatever_was_skipped() {
        let ladder = ladder(&[(id(2, 1), Status::Won), (id(2, 9), Status::Won)]);
        assert_eq!((ladder.advised(), ladder.step_up(id(2, 9))), (Grade::Three, Some(id(3, 1))));
    }

    #[test]
    fn puzzles_of_the_day_move_nobody_up() {
        let saturdays = [6, 13, 20].map(|day| (id(6, 20_270_200 + day), Status::Won));
        assert_eq!(ladder(&saturdays), Ladder::default());
        assert_eq!(Ladder::default().after(saturdays[0].0), id(6, 1));
    }

    #[test]
    fn the_puzzles_shown_follow_the_player() {
        let won: Vec<_> = (1..=7).map(|number| (id(6, number), Status::Won)).collect();
        let shown = |grade| ladder(&won).around_next(grade).map(Id::number).collect::<Vec<_>>();
        assert_eq!(
            (shown(Grade::One), shown(Grade::Six)),
            (vec![1, 2, 3, 4, 5], vec![5, 6, 7, 8, 9])
        );
        assert_eq!(ladder(&won).advised(), Grade::Six);
    }
}
