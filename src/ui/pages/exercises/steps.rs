//! An exercise's steps: a button for each, and what the one that is shown asks for.

use yew::prelude::*;

use crate::{
    games::exercises::{Algorithm, Lesson, Session, Step},
    text::Language,
    ui::components::fold,
};

pub(super) fn step_buttons(
    language: Language,
    lesson: &Lesson,
    shown: &Step,
    session: &Session,
    solved: &[&str],
    show_step: &Callback<String>,
) -> Html {
    let button = |(index, step): (usize, &Step)| {
        let result = session.verdict(&step.name).map(|verdict| verdict.result);
        let name = step.name.clone();
        html! {
            <button
                type="button"
                class="button"
                title={step.title.clone()}
                aria-current={(step.name == shown.name).then_some("step")}
                data-testid="step"
                data-name={name.clone()}
                data-result={result.map(|result| result.name())}
                data-solved={solved.contains(&name.as_str()).then_some("")}
                onclick={show_step.reform(move |_| name.clone())}
            >
                { index + 1 }
                <span class="unseen">{ language.step_in_words(&step.title, result) }</span>
            </button>
        }
    };
    html! {
        <nav class="step-buttons" aria-label={language.exercise_steps()}>
            { for lesson.steps.iter().enumerate().map(button) }
        </nav>
    }
}

pub(super) fn step_card(language: Language, step: &Step) -> Html {
    // Each hint is folded inside the one before it, so that they are asked for one at a time.
    let mut hints = Html::default();
    for (index, hint) in step.hints.iter().enumerate().rev() {
        hints = fold(language.hint_number(index + 1), html! { <>{ paragraph(hint) }{ hints }</> });
    }
    html! {
        // The key folds the hints again when the step changes.
        <section class="step-card" key={step.name.clone()}>
            <h2>{ &step.title }</h2>
            for text in &step.statement {
                { paragraph(text) }
            }
            { code_block(&step.example) }
            { hints }
        </section>
    }
}

pub(super) fn solution(language: Language, step: &Step) -> Html {
    html! {
        <div class="model-solution" key={step.name.clone()}>
            { fold(language.model_solution(), listing(&step.solution)) }
            if let Some(algorithm) = &step.algorithm {
                { fold(language.exam_algorithm(), exam_algorithm(algorithm)) }
            }
        </div>
    }
}

/// The exam is in French, whatever the language of the page.
fn exam_algorithm(algorithm: &Algorithm) -> Html {
    html! {
        <div lang="fr">
            { listing(&algorithm.text) }
            if !algorithm.objects.is_empty() {
                <table>
                    <tr><th scope="col">{ "Objet" }</th><th scope="col">{ "Type / Nature" }</th></tr>
                    for (object, nature) in &algorithm.objects {
                        <tr><td>{ object }</td><td>{ nature }</td></tr>
                    }
                </table>
            }
        </div>
    }
}

pub(super) fn code_block(code: &str) -> Html {
    html! { <pre class="code" translate="no">{ code }</pre> }
}

/// A line that is too long goes on under its own start, so that the indentation can still be read.
fn listing(code: &str) -> Html {
    html! {
        <pre class="code" translate="no">
            for line in code.split_inclusive('\n') {
                <span style={format!("--indent:{}", line.bytes().take_while(|&byte| byte == b' ').count())}>{ line }</span>
            }
        </pre>
    }
}

/// A paragraph in which code stands between backticks.
fn paragraph(text: &str) -> Html {
    html! {
        <p>
            for (index, part) in text.split('`').enumerate() {
                if index % 2 == 0 {
                    { part }
                } else {
                    <code translate="no">{ part }</code>
                }
            }
        </p>
    }
}
