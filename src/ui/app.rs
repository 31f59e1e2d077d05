//! The root: follows the address, the clock and other tabs, and draws the page at that address.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    components::{Later, SecondPart},
    focus,
    header::Header,
    hooks::{
        AppContext, Notice, UndoHistories, use_clock, use_other_tabs, use_persistence,
        use_preference, use_single_press,
    },
    keyboard::Keyboard,
    notices::Notices,
    pages::{CollectHandIns, page, use_second_part},
    route::Route,
};
use crate::{
    browser::{self, location, navigation},
    challenge::HandIn,
    profile::{Day, Profile, preferences::Theme},
    text::Language,
};

/// What the app needs from a browser. Tests and the release step give it stand-ins.
#[derive(Clone, PartialEq, Properties)]
pub(super) struct Props {
    pub(super) profile: Rc<Profile>,
    #[prop_or_default]
    pub(super) keyboard: Keyboard,
    /// Where the site is hosted, unless it runs from a disk.
    pub(super) address: Option<AttrValue>,
    pub(super) fragment: AttrValue,
    /// The browser's language and theme, which apply until the player chooses their own.
    pub(super) language: Language,
    pub(super) theme: Theme,
}

#[component]
pub(super) fn App(props: &Props) -> Html {
    let Props { profile, keyboard, address, .. } = props.clone();
    let second_part = use_second_part();
    let destination = use_state(|| Route::open(&props.fragment, &profile));
    let notice = use_state(|| destination.as_ref().err().copied().map(Notice::Link));
    let needs_update = use_state(|| is_unreadable(&props.fragment));
    let context = use_memo((), |()| {
        let notice = notice.setter();
        AppContext {
            profile: profile.clone(),
            keyboard,
            undo_histories: UndoHistories::default(),
            address,
            notify: Callback::from(move |n| notice.set(n)),
        }
    });

    let set_destination = destination.setter();
    let set_notice = notice.setter();
    let set_needs_update = needs_update.setter();
    use_effect_with((), move |()| {
        let follow = move || {
            let opened = Route::open(&location::fragment(), &profile);
            set_notice.set(opened.as_ref().err().copied().map(Notice::Link));
            set_destination.set(opened);
            set_needs_update.set(is_unreadable(&location::fragment()));
        };
        let listeners = [navigation::watch(), location::watch(follow)];
        move || drop(listeners)
    });
    use_effect_with((), |()| browser::page::announce_start());
    let route = (*destination).clone().unwrap_or(Route::Home);
    let hand_ins = use_hand_ins_left_waiting(&route, second_part);

    html! {
        <ContextProvider<AppContext> context={(*context).clone()}>
            <ContextProvider<SecondPart> context={second_part}>
                <Site {route} notice={(*notice).clone()} language={props.language} theme={props.theme} />
                <Later silent=true><CollectHandIns {hand_ins} /></Later>
            </ContextProvider<SecondPart>>
            if *needs_update {
                <div hidden=true data-needs-update="" />
            }
        </ContextProvider<AppContext>>
    }
}

/// The hand-ins whose links were opened, then left, before the second part had arrived. A teacher who
/// scans a class's QR codes on a slow network must lose none of them.
#[hook]
fn use_hand_ins_left_waiting(route: &Route, second_part: SecondPart) -> Vec<Rc<HandIn>> {
    let opened = use_mut_ref(Vec::new);
    let mut left = opened.borrow().clone();
    // The one whose page is still open is collected by that page.
    left.retain(|hand_in| !matches!(route, Route::HandIn(shown) if shown == hand_in));
    use_effect_with(route.clone(), move |route| {
        if let Route::HandIn(hand_in) = route
            && !matches!(second_part, SecondPart::Done(_))
            && navigation::came_by_link()
        {
            opened.borrow_mut().push(hand_in.clone());
        }
    });
    left
}

/// Whether the link may come from a newer version. `web/start.js` then fetches it, and reloads.
fn is_unreadable(fragment: &str) -> bool {
    let names_a_page = !fragment.trim_matches(['#', '/']).is_empty();
    names_a_page && matches!(fragment.parse(), Ok(Route::Home) | Err(_))
}

#[derive(PartialEq, Properties)]
struct SiteProps {
    route: Route,
    notice: Option<Notice>,
    language: Language,
    theme: Theme,
}

/// The header, the notices and the page, in the player's language and theme.
#[component]
fn Site(props: &SiteProps) -> Html {
    let route = props.route.clone();
    let language = use_preference::<Language>().unwrap_or(props.language);
    let theme = use_preference::<Theme>();
    let day = use_clock();
    use_other_tabs();
    use_persistence();
    use_single_press();

    use_effect_with((route.clone(), language, theme), |&(ref route, language, theme)| {
        browser::page::describe(&language.page_title(&route.title(language)), language, theme);
    });
    use_effect_with(route.clone(), |_| {
        navigation::restore_view();
        focus::to_page();
    });

    html! {
        <ContextProvider<Language> context={language}>
            <ContextProvider<Day> context={day}>
                <Header route={route.clone()} theme={theme.unwrap_or(props.theme)} />
                <Notices notice={props.notice.clone()} offers_players={route == Route::Scores} />
                <main key={route.to_string()}>{ page(route.clone()) }</main>
            </ContextProvider<Day>>
        </ContextProvider<Language>>
    }
}

#[cfg(test)]
mod tests {
    use super::is_unreadable;

    #[test]
    fn only_a_link_that_opens_no_page_waits_for_an_update() {
        for fragment in ["", "#", "#/", "#/phone", "#/phone/daily/2026-12-25"] {
            assert!(!is_unreadable(fragment), "{fragment}");
        }
        for fragment in ["#/a-later-game", "#/c/z"] {
            assert!(is_unreadable(fragment), "{fragment}");
        }
    }
}
