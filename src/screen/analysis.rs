//! The analysis board: setting up a position, trying moves in it, and walking what was tried.

mod advice;
mod cursor;
mod lines;
mod view;

use std::time::Instant;

use coach::{Hint, LineStep};
use game_core::{Board, Direction, Game, Mode, Shape, Tile};

use super::{Action, Context, Message, Screen};
use crate::format::analysis::{Analysis, Node, NodeId};
use crate::format::merge::Change;
use crate::format::record::Record;
use crate::keys::{Command, Key, Press};
use crate::language::Phrase;
use crate::play::{GameEvent, deal};
use crate::ui::board::Motion;
use crate::ui::board_pointer::Pointed;
use crate::ui::list::List;
use crate::ui::{Element, ViewContext};
use cursor::Cursor;

pub struct AnalysisScreen {
    analysis: Analysis,
    /// Until the stored analysis has come: the position to open in it, if any.
    opening: Option<Option<Node>>,
    cursor: Cursor,
    /// Whether the arrows move the cursor, rather than the tiles.
    is_setting_up: bool,
    is_tile_by_hand: bool,
    motion: Option<Motion>,
    /// The last that came, and the board that each is for.
    hint: Option<(Board, Hint)>,
    best_line: Option<(Board, Vec<LineStep>)>,
    list: List,
}

#[derive(Debug, Clone)]
pub enum AnalysisMessage {
    Loaded(Option<Analysis>),
    /// Starts from this position.
    Start(Box<Node>),
    Hinted(Box<(Board, Hint)>),
    Line(Box<(Board, Vec<LineStep>)>),
    Pointed(Pointed),
    Play(Direction),
    GoTo(NodeId),
    /// Plays so many moves of the best line.
    Follow(usize),
    SettingUp(bool),
    TileByHand(bool),
    OtherTile,
    PlayOn,
}

impl From<AnalysisMessage> for Message {
    fn from(message: AnalysisMessage) -> Self {
        Self::Analysis(message)
    }
}

impl Screen for AnalysisScreen {
    fn title(&self) -> Phrase {
        Command::Analysis.name()
    }

    fn update(&mut self, message: Message, context: &Context<'_>) -> Option<Action> {
        let was_loading = self.opening.is_some();
        let before = match &message {
            Message::Analysis(AnalysisMessage::Loaded(Some(stored))) if was_loading => {
                stored.clone()
            }
            _ => self.analysis.clone(),
        };
        let action = match message {
            Message::Analysis(message) => self.handle(message, context.now),
            Message::Command(command) => self.handle_command(command, context.now),
            Message::Key(press) => self.type_key(press),
            Message::Pasted(text) => Some(Action::ReadPosition(text)),
            Message::FileDropped(file) => Some(Action::OpenPosition(file)),
            Message::List(event) if self.list.follow(event) => self.scroll_to_current(),
            _ => None,
        };
        if self.opening.is_some() || (!was_loading && self.analysis == before) {
            return action;
        }
        self.cursor.keep_within(self.shape());
        let scroll = self.scroll_to_current();
        let analyse = Action::Analyse(Change::between(before, self.analysis.clone()));
        Some(Action::All([analyse].into_iter().chain(scroll).collect()))
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, context: Context<'a>) -> Element<'a, Message> {
        self.page(ui, context)
    }

    fn on_open(&self) -> Option<Action> {
        Some(Action::LoadAnalysis)
    }

    fn local_commands(&self) -> &'static [Command] {
        &[
            Command::Delete,
            Command::PreviousBranch,
            Command::NextBranch,
            Command::StepBack,
            Command::StepOn,
        ]
    }

    fn shape(&self) -> Shape {
        self.board().shape()
    }
}

impl AnalysisScreen {
    /// It shows `position`, or else the last analysis, or else an empty board in `mode`.
    pub fn new(position: Option<Node>, mode: Mode) -> Self {
        Self {
            analysis: Analysis::new(
                position.unwrap_or(Node::set_up(Board::empty(mode.shape), mode.rules)),
            ),
            opening: Some(position),
            cursor: Cursor::default(),
            is_setting_up: false,
            is_tile_by_hand: false,
            motion: None,
            hint: None,
            best_line: None,
            list: List::default(),
        }
    }

    fn board(&self) -> Board {
        self.analysis.current().board
    }

