//! What has gone wrong with storage, and what the player has already been told.

/// Something about storage that the player should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Blocked,
    Full,
    Damaged,
    Newer,
}

impl Fault {
    /// Whether what is played now may be gone after the visit.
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
    /// Returns whether `fault` is news.
    pub(super) fn add(&mut self, fault: Fault) -> bool {
        let is_news = !self.met.contains(&fault);
        if is_news {
            self.met.push(fault);
        }
        is_news
    }

    /// Returns whether there was such a fault.
    pub(super) fn remove(&mut self, fault: Fault) -> bool {
        let was_met = self.met.contains(&fault);
        self.met.retain(|&other| other != fault);
        self.dismissed.retain(|&other| other != fault);
        was_met
    }

    pub(super) fn dismiss(&mut self) {
        self.dismissed.clone_from(&self.met);
    }

    pub(super) fn to_tell(&self) -> Vec<Fault> {
        self.met.iter().copied().filter(|fault| !self.dismissed.contains(fault)).collect()
    }
}
