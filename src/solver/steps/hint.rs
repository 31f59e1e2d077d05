//! A hint's first press in the phone game: something that the game's hints have not said yet.

use super::reasons::Explainer;
use super::{Reason, Reasoning, Step, difficulty, possible_steps};
use crate::rules::phone::{Game, Move, Row, Settings};
use crate::solver::census::{Census, candidates};
use crate::solver::deduction::culprits;
use crate::solver::knowledge::Knowledge;
use crate::solver::set::Set;
use crate::solver::{DIGITS, PLACES};

/// When a digit or a place still has this many options, it helps more to suggest untried digits
/// than to list those options.
const TOO_VAGUE: usize = 7;

/// What can be said of the rows without giving a guess away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Something about a place, with its reason.
    Step(Box<Step>),
    /// These digits were never played.
    Untried(Vec<u8>),
    /// Earlier hints have said all that the rows do.
    NothingNew,
}

impl From<Step> for Hint {
    fn from(step: Step) -> Self {
        Self::Step(Box::new(step))
    }
}

impl Hint {
    pub(crate) fn step(&self) -> Option<&Step> {
        match self {
            Self::Step(step) => Some(step),
            Self::Untried(_) | Self::NothingNew => None,
        }
    }
}

/// The hint for the rows of `game`. The hints that were given earlier in the game are worked out
/// again, so that none of them is repeated.
pub fn hint(game: &Game) -> Hint {
    let settings = game.settings();
    let rows = game.rows();
    let mut earlier = EarlierHints::default();
    let mut played = 0;
    for &next in game.moves() {
        if let Move::Guess(_) = next {
            played += 1;
        } else if next == Move::Hint && played < rows.len() {
            earlier.remember(&earlier.next_hint(settings, &rows[..played]));
        }
    }
    match earlier.next_hint(settings, &rows) {
        // Finding which rows matter takes one count per row, so it is done only for this last hint.
        Hint::Step(step) if matches!(step.reason, Reason::Exhaustion { .. }) => {
            exhaustion(step.place, step.digit, rows_needed(settings, &rows, &step)).into()
        }
        hint => hint,
    }
}

/// The latest rows that together rule out what `step` does, and would not without any one of them.
fn rows_needed(settings: Settings, rows: &[Row], step: &Step) -> Set {
    let mut supposed = Knowledge::new(settings.rule(), settings.length(), &[]);
    supposed.settle(step.place, step.digit.into());
    let latest_first = Vec::from_iter(rows.iter().rev().copied());
    culprits(supposed, &latest_first).into_iter().map(|back| rows.len() - 1 - back).collect()
}

fn exhaustion(place: usize, digit: u8, rows: Set) -> Step {
    let reason = Reason::Exhaustion { rows: rows.to_vec() };
    Step { place, digit, reason, struck: vec![(place, digit)], tiles: Vec::new(), rows }
}

/// What a game's hints have said.
#[derive(Default)]
struct EarlierHints {
    /// For each place, the digits that were said not to be there.
    struck: [Set; PLACES],
    filled: Set,
    untried: Vec<u8>,
}

impl EarlierHints {
    fn next_hint(&self, settings: Settings, rows: &[Row]) -> Hint {
        let mut reasoning = Reasoning::new(settings.rule(), settings.length(), rows);
        let step = self
            .all_found(&reasoning)
            .or_else(|| self.deduction(&mut reasoning))
            .or_else(|| self.exhaustion(&reasoning));
        step.map_or_else(|| self.summary(&reasoning), Hint::from)
    }

    fn all_found(&self, reasoning: &Reasoning) -> Option<Step> {
        let place = reasoning.knowledge.places().difference(self.filled).into_iter().next()?;
        (reasoning.grid.open() == Set::EMPTY).then(|| Explainer::new(reasoning).all_found(place))
    }

    /// The easiest new step beyond the marks. It builds on earlier hints only if it has to.
    fn deduction(&self, reasoning: &mut Reasoning) -> Option<Step> {
        loop {
            let open = possible_steps(reasoning);
            let new = open.iter().filter(|(_, step)| self.new_subject(step).is_some());
            let easiest = new.min_by_key(|found| difficulty(found));
            if easiest.is_some() || open.is_empty() {
                return self.if_new(easiest?.1.clone());
            }
            for found in open {
                reasoning.take(found);
            }
        }
    }

    /// A candidate that no technique rules out but the exact count does. For example, if the 1 and
    /// the 2 can only be in the last two places, no other digit can be there.
    fn exhaustion(&self, Reasoning { rows, knowledge, grid, .. }: &Reasoning) -> Option<Step> {
        let possible = candidates(&Census::new(*knowledge)?.shares());
        grid.open().into_iter().find_map(|place| {
            let impossible = grid.digits_of(place).difference(possible[place]);
            let digit = impossible.difference(self.struck[place]).into_iter().next()?;
            Some(exhaustion(place, digit as u8, Set::below(rows.len())))
        })
    }

    /// What the marks add up to, for the digit or the place that has the fewest options left.
    fn summary(&self, reasoning: &Reasoning) -> Hint {
        let grid = &reasoning.grid;
        let explainer = || Explainer::new(reasoning);
        let unplaced =
            Set::below(DIGITS).into_iter().filter(|&digit| grid.unplaced_copies(digit) > 0);
        let digits =
            unplaced.map(|digit| (grid.open_places(digit), explainer().places_left(digit)));
        let open = grid.open().into_iter();
        let places = open.map(|place| (grid.digits_of(place), explainer().digits_left(place)));
        let new = digits.chain(places).filter_map(|(left, step)| Some((left, self.if_new(step)?)));
        let sharpest = new.min_by_key(|(left, _)| left.size());

        let untried = reasoning.knowledge.untried.to_digits();
        let is_worth_trying =
            !untried.is_empty() && untried != self.untried && grid.open() != Set::EMPTY;
        match sharpest {
            Some((left, step)) if left.size() < TOO_VAGUE || !is_worth_trying => step.into(),
            _ if is_worth_trying => Hint::Untried(untried),
            _ => Hint::NothingNew,
        }
    }

    /// `step`, with a cell that no earlier hint has spoken of as its subject. `None` if it has no such cell.
    fn if_new(&self, step: Step) -> Option<Step> {
        let (place, digit) = self.new_subject(&step)?;
        Some(Step { place, digit, ..step })
    }

    fn new_subject(&self, step: &Step) -> Option<(usize, u8)> {
        let subjects = if step.fills() { &[(step.place, step.digit)] } else { &step.struck[..] };
        subjects.iter().copied().find(|&(place, digit)| {
            !self.filled.contains(place) && !self.struck[place].contains(digit.into())
        })
    }

    fn remember(&mut self, hint: &Hint) {
        match hint {
            Hint::Step(step) if matches!(step.reason, Reason::AllFound { .. }) => {
                self.filled = Set::below(PLACES);
            }
            Hint::Step(step) => {
                for &(place, digit) in &step.struck {
                    self.struck[place].insert(digit.into());
                }
                if step.fills() {
                    self.filled.insert(step.place);
                }
            }
            Hint::Untried(digits) => self.untried.clone_from(digits),
            Hint::NothingNew => {}
        }
    }
}
