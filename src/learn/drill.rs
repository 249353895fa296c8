//! A position played again and again with fresh tiles, with a grade for each move.

mod ready;
mod verdict;
mod view;

use std::sync::Arc;

use coach::exact::Solution;
use coach::{Drill, GradedMove, Hint};
use game_core::{Board, Direction, Game, Shape};
use i18n::Phrase;
use iced::Task;
pub use ready::{ready_made, summary};
use verdict::Verdict;

use crate::app::screen::{Context, Response, Screen, takes_commands};
use crate::app::{Event, Place, Subject};
use crate::keys::Command;
use crate::platform::background::{self, Job};
use crate::platform::sound::Sound;
use crate::play::{GameEvent, deal};
use crate::ui::board::{Celebration, Motion, Nudge, Occasion};
use crate::ui::{Element, ViewContext};

pub struct DrillScreen {
    drill: Drill,
    attempt: Attempt,
    /// The attempts that reached the goal, and all that have ended or were given up.
    made: u32,
    ended: u32,
    /// If the drill is too large to have one, a search grades the moves.
    solution: Option<Arc<Solution>>,
    /// Meanwhile grades wait, because a search ignores the goal and could contradict the solution.
    is_solving: bool,
    /// From 0 to 1, while a solution that takes a while is worked out.
    progress: Option<f32>,
    solving: Job,
}

struct Attempt {
    /// Its seed tells the attempts apart.
    game: Game,
    end: Option<End>,
    /// Whether the tally has it already.
    is_counted: bool,
    /// The moves that wait for a grade, each with its number and the board before it.
    ungraded: Vec<(usize, Board, Direction)>,
    latest: Option<Verdict>,
    costliest: Option<Verdict>,
    /// The best move, if the player has asked for it.
    answer: Option<Direction>,
    motion: Option<Motion>,
    nudge: Option<Nudge>,
    celebration: Option<Celebration>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum End {
    Made,
    MovedKeptTile,
    NoMove,
}

#[derive(Debug, Clone)]
pub enum Message {
    Command(Command),
    Progress(f32),
    /// `None` if there was too little memory.
    Solved(Option<Arc<Solution>>),
    Graded {
        seed: u64,
        number: usize,
        graded: Box<GradedMove>,
    },
    Answer(Box<Board>, Option<Direction>),
}

takes_commands!(Message);

impl Attempt {
    fn new(drill: Drill) -> Self {
        let game = Game::from_board(drill.rules, drill.board, deal::fresh_seed());
        Self {
            game: game.expect("a drill's board has a tile"),
            end: None,
            is_counted: false,
            ungraded: Vec::new(),
            latest: None,
            costliest: None,
            answer: None,
            motion: None,
            nudge: None,
            celebration: None,
        }
    }

    /// Searches may finish out of order.
    fn note(&mut self, verdict: Verdict) {
        if verdict.is_fault()
            && self.costliest.as_ref().is_none_or(|other| other.loss < verdict.loss)
        {
            self.costliest = Some(verdict.clone());
        }
        if self.latest.as_ref().is_none_or(|other| other.number <= verdict.number) {
            self.latest = Some(verdict);
        }
    }
}

impl DrillScreen {
    pub fn new(subject: Subject) -> Self {
        let [(_, first), ..] = ready_made();
        let drill = if let Subject::Drill(drill) = subject { *drill } else { first };
        let (attempt, solving) = (Attempt::new(drill), Job::default());
        Self {
            drill,
            attempt,
            made: 0,
            ended: 0,
            solution: None,
            is_solving: drill.endgame.is_some(),
            progress: None,
            solving,
        }
    }

    fn play(&mut self, direction: Direction, context: Context<'_>) -> Response<Message> {
        let (now, attempt) = (context.now, &mut self.attempt);
        let board = attempt.game.board();
        let played = attempt.end.is_none() && attempt.game.append(direction);
        let Some(step) = attempt.game.last_step().filter(|_| played) else {
            attempt.nudge = Some(Nudge { direction, started: now });
            return Response::none();
        };
        attempt.end = match () {
            _ if self.drill.is_broken_by(&board, direction) => Some(End::MovedKeptTile),
            _ if self.drill.is_won_by(&step) => Some(End::Made),
            _ => (!self.drill.can_go_on(&step.after)).then_some(End::NoMove),
        };
        let sound = match attempt.end {
            None => GameEvent::Played(step.clone()),
            Some(End::Made) => {
                attempt.celebration = Celebration::new(Occasion::TopTile, &step.after, now);
                GameEvent::TopTile(self.drill.tile)
            }
            Some(_) => GameEvent::Lost,
        };
        attempt.motion = Some(Motion { started: now, event: GameEvent::Played(step) });
        (attempt.nudge, attempt.answer) = (None, None);
        if attempt.end.is_some() {
            self.count_attempt();
        }
        self.attempt.ungraded.push((self.attempt.game.moves(), board, direction));
        let grading = self.grade_waiting_moves(context);
        Response::from(Sound::of(&[sound]).map(Event::Sound)).and(grading)
    }

    fn grade_waiting_moves(&mut self, context: Context<'_>) -> Task<Message> {
        if self.is_solving {
            return Task::none();
        }
        let moves = std::mem::take(&mut self.attempt.ungraded);
        Task::batch(moves.into_iter().map(|played| self.grade(played, context)))
    }

