//! Carries out what the game, the screens and storage ask of the other parts.

use game_core::{Game, Tile};
use iced::Task;

use super::file_dialog::{self, Question};
use super::storage_client::{self, Answer};
use super::toasts::Topic;
use super::{Message, Model, analysis, engine, launch, themes, transfer};
use crate::format::record::{Origin, Record};
use crate::keys::Command;
use crate::language::{Phrase, tr};
use crate::play::{Effect, MOST_MOVES, daily, deal};
use crate::screen::export::ExportChoice;
use crate::screen::learn::Moments;
use crate::screen::replay::Replay;
use crate::screen::{self, Action, Context, GameAction, Layer, Screen};
use crate::settings::ClockMode;
use crate::sound::Sound;
use crate::storage::Destination;
use crate::ui::{Icon, Toast};

/// A macro, so that it borrows only these fields.
macro_rules! context {
    ($model:expr) => {
        Context {
            current: &$model.current,
            learner: $model.tutor.learner(),
            settings: &$model.settings,
            selected_theme: $model.themes.selected(),
            today: ($model.today)(),
            now: ($model.now)(),
        }
    };
}

impl Model {
    pub(super) fn context(&self) -> Context<'_> {
        context!(self)
    }

    pub(super) fn run_effect(&mut self, effect: Effect) -> Task<Message> {
        match effect {
            Effect::Nothing => {}
            Effect::Save => self.storage.save(self.current.record()),
            Effect::Hint => return self.engine.hint(&self.current, self.solver.tables()),
            Effect::TooLong => {
                self.storage.save(self.current.record());
                let text = tr!("autoplay-limit", count = MOST_MOVES);
                self.toasts.show(Topic::Outcome, Toast::info(text));
            }
            Effect::NewGame => {
                let record = self.current.record();
                let was_under_way = record.game.moves() > 0 && !record.is_finished();
                let may_be_a_slip = was_under_way || record.daily.is_some();
                self.start(deal::random(record.game.mode()));
                if may_be_a_slip {
                    self.offer_way_back(Icon::SPARKLES, tr!("new-game-begun"));
                }
            }
            Effect::Continue(record, command) => {
                self.start(*record);
                let task = self.handle_command(command);
                if command == Command::Undo {
                    self.offer_way_back(Icon::INFO, tr!("first-try-kept"));
                }
                return task;
            }
            // A puzzle that was played on its day leads on to today's.
            Effect::AfterDaily(day) => {
                return self.retry_daily(if self.current.is_first_try() {
                    (self.today)()
                } else {
                    day
                });
            }
            Effect::Return => return self.storage.switch(Destination::Previous),
            Effect::Advance => return self.storage.switch(Destination::Next),
        }
        Task::none()
    }

    pub(super) fn open_screen(&mut self, command: Command) -> Task<Message> {
        let opened = screen::open(command, &context!(self));
        opened.map_or_else(Task::none, |(layer, screen)| self.show_screen(layer, screen))
    }

    fn show_screen(&mut self, layer: Layer, screen: Box<dyn Screen>) -> Task<Message> {
        let first_action = screen.on_open();
        self.pause();
        self.navigation.open(layer, screen);
        first_action.map_or_else(Task::none, |action| self.perform(action))
    }

    pub(super) fn update_screens(&mut self, message: screen::Message) -> Task<Message> {
        let actions = self.navigation.update(message, &context!(self));
        let cards = themes::read_cards(&mut self.navigation);
        Task::batch(actions.into_iter().map(|action| self.perform(action)).chain([cards]))
    }

    pub(super) fn perform(&mut self, action: Action) -> Task<Message> {
        match action {
            Action::Close => self.navigation.close_top(),
            Action::Run(command) => {
                self.navigation.close_all();
                return self.handle_command(command);
            }
            Action::CloseAll => self.navigation.close_all(),
            Action::RunHere(command) => return self.handle_command(command),
            Action::Replace(command) => {
                self.navigation.close_top();
                return self.open_screen(command);
            }
            Action::Scroll(scroll) => return scroll.perform(),
            Action::Change(settings) => {
                let (volume, clock) = (self.settings.volume(), self.settings.clock);
                for setting in settings {
                    self.settings.apply(setting.clone());
                    self.storage.saver().change(setting);
                }
                // So that the player hears what was chosen.
                if self.settings.volume() != volume {
                    let sample = Sound::Merge(vec![Tile::from_exponent(6)]);
                    self.speaker.play(sample, self.settings.volume(), (self.now)());
                }
                if clock == ClockMode::Race && !self.is_racing() {
                    return self.storage.end_racing();
                } else if self.settings.clock != clock {
                    return self.read_time_records();
                }
            }
            Action::Play(mode) => {
                return self
                    .storage
                    .switch(Destination::InProgressOr(Box::new(deal::random(mode))));
            }
            Action::PlayDaily(day) => return self.play_daily(day),
            Action::RetryDaily(day) => return self.retry_daily(day),
            Action::ShareDaily(game) => {
                let day = game.daily.unwrap_or((self.today)());
                return self.share_daily(day, &game.board, game.score, game.conditions);
            }
            Action::Start(record) => {
                self.start(*record);
                self.show_board();
            }
            Action::ListGames => {
                let games = |batch| Some(Message::Screen(screen::Message::Games(batch)));
                return self.navigation.run_while_open(self.storage.list_games(games));
            }
            Action::ListWaitingGames => {
                let games = self.storage.waiting_games().map(screen::Message::WaitingGames);
                return self.navigation.run_while_open(games.map(Message::Screen));
            }
            Action::Stored(id, action) => return self.route(Message::Stored(id, action)),
            Action::SetDark(is_dark) => {
                return self.with_themes(|it, parts| it.set_dark(is_dark, parts));
            }
            Action::Review(review, game, stored) => {
                self.note_review_of(&game);
                if let Some(id) = stored {
                    self.storage.saver().run(move |archive| archive.note_advice(id));
                }
                return self.navigation.run_while_open(engine::review(
                    review,
                    *game,
                    self.solver.tables(),
                ));
            }
            Action::All(actions) => {
                return Task::batch(actions.into_iter().map(|it| self.perform(it)));
            }
            Action::Learn(action) => return self.perform_for_learning(action),
            Action::LoadAnalysis => return self.load_analysis(),
            Action::Analyse(change) => return self.analyse(change),
            Action::AnalyseGame(game, stored) => return self.analyse_game(&game, stored),
            Action::CopyPosition(board) => return self.copy_position(&board),
            Action::ReadPosition(text) => return analysis::read_pasted(text),
            Action::OpenPosition(file) => return analysis::read_file(file),
            Action::Paste => {
                let text = iced::clipboard::read().map(Option::unwrap_or_default);
                return text.map(|text| Message::Screen(screen::Message::Pasted(text)));
            }
            Action::Export(record, format) => {
                return self.ask_for_file(transfer::export_question(*record, format));
            }
            Action::Studio(action) => {
                return self.with_themes(|it, parts| it.perform_for_studio(action, parts));
            }
            Action::Gallery(action) => {
                return self.with_themes(|it, parts| it.perform(action, parts));
            }
        }
        Task::none()
    }

    pub(super) fn on_storage_message(&mut self, message: storage_client::Message) -> Task<Message> {
        let answer = self.storage.update(message, &mut self.toasts);
        let mut tasks = Vec::from_iter(answer.map(|answer| self.on_storage_answer(answer)));
        while let Some(held) = self.storage.release() {
            tasks.push(self.update(held));
        }
        Task::batch(tasks)
    }

    fn on_storage_answer(&mut self, answer: Answer) -> Task<Message> {
        match answer {
            Answer::Switched { record, is_by_undo } => {
                let (old, day) = (self.current.record(), record.daily);
                let is_retry = day.is_some()
                    && day == old.daily
                    && self.current.is_first_try()
                    && old.is_finished()
                    && record.origin == Origin::Seeded;
                // Redo goes through the game's own undone moves first.
                let redo = (!record.game.can_redo())
                    .then(|| (Command::Redo.name(), Message::Command(Command::Redo)));
                self.withdraw_game_news();
                self.current.open(record);
                self.current.note_date((self.today)());
                self.show_board();
                if is_by_undo {
                    let toast = Toast::brief(Icon::UNDO, tr!("earlier-game"));
                    self.toasts.show(Topic::UntilMove, Toast { offer: redo, ..toast });
                } else if is_retry {
                    self.offer_way_back(Icon::INFO, tr!("first-try-kept"));
                }
            }
            Answer::Fetched(_, record, GameAction::Export) => {
                // A floating one would lie over the game on the board, which is another.
                return self.show_screen(Layer::Page, Box::new(ExportChoice::new(record)));
            }
            Answer::Fetched(id, record, GameAction::Moments) => {
                return self
                    .show_screen(Layer::Page, Box::new(Moments::new(record.game, Some(id))));
            }
            Answer::Fetched(id, record, action) => {
                self.navigation.open(Layer::Page, Box::new(Replay::new(record, Some(id))));
                if action == GameAction::Review {
                    return self.update_screens(Command::Review.into());
                }
            }
            Answer::Moved { id, is_deleted, replacement } => {
                let is_current = replacement.is_some();
                if let Some(record) = replacement {
                    self.current.open(record);
                }
                self.toasts.withdraw(Topic::Game);
                if is_deleted {
                    let undo = Message::Stored(
                        id,
                        if is_current { GameAction::Reopen } else { GameAction::Restore },
                    );
                    let toast = Toast::brief(Icon::DELETE, tr!("deleted"));
                    self.toasts.show(Topic::Game, toast.offering(Command::Undo.name(), undo));
                }
                return self.update_screens(screen::Message::GameMoved {
                    id,
                    is_deleted,
                    is_current,
                });
            }
            Answer::RacingEnded(interrupted) => self.resume_after_racing(interrupted),
            Answer::UnsavedThemes(unsaved) => {
                return self.with_themes(|themes, parts| themes.note_unsaved(unsaved, parts));
            }
            Answer::Bests(bests) => self.current.merge_bests(&bests),
            Answer::Failed(notice) => {
                self.toasts.show(Topic::Outcome, Toast::warning(notice.phrase()))
            }
            Answer::ReadyToQuit => return launch::exit(),
        }
        Task::none()
    }

    /// Grades for a game are advice for the one on the board, if that has the same tiles.
    pub(super) fn note_review_of(&mut self, reviewed: &Game) {
        if reviewed.moves() > 0 && self.current.note_advice_on(reviewed) {
            self.storage.save(self.current.record());
        }
    }

    pub(super) fn start(&mut self, record: Record) {
        self.withdraw_game_news();
        self.current.start(record.clone());
        self.storage.saver().run(|archive| drop(archive.start(record)));
    }

    pub(super) fn start_from_outside(&mut self, record: Record, news: Phrase) -> Task<Message> {
        let is_replay = record.game.listed_tiles().next().is_some();
        let task = self.perform(Action::Start(Box::new(record)));
        self.toasts.withdraw(Topic::Outcome);
        self.offer_way_back(Icon::CHECK, news);
        match is_replay {
            true => Task::batch([task, self.perform(Action::Run(Command::Replay))]),
            false => task,
        }
    }

    /// The code of a daily puzzle opens that day's, so that a first try counts as one.
    pub(super) fn take_challenge(&mut self, game: Game) -> Task<Message> {
        match daily::day_of(&game, (self.today)()) {
            Some(day) => self.play_daily(day),
            None => {
                self.start_from_outside(Record::from(game).into_practice(), tr!("challenge-begun"))
            }
        }
    }

    /// A toast whose Undo leads to the game before this one.
    fn offer_way_back(&mut self, icon: Icon, news: Phrase) {
        let toast = Toast::brief(icon, news).offering(Command::Undo.name(), Message::EarlierGame);
        self.toasts.show(Topic::UntilMove, toast);
    }

    pub(super) fn withdraw_game_news(&mut self) {
        self.toasts.withdraw(Topic::Game);
        self.toasts.withdraw(Topic::UntilMove);
    }

    pub(super) fn ask_for_file(&self, question: Question) -> Task<Message> {
        file_dialog::ask(question, self.language(), &self.window)
    }

    pub(super) fn show_board(&mut self) {
        self.pause();
        self.navigation.close_all();
    }

    /// For any change of screen.
    fn pause(&mut self) {
        self.current.pause();
        self.engine.cancel();
        self.toasts.withdraw(Topic::Autoplay);
        self.toasts.withdraw_brief();
    }
}
