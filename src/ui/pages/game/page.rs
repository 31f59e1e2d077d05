//! All that the games' pages share: the title, help, options, giving up and the ending.

use yew::prelude::*;

use super::{GameFrame, Host, Restarting, focus_group, frame::controls, title::Title};
use crate::{
    games::Stage,
    text::Language,
    ui::{
        components::{Button, Icon, Look, fold},
        hooks::use_language,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) host: Host,
    pub(crate) stage: Stage,
    /// The name of the rule in force, where a game has several.
    #[prop_or_default]
    pub(crate) rule: Option<&'static str>,
    #[prop_or_default]
    pub(crate) class: Classes,
    /// Those in force, in words.
    #[prop_or_default]
    pub(crate) settings: String,
    pub(crate) help: Html,
    pub(crate) restart: Restarting,
    /// In place of the title's button for a new game.
    #[prop_or_default]
    pub(crate) again: Option<Html>,
    /// The dialog of a game that has options.
    #[prop_or_default]
    pub(crate) options: Option<Html>,
    #[prop_or_default]
    pub(crate) status: Html,
    /// The board, then the message.
    pub(crate) children: Html,
    /// What the player acts with, until the `ending` takes its place.
    pub(crate) controls: Html,
    pub(crate) ending: Option<EndScreen>,
    #[prop_or_default]
    pub(crate) aside: Html,
}

#[derive(Default, PartialEq)]
pub(crate) struct EndScreen {
    pub(crate) result: Html,
    /// The main button, where that is not the way to a new game.
    pub(crate) main: Option<Html>,
    /// In place of the button for a new game.
    pub(crate) actions: Option<Html>,
    /// Below the buttons, where it may be off the screen.
    pub(crate) more: Html,
    /// Its name, and the review, which is folded.
    pub(crate) review: Option<(String, Html)>,
}

#[component]
pub(crate) fn GamePage(props: &Props) -> Html {
    let language = use_language();
    let Props { host, stage, restart, ending, .. } = props;
    let options = props.options.as_ref().filter(|_| !host.slot.is_set_by_link());
    let can_restart = host.next.is_none() && ending.is_none() && *stage != Stage::Setup;
    let again = props.again.clone().unwrap_or_else(|| html! {
        if can_restart {
            <Button label={language.new_game()} icon_only={Icon::Restart} test_id="new-game" onpress={&restart.onnew} />
        }
    });

    html! {
        <GameFrame stage={*stage} rule={props.rule}>
            <div class={classes!("play", props.class.clone())}>
                <Title
                    title={host.title.clone().unwrap_or_else(|| language.slot(host.slot))}
                    is_dated={host.slot.date().is_some()}
                    help={props.help.clone()}
                    onoptions={options.map(|_| restart.onoptions.clone())}
                    {again}
                >
                    { &props.settings }
                </Title>
                <div class="status">{ props.status.clone() }{ host.status.clone() }</div>
                { props.children.clone() }
                { controls(*stage, ending.as_ref().map_or_else(|| props.controls.clone(), |ending| end(language, props, ending))) }
            </div>
            <div class="aside">
                if let Some(ending) = ending {
                    { ending.more.clone() }
                    { ending.review.clone().map(|(name, review)| fold(name, review)) }
                }
                { host.aside.clone() }
                { props.aside.clone() }
            </div>
            // A bare `Option` would change the number of children, and Yew would draw them all anew.
            if let Some(options) = options.filter(|_| restart.shows_options) {
                { options.clone() }
            }
            { restart.question(language) }
        </GameFrame>
    }
}

fn end(language: Language, Props { host, restart, .. }: &Props, ending: &EndScreen) -> Html {
    let look = if ending.main.is_some() { Look::Plain } else { Look::Main };
    focus_group(html! {
        <>
            { ending.result.clone() }
            <div class="actions">
                { ending.main.clone() }
                if let Some(actions) = host.next.as_ref().or(ending.actions.as_ref()) {
                    { actions.clone() }
                } else {
                    <Button label={language.new_game()} {look} test_id="new-game" onpress={&restart.onnew} />
                }
            </div>
        </>
    })
}
