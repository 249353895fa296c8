use super::position::Position;
use super::shared_list::SharedList;
use super::{Board, Direction, Error, Mode, Rules, Setup, Shape, Spawn, Step, Tile};

/// The moves between stored positions. Seeking replays fewer than this many.
const CHECKPOINT_INTERVAL: usize = 16;

/// Where a game stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// The game accepts moves.
    Playing,
    /// The target was just reached. Moves wait for [`Game::keep_going`].
    Won,
    /// No move is left.
    Over,
}

/// A game: its rules, seed, start position and moves. Cloning is cheap at any length.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    seed: u64,
    setup: Option<Setup>,
    /// The moves played, then those that were undone and can be redone.
    line: SharedList<Direction>,
    /// The given new tiles, for the first moves of `line`. Later ones come from the seed.
    listed: SharedList<Spawn>,
    checkpoints: SharedList<Position>,
    played: usize,
    position: Position,
    kept_going: bool,
    undos: u32,
}

impl Game {
    /// Deals two tiles on an empty board.
    pub fn new(rules: Rules, shape: Shape, seed: u64) -> Self {
        Self::start(rules, seed, None, Position::deal(rules, shape, seed))
    }

    /// Starts from a board that holds at least one tile.
    pub fn from_board(rules: Rules, board: Board, seed: u64) -> Result<Self, Error> {
        Ok(Self::from_setup(rules, Setup::new(board, 0)?, seed))
    }

    /// The board as it stands.
    pub fn board(&self) -> Board {
        self.position.board
    }

    /// The score as it stands.
    pub fn score(&self) -> u64 {
        self.position.score
    }

    /// The number of moves played and not undone.
    pub fn moves(&self) -> usize {
        self.played
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        if self.position.board.is_locked() {
            Status::Over
        } else if self.awaits_choice() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// Slides the tiles and adds a new one. Returns false, and changes nothing, if the move is not
    /// legal.
    pub fn play(&mut self, direction: Direction) -> bool {
        !self.awaits_choice() && self.append(direction)
    }

    /// Plays on after a win, where the rules allow it.
    pub fn keep_going(&mut self) {
        self.kept_going |= self.position.board.has_target() && !self.rules.target_ends_game;
    }

    /// Takes back the last move, if there is one. Playing it again gives the same new tile.
    pub fn undo(&mut self) -> bool {
        let Some(played) = self.played.checked_sub(1) else {
            return false;
        };
        self.seek(played);
        self.undos = self.undos.saturating_add(1);
        true
    }

    /// Plays the last undone move again, if there is one.
    pub fn redo(&mut self) -> bool {
        let Some(&direction) = self.line.get(self.played) else {
            return false;
        };
        self.played += 1;
        self.position.advance(direction, self.rules, self.listed.get(self.played - 1).copied())
    }

    /// The rules that the game is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board's shape.
    pub fn shape(&self) -> Shape {
        self.position.board.shape()
    }

    /// The number that decides the new tiles.
    pub fn seed(&self) -> u64 {
        self.seed
    }
}

#[doc(hidden)]
impl Game {
    pub fn from_setup(rules: Rules, setup: Setup, seed: u64) -> Self {
        Self::start(rules, seed, Some(setup), Position::set_up(rules, setup, seed))
    }

    fn start(rules: Rules, seed: u64, setup: Option<Setup>, position: Position) -> Self {
        let mut checkpoints = SharedList::default();
        checkpoints.push(position.clone());
        let mut game = Self {
            rules,
            seed,
            setup,
            line: SharedList::default(),
            listed: SharedList::default(),
            checkpoints,
            played: 0,
            position,
            kept_going: false,
            undos: 0,
        };
        // A target that was on the board from the start is no win to announce.
        game.keep_going();
        game
    }

    pub fn mode(&self) -> Mode {
        Mode { rules: self.rules, shape: self.shape() }
    }

    pub fn setup(&self) -> Option<Setup> {
        self.setup
    }

    pub fn kept_going(&self) -> bool {
        self.kept_going
    }

    pub fn undos(&self) -> u32 {
        self.undos
    }

    pub fn can_redo(&self) -> bool {
        self.played < self.line.len()
    }

    /// The move that redo would make.
    pub fn next_move(&self) -> Option<Direction> {
        self.line.get(self.played).copied()
    }

