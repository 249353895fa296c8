//! A screen's copy of the player's learning. Each screen loads its own from storage.

use coach::Findings;
use game_core::Mode;
use iced::Task;
use jiff::civil::Date;
use library::record::GameId;
use store::Paths;
use store::merge::Change;

use super::learning::Learning;
use super::{Lesson, course, study};
use crate::app::screen::Context;
use crate::platform::background::{Job, ResultSender};
use crate::storage::Tables;

#[derive(Debug, Default)]
pub struct Learner {
    /// `None` until loaded.
    pub learning: Option<Learning>,
    /// The latest finished games in one mode, newest first. `None` until they are listed.
    pub recent_games: Option<Vec<GameId>>,
    /// How many of the recent games have yet to be studied.
    pub games_to_study: usize,
    pub study: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    /// The stored learning, and the mode whose games are to be studied, if any.
    Loaded(Box<Learning>, Option<Mode>),
    /// The recent games, and how many of them will be studied.
    Listed(Vec<GameId>, usize),
    Studied(Box<Learning>),
}

impl Learner {
    /// Reads what has been learned, and then studies the recent games of `mode`.
    pub fn load(mode: Option<Mode>, context: Context<'_>) -> Task<Message> {
        let stored = context.services.storage.load().map(Option::unwrap_or_default);
        stored.map(move |learning| Message::Loaded(Box::new(learning), mode))
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Task<Message> {
        match message {
            Message::Loaded(stored, mode) => {
                // Merge, because a change may have been made while loading.
                let known = self.learning.get_or_insert_default();
                known.add(&stored);
                if let Some(mode) = mode {
                    let (known, today) = (known.clone(), context.today);
                    let tables = context.services.tables.without_fault_reports();
                    return self.study.start(context.services.storage.read(
                        move |paths, sender| {
                            study_recent(paths, mode, &known, tables, today, sender);
                        },
                    ));
                }
            }
            Message::Listed(games, unstudied) => {
                (self.recent_games, self.games_to_study) = (Some(games), unstudied);
            }
            Message::Studied(learned) => {
                self.games_to_study = self.games_to_study.saturating_sub(1);
                self.save(*learned, context);
            }
        }
        Task::none()
    }

    pub fn save(&mut self, learned: Learning, context: Context<'_>) {
        self.learning.get_or_insert_default().add(&learned);
        context.services.storage.change(Change::adding(learned));
    }

    pub fn has_done(&self, lesson: &Lesson) -> bool {
        self.learning.as_ref().is_some_and(|learning| learning.lessons.contains(&lesson.name))
    }

    /// The first lesson that is not done, starting at `from` and wrapping round.
    pub fn next_lesson(&self, from: usize) -> Option<usize> {
        (from..course().len()).chain(0..from).find(|&index| !self.has_done(&course()[index]))
    }
}

fn study_recent(
    paths: &Paths,
    mode: Mode,
    known: &Learning,
    tables: Tables,
    today: Date,
    sender: &ResultSender<Message>,
) {
    let batches = library::list_games(paths).take_while(|_| sender.is_wanted());
    let games =
        batches.flat_map(|batch| batch.entries).filter(|game| study::is_studied(game, mode));
    let recent = Vec::from_iter(games.take(study::RECENT_GAMES));
    let unstudied = Vec::from_iter(recent.iter().filter(|game| !study::is_up_to_date(known, game)));
    sender.send(Message::Listed(recent.iter().map(|game| game.id).collect(), unstudied.len()));
    for entry in unstudied.into_iter().take_while(|_| sender.is_wanted()) {
        let record = library::read_game(paths, entry.id).filter(|record| record.is_finished());
        let learned = record.and_then(|record| {
            let exact = |board: &_, rules| tables.exact(board, rules);
            let findings = Findings::of(&record.game, &exact, &mut |_| sender.is_wanted())?;
            Some(study::change(entry.id, &record.game, &findings, today))
        });
        sender.send(Message::Studied(Box::new(learned.unwrap_or_default())));
    }
}
