//! A player's past games, newest first, each a link to its moves and review.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    profile::{PlayerId, saves::Record, scores::statistics::categories_played},
    ui::{
        components::{Pager, Picker, page_of},
        hooks::{use_history, use_language, use_page_state, use_profile},
        route::Route,
    },
};

const PAGE_LENGTH: usize = 10;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) player: PlayerId,
}

#[component]
pub(super) fn PastGames(&Props { player }: &Props) -> Html {
    let (language, profile) = (use_language(), use_profile());
    let (only, page) = (use_page_state("category", || None), use_page_state("page", || 0));
    let categories = use_history(player, |history, &player| {
        categories_played(history, player, profile.clock.now())
    });
    let records = use_history((player, *only), |history, &(player, only)| {
        let is_wanted =
            |record: &&Rc<Record>| only.is_none_or(|category| record.category() == category);
        history.of(player).rev().filter(is_wanted).cloned().collect::<Vec<_>>()
    });
    if records.is_empty() && categories.is_empty() {
        return Html::default();
    }
    let line = |record: &Rc<Record>| {
        html! {
            <li>
                <a href={Route::Game(record.id.clone())} data-testid="record-link" data-won={record.summary.outcome.is_win().then_some("")}>
                    <span>{ language.slot(record.slot()) }</span>{ " " }
                    <b>{ language.outcome(&record.summary) }</b>{ " " }
                    <small>{ language.category(record.category()).1 }</small>{ " " }
                    <small>{ language.date(profile.clock.date_of(record.ended)) }</small>
                </a>
            </li>
        }
    };
    // The first option is all the games.
    let mut options = vec![language.all_games()];
    options.extend(categories.iter().map(|&category| language.category_in_full(category)));
    let picked = categories
        .iter()
        .position(|&category| Some(category) == *only)
        .map_or(0, |index| index + 1);
    let onpick = {
        let (categories, page) = (categories.clone(), page.setter());
        move |index: usize| {
            only.set(index.checked_sub(1).and_then(|index| categories.get(index).copied()));
            page.set(0);
        }
    };

    html! {
        <section class="panel">
            <h2>{ language.past_games() }</h2>
            if categories.len() > 1 {
                <Picker label={language.games_to_show()} {options} {picked} {onpick} />
            }
            <ul class="past">{ for page_of(&records, PAGE_LENGTH, *page).iter().map(line) }</ul>
            <Pager items={records.len()} length={PAGE_LENGTH} page={*page} onturn={page.setter()} />
        </section>
    }
}
