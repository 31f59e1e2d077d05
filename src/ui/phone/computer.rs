//! The page on which the computer guesses the player's phone number.

use gloo_events::EventListener;
use yew::{html::Scope, prelude::*};

use super::{
    board::{marked_tile, numbers_left, played_row, tile, tiles},
    help::help,
    options::Options,
};
use crate::{
    profile::Profile,
    rules::{
        entry,
        phone::{ComputerGame, ComputerStatus, Mark, Number, Settings},
    },
    solver,
    text::{Language, Refusal, spaced_phone},
    ui::{parts::*, session::SessionProps},
};

pub(crate) struct PhoneComputerPage {
    game: ComputerGame,
    left: u64,
    entry: Field,
    refusal: Option<Refusal>,
    dialog: Option<Dialog<Settings>>,
    focus: Focus,
    _keyboard: EventListener,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Key(Key),
    Edited,
    /// Gives the tile in this place its next mark.
    Tap(usize),
    Found,
    TakeBack,
    Show(Option<Dialog<Settings>>),
    /// Asks first, if answers would be lost.
    NewGame(Settings),
    Restart(Settings),
}

impl Component for PhoneComputerPage {
    type Message = Action;
    type Properties = SessionProps;

    fn create(context: &Context<Self>) -> Self {
        let game = context.props().session.with(Profile::phone_computer);
        Self {
            left: solver::count(game.rule(), game.length(), game.rows()),
            game,
            entry: Field::default(),
            refusal: None,
            dialog: None,
            focus: Focus::default(),
            _keyboard: listen(context.link().callback(Action::Key)),
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &SessionProps) -> bool {
        let game = context.props().session.with(Profile::phone_computer);
        if game != self.game {
            self.left = solver::count(game.rule(), game.length(), game.rows());
            (self.game, self.refusal) = (game, None);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        match action {
            Action::Edited => {}
            Action::Tap(place) => {
                self.entry.set(&entry::with_next_mark(
                    &self.entry.text(),
                    self.game.length(),
                    place,
                ));
            }
            Action::Key(key) if key != Key::Enter => self.entry.press(key),
            _ => {
                self.refusal =
                    context.props().session.with(|profile| self.apply(profile, action)).err()
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (language, link) = (context.props().session.language, context.link());
        let settings =
            Settings::default().with_rule(self.game.rule()).with_length(self.game.length());
        let blamed = match self.game.status() {
            ComputerStatus::Stuck => {
                solver::contradiction(settings.rule(), settings.length(), self.game.rows())
            }
            _ => self.game.mismarked_row().into_iter().collect(),
        };
        let on_new_game = act(link, Action::NewGame(settings));
        Layout {
            language,
            state: self.state(),
            title: language.computer_guesses(),
            subtitle: language.phone_settings(settings),
            on_options: Some(act(link, Action::Show(Some(Dialog::Options(settings))))),
            on_new_game: Some(on_new_game.clone()),
            status: numbers_left(language, self.left),
            board: self.board(language, &blamed, link),
            message: Message::new(self.refusal, self.news(language, &blamed)),
            controls: self.controls(language, on_new_game, link),
            aside: vec![help(language, settings.rule(), language.phone_computer_goal(), None)],
            dialog: self.dialog.map(|dialog| view_dialog(language, dialog, link)),
        }
        .view()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.focus.settle(Some(self.state()));
    }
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

    fn apply(&mut self, profile: &mut Profile, action: Action) -> Result<(), Refusal> {
        let mut game = profile.phone_computer();
        self.focus.reset();
        self.dialog = None;
        match (action, game.status()) {
            (Action::Key(_), ComputerStatus::Setup) => propose(&mut game)?,
            (Action::Key(_), ComputerStatus::Asking(_)) => {
                game.answer(entry::marks(&self.entry.text(), game.length())?)?;
                propose(&mut game)?;
            }
            (Action::Found, ComputerStatus::Asking(number)) => {
                game.answer(game.rule().clue(number, number))?;
            }
            (Action::TakeBack, _) => _ = game.take_back()?,
            (Action::NewGame(settings), _) if game.is_under_way() => {
                self.dialog = Some(Dialog::Confirm(settings));
                return Ok(());
            }
            (Action::NewGame(settings) | Action::Restart(settings), _) => {
                game = ComputerGame::new(settings.rule(), settings.length());
            }
            (Action::Show(dialog), _) => {
                self.dialog = dialog;
                return Ok(());
            }
            _ => return Ok(()),
        }
        self.entry.set("");
        profile.keep_phone_computer(game);
        Ok(())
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
        let draft = entry::digits_so_far(&self.entry.text());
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
            ComputerStatus::Setup => start(language.ready(), act(link, Action::Key(Key::Enter))),
            ComputerStatus::Asking(_) => {
                let found = Button::new(language.thats_it(), act(link, Action::Found));
                let mut tools = vec![found.hook("answer-found").view()];
                tools.extend((!self.game.rows().is_empty()).then(|| take_back.view()));
                Keypad {
                    label: language.your_marks(),
                    is_refused: self.refusal.is_some(),
                    digits: &[1, 2],
                    tools,
                    on_edit: act(link, Action::Edited),
                    ..Keypad::new(language, &self.entry, link.callback(Action::Key))
                }
                .view()
            }
            ComputerStatus::Stuck => computer_ending(language, None, take_back, on_new_game),
            ComputerStatus::Found(number) => {
                let secret = secret(&number, spaced_phone(number));
                computer_ending(language, Some(secret), take_back, on_new_game)
            }
        }
    }
}

/// Has the solver make its next proposal, unless the number is found or none fits.
fn propose(game: &mut ComputerGame) -> Result<(), Refusal> {
    if !matches!(game.status(), ComputerStatus::Found(_))
        && let Some(guess) = solver::propose(game.rule(), game.length(), game.rows())
    {
        game.propose(guess)?;
    }
    Ok(())
}

fn view_dialog(
    language: Language,
    dialog: Dialog<Settings>,
    link: &Scope<PhoneComputerPage>,
) -> Html {
    let close = act(link, Action::Show(None));
    match dialog {
        Dialog::Confirm(settings) => give_up(
            language,
            language.answers_are_dropped(),
            act(link, Action::Restart(settings)),
            close,
        ),
        Dialog::Options(settings) => {
            let on_change = link.callback(|next| Action::Show(Some(Dialog::Options(next))));
            let fields = Options { language, settings, on_change };
            options(
                language,
                vec![fields.rule(), fields.length()],
                act(link, Action::NewGame(settings)),
                close,
            )
        }
    }
}
