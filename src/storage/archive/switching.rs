//! Changing from one game to another, and acting on stored games.

use library::open_game::{self, OpenGame};
use library::progress::Slot;
use library::record::{GameId, Record};
use store::Notice;
use store::disk::WriteError;
use store::files::Files;

use super::Archive;

/// The most `previous` links that are followed, in case they form a cycle.
const LONGEST_CHAIN: usize = 1000;

/// A game to make current.
#[derive(Debug, Clone)]
pub enum Destination {
    /// The game that the current one replaced, from which redo leads back.
    Previous,
    /// The game that was undone to come back to the current one.
    Next,
    Game(GameId),
    /// The game in progress in the record's slot and mode. If there is none, the record.
    InProgressOr(Box<Record>),
    /// The game from which the player went to a daily game or a race. If that has gone, as
    /// `InProgressOr`.
    OwnGame(Box<Record>),
}

impl Archive {
    /// Makes a new game current. At its start, undo leads back to the one before.
    pub fn start(&mut self, record: Record) -> Record {
        let previous = self.games.last().map(|game| game.id);
        self.make_current(OpenGame::new(Record { previous, next: None, ..record }))
    }

    /// Makes another game current, as the disk has it now, and returns it.
    pub fn switch(&mut self, destination: Destination) -> Result<Record, Notice> {
        let current = self.games.last().map(|game| (game.id, game.record.clone()));
        let (from, links) =
            current.map(|(id, record)| (id, (record.previous, record.next))).unzip();
        let (previous, next) = links.unwrap_or_default();
        let is_linked = matches!(destination, Destination::Previous | Destination::Next);
        let mut game = match &destination {
            Destination::Previous => self.fetch(previous.ok_or(Notice::Deleted)?)?,
            Destination::Next => self.fetch(next.ok_or(Notice::Deleted)?)?,
            Destination::Game(id) => self.fetch(*id)?,
            Destination::InProgressOr(fresh) => self.in_progress_or(fresh),
            Destination::OwnGame(fresh) => {
                self.own_game().unwrap_or_else(|| self.in_progress_or(fresh))
            }
        };
        let before = game.record.clone();
        if let Some(from) = from.filter(|&from| from != game.id) {
            // The time spent in other games must not count. Against the clock, it runs on.
            if game.record.game.timed().is_none() {
                game.record.clock.end_run();
            }
            if matches!(destination, Destination::Previous) {
                game.record.next = Some(from);
            } else if !is_linked {
                // Switching between daily games and races must not make a cycle that leads nowhere else.
                let is_revisit = before.is_side_game() && before.previous.is_some();
                let own = is_revisit.then(|| self.own_game()).flatten();
                game.record.previous = Some(own.map_or(from, |own| own.id));
            }
        }
        game.is_changed |= game.record != before;
        Ok(self.make_current(game))
    }

    /// A game to replay or export.
    pub fn fetch_game(&mut self, id: GameId) -> Result<Record, Notice> {
        self.fetch(id).map(|game| game.record)
    }

    /// Marks a stored game as having had the coach's advice.
    pub fn note_advice(&mut self, id: GameId) {
        if let Ok(mut game) = self.fetch(id)
            && game.record.note_advice()
        {
            game.is_changed = true;
            match self.games.iter().position(|held| held.id == id) {
                Some(index) if index + 1 == self.games.len() => {}
                Some(index) => self.games[index] = game,
                None => self.games.insert(0, game),
            }
        }
    }

    /// Deletes a game. If it was the current one, returns the game in progress in `fresh`'s mode,
    /// or else `fresh`, which takes its place.
    pub fn delete(&mut self, id: GameId, fresh: Record) -> Result<Option<Record>, Notice> {
        // What is deleted must be the whole game, so that all of it can be restored.
        let _ = self.write();
        self.move_game(|files| open_game::delete(files, id))?;
        let deleted = self.games.pop_if(|game| game.id == id);
        self.games.retain(|game| game.id != id);
        // The next start must open this window's game, and not the deleted one.
        self.recently_current.extend(self.games.last().map(|game| game.id));
        Ok(deleted.map(|deleted| {
            let game = self.in_progress_or(&Record { previous: deleted.record.previous, ..fresh });
            self.make_current(game)
        }))
    }

    pub fn restore(&mut self, id: GameId) -> Result<(), Notice> {
        self.move_game(|files| open_game::restore(files, id))
    }

    pub fn erase(&mut self, id: GameId) -> Result<(), Notice> {
        self.move_game(|files| open_game::erase(files, id))
    }

    pub(super) fn make_current(&mut self, game: OpenGame) -> Record {
        let record = game.record.clone();
        self.progress.bests.note(&record);
        self.games.retain(|held| held.id != game.id);
        self.recently_current.push(game.id);
        self.games.push(game);
        record
    }

    fn move_game(
        &mut self,
        action: impl FnOnce(&mut Files) -> Result<(), WriteError>,
    ) -> Result<(), Notice> {
        let result = self.files.lock().and_then(|_lock| action(&mut self.files));
        result.map_err(|error| Notice::NotMoved { reason: error.into() })
    }

    /// Reads a game from the disk, since another window may have played on. The copy in memory wins
    /// if it has moves that the disk lacks.
    pub(super) fn fetch(&mut self, id: GameId) -> Result<OpenGame, Notice> {
        let held = self.games.iter().find(|game| game.id == id).cloned();
        if let Some(game) = held.clone().filter(|game| game.is_changed) {
            return Ok(game);
        }
        if open_game::is_deleted(&self.files, id) {
            return Err(Notice::Deleted);
        }
        let stored = OpenGame::read(&mut self.files, id);
        let follows = |stored: &OpenGame| {
            held.as_ref().is_none_or(|held| stored.record.may_follow(&held.record))
        };
        stored
            .filter(follows)
            .or(held)
            .ok_or_else(|| Notice::Missing { file: self.files.paths.game(id).main })
    }

    /// The current game, or the nearest one before it, that is neither a daily game nor a race.
    fn own_game(&mut self) -> Option<OpenGame> {
        let mut game = self.games.last()?.clone();
        for _ in 0..LONGEST_CHAIN {
            if !game.record.is_side_game() {
                return Some(game);
            }
            game = self.fetch(game.record.previous?).ok()?;
        }
        None
    }

    fn in_progress_or(&mut self, fresh: &Record) -> OpenGame {
        self.read_progress();
        let slot = Slot::of(fresh);
        let is_alike =
            |record: &Record| (Slot::of(record), record.game.mode()) == (slot, fresh.game.mode());
        let held = self.games.iter().rev().filter(|game| is_alike(&game.record));
        let mut ids: Vec<_> = held.map(|game| game.id).collect();
        ids.extend(self.unwritten_progress.game_in(slot).or(self.progress.game_in(slot)));
        let mut found = ids.into_iter().filter_map(|id| self.fetch(id).ok());
        let open = found.find(|game| is_alike(&game.record) && !game.record.is_finished());
        open.unwrap_or_else(|| OpenGame::new(fresh.clone()))
    }
}
