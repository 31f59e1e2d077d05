//! A finished game, with who played it and when.

use super::{Id, Instant, Mergeable, Origin, PlayerId, Slot};
use crate::{
    challenge::SentNumber,
    games::{AnyGame, Summary, link::Writer},
    rules::campaign::Match,
};

/// A finished game, or one finished match of a run.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub(crate) id: Id,
    /// The id under which the game was played. A join does not change it.
    pub(in crate::profile) by: PlayerId,
    /// The player who has the id `by`, once joins are taken into account. It is not stored: the
    /// history fills it in.
    pub(crate) player: PlayerId,
    pub(crate) ended: Instant,
    /// For a match, the id of its run.
    pub(crate) run: Option<Id>,
    pub(crate) origin: Origin,
    pub(crate) game: AnyGame,
    pub(crate) summary: Summary,
}

impl Record {
    /// Returns `None` unless `game` is finished.
    ///
    /// A match of the campaign is also refused if it has no `run`, or if it holds purchases made
    /// after its last round, since those belong to the next match.
    pub(in crate::profile) fn new(
        id: Id,
        by: PlayerId,
        ended: Instant,
        run: Option<Id>,
        origin: Origin,
        game: AnyGame,
    ) -> Option<Self> {
        if let (Origin::Free, AnyGame::Campaign(played)) = (&origin, &game)
            && (run.is_none() || !played.late_moves().is_empty())
        {
            return None;
        }
        let summary = game.summary().filter(Summary::is_over)?;
        Some(Self { id, by, player: by, ended, run, origin, game, summary })
    }

    pub(crate) fn slot(&self) -> Slot {
        self.origin.slot(&self.game)
    }

    /// The match, if this is the record of one match of a run.
    pub(crate) fn campaign_match(&self) -> Option<&Match> {
        self.origin.match_of_run(&self.game)
    }

    /// What to put in a link that sends this game to a friend, if it can be sent.
    pub(crate) fn number_to_send(&self) -> Option<SentNumber> {
        let AnyGame::Phone(played) = &self.game else { return None };
        self.slot().number_to_send(&played.game, &self.id)
    }

    /// Sorting by this puts the oldest record first, in the same order on every device.
    pub(in crate::profile) fn time_order(&self) -> (Instant, &Id) {
        (self.ended, &self.id)
    }

    /// The same record, as played by `id`.
    pub(in crate::profile) fn played_by(self, id: PlayerId) -> Self {
        Self { by: id, player: id, ..self }
    }

    /// Whether the two hold the same game with the same moves, whoever played it and when.
    pub(in crate::profile) fn is_same_finish(&self, other: &Self) -> bool {
        self.origin == other.origin && self.game == other.game
    }

    /// Whether the two have the same origin and the same moves. What a hand-in leaves out, such as
    /// the player's notes, is not compared.
    pub(super) fn has_same_moves(&self, other: &Self) -> bool {
        let moves = |record: &Self| {
            let mut bits = Writer::default();
            record.game.write_moves(&mut bits);
            bits.symbols(u8::BITS as usize)
        };
        self.origin == other.origin && moves(self) == moves(other)
    }

    /// Of two records with one id, whether this one was finished first, and so keeps that id.
    pub(in crate::profile) fn precedes(&self, other: &Self) -> bool {
        self.finish_order() < other.finish_order()
    }

    /// The same record under a new id. When two devices have ended one game in different ways, the
    /// earlier finish keeps the game's id, and the later one is stored like this.
    pub(in crate::profile) fn into_later_finish(self) -> Self {
        Self { id: self.id.of_later_finish(&self.origin.fingerprint(&self.game)), ..self }
    }

    fn finish_order(&self) -> (Instant, String, PlayerId, Option<&Id>) {
        (self.ended, self.origin.fingerprint(&self.game), self.by, self.run.as_ref())
    }
}

/// The earlier finish keeps the id. If the other has different moves, whoever merges must store it
/// too, through [`Record::into_later_finish`].
impl Mergeable for Record {
    fn merge(self, other: Self) -> Self {
        if other.precedes(&self) { other } else { self }
    }
}
