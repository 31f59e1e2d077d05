//! The bar of links and switches above every page.

use yew::prelude::*;

use super::{
    components::{Button, Icon},
    focus,
    hooks::{use_language, use_profile},
    players::PlayersButton,
    route::Route,
};
use crate::profile::preferences::{Preference, Theme};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) route: Route,
    pub(super) theme: Theme,
}

#[component]
pub(super) fn Header(Props { route, theme }: &Props) -> Html {
    let language = use_language();
    let profile = use_profile();
    let (other_theme, icon, theme_label) = match theme {
        Theme::Light => (Theme::Dark, Icon::Moon, language.dark_theme()),
        Theme::Dark => (Theme::Light, Icon::Sun, language.light_theme()),
    };
    let other_language = language.next();
    let switch_language = {
        let profile = profile.clone();
        move |_| other_language.choose(&profile)
    };
    let switch_theme = move |()| other_theme.choose(&profile);
    let is_projected = matches!(route, Route::Class(_) | Route::HandIn(_) | Route::Game(_));
    let aria_current = |page| (*route == page).then_some("page");

    // A narrow screen shows the `brief` form of each label instead of the `full` one.
    html! {
        <header class="bar">
            <a href={Route::Home} aria-current={aria_current(Route::Home)}>{ language.site_name() }</a>
            <PlayersButton {is_projected} />
            <nav onmousedown={focus::keep_in_entry}>
                <a href={Route::Scores} aria-current={aria_current(Route::Scores)}>
                    <span class="brief">{ Icon::Podium.view() }</span>
                    <span class="full">{ language.scores() }</span>
                </a>
                <button type="button" class="button" lang={other_language.tag()} onclick={switch_language}>
                    <span class="brief" aria-hidden="true">{ other_language.tag() }</span>
                    <span class="full">{ other_language.own_name() }</span>
                </button>
                <Button label={theme_label} icon_only={icon} onpress={switch_theme} />
            </nav>
        </header>
    }
}
