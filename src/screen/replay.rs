//! Watching a game again, move by move.

mod view;

use std::time::{Duration, Instant};

use crate::game::{Direction, Game, Tile};
use crate::ui::board::{Change, Motion};
use crate::ui::keys::Command;

/// In moves a second.
const SPEEDS: [u32; 6] = [2, 4, 8, 32, 256, 2048];
const USUAL_SPEED: usize = 1;
/// Faster speeds take several moves a tick.
const MOST_TICKS: u32 = 32;
/// Past this speed the tiles would never be seen at rest.
const FASTEST_ANIMATED: u32 = 8;

#[derive(Debug)]
pub struct Replay {
    /// A copy, whose place in its line is the place in the replay.
    game: Game,
    length: usize,
    /// Each new top tile, and the move that made it.
    milestones: Vec<(usize, Tile)>,
    is_playing: bool,
    speed: usize,
    motion: Option<Motion>,
}

#[derive(Debug, Clone, Copy)]
pub enum Message {
    Command(Command),
    Seek(usize),
    Tick,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Branch(Box<Game>),
    Close,
}

impl Replay {
    pub fn new(mut game: Game) -> Self {
        let length = game.moves();
        let tiles = (1..).map(Tile::from_exponent);
        let firsts = tiles.map_while(|tile| Some((game.first_move_with(tile)?, tile)));
        let milestones = firsts.filter(|&(moves, _)| moves > 0).collect();
        game.seek(0);
        Self { game, length, milestones, is_playing: length > 0, speed: USUAL_SPEED, motion: None }
    }

    /// How often it needs a `Tick`, if it does.
    pub fn tick_interval(&self) -> Option<Duration> {
        self.is_playing.then(|| Duration::from_secs(1) / SPEEDS[self.speed].min(MOST_TICKS))
    }

    pub fn update(&mut self, message: Message, now: Instant) -> Option<Action> {
        let at = self.game.moves();
        let mut marks = self.milestones.iter().map(|&(moves, _)| moves);
        let goal = match message {
            Message::Seek(moves) => moves,
            Message::Command(Command::Move(Direction::Left | Direction::Down)) => {
                at.saturating_sub(1)
            }
            Message::Command(Command::Move(Direction::Right | Direction::Up)) => at + 1,
            Message::Command(Command::PageUp) => marks.rfind(|&mark| mark < at).unwrap_or(0),
            Message::Command(Command::PageDown) => {
                marks.find(|&mark| mark > at).unwrap_or(self.length)
            }
            Message::Command(Command::First) => 0,
            Message::Command(Command::Last) => self.length,
            Message::Command(command) => return self.obey(command, now),
            Message::Tick => {
                self.tick(now);
                return None;
            }
        };
        self.is_playing = false;
        self.go_to(goal, now);
        None
    }

    fn obey(&mut self, command: Command, now: Instant) -> Option<Action> {
        match command {
            Command::Pause => {
                if self.game.moves() == self.length {
                    self.go_to(0, now);
                }
                self.is_playing = !self.is_playing && self.length > 0;
            }
            Command::Letter('+' | '=') => self.speed = (self.speed + 1) % SPEEDS.len(),
            Command::Letter('-') => self.speed = self.speed.saturating_sub(1),
            Command::Confirm => return Some(Action::Branch(Box::new(self.game.branch()))),
            Command::Back | Command::Replay => return Some(Action::Close),
            _ => {}
        }
        None
    }

    fn tick(&mut self, now: Instant) {
        if self.is_playing {
            let speed = SPEEDS[self.speed];
            self.go_to(self.game.moves() + speed.div_ceil(MOST_TICKS) as usize, now);
            self.motion.take_if(|_| speed > FASTEST_ANIMATED);
            self.is_playing = self.game.moves() < self.length;
        }
    }

    /// A single step either way is animated; a jump is not.
    fn go_to(&mut self, moves: usize, now: Instant) {
        let (from, to) = (self.game.moves(), moves.min(self.length));
        let undone = self.game.last_step().filter(|_| to + 1 == from).map(Change::Undone);
        self.game.seek(to);
        let played = self.game.last_step().filter(|_| from + 1 == to).map(Change::Played);
        self.motion = played.or(undone).map(|change| Motion { started: now, change });
    }
}
