//! Making one value out of two versions of it.

/// A value that several devices may each have changed.
pub(crate) trait Mergeable: Clone + PartialEq {
    /// Combines two versions of the same thing, such as two names for one id.
    ///
    /// Three laws let files be imported in any order, and any number of times. They are tested for
    /// every type in `tests/merge_laws.rs`:
    ///
    /// - commutative: `a.merge(b) == b.merge(a)`;
    /// - associative: `a.merge(b).merge(c) == a.merge(b.merge(c))`;
    /// - idempotent: `a.merge(a) == a`.
    fn merge(self, other: Self) -> Self;
}

/// Merges `incoming` into `stored`. Returns `None` if that changes nothing, so that the caller has
/// nothing to write.
pub(crate) fn merged_if_changed<T: Mergeable>(stored: Option<T>, incoming: T) -> Option<T> {
    let Some(stored) = stored else { return Some(incoming) };
    let merged = stored.clone().merge(incoming);
    (merged != stored).then_some(merged)
}
