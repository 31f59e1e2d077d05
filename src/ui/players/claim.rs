//! « C'est moi », with the questions that it may call for, and its undoing.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    profile::{
        PlayerId,
        players::{
            claim::{claim, questions, unjoin},
            is_unused, restore,
        },
    },
    rules::Name,
    text::{Language, isolated},
    ui::{
        components::{Button, Look, Question},
        focus,
        hooks::{AppContext, Notice, use_language, use_stored, use_visit},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) player: PlayerId,
}

/// Shows nothing for the current player.
#[component]
pub(crate) fn Claim(&Props { player }: &Props) -> Html {
    let (language, visit) = (use_language(), use_visit());
    let (label, is_current, is_unused) = &*use_stored(player, |profile, &player| {
        let label = profile.history().players.label(player);
        (label, player == profile.current_id(), is_unused(profile))
    });
    let asked = use_state(|| None::<[Name; 2]>);
    if *is_current {
        return Html::default();
    }
    let set_asked = asked.setter();
    let cancel = Callback::from(move |()| set_asked.set(None));
    let join = {
        let visit = visit.clone();
        cancel.reform(move |()| {
            claim(&visit.profile, player);
            tell(&visit, Notice::Claimed);
        })
    };
    let onpress = {
        let (visit, join, asked) = (visit.clone(), join.clone(), asked.setter());
        move |()| match questions(&visit.profile, player) {
            Ok(questions) if questions.names.is_none() => join.emit(()),
            Ok(questions) => asked.set(questions.names),
            Err(_) => tell(&visit, Notice::NameTaken),
        }
    };
    let question = asked.as_ref().map(|names| language.claim_question(names));
    let look = if *is_unused { Look::Main } else { Look::Plain };

    html! {
        <div class="claim">
            <p>{ language.claim_offer(&isolated(&language.name_of(&label.name))) }</p>
            <Button label={language.this_is_me()} {look} test_id="claim" {onpress} />
            if label.is_imported && !is_unused {
                <Button label={language.restore_one()} onpress={restoring(&visit, vec![player])} />
            }
            if let Some((title, consequence, agree)) = question {
                <Question {title} {consequence} {agree} onagree={join} oncancel={cancel} />
            }
        </div>
    }
}

/// A button for each of the ids `joined` to the current player.
pub(crate) fn unjoin_buttons(
    language: Language,
    visit: &AppContext,
    joined: &[(PlayerId, Name)],
) -> Html {
    let button = |&(id, ref name): &(PlayerId, Name)| {
        let visit = visit.clone();
        let onpress = move |()| {
            unjoin(&visit.profile, id);
            tell(&visit, Notice::Unjoined);
        };
        let label = language.unjoin(&isolated(&language.name_of(name)));
        html! { <Button {label} test_id="unjoin" {onpress} /> }
    };
    joined.iter().map(button).collect()
}

pub(super) fn restoring(visit: &AppContext, players: Vec<PlayerId>) -> Callback<()> {
    let visit = visit.clone();
    Callback::from(move |()| {
        restore(&visit.profile, &players);
        tell(&visit, Notice::Restored(players.len()));
    })
}

/// Answers a press whose button goes.
pub(super) fn tell(visit: &AppContext, notice: Notice) {
    visit.notify.emit(Some(notice));
    // A dialog has first to let go of the focus.
    Timeout::new(0, focus::to_page).forget();
}
