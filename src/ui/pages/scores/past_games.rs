//! A player's past games, newest first, each a link to its moves and review.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    profile::{
        PlayerId, Profile,
        challenges::is_teacher,
        saves::{Record, Slot},
        scores::statistics::{Category, categories_played},
    },
    ui::{
        components::{Picker, page_of, pager},
        hooks::{use_history, use_language, use_page_state, use_player, use_profile},
        route::Route,
    },
};

const PAGE_LENGTH: usize = 10;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) player: PlayerId,
}

/// The part of a player's list that is on screen.
#[derive(Clone, Copy)]
struct Shown {
    player: PlayerId,
    /// With `None`, every kind of game is listed.
    only: Option<Category>,
    page: usize,
}

impl Shown {
    fn all_of(player: PlayerId) -> Self {
        Self { player, only: None, page: 0 }
    }
}

#[component]
pub(super) fn PastGames(&Props { player }: &Props) -> Html {
    let language = use_language();
    let profile = use_profile();
    let chosen = use_page_state("past games", || Shown::all_of(player));
    let shown = if chosen.player == player { *chosen } else { Shown::all_of(player) };
    let categories = use_history(player, |history, &player| {
        categories_played(history, player, profile.clock.now())
    });
    let viewer = use_player().id;
    let records = use_history((player, shown.only, viewer), |history, &(player, only, viewer)| {
        let is_wanted = |record: &&Rc<Record>| {
            only.is_none_or(|category| record.category() == category)
                && may_list(&profile, record, viewer)
        };
        let listed = history.of(player).rev().filter(is_wanted);
        listed.map(|record| (record.clone(), history.counts(record))).collect::<Vec<_>>()
    });
    if records.is_empty() && shown.only.is_none() {
        return Html::default();
    }
    let line = |(record, counts): &(Rc<Record>, bool)| {
        let date = language.date(profile.clock.date_of(record.ended));
        let (_, settings) = language.category(record.category());
        html! {
            <li>
                <a href={Route::Game(record.id.clone())} data-testid="record-link" data-won={record.summary.outcome.is_win().then_some("")}>
                    <span>{ language.slot(record.slot()) }</span>{ " " }
                    <b>{ language.outcome(&record.summary) }</b>{ " " }
                    <small>{ date }{ " · " }{ settings }</small>
                    if !counts {
                        { " " }<small>{ language.does_not_count() }</small>
                    }
                </a>
            </li>
        }
    };
    // The first option is all the games.
    let mut options = vec![language.all_games()];
    options.extend(categories.iter().map(|&category| language.category_in_full(category)));
    let picked = categories
        .iter()
        .position(|&category| Some(category) == shown.only)
        .map_or(0, |index| index + 1);
    let choose = Callback::from(chosen.setter());
    let onpick = {
        let categories = categories.clone();
        choose.reform(move |index: usize| {
            let only = index.checked_sub(1).and_then(|index| categories.get(index).copied());
            Shown { only, ..Shown::all_of(player) }
        })
    };
    let needs_filter =
        shown.only.is_some() || (records.len() > PAGE_LENGTH && categories.len() > 1);

    html! {
        <section class="panel">
            <h2>{ language.past_games() }</h2>
            if needs_filter {
                <Picker label={language.games_to_show()} {options} {picked} {onpick} />
            }
            <ul class="past">{ for page_of(&records, PAGE_LENGTH, shown.page).iter().map(line) }</ul>
            { pager(language, records.len(), PAGE_LENGTH, shown.page, &choose.reform(move |page| Shown { page, ..shown })) }
        </section>
    }
}

/// A pupil's game in a challenge is listed only for that pupil and for the teacher.
fn may_list(profile: &Profile, record: &Record, viewer: PlayerId) -> bool {
    let Slot::Challenge(challenge, _) = record.slot() else { return true };
    record.player == viewer || is_teacher(profile, challenge)
}
