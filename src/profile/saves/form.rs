//! The one form in which records and games under way are written, in storage and in files.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;

use super::{Origin, older::OlderFields};
use crate::{
    challenge::Challenge,
    games::{self, AnyGame},
    profile::{Id, Instant, PlayerId},
    rules::Name,
    store::Whole,
};

/// Late in the year 9999: a date in every time zone.
const LAST_INSTANT: Instant = 253_402_000_000_000;

/// Whose a game says it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::profile) enum Author {
    Id(PlayerId),
    /// Format 1 knew only names.
    Name(Name),
}

/// A game that the rules allow, with what is written around it.
pub(super) struct SavedForm {
    pub(super) id: Option<Id>,
    pub(super) author: Option<Author>,
    pub(super) ended: Option<Whole>,
    pub(super) moved: Option<Whole>,
    pub(super) run: Option<Id>,
    pub(super) origin: Origin,
    pub(super) game: AnyGame,
}

/// The fields that stand beside the game's own.
#[derive(Default, Serialize, Deserialize)]
struct Fields {
    id: Option<Id>,
    by: Option<PlayerId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moved: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    on_time: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pupil: Option<PlayerId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    friend: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_game: Option<bool>,
}

impl Fields {
    fn of(origin: &Origin) -> Self {
        match *origin {
            Origin::Free => Self::default(),
            Origin::FirstGame => Self { first_game: Some(true), ..Self::default() },
            Origin::Daily { date, on_time } => {
                Self { date: Some(date.to_string()), on_time: Some(on_time), ..Self::default() }
            }
            Origin::Friend(ref link) => Self { friend: Some(link.to_string()), ..Self::default() },
            Origin::Challenge(deal) => Self {
                code: Some(deal.challenge().to_string()),
                round: Some(Whole::of(deal.index() + 1)),
                pupil: deal.pupil().map(PlayerId::from),
                ..Self::default()
            },
        }
    }

    fn origin(&self) -> Option<Origin> {
        Some(match (&self.date, &self.friend, &self.code) {
            (None, None, None) if self.first_game == Some(true) => Origin::FirstGame,
            (None, None, None) => Origin::Free,
            (Some(date), None, None) => {
                Origin::Daily { date: date.parse().ok()?, on_time: self.on_time? }
            }
            (None, Some(link), None) => Origin::Friend(link.parse().ok()?),
            (None, None, Some(code)) => {
                let index = self.round?.get::<usize>()?.checked_sub(1)?;
                let pupil = self.pupil.map_or(0, u64::from);
                Origin::Challenge(code.parse::<Challenge>().ok()?.deal(index, pupil))
            }
            _ => return None,
        })
    }
}

impl SavedForm {
    pub(super) fn new(id: Id, by: PlayerId, origin: Origin, game: AnyGame) -> Self {
        Self {
            id: Some(id),
            author: Some(Author::Id(by)),
            ended: None,
            moved: None,
            run: None,
            origin,
            game,
        }
    }

    pub(super) fn player(&self) -> Option<PlayerId> {
        if let Some(Author::Id(id)) = self.author { Some(id) } else { None }
    }

    fn read(json: &str) -> Option<Self> {
        let fields: Fields = serde_json::from_str(json).ok()?;
        let older: OlderFields = serde_json::from_str(json).ok()?;
        let game = serde_json::from_str::<games::Saved>(older.game_in(json)?).ok()?.replay()?;
        let origin = older.origin(fields.origin()?, &game).filter(|origin| origin.admits(&game))?;
        let Fields { id, by, ended, moved, run, .. } = fields;
        let author = by.map(Author::Id).or_else(|| older.name().map(Author::Name));
        Some(Self { id, author, ended, moved, run, origin, game })
    }
}

impl Serialize for SavedForm {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct SideBySide {
            #[serde(flatten)]
            fields: Fields,
            #[serde(flatten)]
            game: games::Saved,
        }
        let (id, by, run) = (self.id.clone(), self.player(), self.run.clone());
        let fields = Fields {
            id,
            by,
            ended: self.ended,
            moved: self.moved,
            run,
            ..Fields::of(&self.origin)
        };
        SideBySide { fields, game: self.game.save() }.serialize(to)
    }
}

impl<'a> Deserialize<'a> for SavedForm {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        Self::read(<&RawValue>::deserialize(from)?.get())
            .ok_or_else(|| de::Error::custom("impossible game"))
    }
}

pub(in crate::profile) fn instant(written: Option<Whole>) -> Result<Instant, &'static str> {
    written.and_then(Whole::get).filter(|&time| time <= LAST_INSTANT).ok_or("not a time")
}

pub(in crate::profile) fn json(value: &impl Serialize) -> String {
    // Only a map whose keys are not strings fails, and no saved form has one.
    serde_json::to_string(value).unwrap_or_default()
}
