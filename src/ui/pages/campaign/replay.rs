//! A match to look at, a round at a time.

use yew::prelude::*;

use super::ledger::ledger;
use crate::{
    rules::campaign::Match,
    text::Language,
    ui::{
        components::{Choice, Choices},
        pages::{game::Replay, mystery},
    },
};

pub(crate) fn replay(language: Language, played: &Match, shown: &UseStateHandle<usize>) -> Replay {
    let Some(round) = played.rounds().get(**shown) else { return Replay::default() };
    let choice = |index: usize| {
        let set = shown.setter();
        Choice {
            label: (index + 1).to_string(),
            checked: index == **shown,
            onchoose: Callback::from(move |()| set.set(index)),
            ..Choice::default()
        }
    };
    let choices: Vec<_> = (0..played.rounds().len()).map(choice).collect();
    let game = mystery::replay(language, round.game());
    let moves = html! {
        <>
            { ledger(language, played) }
            <Choices name="round" legend={language.rounds()} {choices} />
            { game.moves }
        </>
    };
    Replay { moves, ..game }
}
