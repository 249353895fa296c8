//! What the screens under Learn ask for.

use coach::{Findings, Puzzle};
use game_core::{Game, Mode};
use iced::{Task, task};
use jiff::civil::Date;

use super::background::{self, ResultSender};
use super::toasts::Topic;
use super::{Message as AppMessage, Model};
use crate::format::learning::Learning;
use crate::format::record::GameId;
use crate::language::tr;
use crate::learn::{Learner, course, study};
use crate::play::deal;
use crate::screen::learn::{LearnAction, LearnMessage};
use crate::sound::Sound;
use crate::storage::{self, Paths, Tables};
use crate::ui::{Icon, Toast};

/// A game's progress is reported in so many steps, each of which repaints the window.
const PROGRESS_STEPS: f32 = 20.0;

#[derive(Debug, Default)]
pub struct Tutor {
    learner: Learner,
    /// Of the recent games. It stops when this is dropped.
    study: Option<task::Handle>,
}

#[derive(Debug, Clone)]
pub enum Message {
    /// With the mode whose games are to be studied, if any.
    Loaded(Box<Learning>, Option<Mode>),
    /// The recent games, and how many of them will be studied.
    Listed(Vec<GameId>, usize),
    Studied(Box<Learning>),
}

impl From<Message> for AppMessage {
    fn from(message: Message) -> Self {
        Self::Learning(message)
    }
}

fn for_screen(message: LearnMessage) -> AppMessage {
    AppMessage::Screen(message.into())
}

impl Tutor {
    pub fn learner(&self) -> &Learner {
        &self.learner
    }

    /// Play has the processor to itself.
    pub fn stop_studying(&mut self) {
        self.study = None;
    }
}

impl Model {
    pub(super) fn perform_for_learning(&mut self, action: LearnAction) -> Task<AppMessage> {
        let tables = self.solver.tables().without_lack();
        match action {
            LearnAction::Load(mode) => {
                if mode.is_some() {
                    (self.tutor.study, self.tutor.learner.recent_games) = (None, None);
                }
                let stored = background::on_saver(self.storage.saver(), |it| it.learning());
                return stored.map(move |it| Message::Loaded(Box::new(it), mode).into());
            }
            LearnAction::Keep(change) => self.keep_learning(*change),
            LearnAction::Prepare(game, more_moves) => {
                return background::run(move || {
                    let exact = |board: &_, rules| tables.exact(board, rules);
                    for_screen(LearnMessage::Prepared(Box::new(Puzzle::new(
                        &game, more_moves, &exact,
                    ))))
                });
            }
            LearnAction::Generate(count) => {
                let seed = deal::fresh_seed();
                return self.navigation.run_while_open(background::stream(move |sender| {
                    let mut boards = coach::generated_boards(seed).take(count);
                    boards.all(|it| sender.send(for_screen(LearnMessage::Generated(Box::new(it)))));
                }));
            }
            LearnAction::Find(game) => {
                self.note_review_of(&game);
                return self.navigation.run_while_open(find(*game, tables));
            }
            LearnAction::Remind(lesson) => {
                let reminder = tr!("reminder", title = course()[lesson].title());
                self.toasts.show(Topic::Game, Toast::brief(Icon::LEARN, reminder));
            }
            LearnAction::Sound(event) => {
                if let Some(sound) = Sound::of(&[*event]) {
                    self.speaker.play(sound, self.settings.volume(), (self.now)());
                }
            }
        }
        Task::none()
    }

    pub(super) fn update_learning(&mut self, message: Message) -> Task<AppMessage> {
        let learner = &mut self.tutor.learner;
        let mut task = Task::none();
        match message {
            Message::Loaded(stored, mode) => {
                // A change may have been made since this was asked for.
                let known = learner.learning.get_or_insert_default();
                known.add(&stored);
                if let Some(mode) = mode.filter(|_| !self.navigation.is_playing()) {
                    let (known, tables, today) =
                        (known.clone(), self.solver.tables().without_lack(), (self.today)());
                    let work = move |paths: &_, sender: &_| {
                        study_recent(paths, mode, &known, tables, today, sender)
                    };
                    let (study, handle) = self.storage.read(work).abortable();
                    (task, self.tutor.study) = (study, Some(handle.abort_on_drop()));
                }
            }
            Message::Listed(games, unstudied) => {
                (learner.recent_games, learner.games_to_study) = (Some(games), unstudied);
            }
            Message::Studied(change) => {
                learner.games_to_study = learner.games_to_study.saturating_sub(1);
                self.keep_learning(*change);
            }
        }
        self.navigation.repaint();
        task
    }

    fn keep_learning(&mut self, change: Learning) {
        self.tutor.learner.learning.get_or_insert_default().add(&change);
        self.storage.saver().run(move |archive| archive.add_learning(change));
    }
}

fn find(game: Game, tables: Tables) -> Task<AppMessage> {
    background::stream(move |sender| {
        let mut reported = 0.0;
        let findings =
            Findings::of(&game, &|board, rules| tables.exact(board, rules), &mut |share| {
                if share - reported >= 1.0 / PROGRESS_STEPS {
                    reported = share;
                    sender.send(for_screen(LearnMessage::Finding(share)));
                }
                sender.is_wanted()
            });
        findings.map(|it| sender.send(for_screen(LearnMessage::Found(Box::new(it)))));
    })
}

fn study_recent(
    paths: &Paths,
    mode: Mode,
    known: &Learning,
    tables: Tables,
    today: Date,
    sender: &ResultSender<AppMessage>,
) {
    let batches = storage::list_games(paths).take_while(|_| sender.is_wanted());
    let games = batches.flat_map(|batch| batch.entries).filter(|it| study::is_studied(it, mode));
    let recent = Vec::from_iter(games.take(study::RECENT_GAMES));
    let unstudied = Vec::from_iter(recent.iter().filter(|it| !study::is_up_to_date(known, it)));
    sender.send(Message::Listed(recent.iter().map(|it| it.id).collect(), unstudied.len()).into());
    for entry in unstudied.into_iter().take_while(|_| sender.is_wanted()) {
        let change =
            storage::read_game(paths, entry.id).filter(|it| it.is_finished()).and_then(|record| {
                let exact = |board: &_, rules| tables.exact(board, rules);
                let findings = Findings::of(&record.game, &exact, &mut |_| sender.is_wanted())?;
                Some(study::change(entry.id, &record.game, &findings, today))
            });
        sender.send(Message::Studied(Box::new(change.unwrap_or_default())).into());
    }
}
