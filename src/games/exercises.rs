//! The three games as programs to write, a function at a time. `python/` checks the same steps.

use super::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exercise {
    Phone,
    Mystery,
    Campaign,
}

/// A function to write, by its English name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    IsPhone,
    DrawPhone,
    Mark,
    Choose,
    Compare,
    Find,
    Tries,
    WinScore,
    LossScore,
    Verdict,
}

impl Exercise {
    pub(crate) const ALL: [Self; 3] = [Self::Phone, Self::Mystery, Self::Campaign];

    pub(crate) fn game(self) -> Kind {
        match self {
            Self::Phone => Kind::Phone,
            Self::Mystery => Kind::Mystery,
            Self::Campaign => Kind::Campaign,
        }
    }

    pub(crate) fn steps(self) -> &'static [Step] {
        match self {
            Self::Phone => &[Step::IsPhone, Step::DrawPhone, Step::Mark, Step::Choose],
            Self::Mystery => &[Step::Compare, Step::Find],
            Self::Campaign => &[Step::Tries, Step::WinScore, Step::LossScore, Step::Verdict],
        }
    }
}

impl Step {
    /// The game in which a pupil can watch this function at work.
    pub(crate) fn game(self) -> Kind {
        match self {
            Self::IsPhone | Self::DrawPhone | Self::Mark => Kind::Phone,
            Self::Choose => Kind::PhoneComputer,
            Self::Compare => Kind::Mystery,
            Self::Find => Kind::MysteryComputer,
            Self::Tries | Self::WinScore | Self::LossScore | Self::Verdict => Kind::Campaign,
        }
    }
}
