//! A page to test, with no storage: seeded chance, a fixed day, and a player's fingers.

use std::ops::Deref;

use proptest::{prelude::*, test_runner::RngSeed};

use super::{AnyGame, Change, Edit, Input, Playable, RestartStep, Saved, Start};
use crate::rules::{Date, SplitMix64};

/// A property test of `cases` cases that runs alike every time.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2026);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn december(day: u32) -> Date {
    Date::new(2026, 12, day).unwrap()
}

pub(crate) fn today() -> Date {
    december(25)
}

/// A key per character: `\n` is Enter, and `<` is Backspace.
pub(crate) fn keys(text: &str) -> impl Iterator<Item = Input> {
    text.chars().map(|key| match key {
        '\n' => Input::Enter,
        '<' => Input::Edit(Edit::Erase),
        _ => Input::Edit(Edit::Type(key)),
    })
}

pub(crate) struct Page<S> {
    state: S,
    chance: SplitMix64,
}

impl<S> Deref for Page<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.state
    }
}

impl<S: Playable> Page<S> {
    pub(crate) fn open(game: Option<S::Game>) -> Self {
        Self::start(game, Start::default())
    }

    pub(crate) fn start(game: Option<S::Game>, start: Start) -> Self {
        let mut chance = SplitMix64::new(1);
        Self { state: S::open(game, start, &mut chance), chance }
    }

    pub(crate) fn act(&mut self, action: S::Action) -> Change<S::Game> {
        self.state.update(action, &mut self.chance)
    }

    pub(crate) fn act_all(&mut self, actions: impl IntoIterator<Item = S::Action>) {
        for action in actions {
            let _ = self.act(action);
        }
    }

    pub(crate) fn press(&mut self, text: &str)
    where
        S::Action: From<Input>,
    {
        self.act_all(keys(text).map(Into::into));
    }

    pub(crate) fn follow(&mut self, game: S::Game) {
        self.state.follow(game);
    }

    /// Checks what holds for any game: each change is told, is saved whole, and loses nothing.
    pub(crate) fn check(mut self, actions: Vec<S::Action>) {
        let is_over = |game: &Option<AnyGame>| game.as_ref().is_some_and(AnyGame::is_over);
        for action in actions {
            let before = self.game().map(Into::into);
            let change = self.act(action);
            let after = self.game().map(Into::into);
            match change {
                Change::None => assert_eq!(before, after, "a change would not be saved"),
                Change::Moved => {}
                Change::Replaced { given_up } => {
                    let given_up = given_up.map(Into::into);
                    assert_eq!(is_over(&given_up), given_up.is_some());
                    assert!(!is_over(&before) || given_up.is_none(), "recorded twice");
                }
            }
            let saved = serde_json::to_string(&after.as_ref().map(AnyGame::save)).unwrap();
            assert_eq!(
                serde_json::from_str::<Option<Saved>>(&saved).unwrap().and_then(Saved::replay),
                after,
                "{saved}"
            );
        }
    }
}

/// Any key or edit, with `texts` pasted whole so that many are played.
pub(crate) fn any_input(texts: &'static str) -> impl Strategy<Value = Input> {
    let edit = prop_oneof![
        6 => texts.prop_map(|text| Edit::Replace { caret: text.len(), text }),
        1 => prop::char::range('0', '9').prop_map(Edit::Type),
        1 => "(?s).{0,3}".prop_map(Edit::Paste),
        1 => (0..12_usize, 0..12_usize).prop_map(|(start, end)| Edit::Select(start..end)),
        1 => prop::sample::select(vec![Edit::Erase, Edit::Delete, Edit::Sign, Edit::Left, Edit::Right, Edit::GoTo(2), Edit::Press('1'), Edit::Dash('6')]),
    ];
    prop_oneof![edit.prop_map(Input::Edit), Just(Input::Enter)]
}

pub(crate) fn any_step<S: Clone + std::fmt::Debug + 'static>(
    settings: &[S],
) -> impl Strategy<Value = RestartStep<S>> + use<S> {
    let mut steps = vec![
        RestartStep::OpenOptions,
        RestartStep::NewGame,
        RestartStep::Confirm,
        RestartStep::Cancel,
    ];
    steps.extend(settings.iter().cloned().map(RestartStep::Apply));
    prop::sample::select(steps)
}
