//! The review of a finished game: a bar per guess, a remark where one stands out, and one lesson.

use std::rc::Rc;

use yew::prelude::*;

use super::{tile, tiles};
use crate::{
    rules::phone::{Game, Length, Row},
    solver::{self, GameReview, RowReview},
    text::Language,
    ui::{
        hooks::{use_language, use_solved},
        pages::game::card_figure,
    },
};

/// The solver's review of `game`, some moments after the game has ended.
#[hook]
pub(super) fn use_review(game: &Game) -> Option<Rc<GameReview>> {
    let finished = game.status().is_over().then(|| game.clone());
    use_solved(finished, |finished| finished.as_ref().map(solver::review_game))
}

/// "87/100 skill". It keeps its place while the solver is still at work.
pub(super) fn skill_figure(language: Language, skill: Option<u64>) -> Html {
    let value = skill.map_or_else(|| "…".into(), Html::from);
    html! {
        <p data-testid={skill.map(|_| "skill")} data-value={skill.map(|skill| skill.to_string())} title={language.skill_meaning()}>
            { card_figure(value, Some(100), language.skill()) }
        </p>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(super) game: Game,
    /// The bars show at once, and the remarks when the solver has this.
    pub(super) review: Option<Rc<GameReview>>,
}

#[component]
pub(crate) fn Review(Props { game, review }: &Props) -> Html {
    let language = use_language();
    let rows = game.rows();
    let length = game.settings().length();
    let left_after = |played: usize| solver::count(game.settings().rule(), length, &rows[..played]);
    let numbers_left = Vec::from_iter((1..=rows.len()).map(left_after));

    html! {
        <div class="reviewed" aria-busy={review.is_none().then_some("true")}>
            <ol class="review">
                <li>
                    <b class="review-start">{ language.at_first() }</b>
                    { bar(language, length.numbers(), length) }
                </li>
                for (index, (row, &left)) in rows.iter().zip(&numbers_left).enumerate() {
                    <li data-testid="review-row" data-left={left.to_string()}>
                        { small_row(language, row) }
                        if row.clue().is_found() {
                            <div class="review-found">{ language.found() }</div>
                        } else {
                            { bar(language, left, length) }
                        }
                        if let Some(reviewed) = review.as_ref().and_then(|review| review.rows.get(index)) {
                            { remark(language, reviewed, rows[..index].iter().position(|earlier| earlier == row)) }
                        }
                    </li>
                }
            </ol>
            if let Some(review) = review {
                <div class="lesson"><b>{ language.to_remember() }</b><p>{ language.lesson(review) }</p></div>
            }
            <small>{ language.review_scale() }{ " " }{ language.skill_meaning() }</small>
        </div>
    }
}

fn small_row(language: Language, row: &Row) -> Html {
    let marked = row.tiles().map(|(digit, mark)| tile(digit, Some(mark)));
    html! { <div role="img" aria-label={language.row_in_words(row)}>{ tiles(row.guess().length(), marked) }</div> }
}

/// Nothing, for a good guess that had ordinary luck. `repeated` is the index of an earlier row with
/// the same guess.
fn remark(language: Language, review: &RowReview, repeated: Option<usize>) -> Html {
    let reason = match repeated {
        Some(earlier) => language.repeats_row(earlier + 1),
        None => language.why_it_stands_out(review),
    };
    let luck = language.luck(review.luck);
    html! {
        if review.stands_out() || luck.is_some() {
            <p class="review-remark">
                if review.stands_out() {
                    <b data-good={review.quality.is_good().then_some("")}>{ language.quality(review.quality) }</b>{ " " }
                    { reason }{ " " }
                }
                <em>{ luck }</em>
            </p>
        }
    }
}

/// `left` on a logarithmic scale, with a notch per digit of `length`.
fn bar(language: Language, left: u64, length: Length) -> Html {
    // Taking the logarithm of the cube gives thirds of a bit. The cube fits: it is at most 10^30.
    let scale = |count: u64| u128::from(count.max(1)).pow(3).ilog2();
    let percent = 100 * scale(left) / scale(length.numbers());
    html! {
        <div class="review-bar" style={format!("--share:{percent}%;--notches:{}", length.get())}>
            { language.count(left) }
        </div>
    }
}
