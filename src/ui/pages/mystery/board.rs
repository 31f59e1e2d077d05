//! A game of higher or lower, as the mystery pages and the campaign all draw it.

use yew::prelude::*;

use crate::{
    games::{Edit, Input, mystery::Line},
    rules::mystery::{Answer, Game, Range, Row},
    text::{Language, spaced},
    ui::{
        components::{EntryField, Keypad, TriesLeft},
        hooks::{EntryHandle, use_language},
        pages::game::secret,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct LineProps {
    pub(crate) range: Range,
    pub(crate) rows: Vec<Row>,
}

/// Only a picture, which screen readers skip.
#[component]
pub(crate) fn NumberLine(LineProps { range, rows }: &LineProps) -> Html {
    let language = use_language();
    let Line { ends: [first, last], is_zoomed, band, ticks, bounds } = Line::new(*range, rows);
    html! {
        <div aria-hidden="true" style={format!("--from:{};--to:{}", band.start, band.end)}>
            <div class="labels">
                for bound in bounds {
                    <b>{ bound.map(spaced) }</b>
                }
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

/// The line, which stays in view, above the guesses. Those that are `blamed` contradict each other.
pub(crate) fn line_and_guesses(
    language: Language,
    range: Range,
    rows: &[Row],
    blamed: Vec<Row>,
) -> Html {
    html! {
        <div class="hunt">
            <div class="line">
                <NumberLine {range} rows={rows.to_vec()} />
                <small>{ language.still_possible(range.narrowed(rows)) }</small>
            </div>
            <Guesses rows={rows.to_vec()} {blamed} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct GuessesProps {
    pub(crate) rows: Vec<Row>,
    #[prop_or_default]
    pub(crate) blamed: Vec<Row>,
}

#[component]
pub(crate) fn Guesses(GuessesProps { rows, blamed }: &GuessesProps) -> Html {
    let language = use_language();
    let clue = |answer| match answer {
        Answer::Found => "found",
        Answer::Lower => "lower",
        Answer::Higher => "higher",
    };
    html! {
        <ol class="guesses">
            for (index, row) in rows.iter().enumerate() {
                <li
                    key={index}
                    data-testid="row"
                    data-guess={row.guess().to_string()}
                    data-clue={clue(row.answer())}
                    data-blamed={blamed.contains(row).then_some("")}
                >
                    <b>{ spaced(row.guess()) }</b>
                    <small>{ language.answer(row.answer()) }</small>
                </li>
            }
        </ol>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct PadProps {
    pub(crate) entry: EntryHandle,
    pub(crate) range: Range,
}

/// The entry and the keypad, with a ± key where the range has negatives.
#[component]
pub(crate) fn NumberPad(PadProps { entry, range }: &PadProps) -> Html {
    let language = use_language();
    html! {
        <>
            <EntryField entry={entry.clone()} label={language.your_guess()} />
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
pub(crate) fn news(language: Language, game: &Game) -> Html {
    html! {
        <>
            <span class="unseen">{ game.rows().last().map(|row| spaced(row.guess()) + ". ") }</span>
            <strong>{ language.mystery_news(game) }</strong>
        </>
    }
}

pub(crate) fn tries_left(game: &Game) -> Html {
    html! {
        if let Some(left) = game.tries_left().filter(|_| !game.status().is_over()) {
            <TriesLeft {left} used={game.rows().len()} />
        }
    }
}

pub(crate) fn revealed(number: i32) -> Html {
    secret(number.to_string(), spaced(number))
}
