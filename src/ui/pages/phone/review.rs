//! The review of a finished game: a bar per guess, what there is to say of it, and one lesson.

use yew::prelude::*;

use crate::{
    rules::phone::{Game, Length},
    solver,
    text::{Language, spaced_phone},
    ui::hooks::{use_language, use_solved},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) game: Game,
}

/// The bars show at once, and the verdicts when the solver has them.
#[component]
pub(crate) fn Review(Props { game }: &Props) -> Html {
    let language = use_language();
    let judged = use_solved(game.clone(), |game| Some(solver::review_game(game)));
    let (settings, rows) = (game.settings(), game.rows());
    let length = settings.length();
    let left = |played| solver::count(settings.rule(), length, &rows[..played]);

    html! {
        <div class="reviewed" aria-busy={judged.is_none().then_some("true")}>
            <small>{ language.review_scale() }</small>
            { bar(language, language.at_first(), length.numbers(), length) }
            <ol class="review">
                for (index, (row, left)) in rows.iter().zip((1..).map(left)).enumerate() {
                    <li data-testid="review-row" data-left={left.to_string()}>
                        { bar(language, spaced_phone(row.guess()), left, length) }
                        if let Some(review) = judged.as_ref().and_then(|judged| judged.rows.get(index)) {
                            <p>{ format!("{} · {}", language.quality(review.quality), language.luck(review.luck)) }</p>
                            <small>{ language.comparison(review) }{ " " }{ language.ignored(review) }</small>
                        }
                    </li>
                }
            </ol>
            if let Some(judged) = &judged {
                <div class="lesson"><b>{ language.to_remember() }</b><p>{ language.lesson(judged) }</p></div>
            }
        </div>
    }
}

/// `left` on a logarithmic scale, with a notch per digit of `length`.
fn bar(language: Language, label: String, left: u64, length: Length) -> Html {
    // The cube triples the precision of a whole logarithm, and fits: it is at most 10^30.
    let scale = |count: u64| u128::from(count.max(1)).pow(3).ilog2();
    let percent = 100 * scale(left) / scale(length.numbers());
    html! {
        <div class="review-bar" style={format!("--share:{percent}%;--notches:{}", length.get())}>
            <b>{ label }</b>{ language.numbers_left(left) }
        </div>
    }
}
