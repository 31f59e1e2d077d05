//! Sharing a result, and making a challenge link.

use web_sys::HtmlTextAreaElement;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::share::{Delivery, deliver},
    games::phone::PhoneGame,
    rules::phone::Challenge,
    solver,
    ui::{
        components::{Button, Toggle},
        hooks::{use_language, use_solved, use_visit},
        route::Route,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) challenge: Challenge,
    /// The game that was just played. With none, there is only the link to show.
    #[prop_or_default]
    pub(crate) played: Option<PhoneGame>,
}

#[component]
pub(crate) fn Sharing(Props { challenge, played }: &Props) -> Html {
    let (language, visit, to_copy) = (use_language(), use_visit(), use_node_ref());
    let game = challenge.game();
    let daily = played.as_ref().filter(|played| played.origin.date().is_some());
    let has_par = daily.map(|_| (game.settings().rule(), game.secret()));
    let par = use_solved(has_par, |of| of.map(|(rule, secret)| solver::play_for_par(rule, secret)));
    let shows_link = use_state(|| played.is_none());
    let allows_hints = use_state(|| game.settings().allows_hints());
    let sent = use_state(|| None::<(Delivery, String)>);
    use_effect_with((to_copy.clone(), (*sent).clone()), |(to_copy, _)| {
        if let Some(text) = to_copy.cast::<HtmlTextAreaElement>() {
            // An element that cannot take the focus leaves it where it is.
            let _ = text.focus();
            text.select();
        }
    });

    let send = {
        let sent = sent.setter();
        Callback::from(move |text: String| {
            let sent = sent.clone();
            spawn_local(async move { sent.set(Some((deliver(&text).await, text))) });
        })
    };
    let challenge = Challenge::new(game.settings().with_hints(*allows_hints), game.secret());
    let link = visit.link_to(Route::Challenge(challenge));
    let send_link = {
        let link = link.clone();
        send.reform(move |()| link.clone())
    };
    let share = played.clone().map(|played| {
        let day = played.origin.date().map(|date| visit.link_to(Route::Daily(date)));
        let (link, par) = (day.unwrap_or_else(|| link.clone()), par.clone());
        send.reform(move |()| {
            // A press can come before the par does.
            let at_once = || has_par.map(|(rule, secret)| solver::par(rule, secret));
            language.shared_result(&played, par.as_deref().copied().or_else(at_once), &link)
        })
    });
    let news = match *sent {
        Some((Delivery::Copied, _)) => Some(language.copied()),
        Some((Delivery::Failed, _)) => None,
        Some((Delivery::Offered, _)) | None => shows_link.then(|| language.link_ready()),
    };
    let show_link = shows_link.setter();

    html! {
        <div class="sharing">
            if has_par.is_some() {
                <p class="par">
                    if let Some(&par) = par.as_deref() {
                        <span data-testid="par" data-value={par.to_string()}>{ language.par(par, game.settings()) }</span>
                    }
                </p>
            }
            if let Some(share) = share {
                <div class="actions">
                    <Button label={language.share()} hook="share" onpress={share} />
                    <Button label={language.challenge_someone()} hook="challenge" onpress={move |()| show_link.set(true)} />
                </div>
            }
            if *shows_link {
                <p class="address" data-testid="challenge-link" data-value={link.clone()}>{ &link }</p>
                <Toggle label={language.hints_option()} checked={*allows_hints} ontoggle={allows_hints.setter()} />
                <Button label={language.send_link()} onpress={send_link} />
            }
            <p class="announcement" role="status">{ news }</p>
            if let Some((Delivery::Failed, text)) = &*sent {
                <label class="field">
                    { language.copy_by_hand() }
                    <textarea ref={to_copy} readonly=true rows="6" value={text.clone()} />
                </label>
            }
        </div>
    }
}
