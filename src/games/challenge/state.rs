//! A game's own page, held to one game of a challenge.

use super::{kept, played};
use crate::{
    challenge::Challenge,
    games::{Change, Game, Playable, World},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Start<PageStart> {
    pub(crate) challenge: Challenge,
    pub(crate) index: usize,
    pub(crate) page: PageStart,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State<Page> {
    challenge: Challenge,
    index: usize,
    pub(crate) page: Page,
}

impl<Page: Playable<Game: Into<Game> + TryFrom<Game>>> Playable for State<Page> {
    type Game = Game;
    type Start = Start<Page::Start>;
    type Action = Page::Action;

    fn open(start: &Self::Start, saved: Option<Game>, world: &mut World) -> Self {
        let Start { challenge, index, ref page } = *start;
        let game = saved.map_or_else(|| kept(challenge.opened(index)), |game| game.bare().clone());
        Self { challenge, index, page: Page::open(page, game.try_into().ok(), world) }
    }

    /// What the page draws comes from the code. An action that would lead out of the challenge's
    /// game, to other settings or to another match, is not taken.
    fn update(&mut self, action: Page::Action, world: &mut World) -> Change<Game> {
        let drawn = self.game().and_then(|game| played(game.bare())).map(|game| game.rounds());
        let chance = &mut self.challenge.chance(drawn.map_or(0, |rounds| rounds.len()));
        let mut next = self.clone();
        let change = match next.page.update(action, &mut World { chance, today: world.today }) {
            Change::None => Change::None,
            Change::Moved if next.game().is_some() => Change::Moved,
            Change::Moved | Change::Replaced { .. } => return Change::None,
        };
        *self = next;
        change
    }

    fn follow(&mut self, game: Game) {
        if let Ok(game) = game.bare().clone().try_into() {
            self.page.follow(game);
        }
    }

    fn game(&self) -> Option<Game> {
        self.page.game()?.into().for_challenge(self.challenge, self.index)
    }
}
