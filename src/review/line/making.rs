//! Making the position into a puzzle: walls, pins, a goal, and the solver's verdict.

mod view;

use std::path::Path;

use game_core::{Board, Cell, Mode, Rules, Shape, Tile};
use iced::Task;
use puzzle::{Goal, Puzzle, text};

use super::Line;
use crate::app::Event;
use crate::app::screen::{Context, Response};
use crate::keys::Command;
use crate::platform::background;
use crate::puzzles::{self, Attempt, sharing};
use crate::review::positions::Node;

#[derive(Default)]
pub struct Making {
    /// What a click places. With `None` it raises the cell's tile.
    brush: Option<Brush>,
    verdict: Option<Verdict>,
    /// Whether to go to a puzzle once the saved analysis has arrived.
    is_wanted: bool,
}

/// Each takes away what it finds already there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Wall,
    Pin,
    Mark,
}

/// The solver's answer, with the board and the goal that it is for.
type Verdict = ((Board, Goal), Result<Puzzle, puzzle::Error>);

#[derive(Debug, Clone)]
pub enum Message {
    Begin,
    /// Empties the board, and gives it this shape.
    Clear(Shape),
    Brush(Option<Brush>),
    /// Does at the cursor what a click would.
    Apply,
    RaiseGoal(bool),
    Proved(Box<Verdict>),
    Play,
    Copy,
    Save,
    Saved(Event),
}

/// The largest tile that the board's tiles could make.
pub fn natural_goal(board: &Board) -> Goal {
    let rank = board.values().sum::<u64>().max(1).ilog2() as u8;
    Goal {
        tile: Tile::from_rank(rank.clamp(Tile::FOUR.rank(), Tile::MAX_INPUT.rank())),
        cell: None,
    }
}

/// The goal's tile follows an edit of the board, unless the player has chosen another.
pub fn following(goal: Goal, before: &Board, after: &Board) -> Goal {
    let follows = goal.tile == natural_goal(before).tile;
    Goal { tile: if follows { natural_goal(after).tile } else { goal.tile }, ..goal }
}

/// The message that starts from a puzzle's text, whether it can be solved or not.
pub fn start_from(text: &str) -> super::Message {
    match text::read(text) {
        Ok((board, goal)) => super::Message::Start(Box::new(puzzle_node(board, goal))),
        Err(error) => super::Message::Refused(error.phrase().opening()),
    }
}

/// `None` if the file is not about a puzzle.
pub fn start_from_file(file: &Path) -> Option<super::Message> {
    let text = store::text::read(file, sharing::LIMIT).ok()?;
    text::recognises(&text).then(|| start_from(&text))
}

fn puzzle_node(board: Board, goal: Goal) -> Node {
    Node { goal: Some(goal), ..Node::set_up(board, Rules::CLASSIC) }
}

impl Line {
    pub fn making_puzzle() -> Self {
        let mut line = Self::new(Mode::default(), true);
        line.making.is_wanted = true;
        line
    }

    /// Goes to the puzzle that was made last, or else to the last position that is no puzzle.
    pub(super) fn open_on_wanted_position(&mut self) {
        let (board, is_puzzle) = (Board::empty(Shape::CLASSIC), self.making.is_wanted);
        match self.analysis.latest(|node| node.goal.is_some() == is_puzzle) {
            Some(id) => self.go_to(Some(id)),
            None if is_puzzle => self.analysis.start(puzzle_node(board, natural_goal(&board))),
            None => self.analysis.start(Node::set_up(board, Rules::CLASSIC)),
        }
    }

    pub(super) fn brush(&self) -> Option<Brush> {
        self.analysis.current().goal.and(self.making.brush)
    }

