//! What stands above every page: the bar of links and switches, and any notice.

use yew::{html::Scope, prelude::*};

use super::{
    app::{Action, App},
    parts::*,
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
    let page_link = |page: Route, name: String| {
        html! { <a href={page.to_string()} aria-current={(route == page).then_some("page")}>{ name }</a> }
    };
    let switch = Button::new(language.next().own_name(), act(link, Action::SwitchLanguage)).view();
    let tools = [
        page_link(Route::Scores, language.scores()),
        html! { <span lang={language.next().tag()}>{ switch }</span> },
        Button::new(label, act(link, Action::SetTheme(other_theme))).only(icon).view(),
    ];
    let nav = html! { <nav onmousedown={keep_focus_in_entry}>{ group(tools) }</nav> };
    element("header", "bar", [page_link(Route::Home, language.site_name()), nav])
}

pub(super) fn notices(session: &Session, notice: Option<Notice>, link: &Scope<App>) -> Html {
    let language = session.language;
    let faults = session.with(|profile| profile.faults());
    let mut lines = gather(faults.iter().map(|&fault| paragraph(language.fault(fault))));
    lines.extend(notice.map(|notice| paragraph(language.notice(notice))));
    let is_unsaved = faults.iter().any(|fault| matches!(fault, Fault::Blocked | Fault::Full));
    let export =
        is_unsaved.then(|| Button::new(language.export(), act(link, Action::Export)).view());
    let close = Button::new(language.close(), act(link, Action::Dismiss)).only(Icon::Close).view();
    html! {
        <div class="notices" role="alert">
            if !lines.is_empty() {
                <div class="notice" data-testid="notice">{ block("", lines) }{ export }{ close }</div>
            }
        </div>
    }
}
