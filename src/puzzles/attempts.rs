//! `puzzles.toml`: the latest attempts, and whether the newest is on the board.

use game_core::{Direction, Error as GameError};
use i18n::{Phrase, tr};
use jiff::civil::Date;
use puzzle::{Puzzle, PuzzleId, text};
use serde::{Deserialize, Serialize};
use store::merge::{Change, Merge, Merged, Winner};
use store::stored::{Document, Storable};
use store::text::Limit;
use store::versioned::{self, Error, Versioned};

use super::{Attempt, Stars};
use crate::storage::Archive;

/// The start of the program reads this file, so it stays short. Stars are kept elsewhere.
const MOST_ATTEMPTS: usize = 24;

/// As a change, the default closes the puzzle on the board and keeps every attempt.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Attempts {
    is_open: bool,
    /// Newest first, one for each puzzle.
    latest: Vec<Attempt>,
}

impl Attempts {
    /// The change that puts an attempt on the board.
    pub fn opening(attempt: Attempt) -> Self {
        Self { is_open: true, latest: vec![attempt] }
    }

    pub fn open(&self) -> Option<&Attempt> {
        self.newest().filter(|_| self.is_open)
    }

    pub fn newest(&self) -> Option<&Attempt> {
        self.latest.first()
    }

    pub fn at(&self, id: PuzzleId) -> Option<&Attempt> {
        self.latest.iter().find(|attempt| attempt.id() == Some(id))
    }

    /// Stores a puzzle as the one on the board, and returns the attempts. An unfinished attempt at
    /// it goes on in place of `fresh`. A daily that is done opens solved, to be shared.
    pub fn put_on_board(fresh: Attempt, today: Date, archive: &mut Archive) -> Self {
        let is_done = match fresh.id() {
            Some(PuzzleId::Daily(day)) => {
                archive.load::<Stars>().is_some_and(|stars| stars.is_done(day, today))
            }
            _ => false,
        };
        let mut stored: Self = archive.load().unwrap_or_default();
        let earlier = stored.latest.iter().find(|attempt| attempt.is_at_puzzle_of(&fresh));
        let attempt = earlier.filter(|attempt| is_done || !attempt.is_solved()).cloned();
        let change = Change::adding(Self::opening(attempt.unwrap_or(fresh)));
        stored.merge(&change, Winner::Change);
        archive.change(change);
        stored
    }

    /// Stores that the game is on the board, and returns the attempts.
    pub fn take_off_board(archive: &mut Archive) -> Self {
        let stored: Self = archive.load().unwrap_or_default();
        if stored.is_open {
            archive.change(Change::adding(Self::default()));
        }
        Self { is_open: false, ..stored }
    }
}

impl Merge for Attempts {
    fn merge(&mut self, Change { after, .. }: &Change<Self>, winner: Winner) -> Merged {
        let (mut kept, other) = match winner {
            Winner::Change => (after.clone(), &*self),
            Winner::Present => (self.clone(), after),
        };
        for attempt in &other.latest {
            if !kept.latest.iter().any(|newer| newer.is_at_puzzle_of(attempt)) {
                kept.latest.push(attempt.clone());
            }
        }
        kept.latest.truncate(MOST_ATTEMPTS);
        *self = kept;
        Merged::Whole
    }
}

impl Storable for Attempts {
    /// Looking for them would list a folder at every start.
    const MERGES_CONFLICT_COPIES: bool = false;
}

impl Document for Attempts {
    const FILE_NAME: &str = "puzzles.toml";
}

#[derive(Serialize, Deserialize)]
struct AttemptsFile {
    open: bool,
    attempts: Vec<StoredAttempt>,
}

#[derive(Serialize, Deserialize)]
struct StoredAttempt {
    /// An id, or the text of a puzzle of one's own.
    puzzle: String,
    par: usize,
    moves: String,
    undone: String,
    hint: bool,
}

impl StoredAttempt {
    fn of(attempt: &Attempt) -> Self {
        let Puzzle { board, goal, par } = attempt.puzzle;
        let names =
            |moves: &[Direction]| Vec::from_iter(moves.iter().map(|way| way.name())).join(" ");
        Self {
            puzzle: attempt.id().map_or_else(|| text::write(&board, goal), |id| id.to_string()),
            par,
            moves: names(attempt.line().0),
            undone: names(attempt.line().1),
            hint: attempt.is_hinted,
        }
    }

    fn replayed(&self) -> Result<Attempt, Phrase> {
        let mut attempt = match PuzzleId::parse(&self.puzzle) {
            Some(id) => Attempt::at_shipped(id),
            None => {
                let (board, goal) = text::read(&self.puzzle).map_err(|error| error.phrase())?;
                Attempt::at_own(Puzzle { board, goal, par: self.par })
            }
        };
        attempt.is_hinted = self.hint;
        for name in self.moves.split_whitespace().chain(self.undone.split_whitespace()) {
            let step = name.parse().ok().and_then(|direction| attempt.play(direction));
            step.ok_or_else(|| {
                tr!("cause-bad-puzzle-move", text = Phrase::quoted(GameError::excerpt(name)))
            })?;
        }
        self.undone.split_whitespace().for_each(|_| drop(attempt.undo()));
        Ok(attempt)
    }
}

impl Versioned for Attempts {
    const LIMIT: Limit = Limit::mib(1);

    fn parse(text: &str) -> Result<Self, Error> {
        let file: AttemptsFile = versioned::deserialize(text, Self::VERSION)?;
        let latest = file.attempts.iter().take(MOST_ATTEMPTS).map(StoredAttempt::replayed);
        Ok(Self {
            is_open: file.open,
            latest: latest.collect::<Result<_, _>>().map_err(Error::Invalid)?,
        })
    }

    fn to_text(&self) -> String {
        let attempts = self.latest.iter().map(StoredAttempt::of).collect();
        let mut file =
            versioned::serialize(Self::VERSION, &AttemptsFile { open: self.is_open, attempts });
        versioned::one_entry_a_line(&mut file, "attempts");
        file.to_string()
    }
}
