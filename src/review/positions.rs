//! The saved analysis: a tree of every position that the player has tried.

mod file;
mod merge;

use std::collections::BTreeMap;
use std::sync::Arc;

use game_core::{Board, Direction, Rules};
use puzzle::Goal;
use store::stored::{Document, Storable};

/// Past this many positions, the oldest are dropped.
const MOST_POSITIONS: usize = 2000;

/// A later position has a higher id.
pub type NodeId = u32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Node {
    pub board: Board,
    pub rules: Rules,
    /// `None` for a position that was set by hand, or brought from elsewhere.
    pub direction: Option<Direction>,
    /// Whether the move's new tile has yet to be placed.
    pub awaits_tile: bool,
    /// Set while the position is being made into a puzzle.
    pub goal: Option<Goal>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Entry {
    node: Node,
    parent: Option<NodeId>,
    /// The child that was last visited.
    next: Option<NodeId>,
}

/// The tree, which always has a current position. Cloning is cheap.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Analysis {
    entries: Arc<BTreeMap<NodeId, Entry>>,
    current: NodeId,
}

impl Storable for Analysis {}

impl Document for Analysis {
    const FILE_NAME: &str = "analysis.toml";
}

impl Node {
    pub fn set_up(board: Board, rules: Rules) -> Self {
        Self { board, rules, direction: None, awaits_tile: false, goal: None }
    }
}

impl Analysis {
    pub fn new(start: Node) -> Self {
        Self {
            entries: Arc::new([(0, Entry { node: start, parent: None, next: None })].into()),
            current: 0,
        }
    }

    pub fn current_id(&self) -> NodeId {
        self.current
    }

    pub fn current(&self) -> Node {
        self.node(self.current)
    }

    pub fn node(&self, id: NodeId) -> Node {
        self.entries[&id].node
    }

    pub fn parent(&self) -> Option<NodeId> {
        self.entries[&self.current].parent
    }

    pub fn next(&self) -> Option<NodeId> {
        self.entries[&self.current].next
    }

    /// The path from the start through the current position, and on along the last visited
    /// children.
    pub fn line(&self) -> Vec<NodeId> {
        let follow = |link: fn(&Entry) -> Option<NodeId>| {
            std::iter::successors(Some(self.current), move |id| link(&self.entries[id]))
        };
        let mut line = Vec::from_iter(follow(|entry| entry.parent));
        line.reverse();
        line.extend(follow(|entry| entry.next).skip(1));
        line
    }

    /// A position and its siblings. All starting positions are siblings.
    pub fn branches_at(&self, id: NodeId) -> Vec<NodeId> {
        self.children_of(self.entries[&id].parent).collect()
    }

    /// The latest position that this move has led to from the current one.
    pub fn after(&self, direction: Direction) -> Option<NodeId> {
        let is_after_move = |id: &NodeId| self.node(*id).direction == Some(direction);
        self.next()
            .filter(is_after_move)
            .or_else(|| self.children_of(Some(self.current)).filter(is_after_move).last())
    }

    /// The current position if it is of this kind, and otherwise the newest that is.
    pub fn latest(&self, is_of_kind: impl Fn(Node) -> bool) -> Option<NodeId> {
        let mut ids = std::iter::once(self.current).chain(self.entries.keys().rev().copied());
        ids.find(|&id| is_of_kind(self.node(id)))
    }

    pub fn go_to(&mut self, id: NodeId) {
        let entries = Arc::make_mut(&mut self.entries);
        if let Some(Entry { parent, .. }) = entries.get(&id).copied() {
            self.current = id;
            if let Some(parent) = parent.and_then(|parent| entries.get_mut(&parent)) {
                parent.next = Some(id);
            }
        }
    }

    /// Adds a child of the current position, and goes to it.
    pub fn push(&mut self, node: Node) {
        self.add(Some(self.current), node);
    }

    /// Adds a sibling of the current position, and goes to it.
    pub fn branch(&mut self, node: Node) {
        self.add(self.parent(), node);
    }

    /// Adds a starting position, and goes to it. Earlier starts stay, unless they are blank.
    pub fn start(&mut self, node: Node) {
        match self.parent().is_none() && self.current().board.top_tile().is_none() {
            true => self.amend(node),
            false => self.add(None, node),
        }
    }

    /// Changes the current position. If it has children, it stays and the change becomes a sibling.
    pub fn amend(&mut self, node: Node) {
        if self.next().is_some() {
            return self.branch(node);
        }
        Arc::make_mut(&mut self.entries).entry(self.current).and_modify(|entry| entry.node = node);
    }

    fn children_of(&self, parent: Option<NodeId>) -> impl Iterator<Item = NodeId> {
        self.entries.iter().filter(move |(_, entry)| entry.parent == parent).map(|(&id, _)| id)
    }

    fn add(&mut self, parent: Option<NodeId>, node: Node) {
        let same = self.children_of(parent).find(|&id| self.node(id) == node);
        let id = same.unwrap_or(self.last_id() + 1);
        Arc::make_mut(&mut self.entries).entry(id).or_insert(Entry { node, parent, next: None });
        self.go_to(id);
        self.forget_oldest();
    }

    /// Marks the path to the current position as the last visited.
    fn walk_to_current(&mut self) {
        let current = self.current;
        self.line().into_iter().take_while(|&id| id <= current).for_each(|id| self.go_to(id));
    }

    fn last_id(&self) -> NodeId {
        self.entries.last_key_value().map_or(0, |(&id, _)| id)
    }

    fn forget_oldest(&mut self) {
        self.forget_down_to(MOST_POSITIONS);
    }

    /// Drops leaves first, so that lines stay whole, but only from the older half of the tree.
    fn forget_down_to(&mut self, most: usize) {
        while self.entries.len() > most {
            let older = self.entries.iter().take(MOST_POSITIONS / 2);
            let mut older = older.filter(|&(&id, _)| id != self.current);
            let end = older.clone().find(|(_, entry)| entry.next.is_none());
            let Some((&gone, _)) = end.or(older.next()) else { return };
            self.remove(gone);
        }
    }

    /// The children of the removed position become starting positions.
    fn remove(&mut self, gone: NodeId) {
        let other = self.branches_at(gone).into_iter().rfind(|&id| id != gone);
        let entries = Arc::make_mut(&mut self.entries);
        entries.remove(&gone);
        for entry in entries.values_mut() {
            entry.next = if entry.next == Some(gone) { other } else { entry.next };
            if entry.parent.take_if(|parent| *parent == gone).is_some() {
                entry.node = Node { direction: None, awaits_tile: false, ..entry.node };
            }
        }
    }
}
