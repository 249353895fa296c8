//! A game as it is stored: its moves, what else is known of it, and its place among the others.

mod clock;
mod credit;
mod file;
mod id;
mod lineage;
mod metadata;
mod summary;

use serde::{Deserialize, Serialize};

pub use clock::{GameClock, MOST_TIMED, Moment, Split};
pub use credit::{Aids, Credit};
pub use id::GameId;
pub use metadata::GameMetadata;
pub use summary::Summary;

use game_core::{Board, Game, Mode, Setup, Tile};

/// So many fit within the file's limit.
const MOST_MOVES: usize = 16_500_000;

/// A game and its place among the player's other games.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    pub metadata: GameMetadata,
    pub clock: GameClock,
    /// The game that this one replaced.
    pub previous: Option<GameId>,
    /// The game that was undone to come back to this one.
    pub next: Option<Next>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Next {
    pub game: GameId,
    /// The number of moves after which that game took over. Only earlier releases go by it.
    pub after: usize,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self {
            game,
            metadata: GameMetadata::default(),
            clock: GameClock::default(),
            previous: None,
            next: None,
        }
    }
}

impl Record {
    pub fn aids(&self) -> Aids {
        let (start_score, has_listed_tiles) =
            (self.game.setup().map(|it| it.score()), self.game.listed_tiles().next().is_some());
        Aids::of(&self.metadata, self.game.undos(), start_score, has_listed_tiles)
    }

    /// Whether its clock never pauses, and its splits can be records: it has a fresh seed, has had
    /// no help, and every move is timed.
    pub fn is_run(&self) -> bool {
        !self.aids().any()
            && self.metadata.daily.is_none()
            && self.clock.is_unbroken(self.game.moves())
    }

    /// What its clock showed at the last change.
    pub fn time_ms(&self) -> u64 {
        let timed = self.clock.time_after(self.game.moves());
        match self.is_run() && timed.is_some() {
            true => self.clock.elapsed_ms(),
            false => self.clock.elapsed_ms().max(self.metadata.played_ms).max(timed.unwrap_or(0)),
        }
    }

    /// When each new top tile was made, as far as that is known.
    pub fn splits(&self) -> Vec<Split> {
        let time = |moves, tile: Tile| {
            let at_target = self.metadata.target_ms.filter(|_| tile == self.game.shape().target());
            self.clock.time_after(moves).or(at_target)
        };
        self.game
            .milestones()
            .into_iter()
            .filter_map(|(moves, tile)| Some((tile, time(moves, tile)?)))
            .collect()
    }

    /// The same game, for a player who may know its tiles or did not make its moves.
    pub fn into_practice(self) -> Self {
        // A typed board counts for even less, and must stay known as one.
        let is_practice = !self.aids().typed;
        let clock = self.clock.borrowed(usize::MAX);
        Self { metadata: GameMetadata { is_practice, ..self.metadata }, clock, ..self }
    }

    /// A game that goes on from another program's board and score.
    pub fn imported(game: Game) -> Self {
        Self {
            metadata: GameMetadata { is_practice: true, ..GameMetadata::default() },
            ..game.into()
        }
    }

    /// Notes that the coach has reviewed the game. Returns whether that changes anything, which it
    /// does not once the game is over.
    pub fn note_review(&mut self) -> bool {
        self.game.moves() > 0 && self.note_advice()
    }

    /// The same for any advice that is not a hint.
    pub fn note_advice(&mut self) -> bool {
        let is_news = !self.is_finished() && self.metadata.hints == 0;
        self.metadata.hints += u32::from(is_news);
        is_news
    }

    /// Notes that the same tiles have been played in another game, which is as good as a hint.
    pub fn note_practice_elsewhere(&mut self) {
        if !self.is_finished() && self.aids().credit() == Credit::Unaided {
            self.metadata.hints = 1;
        }
    }

    /// A name that games share if they have the same start.
    pub fn deal(&self) -> String {
        deal_name(self.game.mode(), self.game.seed(), self.game.setup().map(|it| it.board()))
    }

    pub fn is_finished(&self) -> bool {
        self.game.board().ends_game(self.game.rules())
    }

    /// A new game from this one's position, if this one's file has no room for more moves.
    pub fn continuation(&self) -> Option<Self> {
        (self.game.moves() >= MOST_MOVES).then(|| self.rest()).flatten()
    }

    fn rest(&self) -> Option<Self> {
        let game = &self.game;
        let setup = Setup::new(game.board().to_string().parse().ok()?, game.score()).ok()?;
        let metadata = GameMetadata {
            partly_timed: true,
            // A start with a score would count as an import.
            autoplay_from: (self.is_past_autoplay() || self.aids().typed).then_some(0),
            ..GameMetadata::default()
        };
        Some(Self { metadata, ..Game::from_setup(game.rules(), setup, game.seed()).into() })
    }

    /// Whether the board holds moves that came with or after autoplay.
    pub fn is_past_autoplay(&self) -> bool {
        self.counted_moves() < self.game.moves()
    }

    /// The moves that count as the player's: those before the first autoplayed one.
    pub fn counted_moves(&self) -> usize {
        self.game.moves().min(self.metadata.autoplay_from.unwrap_or(usize::MAX))
    }

    pub fn counted_score(&self) -> u64 {
        match self.metadata.autoplay_from {
            Some(0) => 0,
            _ => self.game.score_after(self.counted_moves()),
        }
    }

    /// The game without its place among this player's games and days.
    pub fn detached(self) -> Self {
        Self {
            metadata: GameMetadata { daily: None, ..self.metadata },
            previous: None,
            next: None,
            ..self
        }
    }
}

/// It is also a file's name. Imports of one board get different seeds, so the board stands for them.
fn deal_name(mode: Mode, seed: u64, start: Option<Board>) -> String {
    let start = start.map_or(seed.to_string(), |board| board.to_string().replace('/', "_"));
    let shape = mode.shape.side().map_or(mode.shape.to_string(), |side| side.to_string());
    format!("{}-{shape}-{start}", mode.rules)
}
