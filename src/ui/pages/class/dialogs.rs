//! The dialogs that a pupil's row opens.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    challenge::{ClassRow, Line, Table},
    profile::challenges::class,
    text::{Language, isolated},
    ui::{
        challenge_tab,
        components::{Button, Dialog, Question},
        hooks::{use_language, use_profile},
        pages::any_game,
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Asked {
    Remove,
    /// To give the row to a line of the class list.
    Assign,
    /// To see the row's game with that index. It is unfinished, so it has no page of its own.
    Moves(usize),
}

#[derive(Clone, PartialEq, Properties)]
pub(super) struct Props {
    pub(super) table: Rc<Table>,
    pub(super) row: Rc<ClassRow>,
    pub(super) asked: Asked,
    pub(super) hides_names: bool,
    pub(super) onclose: Callback<()>,
}

#[component]
pub(super) fn RowDialog(props: &Props) -> Html {
    let Props { table, row, asked, hides_names, onclose } = props;
    let language = use_language();
    let profile = use_profile();
    let round = use_state(|| 0);
    let challenge = table.challenge;
    let pupil = isolated(&language.pupil(row, *hides_names));
    match *asked {
        Asked::Remove => {
            let row = row.clone();
            let onagree = onclose.reform(move |()| {
                class::remove_row(&profile, challenge, &row);
                // If that pupil played in this tab, Back must not open a new board in their name.
                challenge_tab::ask_name_again(challenge);
            });
            html! {
                <Question
                    title={language.remove_row_question(&pupil)}
                    consequence={language.remove_row_consequence()}
                    agree={language.delete()}
                    {onagree}
                    oncancel={onclose}
                />
            }
        }
        Asked::Assign => html! { <AssignDialog ..props.clone() /> },
        Asked::Moves(index) => html! {
            if let Some(played) = row.games.get(index) {
                <Dialog title={language.game_of_pupil(played.index + 1, &pupil)} {onclose}>
                    <p>{ language.moves_so_far(played.game.summary().map_or(0, |summary| summary.guesses())) }</p>
                    { any_game::replay(language, &played.game, &round).moves }
                    <Button label={language.close()} onpress={onclose} />
                </Dialog>
            }
        },
    }
}

/// Asks whose a result is, with a button for each line of the class list.
#[component]
fn AssignDialog(Props { table, row, onclose, .. }: &Props) -> Html {
    let language = use_language();
    let profile = use_profile();
    let give_to = |line: Option<usize>| {
        let profile = profile.clone();
        let table = table.clone();
        let row = row.clone();
        onclose.reform(move |()| class::assign(&profile, &table, &row, line))
    };
    let signed = match row.signed_name() {
        "" => language.anonymous(),
        name => isolated(name),
    };

    html! {
        <Dialog title={language.whose_result(&signed)} {onclose}>
            <ul class="listed-names">
                for line in table.lines_for(row, &*profile.alphabet) {
                    <li>
                        <span translate="no"><Button label={line.name.to_owned()} onpress={give_to(Some(line.index))} /></span>
                        <small>{ note_on_line(language, table, row, line) }</small>
                    </li>
                }
            </ul>
            <div class="actions">
                <Button label={language.cancel()} onpress={onclose} />
                <Button label={language.nobody_listed()} onpress={give_to(None)} />
            </div>
        </Dialog>
    }
}

/// What tells `line` from a namesake's, and what giving `row` to it does to the result that it has.
fn note_on_line(language: Language, table: &Table, row: &ClassRow, line: Line) -> String {
    let mut notes = Vec::new();
    if table.list.names().iter().filter(|name| *name == line.name).count() > 1 {
        notes.push(language.line_of_the_list(line.index + 1));
    }
    if row.line == Some(line.index) {
        notes.push(language.current_line());
    } else if line.row.is_some() && row.line.is_some() {
        notes.push(language.replaces_a_result());
    } else if line.row.is_some() {
        notes.push(language.joins_a_result());
    }
    notes.join(" · ")
}
