//! All that the games' pages share: the title, help, options, giving up and the ending.

use yew::prelude::*;

use super::{
    GameFrame, Host, Restarting, confetti, focus_group, frame::controls, modes::modes, title::Title,
};
use crate::{
    games::Stage,
    profile::saves::Slot,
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
    /// The settings in force, in words.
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

/// What takes the place of the controls once the game has ended.
#[derive(Default, PartialEq)]
pub(crate) struct EndScreen {
    /// Whether the message and the `result` are drawn together, as one card.
    pub(crate) is_card: bool,
    /// Whether the `result` holds the buttons that lead on.
    pub(crate) has_own_buttons: bool,
    pub(crate) result: Html,
    /// In place of the button for a new game.
    pub(crate) actions: Option<Html>,
    /// Below the buttons, where it may be off the screen.
    pub(crate) more: Html,
    /// The name of the review's fold, and the review.
    pub(crate) review: Option<(String, Html)>,
}

#[component]
pub(crate) fn GamePage(props: &Props) -> Html {
    let language = use_language();
    let Props { host, stage, restart, ending, .. } = props;
    let has_fixed_settings = host.slot.is_set_by_link() || host.slot == Slot::FirstGame;
    let options = props.options.as_ref().filter(|_| !has_fixed_settings);
    let tabs = modes(language, host.slot);
    let is_daily = host.slot.date().is_some() || host.slot.puzzle_date().is_some();
    let can_restart = host.next.is_none() && ending.is_none() && *stage != Stage::Setup;
    let again = props.again.clone().unwrap_or_else(|| html! {
        if can_restart {
            <Button label={language.new_game()} icon_only={Icon::Restart} test_id="new-game" onpress={&restart.onnew} />
        }
    });

    let shown_controls = match ending {
        Some(ending) => end_screen(language, props, ending),
        None => props.controls.clone(),
    };
    let has_card = ending.as_ref().is_some_and(|ending| ending.is_card);

    html! {
        <GameFrame stage={*stage} rule={props.rule} {has_card} is_duel={host.beside.is_some()}>
            <div
                class={classes!("play", props.class.clone())}
                data-daily={is_daily.then_some("")}
                data-first-game={(host.slot == Slot::FirstGame).then_some("")}
                data-tabs={tabs.is_some().then_some("")}
            >
                <Title
                    title={host.title.clone().unwrap_or_else(|| language.slot(host.slot))}
                    is_dated={host.slot.date().is_some()}
                    help={props.help.clone()}
                    onoptions={options.map(|_| restart.onoptions.clone())}
                    {again}
                >
                    { &props.settings }
                </Title>
                <div class="status">{ tabs }{ props.status.clone() }{ host.status.clone() }</div>
                { props.children.clone() }
                { controls(*stage, shown_controls) }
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
            if *stage == Stage::Won {
                { confetti() }
            }
        </GameFrame>
    }
}

fn end_screen(language: Language, Props { host, restart, .. }: &Props, ending: &EndScreen) -> Html {
    focus_group(html! {
        <>
            { ending.result.clone() }
            if !ending.has_own_buttons {
                <div class="actions">
                    if let Some(actions) = host.next.as_ref().or(ending.actions.as_ref()) {
                        { actions.clone() }
                    } else {
                        <Button label={language.new_game()} look={Look::Main} test_id="new-game" onpress={&restart.onnew} />
                    }
                </div>
            }
        </>
    })
}
