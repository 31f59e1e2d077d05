//! The phone games in progress: the free game, and each player's dailies and challenges.

use super::{Origin, PhonePlay, Play, Profile, Record, Sitting, format};
use crate::rules::{
    Date, Name,
    phone::{Challenge, Game, Move, MoveError, Rule, Settings},
};

const FREE: &str = "game.phone";
const SET_GAME_KEYS: &str = "open.";

/// Which phone game a page shows. Each has its own key, so opening one never replaces another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Table {
    Free,
    Daily(Date),
    Challenge(Challenge),
}

impl Table {
    pub(crate) fn of(play: &PhonePlay) -> Self {
        match play.origin {
            Origin::Drawn => Self::Free,
            Origin::Daily { date, .. } => Self::Daily(date),
            Origin::Challenge => Self::Challenge(Challenge::of(&play.game)),
        }
    }

    fn key(self, player: &Name) -> String {
        match self {
            Self::Free => FREE.to_owned(),
            Self::Daily(date) => format!("{SET_GAME_KEYS}{date}.{}", player.as_str()),
            Self::Challenge(code) => format!("{SET_GAME_KEYS}{code}.{}", player.as_str()),
        }
    }
}

impl Sitting<PhonePlay> {
    fn key(&self) -> String {
        Table::of(&self.game).key(&self.player)
    }
}

impl Profile {
    /// The game on `table`. A daily or a challenge is played once per name, then shown as it ended.
    pub(crate) fn phone(&mut self, table: Table) -> Sitting<PhonePlay> {
        let player = self.player();
        if let Some(finished) = self.finished_phone(table, &player) {
            return finished;
        }
        // A pupil who gives a name in mid-game keeps the game.
        let saved = self.read_phone(&table.key(&player));
        if let Some(saved) = saved.or_else(|| self.read_phone(&table.key(&Name::default()))) {
            return saved;
        }
        match table {
            Table::Free => self.deal_phone(Settings::default()),
            Table::Daily(date) => {
                let rule = self.last_daily_rule(&player).unwrap_or_default();
                let origin = Origin::Daily { date, on_time: false };
                self.sit_down(PhonePlay { origin, game: Game::daily(date, rule) })
            }
            Table::Challenge(challenge) => {
                self.sit_down(PhonePlay { origin: Origin::Challenge, game: challenge.game() })
            }
        }
    }

    /// The current player's phone games that have guesses and no end yet.
    pub(crate) fn phones_under_way(&mut self) -> Vec<PhonePlay> {
        let mut under_way = Vec::new();
        for key in [FREE.to_owned()].into_iter().chain(self.store.keys(SET_GAME_KEYS)) {
            if let Some(saved) = self.read_phone(&key)
                && saved.game.game.is_under_way()
                && self.phone(Table::of(&saved.game)) == saved
            {
                under_way.push(saved.game);
            }
        }
        under_way
    }

    /// The day that "the number of the day" opens on: today, unless a game went on past midnight.
    pub(crate) fn current_daily(&mut self, today: Date) -> Date {
        if self.phone(Table::Daily(today)).game.game.is_begun() {
            return today;
        }
        let under_way = self.phones_under_way();
        let mut days =
            under_way.iter().filter(|play| play.is_on_time()).filter_map(PhonePlay::date);
        days.find(|date| date.next() == Some(today)).unwrap_or(today)
    }

    /// Whether a page that shows the game of `date` should keep it now that the day has changed:
    /// it is being played, or its result is still being read.
    pub(crate) fn holds_daily(&mut self, date: Date) -> bool {
        const READING_TIME_MS: u64 = 10 * 60 * 1000;
        let player = self.player();
        let history = self.history();
        match history.of(&player).find(|record| record.date() == Some(date)) {
            Some(record) => (self.clock)() < record.ended + READING_TIME_MS,
            None => self.phone(Table::Daily(date)).game.game.is_begun(),
        }
    }

