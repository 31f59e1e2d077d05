//! The page of the campaign.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{
    setup::{Setup, use_setup},
    shop::Shop,
    standing::{Scoreboard, Verdict, settlement},
};
use crate::{
    browser::location,
    games::{
        Input, Stage,
        campaign::{Action, State},
    },
    rules::campaign::{Odds, Phase, ROUNDS_PER_MATCH, Round, Run},
    text::Language,
    ui::{
        components::{Button, Look, Message},
        hooks::{use_entry, use_game, use_language},
        pages::{
            game::{Board, Ending, FocusGroup, GamePage, HostProps, Restarting},
            mystery::{self, Guesses, NumberPad, line_and_guesses, tries_left},
        },
        route::Route,
    },
};

/// Longer than a second press of Enter takes, and shorter than reading a result.
const GLANCE_MS: u32 = 700;

#[component]
pub(crate) fn CampaignPage(HostProps { host }: &HostProps) -> Html {
    let (language, state) = (use_language(), &use_game::<State>(host.slot));
    let stage = state.stage();
    let setup = use_setup(state.dispatch.reform(Action::Start));
    let (dispatch, onstart) = (state.dispatch.clone(), setup.onstart.clone());
    let entry = use_entry(
        &state.entry,
        Callback::from(move |input| match (stage, input) {
            (Stage::Setup, Input::Enter) => onstart.emit(()),
            (_, input) => dispatch.emit(Action::Input(input)),
        }),
    );
    let can_go_on = stage == Stage::Shop || (stage == Stage::MatchOver && host.next.is_none());
    let onseen = state.on(Action::ShopSeen);
    use_effect_with((can_go_on, state.id.clone()), move |_| {
        let glance = can_go_on.then(|| Timeout::new(GLANCE_MS, move || onseen.emit(())));
        move || drop(glance)
    });
    let loss = language.leaving_run(state.run.as_ref());
    let restart = Restarting::new(&state.restart, &state.dispatch.reform(Action::Restart), loss);
    let help = html! {
        <>
            <p>{ language.campaign_goal(ROUNDS_PER_MATCH) }</p>
            <p>{ language.win_rule() }</p>
            <p>{ language.loss_rule() }</p>
            <p>{ language.shop_rule() }</p>
        </>
    };

    let Some((run, round)) = state.round() else {
        return html! {
            <GamePage host={host.clone()} {stage} {help} {restart} controls={html! { <Setup ..setup /> }} ending={None}>
                <Message entry={state.entry.clone()}>{ language.choose_level() }</Message>
            </GamePage>
        };
    };

    let (played, game) = (run.current(), round.game());
    let range = game.settings().range();
    let shop = html! {
        if can_go_on {
            <Shop standing={run.standing()} level={played.level()} onbuy={state.dispatch.reform(Action::Buy)} />
        }
    };
    let controls = html! {
        if stage == Stage::Playing {
            <NumberPad {entry} {range} />
        } else {
            <FocusGroup>
                { shop.clone() }
                <div class="actions">
                    <Button label={language.next_round()} look={Look::Main} hook="next-round" onpress={state.on(Action::NextRound)} />
                </div>
            </FocusGroup>
        }
    };
    let onquit = restart.onnew.reform(|()| location::go_to(&Route::Home.to_string()));
    let ending = stage.is_an_end().then(|| Ending {
        result: shop,
        actions: Some(html! {
            <>
                <Button label={language.same_run()} look={Look::Main} hook="continue" onpress={state.on(Action::NextRound)} />
                <Button label={language.new_game()} hook="new-game" onpress={&restart.onnew} />
                <Button label={language.quit()} hook="quit" onpress={onquit} />
                <small>{ language.ends_the_run() }</small>
            </>
        }),
        ..Ending::default()
    });
    // A challenge's match takes no place in the high scores.
    let ranked = state.id.clone().filter(|_| !host.slot.is_played_once());

    html! {
        <GamePage
            host={host.clone()}
            {stage}
            settings={language.match_heading(played.number(), &language.level(played.level()))}
            {help}
            {restart}
            status={html! { <><Scoreboard run={run.clone()} />{ tries_left(game) }</> }}
            {controls}
            {ending}
        >
            <Board moves={game.rows().len()}>
                if stage == Stage::Playing {
                    { line_and_guesses(language, range, game.rows(), Vec::new()) }
                } else {
                    if let Phase::Over(verdict) = played.phase() {
                        <Verdict {verdict} played={played.clone()} run={ranked} />
                    }
                    { settlement(language, round) }
                    <Guesses rows={game.rows().to_vec()} />
                }
            </Board>
            <Message entry={state.entry.clone()}>{ news(language, state, run, round) }</Message>
        </GamePage>
    }
}

/// The last purchase, or else the last answer, which screen readers hear with what it earned.
fn news(language: Language, state: &State, run: &Run, round: &Round) -> Html {
    if let Some(item) = state.last_purchase() {
        return language.bought(item, Odds::of(run.standing(), run.current().level())).into();
    }
    html! {
        <>
            { mystery::news(language, round.game()) }
            if let Some(settlement) = round.settlement() {
                <span class="unseen">
                    { format!(" {}. {}", language.sum(settlement), language.penalty(settlement).unwrap_or_default()) }
                </span>
            }
            if let Phase::Over(verdict) = run.current().phase() {
                <span class="unseen">{ language.verdict(verdict) }</span>
            }
        </>
    }
}
