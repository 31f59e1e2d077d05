//! Which ids are one player. Nothing else is rewritten by a join, so it can be undone.

use serde::{Deserialize, Serialize};

use crate::{
    profile::{Instant, PlayerId, Profile, fact::Fact},
    sorting::sorted,
    store::Whole,
};

pub(in crate::profile) const JOINS_KEY: &str = "joins";

/// A decision that two ids are one player, or no longer are. Of two on one pair, the greater holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(in crate::profile) struct Join {
    ids: [PlayerId; 2],
    at: Whole,
    undone: bool,
}

impl Join {
    /// A join of unknown date, which any decision overrules.
    pub(in crate::profile) fn undated(one: PlayerId, other: PlayerId) -> Self {
        Self { ids: [one, other], at: Whole::of(0), undone: false }
    }

    fn other_than(&self, id: PlayerId) -> Option<PlayerId> {
        let [one, other] = self.ids;
        self.ids.contains(&id).then_some(if one == id { other } else { one })
    }
}

/// The last decision on each pair.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Join>")]
pub(in crate::profile) struct Joins(Vec<Join>);

impl From<Vec<Join>> for Joins {
    fn from(joins: Vec<Join>) -> Self {
        let in_order = |join @ Join { ids: [one, other], .. }| Join {
            ids: [one.min(other), one.max(other)],
            ..join
        };
        let mut greatest_first = sorted(joins.into_iter().map(in_order), |a, b| b.cmp(a));
        greatest_first.dedup_by_key(|join| join.ids);
        Self(greatest_first)
    }
}

impl Fact for Joins {
    fn key(&self) -> String {
        JOINS_KEY.to_owned()
    }

    fn merge(self, other: Self) -> Self {
        [self.0, other.0].concat().into()
    }
}

impl Joins {
    pub(in crate::profile) fn read(profile: &Profile) -> Self {
        profile.read_fact(JOINS_KEY).unwrap_or_default()
    }

    pub(in crate::profile) fn all(&self) -> &[Join] {
        &self.0
    }

    /// Those that concern any of `ids`.
    pub(in crate::profile) fn of(&self, ids: &[PlayerId]) -> Vec<Join> {
        self.0.iter().copied().filter(|join| join.ids.iter().any(|id| ids.contains(id))).collect()
    }

    pub(in crate::profile) fn ids(&self) -> impl Iterator<Item = PlayerId> {
        self.0.iter().flat_map(|join| join.ids)
    }

    pub(super) fn mention(&self, id: PlayerId) -> bool {
        self.ids().any(|other| other == id)
    }

    /// `id`, then all the ids that are the same player.
    pub(super) fn group(&self, id: PlayerId) -> Vec<PlayerId> {
        self.reach(id, &|join| !join.undone)
    }

    /// Whether the two are one player, or were until someone decided otherwise.
    pub(in crate::profile) fn have_linked(&self, one: PlayerId, other: PlayerId) -> bool {
        self.reach(one, &|_| true).contains(&other)
    }

    /// The decision that makes `one` and `other` the same player.
    pub(super) fn joining(&self, one: PlayerId, other: PlayerId, now: Instant) -> Self {
        vec![Join { ids: [one, other], at: self.after_all(now), undone: false }].into()
    }

    /// The decisions that part `leaving` from `staying`. Those joined only through it leave too.
    pub(super) fn parting(&self, staying: PlayerId, leaving: PlayerId, now: Instant) -> Self {
        let staying = self.reach(staying, &|join| !join.undone && !join.ids.contains(&leaving));
        let at = self.after_all(now);
        // Every pair, since another device may have joined it to any of them.
        Vec::from_iter(staying.into_iter().map(|id| Join { ids: [id, leaving], at, undone: true }))
            .into()
    }

    /// Without the joins that concern none but `ids`.
    pub(super) fn without(&self, ids: &[PlayerId]) -> Self {
        let stays = |join: &Join| !join.ids.iter().all(|id| ids.contains(id));
        Self(self.0.iter().copied().filter(stays).collect())
    }

    /// A decision overrules those that it was made in view of, whatever their clocks said.
    fn after_all(&self, now: Instant) -> Whole {
        let latest = self.0.iter().filter_map(|join| join.at.get::<Instant>()).max();
        Whole::of(now.max(latest.unwrap_or(0) + 1))
    }

    fn reach(&self, id: PlayerId, holds: &dyn Fn(&Join) -> bool) -> Vec<PlayerId> {
        let (mut found, mut visited) = (vec![id], 0);
        while let Some(&from) = found.get(visited) {
            for to in self.0.iter().filter(|join| holds(join)).filter_map(|j| j.other_than(from)) {
                if !found.contains(&to) {
                    found.push(to);
                }
            }
            visited += 1;
        }
        found
    }
}
