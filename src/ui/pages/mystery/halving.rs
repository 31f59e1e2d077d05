//! After a game: each guess as a cut through the numbers left, judged by its worst case.

use yew::prelude::*;

use crate::{
    games::mystery::{Bar, bars},
    rules::mystery::Game,
    solver,
    text::{Language, spaced},
};

pub(super) fn review(language: Language, game: &Game) -> Html {
    let cuts = solver::cuts(game);

    html! {
        <>
            <small>{ language.halving_scale() }</small>
            <ol class="cuts">
                for (&cut, bar) in cuts.iter().zip(bars(game.settings().range(), &cuts)) {
                    <li>
                        <b>{ spaced(cut.row.guess()) }</b>
                        if bar.zooms_in {
                            <em>{ language.zoomed() }</em>
                        }
                        { picture(&bar) }
                        <small>{ language.cut(cut) }{ " " }<strong>{ language.luck_of_cut(cut) }</strong></small>
                    </li>
                }
            </ol>
            <div class="lesson"><h3>{ language.to_remember() }</h3><p>{ language.halving_lesson(game, &cuts) }</p></div>
        </>
    }
}

fn picture(Bar { band, worst, tick, .. }: &Bar) -> Html {
    html! {
        <div class="cut" aria-hidden="true">
            <span style={format!("--from:{};--to:{}", band.start, band.end)} />
            <span class="worst" style={format!("--from:{};--to:{}", worst.start, worst.end)} />
            if let Some(at) = tick {
                <i style={format!("--at:{at}")} />
            }
        </div>
    }
}
