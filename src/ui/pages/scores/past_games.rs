//! Past games, newest first, with each challenge's results gathered by name.

use yew::prelude::*;

use crate::{
    profile::Record,
    ui::{
        components::Button,
        hooks::{use_history, use_language, use_profile},
        route::Route,
    },
};

const AT_FIRST: usize = 10;

#[component]
pub(super) fn PastGames() -> Html {
    let (language, profile) = (use_language(), use_profile());
    let shown = use_state(|| AT_FIRST);
    let (challenges, others) = &*use_history((), |history, ()| {
        let others =
            history.records().iter().rev().filter(|record| record.summary.kind.has_statistics());
        (history.challenges(), others.cloned().collect::<Vec<_>>())
    });
    if challenges.is_empty() && others.is_empty() {
        return Html::default();
    }
    let day_of = |instant| language.date(profile.clock.date_of(instant));
    let line = |record: &Record, subject: String, player: Option<String>| {
        html! {
            <li data-won={record.summary.outcome.is_win().then_some("")}>
                <bdi>{ subject }</bdi>{ " " }
                <b>{ language.outcome(&record.summary) }</b>
                <small>{ day_of(record.ended) }</small>
                <bdi>{ player }</bdi>
            </li>
        }
    };
    let game = |record: &Record| {
        format!("{} · {}", language.slot(record.slot()), language.kind(record.summary.kind).1)
    };
    let (count, has_more) = (*shown, others.len().max(challenges.len()) > *shown);

    html! {
        <section class="panel">
            <h2>{ language.past_games() }</h2>
            for (challenge, records) in challenges.iter().take(count) {
                <h3>{ language.challenge_of(&day_of(records.iter().map(|record| record.ended).min().unwrap_or_default())) }</h3>
                <small>{ language.phone_settings(challenge.game().settings()) }</small>
                <ul class="past">{ for records.iter().map(|record| line(record, language.player(&record.player), None)) }</ul>
                <a class="button" href={Route::Challenge(*challenge)}>{ language.open_challenge() }</a>
            }
            if !others.is_empty() {
                if !challenges.is_empty() {
                    <h3>{ language.other_games() }</h3>
                }
                <ul class="past">
                    { for others.iter().take(count).map(|record| line(record, game(record), Some(language.player(&record.player)))) }
                </ul>
            }
            // Once pressed, the button stays, so that it keeps the focus.
            if has_more || count > AT_FIRST {
                <Button label={language.show_more()} idle={!has_more} onpress={move |()| shown.set(count.saturating_mul(2))} />
            }
        </section>
    }
}
