//! A game of higher or lower, as the mystery pages and the campaign all draw it.

use yew::prelude::*;

use super::number_line;
use crate::{
    rules::mystery::{Answer, Game, Range, Row},
    text::{Language, spaced},
    ui::parts::*,
};

/// The number line, what it shows in words, and the guesses.
pub(crate) fn board(language: Language, range: Range, rows: &[Row]) -> Html {
    let left = remark(language.still_possible(range.narrowed(rows)));
    block("hunt", [number_line(language, range, rows), left, guesses(language, rows)])
}

pub(crate) fn guesses(language: Language, rows: &[Row]) -> Html {
    let chip = |(index, row): (usize, &Row)| {
        let clue = match row.answer() {
            Answer::Found => "found",
            Answer::Lower => "lower",
            Answer::Higher => "higher",
        };
        html! {
            <li key={index} data-testid="row" data-guess={row.guess().to_string()} data-clue={clue}>
                { bold(spaced(row.guess())) }{ remark(language.answer(row.answer())) }
            </li>
        }
    };
    element("ol", "guesses", rows.iter().enumerate().map(chip))
}

/// The last answer. Its guess comes first for screen readers, which skip a text that is unchanged.
pub(crate) fn news(language: Language, game: &Game) -> Html {
    let guess = game.rows().last().map(|row| unseen(spaced(row.guess()) + "."));
    group([guess.unwrap_or_default(), words("strong", "", language.mystery_news(game))])
}

pub(crate) fn tries(language: Language, game: &Game) -> Html {
    let left = game.tries_left().filter(|_| !game.status().is_over());
    left.map(|left| tries_left(language, left, Some(game.rows().len()))).unwrap_or_default()
}

pub(crate) fn revealed(number: i32) -> Html {
    secret(&number, spaced(number))
}

pub(crate) fn keypad(language: Language, game: &Game, desk: &Desk) -> Html {
    let mut tools = Vec::new();
    if game.settings().range().lowest() < 0 {
        tools.push(sign_button(language.change_sign(), desk.press(Key::Sign)));
    }
    Keypad::new(language, desk, tools).view()
}

/// AZERTY's `-` is a 6, and a phone's numeric keyboard may have none.
pub(super) fn sign_button(label: String, on_press: Callback<()>) -> Html {
    html! {
        <button type="button" class="button key" onclick={Button::on_click(on_press, false)}>
            { "±" }{ unseen(label) }
        </button>
    }
}