    /// The moves played, then those that can be redone.
    pub fn line(&self) -> impl Iterator<Item = Direction> + '_ {
        self.line.iter().copied()
    }

    /// The score after the first `moves` of the played moves.
    pub fn score_after(&self, moves: usize) -> u64 {
        if moves < self.played { self.position_after(moves).score } else { self.score() }
    }

    /// What the last played move did.
    pub fn last_step(&self) -> Option<Step> {
        let index = self.played.checked_sub(1)?;
        let direction = *self.line.get(index)?;
        Some(self.position_after(index).step_to(&self.position, direction, self.rules))
    }

    /// Plays a move without stopping at a win, as replaying a record must.
    pub fn append(&mut self, direction: Direction) -> bool {
        // Repeating the undone move keeps the rest of the line to redo.
        if self.line.get(self.played) == Some(&direction) {
            return self.redo();
        }
        self.branch_off(direction, None)
    }

    /// Appends a move with a given new tile. Every earlier move must have had one too.
    pub fn append_with(&mut self, direction: Direction, spawn: Spawn) -> bool {
        self.listed.len() >= self.played && self.branch_off(direction, Some(spawn))
    }

    /// The new tiles that were given, for the first moves of the line.
    pub fn listed_tiles(&self) -> impl Iterator<Item = Spawn> + '_ {
        self.listed.iter().copied()
    }

    fn branch_off(&mut self, direction: Direction, spawn: Option<Spawn>) -> bool {
        if !self.position.advance(direction, self.rules, spawn) {
            return false;
        }
        self.forget_undone();
        spawn.into_iter().for_each(|spawn| self.listed.push(spawn));
        self.line.push(direction);
        self.played += 1;
        if self.played.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(self.position.clone());
        }
        true
    }

    /// Restores the state that a record's moves do not determine.
    pub fn resume(&mut self, played: usize, kept_going: bool, undos: u32) {
        self.seek(played);
        self.kept_going = kept_going && !self.rules.target_ends_game;
        self.undos = undos;
    }

    /// A copy with no undos counted and nothing to redo, which plays on past a win already made.
    pub fn branch(&self) -> Self {
        let mut branch = Self { undos: 0, kept_going: false, ..self.clone() };
        branch.forget_undone();
        branch.keep_going();
        branch
    }

    /// The number of moves after which a tile this large first appeared, if one has.
    pub fn first_move_with(&self, tile: Tile) -> Option<usize> {
        // The top tile never shrinks, so a binary search works.
        let has_tile = |moves| self.position_after(moves).board.top_tile() >= Some(tile);
        let (mut early, mut late) = (0, Some(self.played).filter(|&played| has_tile(played))?);
        while early < late {
            let middle = early.midpoint(late);
            (early, late) = if has_tile(middle) { (early, middle) } else { (middle + 1, late) };
        }
        Some(late)
    }

    /// Each new top tile so far, with the number of the move that made it.
    pub fn milestones(&self) -> Vec<(usize, Tile)> {
        let firsts =
            (1..).map(Tile::from_rank).map_while(|tile| Some((self.first_move_with(tile)?, tile)));
        firsts.filter(|&(moves, _)| moves > 0).collect()
    }

    pub fn target_move(&self) -> Option<usize> {
        self.first_move_with(self.shape().target())
    }

    fn forget_undone(&mut self) {
        self.line.truncate(self.played);
        self.listed.truncate(self.played);
        self.checkpoints.truncate(self.played / CHECKPOINT_INTERVAL + 1);
    }

    fn awaits_choice(&self) -> bool {
        !self.kept_going && self.position.board.has_target()
    }

    /// Goes to any point of the line, without counting an undo.
    pub fn seek(&mut self, played: usize) {
        let played = played.min(self.line.len());
        self.position = self.position_after(played);
        self.played = played;
    }

    fn position_after(&self, moves: usize) -> Position {
        let checkpoint = moves / CHECKPOINT_INTERVAL;
        let stored = self.checkpoints.get(checkpoint);
        let mut position = stored.expect("checkpoints cover the line").clone();
        for index in checkpoint * CHECKPOINT_INTERVAL..moves {
            if let Some(&direction) = self.line.get(index) {
                position.advance(direction, self.rules, self.listed.get(index).copied());
            }
        }
        position
    }
}
