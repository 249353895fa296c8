//! A line that the player tries: setting up a position, playing moves in it, and walking what was
//! tried. Every line is kept in the saved analysis.

mod advice;
mod branches;
mod cursor;
mod editing;
pub mod making;
mod view;

use std::path::PathBuf;
use std::time::Instant;

use coach::{Hint, LineStep};
use cursor::Cursor;
use game_core::{Board, Cell, Direction, Game, Mode, Shape, Tile};
use i18n::{Phrase, tr};
use iced::Task;
use library::import;
use library::record::Record;
use making::Making;
use store::merge::{Change, Merge, Winner};

use crate::app::notices::{Notice, Topic};
use crate::app::screen::{Context, News, Response, takes_commands};
use crate::app::{Event, Place, Subject};
use crate::keys::{Command, Press};
use crate::platform::background::{self, Job};
use crate::platform::clipboard;
use crate::play::{self, GameEvent, deal};
use crate::review::positions::{Analysis, Node, NodeId};
use crate::share;
use crate::ui::Icon;
use crate::ui::board::Motion;
use crate::ui::board_pointer::PointerEvent;
use crate::ui::list::{self, List};

pub struct Line {
    analysis: Analysis,
    loading: Loading,
    is_shown: bool,
    coach: Coach,
    cursor: Cursor,
    /// Whether the arrows move the cursor, rather than the tiles.
    is_setting_up: bool,
    is_tile_by_hand: bool,
    making: Making,
    motion: Option<Motion>,
    /// The coach's latest answers, each with the board that it is for.
    hint: Option<(Board, Hint)>,
    best_line: Option<(Board, Vec<LineStep>)>,
    list: List,
    /// The coach's evaluation of the current position.
    evaluation: Job,
}

/// The coach keeps silent while its advice would count as help in a game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Coach {
    Speaks,
    /// The line starts from the unfinished game under review.
    Withheld,
    /// The line passes through the position of the game on the board.
    WithheldFromCurrentGame,
    /// The player has accepted that it is help.
    Asked,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Loading {
    Untouched,
    /// The player has begun before the saved analysis arrived.
    Changed,
    Done,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Key(Press),
    Pasted(String),
    FileDropped(PathBuf),
    /// The pasted text or the dropped file is not a position.
    Refused(Phrase),
    /// Starts from the game on the board.
    FromMyGame,
    List(list::Event),
    Loaded(Option<Analysis>),
    /// Starts from this position.
    Start(Box<Node>),
    /// Leaves a game at one of its positions. Without a move, that position is set up.
    Begin {
        start: Box<Node>,
        first_move: Option<Direction>,
        has_coach: bool,
    },
    CoachAsked,
    Hinted(Box<(Board, Hint)>),
    Line(Box<(Board, Vec<LineStep>)>),
    PointerEvent(PointerEvent),
    Play(Direction),
    GoTo(NodeId),
    /// Plays this many moves of the best line.
    Follow(usize),

    TileByHand(bool),
    OtherTile,
    PlayOn,
    Drill,
    Making(making::Message),
}

takes_commands!(Message);

impl Message {
    pub fn of(news: &News) -> Option<Self> {
        match news {
            News::Key(press) => Some(Self::Key(*press)),
            News::FilesDropped(files) => files.last().cloned().map(Self::FileDropped),
            _ => None,
        }
    }
}

