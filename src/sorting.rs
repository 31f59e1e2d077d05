//! The sort that the whole crate uses.
//!
//! The standard library's sort is compiled again for each type and each comparison, and each copy
//! adds 1 kB to the download. This one sorts a list of indices, so only one copy is compiled.

use std::cmp::Ordering;

/// `items` in the order of `compare`. Equal items stay in the order in which they came.
pub(crate) fn sorted<T>(
    items: impl IntoIterator<Item = T>,
    compare: impl Fn(&T, &T) -> Ordering,
) -> Vec<T> {
    let items = Vec::from_iter(items);
    let order = order(items.len(), &|one, other| compare(&items[one], &items[other]));
    let mut items = Vec::from_iter(items.into_iter().map(Some));
    order.into_iter().filter_map(|index| items[index].take()).collect()
}

fn order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..length);
    order.sort_unstable_by(|&one, &other| compare(one, other).then(one.cmp(&other)));
    order
}

#[cfg(test)]
mod tests {
    #[test]
    fn equal_items_keep_their_order() {
        let by_length = super::sorted(["ccc", "b", "dd", "a"], |a, b| a.len().cmp(&b.len()));
        assert_eq!(by_length, ["b", "a", "dd", "ccc"]);
    }
}
