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
        Input, Slot, Stage, Step,
        campaign::{Action, State},
    },
    rules::campaign::{Odds, Phase, ROUNDS_PER_MATCH, Round, Run},
    text::Language,
    ui::{
        components::{
            Board, Button, Controls, Extras, GameFrame, HelpPanel, Look, Message, Outcome, Title,
        },
        hooks::{GameHandle, use_entry, use_game, use_language},
        pages::{
            mystery::{self, Guesses, NumberPad, line_and_guesses, tries_left},
            restart::give_up,
        },
        route::Route,
    },
};

/// Longer than a second press of Enter takes, and shorter than reading a result.
const GLANCE_MS: u32 = 700;

#[component]
pub(crate) fn CampaignPage() -> Html {
    let state = use_game::<State, _>(Slot::Campaign, |_| ());
    html! { <CampaignGame {state} /> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) state: GameHandle<State>,
    #[prop_or_default]
    pub(crate) extras: Extras,
}

#[component]
pub(crate) fn CampaignGame(Props { state, extras }: &Props) -> Html {
    let language = use_language();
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
    let can_go_on = stage == Stage::Shop || (stage == Stage::MatchOver && extras.way_on.is_none());
    let onseen = state.on(Action::ShopSeen);
    use_effect_with((can_go_on, state.id.clone()), move |_| {
        let glance = can_go_on.then(|| Timeout::new(GLANCE_MS, move || onseen.emit(())));
        move || drop(glance)
    });
    let onstep = state.dispatch.reform(Action::Restart);
    let onnew = onstep.reform(|()| Step::NewGame);
    let onquit = onnew.reform(|()| location::go_to(&Route::Home.to_string()));
    let title = extras.title.clone().unwrap_or_else(|| language.campaign());
    let help = html! {
        <>
            <p>{ language.campaign_goal(ROUNDS_PER_MATCH) }</p>
            <p>{ language.win_rule() }</p>
            <p>{ language.loss_rule() }</p>
            <p>{ language.shop_rule() }</p>
        </>
    };

    let play = match state.round() {
        None => html! {
            <>
                <Title {title} help={help.clone()} />
                <Message entry={state.entry.clone()}>{ language.choose_level() }</Message>
                <Controls {stage}><Setup ..setup /></Controls>
            </>
        },
        Some((run, round)) => {
            let (played, game) = (run.current(), round.game());
            let range = game.settings().range();
            html! {
                <>
                    <Title {title} help={help.clone()} onnew={(extras.way_on.is_none() && !stage.is_an_end()).then(|| onnew.clone())}>
                        { language.match_heading(played.number(), &language.level(played.level())) }
                    </Title>
                    <div class="status"><Scoreboard run={run.clone()} />{ tries_left(game) }{ extras.lead.clone() }</div>
                    <Board moves={game.rows().len()}>
                        if stage == Stage::Playing {
                            { line_and_guesses(language, range, game.rows(), Vec::new()) }
                        } else {
                            if let Phase::Over(verdict) = played.phase() {
                                <Verdict {verdict} played={played.clone()} run={state.id.clone()} />
                            }
                            { settlement(language, round) }
                            <Guesses rows={game.rows().to_vec()} />
                        }
                    </Board>
                    <Message entry={state.entry.clone()}>{ news(language, state, run, round) }</Message>
                    <Controls {stage}>
                        if stage == Stage::Playing {
                            <NumberPad {entry} {range} />
                        } else {
                            <Outcome>
                                if can_go_on {
                                    <Shop standing={run.standing()} level={played.level()} onbuy={state.dispatch.reform(Action::Buy)} />
                                }
                                <div class="actions">
                                    if stage == Stage::Shop {
                                        <Button label={language.next_round()} look={Look::Main} hook="next-round" onpress={state.on(Action::NextRound)} />
                                    } else if let Some(way_on) = &extras.way_on {
                                        { way_on.clone() }
                                    } else {
                                        <Button label={language.same_run()} look={Look::Main} hook="continue" onpress={state.on(Action::NextRound)} />
                                        <Button label={language.new_game()} hook="new-game" onpress={onnew} />
                                        <Button label={language.quit()} hook="quit" onpress={onquit} />
                                        <small>{ language.ends_the_run() }</small>
                                    }
                                </div>
                            </Outcome>
                        }
                    </Controls>
                </>
            }
        }
    };

    html! {
        <GameFrame {stage}>
            <div class="play">{ play }</div>
            <div class="aside">
                <HelpPanel>{ help }</HelpPanel>
                { extras.aside.clone() }
            </div>
            if state.restart.is_asking() {
                { give_up(language, language.leaving_run(state.run.as_ref()), &onstep) }
            }
        </GameFrame>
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
