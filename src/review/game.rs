//! The game's own line: its story, a moment to try again, and all of its moves.

mod grading;
mod graph;
mod moment;
mod moves;
mod playback;
mod story;
mod view;

use std::time::Duration;

use coach::exact::Solvable;
use coach::{Drill, Moment};
use game_core::{Action, Direction, Game, Tile};
use graph::Zoom;
use library::record::{Credit, GameId, Record};
use playback::Playback;

use crate::app::screen::{Context, News, Response, takes_commands};
use crate::app::{Event, Place, Subject};
use crate::keys::{Command, Key, Press};
use crate::learn::exercise::{self, Challenge, Exercise};
use crate::play;
use crate::ui::list::{self, List};

pub struct GameReview {
    playback: Playback,
    actions: Vec<Action>,
    /// Each new biggest tile, and the move that made it.
    milestones: Vec<(usize, Tile)>,
    /// The id of a game opened from You.
    stored: Option<GameId>,
    /// `None` until the coach is asked.
    grades: Option<grading::Grades>,
    part: Part,
    /// Whether the boards after the next move and after a better one are shown.
    is_comparing: bool,
    /// Whether the player has yet to choose a place, so that the story may choose it.
    is_untouched: bool,
    lists_only_mistakes: bool,
    list: List,
    zoom: Zoom,
}

enum Part {
    Story,
    Trying(Box<Exercise>),
    Moves,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Tick,
    List(list::Event),
    Seek(usize),
    /// From the grading with this number.
    Graded(u32, grading::Progress),
    /// The solver's table for this board is ready, so the grades may now be exact.
    Solved,
    Try,
    Exercise(exercise::Message),
    Compare(bool),
    ShowMoves,
    OnlyMistakes(bool),
    ZoomIn(bool),
    PlayFromHere,
    Lesson(usize),
    Drill,
}

takes_commands!(Message);

impl GameReview {
    pub fn at_end(record: Record, stored: Option<GameId>) -> Self {
        let game = &record.game;
        Self {
            actions: game.actions().take(game.moves()).collect(),
            milestones: game.milestones(),
            playback: Playback::new(record),
            stored,
            grades: None,
            part: Part::Story,
            is_comparing: false,
            is_untouched: true,
            lists_only_mistakes: false,
            list: List::default(),
            zoom: Zoom::default(),
        }
    }

    pub fn from_start(record: Record, stored: Option<GameId>) -> Self {
        Self { is_untouched: false, ..Self::at_end(record, stored) }
    }

    pub fn on_open(&mut self, context: Context<'_>) -> Response<Message> {
        match self.is_untouched {
            true if self.playback.record.is_finished() => self.grade(context),
            true => Response::none(),
            false => self.update(Command::Pause.into(), context),
        }
    }

    /// The game at the move that is shown.
    pub fn position(&self) -> &Game {
        &self.playback.game
    }

    pub fn has_coach(&self) -> bool {
        super::has_coach(&self.playback.record.game)
    }

    /// Without the coach, a review is only a replay.
    pub fn place(&self) -> Place {
        if self.has_coach() { Place::Review } else { Place::Replay }
    }

    /// Whether the coach would count as help: the game counts, can go on, and is not yet graded.
    pub fn is_coach_help(&self) -> bool {
        let record = &self.playback.record;
        self.grades.is_none()
            && !record.is_finished()
            && record.conditions().credit() != Credit::Nothing
    }

    /// Whether playing on from the move that is shown would continue the game itself.
    fn is_at_latest_position(&self) -> bool {
        self.playback.at() == self.playback.length
    }

    /// Marks the game as having had the coach's advice.
    pub fn advised(&self) -> Event {
        play::Message::Advised(Box::new(self.playback.record.game.clone()), self.stored).into()
    }

    /// Whether this move starts another line. The game's own next move does not.
    pub fn is_left_by(&self, direction: Direction) -> bool {
        matches!(self.part, Part::Story)
            && self.has_coach()
            && self.next_move() != Some(direction)
            && self.position().clone().append(direction)
    }

    pub fn stop(&mut self) {
        (self.playback.is_playing, self.playback.motion) = (false, None);
        (self.part, self.is_comparing, self.is_untouched) = (Part::Story, false, false);
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let before = self.playback.at();
        let response = self.handle(message, context).unwrap_or_default();
        if self.playback.at() == before {
            return response;
        }
        (self.is_comparing, self.is_untouched) = (false, false);
        if matches!(self.part, Part::Trying(_)) {
            self.part = Part::Story;
        }
        self.zoom.keep_in_view(self.playback.at(), self.playback.length);
        response.and(self.scroll_to_move().task)
    }

    pub fn message_for(&self, news: &News) -> Option<Message> {
        let is_solvable = Solvable::of(self.position().shape(), self.position().rules()).is_some();
        match news {
            News::Tick => Some(Message::Tick),
            News::Key(Press { key: Key::Character(digit), .. }) => {
                let moment = self.moments().get(digit.to_digit(10)?.checked_sub(1)? as usize)?;
                Some(Message::Seek(moment.number - 1))
            }
            News::BoardSolved if self.grades.is_some() && is_solvable => Some(Message::Solved),
            _ => None,
        }
    }

