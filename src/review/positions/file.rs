//! `analysis.toml`.

use std::collections::BTreeMap;
use std::sync::Arc;

use game_core::{Board, Rules};
use i18n::tr;
use puzzle::text;
use serde::{Deserialize, Serialize};
use store::text::Limit;
use store::versioned::{self, Error, Versioned};

use super::{Analysis, Entry, MOST_POSITIONS, Node, NodeId};

const START: &str = "-";
const SET_UP: &str = "set";
/// Follows the name of a move whose new tile has yet to be placed.
const AWAITING: char = '?';

#[derive(Serialize, Deserialize)]
struct AnalysisFile {
    current: NodeId,
    /// A line for each position: its id, its parent's id, the rules, what led to it, the board,
    /// and a puzzle's goal.
    #[serde(skip_serializing)]
    positions: String,
}

impl Versioned for Analysis {
    const LIMIT: Limit = Limit::mib(4);
    /// Version 1 is the same without walls, pins and goals.
    const VERSION: u64 = 2;

    fn parse(text: &str) -> Result<Self, Error> {
        let file: AnalysisFile = versioned::deserialize(text, Self::VERSION)?;
        let mut entries = BTreeMap::<NodeId, Entry>::new();
        for (line, number) in file.positions.lines().filter(|line| !line.trim().is_empty()).zip(1..)
        {
            if number > MOST_POSITIONS {
                return Err(Error::Invalid(tr!("cause-too-many-positions", most = MOST_POSITIONS)));
            }
            let is_new = |&(id, entry): &(NodeId, Entry)| {
                let is_last = entries.last_key_value().is_none_or(|(&last, _)| last < id);
                let is_in_range = id < NodeId::MAX / 2;
                is_last
                    && is_in_range
                    && entry.parent.is_none_or(|parent| entries.contains_key(&parent))
            };
            let wrong = || Error::Invalid(tr!("cause-bad-position", number = number.to_string()));
            let (id, entry) = read_line(line).filter(is_new).ok_or_else(wrong)?;
            if let Some(parent) = entry.parent.and_then(|parent| entries.get_mut(&parent)) {
                parent.next = Some(id);
            }
            entries.insert(id, entry);
        }
        if !entries.contains_key(&file.current) {
            return Err(Error::Invalid(tr!("cause-no-position")));
        }
        let mut analysis = Self { entries: Arc::new(entries), current: file.current };
        analysis.walk_to_current();
        Ok(analysis)
    }

    fn to_text(&self) -> String {
        let lines = self.entries.iter().map(|(id, Entry { node, parent, .. })| {
            let parent = parent.map_or(START.into(), |id| id.to_string());
            let mut cause = node.direction.map_or(SET_UP, |direction| direction.name()).to_owned();
            cause.extend(node.awaits_tile.then_some(AWAITING));
            let board =
                node.goal.map_or(node.board.to_string(), |goal| text::write(&node.board, goal));
            format!("{id} {parent} {} {cause} {board}\n", node.rules)
        });
        let file = AnalysisFile { current: self.current, positions: lines.collect() };
        format!(
            "{}positions = '''\n{}'''\n",
            versioned::serialize(Self::VERSION, &file),
            file.positions
        )
    }
}

fn read_line(line: &str) -> Option<(NodeId, Entry)> {
    let [id, parent, rules, cause, board, ref goal @ ..] =
        Vec::from_iter(line.split_whitespace())[..]
    else {
        return None;
    };
    let board = Board::parse_reached(board, Rules::CLASSIC).ok()?;
    let direction = match cause.trim_end_matches(AWAITING) {
        SET_UP => None,
        name => Some(board.shape().direction(name).ok()?),
    };
    let node = Node {
        board,
        rules: rules.parse().ok().filter(|&rules| coach::can_grade(rules))?,
        direction,
        awaits_tile: cause.ends_with(AWAITING),
        goal: match goal {
            [] => None,
            words => Some(text::read_goal(board.shape(), &words.join(" ")).ok()?),
        },
    };
    let parent = if parent == START { None } else { Some(parent.parse().ok()?) };
    Some((id.parse().ok()?, Entry { node, parent, next: None }))
}
