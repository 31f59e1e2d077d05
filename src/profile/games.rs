//! The mystery, campaign and computer games in progress: read, played, recorded, written back.

use super::{
    Play, Profile, Sitting,
    format::{self, Saveable},
};
use crate::rules::{
    Name,
    campaign::{self, Level, Phase, Run},
    mystery,
    phone::{self, Length, Rule},
};

const MYSTERY: &str = "game.mystery";
const MYSTERY_COMPUTER: &str = "game.mystery-computer";
const PHONE_COMPUTER: &str = "game.phone-computer";
const CAMPAIGN: &str = "game.campaign";

impl Profile {
    fn load<T: Saveable>(&mut self, key: &str) -> Option<T> {
        self.store.read(key, format::decode)
    }

    pub(super) fn save<T: Saveable>(&mut self, key: &str, game: T) -> T {
        self.store.write(key, &format::encode(&game));
        game
    }

    pub(crate) fn saved_mystery(&mut self) -> Option<Sitting<mystery::Game>> {
        self.load(MYSTERY)
    }

    /// The mystery game on the table; one is dealt if there is none.
    pub(crate) fn mystery(&mut self) -> Sitting<mystery::Game> {
        self.saved_mystery().unwrap_or_else(|| self.deal_mystery(mystery::Settings::default()))
    }

    pub(crate) fn guess_mystery(&mut self, guess: i32) -> Result<(), mystery::MoveError> {
        let mut sitting = self.mystery();
        sitting.game.guess(guess)?;
        sitting.player = self.player();
        if sitting.game.status().is_over() {
            let Sitting { id, player, game } = sitting.clone();
            self.record(id, player, Play::Mystery(game));
        }
        self.save(MYSTERY, sitting);
        Ok(())
    }

    /// Starts afresh. A game under way goes on record as lost, by whoever last moved.
    pub(crate) fn restart_mystery(&mut self, settings: mystery::Settings) {
        if let Some(Sitting { id, player, mut game }) = self.saved_mystery()
            && game.give_up().is_ok()
        {
            self.record(id, player, Play::Mystery(game));
        }
        self.deal_mystery(settings);
    }

    fn deal_mystery(&mut self, settings: mystery::Settings) -> Sitting<mystery::Game> {
        let game = mystery::Game::draw(settings, &mut *self.chance);
        let sitting = self.sit_down(game);
        self.save(MYSTERY, sitting)
    }

    pub(crate) fn mystery_computer(&mut self) -> mystery::ComputerGame {
        self.load(MYSTERY_COMPUTER).unwrap_or_default()
    }

    pub(crate) fn keep_mystery_computer(&mut self, game: mystery::ComputerGame) {
        self.save(MYSTERY_COMPUTER, game);
    }

    pub(crate) fn phone_computer(&mut self) -> phone::ComputerGame {
        self.load(PHONE_COMPUTER)
            .unwrap_or_else(|| phone::ComputerGame::new(Rule::default(), Length::STANDARD))
    }

    pub(crate) fn keep_phone_computer(&mut self, game: phone::ComputerGame) {
        self.save(PHONE_COMPUTER, game);
    }

    /// The campaign run on the table; with none, the page asks for a level.
    pub(crate) fn run(&mut self) -> Option<Sitting<Run>> {
        self.load(CAMPAIGN)
    }

    /// Starts a run, unless another tab just has.
    pub(crate) fn start_run(&mut self, player: &Name, level: Level) {
        let mut run = Run::new(level);
        if self.run().is_none() && run.next_round(&mut *self.chance).is_ok() {
            self.set_player(player);
            self.set_last_level(level);
            let sitting = self.sit_down(run);
            self.save(CAMPAIGN, sitting);
        }
    }

    pub(crate) fn play_run(&mut self, next: campaign::Move) -> Result<(), campaign::MoveError> {
        let mut sitting = self.run().ok_or(campaign::MoveError::OutOfTurn)?;
        let was_over = matches!(sitting.game.current().phase(), Phase::Over(_));
        let phase = sitting.game.play(next)?;
        // A run stays with whoever named it, even if someone else has used the computer since.
        if sitting.player.is_anonymous() {
            sitting.player = self.player();
        }
        if matches!(phase, Phase::Over(_)) && !was_over {
            let played = sitting.game.current().clone();
            let id = sitting.id.of_match(played.number());
            self.record(
                id,
                sitting.player.clone(),
                Play::Match { run: sitting.id.clone(), played },
            );
        }
        self.save(CAMPAIGN, sitting);
        Ok(())
    }

    pub(crate) fn next_round(&mut self) -> Result<(), campaign::MoveError> {
        let mut sitting = self.run().ok_or(campaign::MoveError::OutOfTurn)?;
        sitting.game.next_round(&mut *self.chance)?;
        self.save(CAMPAIGN, sitting);
        Ok(())
    }

    /// Ends the run. A match under way goes on record as a defeat.
    pub(crate) fn end_run(&mut self) {
        // Refused when there is nothing to give up, which leaves nothing to record either.
        let _ = self.play_run(campaign::Move::GiveUp);
        self.store.clear(CAMPAIGN);
    }
}