impl Line {
    /// An empty board in `mode` stands in until the saved analysis has loaded.
    pub fn new(mode: Mode, is_shown: bool) -> Self {
        let rules = if coach::can_grade(mode.rules) { mode.rules } else { Default::default() };
        Self {
            analysis: Analysis::new(Node::set_up(Board::empty(mode.shape), rules)),
            loading: Loading::Untouched,
            is_shown,
            coach: Coach::Speaks,
            evaluation: Job::default(),
            cursor: Cursor::default(),
            is_setting_up: false,
            is_tile_by_hand: false,
            making: Making::default(),
            motion: None,
            hint: None,
            best_line: None,
            list: List::default(),
        }
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    /// Whether a command leads from this line back to the game that it started from.
    pub fn is_left_by(&self, command: Command) -> bool {
        self.is_shown
            && match command {
                Command::Back => true,
                Command::Undo | Command::StepBack => self.analysis.parent().is_none(),
                _ => false,
            }
    }

    pub fn leave(&mut self) {
        self.is_shown = false;
        self.evaluation.cancel();
    }

    pub fn shape(&self) -> Shape {
        self.board().shape()
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let is_arrival = matches!(
            message,
            Message::Loaded(_)
                | Message::Begin { .. }
                | Message::CoachAsked
                | Message::FromMyGame
                | Message::Command(Command::Review)
        );
        let before = match (&message, self.loading) {
            (Message::Loaded(Some(stored)), _) => Some(stored.clone()),
            (Message::Loaded(None), Loading::Changed) => None,
            _ => Some(self.analysis.clone()),
        };
        let response = self.handle(message, context).unwrap_or_default();
        let is_changed = before.as_ref() != Some(&self.analysis);
        match self.loading {
            _ if !is_changed => {}
            Loading::Done => {
                context.services.storage.change(Change { before, after: self.analysis.clone() })
            }
            _ => self.loading = Loading::Changed,
        }
        if !self.is_shown || !(is_changed || is_arrival) {
            return response;
        }
        self.cursor.keep_within(self.shape());
        if matches!(self.coach, Coach::Speaks | Coach::WithheldFromCurrentGame) {
            let is_help = self.helps_with(context.current.record());
            self.coach = if is_help { Coach::WithheldFromCurrentGame } else { Coach::Speaks };
        }
        let tasks = [response.task, self.scroll_to_current().task, self.evaluate(context)];
        // Withdraw any notice about an earlier paste, which is stale now.
        let event = response.event.unwrap_or(Event::Notice(Topic::Outcome, None));
        Response::from(event).and(Task::batch(tasks))
    }

    fn helps_with(&self, record: &Record) -> bool {
        let is_its_position = |id| self.analysis.node(id).board == record.game.board();
        record.would_lose_by_advice() && self.analysis.line().into_iter().any(is_its_position)
    }

    fn has_coach(&self) -> bool {
        matches!(self.coach, Coach::Speaks | Coach::Asked)
    }

    /// Lets the coach speak, and marks the game on the board as advised.
    fn ask_about(&mut self, game: &Game) -> Option<Response<Message>> {
        self.coach = Coach::Asked;
        Some(Event::from(play::Message::Advised(Box::new(game.clone()), None)).into())
    }

    fn board(&self) -> Board {
        self.analysis.current().board
    }

    fn handle(&mut self, message: Message, context: Context<'_>) -> Option<Response<Message>> {
        let now = context.now;
        match message {
            Message::Command(command) => return self.on_command(command, context),
            Message::Key(press) => self.type_key(press),
            Message::Making(message) => return self.update_puzzle(message, context),
            Message::Pasted(text) if puzzle::text::recognises(&text) => {
                return Some(Task::done(making::start_from(&text)).into());
            }
            Message::Pasted(text) if !import::recognises(&text) => {
                let notice = Notice::brief(Icon::INFO, tr!("not-a-board"));
                return Some(Event::notice(Topic::Outcome, notice).into());
            }
            Message::Pasted(text) => {
                let read =
                    move || start_at(import::pasted(&text, 0).map_err(|error| error.phrase()));
                return Some(background::run(read).into());
            }
            Message::FileDropped(file) => {
                let read = move || {
                    making::start_from_file(&file)
                        .unwrap_or_else(|| start_at(import::read(&file, 0)))
                };
                return Some(background::run(read).into());
            }
            Message::Refused(reason) => return Some(Event::refusal(reason).into()),
            Message::FromMyGame => {
                let record = context.current.record();
                let refusal = self.handle(start_at(Ok(record.clone())), context);
                return refusal.or_else(|| self.ask_about(&record.game));
            }
            Message::List(event) => {
                return self.list.follow(event).then(|| self.scroll_to_current());
            }

            Message::Loaded(stored) => {
                let is_changed =
                    std::mem::replace(&mut self.loading, Loading::Done) == Loading::Changed;
                if let Some(own) = stored
                    .map(|stored| std::mem::replace(&mut self.analysis, stored))
                    .filter(|_| is_changed)
                {
                    self.analysis.merge(&Change::adding(own), Winner::Change);
                }
                if self.is_shown && !is_changed {
                    self.open_on_wanted_position();
                }
                self.is_setting_up |= self.board().top_tile().is_none();
            }
            Message::Start(node) => {
                self.analysis.start(*node);
                (self.motion, self.is_setting_up) = (None, node.board.top_tile().is_none());
            }
            Message::Begin { start, first_move, has_coach } => {
                self.analysis.start(*start);
                self.coach = if has_coach { Coach::Speaks } else { Coach::Withheld };
                (self.is_shown, self.is_setting_up) = (true, first_move.is_none());
                (self.motion, self.hint) = (None, None);
                self.play(first_move?, now);
            }
            Message::CoachAsked => self.coach = Coach::Asked,
            Message::Hinted(hint) => self.hint = Some(*hint),
            Message::Line(line) => self.best_line = Some(*line),
            Message::PointerEvent(pointed) if self.has_cursor() => self.point(pointed),
            Message::PointerEvent(_) => {}
            Message::Play(direction) => self.play(direction, now),
            Message::GoTo(id) => self.go_to(Some(id)),
            Message::Follow(count) => {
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

            Message::TileByHand(is_on) => self.is_tile_by_hand = is_on,
            Message::OtherTile => self.deal_other_tile(now),
            // A drill is advice, so it is withheld whenever the coach is.
            Message::Drill => {
                let Node { board, rules, .. } =
                    Some(self.analysis.current()).filter(|_| self.has_coach())?;
                let drill = Subject::Drill(Box::new(coach::Drill::of(board, rules)?));
                return Some(Event::Open(Place::Drill, drill).into());
            }
            Message::PlayOn => {
                let Node { board, rules, .. } =
                    Some(self.analysis.current()).filter(|_| self.can_play_on())?;
                let game = Game::from_board(rules, board, deal::fresh_seed()).ok()?;
                return Some(Event::from(play::Message::Start(Box::new(game.into()))).into());
            }
        }
        None
    }

    fn on_command(&mut self, command: Command, context: Context<'_>) -> Option<Response<Message>> {
        if let Some(message) = self.puzzle_message_for(command) {
            return self.update_puzzle(message, context);
        }
        let (line, now) = (self.analysis.line(), context.now);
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
            Command::Delete => self.set_cell(self.cursor.cell, Cell::Empty),
            Command::NewGame => {
                return self.handle(self.clear_to(self.shape()), context);
            }
            Command::Confirm if self.analysis.current().awaits_tile => {
                self.set_cell(self.cursor.cell, Cell::Tile(Tile::TWO))
            }
            Command::Confirm | Command::Open(Place::Analysis) => {
                self.is_setting_up = !self.is_setting_up
            }
            Command::Review if !self.has_coach() => return self.ask_about(context.current.game()),
            Command::Back => return Some(Event::Close.into()),
            Command::Copy => {
                let news = Notice::brief(Icon::COPY, tr!("position-copied"));
                return Some(share::copy(self.board().to_string(), news));
            }
            Command::Paste => {
                return Some(clipboard::text().map(Message::Pasted).into());
            }
            _ => {}
        }
        None
    }

    /// Whether the arrows choose a cell.
    fn has_cursor(&self) -> bool {
        let Node { awaits_tile, goal, .. } = self.analysis.current();
        self.is_setting_up || awaits_tile || goal.is_some()
    }

    fn go_to(&mut self, id: Option<NodeId>) {
        id.into_iter().for_each(|id| self.analysis.go_to(id));
        self.motion = None;
    }

    /// The nearest position with siblings, at or before the current position, and all those
    /// branches.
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
        let place = branches.iter().position(|&branch| branch == id)?;
        Some(branches[(place + if is_next { 1 } else { branches.len() - 1 }) % branches.len()])
    }

