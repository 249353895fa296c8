//! Watching a game again, move by move, with the coach's review if it is asked for.

mod graph;
mod moves;
mod verdict;
mod view;

use std::time::{Duration, Instant};

use coach::exact::Solvable;
use coach::{GradedMove, Review};
use game_core::{Direction, Game, Tile};
use i18n::Phrase;
use library::record::{Credit, GameId, Record};

use crate::app::screen::{Context, News, Response, Screen, takes_commands};
use crate::app::{Event, Place, Subject};
use crate::keys::Command;
use crate::platform::background::{self, Job};
use crate::play;
use crate::play::{GameEvent, Pace};
use crate::ui::board::Motion;
use crate::ui::list::{self, List, Rows};
use crate::ui::two_boards::TwoBoards;
use crate::ui::{Element, ViewContext};

/// Each batch of grades repaints the window.
const GRADING_BATCH: Duration = Duration::from_millis(80);
const UNLIMITED_MOVES_PER_TICK: usize = 64;
/// At the real pace, longer pauses between moves are cut to this.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
const SHORTEST_WAIT: Duration = Duration::from_millis(4);

#[derive(Debug)]
pub struct Replay {
    /// A copy of the game, rewound to the move that the replay shows.
    game: Game,
    /// Stays at the last move, so it has the score after every move.
    record: Record,
    line: Vec<Direction>,
    length: usize,
    /// The id of a game opened from Your games.
    stored: Option<GameId>,
    is_finished: bool,
    /// Whether grades would cost a record: they are advice in a game that counts and can go on.
    grades_cost_records: bool,
    /// Each new top tile, and the move that made it.
    milestones: Vec<(usize, Tile)>,
    is_playing: bool,
    pace: Pace,
    /// At the real pace: when the next move is due, and the wait from the last tick until then.
    due: Option<(Instant, Duration)>,
    motion: Option<Motion>,
    review: Option<Review>,
    grading: Job,
    /// Counts the reviews, since a batch of an earlier one may still be on its way.
    review_number: u32,
    list: List,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Tick,
    List(list::Event),
    Seek(usize),
    /// A review's number, and its next grades.
    Graded(u32, Vec<GradedMove>),
    /// The solver's table for this board is ready, so the grades may now be exact.
    Solved,
}

takes_commands!(Message);

impl Screen for Replay {
    type Message = Message;

    fn title(&self) -> Phrase {
        if self.review.is_some() { Place::Review } else { Place::Replay }.name()
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let before = self.game.moves();
        match message {
            Message::Command(command) => {
                if let Some(response) = self.on_command(command, context) {
                    return response;
                }
            }
            Message::List(event) if self.list.follow(event) => return self.scroll_to_move(),
            Message::Tick => self.tick(context.now),
            Message::Seek(moves) => self.stop_at(moves, context.now),
            Message::Graded(number, moves)
                if let Some(review) =
                    self.review.as_mut().filter(|_| number == self.review_number) =>
            {
                let is_first_batch = review.graded_moves().is_empty();
                review.extend(moves);
                // Starting the review jumped to the last move, and the list has yet to follow.
                if is_first_batch {
                    return self.scroll_to_move();
                }
            }
            Message::Solved => return self.begin_review(context),
            Message::List(_) | Message::Graded(..) => {}
        }
        if self.game.moves() == before { Response::none() } else { self.scroll_to_move() }
    }

    fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        if self.review.is_none() {
            return Response::none();
        }
        self.stop_at(self.length, context.now);
        self.begin_review(context)
    }

    fn message_for(&self, news: &News) -> Option<Message> {
        let is_solvable = Solvable::of(self.game.shape(), self.game.rules()).is_some();
        match news {
            News::Tick => Some(Message::Tick),
            News::BoardSolved if self.review.is_some() && is_solvable => Some(Message::Solved),
            _ => None,
        }
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, _: Context<'a>) -> Element<'a, Message> {
        self.page(ui)
    }

    fn local_commands(&self) -> &'static [Command] {
        &[Command::Pause, Command::RealPace]
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.is_playing.then(|| self.due.map_or(self.pace.tick(), |(_, wait)| wait))
    }
}

