//! Finding out which of the player's marks are wrong, and why.

use crate::{
    rules::phone::{ComputerGame, Explanation, Mark, Number, Rule},
    solver,
};

/// A mark that is not the one that the player's number gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Slip {
    pub(crate) row: usize,
    pub(crate) given: Mark,
    pub(crate) due: Explanation,
}

pub(super) fn slips(game: &ComputerGame, number: Number) -> Vec<Slip> {
    let mut slips = Vec::new();
    for (index, row) in game.rows().iter().enumerate() {
        let right_marks = game.rule().explain(number, row.guess());
        for (due, (_, given)) in right_marks.into_iter().zip(row.tiles()) {
            if due.mark != given {
                slips.push(Slip { row: index, given, due });
            }
        }
    }
    slips
}

/// The other rule, if some number fits the marks under it.
pub(super) fn other_rule_that_fits(game: &ComputerGame) -> Option<Rule> {
    let other = match game.rule() {
        Rule::Bac => Rule::Counted,
        Rule::Counted => Rule::Bac,
    };
    (solver::count(other, game.length(), game.rows()) > 0).then_some(other)
}

/// A row and a digit that has the mark 0 in it and, further right, the mark 2. The counted rule
/// never does that, because it gives its 2s from the left.
pub(super) fn marks_out_of_order(game: &ComputerGame) -> Option<(usize, u8)> {
    if game.rule() != Rule::Counted {
        return None;
    }
    for (index, row) in game.rows().iter().enumerate() {
        let tiles: Vec<_> = row.tiles().collect();
        for (place, &(digit, mark)) in tiles.iter().enumerate() {
            if mark == Mark::Absent && tiles[place..].contains(&(digit, Mark::Misplaced)) {
                return Some((index, digit));
            }
        }
    }
    None
}
