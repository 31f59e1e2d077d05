//! The review of a finished game: a bar per guess, and what there is to say of it.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    rules::{
        Status,
        phone::{Game, Length},
    },
    solver::{self, RowReview},
    text::{Language, spaced_phone},
    ui::hooks::use_language,
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) game: Game,
}

#[component]
pub(crate) fn Review(Props { game }: &Props) -> Html {
    let language = use_language();
    let (settings, rows, judged) = (game.settings(), game.rows(), use_judged(game));
    let length = settings.length();
    let count = |played| solver::count(settings.rule(), length, &rows[..played]);
    let left: Vec<_> = (1..=rows.len()).map(count).collect();

    html! {
        <section class="panel">
            <h2>{ language.review() }</h2>
            <small>{ language.review_scale() }</small>
            { bar(language, language.at_first(), length.numbers(), length) }
            <ol class="review">
                for (index, (row, &left)) in rows.iter().zip(&left).enumerate() {
                    <li data-testid="review-row" data-left={left.to_string()}>
                        { bar(language, spaced_phone(row.guess()), left, length) }
                        if let Some(Some(review)) = judged.get(index) {
                            <p>{ format!("{} · {}", language.quality(review.quality()), language.luck(review.luck())) }</p>
                            <small>{ language.comparison(row.guess(), review) }{ " " }{ language.ignored(review) }</small>
                        }
                    </li>
                }
            </ol>
            if let (Status::Lost, [.., before_last @ 2..=u64::MAX, _]) = (game.status(), &left[..]) {
                <p>{ language.nobody_always_wins(*before_last) }</p>
            }
        </section>
    }
}

/// The rows judged so far. They come one per task, so that the page stays responsive.
#[hook]
fn use_judged(game: &Game) -> Vec<Option<RowReview>> {
    let redraw = use_force_update();
    let judged = use_memo(game.clone(), |_| std::cell::RefCell::new(Vec::new()));
    let so_far = judged.borrow().clone();
    use_effect_with((game.clone(), so_far.len()), move |&(ref game, next)| {
        let (settings, rows) = (game.settings(), game.rows());
        let task = (next < rows.len()).then(|| {
            Timeout::new(0, move || {
                judged.borrow_mut().push(solver::review(settings, &rows, next));
                redraw.force_update();
            })
        });
        move || drop(task)
    });
    so_far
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
