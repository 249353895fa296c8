mod aids;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::position::Position;
use super::shared_list::SharedList;
use super::{
    Action, Aid, Board, Direction, Error, Mode, Rules, Setup, Shape, Spawn, Step, Tile, Timed,
};

/// The moves between stored positions. Seeking replays fewer than this many.
const CHECKPOINT_INTERVAL: usize = 16;

/// Where a game stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// The game accepts moves.
    Playing,
    /// The target was just reached. Moves wait for [`Game::keep_going`].
    Won,
    /// No move is left, nor any power-up that could be used.
    Over,
}

/// A game: its rules, seed, start position and moves. Cloning is cheap at any length.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    timed: Option<Timed>,
    seed: u64,
    setup: Option<Setup>,
    /// The moves played, then those that were undone and can be redone.
    line: SharedList<Action>,
    /// The given new tiles, for the first moves of `line`. Later ones come from the seed.
    listed: SharedList<Spawn>,
    checkpoints: SharedList<Position>,
    played: usize,
    position: Position,
    kept_going: bool,
    undos: u32,
    /// Under `power-ups`: by the number of moves, how many undos were spent on coming back there.
    /// A stored position has yet to pay for those of its own number.
    spent_undos: Arc<BTreeMap<usize, u8>>,
    /// Whether the player gave up or ran out of time, after the last move of `line`.
    is_stopped: bool,
}

impl Game {
    /// Deals the first tiles on an empty board.
    pub fn new(rules: Rules, shape: Shape, seed: u64) -> Self {
        Self::start(rules, seed, None, Position::deal(rules, shape, seed))
    }

    /// Starts from a board that holds at least one tile, and only numbers that the rules have.
    pub fn from_board(rules: Rules, board: Board, seed: u64) -> Result<Self, Error> {
        let is_foreign = board.top_tile().is_some_and(|tile| tile.family() != rules.family);
        let board = if is_foreign { Board::parse(&board.to_string(), rules)? } else { board };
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
        if self.timed.is_some() && self.has_target() {
            Status::Won
        } else if self.has_stopped() || self.position.board.is_locked() && !self.has_usable_aid() {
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
        self.kept_going |= self.has_target() && !self.mode().ends_at_target();
    }

    /// Takes back the last move, if there is one. Playing it again gives the same new tile. Under
    /// `power-ups` this spends an undo, and leaves nothing to redo.
    pub fn undo(&mut self) -> bool {
        if !self.can_undo() {
            return false;
        }
        match self.power_ups() {
            Some(held) => self.undo_by_aid(held.count(Aid::Undo)),
            None => self.seek(self.played - 1),
        }
        self.undos = self.undos.saturating_add(1);
        true
    }

    /// Plays the last undone move again, if there is one.
    pub fn redo(&mut self) -> bool {
        let mut position = self.position.clone();
        let is_redone = self.replay(self.played, &mut position);
        (self.position, self.played) = (position, self.played + usize::from(is_redone));
        is_redone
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
            timed: None,
            seed,
            setup,
            line: SharedList::default(),
            listed: SharedList::default(),
            checkpoints,
            played: 0,
            position,
            kept_going: false,
            undos: 0,
            spent_undos: Arc::default(),
            is_stopped: false,
        };
        // A target that was on the board from the start is no win to announce.
        game.keep_going();
        game
    }

    pub fn in_mode(mode: Mode, seed: u64) -> Self {
        Self::new(mode.rules, mode.shape, seed).against_clock(mode.timed)
    }

    /// For a game that has no moves yet.
    pub fn against_clock(self, timed: Option<Timed>) -> Self {
        Self { timed, kept_going: self.kept_going && timed.is_none(), ..self }
    }

    pub fn mode(&self) -> Mode {
        Mode { timed: self.timed, rules: self.rules, shape: self.shape() }
    }

    pub fn timed(&self) -> Option<Timed> {
        self.timed
    }

    /// The biggest tile that the game has had, even if a power-up has cleared it.
    pub fn biggest_tile(&self) -> Option<Tile> {
        self.position.biggest_so_far()
    }

    pub fn has_target(&self) -> bool {
        self.mode().is_won_on(&self.position.board)
    }

    /// Whether the game takes no more moves.
    pub fn is_finished(&self) -> bool {
        self.has_reached_end() || self.status() == Status::Over
    }

    /// Ends the game where it stands, for a player who gives up or is out of time.
    pub fn stop(&mut self) {
        self.forget_undone();
        self.is_stopped = true;
    }

    pub fn has_stopped(&self) -> bool {
        self.is_stopped && !self.can_redo()
    }

    fn has_reached_end(&self) -> bool {
        self.has_stopped() || self.mode().ends_at_target() && self.has_target()
    }

    /// What the next tile may be, each as likely as the others. Empty if the rules do not show it.
    pub fn next_tiles(&self) -> Vec<Tile> {
        self.position.deck.shown().map(|rank| self.rules.tile(rank)).collect()
    }

