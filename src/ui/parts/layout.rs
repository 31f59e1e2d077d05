//! The frame that every game is drawn in: a title, a board, a message, controls, and an aside.

use yew::prelude::*;

use super::{Button, Desk, Icon, Look, markup::*};
use crate::{
    rules::{Name, Status},
    text::Language,
};

/// What a game is waiting for: its container's `data-state`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    Setup,
    Playing,
    Won,
    Lost,
    Contradiction,
    Shop,
    MatchOver,
}

impl State {
    fn name(self) -> &'static str {
        match self {
            Self::Setup => "setup",
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Contradiction => "contradiction",
            Self::Shop => "shop",
            Self::MatchOver => "match-over",
        }
    }

    /// Whether "New game" stands among the controls, rather than beside the title.
    fn has_ended(self) -> bool {
        matches!(self, Self::Won | Self::Lost | Self::Contradiction | Self::MatchOver)
    }
}

impl From<Status> for State {
    fn from(status: Status) -> Self {
        match status {
            Status::Playing => Self::Playing,
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
        }
    }
}

pub(crate) struct Layout<'a> {
    pub(crate) language: Language,
    pub(crate) desk: &'a Desk,
    pub(crate) state: State,
    pub(crate) title: String,
    /// The settings in force.
    pub(crate) subtitle: Html,
    pub(crate) on_options: Option<Callback<()>>,
    pub(crate) on_new_game: Option<Callback<()>>,
    /// What stays above the board when it scrolls.
    pub(crate) status: Html,
    pub(crate) board: Html,
    /// What the live region says, unless a move was just refused.
    pub(crate) news: Html,
    /// What follows either of them.
    pub(crate) offer: Option<Html>,
    pub(crate) controls: Html,
    pub(crate) aside: Html,
    pub(crate) dialog: Option<Html>,
}

impl Layout<'_> {
    pub(crate) fn view(self) -> Html {
        let Self { language, desk, state, .. } = self;
        let options = self.on_options.map(|on_press| {
            Button::new(language.options(), on_press).hook("settings").only(Icon::Sliders).view()
        });
        let new_game = self.on_new_game.filter(|_| !state.has_ended()).map(|on_press| {
            Button::new(language.new_game(), on_press).hook("new-game").only(Icon::Restart).view()
        });
        let is_refused = desk.refusal.is_some();
        let said = desk.refusal.map_or(self.news, |refusal| language.refusal(refusal).into());
        // Each refusal is a new element: screen readers skip a text that is unchanged.
        let said = keyed(desk.refusals, group([said, " ".into(), self.offer.unwrap_or_default()]));
        let title = element(
            "h1",
            "",
            [words("span", "", self.title), element("small", "", [self.subtitle])],
        );
        let play = [
            block("title", [title, options.unwrap_or_default(), new_game.unwrap_or_default()]),
            block("status", [self.status]),
            html! {
                <div class="board" tabindex="0" role="group" aria-label={language.guesses()}>{ self.board }</div>
            },
            html! {
                <div id="message" role="status" data-testid="message" data-refused={is_refused.then_some("")}>
                    { said }
                </div>
            },
            // Keyed, so that no button of one state turns into another under the focus.
            block("controls", [keyed(state as usize, self.controls)]),
        ];
        html! {
            <div class="game" data-testid="game" data-state={state.name()}>
                { block("play", play) }{ block("aside", [self.aside]) }{ self.dialog }
            </div>
        }
    }

    /// The "New game" that goes among the controls of a game that has ended.
    pub(crate) fn new_game(language: Language, look: Look, on_press: Callback<()>) -> Html {
        Button::new(language.new_game(), on_press).hook("new-game").look(look).once().view()
    }
}

/// A subtitle, with the `player` who will be on record if they gave a name.
pub(crate) fn signed(settings: String, player: &Name) -> Html {
    let player = (!player.is_anonymous())
        .then(|| group([" · ".into(), isolated(player.as_str().to_owned())]));
    group([settings.into(), player.unwrap_or_default()])
}

/// Controls that take the focus as a whole, so that a second Enter presses none of them.
pub(crate) fn outcome(content: Vec<Html>) -> Html {
    html! {
        <div class="outcome" role="group" aria-labelledby="message" tabindex="-1" data-focus="">
            { content }
        </div>
    }
}

pub(crate) fn secret(value: &dyn ToString, text: String) -> Html {
    hooked("secret", value, words("p", "secret", text))
}

/// The button that sets the computer guessing.
pub(crate) fn start(label: String, on_press: Callback<()>) -> Html {
    outcome(vec![row_of([Button::new(label, on_press).hook("start").look(Look::Main).view()])])
}

/// The controls once the computer has `found` the number or, with none, met a contradiction.
pub(crate) fn computer_ending(
    language: Language,
    found: Option<Html>,
    take_back: Button,
    on_new_game: Callback<()>,
) -> Html {
    let (back, again) =
        if found.is_some() { (Look::Plain, Look::Main) } else { (Look::Main, Look::Plain) };
    let actions =
        vec![take_back.look(back).once().view(), Layout::new_game(language, again, on_new_game)];
    outcome(vec![found.unwrap_or_default(), row_of(actions)])
}

/// With the tries `used`, they are drawn as hearts too, unless there are too many.
pub(crate) fn tries_left(language: Language, left: usize, used: Option<usize>) -> Html {
    const MOST_HEARTS: usize = 12;
    let drawn = used.filter(|used| left + used <= MOST_HEARTS).map(|used| hearts(left, used));
    hooked(
        "tries-left",
        &left,
        group([drawn.unwrap_or_default(), language.tries_left(left).into()]),
    )
}
