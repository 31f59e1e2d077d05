//! The class's results: the table, its histogram and its spreadsheet.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::unfinished::UnfinishedGame;
use crate::{
    browser::files,
    challenge::{Challenge, ClassRow, Column, Histogram, Invitation, Order, PupilGame},
    profile::{
        Id,
        challenges::class,
        preferences::{HiddenNames, Preference},
    },
    text::Language,
    ui::{
        components::{Button, Toggle, histogram},
        hooks::{use_language, use_preference, use_profile, use_stored},
        route::Route,
    },
};

/// An ordinary class is drawn at once. A larger one is drawn so many rows at a time.
const ROWS_PER_FRAME: usize = 50;
const FRAME_MS: u32 = 16;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) invitation: Invitation,
}

#[component]
pub(super) fn Results(Props { invitation }: &Props) -> Html {
    let (language, profile) = (use_language(), use_profile());
    let challenge = invitation.challenge;
    let rows = use_stored(challenge, |profile, &challenge| class::rows(profile, challenge));
    let bars =
        use_memo(rows.clone(), |rows| Histogram::of(rows.iter().flat_map(|row| row.games())));
    let hides_names = use_preference::<HiddenNames>().is_some_and(|hidden| hidden.0);
    let order = use_state(Order::default);
    let sorted = order.sorted(&rows, hides_names);
    let drawn = use_state(|| ROWS_PER_FRAME);
    use_effect_with((drawn.clone(), rows.len()), |(drawn, rows)| {
        let (set, more) = (drawn.setter(), **drawn + ROWS_PER_FRAME);
        let next_frame = (**drawn < *rows).then(|| Timeout::new(FRAME_MS, move || set.set(more)));
        move || drop(next_frame)
    });

    let onsave = {
        let (invitation, rows, profile) = (invitation.clone(), sorted.clone(), profile.clone());
        move |()| {
            let file = language.spreadsheet(&invitation, &rows, hides_names, &*profile.clock);
            // Only a sandboxed frame refuses, and the table is still on the page.
            let _ = files::download(&invitation.spreadsheet_name(), "text/csv", &file);
        }
    };
    let heading = |column: Column| {
        let direction = if order.descending { "descending" } else { "ascending" };
        let (sort, next) = (order.setter(), order.by(column));
        html! {
            <th scope="col" aria-sort={(column == order.column).then_some(direction)}>
                <button type="button" data-repeats="" onclick={move |_| sort.set(next)}>{ language.column(column) }</button>
            </th>
        }
    };

    html! {
        <section class="panel">
            <div class="class-tools">
                <h2>{ language.class_results(rows.len()) }</h2>
                <Toggle
                    label={language.hide_names()}
                    checked={hides_names}
                    ontoggle={move |hides| HiddenNames(hides).choose(&profile)}
                />
                <Button label={language.save_csv()} hook="class-csv" onpress={onsave} />
            </div>
            if rows.is_empty() {
                <p>{ language.no_results() }</p>
            } else {
                { rounds_by_guesses(language, &bars) }
                <div class="class-table">
                    <table>
                        <thead>
                            <tr>
                                { for Column::of(challenge).into_iter().map(heading) }
                                <th scope="col">{ language.pupil_games() }</th>
                            </tr>
                        </thead>
                        <tbody>
                            for row in sorted.iter().take(*drawn) {
                                <PupilRow key={row.player} row={row.clone()} {challenge} {hides_names} />
                            }
                        </tbody>
                    </table>
                </div>
            }
        </section>
    }
}

fn rounds_by_guesses(language: Language, Histogram { won, lost }: &Histogram) -> Html {
    let won = won.iter().map(|bar| (language.bar(bar), bar.rounds));
    let bars = Vec::from_iter(won.chain([(language.lost_rounds(), *lost)]));
    let heading = html! { <h3>{ language.class_histogram() }</h3> };
    histogram(heading, &bars, |guesses, rounds| language.rounds_in_bar(guesses, rounds))
}

/// Sorting leaves these as they are, so it moves rows without drawing them again.
#[derive(PartialEq, Properties)]
struct RowProps {
    row: Rc<ClassRow>,
    challenge: Challenge,
    hides_names: bool,
}

#[component]
fn PupilRow(&RowProps { ref row, challenge, hides_names }: &RowProps) -> Html {
    let (language, profile) = (use_language(), use_profile());
    let (pupil, remarks) = (language.pupil(row, hides_names), language.remarks(row, challenge));
    let name = if hides_names { pupil.clone() } else { row.name.clone() };

    html! {
        <tr
            data-testid="class-row"
            data-name={name}
            data-won={row.tally.won.to_string()}
            data-guesses={row.tally.guesses.to_string()}
        >
            <th scope="row">
                <bdi>{ &pupil }</bdi>
                if !remarks.is_empty() {
                    <small>{ remarks }</small>
                }
            </th>
            for column in Column::of(challenge).into_iter().skip(1) {
                <td>{ language.cell(row, column, hides_names, &*profile.clock) }</td>
            }
            <td>{ for row.entries.iter().map(|entry| game_link(language, entry, &pupil)) }</td>
        </tr>
    }
}

fn game_link(language: Language, entry: &PupilGame, pupil: &str) -> Html {
    let number = entry.index + 1;
    let title = language.game_of_pupil(number, pupil);
    html! {
        if let Some(Ok(record)) = entry.record.clone().map(Id::try_from) {
            <a href={Route::Game(record)} data-testid="record-link" aria-label={title}>{ number }</a>
        } else {
            <UnfinishedGame {number} {title} game={entry.game.clone()} />
        }
    }
}
