//! The list of all players, looked up by id or by name.

use std::{collections::HashMap, rc::Rc};

use super::{Identity, Instant, Joins, Player, PlayerId};
use crate::{
    rules::{Alphabet, Name},
    sorting::sorted,
};

/// Every player that this browser knows, imported ones included.
#[derive(Clone)]
pub(crate) struct Roster {
    alphabet: Rc<dyn Alphabet>,
    joins: Joins,
    /// A player with several ids is listed under each of them.
    by_id: HashMap<PlayerId, Rc<Player>>,
    /// The keys ignore case, so that "Zoé" and "zoé" share one.
    by_name: HashMap<String, Vec<Rc<Player>>>,
}

/// What a page shows to tell a player from all the others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Label {
    pub(crate) name: Name,
    pub(crate) is_imported: bool,
    /// How many players took the same name earlier. It is 1 for the second imported "Zoé".
    pub(crate) earlier_namesakes: usize,
}

impl Roster {
    /// A roster with no player yet.
    pub(in crate::profile) fn new(alphabet: Rc<dyn Alphabet>, joins: Joins) -> Self {
        Self { alphabet, joins, by_id: HashMap::new(), by_name: HashMap::new() }
    }

    /// The player who has `id` among their ids.
    pub(crate) fn get(&self, id: PlayerId) -> Option<&Player> {
        self.by_id.get(&id).map(Rc::as_ref)
    }

    /// The id that stands for whoever has `id`. The two differ only after a join.
    pub(crate) fn owner_of(&self, id: PlayerId) -> PlayerId {
        self.get(id).map_or(id, |player| player.id)
    }

    /// The player of this browser who has that name. Imported players are ignored.
    pub(crate) fn called(&self, name: &Name) -> Option<&Player> {
        self.namesakes(name).find(|player| !player.is_imported)
    }

    /// This browser's players, then the imported ones, each group in alphabetical order.
    pub(crate) fn sorted(&self) -> Vec<&Player> {
        sorted(self.by_name.values().flatten().map(Rc::as_ref), |one, other| {
            (one.is_imported.cmp(&other.is_imported))
                .then_with(|| self.alphabet.compare(one.name.as_str(), other.name.as_str()))
                .then_with(|| naming_order(one).cmp(&naming_order(other)))
        })
    }

    /// What a page shows for the player who has `id`. An unknown id gets an empty label.
    pub(crate) fn label(&self, id: PlayerId) -> Label {
        let Some(player) = self.get(id) else { return Label::default() };
        let earlier_namesakes = self.namesakes(&player.name).filter(|other| {
            other.is_imported == player.is_imported && naming_order(other) < naming_order(player)
        });
        Label {
            name: player.name.clone(),
            is_imported: player.is_imported,
            earlier_namesakes: earlier_namesakes.count(),
        }
    }

    pub(in crate::profile) fn alphabet(&self) -> &dyn Alphabet {
        &*self.alphabet
    }

    /// Adds `player`, and removes any player who had one of their ids.
    pub(in crate::profile) fn insert(&mut self, player: Player) {
        let player = Rc::new(player);
        for id in player.ids() {
            if let Some(replaced) = self.by_id.insert(id, player.clone())
                && let Some(namesakes) =
                    self.by_name.get_mut(&replaced.name.folded(&*self.alphabet))
            {
                namesakes.retain(|other| other.id != id);
            }
        }
        self.by_name.entry(player.name.folded(&*self.alphabet)).or_default().push(player);
    }

    /// Adds a player for `identity`, unless one already has its id. Any ids that are joined to it
    /// are added as nameless and imported.
    pub(in crate::profile) fn insert_if_unknown(&mut self, identity: Identity) {
        if self.get(identity.id).is_none() {
            let joined = self.joins.joined_to(identity.id).into_iter();
            let joined = joined.map(|id| Identity::nameless(id, true)).collect();
            self.insert(Player::new(identity, joined));
        }
    }

    /// Like [`Self::owner_of`], but an unknown id becomes a nameless player. That way a record
    /// still has an owner when its player's entry is damaged.
    pub(super) fn resolve_or_create_owner(&mut self, id: PlayerId) -> PlayerId {
        if let Some(player) = self.get(id) {
            return player.id;
        }
        self.insert_if_unknown(Identity::nameless(id, self.joins.mention(id)));
        self.owner_of(id)
    }

    fn namesakes(&self, name: &Name) -> impl Iterator<Item = &Player> + use<'_> {
        self.by_name.get(&name.folded(&*self.alphabet)).into_iter().flatten().map(Rc::as_ref)
    }
}

/// Orders players of one name: whoever took it first comes first.
fn naming_order(player: &Player) -> (Instant, PlayerId) {
    (player.named_at, player.id)
}
