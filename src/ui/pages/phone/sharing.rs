//! Sharing a result, and making a link to the number just played.

use yew::prelude::*;

use crate::{
    challenge::Challenge,
    games::phone::ChosenNumber,
    profile::saves::Slot,
    rules::phone::Game,
    solver,
    ui::{
        components::{Button, Toggle},
        hooks::{use_language, use_sending, use_solved, use_visit},
        route::Route,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) slot: Slot,
    pub(crate) game: Game,
}

#[component]
pub(crate) fn Sharing(&Props { slot, ref game }: &Props) -> Html {
    let (language, visit, (send, sent)) = (use_language(), use_visit(), use_sending());
    let (settings, secret) = (game.settings(), game.secret());
    let has_par = slot.date().map(|_| (settings.rule(), secret));
    let par = use_solved(has_par, |of| of.map(|(rule, secret)| solver::play_for_par(rule, secret)));
    let shows_link = use_state(|| false);
    let wants_hints = use_state(|| true);

    // Passing a link on can take help away, but never give it back.
    let allows_hints = settings.allows_hints() && *wants_hints;
    let challenge = Challenge::from(ChosenNumber::new(settings.with_hints(allows_hints), secret));
    let link = visit.link_to(Route::Challenge(challenge.into()));
    let send_link = {
        let link = link.clone();
        send.reform(move |()| link.clone())
    };
    let share = {
        let day = slot.date().map(|date| visit.link_to(Route::Daily(date)));
        let (game, link, par) = (game.clone(), day.unwrap_or_else(|| link.clone()), par.clone());
        send.reform(move |()| {
            // A press can come before the par does.
            let at_once = || has_par.map(|(rule, secret)| solver::par(rule, secret));
            language.shared_result(slot, &game, par.as_deref().copied().or_else(at_once), &link)
        })
    };
    let show_link = shows_link.setter();

    html! {
        <div class="sharing">
            if has_par.is_some() {
                <p class="par">
                    if let Some(&par) = par.as_deref() {
                        <span data-testid="par" data-value={par.to_string()}>{ language.par(par, settings) }</span>
                    }
                </p>
            }
            <div class="actions">
                <Button label={language.share()} hook="share" onpress={share} />
                <Button label={language.challenge_someone()} hook="challenge" onpress={move |()| show_link.set(true)} />
            </div>
            <p class="unseen" role="status">{ shows_link.then(|| language.link_ready()) }</p>
            if *shows_link {
                <p class="address" data-testid="challenge-link" data-value={link.clone()}>{ &link }</p>
                if settings.allows_hints() {
                    <Toggle label={language.hints_option()} checked={allows_hints} ontoggle={wants_hints.setter()} />
                }
                <Button label={language.send_link()} onpress={send_link} />
            }
            { sent }
        </div>
    }
}
