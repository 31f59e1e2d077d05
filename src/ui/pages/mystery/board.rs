//! A game of higher or lower, as the mystery pages and the campaign all draw it.

use yew::prelude::*;

use crate::{
    games::{Edit, Input, mystery::Line},
    rules::{
        Status,
        mystery::{Answer, Game, Range, Row},
    },
    text::{Language, spaced},
    ui::{
        components::{Keypad, entry_field, tries_left},
        hooks::EntryHandle,
        pages::game::secret,
    },
};

/// The number line. It is only a picture, so screen readers skip it.
pub(crate) fn number_line(language: Language, range: Range, rows: &[Row]) -> Html {
    let Line { ends: [first, last], is_zoomed, band, ticks, bounds: [below, above], found } =
        Line::new(range, rows);
    html! {
        <div class="line" aria-hidden="true" style={format!("--from:{};--to:{}", band.start, band.end)}>
            <div class="labels">
                <b>{ below.map(spaced) }</b><b>{ found.map(spaced) }</b><b>{ above.map(spaced) }</b>
            </div>
            <div class="track">
                for (index, at) in ticks.into_iter().enumerate() {
                    <i key={index} hidden={at.is_none()} style={format!("--at:{}", at.unwrap_or_default())} />
                }
            </div>
            <div class="ends">
                <span>{ spaced(first) }</span>
                <em>{ is_zoomed.then(|| language.zoomed()) }</em>
                <span>{ spaced(last) }</span>
            </div>
        </div>
    }
}

/// The number line and the range that is left, which stay in view, above the guesses.
pub(crate) fn line_and_guesses(language: Language, game: &Game) -> Html {
    let range = game.settings().range();
    let rows = game.rows();
    // Before the first guess, the message gives the range.
    let left = range.narrowed(rows).filter(|_| game.is_under_way());
    html! {
        <div class="hunt">
            <div class="pinned">
                { number_line(language, range, rows) }
                if !game.status().is_over() {
                    <small class="still-possible">{ left.map(|left| language.still_possible(left)) }</small>
                }
            </div>
            { guesses(language, rows) }
        </div>
    }
}

pub(crate) fn guesses(language: Language, rows: &[Row]) -> Html {
    html! {
        <ol class="guesses">
            for (index, row) in rows.iter().enumerate() {
                <li
                    key={index}
                    data-testid="row"
                    data-guess={row.guess().to_string()}
                    data-clue={clue_name(row.answer())}
                    data-in-view={(index + 1 == rows.len()).then_some("")}
                >
                    <b>{ spaced(row.guess()) }</b>
                    <small>{ language.answer(row.answer()) }</small>
                </li>
            }
        </ol>
    }
}

/// An answer, as `data-clue` names it.
pub(crate) fn clue_name(answer: Answer) -> &'static str {
    match answer {
        Answer::Found => "found",
        Answer::Lower => "lower",
        Answer::Higher => "higher",
    }
}

/// The entry and the keypad, with a ± key where the range has negatives.
pub(crate) fn number_pad(language: Language, entry: &EntryHandle, range: Range) -> Html {
    html! {
        <>
            { entry_field(entry, language.your_guess()) }
            <Keypad oninput={&entry.send}>
                if range.has_negatives() {
                    { sign_key(language.change_sign(), entry.send.reform(|()| Input::Edit(Edit::Sign))) }
                }
            </Keypad>
        </>
    }
}

/// A phone's numeric keyboard may have no `-`.
pub(super) fn sign_key(label: String, onpress: Callback<()>) -> Html {
    html! {
        <button type="button" class="button key" data-repeats="" onclick={onpress.reform(drop)}>
            { "±" }<span class="unseen">{ label }</span>
        </button>
    }
}

/// The last answer. Its guess comes first for screen readers, which skip a text that is unchanged.
pub(crate) fn reply(language: Language, game: &Game) -> Html {
    html! {
        <>
            <span class="unseen">{ game.rows().last().map(|row| spaced(row.guess()) + ". ") }</span>
            <strong>{ language.mystery_message(game) }</strong>
            // On screen the number follows, ringed.
            if game.status() == Status::Lost && game.undecided().is_none() {
                <span class="unseen">{ " " }{ spaced(game.secret()) }</span>
            }
        </>
    }
}

pub(crate) fn tries(language: Language, game: &Game) -> Html {
    html! {
        if let Some(left) = game.tries_left().filter(|_| !game.status().is_over()) {
            { tries_left(language, left, Some(game.rows().len())) }
        }
    }
}

/// What a finished game was hiding: its number, or all those that the dodger had left.
pub(super) fn hidden_numbers(language: Language, game: &Game) -> Html {
    match game.undecided() {
        Some(left) => secret(game.secret().to_string(), language.range(left)),
        None => revealed(game.secret()),
    }
}

pub(crate) fn revealed(number: i32) -> Html {
    secret(number.to_string(), spaced(number))
}
