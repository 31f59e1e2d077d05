//! The parts that every game's page is laid out with.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{
    browser::page,
    games::Stage,
    ui::{focus, hooks::use_language},
};

/// The pixels left around what a board scrolls to.
const MARGIN: i32 = 4;

#[derive(PartialEq, Properties)]
pub(crate) struct FrameProps {
    pub(crate) stage: Stage,
    /// The name of the rule in force, where a game has several.
    #[prop_or_default]
    pub(crate) rule: Option<&'static str>,
    /// Whether the game has ended on a card, which changes the layout.
    #[prop_or_default]
    pub(crate) has_card: bool,
    /// Whether it shows two boards, which need a wider column.
    #[prop_or_default]
    pub(crate) is_duel: bool,
    pub(crate) children: Html,
}

/// The game's container. Each new stage takes the focus, and play starts in view.
#[component]
pub(crate) fn GameFrame(
    FrameProps { stage, rule, has_card, is_duel, children }: &FrameProps,
) -> Html {
    use_effect_with(*stage, |&stage| {
        // A mark that is being corrected may need a second press.
        if !focus::is_on(".board button") {
            focus::to_page();
        }
        if stage == Stage::Playing {
            page::scroll_to_top();
        }
    });
    html! {
        <div
            class="game"
            data-testid="game"
            data-state={name(*stage)}
            data-rule={*rule}
            data-card={has_card.then_some("")}
            data-duel={is_duel.then_some("")}
        >
            { children.clone() }
        </div>
    }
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

/// A board is drawn again whenever its page is, even with the same moves, because a longer message
/// may have left it less room and it must then scroll.
impl PartialEq for BoardProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[derive(Properties)]
pub(crate) struct BoardProps {
    /// How many moves it shows.
    pub(crate) moves: usize,
    pub(crate) children: Html,
}

/// The moves. When they are too many for the screen, it scrolls to the latest, but the page never does.
#[component]
pub(crate) fn Board(BoardProps { moves, children }: &BoardProps) -> Html {
    let language = use_language();
    let node = use_node_ref();
    use_effect_with((node.clone(), *moves), |(node, _)| {
        if let Some(board) = node.cast() {
            show_latest(&board);
        }
    });
    let board = node.clone();
    use_effect(move || {
        if let Some(board) = board.cast() {
            keep_in_view(&board);
        }
    });
    html! {
        <div ref={node} class="board" tabindex="0" role="group" aria-label={language.guesses()}>
            { children.clone() }
        </div>
    }
}

/// Scrolls `board` so that its foot shows the row after the last move, or else the last move.
fn show_latest(board: &HtmlElement) -> Option<()> {
    let rows = board.query_selector_all("[data-testid=row]").ok()?;
    let last: Element = rows.item(rows.length().checked_sub(1)?)?.dyn_into().ok()?;
    let latest: HtmlElement = last.next_element_sibling().unwrap_or(last).dyn_into().ok()?;
    let bottom = latest.offset_top() + latest.offset_height() + MARGIN;
    board.set_scroll_top(bottom - board.client_height());
    Some(())
}

/// Scrolls `board` just enough to show each element that has `data-in-view`. If they do not all
/// fit, the last one is shown.
fn keep_in_view(board: &HtmlElement) -> Option<()> {
    let wanted = board.query_selector_all("[data-in-view]").ok()?;
    for index in 0..wanted.length() {
        let element: HtmlElement = wanted.item(index)?.dyn_into().ok()?;
        // Offsets ignore animations. Any positioned box on the way up may scroll too.
        let height = element.offset_height();
        let mut top = 0;
        let mut inner = element;
        while inner != *board {
            let outer: HtmlElement = inner.offset_parent()?.dyn_into().ok()?;
            top += inner.offset_top();
            let least = top + height + MARGIN - outer.client_height();
            outer.set_scroll_top(outer.scroll_top().max(least).min(top - MARGIN));
            top -= outer.scroll_top();
            inner = outer;
        }
    }
    Some(())
}

/// The controls are drawn anew at each stage. Otherwise Yew could reuse the button that has the
/// focus for another one, and a second Enter would press that.
pub(super) fn controls(stage: Stage, children: Html) -> Html {
    html! { <><div key={name(stage)} class="controls">{ children }</div></> }
}

/// Controls that take the focus as a whole, so that a second Enter presses none of them.
pub(crate) fn focus_group(controls: Html) -> Html {
    html! {
        <div class="outcome" role="group" aria-labelledby="message" tabindex="-1" data-focus="">
            { controls }
        </div>
    }
}

/// The secret of a finished game: its plain `value` for the hook, and how it is `written`.
pub(crate) fn secret(value: String, written: String) -> Html {
    let is_long = written.chars().count() > "1 000 000".len();
    html! {
        <p class="secret" data-testid="secret" data-value={value} data-long={is_long.then_some("")}>{ written }</p>
    }
}