    pub fn can_undo(&self) -> bool {
        self.played > 0 && self.timed.is_none() && !self.is_stopped && self.can_pay_for_undo()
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
        self.line.get(self.played)?.direction()
    }

    /// The moves played, then those that can be redone.
    pub fn actions(&self) -> impl Iterator<Item = Action> + '_ {
        self.line.iter().copied()
    }

    /// The slides among the [actions](Self::actions).
    pub fn line(&self) -> impl Iterator<Item = Direction> + '_ {
        self.actions().filter_map(Action::direction)
    }

    /// The score after the first `moves` of the played moves.
    pub fn score_after(&self, moves: usize) -> u64 {
        if moves < self.played { self.position_after(moves).score } else { self.score() }
    }

    /// What the last played move did.
    pub fn last_step(&self) -> Option<Step> {
        let index = self.played.checked_sub(1)?;
        let before = self.position_after(index);
        let step = before.step(*self.line.get(index)?, self.rules)?;
        Some(Step { after: self.board(), points: self.score() - before.score, ..step })
    }

    /// Plays a move without stopping at a win, as replaying a record must.
    pub fn append(&mut self, action: impl Into<Action>) -> bool {
        let action = action.into();
        // Repeating the undone move keeps the rest of the line to redo.
        if self.line.get(self.played) == Some(&action) {
            return self.redo();
        }
        self.branch_off(action, None)
    }

    /// Appends a move with a given new tile. Every earlier move must have had one too.
    pub fn append_with(&mut self, direction: Direction, spawn: Spawn) -> bool {
        self.listed.len() >= self.played && self.branch_off(direction.into(), Some(spawn))
    }

    /// The new tiles that were given, for the first moves of the line.
    pub fn listed_tiles(&self) -> impl Iterator<Item = Spawn> + '_ {
        self.listed.iter().copied()
    }

    fn branch_off(&mut self, action: Action, spawn: Option<Spawn>) -> bool {
        let mut position = self.position.clone();
        self.pay_for_undos(self.played, &mut position.power_ups);
        if self.has_reached_end() || !position.advance(action, self.rules, spawn) {
            return false;
        }
        self.position = position;
        self.forget_undone();
        spawn.into_iter().for_each(|spawn| self.listed.push(spawn));
        self.line.push(action);
        self.played += 1;
        if self.played.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(self.position.clone());
        }
        true
    }

    /// Restores the state that a record's moves do not determine.
    pub fn resume(&mut self, played: usize, kept_going: bool, undos: u32) {
        self.seek(played);
        self.kept_going = kept_going && !self.mode().ends_at_target();
        self.undos = undos;
    }

    /// A copy with no clock, no undos counted and nothing to redo, which plays on past a win
    /// already made.
    pub fn branch(&self) -> Self {
        let mut branch =
            Self { undos: 0, kept_going: false, timed: None, is_stopped: false, ..self.clone() };
        branch.forget_undone();
        branch.keep_going();
        branch
    }

    /// The number of moves after which a tile this large first appeared, if one has.
    pub fn first_move_with(&self, tile: Tile) -> Option<usize> {
        // The biggest tile so far never shrinks, so a binary search works.
        let has_tile = |moves| self.position_after(moves).biggest_so_far() >= Some(tile);
        let (mut early, mut late) = (0, Some(self.played).filter(|&played| has_tile(played))?);
        while early < late {
            let middle = early.midpoint(late);
            (early, late) = if has_tile(middle) { (early, middle) } else { (middle + 1, late) };
        }
        Some(late)
    }

    /// Each new top tile so far, with the number of the move that made it.
    pub fn milestones(&self) -> Vec<(usize, Tile)> {
        let firsts = self.rules.tiles().map_while(|tile| Some((self.first_move_with(tile)?, tile)));
        firsts.filter(|&(moves, _)| moves > 0).collect()
    }

    pub fn target_move(&self) -> Option<usize> {
        self.first_move_with(self.mode().target()?)
    }

    fn forget_undone(&mut self) {
        self.is_stopped &= !self.can_redo();
        if self.spent_undos.range(self.played + 1..).next().is_some() {
            Arc::make_mut(&mut self.spent_undos).split_off(&(self.played + 1));
        }
        self.line.truncate(self.played);
        self.listed.truncate(self.played);
        self.checkpoints.truncate(self.played / CHECKPOINT_INTERVAL + 1);
    }

    fn awaits_choice(&self) -> bool {
        !self.kept_going && self.has_target()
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
            self.replay(index, &mut position);
        }
        position
    }

    /// Plays one move of the line on the position before it.
    fn replay(&self, index: usize, position: &mut Position) -> bool {
        self.line.get(index).is_some_and(|&action| {
            self.pay_for_undos(index, &mut position.power_ups);
            position.advance(action, self.rules, self.listed.get(index).copied())
        })
    }
}