    fn handle(&mut self, message: AnalysisMessage, now: Instant) -> Option<Action> {
        match message {
            AnalysisMessage::Loaded(stored) => {
                if let (Some(position), Some(stored)) = (self.opening.take(), stored) {
                    self.analysis = stored;
                    position.into_iter().for_each(|node| self.analysis.start(node));
                }
            }
            AnalysisMessage::Start(node) => {
                self.analysis.start(*node);
                self.motion = None;
            }
            AnalysisMessage::Hinted(hint) => self.hint = Some(*hint),
            AnalysisMessage::Line(line) => self.best_line = Some(*line),
            AnalysisMessage::Pointed(pointed) => self.point(pointed),
            AnalysisMessage::Play(direction) => self.play(direction, now),
            AnalysisMessage::GoTo(id) => self.go_to(Some(id)),
            AnalysisMessage::Follow(count) => {
                let (current, steps) = (self.analysis.current(), self.line_for_board()?.to_vec());
                for &LineStep { direction, after } in steps.iter().take(count) {
                    self.analysis.push(Node {
                        board: after,
                        direction: Some(direction),
                        ..current
                    });
                }
                self.motion = None;
            }
            AnalysisMessage::SettingUp(is_on) => self.is_setting_up = is_on,
            AnalysisMessage::TileByHand(is_on) => self.is_tile_by_hand = is_on,
            AnalysisMessage::OtherTile => self.deal_other_tile(now),
            AnalysisMessage::PlayOn => return Some(Action::Start(Box::new(self.game()?))),
        }
        None
    }

    fn handle_command(&mut self, command: Command, now: Instant) -> Option<Action> {
        let line = self.analysis.line();
        match command {
            Command::Move(direction) if self.has_cursor() => {
                self.cursor.step(direction, self.shape())
            }
            Command::Move(direction) => self.play(direction, now),
            Command::Hint => {
                let (_, hint) = self.hint.filter(|(board, _)| *board == self.board())?;
                self.play(hint.best()?, now);
            }
            Command::Undo | Command::StepBack => self.go_to(self.analysis.parent()),
            Command::Redo | Command::StepOn => self.go_to(self.analysis.next()),
            Command::First => self.go_to(line.first().copied()),
            Command::Last => self.go_to(line.last().copied()),
            Command::PreviousBranch | Command::PageUp => self.go_to(self.other_branch(false)),
            Command::NextBranch | Command::PageDown => self.go_to(self.other_branch(true)),
            Command::Delete => self.set_cell(self.cursor.cell, None),
            Command::NewGame => {
                let empty = Node::set_up(Board::empty(self.shape()), self.analysis.current().rules);
                return self.handle(AnalysisMessage::Start(Box::new(empty)), now);
            }
            Command::Confirm if self.analysis.current().awaits_tile => {
                self.set_cell(self.cursor.cell, Some(Tile::TWO))
            }
            Command::Confirm => self.is_setting_up = !self.is_setting_up,
            Command::Back if self.is_setting_up => self.is_setting_up = false,
            Command::Back | Command::Analysis => return Some(Action::Close),
            Command::Copy => return Some(Action::CopyPosition(Box::new(self.board()))),
            Command::Paste => return Some(Action::Paste),
            _ => {}
        }
        None
    }

    /// Whether the arrows choose a cell.
    fn has_cursor(&self) -> bool {
        self.is_setting_up || self.analysis.current().awaits_tile
    }

    fn go_to(&mut self, id: Option<NodeId>) {
        id.into_iter().for_each(|id| self.analysis.go_to(id));
        self.motion = None;
    }

    /// At the current position or, if that has no others beside it, at the last one that has.
    fn fork(&self) -> Option<(NodeId, Vec<NodeId>)> {
        let behind = self
            .analysis
            .line()
            .into_iter()
            .rev()
            .skip_while(|&id| id != self.analysis.current_id());
        behind
            .map(|id| (id, self.analysis.branches_at(id)))
            .find(|(_, branches)| branches.len() > 1)
    }

    fn other_branch(&self, is_next: bool) -> Option<NodeId> {
        let (id, branches) = self.fork()?;
        let place = branches.iter().position(|&it| it == id)?;
        Some(branches[(place + if is_next { 1 } else { branches.len() - 1 }) % branches.len()])
    }

