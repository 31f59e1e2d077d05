//! The page of the campaign.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{
    ledger::ledger,
    setup::use_setup,
    shop::shop,
    standing::{MarathonBadge, Rank, scoreboard, settlement, verdict},
};
use crate::{
    browser::location,
    games::{
        Input, RestartStep, Stage,
        campaign::{Action, Exit, State},
    },
    rules::campaign::{Odds, Phase, ROUNDS_PER_MATCH, Round, Run},
    text::Language,
    ui::{
        components::{Button, Look, Message, fold},
        hooks::{use_entry, use_game, use_language},
        pages::{
            game::{Board, EndScreen, GamePage, HostProps, Restarting, focus_group},
            mystery::{self, guesses, line_and_guesses, number_pad, tries},
        },
        route::Route,
    },
};

/// How long the shop ignores Enter. A second press of Enter comes sooner than this, and a player
/// who has read the result comes later.
const GLANCE_MS: u32 = 700;

#[component]
pub(crate) fn CampaignPage(HostProps { host }: &HostProps) -> Html {
    let language = use_language();
    let state = &use_game::<State>(host.slot);
    let stage = state.stage();
    let setup = use_setup(state.dispatch.reform(Action::Start));
    let dispatch = state.dispatch.clone();
    let onstart = setup.onstart.clone();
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
    use_effect_with(state.has_quit, |&has_quit| {
        if has_quit {
            location::go_to(&Route::Home.to_string());
        }
    });
    let loss = language.leaving_run(state.run.as_ref());
    let restart = Restarting::new(&state.restart, &state.dispatch.reform(Action::Restart), loss)
        .asking(language.end_run_question(), language.end_run());
    let help = html! {
        <>
            <p>{ language.campaign_goal(ROUNDS_PER_MATCH) }</p>
            <p>{ language.win_rule() }</p>
            <p>{ language.loss_rule() }</p>
            <p>{ language.shop_rule() }</p>
            <p>{ language.run_rule() }</p>
            <p>{ language.marathon_rule() }</p>
        </>
    };

    let Some((run, round)) = state.round() else {
        return html! {
            <GamePage host={host.clone()} {stage} {help} {restart} controls={setup.form(language)} ending={None}>
                <p class="sum campaign-setup">{ language.campaign_intro(ROUNDS_PER_MATCH) }</p>
                <Message entry={state.entry.clone()}>
                    { state.given_up_secret.map(|secret| language.number_was(secret)) }
                </Message>
            </GamePage>
        };
    };

    let played = run.current();
    let game = round.game();
    let range = game.settings().range();
    let shop = can_go_on.then(|| shop(language, run, &state.dispatch.reform(Action::Buy)));
    let controls = html! {
        if stage == Stage::Playing {
            { number_pad(language, &entry, range) }
        } else {
            { focus_group(html! {
                <>
                    { settlement(language, round) }
                    { shop.clone() }
                    <div class="actions">
                        <Button label={language.next_round()} look={Look::Main} test_id="next-round" onpress={state.on(Action::NextRound)} />
                    </div>
                </>
            }) }
        }
    };
    let ending = stage.is_an_end().then(|| EndScreen {
        result: settlement(language, round),
        // Quit stands on the left, away from the key that has just played the last guess.
        actions: Some(html! {
            <>
                <Button label={language.same_run()} look={Look::Main} test_id="continue" onpress={state.on(Action::NextRound)} />
                <Button label={language.quit()} test_id="quit" onpress={state.on(RestartStep::Apply(Exit::Quit).into())} />
                <Button label={language.new_run()} test_id="new-game" onpress={&restart.onnew} />
            </>
        }),
        more: html! {
            <>
                { shop }
                { fold(language.match_details(), html! { <>{ ledger(language, played) }{ guesses(language, game.rows()) }</> }) }
            </>
        },
        ..EndScreen::default()
    });
    // A challenge's match takes no place in the high scores.
    let ranked = state.id.clone().filter(|_| !host.slot.is_played_once());
    let marathon =
        ranked.clone().map(|run| html! { <MarathonBadge {run} played={played.clone()} /> });
    let status = html! { <>{ scoreboard(language, run, marathon) }{ tries(language, game) }</> };

    html! {
        <GamePage
            host={host.clone()}
            {stage}
            class="tall-status"
            settings={language.match_heading(played.number(), &language.level(played.level()))}
            {help}
            {restart}
            {status}
            {controls}
            {ending}
        >
            <Board moves={game.rows().len()}>
                if let Phase::Over(result) = played.phase() {
                    { verdict(language, result, ledger(language, played), ranked.map(|run| html! { <Rank {run} played={played.clone()} /> })) }
                } else {
                    { line_and_guesses(language, game) }
                }
            </Board>
            <Message entry={state.entry.clone()}>{ reply(language, state, run, round) }</Message>
        </GamePage>
    }
}

/// The last purchase, or else the last answer, which screen readers hear with what it earned.
fn reply(language: Language, state: &State, run: &Run, round: &Round) -> Html {
    if let Some(item) = state.last_purchase() {
        return language.bought(item, Odds::of(run.standing(), run.current().level())).into();
    }
    html! {
        <>
            { mystery::reply(language, round.game()) }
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
