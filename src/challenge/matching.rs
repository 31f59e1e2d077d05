//! Giving each result its line of the class list.
//!
//! A mark on the wrong line is worse than a question, so nothing is guessed:
//!
//! 1. A result that the teacher has given to a line goes there.
//! 2. Any other goes to the line that it spells exactly or, failing that, to the line that is alike.
//! 3. If several lines fit a result, or several results fit a line equally well, they wait for the
//!    teacher. With `Ali Mohamed` and `Mohamed Ali` on the list, `ali mohamed` waits.

use std::cell::LazyCell;

use super::{Assignment, ClassList, Pupil, spelling::Spelling};
use crate::rules::Alphabet;

/// Where one player's result goes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Placement {
    /// Its line, from 0.
    pub(super) line: Option<usize>,
    /// The lines that its name fits, unless the teacher has decided.
    pub(super) fitting_lines: Vec<usize>,
    spells_exactly: bool,
}

/// A placement for each of `pupils`, whose assignments must all apply to `list`.
pub(super) fn place(
    pupils: &[&Pupil],
    list: &ClassList,
    alphabet: &dyn Alphabet,
) -> Vec<Placement> {
    if list.is_empty() {
        return vec![Placement::default(); pupils.len()];
    }
    // This is the slow part, and a class whose names are all exact does not need it.
    let spellings = LazyCell::new(|| {
        list.names().iter().map(|name| Spelling::of(name, alphabet)).collect::<Vec<_>>()
    });
    let mut placements = Vec::new();
    for pupil in pupils {
        let mut placement = Placement::default();
        match &pupil.assignment {
            Some(Assignment::Line { name, earlier_namesakes }) => {
                placement.line = list.lines_named(name).get(*earlier_namesakes).copied();
            }
            Some(Assignment::Nobody | Assignment::Name(_)) => {}
            None => {
                placement.fitting_lines = list.lines_named(&pupil.name);
                placement.spells_exactly = !placement.fitting_lines.is_empty();
                if !placement.spells_exactly {
                    let own = Spelling::of(&pupil.name, alphabet);
                    let lines = 0..spellings.len();
                    placement.fitting_lines =
                        lines.filter(|&line| spellings[line].is_like(&own)).collect();
                }
            }
        }
        placements.push(placement);
    }
    place_the_undisputed(&mut placements, list.names().len());

    for (index, pupil) in pupils.iter().enumerate() {
        if let Some(Assignment::Name(name)) = &pupil.assignment {
            let lines = list.lines_named(name);
            let is_free = |line: &&usize| placements.iter().all(|other| other.line != Some(**line));
            placements[index].line = lines.iter().find(is_free).or(lines.first()).copied();
        }
    }
    placements
}

/// How many results want one line, by the strength of their claim.
#[derive(Clone, Copy, Default)]
struct Claims {
    assigned: usize,
    exact: usize,
    alike: usize,
}

/// Places each result that fits one line only, and fits it better than any other result does.
fn place_the_undisputed(placements: &mut [Placement], line_count: usize) {
    let mut claims = vec![Claims::default(); line_count];
    for placement in placements.iter() {
        if let Some(line) = placement.line {
            claims[line].assigned += 1;
        }
        for &line in &placement.fitting_lines {
            if placement.spells_exactly {
                claims[line].exact += 1;
            } else {
                claims[line].alike += 1;
            }
        }
    }
    for placement in placements {
        let [line] = placement.fitting_lines[..] else { continue };
        let Claims { assigned, exact, alike } = claims[line];
        let as_good = if placement.spells_exactly { exact } else { exact + alike };
        if assigned == 0 && as_good == 1 {
            placement.line = Some(line);
        }
    }
}
