//! The form of a game, finished or not. A record has `ended`, and any other game has `moved`.
//!
//! ```json
//! {"id":"1a2ad127e06d10152d8","by":"c658540e38e9db9a","ended":1798200000008,
//!  "game":{"mystery":{"min":1,"max":100,"secret":"17","moves":"50 25 17"}}}
//! ```
//!
//! `origin.rs` and `dealt.rs` show the fields of a game that was not drawn by chance.

use serde::{Deserialize, Serialize};

use super::{
    dealt::{DealtFields, has_fixed_secret},
    format::{Format, read_instant},
    older::{self, LocalPlayers},
    origin::OriginFields,
};
use crate::{
    games::{self, AnyGame},
    profile::data::{Id, Identity, Origin, PlayerId, Record, SavedGame, SlotGames},
    store::{Json, Whole},
};

#[derive(Serialize, Deserialize)]
pub(crate) struct GameForm {
    /// A record in storage leaves it out, because its key ends with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Id>,
    by: PlayerId,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moved: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<Id>,
    // The fields of `OriginFields`. Serde's `flatten` would copy every game before reading it.
    #[serde(skip_serializing_if = "Option::is_none")]
    first_game: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    on_time: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    friend: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<Whole>,
    /// It is left out when it is the same as `by`, as it nearly always is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pupil: Option<PlayerId>,
    // The fields of `DealtFields`.
    #[serde(skip_serializing_if = "Option::is_none")]
    bac: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<String>,
    /// The game's own form, if it has no `moves` here.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<games::Saved>,
}

impl GameForm {
    /// Fills in the fields that a record and a game under way have in common.
    ///
    /// A game whose secret follows from a date, a friend's link or a challenge's code is written
    /// without that secret, in `moves`, `notes` and `bac` (the marking rule). Any other game, and
    /// most puzzles, are written in `game` instead.
    fn new(id: &Id, by: PlayerId, origin: &Origin, game: &AnyGame) -> Self {
        let OriginFields { first_game, date, on_time, friend, code, round, pupil } =
            OriginFields::of(origin);
        let dealt = DealtFields::of(origin, game);
        let game = dealt.is_none().then(|| game.save());
        let DealtFields { bac, moves, notes } = dealt.unwrap_or_default();
        Self {
            id: Some(id.clone()),
            by,
            ended: None,
            moved: None,
            run: None,
            first_game,
            date,
            on_time,
            friend,
            code,
            round,
            pupil: pupil.filter(|&pupil| pupil != by),
            bac,
            moves,
            notes,
            game,
        }
    }

    /// Plays the moves again through the rules, so that an impossible game cannot get in.
    fn replay(self) -> Option<(Origin, AnyGame)> {
        let Self { first_game, date, on_time, friend, code, round, .. } = self;
        let pupil = self.pupil.or(Some(self.by));
        let origin =
            OriginFields { first_game, date, on_time, friend, code, round, pupil }.read()?;
        let Some(saved) = self.game else {
            let Self { bac, moves, notes, .. } = self;
            let game = DealtFields { bac, moves, notes }.replay(&origin)?;
            return Some((origin, game));
        };
        let game = saved.replay()?;
        origin.could_give(&game).then_some((origin, game))
    }
}

impl Format for SavedGame {
    type Form = GameForm;

    fn to_form(&self) -> GameForm {
        let form = GameForm::new(&self.id, self.by, &self.origin, &self.game);
        GameForm { moved: Some(Whole::of(self.moved)), ..form }
    }

    fn from_form(mut form: GameForm) -> Option<Self> {
        let id = form.id.take()?;
        let by = form.by;
        let moved = read_instant(form.moved?)?;
        let (origin, game) = form.replay()?;
        Some(Self { id, by, moved, origin, game })
    }

    fn read(json: Json) -> Option<Self> {
        match json.parse() {
            Some(form) => Self::from_form(form),
            None => older::read_saved_game(json),
        }
    }
}

impl Format for SlotGames {
    type Form = Vec<GameForm>;

    fn to_form(&self) -> Vec<GameForm> {
        self.all().iter().map(SavedGame::to_form).collect()
    }

    fn from_form(forms: Vec<GameForm>) -> Option<Self> {
        let games: Option<Vec<SavedGame>> = forms.into_iter().map(SavedGame::from_form).collect();
        games_of_one_slot(games?)
    }

    fn read(json: Json) -> Option<Self> {
        match json.parse() {
            Some(forms) => Self::from_form(forms),
            None => games_of_one_slot(older::read_slot_games(json)?),
        }
    }
}

/// Gathers `games`. Returns `None` if there are none, or if they do not all have the same player id
/// and the same slot.
fn games_of_one_slot(games: Vec<SavedGame>) -> Option<SlotGames> {
    let (first, others) = games.split_first()?;
    let are_together = others.iter().all(|game| game.by == first.by && game.slot() == first.slot());
    are_together.then(|| SlotGames::new(games))
}

impl Format for Record {
    type Form = GameForm;

    fn to_form(&self) -> GameForm {
        let form = GameForm::new(&self.id, self.by, &self.origin, &self.game);
        GameForm { ended: Some(Whole::of(self.ended)), run: self.run.clone(), ..form }
    }

    fn from_form(mut form: GameForm) -> Option<Self> {
        let id = form.id.take()?;
        let by = form.by;
        let ended = read_instant(form.ended?)?;
        let run = form.run.take();
        let (origin, game) = form.replay()?;
        Self::new(id, by, ended, run, origin, game)
    }
}

/// A record that was read from storage.
pub(crate) struct StoredRecord {
    pub(crate) record: Record,
    /// The record's player, if the record itself is the only place that names them.
    pub(crate) author: Option<Identity>,
    /// Whether the stored text shows a secret that writing the record again would leave out.
    pub(crate) shows_secret: bool,
}

/// The form of `record` in storage, where its key gives its id.
pub(crate) fn stored_record_form(record: &Record) -> GameForm {
    GameForm { id: None, ..record.to_form() }
}

/// Reads a record from storage, in today's format or an older one. `id` comes from its key.
pub(crate) fn read_stored_record(id: Id, json: Json, here: LocalPlayers) -> Option<StoredRecord> {
    if let Some(form) = json.parse::<GameForm>() {
        let record = Record::from_form(GameForm { id: Some(id), ..form })?;
        return Some(StoredRecord { record, author: None, shows_secret: false });
    }
    let (record, author) = older::read_stored_record(json, here)?;
    let shows_secret = has_fixed_secret(&record.origin, &record.game);
    (record.id == id).then_some(StoredRecord { record, author, shows_secret })
}