    /// What a key means while a puzzle is being made, if that differs from its usual meaning.
    pub(super) fn puzzle_message_for(&self, command: Command) -> Option<Message> {
        self.analysis.current().goal?;
        Some(match command {
            Command::Confirm => Message::Play,
            Command::Copy => Message::Copy,
            Command::Export => Message::Save,
            Command::Hint => Message::Apply,
            Command::Faster | Command::Slower => Message::RaiseGoal(command == Command::Faster),
            _ => return None,
        })
    }

    pub(super) fn update_puzzle(
        &mut self,
        message: Message,
        context: Context<'_>,
    ) -> Option<Response<super::Message>> {
        let current = self.analysis.current();
        match message {
            Message::Begin => {
                self.analysis.push(puzzle_node(current.board, natural_goal(&current.board)))
            }
            Message::Clear(shape) => {
                let board = Board::empty(shape);
                self.edit(puzzle_node(board, natural_goal(&board)));
            }
            Message::Brush(brush) => self.making.brush = brush,
            Message::Apply => {
                self.point(crate::ui::board_pointer::PointerEvent::Cell(self.cursor.cell))
            }
            Message::RaiseGoal(is_up) => {
                let goal = current.goal?;
                let rank = if is_up { goal.tile.rank() + 1 } else { goal.tile.rank() - 1 };
                let tile = Tile::from_rank(rank.clamp(Tile::TWO.rank(), Tile::MAX_INPUT.rank()));
                self.edit(Node { goal: Some(Goal { tile, ..goal }), ..current });
            }
            Message::Proved(verdict) => self.making.verdict = Some(*verdict),
            Message::Saved(event) => return Some(event.into()),
            Message::Play | Message::Copy | Message::Save => {
                return Some(match self.verdict()? {
                    Ok(puzzle) => hand_over(*puzzle, &message, context),
                    Err(error) => Event::refusal(error.phrase()).into(),
                });
            }
        }
        None
    }

    pub(super) fn apply_brush(&mut self, brush: Brush) {
        let (current, index) = (self.analysis.current(), self.cursor.cell);
        match (brush, current.board.cell(index)) {
            (Brush::Wall, Cell::Wall) => self.set_cell(index, Cell::Empty),
            (Brush::Wall, _) => self.set_cell(index, Cell::Wall),
            (Brush::Pin, Cell::Pinned(tile)) => self.set_cell(index, Cell::Tile(tile)),
            (Brush::Pin, cell) => {
                self.set_cell(index, Cell::Pinned(cell.tile().unwrap_or(Tile::TWO)))
            }
            (Brush::Mark, _) => {
                let goal = current.goal.unwrap_or_else(|| natural_goal(&current.board));
                let cell = Some(index).filter(|_| goal.cell != Some(index));
                self.edit(Node { goal: Some(Goal { cell, ..goal }), ..current });
            }
        }
    }

    /// `None` while the solver is at work.
    fn verdict(&self) -> Option<&Result<Puzzle, puzzle::Error>> {
        let Node { board, goal, .. } = self.analysis.current();
        let (position, verdict) = self.making.verdict.as_ref()?;
        (*position == (board, goal?)).then_some(verdict)
    }

    pub(super) fn prove(&mut self, goal: Goal) -> Task<super::Message> {
        let board = self.board();
        self.evaluation.start(background::stream(move |sender| {
            let verdict = Puzzle::proved(board, goal, &|| sender.is_wanted());
            sender
                .send(super::Message::Making(Message::Proved(Box::new(((board, goal), verdict)))));
        }))
    }
}

/// Plays, copies or saves a proved puzzle.
fn hand_over(puzzle: Puzzle, how: &Message, context: Context<'_>) -> Response<super::Message> {
    match how {
        Message::Copy => sharing::copy_own(&puzzle, context),
        Message::Save => {
            let saving =
                sharing::choose_file(Attempt::at_own(puzzle), sharing::file_request(), context);
            saving.map(|event| super::Message::Making(Message::Saved(event))).into()
        }
        _ => puzzles::open(Attempt::at_own(puzzle)).into(),
    }
}
