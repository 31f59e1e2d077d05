//! What a press in a pupil's row opens.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    challenge::{ClassRow, Table},
    profile::challenges::class,
    text::isolated,
    ui::{
        components::{Button, Dialog, Question},
        hooks::{use_language, use_profile},
        pages::any_game,
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Asked {
    Remove,
    /// To give the row to a name of the class list.
    Assign,
    /// The row's game in that place, which is unfinished: it has no record, and so no page.
    Moves(usize),
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) table: Rc<Table>,
    pub(super) row: Rc<ClassRow>,
    pub(super) asked: Asked,
    pub(super) hides_names: bool,
    pub(super) onclose: Callback<()>,
}

#[component]
pub(super) fn RowDialog(Props { table, row, asked, hides_names, onclose }: &Props) -> Html {
    let (language, profile, round) = (use_language(), use_profile(), use_state(|| 0));
    let (challenge, pupil) = (table.challenge, isolated(&language.pupil(row, *hides_names)));
    match *asked {
        Asked::Remove => {
            let row = row.clone();
            html! {
                <Question
                    title={language.remove_row(&pupil)}
                    consequence={language.remove_row_consequence()}
                    agree={language.delete()}
                    onagree={onclose.reform(move |()| class::remove_row(&profile, challenge, &row))}
                    oncancel={onclose}
                />
            }
        }
        Asked::Assign => {
            let give_to = |name: &str| {
                let (profile, row, name) = (profile.clone(), row.clone(), name.to_owned());
                onclose.reform(move |()| class::assign(&profile, challenge, &row, &name))
            };
            let names = |has_a_row: bool| {
                let others = table
                    .roll()
                    .filter(|&(_, held)| held.is_some() == has_a_row && held != Some(row));
                html! {
                    <div class="listed-names" translate="no">
                        for (name, _) in others {
                            <Button label={name.to_owned()} onpress={give_to(name)} />
                        }
                    </div>
                }
            };
            let signed = row.assignable().map(|pupil| &pupil.name).find(|name| !name.is_empty());
            html! {
                <Dialog title={language.whose_result(&signed.map_or(pupil, |name| isolated(name)))} {onclose}>
                    { names(false) }
                    if table.rows.iter().any(|other| other.listed.is_some() && other != row) {
                        <p>{ language.second_device() }</p>
                        { names(true) }
                    }
                    <div class="actions">
                        <Button label={language.cancel()} onpress={onclose} />
                        if row.listed.is_some() {
                            <Button label={language.nobody_listed()} onpress={give_to("")} />
                        }
                    </div>
                </Dialog>
            }
        }
        Asked::Moves(place) => html! {
            if let Some(played) = row.games.get(place) {
                <Dialog title={language.game_of_pupil(played.index + 1, &pupil)} {onclose}>
                    <p>{ language.moves_so_far(played.game.summary().map_or(0, |summary| summary.guesses())) }</p>
                    { any_game::replay(language, &played.game, &round).moves }
                    <Button label={language.close()} onpress={onclose} />
                </Dialog>
            }
        },
    }
}
