//! The page on which the computer guesses the player's phone number.

use yew::{html::Scope, prelude::*};

use super::{
    board::{marked_tile, numbers_left, played_row, tile, tiles},
    help::help,
    options,
};
use crate::{
    profile::Profile,
    rules::{
        entry,
        phone::{Clue, ComputerGame, ComputerStatus, Mark, Number, Settings},
    },
    solver,
    text::{Language, Refusal, spaced_phone},
    ui::{parts::*, session::SessionProps},
};

pub(crate) struct PhoneComputerPage {
    game: ComputerGame,
    desk: Desk,
    restart: Restart<Settings>,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Key(Key),
    /// Gives the tile in this place its next mark.
    Tap(usize),
    Found,
    TakeBack,
    Restart(Step<Settings>),
}

impl Component for PhoneComputerPage {
    type Message = Action;
    type Properties = SessionProps;

    fn create(context: &Context<Self>) -> Self {
        Self {
            game: context.props().session.with(Profile::phone_computer),
            desk: Desk::new(context.link().callback(Action::Key)),
            restart: Restart::new(context.link().callback(Action::Restart)),
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &SessionProps) -> bool {
        let game = context.props().session.with(Profile::phone_computer);
        if game != self.game {
            self.game = game;
            self.restart.game_changed(&mut self.desk);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        let (text, length) = (self.desk.entry.text(), self.game.length());
        context.props().session.with(|profile| match action {
            Action::Key(Key::Enter) => {
                self.desk.submitted(play(profile, &|game| submit(game, &text)))
            }
            Action::Key(key) => self.desk.entry.press(key),
            Action::Tap(place) => self.desk.entry.set(&entry::with_next_mark(&text, length, place)),
            Action::Found => {
                let marks = Some(Clue::found(length));
                self.desk.submitted(play(profile, &|game| Ok(solver::reply(game, marks)?)));
            }
            Action::TakeBack => {
                self.desk.submitted(play(profile, &|game| Ok(game.take_back().map(drop)?)));
            }
            Action::Restart(step) => {
                if let Some(next) =
                    self.restart.take(step, self.game.is_under_way(), &mut self.desk)
                {
                    profile.keep_phone_computer(ComputerGame::new(next.rule(), next.length()));
                }
            }
        });
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (language, link, game) = (context.props().session.language, context.link(), &self.game);
        let (rule, length) = (game.rule(), game.length());
        let settings = Settings::default().with_rule(rule).with_length(length);
        let blamed = match game.status() {
            ComputerStatus::Stuck => solver::contradiction(rule, length, game.rows()),
            _ => game.mismarked_row().as_slice().to_vec(),
        };
        let on_new_game = self.restart.on(Step::Request(settings));
        let dialog =
            options::dialog(language, &self.restart, &|all| vec![all.rule(), all.length()]);
        Layout {
            language,
            desk: &self.desk,
            state: self.state(),
            title: language.computer_guesses(),
            subtitle: language.phone_settings(settings).into(),
            on_options: Some(self.restart.on(Step::Edit(settings))),
            on_new_game: Some(on_new_game.clone()),
            status: numbers_left(language, solver::count(rule, length, game.rows())),
            board: self.board(language, &blamed, link),
            news: self.news(language, &blamed).into(),
            offer: None,
            controls: self.controls(language, on_new_game, link),
            aside: help(language, rule, language.phone_computer_goal(), None),
            dialog: dialog
                .or_else(|| self.restart.question(language, language.answers_are_dropped())),
        }
        .view()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.desk.focus.settle(Some(self.state()));
    }
}

/// Makes a move in the stored game, and keeps it unless it is refused.
fn play(
    profile: &mut Profile,
    make: &dyn Fn(&mut ComputerGame) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut game = profile.phone_computer();
    make(&mut game)?;
    profile.keep_phone_computer(game);
    Ok(())
}

/// What Enter does, with `text` in the entry.
fn submit(game: &mut ComputerGame, text: &str) -> Result<(), Refusal> {
    match game.status() {
        ComputerStatus::Setup => solver::reply(game, None)?,
        ComputerStatus::Asking(_) => solver::reply(game, Some(entry::marks(text, game.length())?))?,
        ComputerStatus::Stuck | ComputerStatus::Found(_) => {}
    }
    Ok(())
}

impl PhoneComputerPage {
    fn state(&self) -> State {
        match self.game.status() {
            ComputerStatus::Setup => State::Setup,
            ComputerStatus::Asking(_) => State::Playing,
            ComputerStatus::Stuck => State::Contradiction,
            ComputerStatus::Found(_) => State::Won,
        }
    }

    fn board(&self, language: Language, blamed: &[usize], link: &Scope<Self>) -> Html {
        if self.game.status() == ComputerStatus::Setup {
            let unknown = tiles(self.game.length(), &|_| tile("?".into(), None));
            return picture(None, block("unknown", [unknown]));
        }
        let row = |(index, row): (usize, _)| {
            keyed(index, played_row(language, row, blamed.contains(&index)))
        };
        let mut rows = gather(self.game.rows().iter().enumerate().map(row));
        if let ComputerStatus::Asking(proposal) = self.game.status() {
            rows.push(keyed(rows.len(), self.proposal(language, proposal, link)));
        }
        block("rows numbered", rows)
    }

    fn proposal(&self, language: Language, proposal: Number, link: &Scope<Self>) -> Html {
        let draft = entry::digits_so_far(&self.desk.entry.text());
        let tile_at = |place: usize| {
            let digit = proposal.digits().get(place).copied().unwrap_or_default();
            let mark = draft.get(place).copied().and_then(Mark::from_numeral);
            let meaning = mark.map_or_else(|| language.unmarked(), |mark| language.mark(mark));
            html! {
                <button
                    type="button"
                    aria-label={language.tile_to_mark(place + 1, digit, &meaning)}
                    onclick={Button::on_click(act(link, Action::Tap(place)), false)}
                >
                    { marked_tile(Some(digit), mark) }
                </button>
            }
        };
        let tiles = hooked("proposal", &proposal, tiles(proposal.length(), &tile_at));
        html! { <div class="row draft" onmousedown={keep_focus_in_entry}>{ tiles }</div> }
    }

    fn news(&self, language: Language, blamed: &[usize]) -> String {
        match self.game.status() {
            ComputerStatus::Setup => language.think_of_a_phone(self.game.length().get()),
            ComputerStatus::Asking(proposal) => language.phone_proposal(proposal),
            ComputerStatus::Stuck => language.contradictory_rows(blamed),
            ComputerStatus::Found(_) => {
                let found = language.computer_found(self.game.rows().len());
                match blamed.first() {
                    Some(row) => format!("{found} {}", language.mismarked(row + 1)),
                    None => found,
                }
            }
        }
    }

    fn controls(&self, language: Language, on_new_game: Callback<()>, link: &Scope<Self>) -> Html {
        let take_back =
            Button::new(language.take_back(), act(link, Action::TakeBack)).hook("take-back");
        match self.game.status() {
            ComputerStatus::Setup => start(language.ready(), self.desk.press(Key::Enter)),
            ComputerStatus::Asking(_) => {
                let found = Button::new(language.thats_it(), act(link, Action::Found));
                let mut tools = vec![found.hook("answer-found").view()];
                tools.extend((!self.game.rows().is_empty()).then(|| take_back.view()));
                let keypad = Keypad::new(language, &self.desk, tools);
                Keypad { label: language.your_marks(), digits: &[1, 2], ..keypad }.view()
            }
            ComputerStatus::Stuck => computer_ending(language, None, take_back, on_new_game),
            ComputerStatus::Found(number) => {
                let secret = secret(&number, spaced_phone(number));
                computer_ending(language, Some(secret), take_back, on_new_game)
            }
        }
    }
}
