//! The bar of links and switches above every page.

use yew::prelude::*;

use super::{
    components::{Button, Icon},
    focus,
    hooks::{use_language, use_profile},
    route::Route,
};
use crate::profile::preferences::{Preference, Theme};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) route: Route,
    pub(super) theme: Theme,
}

#[component]
pub(super) fn Header(&Props { route, theme }: &Props) -> Html {
    let (language, profile) = (use_language(), use_profile());
    let (other_theme, icon, theme_label) = match theme {
        Theme::Light => (Theme::Dark, Icon::Moon, language.dark_theme()),
        Theme::Dark => (Theme::Light, Icon::Sun, language.light_theme()),
    };
    let switch_language = {
        let profile = profile.clone();
        move |()| language.next().choose(&profile)
    };
    let switch_theme = move |()| other_theme.choose(&profile);
    let current = |page| (route == page).then_some("page");

    html! {
        <header class="bar">
            <a href={Route::Home} aria-current={current(Route::Home)}>{ language.site_name() }</a>
            <nav onmousedown={focus::keep_in_entry}>
                <a href={Route::Scores} aria-current={current(Route::Scores)}>{ language.scores() }</a>
                <span lang={language.next().tag()}>
                    <Button label={language.next().own_name()} repeats=true onpress={switch_language} />
                </span>
                <Button label={theme_label} only={icon} repeats=true onpress={switch_theme} />
            </nav>
        </header>
    }
}
