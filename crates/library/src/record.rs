//! A game as it is stored: its moves, what else is known of it, and its place among the others.

mod clock;
mod conditions;
pub mod file;
mod id;
mod lineage;
mod moves;
mod summary;

pub use clock::{GameClock, MAX_TIMED_MOVES, Moment, Split, Times};
pub use conditions::{Conditions, Credit, Help, Origin};
use game_core::{Board, Game, Mode, Setup, Tile, Timed};
pub use id::GameId;
use jiff::civil::Date;
pub use summary::Summary;

/// The most moves that fit within the file's size limit.
const MAX_MOVES: usize = 16_500_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub origin: Origin,
    /// The date whose puzzle this is.
    pub daily: Option<Date>,
    /// The score of the friend who shared these tiles. In a race, it is their milliseconds.
    pub score_to_beat: Option<u64>,
    pub help: Help,
    pub clock: GameClock,
    /// The game that this one replaced.
    pub previous: Option<GameId>,
    /// The game that was undone to come back to this one.
    pub next: Option<GameId>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self {
            origin: Origin::of(&game),
            game,
            daily: None,
            score_to_beat: None,
            help: Help::default(),
            clock: GameClock::default(),
            previous: None,
            next: None,
        }
    }
}

impl Record {
    /// A game that goes on from another program's board and score.
    pub fn imported(game: Game) -> Self {
        Self { origin: Origin::Imported, ..game.into() }
    }

    pub fn conditions(&self) -> Conditions {
        Conditions::new(self.origin, self.help, self.game.rules(), self.game.undos())
    }

    /// Whether the game is a run, whose clock never pauses. It is one if it is against the clock,
    /// or has a fresh seed, has had no help, and has every move timed.
    pub fn is_run(&self) -> bool {
        self.game.timed().is_some()
            || self.conditions().are_dealt_and_unaided()
                && self.daily.is_none()
                && self.clock.is_unbroken(self.game.moves())
    }

    /// What the game's clock showed at the last change.
    pub fn time_ms(&self) -> u64 {
        let Times { elapsed_ms, played_ms, .. } = self.clock.times;
        match self.clock.time_after(self.game.moves()) {
            Some(_) if self.is_run() => elapsed_ms,
            timed => elapsed_ms.max(played_ms).max(timed.unwrap_or(0)),
        }
    }

    /// The milliseconds that are left of a game with a time limit.
    pub fn time_left(&self, now: Moment) -> Option<u64> {
        let used = if self.is_finished() { self.time_ms() } else { self.clock.times.reading(now) };
        Some(self.game.timed()?.limit_ms()?.saturating_sub(used))
    }

    /// Ends the game if its time is up, and returns whether it did.
    pub fn stop_if_out_of_time(&mut self, now: Moment) -> bool {
        let limit = self.game.timed().and_then(Timed::limit_ms);
        let Some(limit) = limit.filter(|_| !self.is_finished() && self.time_left(now) == Some(0))
        else {
            return false;
        };
        self.game.stop();
        (self.clock.times.elapsed_ms, self.clock.times.played_ms) = (limit, limit);
        true
    }

    /// When each new top tile was made, as far as that is known.
    pub fn splits(&self) -> Vec<Split> {
        let split = |(moves, tile): (usize, Tile)| {
            let at_target =
                self.clock.times.target_ms.filter(|_| Some(tile) == self.game.mode().target());
            Some((tile, self.clock.time_after(moves).or(at_target)?))
        };
        self.game.milestones().into_iter().filter_map(split).collect()
    }

    /// Makes this a practice game, for a player who may know its tiles or did not make its moves.
    pub fn into_practice(self) -> Self {
        let origin = if self.origin == Origin::Dealt { Origin::Seeded } else { self.origin };
        Self { origin, clock: self.clock.without_records(), ..self }
    }

    /// A practice game with this game's first `moves`. Autoplayed moves stay marked as autoplayed.
    pub fn branch(&self, moves: usize) -> Self {
        let mut game = self.game.clone();
        game.seek(moves);
        let autoplay_from = self.help.autoplay_from.filter(|&from| from < moves);
        let help = Help { autoplay_from, ..Help::default() };
        let clock = self.clock.up_to(moves);
        Self { origin: self.origin, help, clock, ..game.branch().into() }.into_practice()
    }

    /// Notes that the coach has graded, analysed or guarded the game. Returns whether that changes
    /// anything, which it does not once the game is over.
    pub fn note_advice(&mut self) -> bool {
        let is_news = !self.is_finished() && !self.conditions().had_advice;
        self.help.advice |= is_news;
        is_news
    }

    /// Whether the coach's advice would take something from the game's credit.
    pub fn would_lose_by_advice(&self) -> bool {
        let conditions = self.conditions();
        !self.is_finished() && !conditions.had_advice && conditions.credit() != Credit::Nothing
    }

    /// A key that games share if they have the same start.
    pub fn deal(&self) -> String {
        deal_name(self.game.mode(), self.game.seed(), self.game.setup().map(|setup| setup.board()))
    }

    /// Whether the game is played beside the one in progress in its mode.
    pub fn is_side_game(&self) -> bool {
        self.daily.is_some() || self.game.timed().is_some()
    }

    pub fn is_finished(&self) -> bool {
        self.game.is_finished()
    }

    /// A new game from this one's position, if this one's file has no room for more moves.
    pub fn continuation(&self) -> Option<Self> {
        (self.game.moves() >= MAX_MOVES).then(|| self.restart_from_position()).flatten()
    }

    fn restart_from_position(&self) -> Option<Self> {
        let game = &self.game;
        let setup =
            Setup::new(Board::parse(&game.board().to_string(), game.rules()).ok()?, game.score())
                .ok()?;
        let origin = if self.counts() { Origin::Imported } else { Origin::Typed };
        Some(Self { origin, ..Game::from_setup(game.rules(), setup, game.seed()).into() })
    }

    /// Whether the game as it stands counts toward the player's best score.
    pub fn counts(&self) -> bool {
        self.conditions().credit().counts_as_best() && !self.is_past_autoplay()
    }

    /// Whether the board holds moves that came with or after autoplay.
    pub fn is_past_autoplay(&self) -> bool {
        self.counted_moves() < self.game.moves()
    }

    /// The moves that count as the player's: those before the first autoplayed one.
    pub fn counted_moves(&self) -> usize {
        self.game.moves().min(self.help.autoplay_from.unwrap_or(usize::MAX))
    }

    pub fn counted_score(&self) -> u64 {
        match self.help.autoplay_from {
            Some(0) => 0,
            _ => self.game.score_after(self.counted_moves()),
        }
    }

    /// The friend's score, once the player's own moves have passed it.
    pub fn beaten_score(&self) -> Option<u64> {
        self.score_to_beat.filter(|&friends| match self.game.timed() {
            Some(Timed::Race(_)) => self.game.has_target() && self.time_ms() < friends,
            _ => self.counted_score() > friends,
        })
    }

    /// The game without its place among this player's other games.
    pub fn detached(self) -> Self {
        Self { daily: None, previous: None, next: None, ..self }
    }
}

/// See [`Record::deal`]. Imports of one board get different seeds, so their key uses the board.
pub fn deal_name(mode: Mode, seed: u64, start: Option<Board>) -> String {
    let start = start.map_or(seed.to_string(), |board| board.to_string());
    let (game, shape) = crate::bests::name_of(mode);
    format!("{game} {shape} {start}")
}