    pub fn local_commands(&self) -> &'static [Command] {
        use Command::*;
        match self.part {
            Part::Trying(_) => &[StepBack, StepOn],
            _ => &[Pause, RealPace, StepBack, StepOn, NextFilter],
        }
    }

    pub fn tick_interval(&self) -> Option<Duration> {
        match &self.part {
            Part::Trying(exercise) => exercise.tick_interval(),
            _ => self.playback.tick_interval(),
        }
    }

    fn handle(&mut self, message: Message, context: Context<'_>) -> Option<Response<Message>> {
        let (now, is_at_latest_position) = (context.now, self.is_at_latest_position());
        match (message, &mut self.part) {
            (Message::Command(Command::Back), Part::Story) => return Some(Event::Close.into()),
            (Message::Command(Command::Back), part) => *part = Part::Story,
            (Message::Tick, Part::Trying(_)) => {
                return self.handle(Message::Exercise(exercise::Message::Tick), context);
            }
            (
                Message::Command(
                    command @ (Command::Move(_) | Command::Hint | Command::Confirm | Command::Undo),
                ),
                Part::Trying(_),
            ) => {
                return self.handle(Message::Exercise(command.into()), context);
            }
            (Message::Exercise(message), Part::Trying(exercise)) => {
                match exercise.update(message, context) {
                    Some(response) => return Some(response.map(Message::Exercise)),
                    None => self.playback.stop_at(self.next_stop(), now),
                }
            }
            (Message::Exercise(_), _) => {}
            (Message::Command(command), _) => return self.on_command(command, context),
            (Message::Tick, _) => self.playback.tick(now),
            (Message::List(event), _) => {
                return self.list.follow(event).then(|| self.scroll_to_move());
            }
            (Message::Seek(moves), _) => self.playback.stop_at(moves, now),
            (Message::Graded(number, progress), _) => self.take_grades(number, progress, now),
            (Message::Solved, _) => return Some(self.grade(context)),
            (Message::Try, _) => {
                let Moment { board, played, .. } = *self.moment()?.1;
                let exercise = Exercise::new(
                    board,
                    self.position().rules(),
                    Challenge::BetterMove(Some(played)),
                );
                let preparing = exercise.prepare(context).map(Message::Exercise);
                (self.part, self.is_comparing) = (Part::Trying(Box::new(exercise)), false);
                return Some(preparing.into());
            }
            (Message::Compare(is_comparing), _) => self.is_comparing = is_comparing,
            (Message::ShowMoves, part) => *part = Part::Moves,
            (Message::OnlyMistakes(is_on), _) => {
                self.lists_only_mistakes = is_on;
                return Some(self.scroll_to_move());
            }
            (Message::ZoomIn(is_in), _) => {
                self.zoom.step(is_in, self.playback.at(), self.playback.length)
            }
            (Message::PlayFromHere, _) if is_at_latest_position => {
                let resume = |id| play::Message::Stored(id, play::GameAction::Resume).into();
                return Some(self.stored.map_or(Event::CloseAll, resume).into());
            }
            (Message::PlayFromHere, _) => {
                let branch =
                    self.can_play_on().then(|| self.playback.record.branch(self.playback.at()))?;
                return Some(Event::from(play::Message::Start(Box::new(branch))).into());
            }
            (Message::Drill, _) => {
                let drill = Drill::of(self.position().board(), self.position().rules())?;
                return Some(Event::Open(Place::Drill, Subject::Drill(Box::new(drill))).into());
            }
            (Message::Lesson(index), _) => return Some(Event::open(Place::Lesson(index)).into()),
        }
        None
    }

    fn on_command(&mut self, command: Command, context: Context<'_>) -> Option<Response<Message>> {
        let (at, is_list) = (self.playback.at(), matches!(self.part, Part::Moves));
        let arrows_step = is_list || !self.has_coach();
        let target = match command {
            Command::Move(Direction::Left) if arrows_step => at.saturating_sub(1),
            Command::Move(Direction::Right) if arrows_step => at + 1,
            Command::Move(way @ (Direction::Up | Direction::Down)) if is_list => {
                self.neighbouring_row(way == Direction::Down)?
            }
            Command::Move(direction) if self.next_move() == Some(direction) => at + 1,
            Command::PageUp => self.marks().into_iter().rfind(|&mark| mark < at).unwrap_or(0),
            Command::PageDown => {
                self.marks().into_iter().find(|&mark| mark > at).unwrap_or(self.playback.length)
            }
            Command::Review if self.grades.is_none() => {
                self.is_untouched = true;
                return Some(self.grade(context));
            }
            Command::Review => self.next_stop(),
            Command::NextFilter if is_list => {
                return self.handle(Message::OnlyMistakes(!self.lists_only_mistakes), context);
            }
            Command::NextFilter => return self.handle(Message::ShowMoves, context),
            Command::Confirm => return self.handle(self.actions().into_iter().next()?.1, context),
            _ => {
                self.playback.on_command(command, context.now);
                return None;
            }
        };
        self.playback.stop_at(target, context.now);
        None
    }

    fn next_move(&self) -> Option<Direction> {
        self.actions.get(self.playback.at())?.direction()
    }

    fn can_play_on(&self) -> bool {
        // A copy of a game against the clock would show its tiles to come, with hints.
        let is_clock_running =
            self.position().timed().is_some() && !self.playback.record.is_finished();
        !self.position().is_finished() && (!is_clock_running || self.is_at_latest_position())
    }

    /// The places to jump between: the moments, or before any grading each new biggest tile.
    fn marks(&self) -> Vec<usize> {
        match self.grades {
            Some(_) => self.moments().iter().map(|moment| moment.number - 1).collect(),
            None => self.milestones.iter().map(|&(moves, _)| moves).collect(),
        }
    }

    /// The next moment, after the last one the game's end, and from there the first again.
    fn next_stop(&self) -> usize {
        let (at, end) = (self.playback.at(), self.playback.length);
        self.marks().into_iter().find(|&mark| mark > at || at == end).unwrap_or(end)
    }
}