impl Replay {
    pub fn new(record: Record, stored: Option<GameId>) -> Self {
        let counts = record.conditions().credit() != Credit::Nothing;
        let mut game = record.game.clone();
        let length = game.moves();
        let milestones = game.milestones();
        let is_finished = game.board().ends_game(game.rules());
        let line = game.line().take(length).collect();
        game.seek(0);
        Self {
            game,
            record,
            line,
            list: List::default(),
            length,
            stored,
            is_finished,
            grades_cost_records: counts && !is_finished,
            milestones,
            is_playing: length > 0,
            pace: Pace::default(),
            due: None,
            motion: None,
            review: None,
            grading: Job::default(),
            review_number: 0,
        }
    }

    /// Makes the replay open at the last move, with the coach's review.
    pub fn graded(self) -> Self {
        Self { review: Some(Review::default()), ..self }
    }

    /// `None` if the command at most changes the replay's position or pace.
    fn on_command(&mut self, command: Command, context: Context<'_>) -> Option<Response<Message>> {
        let now = context.now;
        let (at, marks) = (self.game.moves(), self.marks());
        let next_mark = marks.iter().copied().find(|&mark| mark > at);
        // While the list of moves is shown, Down and Up follow the list.
        let command = match (command, self.list.area.height > 0.0) {
            (Command::Move(Direction::Down), true) => Command::Move(Direction::Right),
            (Command::Move(Direction::Up), true) => Command::Move(Direction::Left),
            _ => command,
        };
        match command {
            Command::Move(Direction::Left | Direction::Down) => {
                self.stop_at(at.saturating_sub(1), now)
            }
            Command::Move(Direction::Right | Direction::Up) => self.stop_at(at + 1, now),
            Command::PageUp => {
                self.stop_at(marks.into_iter().rfind(|&mark| mark < at).unwrap_or(0), now)
            }
            Command::PageDown => self.stop_at(next_mark.unwrap_or(self.length), now),
            Command::First => self.stop_at(0, now),
            Command::Last => self.stop_at(self.length, now),
            Command::Pause | Command::Autoplay => {
                if at == self.length {
                    self.go_to(0, now);
                }
                self.is_playing = !self.is_playing && self.length > 0;
                self.due = self.due.map(|_| self.next_due(now, now));
            }
            Command::RealPace if self.due.is_none() && self.record.clock.has_times() => {
                if at == self.length {
                    self.go_to(0, now);
                }
                (self.due, self.is_playing) = (Some(self.next_due(now, now)), true);
            }
            Command::RealPace | Command::Faster | Command::Slower if self.due.is_some() => {
                self.due = None
            }
            Command::Open(Place::Analysis) => {
                self.is_playing = false;
                let position = Subject::Game(Box::new(self.game.clone().into()), self.stored);
                return Some(Event::Open(Place::Analysis, position).into());
            }
            Command::Faster => self.pace = self.pace.faster()?,
            Command::Slower => self.pace = self.pace.slower()?,
            Command::Review if self.review.is_none() => {
                self.stop_at(self.length, now);
                return Some(self.begin_review(context));
            }
            Command::Review => self.stop_at(next_mark.or(marks.first().copied())?, now),
            Command::Confirm if self.can_play_on() => {
                let branch = Box::new(self.record.branch(self.game.moves()));
                return Some(Event::from(play::Message::Start(branch)).into());
            }
            Command::Back | Command::Open(Place::Replay) => return Some(Event::Close.into()),
            _ => {}
        }
        None
    }

    fn can_play_on(&self) -> bool {
        !self.game.board().ends_game(self.game.rules())
    }

