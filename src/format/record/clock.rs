//! When each move of a game was made, and the splits that it made as a run.

mod comments;

use game_core::{SharedList, Tile};

use crate::format::duration_code;

/// Later moves go untimed, so that the longest game still fits its file.
pub const MOST_TIMED: usize = 1_000_000;
/// Two clocks that are read one after the other may differ by this much.
const TOLERANCE_MS: u64 = 2000;
/// Centuries, and the most that a file can hold for one move.
const LONGEST_MOVE_MS: u64 = (1 << (4 * duration_code::BITS)) - 1;

/// A reading of both of the system's clocks, in milliseconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    /// Since 1970. The player can set it.
    pub wall: u64,
    /// Since the machine was started. Nobody can.
    pub uptime: u64,
    /// Two moments with the same one were read with no restart of the machine between them.
    pub boot: Option<u64>,
}

impl Moment {
    /// By the uptime. Where that may have begun again, the longer of what the two clocks say.
    pub fn since(self, earlier: Self) -> u64 {
        if self.boot.is_some() && self.boot == earlier.boot {
            return self.uptime.saturating_sub(earlier.uptime);
        }
        let by_uptime = self.uptime.checked_sub(earlier.uptime).unwrap_or(self.uptime);
        self.wall.saturating_sub(earlier.wall).max(by_uptime)
    }

    /// Whether the machine was off for a time that its clock, having been set back, cannot tell.
    fn is_doubtful_after(self, earlier: Self) -> bool {
        let least = earlier.wall.saturating_add(self.uptime);
        self.uptime < earlier.uptime && self.wall.saturating_add(TOLERANCE_MS) < least
    }
}

/// A new top tile, and the time at which it was made.
pub type Split = (Tile, u64);

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct GameClock {
    /// The moves before the first that was timed.
    untimed: usize,
    /// For each later move, also those that are undone.
    marks: SharedList<Mark>,
    /// With any time that went into moves that were undone.
    elapsed_ms: u64,
    /// That of the last move, for as long as the game is a run.
    last_move: Option<Moment>,
    splits: Vec<Split>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Mark {
    at_ms: u64,
    is_known: bool,
}

impl GameClock {
    /// From the time that each move took.
    pub fn of_durations(durations: impl IntoIterator<Item = Option<u64>>) -> Self {
        let mut clock = Self::default();
        durations.into_iter().take(MOST_TIMED).for_each(|duration| clock.push(duration));
        Self { elapsed_ms: clock.last_mark_ms(), ..clock }
    }

    /// At the last move.
    pub fn elapsed_ms(&self) -> u64 {
        self.elapsed_ms
    }

    pub fn has_times(&self) -> bool {
        !self.marks.is_empty()
    }

    /// The time when so many moves had been made, if the clock covers them.
    pub fn time_after(&self, moves: usize) -> Option<u64> {
        match moves.checked_sub(self.untimed + 1) {
            Some(index) => self.marks.get(index).map(|mark| mark.at_ms),
            None => (moves == 0 && self.has_times()).then_some(0),
        }
    }

    /// The time that a move took. They are counted from 0.
    pub fn duration_of(&self, index: usize) -> Option<u64> {
        let mark = self.marks.get(index.checked_sub(self.untimed)?).filter(|it| it.is_known)?;
        Some(mark.at_ms - self.time_after(index).unwrap_or(0))
    }

    /// Those that the game made while it was a run. They stand, whatever happens in it later.
    pub fn splits(&self) -> &[Split] {
        &self.splits
    }

    /// Whether the clock has run without a pause through just these moves.
    pub fn is_unbroken(&self, moves: usize) -> bool {
        (self.untimed, self.marks.len()) == (0, moves) && (moves == 0 || self.last_move.is_some())
    }

    /// What the clock of a run shows.
    pub fn reading(&self, now: Moment) -> u64 {
        self.elapsed_ms.saturating_add(self.last_move.map_or(0, |last| now.since(last)))
    }

    /// Times the move with this index of a run, which may have made a new top tile.
    pub fn note_in_run(&mut self, index: usize, now: Moment, made: Option<Tile>) {
        let is_true = !self.last_move.is_some_and(|last| now.is_doubtful_after(last));
        self.mark(index, self.reading(now), made.is_some());
        if is_true && self.marks.len() == index + 1 {
            self.last_move = Some(now);
            self.splits.extend(made.map(|tile| (tile, self.elapsed_ms)));
        }
    }

    /// Times the move with this index, in place of any from there on.
    pub fn note(&mut self, index: usize, elapsed_ms: u64) {
        self.mark(index, elapsed_ms, false);
    }

    /// An exact time takes five times the room, so only a split has one.
    fn mark(&mut self, index: usize, elapsed_ms: u64, is_exact: bool) {
        self.truncate(index);
        self.elapsed_ms = elapsed_ms;
        if !self.has_times() {
            self.untimed = index;
        }
        if index < MOST_TIMED {
            (self.untimed + self.marks.len()..index).for_each(|_| self.push(None));
            // What one move's time is rounded down by is added to the next one's.
            let exact = elapsed_ms.saturating_sub(self.last_mark_ms()).min(LONGEST_MOVE_MS);
            self.push(Some(if is_exact { exact } else { duration_code::round_down(exact) }));
        }
    }

    /// Forgets the times from this move on. The game is no run after that.
    pub fn truncate(&mut self, moves: usize) {
        self.marks.truncate(moves.saturating_sub(self.untimed));
        (self.untimed, self.last_move) = (if self.has_times() { self.untimed } else { 0 }, None);
    }

    /// The times of the first moves, for a game that sets no record.
    pub fn borrowed(&self, moves: usize) -> Self {
        let mut clock = Self { splits: Vec::new(), ..self.clone() };
        clock.truncate(moves);
        Self { elapsed_ms: clock.last_mark_ms(), ..clock }
    }

    pub fn end_run(&mut self) {
        self.last_move = None;
    }

    /// Ends the run as it stood in an earlier version of the game.
    pub fn end_run_at(&mut self, earlier: &Self) {
        (self.last_move, self.splits) = (None, earlier.splits.clone());
    }

    /// Ends the run, without what it made after so many moves.
    pub fn end_run_after(&mut self, moves: usize) {
        let end = self.time_after(moves).unwrap_or(0);
        self.splits.retain(|&(_, at_ms)| at_ms <= end);
        self.end_run();
    }

    fn last_mark_ms(&self) -> u64 {
        let last = self.marks.len().checked_sub(1).and_then(|last| self.marks.get(last));
        last.map_or(0, |mark| mark.at_ms)
    }

    fn push(&mut self, duration: Option<u64>) {
        let at_ms = self.last_mark_ms().saturating_add(duration.unwrap_or(0));
        self.marks.push(Mark { at_ms, is_known: duration.is_some() });
    }
}
