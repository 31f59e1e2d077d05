//! A game on record, with its moves and its review.

use yew::prelude::*;

use super::{
    mystery::{Guesses, Halving, NumberLine, revealed},
    phone::{Review, played_rows, rule_name},
    puzzle::Solution,
};
use crate::{
    games::{Game, Outcome, Slot, Stage},
    profile::{Id, Record, class, preferences::HiddenNames},
    rules::{campaign::Match, mystery, phone, puzzle::Puzzle},
    text::{Language, spaced_phone},
    ui::{
        components::{Button, Choice, Choices, GameFrame, Question, secret},
        hooks::{use_history, use_language, use_player, use_preference, use_profile},
        route::Route,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) id: Id,
}

#[component]
pub(super) fn RecordPage(Props { id }: &Props) -> Html {
    let (language, profile, viewer) = (use_language(), use_profile(), use_player().id);
    let hides_names = use_preference::<HiddenNames>().is_some_and(|hidden| hidden.0);
    let found = use_history((id.clone(), viewer, language, hides_names), |history, _| {
        let record = history.record(id)?;
        let number = hides_names.then(|| class::pupil_number(&profile, record)).flatten();
        let name = match number {
            Some(number) => language.pupil_number(number),
            None => language.player(&history.players.label(record.player)),
        };
        Some((record.clone(), name, history.spoils(record, viewer)))
    });
    // Who answered the question, and whether they agreed: the next player is asked in turn.
    let answer = use_state(|| None);
    let round = use_state(|| 0);
    let Some((record, name, spoils)) = &*found else {
        return html! { <div class="sheet"><h1 tabindex="-1" data-focus="">{ language.no_such_game() }</h1></div> };
    };
    let heading = html! {
        <>
            <h1 tabindex="-1" data-focus="">{ language.slot(record.slot()) }</h1>
            <p>
                <b><bdi translate="no">{ name }</bdi></b>
                { format!(" · {}", language.date(profile.clock.date_of(record.ended))) }
            </p>
            <small>{ language.kind(record.summary.kind).1 }</small>
        </>
    };
    let (back, label) = if let Slot::Challenge(challenge, _) = record.slot() {
        (Route::Class(challenge.into()), language.class_page())
    } else {
        (Route::Scores, language.back_to_scores())
    };
    let back = html! { <a class="button" href={back}>{ label }</a> };

    if *spoils && *answer != Some((viewer, true)) {
        let set = |agrees: bool| {
            let answer = answer.setter();
            Callback::from(move |()| answer.set(Some((viewer, agrees))))
        };
        return html! {
            <div class="sheet">
                { heading }
                <p>{ language.shows_the_secret() }</p>
                <div class="actions">
                    <a class="button" data-look="main" href={Route::from(record.slot())}>{ language.play_it_first() }</a>
                    <Button label={language.show_anyway()} onpress={set(true)} />
                    { back }
                </div>
                if *answer != Some((viewer, false)) {
                    <Question
                        title={language.spoil_question()}
                        consequence={language.shows_the_secret()}
                        agree={language.show_anyway()}
                        onagree={set(true)}
                        oncancel={set(false)}
                    />
                }
            </div>
        };
    }

    let (moves, review) = replay(language, &record.game, &round);
    html! {
        <GameFrame stage={stage(record)} rule={rule(&record.game).map(rule_name)}>
            <div class="record">
                <div>{ heading }</div>
                <h2>{ language.outcome(&record.summary) }</h2>
                { moves }
                { back }
            </div>
            <div class="record-review">{ review }</div>
        </GameFrame>
    }
}

fn stage(record: &Record) -> Stage {
    match record.summary.outcome {
        Outcome::Found { .. } => Stage::Won,
        Outcome::Missed => Stage::Lost,
        Outcome::Match { .. } | Outcome::AbandonedMatch => Stage::MatchOver,
    }
}

fn rule(game: &Game) -> Option<phone::Rule> {
    match game {
        Game::Phone(phone) => Some(phone.game.settings().rule()),
        Game::PhoneComputer(game) => Some(game.rule()),
        Game::Puzzle(played) => Some(played.game.puzzle().rule()),
        Game::Round(_) => rule(game.bare()),
        Game::Mystery(_) | Game::MysteryComputer(_) | Game::Campaign(_) => None,
    }
}

/// A finished game's moves and secret, and its review. A match shows one `round` at a time.
fn replay(language: Language, game: &Game, round: &UseStateHandle<usize>) -> (Html, Html) {
    match game {
        Game::Phone(phone) => phone_game(&phone.game),
        Game::Mystery(game) => mystery_game(game),
        Game::Campaign(run) => campaign_match(language, run.current(), round),
        Game::Puzzle(played) => puzzle(played.game.puzzle()),
        Game::Round(_) => replay(language, game.bare(), round),
        // They are never on record.
        Game::PhoneComputer(_) | Game::MysteryComputer(_) => Default::default(),
    }
}

fn phone_game(game: &phone::Game) -> (Html, Html) {
    (marked_rows(&game.rows(), game.secret()), html! { <Review game={game.clone()} /> })
}

fn puzzle(puzzle: &Puzzle) -> (Html, Html) {
    (marked_rows(puzzle.rows(), puzzle.solution()), html! { <Solution puzzle={puzzle.clone()} /> })
}

fn marked_rows(rows: &[phone::Row], number: phone::Number) -> Html {
    html! {
        <>
            { played_rows(rows) }
            { secret(number.to_string(), spaced_phone(number)) }
        </>
    }
}

fn mystery_game(game: &mystery::Game) -> (Html, Html) {
    let moves = html! {
        <>
            <div class="hunt">
                <NumberLine range={game.settings().range()} rows={game.rows().to_vec()} />
                <Guesses rows={game.rows().to_vec()} />
            </div>
            { revealed(game.secret()) }
        </>
    };
    // A match can be given up before its last round has a guess.
    (moves, html! { if !game.rows().is_empty() { <Halving game={game.clone()} /> } })
}

fn campaign_match(
    language: Language,
    played: &Match,
    shown: &UseStateHandle<usize>,
) -> (Html, Html) {
    let Some(round) = played.rounds().get(**shown) else { return Default::default() };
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
    let (moves, review) = mystery_game(round.game());
    let moves = html! {
        <>
            <Choices name="round" legend={language.rounds()} {choices} />
            { moves }
            if let Some(settlement) = round.settlement() {
                <p class="sum">{ language.sum(settlement) }</p>
            }
        </>
    };
    (moves, review)
}
