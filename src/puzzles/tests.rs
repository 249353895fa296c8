pub mod daily;
mod own;
mod playing;
mod storing;

use jiff::civil::date;
use puzzle::PuzzleId;

use super::Attempt;
use crate::app::tests::*;

/// A Monday.
pub const TODAY: Date = date(2027, 1, 4);

pub fn id(text: &str) -> PuzzleId {
    PuzzleId::parse(text).unwrap()
}

/// A game in progress, with a puzzle opened over it.
pub fn with_puzzle(name: &str) -> App {
    let mut app = App::with(played(1, 12));
    app.set_today(|| TODAY);
    app.open_puzzle(name);
    app
}

impl App {
    pub fn open_puzzle(&mut self, name: &str) {
        self.raise(super::open_shipped(id(name)));
    }

    pub fn attempt(&self) -> &Attempt {
        self.puzzles().open().expect("a puzzle is on the board")
    }

    pub fn stars_of(&self, name: &str) -> u8 {
        self.puzzles().stars().of(id(name))
    }

    /// Plays a shortest solution from where the puzzle stands.
    pub fn solve_puzzle(&mut self) {
        let moves = puzzle::solve(&self.attempt().board(), self.attempt().puzzle.goal, &|| true);
        moves
            .unwrap()
            .into_iter()
            .for_each(|way| self.deliver(Message::Command(Command::Move(way))));
    }
}
