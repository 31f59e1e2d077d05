//! The class's results: the table, who is missing, the histogram, and the ways to take them away.

use std::rc::Rc;

use yew::prelude::*;

use super::table::ClassTable;
use crate::{
    browser::files,
    challenge::{Histogram, Invitation, Order, Table, tab_separated},
    games::Kind,
    profile::{
        backup::Scope,
        preferences::{HiddenNames, Preference},
    },
    text::Language,
    ui::{
        components::{Button, Toggle, histogram},
        hooks::{
            use_export, use_hidden_names, use_language, use_page_state, use_profile, use_sending,
        },
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) invitation: Invitation,
    pub(super) table: Rc<Table>,
}

#[component]
pub(super) fn Results(Props { invitation, table }: &Props) -> Html {
    let language = use_language();
    let profile = use_profile();
    let export = use_export();
    let (send, sent) = use_sending();
    let hides_names = use_hidden_names();
    let order = use_page_state("class-order", Order::default);
    let was_moved = use_state(|| false);
    let challenge = table.challenge;
    let rows = order.sorted(&table.rows, hides_names);

    let spreadsheet = {
        let invitation = invitation.clone();
        let table = table.clone();
        let rows = rows.clone();
        let profile = profile.clone();
        Callback::from(move |()| {
            language.spreadsheet(&invitation, &table, &rows, hides_names, &*profile.clock)
        })
    };
    let onsave = {
        let name = invitation.spreadsheet_name();
        let spreadsheet = spreadsheet.clone();
        // Only a sandboxed frame refuses, and the table can still be copied.
        move |()| _ = files::download(&name, "text/csv", &language.csv_file(&spreadsheet.emit(())))
    };
    let oncopy = send.reform(move |()| tab_separated(&spreadsheet.emit(())));
    let ontoggle = move |hides| HiddenNames(hides).choose(&profile);
    let onmove = {
        let was_moved = was_moved.setter();
        move |()| {
            export.emit(Scope::Class(challenge));
            was_moved.set(true);
        }
    };

    html! {
        <section class="panel results">
            <div class="class-tools">
                <h2>{ language.class_results(rows.len()) }</h2>
                <Toggle
                    label={language.hide_names()}
                    checked={hides_names}
                    {ontoggle}
                />
            </div>
            { missing(language, table, hides_names) }
            if !rows.is_empty() {
                <ClassTable table={table.clone()} {rows} order={*order} onsort={order.setter()} {hides_names} />
                <small>{ legend(language, challenge.settings().kind()) }</small>
            }
            <div class="actions">
                <Button label={language.save_csv()} test_id="class-csv" onpress={onsave} />
                <Button label={language.copy_table()} test_id="class-copy" onpress={oncopy} />
                <Button label={language.move_results()} onpress={onmove} />
            </div>
            if *was_moved {
                <p role="status">{ language.move_results_help() }</p>
            }
            { sent }
            { rounds_by_guesses(language, &table.histogram()) }
        </section>
    }
}

fn missing(language: Language, table: &Table, hides_names: bool) -> Html {
    let names = table.missing();
    let unplaced = table.unplaced_rows();
    html! {
        <>
            if unplaced > 0 && !hides_names {
                <p class="unplaced">{ language.unplaced_results(unplaced) }</p>
            }
            if !names.is_empty() {
                <div class="missing">
                    <h3>{ language.missing_pupils(names.len()) }</h3>
                    if !hides_names {
                        <ul translate="no">
                            for name in names {
                                <li dir="auto" data-testid="class-missing" data-name={name.to_owned()}>{ name }</li>
                            }
                        </ul>
                    }
                </div>
            } else if !table.list.is_empty() {
                <p>{ language.nobody_is_missing() }</p>
            }
        </>
    }
}

fn legend(language: Language, kind: Kind) -> String {
    match kind {
        Kind::Phone => [language.method_of_clues(), language.rounds_legend()].join(" "),
        Kind::Mystery => [language.method_of_halving(), language.rounds_legend()].join(" "),
        Kind::Campaign => [language.method_of_halving(), language.match_legend()].join(" "),
        Kind::Puzzle | Kind::PhoneComputer | Kind::MysteryComputer => language.rounds_legend(),
    }
}

fn rounds_by_guesses(language: Language, Histogram { won, lost }: &Histogram) -> Html {
    let won = won.iter().map(|bar| (language.bar(bar), bar.rounds));
    let bars = Vec::from_iter(won.chain([(language.lost_rounds(), *lost)]));
    let heading = html! { <h3>{ language.class_histogram() }</h3> };
    histogram(heading, &bars, |guesses, rounds| language.rounds_in_bar(guesses, rounds))
}
