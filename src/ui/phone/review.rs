//! The review of a finished game: a bar per guess, and what there is to say of it.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    rules::{
        Status,
        phone::{Game, Length, Number},
    },
    solver::{self, RowReview},
    text::{Language, spaced_phone},
    ui::parts::*,
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) language: Language,
    pub(super) game: Game,
}

/// The bars show at once. Rows are then judged one per task, so that the page stays responsive.
pub(super) struct Review {
    /// The numbers left after each row.
    left: Vec<u64>,
    judged: Vec<Option<RowReview>>,
    next: Option<Timeout>,
}

pub(super) struct JudgeNextRow;

impl Component for Review {
    type Message = JudgeNextRow;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let game = &context.props().game;
        let (settings, rows) = (game.settings(), game.rows());
        let count = |played| solver::count(settings.rule(), settings.length(), &rows[..played]);
        Self { left: (1..=rows.len()).map(count).collect(), judged: Vec::new(), next: None }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().game != old.game {
            *self = Component::create(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, _: JudgeNextRow) -> bool {
        let game = &context.props().game;
        self.judged.push(solver::review(game.settings(), &game.rows(), self.judged.len()));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { language, game } = context.props();
        let (language, length) = (*language, game.settings().length());
        let rows = game.rows();
        let items = rows.iter().zip(&self.left).enumerate().map(|(index, (row, &left))| {
            let judged = self.judged.get(index).and_then(Option::as_ref);
            html! {
                <li data-testid="review-row" data-left={left.to_string()}>
                    { bar(language, spaced_phone(row.guess()), left, length) }
                    { judged.map(|review| verdict(language, row.guess(), review)) }
                </li>
            }
        });
        let mut content = vec![
            remark(language.review_scale()),
            bar(language, language.at_first(), length.numbers(), length),
            element("ol", "review", items),
        ];
        if let (Status::Lost, [.., before_last @ 2..=u64::MAX, _]) = (game.status(), &self.left[..])
        {
            content.push(paragraph(language.nobody_always_wins(*before_last)));
        }
        panel(language.review(), content)
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let link = context.link().clone();
        self.next = (self.judged.len() < self.left.len())
            .then(|| Timeout::new(0, move || link.send_message(JudgeNextRow)));
    }
}

/// `left` on a logarithmic scale, with a notch per digit of `length`.
fn bar(language: Language, label: String, left: u64, length: Length) -> Html {
    // The cube triples the precision of a whole logarithm, and fits: it is at most 10^30.
    let scale = |count: u64| u128::from(count.max(1)).pow(3).ilog2();
    let percent = 100 * scale(left) / scale(length.numbers());
    html! {
        <div class="review-bar" style={format!("--share:{percent}%;--notches:{}", length.get())}>
            { bold(label) }{ language.numbers_left(left) }
        </div>
    }
}

fn verdict(language: Language, guess: Number, review: &RowReview) -> Html {
    let grades =
        format!("{} · {}", language.quality(review.quality()), language.luck(review.luck()));
    let reasons =
        [language.comparison(guess, review), language.ignored(review).unwrap_or_default()];
    group([paragraph(grades), remark(reasons.join(" "))])
}
