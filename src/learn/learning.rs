//! `learning.toml`: the finished lessons, the positions to practise, the rating, and what each
//! studied game showed.

use std::collections::{BTreeMap, BTreeSet};

use game_core::{Board, Direction, Rules};
use i18n::tr;
use jiff::civil::Date;
use library::record::GameId;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use store::merge::{Change, Merge, Merged, Winner};
use store::stored::{Document, Storable};
use store::text::Limit;
use store::versioned::{self, Error, Versioned};

use super::rating::Rating;

const MOST_POSITIONS: usize = 300;
const MOST_GAMES: usize = 200;

/// A change is also a `Learning`, which holds only what is new and is [added](Self::add) to the
/// whole.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Learning {
    pub lessons: BTreeSet<String>,
    /// Oldest first.
    pub positions: Vec<PracticePosition>,
    /// In the order in which they were studied.
    pub games: Vec<(GameId, GameFaults)>,
    /// `None` until a rated position is answered.
    pub rating: Option<Rating>,
    /// The most right answers in a run.
    pub best_run: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PracticePosition {
    pub board: Board,
    pub rules: Rules,
    /// The move that the player made in the game, if the position is from one.
    pub played: Option<Direction>,
    /// How often the position has been answered.
    pub answers: u16,
    /// How many of the last answers were right at the first try.
    pub streak: u8,
    /// `None` once the position is learned.
    pub due: Option<Date>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameFaults {
    /// `length` and `score` tell whether the game has changed since it was studied.
    pub length: u32,
    pub score: u32,
    /// How many moves were evaluated.
    pub moves: u32,
    /// The percentage of evaluated moves with the top tile in a corner, where that matters.
    pub in_corner: Option<u8>,
    /// From 0 to 100. A game without it is studied again.
    pub accuracy: Option<u8>,
    /// The name of the lesson that the game calls for.
    pub lesson: Option<String>,
    /// The number of faults, by the name of their reason.
    pub faults: BTreeMap<String, u16>,
}

impl Learning {
    /// Adds what has just been learned. The change's games count as the latest.
    pub fn add(&mut self, change: &Self) {
        self.lessons.extend(change.lessons.iter().cloned());
        self.rating = self.rating.max(change.rating);
        self.best_run = self.best_run.max(change.best_run);
        for &position in &change.positions {
            let is_same = |own: &&mut PracticePosition| {
                (own.board, own.rules) == (position.board, position.rules)
            };
            match self.positions.iter_mut().find(is_same) {
                // The copy with more answers wins. If two windows answered one showing, a miss
                // wins.
                Some(own) if (own.answers, position.streak) < (position.answers, own.streak) => {
                    *own = PracticePosition { played: position.played.or(own.played), ..position }
                }
                Some(own) => own.played = own.played.or(position.played),
                None => self.positions.push(position),
            }
        }
        while self.positions.len() > MOST_POSITIONS {
            // Positions that the player has begun to learn are evicted last.
            let worth =
                |position: &PracticePosition| (position.due.is_some(), position.answers > 0);
            let least =
                (0..self.positions.len()).min_by_key(|&index| worth(&self.positions[index]));
            self.positions.remove(least.unwrap_or(0));
        }
        self.games.retain(|&(id, _)| change.game(id).is_none());
        self.games.extend(change.games.iter().cloned());
        self.games.drain(..self.games.len().saturating_sub(MOST_GAMES));
    }

    pub fn game(&self, id: GameId) -> Option<&GameFaults> {
        self.games.iter().find(|(own, _)| *own == id).map(|(_, faults)| faults)
    }
}

impl Storable for Learning {}

impl Document for Learning {
    const FILE_NAME: &str = "learning.toml";
}

impl Merge for Learning {
    fn merge(&mut self, Change { after, .. }: &Change<Self>, winner: Winner) -> Merged {
        if winner == Winner::Change {
            self.add(after);
            return Merged::Whole;
        }
        // Either version may be the older. A game only grows, so the longer copy wins, and ids sort
        // by date.
        let is_further = |(id, faults): &&(GameId, GameFaults)| {
            self.game(*id).is_none_or(|own| own.length < faults.length)
        };
        let further = Vec::from_iter(after.games.iter().filter(is_further).cloned());
        if !further.is_empty() {
            self.games.retain(|(id, _)| further.iter().all(|(other, _)| other != id));
            self.games.extend(further);
            self.games.sort_by_key(|&(id, _)| id);
        }
        self.add(&Self { games: Vec::new(), ..after.clone() });
        Merged::Whole
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LearningFile {
    #[serde(rename = "version", skip_serializing)]
    _version: IgnoredAny,
    lessons: BTreeSet<String>,
    #[serde(default)]
    best_run: u32,
    rating: Option<Rating>,
    positions: Vec<PositionEntry>,
    /// Last and required, so that a truncated file is noticed.
    games: Vec<GameEntry>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PositionEntry {
    board: String,
    rules: String,
    played: Option<String>,
    answers: u16,
    streak: u8,
    due: Option<Date>,
}

#[derive(Serialize, Deserialize)]
struct GameEntry {
    game: GameId,
    #[serde(flatten)]
    faults: GameFaults,
}

impl Versioned for Learning {
    const LIMIT: Limit = Limit::kib(512);
    /// Version 1 is the same without the rating, the run, played moves, accuracies and games' lessons.
    const VERSION: u64 = 2;

    fn parse(text: &str) -> Result<Self, Error> {
        let file: LearningFile = versioned::deserialize(text, Self::VERSION)?;
        let positions = file.positions.into_iter().map(|entry| {
            let PositionEntry { board, rules, played, answers, streak, due } = entry;
            let played =
                Direction::ALL.into_iter().find(|way| played.as_deref() == Some(way.name()));
            let rules = rules.parse().map_err(Error::UnknownMode)?;
            let board = Board::parse_reached(&board, Rules::CLASSIC)?;
            match board.top_tile().is_none() || board.ends_game(rules) || !coach::can_grade(rules) {
                true => Err(Error::Invalid(tr!("cause-position-over", board = board.to_string()))),
                false => Ok(PracticePosition { board, rules, played, answers, streak, due }),
            }
        });
        Ok(Self {
            lessons: file.lessons,
            rating: file.rating,
            best_run: file.best_run,
            positions: positions.collect::<Result<_, _>>()?,
            games: file.games.into_iter().map(|entry| (entry.game, entry.faults)).collect(),
        })
    }

    fn to_text(&self) -> String {
        let positions = self.positions.iter().map(|position| PositionEntry {
            board: position.board.to_string(),
            rules: position.rules.to_string(),
            played: position.played.map(|played| played.name().into()),
            answers: position.answers,
            streak: position.streak,
            due: position.due,
        });
        let games = self.games.clone().into_iter().map(|(game, faults)| GameEntry { game, faults });
        let file = LearningFile {
            _version: IgnoredAny,
            lessons: self.lessons.clone(),
            best_run: self.best_run,
            rating: self.rating,
            positions: positions.collect(),
            games: games.collect(),
        };
        let mut document = versioned::serialize(Self::VERSION, &file);
        for key in ["positions", "games"] {
            versioned::one_entry_a_line(&mut document, key);
        }
        document.to_string()
    }
}
