//! The parts that every game's page is laid out with.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::{Button, Icon};
use crate::{
    browser::page,
    games::Stage,
    ui::{focus, hooks::use_language},
};

/// What a page adds to a game that it hosts, as the number of the day or a challenge does.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Extras {
    /// In place of the game's own.
    pub(crate) title: Option<String>,
    /// Above the board.
    pub(crate) lead: Html,
    /// What follows the end. A game that has this cannot be started again.
    pub(crate) way_on: Option<Html>,
    pub(crate) aside: Html,
}

#[derive(PartialEq, Properties)]
pub(crate) struct StageProps {
    pub(crate) stage: Stage,
    pub(crate) children: Html,
}

/// The game's container. Each new stage takes the focus, and play starts in view.
#[component]
pub(crate) fn GameFrame(StageProps { stage, children }: &StageProps) -> Html {
    use_effect_with(*stage, |&stage| {
        focus::to_page();
        if stage == Stage::Playing {
            page::scroll_to_top();
        }
    });
    html! { <div class="game" data-testid="game" data-state={name(*stage)}>{ children.clone() }</div> }
}

fn name(stage: Stage) -> &'static str {
    match stage {
        Stage::Setup => "setup",
        Stage::Playing => "playing",
        Stage::Won => "won",
        Stage::Lost => "lost",
        Stage::Contradiction => "contradiction",
        Stage::Shop => "shop",
        Stage::MatchOver => "match-over",
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct TitleProps {
    pub(crate) title: AttrValue,
    /// The settings in force.
    pub(crate) children: Html,
    #[prop_or_default]
    pub(crate) onoptions: Option<Callback<()>>,
    #[prop_or_default]
    pub(crate) onnew: Option<Callback<()>>,
}

#[component]
pub(crate) fn Title(props: &TitleProps) -> Html {
    let language = use_language();
    html! {
        <div class="title" onmousedown={focus::keep_in_entry}>
            <h1><span>{ &props.title }</span><small>{ props.children.clone() }</small></h1>
            if let Some(onpress) = &props.onoptions {
                <Button label={language.options()} only={Icon::Sliders} hook="settings" {onpress} />
            }
            if let Some(onpress) = &props.onnew {
                <Button label={language.new_game()} only={Icon::Restart} hook="new-game" {onpress} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct BoardProps {
    /// How many moves it shows.
    pub(crate) moves: usize,
    pub(crate) children: Html,
}

/// The moves. When they are too many for the screen, it scrolls to the latest, but the page never does.
#[component]
pub(crate) fn Board(BoardProps { moves, children }: &BoardProps) -> Html {
    const MARGIN: i32 = 4;
    let (language, node) = (use_language(), use_node_ref());
    use_effect_with((node.clone(), *moves), |(node, _)| {
        if let Some(board) = node.cast::<HtmlElement>()
            && let Ok(Some(latest)) = board.query_selector(".draft, .guesses li:last-child")
        {
            let latest: HtmlElement = wasm_bindgen::JsCast::unchecked_into(latest);
            let bottom = latest.offset_top() + latest.offset_height() + MARGIN;
            board.set_scroll_top(bottom - board.client_height());
        }
    });
    html! {
        <div ref={node} class="board" tabindex="0" role="group" aria-label={language.guesses()}>
            { children.clone() }
        </div>
    }
}

/// Keyed by the stage, so that no button of one turns into another's under the focus.
#[component]
pub(crate) fn Controls(StageProps { stage, children }: &StageProps) -> Html {
    html! { <><div key={name(*stage)} class="controls">{ children.clone() }</div></> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct OutcomeProps {
    /// What Enter does while the focus is on the group itself.
    #[prop_or_default]
    pub(crate) onenter: Option<Callback<()>>,
    pub(crate) children: Html,
}

/// Controls that take the focus as a whole, so that a second Enter presses none of them.
#[component]
pub(crate) fn Outcome(OutcomeProps { onenter, children }: &OutcomeProps) -> Html {
    let node = use_node_ref();
    let onkeydown = {
        let (node, onenter) = (node.clone(), onenter.clone());
        move |event: KeyboardEvent| {
            if let Some(onenter) = &onenter
                && event.key() == "Enter"
                && !event.repeat()
                && event.target_dyn_into() == node.get()
            {
                // Or the game would take the same key for an empty guess.
                event.prevent_default();
                onenter.emit(());
            }
        }
    };
    html! {
        <div ref={node} class="outcome" role="group" aria-labelledby="message" tabindex="-1" data-focus="" {onkeydown}>
            { children.clone() }
        </div>
    }
}

/// A secret that is out, as a plain `value` and as it is `written`.
pub(crate) fn secret(value: String, written: String) -> Html {
    html! { <p class="secret" data-testid="secret" data-value={value}>{ written }</p> }
}
