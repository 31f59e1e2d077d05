//! The campaign: set-up, rounds, the shop, and a match's end.

use gloo_events::EventListener;
use yew::{html::Scope, prelude::*};

use super::{level_choices, setup, shop::shop, standing};
use crate::{
    browser::location,
    profile::{Profile, Sitting},
    rules::{
        campaign::{Item, Level, Move, Odds, Phase, Round, Run},
        entry,
    },
    text::{Language, Refusal},
    ui::{
        mystery,
        parts::*,
        route::Route,
        session::{Session, SessionProps},
    },
};

pub(crate) struct CampaignPage {
    sitting: Option<Sitting<Run>>,
    /// The level picked on this visit to the set-up.
    level: Option<Level>,
    name: NodeRef,
    entry: Field,
    refusal: Option<Refusal>,
    is_confirming: bool,
    focus: Focus,
    _keyboard: EventListener,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Choose(Level),
    Start,
    Key(Key),
    Buy(Item),
    NextRound,
    /// Asks first, if a match would be lost.
    NewGame,
    Cancel,
    Restart,
    Quit,
}

impl Component for CampaignPage {
    type Message = Action;
    type Properties = SessionProps;

    fn create(context: &Context<Self>) -> Self {
        Self {
            sitting: context.props().session.with(Profile::run),
            level: None,
            name: NodeRef::default(),
            entry: Field::default(),
            refusal: None,
            is_confirming: false,
            focus: Focus::default(),
            _keyboard: listen(context.link().callback(Action::Key)),
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &SessionProps) -> bool {
        let sitting = context.props().session.with(Profile::run);
        if sitting != self.sitting {
            (self.sitting, self.refusal) = (sitting, None);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        match action {
            Action::Key(key) if key != Key::Enter => self.entry.press(key),
            _ => {
                self.refusal =
                    context.props().session.with(|profile| self.apply(profile, action)).err()
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (session, link) = (&context.props().session, context.link());
        let language = session.language;
        let dialog = self.is_confirming.then(|| {
            let (agree, close) = (act(link, Action::Restart), act(link, Action::Cancel));
            give_up(language, language.counts_as_defeat(), agree, close)
        });
        let mut layout = Layout {
            language,
            state: self.state(),
            title: language.campaign(),
            subtitle: String::new(),
            on_options: None,
            on_new_game: None,
            status: Html::default(),
            board: Html::default(),
            message: Message::new(self.refusal, language.choose_level()),
            controls: Html::default(),
            aside: vec![setup::help(language)],
            dialog,
        };
        match &self.sitting {
            Some(sitting) => self.draw_run(&mut layout, sitting, session, link),
            None => layout.controls = self.setup(session, link),
        }
        layout.view()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.focus.settle(Some(self.state()));
    }
}

impl CampaignPage {
    fn state(&self) -> State {
        match self.sitting.as_ref().map(|sitting| sitting.game.current().phase()) {
            None => State::Setup,
            Some(Phase::Playing) => State::Playing,
            Some(Phase::Shop) => State::Shop,
            Some(Phase::Over(_)) => State::MatchOver,
        }
    }

    fn level(&self, profile: &mut Profile) -> Level {
        self.level.unwrap_or_else(|| profile.last_level())
    }

    fn apply(&mut self, profile: &mut Profile, action: Action) -> Result<(), Refusal> {
        let run = profile.run().map(|sitting| sitting.game);
        self.is_confirming = false;
        if !matches!(action, Action::Choose(_) | Action::Buy(_)) {
            self.focus.reset();
        }
        match (action, run) {
            (Action::Choose(level), _) => self.level = Some(level),
            (Action::Start, _) | (Action::Key(_), None) => {
                let (name, level) =
                    (read_name(&self.name).map_err(Refusal::Name)?, self.level(profile));
                profile.start_run(&name, level);
            }
            (Action::Key(_), Some(run)) if run.current().phase() == Phase::Playing => {
                let range = run.standing().round_settings(run.current().level()).range();
                let guess = entry::whole_number(&self.entry.text(), range.numbers())?;
                profile.play_run(Move::Guess(guess))?;
                self.entry.set("");
            }
            (Action::Key(_) | Action::Cancel, _) => {}
            (Action::Buy(item), _) => profile.play_run(Move::Buy(item))?,
            (Action::NextRound, _) => profile.next_round()?,
            (Action::NewGame, Some(run)) if run.is_under_way() => self.is_confirming = true,
            (Action::NewGame | Action::Restart, _) => profile.end_run(),
            (Action::Quit, _) => {
                profile.end_run();
                location::go_to(&Route::Home.to_string());
            }
        }
        Ok(())
    }

    fn setup(&self, session: &Session, link: &Scope<Self>) -> Html {
        let language = session.language;
        let level = session.with(|profile| self.level(profile));
        let fields = vec![
            html! { <PlayerField session={session.clone()} input={&self.name} /> },
            level_choices(language, level, link.callback(Action::Choose)),
        ];
        outcome(vec![form(
            fields,
            (language.start(), Some("start")),
            act(link, Action::Start),
            None,
        )])
    }

    fn draw_run(
        &self,
        layout: &mut Layout,
        sitting: &Sitting<Run>,
        session: &Session,
        link: &Scope<Self>,
    ) {
        let (language, run) = (session.language, &sitting.game);
        let played = run.current();
        let Some(round) = played.rounds().last() else { return };
        let game = round.game();
        layout.subtitle = language.match_heading(played.number(), &language.level(played.level()));
        layout.on_new_game = Some(act(link, Action::NewGame));
        layout.status =
            group([standing::scoreboard(language, run), mystery::tries(language, game)]);
        layout.message.news = news(language, run, round);
        if played.phase() == Phase::Playing {
            let on_key = link.callback(Action::Key);
            layout.board = mystery::board(language, game.settings().range(), game.rows());
            layout.controls =
                mystery::keypad(language, game, &self.entry, self.refusal.is_some(), on_key);
            return;
        }

        let mut board =
            vec![mystery::guesses(language, game.rows()), standing::settlement(language, round)];
        let go_on = |label, hook| {
            Button::new(label, act(link, Action::NextRound))
                .hook(hook)
                .look(Look::Main)
                .once()
                .view()
        };
        let actions = if let Phase::Over(verdict) = played.phase() {
            let place =
                session.with(Profile::history).high_scores(played.level()).place_of(sitting);
            board.insert(0, standing::verdict(language, played, verdict, place));
            vec![
                go_on(language.same_run(), "continue"),
                Layout::new_game(language, Look::Plain, act(link, Action::NewGame)),
                Button::new(language.quit(), act(link, Action::Quit)).hook("quit").once().view(),
            ]
        } else {
            vec![go_on(language.next_round(), "next-round")]
        };
        layout.board = group(board);
        layout.controls =
            outcome(vec![shop(language, run, link.callback(Action::Buy)), row_of(actions)]);
    }
}

/// The last purchase, or else the last answer, which screen readers hear with what it earned.
fn news(language: Language, run: &Run, round: &Round) -> Html {
    let played = run.current();
    if let Some(&Move::Buy(item)) = run.late_moves().last().or(played.moves().last()) {
        return language.bought(item, Odds::of(run.standing(), played.level())).into();
    }
    let mut news = vec![mystery::news(language, round.game())];
    news.extend(round.settlement().map(|settlement| unseen(language.sum(settlement) + ".")));
    if let Phase::Over(verdict) = played.phase() {
        news.push(unseen(language.verdict(verdict)));
    }
    group(news)
}
