//! Puzzles on paper: six to a page, and their answers on a second.

use yew::prelude::*;

use crate::{
    browser::page,
    rules::puzzle::{Grade, Id, Puzzle},
    solver,
    text::Language,
    ui::{
        components::{Button, Look, fold},
        hooks::{use_language, use_solved},
        pages::phone::{legend, played_rows, tile, tiles},
        route::Route,
    },
};

const PUZZLES: usize = 6;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) first: Id,
}

#[component]
pub(crate) fn Worksheet(&Props { first }: &Props) -> Html {
    let language = use_language();
    let grade = first.grade();
    let puzzles = use_solved(first, |&first| Some(solver::puzzles(first, PUZZLES)));
    let next = first.onwards().nth(PUZZLES).unwrap_or(first);

    html! {
        <div class="worksheet" aria-busy={puzzles.is_none().then_some("true")}>
            <header>
                <h1 tabindex="-1" data-focus="">{ language.worksheet(grade) }</h1>
                <p class="pupil">{ language.name_on_paper() }</p>
            </header>
            <nav aria-label={language.worksheets()}>
                <div class="actions">
                    for other in Grade::ALL {
                        <a
                            class="button"
                            href={Route::Worksheet(Id::first_of(other))}
                            aria-label={language.grade(other)}
                            aria-current={(other == grade).then_some("page")}
                        >
                            { other.get() }
                        </a>
                    }
                </div>
                <div class="actions">
                    <a class="button" href={Route::Worksheet(next)}>{ language.next_worksheet() }</a>
                    <Button label={language.print()} look={Look::Main} disabled={puzzles.is_none()} onpress={|()| page::print()} />
                </div>
            </nav>
            <p>{ language.worksheet_goal() }{ " " }{ language.rule_meaning(grade.rule()) }</p>
            { legend(language, grade.rule()) }
            if let Some(puzzles) = puzzles {
                <ol>{ for puzzles.iter().map(|puzzle| exercise(language, puzzle)) }</ol>
                { fold(language.answer_key(), answers(language, &puzzles)) }
                // A closed fold does not print, so the paper has the answers on a page of its own.
                <section class="answer-key">
                    <h2>{ language.answer_key() }{ " · " }{ language.grade(grade) }</h2>
                    { answers(language, &puzzles) }
                </section>
            } else {
                <p role="status">{ language.thinking() }</p>
            }
        </div>
    }
}

/// A puzzle's rows, blank tiles for the answer, and under each tile the digits to cross out.
fn exercise(language: Language, puzzle: &Puzzle) -> Html {
    let length = puzzle.solution().length();
    let digits = html! {
        <span class="to-cross">
            for digit in 0..10_u8 {
                <span>{ digit }</span>
            }
        </span>
    };
    html! {
        <li>
            <h2>{ language.puzzle_number(puzzle.id()) }</h2>
            { played_rows(puzzle.rows()) }
            <div class="to-fill" aria-hidden="true">
                { tiles(length, vec![tile("", None); length.get()]) }
                { tiles(length, vec![digits; length.get()]) }
            </div>
        </li>
    }
}

fn answers(language: Language, puzzles: &[Puzzle]) -> Html {
    html! {
        <ol class="solutions">
            for puzzle in puzzles {
                <li>{ language.puzzle_number(puzzle.id()) }{ " " }<b>{ puzzle.solution().to_string() }</b></li>
            }
        </ol>
    }
}
