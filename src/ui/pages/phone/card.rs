//! The card that a phone game ends on.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    friend::SendToAFriend,
    review::{skill_figure, use_review},
    sharing::ShareGame,
};
use crate::{
    profile::{Id, saves::Slot, scores::daily::DailyGame},
    rules::{Status, phone::Game},
    solver::{self, GameReview},
    text::Language,
    ui::{
        components::{Button, Look},
        hooks::{use_language, use_solved},
        pages::game::{DayResults, LinkToTodays, card_figure, card_figures},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(super) slot: Slot,
    pub(super) game: Game,
    /// The id under which the game is saved.
    pub(super) id: Option<Id>,
    /// What stands above the figures, such as the verdict of a duel.
    pub(super) heading: Html,
    /// The buttons that lead on, in place of the one that calls `onnew`.
    pub(super) next: Option<Html>,
    pub(super) onnew: Callback<()>,
    /// Is told of the review that gives the skill, so that the page need not work it out again.
    pub(super) onreview: Callback<Option<Rc<GameReview>>>,
}

#[component]
pub(crate) fn PhoneCard(props: &Props) -> Html {
    let language = use_language();
    let &Props { slot, ref game, .. } = props;
    let review = use_review(game);
    let par = use_par(game, slot.date().is_some());
    let skill = review.as_ref().map(|review| review.skill());
    use_effect_with((review, props.onreview.clone()), |(review, onreview)| {
        onreview.emit(review.clone())
    });

    let figures = html! { <>{ result_figure(language, game) }{ skill_figure(language, skill) }</> };
    let number = props.id.as_ref().and_then(|id| slot.number_to_send(game, id));
    let share =
        |look| html! { <ShareGame {slot} game={game.clone()} {number} {par} {skill} {look} /> };
    let is_first_game = slot == Slot::FirstGame;
    let next = props.next.clone().unwrap_or_else(|| {
        let look = if is_first_game { Look::Plain } else { Look::Main };
        html! { <Button label={language.new_game()} {look} test_id="new-game" onpress={&props.onnew} /> }
    });

    html! {
        if let Some(date) = slot.date() {
            <DayResults game={DailyGame::Number} {date} {figures} remark={par_remark(language, game, par)} />
            <div class="actions card-actions">
                { share(Look::Main) }
                <LinkToTodays game={DailyGame::Puzzle} />
                { next }
            </div>
        } else {
            { props.heading.clone() }
            { card_figures(figures) }
            <div class="actions card-actions">
                if is_first_game {
                    <p class="card-invitation">{ language.after_first_game() }</p>
                    <LinkToTodays game={DailyGame::Number} is_main=true />
                }
                { next }
                { share(Look::Plain) }
                // A friend's page has its own button, which sends the reply.
                if let Some(number) = number.filter(|_| !slot.is_set_by_link()) {
                    <SendToAFriend {number} game={game.clone()} />
                }
            </div>
        }
    }
}

/// How many guesses the computer needs for the number of `game`, once that has been worked out.
#[hook]
fn use_par(game: &Game, is_wanted: bool) -> Option<usize> {
    let wanted = is_wanted.then(|| (game.settings().rule(), game.secret()));
    let par = use_solved(wanted, |wanted| {
        wanted.map(|(rule, secret)| solver::play_for_par(rule, secret))
    });
    par.as_deref().copied()
}

/// "4/6 tries" after a win. After a loss, how far the player got: "5/8 digits placed".
fn result_figure(language: Language, game: &Game) -> Html {
    let settings = game.settings();
    let (value, out_of, label) = if game.status() == Status::Won {
        (game.tries_used(), settings.tries(), language.tries_label())
    } else {
        let found = game.found_digits().iter().flatten().count();
        (found, settings.length().get(), language.digits_found_label(found))
    };
    let label = if game.used_help() { language.label_with_help(&label) } else { label };
    html! { <p>{ card_figure(value.into(), Some(out_of), label) }</p> }
}

fn par_remark(language: Language, game: &Game, par: Option<usize>) -> Html {
    html! {
        <p class="card-par" data-testid={par.map(|_| "par")} data-value={par.map(|par| par.to_string())}>
            { par.map(|par| language.par(par, game.settings())) }
        </p>
    }
}
