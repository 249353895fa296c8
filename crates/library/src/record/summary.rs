use game_core::{Board, Game, Mode, Tile, Timed};
use jiff::civil::Date;
use store::versioned::{Error, Versioned};

use super::file::GameFile;
use super::{Conditions, Moment, Origin, Record, Split, Times, deal_name};

/// What a list needs of a game. Reading it replays nothing, and so checks less than opening the
/// game does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Summary {
    pub mode: Mode,
    pub board: Board,
    pub biggest_tile: Option<Tile>,
    pub score: u64,
    pub moves: usize,
    /// The move that made the target, or 0 if it was there from the start.
    pub target_move: Option<usize>,
    /// See [`Record::deal`].
    pub deal: String,
    pub conditions: Conditions,
    pub daily: Option<Date>,
    pub is_finished: bool,
    pub times: Times,
    /// The splits that the game made as a run.
    pub splits: Vec<Split>,
    /// The game as it stood when autoplay first took over, if it went on from there.
    pub before_autoplay: Option<Box<Self>>,
}

impl Summary {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let file = GameFile::parse(text)?;
        let mode = file.mode()?;
        let board = Board::parse_reached(&file.board, mode.rules)?;
        let mode = Mode { shape: board.shape(), ..mode };
        let target_move = match file.target_move {
            None if mode.is_won_on(&board) => Record::parse(text)?.game.target_move(),
            stored => stored,
        };
        let letters = file.moves.bytes().filter(u8::is_ascii_alphabetic).count();
        let moves = letters.saturating_sub(file.undone);
        let start_board =
            file.start.as_ref().map(|start| Board::parse(&start.board, mode.rules)).transpose()?;
        let mut summary = Self {
            mode,
            board,
            biggest_tile: file
                .biggest_tile
                .and_then(|number| mode.rules.tile_numbered(number))
                .max(board.top_tile()),
            score: file.score,
            moves,
            target_move,
            deal: deal_name(mode, file.seed()?, start_board),
            conditions: Conditions::new(file.origin, file.help, mode.rules, file.undos),
            daily: file.daily,
            is_finished: file.finished.unwrap_or_else(|| mode.ends_on(&board)),
            times: file.time,
            splits: file.splits(),
            before_autoplay: None,
        };
        if let Some(from) = file.help.autoplay_from.filter(|&from| from < moves || from == 0) {
            summary.before_autoplay = Some(Box::new(summary.cut_to(&file.game_after(from)?)));
        }
        Ok(summary)
    }

    /// The part of the game that counts as the player's, if there is one.
    pub fn counted(&self) -> Option<&Self> {
        match self.before_autoplay.as_deref() {
            Some(own) => Some(own).filter(|own| own.moves > 0),
            None => Some(self).filter(|whole| !whole.is_unplayed()),
        }
    }

    fn cut_to(&self, earlier: &Game) -> Self {
        let target_move = earlier.target_move();
        Self {
            board: earlier.board(),
            biggest_tile: earlier.biggest_tile(),
            score: earlier.score(),
            moves: earlier.moves(),
            is_finished: earlier.is_finished(),
            target_move,
            conditions: Conditions { had_autoplay: false, ..self.conditions },
            times: Times { target_ms: target_move.and(self.times.target_ms), ..self.times },
            ..self.clone()
        }
    }

    pub fn is_won(&self) -> bool {
        self.target_move.is_some_and(|moves| moves > 0)
    }

    /// A game's time runs out even while no window has it, to write that down.
    pub fn stop_if_out_of_time(&mut self, now: Moment) {
        let limit = self.mode.timed.and_then(Timed::limit_ms).filter(|_| !self.is_finished);
        if let Some(limit) = limit.filter(|&limit| self.times.reading(now) >= limit) {
            (self.is_finished, self.times.elapsed_ms, self.times.played_ms) = (true, limit, limit);
        }
    }

    /// Whether this is a new game or a set position that the player never touched.
    pub fn is_unplayed(&self) -> bool {
        let is_new =
            matches!(self.conditions.origin, Origin::Dealt | Origin::Seeded | Origin::Typed);
        let had_help =
            !Conditions { origin: Origin::Dealt, ..self.conditions }.are_dealt_and_unaided();
        self.moves == 0 && is_new && !had_help
    }
}
