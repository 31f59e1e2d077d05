//! The fields of a saved game that say where it came from. A freely drawn game has none of them.
//!
//! ```json
//! "first_game":true
//! "date":"2026-12-25","on_time":true
//! "friend":"crcjgmqbgnpcvhctjvdtspdjfgqkfbnhpkffqrhchbkmqmqdbjth"
//! "code":"fcdbdhrrcbmrdvtd","round":1
//! ```

use crate::{
    challenge::Challenge,
    profile::data::{Origin, PlayerId},
    store::Whole,
};

#[derive(Default)]
pub(super) struct OriginFields {
    /// It is `true` for the short phone game that a newcomer is offered.
    pub(super) first_game: Option<bool>,
    pub(super) date: Option<String>,
    /// Whether the game of `date` was begun on that day, and so counts for a streak.
    pub(super) on_time: Option<bool>,
    /// The link that a friend sent.
    pub(super) friend: Option<String>,
    /// The code of a teacher's challenge.
    pub(super) code: Option<String>,
    /// It counts from 1.
    pub(super) round: Option<Whole>,
    /// The player id from which the secret follows, in a challenge that gives each pupil their own.
    pub(super) pupil: Option<PlayerId>,
}

impl OriginFields {
    pub(super) fn of(origin: &Origin) -> Self {
        match origin {
            Origin::Free => Self::default(),
            Origin::FirstGame => Self { first_game: Some(true), ..Self::default() },
            Origin::Daily { date, on_time } => {
                Self { date: Some(date.to_string()), on_time: Some(*on_time), ..Self::default() }
            }
            Origin::Friend(link) => Self { friend: Some(link.to_string()), ..Self::default() },
            Origin::Challenge(deal) => Self {
                code: Some(deal.challenge().to_string()),
                round: Some(Whole::of(deal.index() + 1)),
                pupil: deal.pupil().map(PlayerId::from),
                ..Self::default()
            },
        }
    }

    /// The origin that these fields describe. Returns `None` if a field is missing or damaged, or
    /// if they describe two origins, such as a date and a challenge.
    pub(super) fn read(self) -> Option<Origin> {
        match (self.date, self.friend, self.code) {
            (None, None, None) if self.first_game == Some(true) => Some(Origin::FirstGame),
            (None, None, None) => Some(Origin::Free),
            (Some(date), None, None) => {
                Some(Origin::Daily { date: date.parse().ok()?, on_time: self.on_time? })
            }
            (None, Some(link), None) => Some(Origin::Friend(link.parse().ok()?)),
            (None, None, Some(code)) => {
                let challenge: Challenge = code.parse().ok()?;
                let index = self.round?.get::<usize>()?.checked_sub(1)?;
                Some(Origin::Challenge(challenge.deal(index, self.pupil.map_or(0, u64::from))))
            }
            _ => None,
        }
    }
}
