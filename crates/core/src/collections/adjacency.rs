//! Many short lists in one allocation.

use std::ops::Index;

/// Lists that are numbered from 0, and have fewer than 2^32 items between them.
#[derive(Clone, Debug)]
pub(crate) struct Adjacency<T> {
    /// Where each list begins, and where the last ends.
    bounds: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Adjacency<T> {
    /// No lists yet, but room for this many items.
    pub(crate) fn with_capacity(items: usize) -> Adjacency<T> {
        Adjacency {
            bounds: vec![0],
            items: Vec::with_capacity(items),
        }
    }

    /// The number of lists.
    pub(crate) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub(crate) fn item_count(&self) -> usize {
        self.items.len()
    }

    /// Adds an item to the list that [`Adjacency::end_list`] will end.
    pub(crate) fn push(&mut self, item: T) {
        self.items.push(item);
    }

    pub(crate) fn push_all(&mut self, items: &[T]) {
        self.items.extend_from_slice(items);
    }

    pub(crate) fn end_list(&mut self) {
        self.bounds.push(self.items.len() as u32);
    }

    /// Drops the items that `keep` refuses. It is told the number of each one's list.
    pub(crate) fn retain(&mut self, keep: impl Fn(usize, T) -> bool) {
        let mut from = 0;
        let mut kept = 0;
        for list in 0..self.len() {
            let to = self.bounds[list + 1] as usize;
            for place in from..to {
                self.items[kept] = self.items[place];
                kept += usize::from(keep(list, self.items[kept]));
            }
            from = to;
            self.bounds[list + 1] = kept as u32;
        }
        self.items.truncate(kept);
    }
}

impl Adjacency<u32> {
    /// For each number below `count`, the places of the pairs that hold it, in ascending order. A
    /// counting sort.
    pub(crate) fn of_pairs_with(count: usize, pairs: &[[u32; 2]]) -> Adjacency<u32> {
        let mut bounds = vec![0; count + 1];
        for &list in pairs.as_flattened() {
            bounds[list as usize] += 1;
        }
        for list in 1..=count {
            bounds[list] += bounds[list - 1];
        }
        // Each list is filled from its end, which leaves its bound at its beginning.
        let mut items = vec![0; 2 * pairs.len()];
        for (place, &list) in pairs.as_flattened().iter().enumerate().rev() {
            bounds[list as usize] -= 1;
            items[bounds[list as usize] as usize] = (place / 2) as u32;
        }
        Adjacency { bounds, items }
    }
}

impl<T> Index<usize> for Adjacency<T> {
    type Output = [T];

    #[inline]
    fn index(&self, list: usize) -> &[T] {
        &self.items[self.bounds[list] as usize..self.bounds[list + 1] as usize]
    }
}
