//! What has gone wrong with storage, and what the player has already been told.

/// Something about storage that the player should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The browser does not let the site store anything.
    Blocked,
    Full,
    /// A stored value cannot be read.
    Damaged,
    /// A stored value was written by a later release.
    Newer,
}

impl Fault {
    /// Whether the moves that are played now may be lost when the tab is closed.
    pub(crate) fn loses_moves(self) -> bool {
        matches!(self, Self::Blocked | Self::Full)
    }
}

#[derive(Default)]
pub(super) struct Faults {
    met: Vec<Fault>,
    dismissed: Vec<Fault>,
}

impl Faults {
    /// Notes `fault`, and returns whether it is new.
    pub(super) fn add(&mut self, fault: Fault) -> bool {
        let is_new = !self.met.contains(&fault);
        if is_new {
            self.met.push(fault);
        }
        is_new
    }

    /// Forgets `fault`, and returns whether it had been noted.
    pub(super) fn remove(&mut self, fault: Fault) -> bool {
        let was_met = self.met.contains(&fault);
        self.met.retain(|&other| other != fault);
        self.dismissed.retain(|&other| other != fault);
        was_met
    }

    pub(super) fn dismiss(&mut self) {
        self.dismissed.clone_from(&self.met);
    }

    /// The faults that the player has not dismissed.
    pub(super) fn to_show(&self) -> Vec<Fault> {
        self.met.iter().copied().filter(|fault| !self.dismissed.contains(fault)).collect()
    }
}
