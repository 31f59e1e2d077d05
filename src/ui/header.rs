//! What stands above every page: the bar of links and switches, and any notice.

use yew::{html::Scope, prelude::*};

use super::{
    app::{Action, App},
    parts::{Button, Icon, act, paragraph},
    route::Route,
    session::Session,
};
use crate::{
    browser::page,
    profile::{Fault, Theme},
    text::Notice,
};

/// `index.html` holds a static twin of this bar, which shows while the app loads.
pub(super) fn bar(session: &Session, route: Route, link: &Scope<App>) -> Html {
    let language = session.language;
    let theme = session.with(|profile| profile.theme()).unwrap_or_else(page::system_theme);
    let (other_theme, icon, label) = match theme {
        Theme::Light => (Theme::Dark, Icon::Moon, language.dark_theme()),
        Theme::Dark => (Theme::Light, Icon::Sun, language.light_theme()),
    };
    let current = |page| (route == page).then_some("page");
    html! {
        <header class="bar">
            <a class="brand" href={Route::Home.to_string()} aria-current={current(Route::Home)}>
                { language.site_name() }
            </a>
            <nav>
                <a href={Route::Scores.to_string()} aria-current={current(Route::Scores)}>
                    { language.scores() }
                </a>
                <span lang={language.next().tag()}>
                    { Button::new(language.next().own_name(), act(link, Action::SwitchLanguage)).view() }
                </span>
                { Button::new(label, act(link, Action::SetTheme(other_theme))).only(icon).view() }
            </nav>
        </header>
    }
}

pub(super) fn notices(session: &Session, notice: Option<Notice>, link: &Scope<App>) -> Html {
    let language = session.language;
    let faults = session.with(|profile| profile.faults());
    let mut lines: Vec<_> = faults.iter().map(|&fault| paragraph(language.fault(fault))).collect();
    lines.extend(notice.map(|notice| paragraph(language.notice(notice))));
    let is_unsaved = faults.iter().any(|fault| matches!(fault, Fault::Blocked | Fault::Full));
    html! {
        <div class="notices" role="alert">
            if !lines.is_empty() {
                <div class="notice" data-testid="notice">
                    <div>{ lines }</div>
                    if is_unsaved {
                        { Button::new(language.export(), act(link, Action::Export)).view() }
                    }
                    { Button::new(language.close(), act(link, Action::Dismiss)).only(Icon::Close).view() }
                </div>
            }
        </div>
    }
}
