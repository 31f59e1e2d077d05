//! Every player known here, and whose each id and each name of format 1 is.

use std::{collections::HashMap, rc::Rc};

use super::{Identity, Joins, Player};
use crate::{
    profile::{
        PlayerId,
        saves::{Record, form::Author},
    },
    rules::{Alphabet, Name},
    sorting::sorted,
};

#[derive(Clone)]
pub(crate) struct Roster {
    alphabet: Rc<dyn Alphabet>,
    /// This browser's random value, from which the names of format 1 get their ids.
    seed: PlayerId,
    joins: Joins,
    /// Under each of their ids.
    by_id: HashMap<PlayerId, Rc<Player>>,
    /// Under their folded name.
    by_name: HashMap<String, Vec<Rc<Player>>>,
}

/// What tells a player from all others on screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Label {
    pub(crate) name: Name,
    pub(crate) is_imported: bool,
    /// How many players with a label otherwise the same come first.
    pub(crate) earlier_namesakes: usize,
}

impl Roster {
    pub(in crate::profile) fn new(
        alphabet: Rc<dyn Alphabet>,
        seed: PlayerId,
        joins: Joins,
    ) -> Self {
        Self { alphabet, seed, joins, by_id: HashMap::new(), by_name: HashMap::new() }
    }

    /// The player who has this id, as their own or as one that joined it.
    pub(crate) fn get(&self, id: PlayerId) -> Option<&Player> {
        self.by_id.get(&id).map(Rc::as_ref)
    }

    /// This browser's player of that name.
    pub(crate) fn called(&self, name: &Name) -> Option<&Player> {
        self.namesakes(name).find(|player| !player.is_imported)
    }

    /// This browser's players, then the imported ones, each in the order of their names.
    pub(crate) fn sorted(&self) -> Vec<&Player> {
        sorted(self.by_name.values().flatten().map(Rc::as_ref), |one, other| {
            (one.is_imported.cmp(&other.is_imported))
                .then_with(|| self.alphabet.compare(one.name.as_str(), other.name.as_str()))
                .then_with(|| seniority(one).cmp(&seniority(other)))
        })
    }

    pub(crate) fn label(&self, id: PlayerId) -> Label {
        let Some(player) = self.get(id) else { return Label::default() };
        let earlier = self.namesakes(&player.name).filter(|other| {
            other.is_imported == player.is_imported && seniority(other) < seniority(player)
        });
        Label {
            name: player.name.clone(),
            is_imported: player.is_imported,
            earlier_namesakes: earlier.count(),
        }
    }

    /// Adds `player`, in place of whoever had one of their ids.
    pub(in crate::profile) fn put(&mut self, player: Player) {
        let player = Rc::new(player);
        for id in player.ids() {
            if let Some(old) = self.by_id.insert(id, player.clone())
                && let Some(namesakes) = self.by_name.get_mut(&old.name.folded(&*self.alphabet))
            {
                namesakes.retain(|other| other.id != id);
            }
        }
        self.by_name.entry(player.name.folded(&*self.alphabet)).or_default().push(player);
    }

    /// The id under which a stored game was played. A name of format 1 has one derived from it,
    /// unless a player here had that name first.
    pub(in crate::profile) fn id_of(&self, author: &Author) -> PlayerId {
        let name = match author {
            Author::Id(id) => return *id,
            Author::Name(name) => name,
        };
        let id = self.seed.derive(&name.folded(&*self.alphabet));
        let namesake = self.called(name).filter(|_| self.get(id).is_none() && !name.is_anonymous());
        namesake.map_or(id, |namesake| namesake.id)
    }

    /// Whose a stored record is. An author of whom nothing else is stored becomes a player.
    pub(in crate::profile) fn own(&mut self, record: Record<Author>) -> Record {
        let by = self.id_of(&record.by);
        if self.get(by).is_none() {
            let identity = match record.by.clone() {
                Author::Id(_) => Identity::nameless(by, self.joins.mention(by)),
                Author::Name(name) => Identity::new(by, name.composed(&*self.alphabet), 0),
            };
            let others = self.joins.group(by).into_iter().skip(1);
            self.put(Player::new(
                identity,
                others.map(|id| Identity::nameless(id, true)).collect(),
            ));
        }
        let player = self.get(by).map_or(by, |player| player.id);
        record.owned_by(by, player)
    }

    fn namesakes(&self, name: &Name) -> impl Iterator<Item = &Player> + use<'_> {
        self.by_name.get(&name.folded(&*self.alphabet)).into_iter().flatten().map(Rc::as_ref)
    }
}

fn seniority(player: &Player) -> (u64, PlayerId) {
    (player.named, player.id)
}
