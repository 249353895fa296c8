use game_core::{Board, Game, Mode};

use super::file::RecordFile;
use super::{Aids, GameClock, GameMetadata, Record, Split, deal_name};
use crate::format::versioned::{self, Error, Versioned};

/// What a list needs of a game. Reading it replays nothing, and so checks less than opening the game does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Summary {
    pub mode: Mode,
    pub board: Board,
    pub score: u64,
    pub moves: usize,
    /// The move that made the target, or 0 if it was there from the start.
    pub target_move: Option<usize>,
    /// See [`Record::deal`].
    pub deal: String,
    pub aids: Aids,
    pub metadata: GameMetadata,
    /// Those that it made as a run.
    pub splits: Vec<Split>,
    /// The moves that it had before moves were timed, if that is not all of them.
    pub untimed_moves: Option<usize>,
    /// The game as it stood when autoplay first took over, if it went on from there.
    pub before_autoplay: Option<Box<Self>>,
}

impl Summary {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let file: RecordFile = versioned::deserialize(text, Record::VERSION)?;
        let board = Board::parse_reached(&file.board)?;
        let target_move = match file.target_move {
            None if board.has_target() => Record::parse(text)?.game.target_move(),
            stored => stored,
        };
        let moves =
            file.moves.bytes().filter(u8::is_ascii_alphabetic).count().saturating_sub(file.undone);
        let (metadata, start) = (file.metadata(), file.start.as_ref());
        let start_board = start.map(|start| start.board.parse()).transpose()?;
        let mode = Mode { shape: board.shape(), ..file.mode()? };
        let mut summary = Self {
            mode,
            board,
            score: file.score,
            moves,
            target_move,
            deal: deal_name(mode, file.seed()?, start_board),
            aids: Aids::of(
                &metadata,
                file.undos,
                start.map(|start| start.score),
                file.tiles.is_some(),
            ),
            splits: GameClock::splits_in(text),
            untimed_moves: GameClock::untimed_moves_in(text),
            metadata,
            before_autoplay: None,
        };
        if let Some(from) = metadata.autoplay_from.filter(|&from| from < moves) {
            summary.before_autoplay = Some(Box::new(summary.cut_to(&file.game_after(from)?)));
        }
        Ok(summary)
    }

    /// The part of the game that counts as the player's, if there is one.
    pub fn counted(&self) -> Option<&Self> {
        Some(self.before_autoplay.as_deref().unwrap_or(self))
            .filter(|own| !own.is_unplayed() && own.metadata.autoplay_from != Some(0))
    }

    fn cut_to(&self, earlier: &Game) -> Self {
        let target_move = earlier.target_move();
        Self {
            board: earlier.board(),
            score: earlier.score(),
            moves: earlier.moves(),
            target_move,
            aids: Aids { autoplay: false, ..self.aids },
            metadata: GameMetadata {
                target_ms: target_move.and(self.metadata.target_ms),
                ..self.metadata
            },
            ..self.clone()
        }
    }

    pub fn is_won(&self) -> bool {
        self.target_move.is_some_and(|moves| moves > 0)
    }

    pub fn is_finished(&self) -> bool {
        self.board.ends_game(self.mode.rules)
    }

    /// A deal that the player never touched.
    pub fn is_unplayed(&self) -> bool {
        self.moves == 0 && !Aids { practice: false, ..self.aids }.any()
    }
}
