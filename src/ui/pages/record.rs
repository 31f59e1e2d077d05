//! A game on record, with its moves and its review.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    any_game,
    duels::Duels,
    game::{GameFrame, Replay},
    phone::SendToAFriend,
};
use crate::{
    browser::navigation,
    games::{AnyGame, Outcome, Stage},
    profile::{
        Id,
        challenges::{class, is_teacher},
        saves::{Origin, Record, Slot},
    },
    ui::{
        components::{Button, Question},
        hooks::{use_hidden_names, use_history, use_language, use_player, use_profile},
        route::Route,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) id: Id,
}

struct Found {
    record: Rc<Record>,
    /// The name of its player, or their number while a class's names are hidden.
    name: String,
    /// Whether it belongs to a challenge that this browser is the teacher's of.
    teaches: bool,
    /// Whether it shows the secret of a game that the viewer could still play.
    spoils: bool,
    /// Whether it is the finish that counts, when one game was finished on two devices.
    counts: bool,
}

#[component]
pub(super) fn RecordPage(Props { id }: &Props) -> Html {
    let language = use_language();
    let profile = use_profile();
    let viewer = use_player().id;
    let hides_names = use_hidden_names();
    let found = use_history((id.clone(), viewer, language, hides_names), |history, _| {
        let record = history.record(id)?;
        let number = hides_names.then(|| class::pupil_number(&profile, record)).flatten();
        let teaches = matches!(record.slot(), Slot::Challenge(challenge, _) if is_teacher(&profile, challenge));
        let label = history.players.label(record.player);
        let name = match number {
            Some(number) => language.pupil_number(number),
            // As in the class's table.
            None if teaches => language.name_of(&label.name),
            None => language.player(&label),
        };
        let spoils = !teaches && history.spoils(record, viewer);
        Some(Found {
            record: record.clone(),
            name,
            teaches,
            spoils,
            counts: history.counts(record),
        })
    });
    // Who answered the question, and whether they agreed: the next player is asked in turn.
    let answer = use_state(|| None);
    let round = use_state(|| 0);
    let Some(Found { record, name, teaches, spoils, counts }) = &*found else {
        return html! { <div class="sheet"><h1 tabindex="-1" data-focus="">{ language.no_such_game() }</h1></div> };
    };
    let heading = html! {
        <>
            <h1 tabindex="-1" data-focus="">{ language.slot(record.slot()) }</h1>
            <p>
                <b><bdi translate="no">{ name }</bdi></b>
                { format!(" · {}", language.date(profile.clock.date_of(record.ended))) }
            </p>
            <small>{ language.category(record.category()).1 }</small>
            if !counts {
                <p><small>{ language.does_not_count() }</small></p>
            }
        </>
    };
    let (back, label) = if let Slot::Challenge(challenge, _) = record.slot()
        && *teaches
    {
        (Route::Class(challenge.into()), language.class_page())
    } else {
        (Route::Scores, language.back_to_scores())
    };
    // Following the link would open the table or the list afresh, at its top and in its first order.
    let fragment = back.to_string();
    let onclick = move |event: MouseEvent| {
        let opens_a_tab = event.ctrl_key() || event.meta_key() || event.shift_key();
        if !opens_a_tab && navigation::go_back_to(&fragment) {
            event.prevent_default();
        }
    };
    let back = html! { <a class="button" href={back} {onclick}>{ label }</a> };

    if *spoils && *answer != Some((viewer, true)) {
        let set = |agrees: bool| {
            let answer = answer.setter();
            Callback::from(move |()| answer.set(Some((viewer, agrees))))
        };
        return html! {
            <div class="sheet">
                { heading }
                <p>{ language.shows_the_secret() }</p>
                <div class="actions">
                    <a class="button" data-look="main" href={Route::from(record.slot())}>{ language.play_it_first() }</a>
                    <Button label={language.show_anyway()} onpress={set(true)} />
                    { back }
                </div>
                if *answer != Some((viewer, false)) {
                    <Question
                        title={language.spoil_question()}
                        consequence={language.shows_the_secret()}
                        agree={language.show_anyway()}
                        onagree={set(true)}
                        oncancel={set(false)}
                    />
                }
            </div>
        };
    }

    // A link carries the name of whoever is playing, so they can only send a game of their own.
    let to_send = match &record.game {
        AnyGame::Phone(played) if record.player == viewer && *counts => {
            record.number_to_send().map(|number| (number, played.game.clone()))
        }
        _ => None,
    };
    let Replay { rule, moves, review } = any_game::replay(language, &record.game, &round);
    html! {
        <GameFrame stage={stage(record)} {rule}>
            <div class="record">
                <div>{ heading }</div>
                <h2>{ language.outcome(&record.summary) }</h2>
                { moves }
                <div class="actions">
                    { back }
                    if let Some((number, game)) = &to_send {
                        <SendToAFriend number={*number} game={game.clone()} is_reply={matches!(record.origin, Origin::Friend(_))} />
                    }
                </div>
                if let Some((number, _)) = to_send {
                    <Duels {number} />
                }
            </div>
            if review != Html::default() {
                <section class="panel record-review"><h2>{ language.review_heading() }</h2>{ review }</section>
            }
        </GameFrame>
    }
}

fn stage(record: &Record) -> Stage {
    match record.summary.outcome {
        Outcome::Unfinished => Stage::Playing,
        Outcome::Found { .. } => Stage::Won,
        Outcome::Missed => Stage::Lost,
        Outcome::Match { .. } | Outcome::AbandonedMatch => Stage::MatchOver,
    }
}