    pub(crate) fn play_phone(
        &mut self,
        table: Table,
        next: Move,
        today: Date,
    ) -> Result<(), MoveError> {
        let mut sitting = self.phone(table);
        let shows_pencil = self.shows_pencil(&sitting.game.game);
        let PhonePlay { origin, game } = &mut sitting.game;
        if let Origin::Daily { date, on_time } = origin
            && !game.is_begun()
        {
            *on_time = *date == today;
        }
        game.play(next)?;
        // Marks that were left on say nothing before the first clue, and are help from then on.
        if shows_pencil && game.is_under_way() && !game.used_pencil() {
            game.play(Move::Pencil)?;
        }
        self.keep_phone(sitting);
        Ok(())
    }

    /// Whether `game` is shown with pencil marks, which never happens off its record.
    pub(crate) fn shows_pencil(&mut self, game: &Game) -> bool {
        game.settings().allows_hints()
            && (game.used_pencil() || !game.is_begun())
            && self.wants_pencil()
    }

    pub(crate) fn toggle_pencil(&mut self, table: Table, today: Date) -> Result<(), MoveError> {
        let game = self.phone(table).game.game;
        let wanted = !self.shows_pencil(&game);
        if wanted && game.is_begun() && !game.used_pencil() {
            self.play_phone(table, Move::Pencil, today)?;
        }
        self.set_wants_pencil(wanted);
        Ok(())
    }

    /// Starts the free game afresh. One under way goes on record as lost, by whoever last moved.
    pub(crate) fn restart_phone(&mut self, settings: Settings) {
        if let Some(Sitting { id, player, mut game }) = self.read_phone(FREE)
            && game.game.play(Move::GiveUp).is_ok()
        {
            self.record(id, player, Play::Phone(game));
        }
        self.deal_phone(settings);
    }

    /// Deals a new free game if the last one is over. One under way is left alone.
    pub(crate) fn clear_phone_result(&mut self) {
        let game = self.phone(Table::Free).game.game;
        if game.status().is_over() {
            self.deal_phone(game.settings());
        }
    }

    /// Chooses the rule of a day's game, which its first guess fixes.
    pub(crate) fn set_daily_rule(&mut self, date: Date, rule: Rule) -> Result<(), MoveError> {
        let mut sitting = self.phone(Table::Daily(date));
        if sitting.game.game.is_begun() {
            return Err(MoveError::OutOfTurn);
        }
        let mut game = Game::daily(date, rule);
        // Help that was had stays on record under the other rule.
        sitting.game.game.moves().iter().try_for_each(|&help| game.play(help).map(drop))?;
        sitting.game.game = game;
        self.keep_phone(sitting);
        Ok(())
    }

    fn read_phone(&mut self, key: &str) -> Option<Sitting<PhonePlay>> {
        let belongs = |sitting: &Sitting<PhonePlay>| sitting.key() == key;
        self.store.read(key, |json| format::decode(json).filter(belongs))
    }

    fn finished_phone(&mut self, table: Table, player: &Name) -> Option<Sitting<PhonePlay>> {
        if table == Table::Free {
            return None;
        }
        self.history().of(player).find_map(|record| {
            let Record { id, player, .. } = &**record;
            let play = record.phone().filter(|play| Table::of(play) == table)?;
            Some(Sitting { id: id.clone(), player: player.clone(), game: play.clone() })
        })
    }

    fn last_daily_rule(&mut self, player: &Name) -> Option<Rule> {
        let history = self.history();
        let last = history.of(player).rfind(|record| record.date().is_some())?;
        Some(last.phone()?.game.settings().rule())
    }

    fn deal_phone(&mut self, settings: Settings) -> Sitting<PhonePlay> {
        let game = Game::draw(settings, &mut *self.chance);
        let sitting = self.sit_down(PhonePlay { origin: Origin::Drawn, game });
        self.save(FREE, sitting)
    }

    fn keep_phone(&mut self, mut sitting: Sitting<PhonePlay>) {
        let old_key = sitting.key();
        sitting.player = self.player();
        let key = sitting.key();
        let is_over = sitting.game.game.status().is_over();
        if is_over {
            let Sitting { id, player, game } = sitting.clone();
            self.record(id, player, Play::Phone(game));
        }
        // A finished daily or challenge is shown from its record.
        if is_over && key != FREE {
            self.store.clear(&key);
        } else {
            self.save(&key, sitting);
        }
        if old_key != key {
            self.store.clear(&old_key);
        }
    }
}
