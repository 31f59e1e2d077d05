//! The table itself: a row per pupil, under headings that sort.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::dialogs::{Asked, RowDialog};
use crate::{
    challenge::{Challenge, ClassRow, Column, Order, PupilGame, Table},
    profile::Id,
    text::{Language, isolated},
    ui::{
        hooks::{use_language, use_page_state, use_profile},
        route::Route,
    },
};

/// An ordinary class is drawn at once. A larger one is drawn in steps, with a frame between them.
const FIRST_ROWS: usize = 40;
const ROWS_PER_FRAME: usize = 130;
const FRAME_MS: u32 = 16;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) table: Rc<Table>,
    /// The rows of `table`, in `order`.
    pub(super) rows: Vec<Rc<ClassRow>>,
    pub(super) order: Order,
    pub(super) onsort: UseStateSetter<Order>,
    pub(super) hides_names: bool,
}

#[component]
pub(super) fn ClassTable(
    &Props { ref table, ref rows, order, ref onsort, hides_names }: &Props,
) -> Html {
    let language = use_language();
    let challenge = table.challenge;
    let asked = use_state(|| None);
    // After Back, as many rows are drawn at once as before, so that the page can scroll to its row.
    let drawn = use_page_state("class-rows", || FIRST_ROWS);
    use_effect_with((drawn.clone(), rows.len()), |(drawn, rows)| {
        let set = drawn.setter();
        let more = **drawn + ROWS_PER_FRAME;
        let next_frame = (**drawn < *rows).then(|| Timeout::new(FRAME_MS, move || set.set(more)));
        move || drop(next_frame)
    });
    let heading = |column: Column| {
        let direction = if order.descending { "descending" } else { "ascending" };
        let sort = onsort.clone();
        let next = order.by(column);
        let name = language.column(column);
        let short = language.short_column(column);
        html! {
            <th scope="col" class={class(column)} aria-sort={(column == order.column).then_some(direction)}>
                <button type="button" data-repeats="" title={short.as_ref().map(|_| name.clone())} onclick={move |_| sort.set(next)}>
                    { short.unwrap_or(name) }
                </button>
            </th>
        }
    };
    let can_assign = !table.list.is_empty() && !hides_names;

    html! {
        <div class="class-table" data-game={challenge.settings().kind().path()}>
            <table>
                <thead>
                    <tr>
                        { for Column::of(challenge).into_iter().map(heading) }
                        <td class="removal" />
                    </tr>
                </thead>
                <tbody>
                    for row in rows.iter().take(*drawn) {
                        <PupilRow key={row.id()} row={row.clone()} {challenge} {language} {hides_names} {can_assign} ask={asked.setter()} />
                    }
                </tbody>
            </table>
            if let Some((row, question)) = (*asked).clone() {
                <RowDialog table={table.clone()} {row} asked={question} {hides_names} onclose={move |()| asked.set(None)} />
            }
        </div>
    }
}

fn class(column: Column) -> Option<&'static str> {
    match column {
        Column::Rank => Some("ranking"),
        Column::Name => Some("who"),
        Column::Round(_) | Column::Help => Some("narrow"),
        Column::When => Some("when"),
        Column::Won | Column::Guesses | Column::Score | Column::Method => None,
    }
}

/// Sorting leaves these as they are, so it moves rows without drawing them again.
#[derive(PartialEq, Properties)]
struct RowProps {
    row: Rc<ClassRow>,
    challenge: Challenge,
    language: Language,
    hides_names: bool,
    can_assign: bool,
    ask: UseStateSetter<Option<(Rc<ClassRow>, Asked)>>,
}

#[component]
fn PupilRow(props: &RowProps) -> Html {
    let &RowProps { ref row, challenge, language, hides_names, .. } = props;
    let profile = use_profile();
    let pupil = language.pupil(row, hides_names);
    let cell = |column: Column| {
        if column == Column::Name {
            return name(props, &pupil);
        }
        let text = language.cell(row, column, &*profile.clock);
        let content = match column.game(challenge) {
            Some(index) => games(props, index, text, &pupil),
            None => text.into(),
        };
        html! { <td class={class(column)}>{ content }</td> }
    };

    html! {
        <tr
            data-testid="class-row"
            data-name={if hides_names { pupil.clone() } else { row.name().to_owned() }}
            data-won={row.tally.won.to_string()}
            data-guesses={row.tally.guesses.to_string()}
            data-method={row.tally.method().map(|percent| percent.to_string())}
            data-saw-answers={row.saw_answers().then_some("true")}
        >
            { for Column::of(challenge).into_iter().map(cell) }
            <td class="removal">
                <button type="button" data-testid="remove-row" aria-label={language.remove_row(&isolated(&pupil))} onclick={ask(props, Asked::Remove)}>
                    { "×" }
                </button>
            </td>
        </tr>
    }
}

fn name(props: &RowProps, pupil: &str) -> Html {
    let &RowProps { ref row, language, hides_names, can_assign, .. } = props;
    let remarks = language.remarks(row, hides_names);
    html! {
        <th scope="row" class={class(Column::Name)}>
            <bdi translate="no">{ pupil }</bdi>
            if can_assign {
                <button type="button" class="assign" data-unplaced={row.is_unplaced().then_some("")} aria-haspopup="dialog" onclick={ask(props, Asked::Assign)}>
                    { if row.is_unplaced() { language.who_is_it() } else { language.change_listed_name() } }
                </button>
            }
            if !remarks.is_empty() {
                <small>{ remarks }</small>
            }
        </th>
    }
}

fn ask(RowProps { row, ask, .. }: &RowProps, asked: Asked) -> Callback<MouseEvent> {
    let row = row.clone();
    let ask = ask.clone();
    Callback::from(move |_| ask.set(Some((row.clone(), asked))))
}

/// The links to the games of round `index`. The game that counts reads `text`, and any other `+`.
fn games(props: &RowProps, index: usize, mut text: String, pupil: &str) -> Html {
    let games = props.row.games.iter().enumerate().filter(|(_, game)| game.index == index);
    let opener = |(place, game): (usize, &PupilGame)| {
        let title = props.language.game_of_pupil(index + 1, pupil);
        let text = std::mem::replace(&mut text, "+".to_owned());
        match game.record.clone().map(Id::try_from) {
            Some(Ok(record)) => {
                html! { <a href={Route::Game(record)} data-testid="record-link" {title}>{ text }</a> }
            }
            Some(Err(_)) | None => html! {
                <button type="button" class="unfinished" aria-haspopup="dialog" {title} onclick={ask(props, Asked::Moves(place))}>
                    { text }
                </button>
            },
        }
    };
    games.map(opener).collect()
}
