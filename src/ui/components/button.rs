//! A button.

use yew::prelude::*;

use super::Icon;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Look {
    #[default]
    Plain,
    /// What the player most likely wants next.
    Main,
    Danger,
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) label: AttrValue,
    pub(crate) onpress: Callback<()>,
    #[prop_or_default]
    pub(crate) look: Look,
    /// A `data-testid`, which is part of the page's public contract.
    #[prop_or_default]
    pub(crate) test_id: Option<&'static str>,
    /// Shown beside the label.
    #[prop_or_default]
    pub(crate) icon: Option<Icon>,
    /// Shown in place of the label.
    #[prop_or_default]
    pub(crate) icon_only: Option<Icon>,
    /// Makes this a switch.
    #[prop_or_default]
    pub(crate) pressed: Option<bool>,
    /// The key that does the same.
    #[prop_or_default]
    pub(crate) shortcut: Option<char>,
    /// Shows that a press would do nothing. It uses `aria-disabled`, so it can keep the focus.
    #[prop_or_default]
    pub(crate) disabled: bool,
    /// Takes both halves of a double click, as a key does.
    #[prop_or_default]
    pub(crate) repeats: bool,
}

#[component]
pub(crate) fn Button(props: &Props) -> Html {
    let look = match props.look {
        Look::Plain => None,
        Look::Main => Some("main"),
        Look::Danger => Some("danger"),
    };
    let unseen_label = props.icon_only.map(|_| props.label.clone());

    html! {
        <button
            type="button"
            class="button"
            data-look={look}
            data-testid={props.test_id}
            data-repeats={props.repeats.then_some("")}
            title={unseen_label.clone()}
            aria-label={unseen_label}
            aria-keyshortcuts={props.shortcut.map(String::from)}
            aria-disabled={props.disabled.then_some("true")}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            onclick={props.onpress.reform(drop)}
        >
            { props.icon_only.or(props.icon).map(Icon::view) }
            if props.icon_only.is_none() {
                { &props.label }
            }
        </button>
    }
}
