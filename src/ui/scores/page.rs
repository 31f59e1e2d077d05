//! The scores page's state and sections.

use web_sys::File;
use yew::{html::Scope, platform::spawn_local, prelude::*};

use super::{
    high_scores,
    past_games::{self, past_games},
    statistics,
};
use crate::{
    browser::files,
    profile::{History, Profile},
    rules::{Name, campaign::Level},
    text::{ImportReport, Language, Notice},
    ui::{
        campaign::level_choices,
        parts::*,
        session::{Session, SessionProps},
    },
};

pub(crate) struct ScoresPage {
    /// The level picked on this visit.
    level: Option<Level>,
    shown: usize,
    file: NodeRef,
    confirming: Option<Loss>,
    focus: Focus,
}

#[derive(Clone)]
pub(crate) enum Loss {
    GamesOf(Name),
    Everything,
}

#[derive(Clone)]
pub(crate) enum Action {
    Choose(Level),
    Become(Name),
    ShowMore,
    Export,
    Import,
    Ask(Option<Loss>),
    Erase(Loss),
}

impl Component for ScoresPage {
    type Message = Action;
    type Properties = SessionProps;

    fn create(_: &Context<Self>) -> Self {
        let (file, focus) = Default::default();
        Self { level: None, shown: past_games::AT_FIRST, file, confirming: None, focus }
    }

    fn update(&mut self, context: &Context<Self>, action: Action) -> bool {
        let session = &context.props().session;
        match action {
            Action::Choose(level) => self.level = Some(level),
            Action::Become(name) => session.with(|profile| profile.set_player(&name)),
            Action::ShowMore => self.shown = self.shown.saturating_mul(2),
            Action::Export => session.export(),
            Action::Import => {
                if let Some(input) = self.file.cast() {
                    spawn_local(import(session.clone(), files::take_chosen(&input)));
                }
            }
            Action::Ask(loss) => {
                self.confirming = loss;
                self.focus.reset();
            }
            Action::Erase(loss) => {
                session.with(|profile| match loss {
                    Loss::Everything => profile.erase_everything(),
                    Loss::GamesOf(player) => profile.delete_records_of(&player),
                });
                session.notify(Notice::Erased);
                context.link().send_message(Action::Ask(None));
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (session, link) = (&context.props().session, context.link());
        let (language, history) = (session.language, session.with(Profile::history));
        let level = self.level.unwrap_or_else(|| session.with(Profile::last_level));
        let played = history.records().len();
        let campaign = [
            level_choices(language, level, link.callback(Action::Choose)),
            high_scores::tables(language, &history.high_scores(level)),
        ];
        let past_games = past_games(language, &history, self.shown, act(link, Action::ShowMore));
        let halves = [
            block("", [panel(language.high_scores(), campaign), player(session, &history, link)]),
            block("", [past_games, self.data(language, link)]),
        ];
        block(
            "scores",
            [
                title(language.scores()),
                hooked("played", &played, language.on_record(played)),
                block("halves", halves),
                self.confirming
                    .clone()
                    .map(|loss| confirmation(language, loss, link))
                    .unwrap_or_default(),
            ],
        )
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.focus.settle(None);
    }
}

impl ScoresPage {
    fn data(&self, language: Language, link: &Scope<Self>) -> Html {
        let import = html! {
            <input
                ref={&self.file}
                type="file"
                multiple=true
                accept=".json,.txt,application/json"
                data-testid="import"
                onchange={link.callback(|_| Action::Import)}
            />
        };
        let erase = Button::new(
            language.erase_everything(),
            act(link, Action::Ask(Some(Loss::Everything))),
        );
        let actions = [
            Button::new(language.export(), act(link, Action::Export)).hook("export").view(),
            element("label", "button file", [language.import().into(), import]),
            erase.look(Look::Danger).view(),
        ];
        panel(language.your_data(), [paragraph(language.data_help()), row_of(actions)])
    }
}

/// Each file is merged or refused on its own, so one bad file does not hold up a class.
async fn import(session: Session, chosen: Vec<File>) {
    let mut report = ImportReport::default();
    for file in &chosen {
        let bytes = files::read(file).await;
        report.add(bytes.and_then(|bytes| session.with(|profile| profile.import(&bytes))));
    }
    if !chosen.is_empty() {
        session.notify(Notice::Import(report));
    }
}

/// The current player, the other names on record, and the current one's statistics.
fn player(session: &Session, history: &History, link: &Scope<ScoresPage>) -> Html {
    let (language, current) = (session.language, session.with(Profile::player));
    let names = history.players();
    let option = |name: &Name| {
        let on_choose = act(link, Action::Become(name.clone()));
        choice("player", None, (language.player(name), None), *name == current, on_choose)
    };
    let statistics = history.statistics(&current, session.day.today);
    let delete = Button::new(
        language.delete_records(),
        act(link, Action::Ask(Some(Loss::GamesOf(current.clone())))),
    );
    let others =
        (!names.is_empty()).then(|| choices(language.names_on_record(), names.iter().map(option)));
    let content = [
        html! { <PlayerField session={session.clone()} /> },
        others.unwrap_or_default(),
        if statistics.is_empty() {
            paragraph(language.no_statistics())
        } else {
            group(statistics.iter().map(|figures| statistics::card(language, figures)))
        },
        if names.contains(&current) { delete.look(Look::Danger).view() } else { Html::default() },
    ];
    panel(language.statistics(), content)
}

fn confirmation(language: Language, loss: Loss, link: &Scope<ScoresPage>) -> Html {
    let question = match &loss {
        Loss::GamesOf(player) => group([
            language.delete_question().into(),
            " ".into(),
            isolated(language.player(player)),
        ]),
        Loss::Everything => language.erase_question().into(),
    };
    let export = Button::new(language.export(), act(link, Action::Export)).view();
    let agree = Button::new(language.delete(), act(link, Action::Erase(loss)));
    ask(
        language,
        (question, language.no_way_back()),
        Some(export),
        agree,
        act(link, Action::Ask(None)),
    )
}
