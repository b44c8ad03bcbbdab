//! Stable sorts that all share one copy of the library's.
//!
//! The library's sort is compiled anew for each type and key, at 2 KB of download each. These pay an
//! indirect call for each comparison instead, so a sort in a hot loop should still use the library.

use std::cmp::Ordering;

pub fn ascending<T: Ord>(items: &mut [T]) {
    let order = order(items.len(), &|first, second| items[first].cmp(&items[second]));
    rearrange(order, &mut |first, second| items.swap(first, second));
}

pub fn by_key<T, Key: Ord>(items: &mut [T], key: impl Fn(&T) -> Key) {
    let order = order(items.len(), &|first, second| key(&items[first]).cmp(&key(&items[second])));
    rearrange(order, &mut |first, second| items.swap(first, second));
}

/// For each place, the index of the item that belongs there.
#[inline(never)]
fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&first, &second| compare(first, second));
    order
}

#[inline(never)]
fn rearrange(mut order: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..order.len() {
        let mut place = start;
        while order[place] != start {
            let source = std::mem::replace(&mut order[place], place);
            swap(place, source);
            place = source;
        }
        order[place] = place;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_is_the_librarys() {
        for count in 0..60_usize {
            let items: Vec<usize> = (0..count).map(|index| index * index * 31 % 53).collect();
            let (mut ours, mut theirs) = (items.clone(), items);
            by_key(&mut ours, |item| item % 7);
            theirs.sort_by_key(|item| item % 7);
            assert_eq!(ours, theirs);
            ascending(&mut ours);
            assert!(ours.is_sorted() && ours.len() == count);
        }
    }
}