    fn grade(
        &mut self,
        (number, board, played): (usize, Board, Direction),
        context: Context<'_>,
    ) -> Task<Message> {
        let seed = self.attempt.game.seed();
        if let Some(solution) = &self.solution {
            self.attempt.note(Verdict::exact(number, solution, &board, played));
            return Task::none();
        }
        self.search(board, context, move |hint| Message::Graded {
            seed,
            number,
            graded: Box::new(GradedMove::of(&hint, played)),
        })
    }

    fn show_answer(&mut self, context: Context<'_>) -> Task<Message> {
        let board = self.attempt.game.board();
        if let Some(solution) = &self.solution {
            self.attempt.answer = solution.best(&board).map(|(best, _)| best);
            return Task::none();
        }
        let drill = self.drill;
        self.search(board, context, move |hint| {
            let cost = |&direction: &Direction| hint.cost(direction).unwrap_or(0.0);
            let allowed = hint.moves().filter(|&direction| !drill.is_broken_by(&board, direction));
            Message::Answer(Box::new(board), allowed.min_by(|a, b| cost(a).total_cmp(&cost(b))))
        })
    }

    fn search(
        &self,
        board: Board,
        context: Context<'_>,
        answer: impl FnOnce(Hint) -> Message + Send + 'static,
    ) -> Task<Message> {
        let (rules, tables) = (self.drill.rules, context.services.tables.without_fault_reports());
        background::run(move || answer(tables.hint(&board, rules)))
    }

    /// An attempt that is given up, or in which a move is taken back, counts as lost.
    fn count_attempt(&mut self) {
        if self.attempt.game.moves() > 0 && !std::mem::replace(&mut self.attempt.is_counted, true) {
            self.made += u32::from(self.attempt.end == Some(End::Made));
            self.ended += 1;
        }
    }

    /// Goes one move back or, from the attempt's end, to its costliest move, with the answer shown.
    fn go_back(&mut self, context: Context<'_>) -> Task<Message> {
        self.count_attempt();
        let attempt = &mut self.attempt;
        let costliest = attempt.costliest.as_ref().filter(|_| attempt.end.is_some());
        let (number, shows_answer) =
            costliest.map_or((attempt.game.moves(), false), |verdict| (verdict.number, true));
        attempt.game.seek(number.saturating_sub(1));
        attempt.ungraded.retain(|&(waiting, ..)| waiting < number);
        let undone = attempt.costliest.take_if(|verdict| verdict.number >= number);
        (attempt.end, attempt.latest, attempt.answer) =
            (None, undone.filter(|_| shows_answer), None);
        (attempt.motion, attempt.celebration) = (None, None);
        if shows_answer { self.show_answer(context) } else { Task::none() }
    }

    fn retry(&mut self, context: Context<'_>) {
        self.count_attempt();
        let motion = Some(Motion { started: context.now, event: GameEvent::Dealt });
        self.attempt = Attempt { motion, ..Attempt::new(self.drill) };
    }
}

impl Screen for DrillScreen {
    type Message = Message;

    fn title(&self) -> Phrase {
        Place::Drill.name()
    }

    fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        match message {
            Message::Command(Command::Back) => return Event::Close.into(),
            Message::Command(Command::Move(direction)) => return self.play(direction, context),
            Message::Command(Command::Confirm | Command::NewGame) => self.retry(context),
            Message::Command(Command::Undo) => return self.go_back(context).into(),
            Message::Command(Command::Hint) if self.attempt.end.is_none() => {
                return self.show_answer(context).into();
            }
            Message::Progress(share) => self.progress = self.progress.map(|_| share),
            Message::Solved(solution) => {
                (self.solution, self.progress, self.is_solving) = (solution, None, false);
                return self.grade_waiting_moves(context).into();
            }
            Message::Graded { seed, number, graded }
                if seed == self.attempt.game.seed() && number <= self.attempt.game.moves() =>
            {
                self.attempt.note(Verdict::searched(number, &graded));
            }
            Message::Answer(board, best) if *board == self.attempt.game.board() => {
                self.attempt.answer = best;
            }
            Message::Command(_) | Message::Graded { .. } | Message::Answer(..) => {}
        }
        Response::none()
    }

    fn view<'a>(&'a self, ui: ViewContext<'a>, _: Context<'a>) -> Element<'a, Message> {
        self.page(ui).map(Message::Command)
    }

    fn on_open(&mut self, _: Context<'_>) -> Response<Message> {
        let Some(endgame) = self.drill.endgame else { return Response::none() };
        self.progress = (!endgame.size().is_quick()).then_some(0.0);
        let work = background::stream(move |sender| {
            let mut shown = 0;
            let mut go_on = |share: f32| {
                // Each report repaints the window.
                let step = (20.0 * share) as u8;
                if std::mem::replace(&mut shown, step) != step {
                    sender.send(Message::Progress(share));
                }
                sender.is_wanted()
            };
            let has_memory = store::memory::check(endgame.size().bytes() as u64).is_ok();
            let solution = has_memory.then(|| endgame.solve(&mut go_on)).flatten();
            sender.send(Message::Solved(solution.map(Arc::new)));
        });
        self.solving.start(work).into()
    }

    fn shape(&self) -> Shape {
        self.drill.board.shape()
    }
}