    /// A move that was tried before leads to the same position, unless its tile is placed by hand.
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
                self.cursor.move_to(slid.empty_cells().next().unwrap_or(0));
            }
            Some(id) => self.analysis.go_to(id),
            None => self.analysis.push(Node { board: dealt.board(), ..node }),
        }
        self.animate(&dealt, now);
    }

    /// Branches with the same move and an untried new tile, if random deals find such a tile.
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

    fn line_for_board(&self) -> Option<&[LineStep]> {
        self.best_line
            .as_ref()
            .filter(|(board, _)| *board == self.board())
            .map(|(_, line)| &line[..])
    }

    fn has_move(&self) -> bool {
        let Node { board, rules, awaits_tile, .. } = self.analysis.current();
        !awaits_tile && board.top_tile().is_some() && !board.ends_game(rules)
    }

    fn can_play_on(&self) -> bool {
        self.has_move() && self.board().top_tile() <= Some(Tile::MAX_INPUT)
    }

    /// Asks the coach about the current position.
    fn evaluate(&mut self, context: Context<'_>) -> Task<Message> {
        if let Some(goal) = self.analysis.current().goal {
            return self.prove(goal);
        }
        if !self.has_move() || !self.has_coach() {
            self.evaluation.cancel();
            return Task::none();
        }
        let (Node { board, rules, .. }, tables) =
            (self.analysis.current(), context.services.tables.clone());
        self.evaluation.start(background::stream(move |sender| {
            let is_wanted = || sender.is_wanted();
            let exact = |board: &_, rules| tables.exact(board, rules);
            let hint = Hint::new(&board, rules, &exact, &is_wanted);
            sender.send(Message::Hinted(Box::new((board, hint))));
            let line = coach::best_line(&board, rules, &hint, &exact, &is_wanted);
            sender.send(Message::Line(Box::new((board, line))));
        }))
    }
}

/// Starts from a board, or from the last position of a game.
fn start_at(record: Result<Record, Phrase>) -> Message {
    match record.map(|record| record.game) {
        Ok(game) if super::has_coach(&game) => {
            Message::Start(Box::new(Node::set_up(game.board(), game.rules())))
        }
        Ok(_) => Message::Refused(tr!("no-coach-here")),
        Err(reason) => Message::Refused(reason),
    }
}

/// A game of one move, with a random new tile. `None` if the move is illegal.
fn dealt_after(Node { board, rules, .. }: Node, direction: Direction) -> Option<Game> {
    let mut game = Game::from_board(rules, board, deal::fresh_seed()).ok()?;
    game.append(direction).then_some(game)
}
