//! Merges two versions of the analysis. A position keeps its id where it can, because only the id
//! tells its age.

use std::collections::BTreeMap;
use std::sync::Arc;

use store::merge::{Change, Merge, Merged, Winner};

use super::{Analysis, Entry, MOST_POSITIONS, NodeId};

/// Maps a position's id in another version to its id in this version.
type OwnIds = BTreeMap<NodeId, NodeId>;

impl Merge for Analysis {
    fn merge(&mut self, Change { before, after }: &Change<Self>, winner: Winner) -> Merged {
        if before.as_ref() == Some(self) {
            *self = after.clone();
            return Merged::Whole;
        }
        let is_later = winner == Winner::Change || after.last_id() > self.last_id();
        let mut after = after.clone();
        // The ids of an unrelated analysis, as from another machine, say nothing about its age.
        if winner == Winner::Present && !self.is_related_to(&after) {
            after.forget_down_to((MOST_POSITIONS - self.entries.len()).max(MOST_POSITIONS / 2));
        }
        let after = &after;
        before.iter().for_each(|before| self.remove_amended(before, after));
        let mut own_ids = OwnIds::new();
        let mut free_id = self.last_id().max(after.last_id()) + 1;
        for (&id, entry) in after.entries.iter() {
            let own_id = self.find(id, entry, &own_ids).unwrap_or_else(|| {
                let parent = entry.parent.map(|parent| own_ids[&parent]);
                let is_taken = self.entries.contains_key(&id) || parent >= Some(id);
                free_id += NodeId::from(is_taken);
                let own_id = if is_taken { free_id - 1 } else { id };
                self.insert(own_id, Entry { parent, next: None, ..*entry });
                own_id
            });
            own_ids.insert(id, own_id);
        }
        if is_later || !self.entries.contains_key(&self.current) {
            self.current = own_ids[&after.current];
        }
        self.walk_to_current();
        self.forget_oldest();
        Merged::Whole
    }
}

impl Analysis {
    fn is_related_to(&self, other: &Self) -> bool {
        let is_shared = |(id, entry): (&NodeId, &Entry)| {
            self.entries.get(id).is_some_and(|own| own.node.board == entry.node.board)
        };
        other.entries.iter().any(is_shared)
    }

    /// Drops positions that `after` has edited in place. Setting up a board passes through many
    /// positions that are not worth keeping.
    fn remove_amended(&mut self, before: &Self, after: &Self) {
        let mut own_ids = OwnIds::new();
        for (&id, entry) in before.entries.iter() {
            let Some(own_id) = self.find(id, entry, &own_ids) else { continue };
            own_ids.insert(id, own_id);
            let is_amended = entry.next.is_none()
                && after.entries.get(&id).is_some_and(|now| now.node.board != entry.node.board);
            if is_amended && self.entries[&own_id].next.is_none() {
                self.remove(own_id);
            }
        }
    }

    /// Finds another version's position here: under the same id, or else under the same parent.
    fn find(&self, id: NodeId, entry: &Entry, own_ids: &OwnIds) -> Option<NodeId> {
        let parent = entry.parent.and_then(|parent| own_ids.get(&parent).copied());
        let is_same = |own: &Entry| match (own.parent, entry.parent) {
            (Some(_), Some(_)) => (own.parent, own.node) == (parent, entry.node),
            // One version may have forgotten the start of the line.
            _ => (own.node.board, own.node.rules) == (entry.node.board, entry.node.rules),
        };
        if self.entries.get(&id).is_some_and(is_same) {
            return Some(id);
        }
        if entry.parent.is_some() && parent.is_none() {
            return None;
        }
        self.children_of(parent).find(|&own| self.node(own) == entry.node)
    }

    fn insert(&mut self, id: NodeId, entry: Entry) {
        let entries = Arc::make_mut(&mut self.entries);
        entries.insert(id, entry);
        if let Some(parent) = entry.parent.and_then(|parent| entries.get_mut(&parent)) {
            parent.next.get_or_insert(id);
        }
    }
}
