//! A phone game with what the solver says of it, worked out once per move rather than per key.

use yew::prelude::*;

use super::{
    board::{draft_row, empty_row, numbers_left, played_row},
    help::legend,
};
use crate::{
    profile::{PhonePlay, Profile, Table},
    rules::{Name, Status, phone::Row},
    solver::{self, Fact},
    text::{Language, spaced_phone},
    ui::parts::*,
};

pub(super) struct Position {
    pub(super) play: PhonePlay,
    pub(super) player: Name,
    pub(super) pencil: Option<Vec<Vec<u8>>>,
    rows: Vec<Row>,
    left: u64,
    fact: Option<Fact>,
}

impl Position {
    pub(super) fn read(profile: &mut Profile, table: Table) -> Self {
        let play = profile.phone(table).game;
        let (game, rows) = (&play.game, play.game.rows());
        let (rule, length) = (game.settings().rule(), game.settings().length());
        Self {
            pencil: profile.shows_pencil(game).then(|| solver::pencil_marks(rule, length, &rows)),
            left: solver::count(rule, length, &rows),
            fact: game.shows_fact().then(|| solver::fact(rule, length, &rows)),
            player: profile.player(),
            rows,
            play,
        }
    }

    pub(super) fn status(&self, language: Language) -> Html {
        let game = &self.play.game;
        let tries =
            (!game.status().is_over()).then(|| tries_left(language, game.tries_left(), None));
        group([numbers_left(language, self.left), tries.unwrap_or_default()])
    }

    /// The rows played, the `draft`, and a blank row for each later try.
    pub(super) fn board(&self, language: Language, draft: &[u8]) -> Html {
        let game = &self.play.game;
        let length = game.settings().length();
        let mut rows = gather(self.rows.iter().map(|row| played_row(language, row, false)));
        if !game.status().is_over() {
            rows.push(draft_row(language, length, draft, self.pencil.as_deref()));
            rows.resize(game.settings().tries(), empty_row(length));
        }
        // Keyed by rank, so that a row stays the same element and is animated once.
        block("rows", (0..).zip(rows).map(|(rank, row)| keyed(rank, row)))
    }

    /// The last clue, a hint, or the ending.
    pub(super) fn news(&self, language: Language) -> Html {
        let game = &self.play.game;
        let row = match (&self.fact, self.rows.last()) {
            (Some(fact), _) if !game.status().is_over() => return language.fact(fact).into(),
            (None, Some(row)) => row,
            _ => return legend(language, game.settings().rule()),
        };
        let summary = match game.status() {
            Status::Won => return language.phone_won().into(),
            Status::Lost => language.phone_lost(game.secret()),
            Status::Playing if game.repeats_a_guess() => {
                format!("{} {}", language.clue_summary(row), language.repeated())
            }
            Status::Playing => language.clue_summary(row),
        };
        group([unseen(language.row_in_words(row) + "."), summary.into()])
    }

    /// The guess that a hint offers, as a button that copies it into the entry.
    pub(super) fn suggestion(&self, language: Language, on_take: Callback<()>) -> Option<Html> {
        let guess = self.play.game.suggestion()?;
        Some(html! {
            <button
                type="button"
                class="suggestion"
                data-testid="suggestion"
                data-value={guess.to_string()}
                onclick={Button::on_click(on_take, false)}
            >
                { language.try_this(&spaced_phone(guess)) }
            </button>
        })
    }
}