    fn scroll_to_move(&mut self) -> Response<Message> {
        let rows = Rows { count: self.length + 1, height: self.list.row_height.max(1.0) };
        // Keep the neighbouring moves in view too.
        let (at, margin) =
            (self.game.moves(), (self.list.area.height / rows.height / 3.0) as usize);
        self.list.scroll_to_row((at + margin).min(self.length), rows);
        self.list
            .scroll_to_row(at.saturating_sub(margin), rows)
            .map(Response::from)
            .unwrap_or_default()
    }

    fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// The next move beside the best move, if the next is a fault and the replay is paused.
    fn comparison(&self) -> Option<TwoBoards<'_>> {
        let graded = self.review()?.graded_moves().get(self.game.moves())?;
        (graded.grade().is_fault() && !self.is_playing).then(|| TwoBoards {
            board: self.game.board(),
            rules: self.game.rules(),
            moves: [graded.played, graded.best],
            explanation: graded.explanation.as_deref(),
        })
    }

    /// The places to jump between: a review's turning points, or else the milestones.
    fn marks(&self) -> Vec<usize> {
        match self.review() {
            Some(review) => review.turning_points().to_vec(),
            None => self.milestones.iter().map(|&(moves, _)| moves).collect(),
        }
    }

    fn begin_review(&mut self, context: Context<'_>) -> Response<Message> {
        self.review = Some(Review::default());
        self.review_number += 1;
        let number = self.review_number;
        let (game, tables) = (self.record.game.clone(), context.services.tables.clone());
        let advice = Event::from(play::Message::Graded(Box::new(game.clone()), self.stored));
        Response::from(advice).and(self.grading.start(background::stream(move |sender| {
            let exact = |board: &_, rules| tables.exact(board, rules);
            let mut moves = coach::graded_moves(game, &exact).fuse();
            while sender.is_wanted() {
                let deadline = Instant::now() + GRADING_BATCH;
                let mut batch = Vec::from_iter(moves.next());
                if batch.is_empty() {
                    break;
                }
                while Instant::now() < deadline
                    && let Some(graded) = moves.next()
                {
                    batch.push(graded);
                }
                sender.send(Message::Graded(number, batch));
            }
        })))
    }

    /// Counts from when the last move was due, so that late ticks do not cause drift.
    fn next_due(&self, last: Instant, now: Instant) -> (Instant, Duration) {
        let took = self.record.clock.duration_of(self.game.moves()).map(Duration::from_millis);
        let due = last + took.unwrap_or(Pace::default().tick()).min(LONGEST_WAIT);
        (due, due.saturating_duration_since(now).max(SHORTEST_WAIT))
    }

    fn tick(&mut self, now: Instant) {
        if self.is_playing
            && let Some((mut due, _)) = self.due
        {
            while due <= now + SHORTEST_WAIT && self.game.moves() < self.length {
                self.go_to(self.game.moves() + 1, now);
                (due, _) = self.next_due(due, now);
            }
            self.due = Some((due, due.saturating_duration_since(now).max(SHORTEST_WAIT)));
            self.is_playing = self.game.moves() < self.length;
        } else if self.is_playing {
            self.go_to(
                self.game.moves() + self.pace.per_tick().unwrap_or(UNLIMITED_MOVES_PER_TICK),
                now,
            );
            self.motion.take_if(|_| !self.pace.is_animated());
            self.is_playing = self.game.moves() < self.length;
        }
    }

    fn stop_at(&mut self, moves: usize, now: Instant) {
        self.is_playing = false;
        self.go_to(moves, now);
    }

    /// A single step either way is animated; a jump is not.
    fn go_to(&mut self, moves: usize, now: Instant) {
        let (from, to) = (self.game.moves(), moves.min(self.length));
        let undone = self.game.last_step().filter(|_| to + 1 == from).map(GameEvent::Undone);
        self.game.seek(to);
        let played = self.game.last_step().filter(|_| from + 1 == to).map(GameEvent::Played);
        self.motion = played.or(undone).map(|event| Motion { started: now, event });
    }
}
