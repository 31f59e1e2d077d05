//! What the page of the campaign does.

use derive_more::From;

use crate::{
    games::{Change, Entry, Input, Playable, Refusal, Restart, RestartStep, Stage, Start},
    rules::{
        Chance,
        campaign::{Item, Level, Move, Phase, Round, Run},
        entry::whole_number,
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct State {
    /// While there is no run, the page asks for a level.
    pub(crate) run: Option<Run>,
    pub(crate) entry: Entry,
    pub(crate) restart: Restart<Exit>,
    /// Whether the player has just pressed Quit, which leads to the home page.
    pub(crate) has_quit: bool,
    /// The secret of a round that has just been given up.
    pub(crate) given_up_secret: Option<i32>,
    /// Whether Enter leaves the shop. At first it does not, so that a second Enter skips nothing.
    enter_leaves_shop: bool,
}

/// Where ending a run leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    NewRun,
    Quit,
}

#[derive(Clone, Debug, PartialEq, From)]
pub(crate) enum Action {
    Start(Level),
    #[from]
    Input(Input),
    Buy(Item),
    /// The shop has been open long enough for an Enter to be meant for it.
    ShopSeen,
    /// Opens the next round. After a match's last round, that begins the next match.
    NextRound,
    #[from]
    Restart(RestartStep<Exit>),
}

impl Playable for State {
    type Game = Run;
    type Action = Action;

    fn open(saved: Option<Run>, _: Start, _: &mut dyn Chance) -> Self {
        Self { run: saved, ..Self::default() }
    }

    fn update(&mut self, action: Action, chance: &mut dyn Chance) -> Change<Run> {
        match (action, &mut self.run) {
            (Action::Start(level), None) => {
                let started = self.start(level, chance);
                self.entry.pressed(started)
            }
            (Action::Start(_), Some(_)) | (_, None) => Change::None,
            (Action::ShopSeen, Some(run)) => {
                self.enter_leaves_shop = run.current().phase() != Phase::Playing;
                Change::None
            }
            (Action::Input(Input::Enter), Some(_)) if self.enter_leaves_shop => {
                self.update(Action::NextRound, chance)
            }
            (Action::Input(_), Some(run)) if run.current().phase() != Phase::Playing => {
                Change::None
            }
            (Action::Input(Input::Edit(edit)), Some(_)) => self.entry.edit_number(edit, false),
            (Action::Input(Input::Enter), Some(run)) => {
                let played = guess(run, &self.entry.text());
                self.entry.number_submitted(played)
            }
            (Action::Buy(item), Some(run)) => {
                self.entry.pressed(run.play(Move::Buy(item)).map(drop).map_err(Refusal::from))
            }
            (Action::NextRound, Some(run)) => {
                self.enter_leaves_shop = false;
                self.entry.pressed(run.next_round(chance).map(drop).map_err(Refusal::from))
            }
            (Action::Restart(step), Some(run)) => {
                match self.restart.take(step, Exit::NewRun, run.is_begun()) {
                    Some(exit) => self.end_run(exit),
                    None => Change::None,
                }
            }
        }
    }

    fn follow(&mut self, run: Run) {
        self.enter_leaves_shop &= run.current().phase() != Phase::Playing;
        self.run = Some(run);
        self.entry.forget_refusal();
        self.restart.withdraw_question();
    }

    fn game(&self) -> Option<Run> {
        self.run.clone()
    }

    fn entry_mut(&mut self) -> Option<&mut Entry> {
        Some(&mut self.entry)
    }
}

impl State {
    pub(crate) fn stage(&self) -> Stage {
        match self.run.as_ref().map(|run| run.current().phase()) {
            None => Stage::Setup,
            Some(Phase::Playing) => Stage::Playing,
            Some(Phase::Shop) => Stage::Shop,
            Some(Phase::Over(_)) => Stage::MatchOver,
        }
    }

    /// The run and its latest round, once it is set up.
    pub(crate) fn round(&self) -> Option<(&Run, &Round)> {
        let run = self.run.as_ref()?;
        Some((run, run.current().rounds().last()?))
    }

    /// What was bought, if that was the last move.
    pub(crate) fn last_purchase(&self) -> Option<Item> {
        let run = self.run.as_ref()?;
        match run.late_moves().last().or(run.current().moves().last())? {
            Move::Buy(item) => Some(*item),
            Move::Draw(_) | Move::Guess(_) | Move::GiveUp => None,
        }
    }

    fn start(&mut self, level: Level, chance: &mut dyn Chance) -> Result<(), Refusal> {
        let mut run = Run::new(level);
        run.next_round(chance)?;
        self.run = Some(run);
        Ok(())
    }

    fn end_run(&mut self, exit: Exit) -> Change<Run> {
        let round = self.round().map(|(_, round)| round.game());
        let given_up_secret = round.filter(|game| game.is_under_way()).map(|game| game.secret());
        let ended = Self { has_quit: exit == Exit::Quit, given_up_secret, ..Self::default() };
        let run = std::mem::replace(self, ended).run;
        // A match with no guess cannot be given up, and then nothing goes on record.
        let given_up = run.and_then(|mut run| run.play(Move::GiveUp).is_ok().then_some(run));
        Change::Replaced { given_up }
    }
}

fn guess(run: &mut Run, text: &str) -> Result<(), Refusal> {
    let range = run.standing().range();
    run.play(Move::Guess(whole_number(text, range.numbers())?))?;
    Ok(())
}
