//! The opponent who dodges. It chooses no number, and gives the answer that leaves the most
//! numbers possible.

use super::{Answer, Range};

/// What the dodger says to `guess`, when its earlier answers leave the numbers of `left`.
pub(super) fn answer(left: Range, guess: i32) -> Answer {
    let (lowest, highest) = (left.lowest(), left.highest());
    if guess < lowest {
        Answer::Higher
    } else if guess > highest {
        Answer::Lower
    } else if lowest == highest {
        Answer::Found
    } else if highest - guess >= guess - lowest {
        Answer::Higher
    } else {
        Answer::Lower
    }
}
