//! What points can buy.

/// Something for sale between two rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// One more try in each of the next [`super::ROUNDS_PER_MATCH`] rounds.
    Life,
    /// A quarter off `n_max`.
    Shrink,
}

/// Why a purchase was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShopError {
    /// The price is above the score.
    #[error("not enough points")]
    TooDear,
    /// A life was already bought at this visit; without this rule lives would pay for themselves.
    #[error("one life per visit")]
    OneLifePerVisit,
    /// A shrink would change nothing.
    #[error("the range cannot shrink")]
    TooSmall,
}

impl Item {
    /// The price, in points.
    pub fn price(self, n_max: u32) -> u64 {
        let n_max = u64::from(n_max);
        match self {
            Self::Life => n_max + n_max / 2,
            Self::Shrink => 10 * n_max,
        }
    }
}

/// An item that was bought in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purchase {
    pub(super) item: Item,
    pub(super) price: u64,
    pub(super) before_round: usize,
}

impl Purchase {
    /// What was bought.
    pub fn item(self) -> Item {
        self.item
    }

    /// What it cost then.
    pub fn price(self) -> u64 {
        self.price
    }

    /// The round that it came before, from 0.
    pub fn before_round(self) -> usize {
        self.before_round
    }
}
