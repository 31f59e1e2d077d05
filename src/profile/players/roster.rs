//! Every player known here, and whose each id and each name of format 1 is.

use std::{collections::HashMap, rc::Rc};

use super::Player;
use crate::{
    profile::{PlayerId, saves::form::Author},
    rules::{Alphabet, Name},
    sorting::sorted,
};

#[derive(Clone)]
pub(crate) struct Roster {
    alphabet: Rc<dyn Alphabet>,
    /// This browser's random value, from which the names of format 1 get their ids.
    seed: PlayerId,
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
        stored: Vec<Player>,
    ) -> Self {
        let mut roster = Self { alphabet, seed, by_id: HashMap::new(), by_name: HashMap::new() };
        // Own players come last: a claim then holds even if the other's entry is still there.
        let (imported, own): (Vec<_>, Vec<_>) =
            stored.into_iter().partition(|player| player.is_imported);
        imported.into_iter().chain(own).for_each(|player| roster.put(player));
        roster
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

    /// Whose a stored game is. An author with no entry, as in format 1, becomes a player here.
    pub(in crate::profile) fn owner(&mut self, author: &Author) -> PlayerId {
        let (id, name) = match author {
            Author::Id(id) => (*id, None),
            Author::Name(name) => (self.seed.derive(&name.folded(&*self.alphabet)), Some(name)),
        };
        if let Some(known) = self.get(id) {
            return known.id;
        }
        let name = name.cloned().unwrap_or_default().composed(&*self.alphabet);
        let player = match self.called(&name).filter(|_| !name.is_anonymous()) {
            Some(same) => Player { joined: [&same.joined[..], &[id]].concat(), ..same.clone() },
            None => Player::new(id, name, 0),
        };
        let owner = player.id;
        self.put(player);
        owner
    }

    fn namesakes(&self, name: &Name) -> impl Iterator<Item = &Player> + use<'_> {
        self.by_name.get(&name.folded(&*self.alphabet)).into_iter().flatten().map(Rc::as_ref)
    }
}

fn seniority(player: &Player) -> (u64, PlayerId) {
    (player.named, player.id)
}
