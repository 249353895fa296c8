//! Using a power-up: choosing its tiles, by keys or by pointer, until it is done or cancelled.

use game_core::{Action, Aid, Board, Direction, Status, Step};

use super::{CurrentGame, Effect};
use crate::keys::{CellInput, Command};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Choosing {
    pub aid: Aid,
    /// The cell that Enter would choose.
    pub cursor: usize,
    /// The first tile of a swap.
    pub first: Option<usize>,
}

impl Choosing {
    /// Ready to confirm this use of an aid.
    pub(super) fn of(action: Action) -> Option<Self> {
        let (first, cursor) = match action {
            Action::Slide(_) => return None,
            Action::Swap(one, other) => (Some(one.into()), other),
            Action::Clear(cell) => (None, cell),
        };
        Some(Self { aid: action.aid()?, cursor: cursor.into(), first })
    }

    /// What choosing the cursor's cell would do, if that would use the aid.
    pub fn outcome(self, board: &Board) -> Option<Step> {
        match self.aid {
            Aid::Swap => board.swapped(self.first?, self.cursor),
            _ => board.cleared(self.cursor),
        }
    }

    fn move_cursor(&mut self, direction: Direction, board: &Board) {
        let steps = board.shape().lanes(direction).iter().flat_map(|lane| lane.windows(2));
        let step = steps.into_iter().find(|step| usize::from(step[1]) == self.cursor);
        self.cursor = step.map_or(self.cursor, |step| step[0].into());
    }
}

impl CurrentGame {
    pub fn choosing(&self) -> Option<Choosing> {
        self.choosing
    }

    /// Whether no tile can move, but a power-up could save the game.
    pub fn needs_rescue(&self) -> bool {
        self.game().status() == Status::Playing && self.game().board().is_locked()
    }

    /// `None` for a command that has nothing to do with power-ups.
    pub(super) fn apply_power_up_command(&mut self, command: Command) -> Option<Effect> {
        let board = self.game().board();
        match (command, &mut self.choosing) {
            (Command::Use(aid), Some(choosing)) if choosing.aid == aid => self.choosing = None,
            (Command::Undo | Command::Back, Some(_)) => self.choosing = None,
            (Command::Use(aid), _) => {
                let is_ready = self.game().can_use(aid) && self.game().status() == Status::Playing;
                let (cursor, _) =
                    board.tiles().min_by_key(|&(_, tile)| tile).filter(|_| is_ready)?;
                (self.choosing, self.hint) = (Some(Choosing { aid, cursor, first: None }), None);
            }
            (Command::GiveUp, _) => return self.give_up(),
            (Command::Move(direction), Some(choosing)) => choosing.move_cursor(direction, &board),
            (Command::Confirm | Command::Hint, Some(_)) => return Some(self.choose()),
            (Command::OnCell(input, cell), Some(choosing))
                if usize::from(cell) < board.cells().len() =>
            {
                choosing.cursor = cell.into();
                // A drag from one tile to another swaps them.
                let ends_drag = input == CellInput::Release
                    && choosing.first.is_some_and(|first| first != choosing.cursor);
                if input == CellInput::Press || ends_drag {
                    return Some(self.choose());
                }
            }
            _ => return None,
        }
        Some(Effect::Nothing)
    }

    fn choose(&mut self) -> Effect {
        let board = self.game().board();
        let Some(choosing) = &mut self.choosing else { return Effect::Nothing };
        let is_free = board.cells()[choosing.cursor].is_some() && !board.is_fixed(choosing.cursor);
        match choosing.outcome(&board) {
            Some(step) if self.record.game.append(step.action) => {
                self.record.next = None;
                return self.note_move();
            }
            None if choosing.first == Some(choosing.cursor) => choosing.first = None,
            None if choosing.aid == Aid::Swap && is_free => {
                _ = choosing.first.get_or_insert(choosing.cursor)
            }
            _ => {}
        }
        Effect::Nothing
    }

    fn give_up(&mut self) -> Option<Effect> {
        self.needs_rescue().then(|| {
            self.record.game.stop();
            self.emit(super::GameEvent::Lost);
            Effect::Save
        })
    }
}
