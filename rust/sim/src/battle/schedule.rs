//! Numbered items, each with the tick at which it next needs attention.

use crate::units::{NEVER, Tick};

const EMPTY: u64 = u64::MAX;

/// Items numbered in the order in which they were added. The one that is due first, with the lowest
/// number, is known at once, and any item can be moved to another tick without a branch to guess.
///
/// An item lives at its number modulo the capacity. Over those places stands a tournament tree, in
/// which each node is the lesser of its two children and a leaf is `tick << 32 | number`.
#[derive(Clone, Debug)]
pub(super) struct Schedule<T> {
    items: Vec<T>,
    tree: Vec<u64>,
    /// The tree's root, kept here because the clock reads it in every tick.
    first: u64,
    /// The capacity less one.
    mask: usize,
    added: u32,
}

impl<T: Copy + Default> Schedule<T> {
    /// The capacity is a power of two above 1, and doubles when it must.
    pub fn with_capacity(capacity: usize) -> Self {
        let (items, tree) = (vec![T::default(); capacity], vec![EMPTY; 2 * capacity]);
        Self { items, tree, first: EMPTY, mask: capacity - 1, added: 0 }
    }

    /// The number that the next item will get.
    pub fn next_id(&self) -> u32 {
        self.added
    }

    /// Makes room for an item, which the caller then writes in place.
    #[inline]
    pub fn add(&mut self, due: Tick) -> u32 {
        let id = self.added;
        if self.leaf(id) != EMPTY {
            self.grow();
        }
        self.added = id.wrapping_add(1);
        self.set_due(id, due);
        id
    }

    #[inline]
    pub fn remove(&mut self, id: u32) {
        self.set_leaf(id, EMPTY);
    }

    pub fn contains(&self, id: u32) -> bool {
        self.leaf(id) as u32 == id
    }

    pub fn is_empty(&self) -> bool {
        self.first == EMPTY
    }

    pub fn due(&self, id: u32) -> Tick {
        (self.leaf(id) >> 32) as Tick
    }

    #[inline]
    pub fn set_due(&mut self, id: u32, due: Tick) {
        self.set_leaf(id, u64::from(due) << 32 | u64::from(id));
    }

    /// The earliest tick at which an item is due, or [`NEVER`].
    pub fn next_tick(&self) -> Tick {
        (self.first >> 32) as Tick
    }

    /// The lowest number among the items that are due at the earliest tick, if that is `now`.
    pub fn due_at(&self, now: Tick) -> Option<u32> {
        debug_assert!(now < NEVER && self.next_tick() >= now, "an item was overlooked");
        (self.next_tick() == now).then_some(self.first as u32)
    }

    /// The numbers of all items, in order.
    pub fn ids(&self) -> Vec<u32> {
        let leaves = self.tree[self.items.len()..].iter().filter(|leaf| **leaf != EMPTY);
        let mut ids: Vec<u32> = leaves.map(|leaf| *leaf as u32).collect();
        ids.sort_unstable();
        ids
    }

    fn place(&self, id: u32) -> usize {
        id as usize & self.mask
    }

    fn leaf(&self, id: u32) -> u64 {
        self.tree[self.mask + 1 + self.place(id)]
    }

    #[inline]
    fn set_leaf(&mut self, id: u32, mut key: u64) {
        let mut node = self.mask + 1 + self.place(id);
        let (siblings, _) = self.tree.as_chunks_mut::<2>();
        loop {
            let pair = &mut siblings[node / 2];
            let other = pair[!node & 1];
            pair[node & 1] = key;
            key = key.min(other);
            node /= 2;
            if node == 1 {
                break;
            }
        }
        self.first = key;
    }

    #[cold]
    fn grow(&mut self) {
        let mut larger = Self { added: self.added, ..Self::with_capacity(2 * self.items.len()) };
        for (item, leaf) in self.items.iter().zip(&self.tree[self.items.len()..]) {
            if *leaf != EMPTY {
                larger[*leaf as u32] = *item;
                larger.set_leaf(*leaf as u32, *leaf);
            }
        }
        *self = larger;
    }
}

impl<T: Copy + Default> std::ops::Index<u32> for Schedule<T> {
    type Output = T;

    fn index(&self, id: u32) -> &T {
        &self.items[self.place(id)]
    }
}

impl<T: Copy + Default> std::ops::IndexMut<u32> for Schedule<T> {
    fn index_mut(&mut self, id: u32) -> &mut T {
        let place = self.place(id);
        &mut self.items[place]
    }
}