    /// A move that was tried before leads where it did then, unless its tile is to be placed by hand.
    fn play(&mut self, direction: Direction, now: Instant) {
        let current = self.analysis.current();
        let Some(dealt) = dealt_after(current, direction).filter(|_| !current.awaits_tile) else {
            return;
        };
        let (slid, _) = current.board.slide(direction, current.rules);
        let node = Node { direction: Some(direction), ..current };
        match self.analysis.after(direction) {
            _ if self.is_tile_by_hand => {
                self.analysis.push(Node { board: slid, awaits_tile: true, ..node });
                self.cursor.move_to(slid.cells().iter().position(Option::is_none).unwrap_or(0));
            }
            Some(id) => self.analysis.go_to(id),
            None => self.analysis.push(Node { board: dealt.board(), ..node }),
        }
        self.animate(&dealt, now);
    }

    /// Another branch, with the same move and a new tile that has not been tried if chance finds one.
    fn deal_other_tile(&mut self, now: Instant) {
        const TRIES: usize = 64;
        let current = self.analysis.current();
        let Some((parent, direction)) = self.analysis.parent().zip(current.direction) else {
            return;
        };
        let tried = self.analysis.branches_at(self.analysis.current_id());
        let mut deals =
            (0..TRIES).filter_map(|_| dealt_after(self.analysis.node(parent), direction));
        let is_new =
            |game: &Game| tried.iter().all(|&id| self.analysis.node(id).board != game.board());
        if let Some(dealt) = deals.find(is_new) {
            let node = Node { board: dealt.board(), awaits_tile: false, ..current };
            if current.awaits_tile {
                self.analysis.amend(node)
            } else {
                self.analysis.branch(node)
            }
            self.animate(&dealt, now);
        }
    }

    fn animate(&mut self, dealt: &Game, now: Instant) {
        let step = dealt.last_step().map(|step| game_core::Step { after: self.board(), ..step });
        self.motion = step.map(|step| Motion { started: now, event: GameEvent::Played(step) });
    }

    fn point(&mut self, pointed: Pointed) {
        let (cell, is_up) = match pointed {
            Pointed::Cell(cell) => (cell, true),
            Pointed::CellBackwards(cell) => (cell, false),
            Pointed::Wheel(cell, is_up) => (cell, is_up),
            Pointed::BetweenCells => return,
        };
        let exponent = self.board().cells().get(cell).copied().flatten().map_or(0, Tile::exponent);
        let exponent = match is_up {
            false if self.analysis.current().awaits_tile => Tile::FOUR.exponent(),
            false => exponent.saturating_sub(1),
            true => (exponent + 1).min(Tile::MAX_INPUT.exponent()),
        };
        self.cursor.move_to(cell);
        self.set_cell(cell, (exponent > 0).then(|| Tile::from_exponent(exponent)));
    }

    fn type_key(&mut self, press: Press) -> Option<Action> {
        if let Key::Character(digit @ '0'..='9') = press.key {
            self.is_setting_up |= !self.analysis.current().awaits_tile;
            let tile = self.cursor.type_digit(digit);
            self.set_cell(self.cursor.cell, tile);
        }
        None
    }

    /// After a move, the change is a position of its own, so that the move's own result stays.
    fn set_cell(&mut self, cell: usize, tile: Option<Tile>) {
        let current = self.analysis.current();
        let (mut board, old) = (current.board, current.board.cells().get(cell).copied());
        if old.is_none_or(|old| old == tile) {
            return;
        }
        board.put(cell, tile);
        self.motion = None;
        match current.direction {
            _ if current.awaits_tile => {
                if old == Some(None) && tile <= Some(Tile::FOUR) {
                    self.analysis.amend(Node { board, awaits_tile: false, ..current });
                    self.cursor.move_to(cell);
                }
            }
            Some(_) => self.analysis.push(Node::set_up(board, current.rules)),
            None => self.analysis.amend(Node::set_up(board, current.rules)),
        }
    }

    fn line_for_board(&self) -> Option<&[LineStep]> {
        self.best_line
            .as_ref()
            .filter(|(board, _)| *board == self.board())
            .map(|(_, line)| &line[..])
    }

    /// A game from the current position, if it can go on. Like any typed board, it counts for nothing.
    fn game(&self) -> Option<Record> {
        let Node { board, rules, awaits_tile, .. } = self.analysis.current();
        let is_open =
            !awaits_tile && !board.ends_game(rules) && board.top_tile() <= Some(Tile::MAX_INPUT);
        Game::from_board(rules, board, deal::fresh_seed())
            .ok()
            .filter(|_| is_open)
            .map(Record::from)
    }
}

/// A game of one move, with a random new tile. `None` if that is no move.
fn dealt_after(Node { board, rules, .. }: Node, direction: Direction) -> Option<Game> {
    let mut game = Game::from_board(rules, board, deal::fresh_seed()).ok()?;
    game.append(direction).then_some(game)
}
