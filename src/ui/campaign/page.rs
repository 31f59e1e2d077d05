//! The campaign: set-up, rounds, the shop, and a match's end.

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
    desk: Desk,
    restart: Restart<()>,
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    Choose(Level),
    Key(Key),
    Buy(Item),
    NextRound,
    Restart(Step<()>),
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
            desk: Desk::new(context.link().callback(Action::Key)),
            restart: Restart::new(context.link().callback(Action::Restart)),
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &SessionProps) -> bool {
        let sitting = context.props().session.with(Profile::run);
        // In the set-up, the change may be that a refused name was corrected.
        if sitting.is_none() || sitting != self.sitting {
            self.sitting = sitting;
            self.restart.game_changed(&mut self.desk);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        context.props().session.with(|profile| match action {
            Action::Choose(level) => self.level = Some(level),
            Action::Key(Key::Enter) => self.desk.submitted(self.submit(profile)),
            Action::Key(key) => self.desk.entry.press(key),
            Action::Buy(item) => {
                self.desk.pressed(profile.play_run(Move::Buy(item)).map_err(Refusal::from))
            }
            Action::NextRound => self.desk.pressed(profile.next_round().map_err(Refusal::from)),
            Action::Restart(step) => {
                let is_under_way = profile.run().is_some_and(|sitting| sitting.game.is_under_way());
                if self.restart.take(step, is_under_way, &mut self.desk).is_some() {
                    profile.end_run();
                }
            }
            Action::Quit => {
                profile.end_run();
                location::go_to(&Route::Home.to_string());
            }
        });
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (session, link) = (&context.props().session, context.link());
        let language = session.language;
        let mut layout = Layout {
            language,
            desk: &self.desk,
            state: self.state(),
            title: language.campaign(),
            subtitle: Html::default(),
            on_options: None,
            on_new_game: None,
            status: Html::default(),
            board: Html::default(),
            news: language.choose_level().into(),
            offer: None,
            controls: Html::default(),
            aside: setup::help(language),
            dialog: self.restart.question(language, language.counts_as_defeat()),
        };
        match &self.sitting {
            Some(sitting) => self.draw_run(&mut layout, sitting, session, link),
            None => layout.controls = self.setup(session, link),
        }
        layout.view()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.desk.focus.settle(Some(self.state()));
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

    /// What Enter does: starts the run, or plays a guess.
    fn submit(&self, profile: &mut Profile) -> Result<(), Refusal> {
        let Some(Sitting { game: run, .. }) = profile.run() else {
            let level = self.level(profile);
            profile.start_run(&read_name(&self.name).map_err(Refusal::Name)?, level);
            return Ok(());
        };
        if run.current().phase() == Phase::Playing {
            let range = run.standing().round_settings(run.current().level()).range();
            let guess = entry::whole_number(&self.desk.entry.text(), range.numbers())?;
            profile.play_run(Move::Guess(guess))?;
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
            self.desk.press(Key::Enter),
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
        let heading = language.match_heading(played.number(), &language.level(played.level()));
        layout.subtitle = signed(heading, &sitting.player);
        layout.on_new_game = Some(self.restart.on(Step::Request(())));
        layout.status =
            group([standing::scoreboard(language, run), mystery::tries(language, game)]);
        layout.news = news(language, run, round);
        if played.phase() == Phase::Playing {
            layout.board = mystery::board(language, game.settings().range(), game.rows());
            layout.controls = mystery::keypad(language, game, &self.desk);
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
                Layout::new_game(language, Look::Plain, self.restart.on(Step::Request(()))),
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
    if let Some(settlement) = round.settlement() {
        let penalty = language.penalty(settlement).unwrap_or_default();
        news.push(unseen(format!("{}. {penalty}", language.sum(settlement))));
    }
    if let Phase::Over(verdict) = played.phase() {
        news.push(unseen(language.verdict(verdict)));
    }
    group(news)
}
