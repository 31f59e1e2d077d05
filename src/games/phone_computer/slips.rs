//! Finding out which of the player's marks are wrong, and why.

use crate::{
    rules::phone::{ComputerGame, Explanation, Mark, Number, Row, Rule},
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
    let of_row = |(index, row): (usize, &Row)| {
        let tiles =
            game.rule().explain(number, row.guess()).into_iter().zip(row.clue().marks().to_vec());
        tiles.filter(|(due, given)| due.mark != *given).map(move |(due, given)| Slip {
            row: index,
            given,
            due,
        })
    };
    game.rows().iter().enumerate().flat_map(of_row).collect()
}

/// The other rule, if some number fits the marks under it.
pub(super) fn other_rule_that_fits(game: &ComputerGame) -> Option<Rule> {
    let other = match game.rule() {
        Rule::Bac => Rule::Counted,
        Rule::Counted => Rule::Bac,
    };
    (solver::count(other, game.length(), game.rows()) > 0).then_some(other)
}

/// A row that gives a digit 0 and then, further right, 2; and that digit. The counted rule hands
/// out its 2s from the left.
pub(super) fn marks_out_of_order(game: &ComputerGame) -> Option<(usize, u8)> {
    let in_row = |(index, row): (usize, &Row)| {
        let tiles: Vec<_> = row.tiles().collect();
        let is_early = |&(place, &(digit, mark)): &(usize, &(u8, Mark))| {
            mark == Mark::Absent && tiles[place..].contains(&(digit, Mark::Misplaced))
        };
        tiles.iter().enumerate().find(is_early).map(|(_, &(digit, _))| (index, digit))
    };
    game.rows().iter().enumerate().find_map(in_row).filter(|_| game.rule() == Rule::Counted)
}
