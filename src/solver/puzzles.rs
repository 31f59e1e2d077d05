//! Making the puzzles. The recipe is a promise: an id names the same rows for everyone, for ever.

use super::steps::{self, Grid, Reason, Step, Technique};
use super::{Work, count};
use crate::rules::phone::{Mark, Number, Row};
use crate::rules::puzzle::{Grade, Id, Puzzle};
use crate::rules::{Chance, SplitMix64};

/// How many tiles are redrawn before a board is dropped. One that takes longer is mostly stuck.
const REDRAWS: usize = 300;

/// The puzzle that `id` names. Its rows leave one number, and would not without any one of them.
pub fn puzzle(id: Id) -> Puzzle {
    let grade = id.grade();
    let mut chance = SplitMix64::new(u64::from(grade.get()) << 32 | u64::from(id.number()));
    loop {
        let mut draft = Draft::draw(grade, &mut chance);
        if draft.tighten(&mut chance) && draft.suits_its_grade() {
            return Puzzle::of_rows(id, draft.solution, draft.rows());
        }
    }
}

/// The puzzle that has these `rows`, with its solution deduced from them. Returns `None` unless
/// they have the size of its grade and the steps solve them.
pub(crate) fn puzzle_of_rows(id: Id, rows: &[Row]) -> Option<Puzzle> {
    let grade = id.grade();
    if rows.len() != grade.rows() || rows.iter().any(|row| row.guess().length() != grade.length()) {
        return None;
    }
    let mut grid = Grid::new(grade.rule(), grade.length(), rows);
    grid.solve(Demands::of(grade).hardest);
    let first_digit = |place| grid.digits_of(place).into_iter().next().unwrap_or(0) as u8;
    let solution = Number::from_fn(grade.length(), first_digit);
    let is_solved =
        grid.candidates() == 0 && rows.iter().all(|row| row.fits(grade.rule(), solution));
    is_solved.then(|| Puzzle::of_rows(id, solution, rows.to_vec()))
}

/// So many puzzles from `first` on, a slice each.
pub(crate) fn puzzles(first: Id, how_many: usize) -> Work<Vec<Puzzle>> {
    Work::new(async move |pace| {
        let mut made = Vec::new();
        for id in first.onwards().take(how_many) {
            made.push(puzzle(id));
            pace.pause().await;
        }
        made
    })
}

/// The steps that solve `puzzle`, in order. The very first puzzle opens on reading a 0 and a 2.
pub(crate) fn solution_steps(puzzle: &Puzzle) -> Vec<Step> {
    let mut steps = Vec::new();
    if puzzle.id() == Id::FIRST {
        let marks = || steps::mark_steps(puzzle.rows());
        steps.extend(marks().find(|step| matches!(step.reason, Reason::Absent { .. })));
        steps.extend(marks().find(|step| matches!(step.reason, Reason::Misplaced { .. })));
    }
    steps.extend(steps::chain(puzzle.rule(), puzzle.solution().length(), puzzle.rows()));
    steps
}

/// What solving a puzzle of some grade must take.
struct Demands {
    hardest: Technique,
    /// The technique just below, which must not be enough.
    too_easy: Option<Technique>,
    fewest_rounds: usize,
}

impl Demands {
    fn of(grade: Grade) -> Self {
        use Technique::{Copies, LastDigit, LastPlace, UsedUp};
        let (hardest, too_easy, fewest_rounds) = match grade {
            Grade::One => (LastPlace, None, 3),
            Grade::Two => (LastPlace, None, 4),
            Grade::Three => (LastDigit, Some(LastPlace), 4),
            Grade::Four => (Copies, Some(LastDigit), 4),
            Grade::Five => (UsedUp, Some(Copies), 5),
            Grade::Six => (UsedUp, Some(Copies), 7),
        };
        Self { hardest, too_easy, fewest_rounds }
    }
}

/// A board that may become a puzzle.
struct Draft {
    grade: Grade,
    solution: Number,
    lines: Vec<Line>,
}

/// A row with the grid of its own marks, which is kept because most redraws are in other rows.
#[derive(Clone, Copy)]
struct Line {
    row: Row,
    grid: Grid,
}

impl Draft {
    /// A solution and rows of wrong digits, but for one tile in the first grade.
    fn draw(grade: Grade, chance: &mut SplitMix64) -> Self {
        let solution = Number::draw(grade.length(), chance);
        let mut draft = Self { grade, solution, lines: Vec::new() };
        for _ in 0..grade.rows() {
            let guess = Number::from_fn(grade.length(), |place| wrong(solution, place, chance));
            draft.lines.push(draft.line(guess));
        }
        if grade == Grade::One {
            let (row, place) = draft.draw_tile(chance);
            draft.write(row, place, solution.digits()[place]);
        }
        draft
    }

    /// Redraws wrong digits, unless that leaves more candidates. Says whether the steps now solve it.
    fn tighten(&mut self, chance: &mut SplitMix64) -> bool {
        let hardest = Demands::of(self.grade).hardest;
        let mut candidates = self.candidates_after(hardest);
        for _ in 0..REDRAWS {
            if candidates == 0 {
                break;
            }
            let (row, place) = self.draw_tile(chance);
            let before = self.lines[row];
            if before.row.clue().marks()[place] == Mark::Exact {
                continue;
            }
            self.write(row, place, wrong(self.solution, place, chance));
            match self.candidates_after(hardest) {
                more if more > candidates => self.lines[row] = before,
                no_more => candidates = no_more,
            }
        }
        candidates == 0
    }

    fn suits_its_grade(&self) -> bool {
        let Demands { hardest, too_easy, fewest_rounds } = Demands::of(self.grade);
        let is_needed = |row: usize| {
            let mut others = self.rows();
            others.remove(row);
            count(self.grade.rule(), self.grade.length(), &others) > 1
        };
        self.grid().solve(hardest) >= fewest_rounds
            && too_easy.is_none_or(|technique| self.candidates_after(technique) > 0)
            && (0..self.lines.len()).all(is_needed)
    }

    fn rows(&self) -> Vec<Row> {
        self.lines.iter().map(|line| line.row).collect()
    }

    fn grid(&self) -> Grid {
        self.lines[1..].iter().fold(self.lines[0].grid, |grid, line| grid.with(&line.grid))
    }

    fn candidates_after(&self, hardest: Technique) -> usize {
        let mut grid = self.grid();
        grid.solve(hardest);
        grid.candidates()
    }

    fn draw_tile(&self, chance: &mut SplitMix64) -> (usize, usize) {
        let mut below = |end: usize| chance.up_to(end as u64 - 1) as usize;
        (below(self.lines.len()), below(self.grade.length().get()))
    }

    fn write(&mut self, row: usize, place: usize, digit: u8) {
        let guess = self.lines[row].row.guess().with_digit(place, digit);
        self.lines[row] = self.line(guess);
    }

    fn line(&self, guess: Number) -> Line {
        let row = Row::marked(self.grade.rule(), self.solution, guess);
        Line { row, grid: Grid::new(self.grade.rule(), guess.length(), &[row]) }
    }
}

/// Any digit but the one that `solution` has in `place`.
fn wrong(solution: Number, place: usize, chance: &mut SplitMix64) -> u8 {
    (solution.digits()[place] + 1 + chance.up_to(8) as u8) % 10
}
