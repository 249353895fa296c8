//! A screen's copy of the player's learning. Each screen loads its own from storage.

use coach::Findings;
use game_core::Mode;
use iced::Task;
use jiff::civil::Date;
use library::GameEntry;
use library::record::GameId;
use store::Paths;
use store::merge::Change;

use super::learning::Learning;
use super::rating::Rating;
use super::{Lesson, course, schedule, study};
use crate::app::Place;
use crate::app::screen::Context;
use crate::platform::background::{Job, ResultSender};
use crate::play::BiggestTiles;
use crate::storage::Tables;

#[derive(Debug, Default)]
pub struct Learner {
    /// `None` until loaded.
    pub learning: Option<Learning>,
    /// The value of the player's biggest tile in the classic game.
    pub biggest_tile: u64,
    /// The last game that was finished, in any mode and from anywhere.
    pub last_game: Option<GameId>,
    /// The latest finished games in the mode that was last played out, newest first.
    /// `None` until they are listed.
    pub recent_games: Option<Vec<GameId>>,
    /// How many of the recent games have yet to be studied.
    pub games_to_study: usize,
    pub study: Job,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Study {
    Nothing,
    RecentGames,
}

#[derive(Debug, Clone)]
pub enum Message {
    Loaded(Box<Learning>, Study),
    BiggestTile(u64),
    LastGame(GameId),
    /// The recent games, and how many of them will be studied.
    Listed(Vec<GameId>, usize),
    Studied(Box<Learning>),
}

impl Learner {
    /// Reads what has been learned, and then studies what is asked for.
    pub fn load(study: Study, context: Context<'_>) -> Task<Message> {
        let stored = context.services.storage.load().map(Option::unwrap_or_default);
        let tiles = context.services.storage.load::<BiggestTiles>().map(Option::unwrap_or_default);
        let biggest = tiles.map(|tiles| Message::BiggestTile(tiles.in_mode(Mode::default())));
        biggest.chain(stored.map(move |learning| Message::Loaded(Box::new(learning), study)))
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Task<Message> {
        match message {
            Message::BiggestTile(value) => self.biggest_tile = value,
            Message::LastGame(id) => self.last_game = Some(id),
            Message::Loaded(stored, study) => {
                // Merge, because a change may have been made while loading.
                let known = self.learning.get_or_insert_default();
                known.add(&stored);
                if study == Study::RecentGames {
                    let (known, today) = (known.clone(), context.today);
                    let tables = context.services.tables.without_fault_reports();
                    return self.study.start(context.services.storage.read(
                        move |paths, sender| {
                            study_recent(paths, &known, tables, today, sender);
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

    pub fn rating(&self) -> Rating {
        self.learning.as_ref().and_then(|learning| learning.rating).unwrap_or_default()
    }

    /// The lesson that the last studied game calls for, unless it is done.
    pub fn lesson_of_last_game(&self) -> Option<usize> {
        let game = self.learning.as_ref()?.game(*self.recent_games.as_ref()?.first()?)?;
        let is_due =
            |lesson: &Lesson| game.lesson.as_ref() == Some(&lesson.name) && !self.has_done(lesson);
        course().iter().position(is_due)
    }

    pub fn due_count(&self, today: Date) -> usize {
        self.learning.as_ref().map_or(0, |learning| schedule::due(learning, today).len())
    }

    /// The one thing to do next: the last game's lesson, the player's own mistakes, the next lesson
    /// at the player's level, or else practice.
    pub fn next_place(&self, today: Date) -> Place {
        let level = course::first_lesson_for(self.biggest_tile);
        let at_level =
            self.next_lesson(level).filter(|&index| index >= level && self.due_count(today) == 0);
        self.lesson_of_last_game().or(at_level).map_or(Place::Practice, Place::Lesson)
    }

    /// The first lesson that is not done, starting at `from` and wrapping round.
    pub fn next_lesson(&self, from: usize) -> Option<usize> {
        (from..course().len()).chain(0..from).find(|&index| !self.has_done(&course()[index]))
    }
}

fn study_recent(
    paths: &Paths,
    known: &Learning,
    tables: Tables,
    today: Date,
    sender: &ResultSender<Message>,
) {
    let batches = library::list_games(paths).take_while(|_| sender.is_wanted());
    // Studying an unfinished game would be advice.
    let is_played_out = |game: &GameEntry| {
        !game.is_deleted
            && game.summary.is_finished
            && game.summary.moves > 0
            && coach::can_grade(game.summary.mode.rules)
    };
    let mut games = batches.flat_map(|batch| batch.entries).filter(is_played_out).peekable();
    games.peek().map(|last| sender.send(Message::LastGame(last.id)));
    let mut own = games.filter(study::is_studied).peekable();
    let mode = own.peek().map(|last| last.summary.mode);
    let recent = Vec::from_iter(
        own.filter(|game| Some(game.summary.mode) == mode).take(study::RECENT_GAMES),
    );
    let unstudied = Vec::from_iter(recent.iter().filter(|game| !study::is_up_to_date(known, game)));
    sender.send(Message::Listed(recent.iter().map(|game| game.id).collect(), unstudied.len()));
    for entry in unstudied.into_iter().take_while(|_| sender.is_wanted()) {
        let record = library::read_game(paths, entry.id).filter(|record| record.is_finished());
        let learned = record.and_then(|record| {
            let exact = |board: &_, rules| tables.exact(board, rules);
            let findings = Findings::of(&record.game, &exact, &|| sender.is_wanted())?;
            Some(study::change(entry.id, &record.game, &findings, today))
        });
        sender.send(Message::Studied(Box::new(learned.unwrap_or_default())));
    }
}
