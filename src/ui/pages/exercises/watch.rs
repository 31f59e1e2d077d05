//! The pupil's function and the site's computer play the same secret, side by side, move by move.

use gloo_timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{board, verdict::explanation};
use crate::{
    browser::page::reveal_first,
    games::{
        Refusal,
        exercises::{Board, Exercise, StepResult, Verdict},
    },
    rules::phone::{Rule, Settings},
    solver,
    text::Language,
    ui::{
        components::{Button, Form, Look, NumberField, text_of},
        hooks::{use_language, use_solved},
    },
};

const MOVE_MS: u32 = 700;
const UNHURRIED_MOVES: usize = 7;
/// A program that counts from 1 to 100 must not take a minute to watch. After its first moves, the
/// rest of a game is shown in at most this many quick jumps.
const MOST_JUMPS: usize = 40;
const JUMP_MS: u32 = 40;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) exercise: Exercise,
    pub(super) game: Verdict,
    pub(super) is_playing: bool,
    pub(super) onend: Callback<()>,
    /// Asks for a game on this secret or, with none, for the worst game.
    pub(super) onwatch: Callback<Option<String>>,
}

#[component]
pub(super) fn Watch(props: &Props) -> Html {
    let language = use_language();
    let pupil = props.game.case.as_ref().and_then(Board::of);
    let computer = use_computer_game(pupil.as_ref());
    let boards = pupil.as_ref().zip(computer.as_ref());
    let total = boards.map(|(pupil, computer)| pupil.move_count().max(computer.move_count()));

    let secret_choice = use_secret_choice(props.exercise, &props.onwatch);
    let played = use_state(|| 0);
    let rewound_to = use_state(|| None::<usize>);
    use_effect_with((*played, total, props.is_playing), {
        let onend = props.onend.clone();
        let set_played = played.setter();
        let has_no_game = pupil.is_none();
        move |&(played, total, is_playing)| {
            let mut timer = None;
            if played == 0 && total.is_some() {
                reveal_first(".python-results");
            }
            if has_no_game || total.is_some_and(|total| played >= total) {
                onend.emit(());
            } else if is_playing && let Some(total) = total {
                let is_hurried = played >= UNHURRIED_MOVES;
                let delay = if is_hurried { JUMP_MS } else { MOVE_MS };
                let moves = if is_hurried { total.div_ceil(MOST_JUMPS) } else { 1 };
                timer = Some(Timeout::new(delay, move || set_played.set(played + moves)));
            }
            move || drop(timer)
        }
    });
    let total = total.unwrap_or_default();
    let shown = if props.is_playing { *played } else { rewound_to.unwrap_or(total) };
    let oninput = move |event: InputEvent| {
        rewound_to.set(event.target_unchecked_into::<HtmlInputElement>().value().parse().ok());
    };

    let has_failed = props.game.result != StepResult::Right;
    let pupils_win = props.game.guesses_to_win();
    let computers_win = computer.as_ref().and_then(Board::guesses_to_win);
    html! {
        <div class="watch">
            if let Some((pupil, computer)) = boards {
                { board::secret(language, pupil) }
                <div class="watched-boards" data-exercise={props.exercise.name()}>
                    { side(language, language.your_program(), pupil, pupils_win, shown, "row") }
                    { side(language, language.sites_computer(), computer, computers_win, shown, "computer-row") }
                </div>
            }
            <div role="status">
                if !props.is_playing {
                    if boards.is_some() && !has_failed {
                        <h2>{ language.who_wins(pupils_win, computers_win) }</h2>
                    }
                    { explanation(language, &props.game) }
                }
            </div>
            if !props.is_playing && boards.is_some() {
                <input
                    type="range"
                    max={total.to_string()}
                    value={shown.to_string()}
                    aria-label={language.replay_slider()}
                    {oninput}
                />
                { secret_choice }
            }
        </div>
    }
}

/// The game that the site's computer plays on the same secret, once it has thought it through.
#[hook]
fn use_computer_game(pupil: Option<&Board>) -> Option<Board> {
    let phone_secret = match pupil {
        Some(&Board::Phone { secret, .. }) => Some(secret),
        Some(Board::Mystery { .. }) | None => None,
    };
    let phone_rows =
        use_solved(phone_secret, |&secret| Some(solver::computer_game(Rule::Bac, secret?)));
    Some(match *pupil? {
        Board::Phone { secret, .. } => {
            let rows = phone_rows?.iter().take(Settings::default().tries()).copied().collect();
            Board::Phone { secret, rows }
        }
        Board::Mystery { range, secret, .. } => {
            Board::Mystery { range, secret, rows: range.halving(secret.unwrap_or(range.lowest())) }
        }
    })
}

/// One player's board after `shown` moves, and how near they are to the secret.
fn side(
    language: Language,
    name: String,
    board: &Board,
    guesses_to_win: Option<usize>,
    shown: usize,
    test_id: &'static str,
) -> Html {
    let guesses_to_win = guesses_to_win.filter(|&guesses| guesses <= shown);
    let standing = match (guesses_to_win, board) {
        (Some(guesses), _) => language.found_in(guesses),
        (None, Board::Phone { .. }) => language.numbers_left(board.numbers_left_after(shown)),
        (None, Board::Mystery { .. }) => language.secrets_left(board.numbers_left_after(shown)),
    };
    html! {
        <section data-won={guesses_to_win.map(|_| "")}>
            <h3>{ name }</h3>
            { board::moves(language, board, shown, test_id) }
            <p>{ standing }</p>
        </section>
    }
}

/// The field and the buttons that ask for another game.
#[hook]
fn use_secret_choice(exercise: Exercise, onwatch: &Callback<Option<String>>) -> Html {
    let language = use_language();
    let field = use_node_ref();
    let refusal = use_state(|| None::<Refusal>);
    let onsubmit = {
        let field = field.clone();
        let onwatch = onwatch.clone();
        let set_refusal = refusal.setter();
        move |()| match exercise.read_secret(&text_of(&field)) {
            Ok(secret) => onwatch.emit(Some(secret)),
            Err(error) => set_refusal.set(Some(error.into())),
        }
    };
    html! {
        <div class="secret-choice">
            <Form submit={language.play_secret()} look={Look::Plain} {onsubmit}>
                <NumberField node={field} label={language.choose_secret()} />
            </Form>
            <Button label={language.worst_game()} onpress={onwatch.reform(|()| None)} />
            if let Some(refusal) = *refusal {
                <p role="alert">{ language.refusal(refusal) }</p>
            }
        </div>
    }
}
