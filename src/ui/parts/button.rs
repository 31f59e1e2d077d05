//! Buttons, and links that look like them.

use yew::prelude::*;

use super::Icon;
use crate::ui::route::Route;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Look {
    #[default]
    Plain,
    /// What the player most likely wants next.
    Main,
    Danger,
}

impl Look {
    fn name(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Main => Some("main"),
            Self::Danger => Some("danger"),
        }
    }
}

#[derive(Default)]
pub(crate) struct Button {
    label: String,
    on_press: Callback<()>,
    look: Look,
    hook: Option<&'static str>,
    icon: Option<Icon>,
    shows_label: bool,
    pressed: Option<bool>,
    shortcut: Option<u8>,
    is_idle: bool,
    once: bool,
}

impl Button {
    pub(crate) fn new(label: String, on_press: Callback<()>) -> Self {
        Self { label, on_press, shows_label: true, ..Self::default() }
    }

    pub(crate) fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// A `data-testid`, which is part of the page's public contract.
    pub(crate) fn hook(self, hook: &'static str) -> Self {
        Self { hook: Some(hook), ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Shows `icon` in place of the label.
    pub(crate) fn only(self, icon: Icon) -> Self {
        Self { icon: Some(icon), shows_label: false, ..self }
    }

    /// Makes this a switch.
    pub(crate) fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    /// Shows the digit key that does the same.
    pub(crate) fn shortcut(self, key: u8) -> Self {
        Self { shortcut: Some(key), ..self }
    }

    /// Shows that a press would do nothing. Unlike a disabled button, it can keep the focus.
    pub(crate) fn idle(self, is_idle: bool) -> Self {
        Self { is_idle, ..self }
    }

    /// For a button that appears with a result: a double tap on the keypad must not press it.
    pub(crate) fn once(self) -> Self {
        Self { once: true, ..self }
    }

    pub(crate) fn view(self) -> Html {
        let (text, name) =
            if self.shows_label { (self.label, None) } else { (String::new(), Some(self.label)) };
        html! {
            <button
                type="button"
                class="button"
                data-look={self.look.name()}
                data-testid={self.hook}
                aria-label={name.clone()}
                title={name}
                aria-keyshortcuts={self.shortcut.map(|key| key.to_string())}
                aria-disabled={self.is_idle.then_some("true")}
                aria-pressed={self.pressed.map(|pressed| if pressed { "true" } else { "false" })}
                onclick={Self::on_click(self.on_press, self.once)}
            >
                { self.icon.map(Icon::view) }{ text }
            </button>
        }
    }

    pub(crate) fn on_click(on_press: Callback<()>, once: bool) -> Callback<MouseEvent> {
        Callback::from(move |click: MouseEvent| {
            if !(once && click.detail() > 1) {
                on_press.emit(());
            }
        })
    }
}

pub(crate) fn link(route: Route, label: String, look: Look) -> Html {
    html! { <a class="button" data-look={look.name()} href={route.to_string()}>{ label }</a> }
}
