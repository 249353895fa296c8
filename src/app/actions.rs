//! Carries out what the game, the screens and storage ask of the other parts.

use iced::Task;

use super::banners::Topic;
use super::file_dialog::Question;
use super::storage_client::{self, Answer};
use super::transfer::{self, Export};
use super::{Message, Model, engine, launch, themes};
use crate::format::record::Record;
use crate::keys::Command;
use crate::language::{Phrase, tr};
use crate::play::{Effect, MOST_MOVES, deal};
use crate::screen::replay::Replay;
use crate::screen::{self, Action, Context, GameAction, Layer};
use crate::storage::{Destination, Slot};
use crate::ui::Banner;

/// A macro, so that it borrows only these fields.
macro_rules! context {
    ($model:expr) => {
        Context {
            current: &$model.current,
            settings: &$model.settings,
            selected_theme: $model.themes.selected(),
            today: ($model.today)(),
            now: ($model.now)(),
        }
    };
}

impl Model {
    pub(super) fn run_effect(&mut self, effect: Effect) -> Task<Message> {
        match effect {
            Effect::Nothing => {}
            Effect::Save => self.storage.save(self.current.record()),
            Effect::Hint => return self.engine.hint(&self.current),
            Effect::TooLong => {
                self.storage.save(self.current.record());
                let text = tr!("autoplay-limit", count = MOST_MOVES);
                self.banners.show(Topic::Transfer, Banner::info(text));
            }
            Effect::NewGame => self.start(deal::random(self.current.game().mode())),
            Effect::Continue(record, direction) => {
                self.start(*record);
                return self.handle_command(Command::Move(direction));
            }
            Effect::RetryDaily => return self.perform(Action::Play(Slot::Daily)),
            Effect::Return => return self.storage.switch(Destination::Previous),
            Effect::Advance => return self.storage.switch(Destination::Next),
        }
        Task::none()
    }

    pub(super) fn open_screen(&mut self, command: Command) -> Task<Message> {
        let Some((layer, screen)) = screen::open(command, &context!(self)) else {
            return Task::none();
        };
        let first_action = screen.on_open();
        self.pause();
        self.navigation.open(layer, screen);
        first_action.map_or_else(Task::none, |action| self.perform(action))
    }

    pub(super) fn update_screens(&mut self, message: screen::Message) -> Task<Message> {
        let actions = self.navigation.update(&message, &context!(self));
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
            Action::Scroll(scroll) => return scroll.perform(),
            Action::Change(settings) => {
                for setting in settings {
                    self.settings.apply(setting.clone());
                    self.storage.saver().change(setting);
                }
            }
            Action::Play(slot) => {
                let fresh = Box::new(deal::for_slot(slot, (self.today)()));
                return self.storage.switch(Destination::InProgressOr(fresh));
            }
            Action::Start(record) => {
                self.start(*record);
                self.show_board();
            }
            Action::ListGames => {
                let games = |batch| Some(Message::Screen(screen::Message::Games(batch)));
                return self.navigation.run_while_open(self.storage.list_games(games));
            }
            Action::Stored(id, action) => {
                return self.storage.act_on(id, action, self.current.game().mode());
            }
            Action::Review(review, game, stored) => {
                if self.current.note_review_of(&game) {
                    self.storage.save(self.current.record());
                }
                if let Some(id) = stored {
                    self.storage.saver().run(move |archive| archive.note_review(id));
                }
                return self.navigation.run_while_open(engine::review(review, *game));
            }
            Action::ImportTheme => return self.ask_for_file(themes::import_question()),
            Action::Gallery(action) => {
                return self.with_themes(|it, parts| it.perform(action, parts));
            }
        }
        Task::none()
    }

    pub(super) fn on_storage_message(&mut self, message: storage_client::Message) -> Task<Message> {
        let answer = self.storage.update(message, &mut self.banners);
        let mut tasks = Vec::from_iter(answer.map(|answer| self.on_storage_answer(answer)));
        while let Some(held) = self.storage.release() {
            tasks.push(self.update(held));
        }
        Task::batch(tasks)
    }

    fn on_storage_answer(&mut self, answer: Answer) -> Task<Message> {
        match answer {
            Answer::Switched(record) => {
                self.current.open(record);
                self.show_board();
            }
            Answer::Fetched(_, record, GameAction::Export) => {
                return self.ask_for_file(transfer::export_question(record, Export::Game));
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
                return self.update_screens(screen::Message::GameMoved {
                    id,
                    is_deleted,
                    is_current,
                });
            }
            Answer::Bests(bests) => self.current.merge_bests(&bests),
            Answer::Failed(notice) => {
                self.banners.show(Topic::Transfer, Banner::warning(notice.phrase()))
            }
            Answer::ReadyToQuit => return launch::exit(),
        }
        Task::none()
    }

    pub(super) fn start(&mut self, record: Record) {
        self.current.start(record.clone());
        self.storage.saver().run(|archive| drop(archive.start(record)));
    }

    pub(super) fn start_from_outside(&mut self, record: Record, news: Phrase) -> Task<Message> {
        self.banners.show(Topic::Transfer, Banner::info(news));
        self.perform(Action::Start(Box::new(record)))
    }

    pub(super) fn ask_for_file(&mut self, question: Question) -> Task<Message> {
        self.file_dialog.ask(question, self.language(), &self.window)
    }

    pub(super) fn show_board(&mut self) {
        self.pause();
        self.navigation.close_all();
    }

    /// For any change of screen.
    fn pause(&mut self) {
        self.current.pause();
        self.engine.cancel();
        self.banners.withdraw(Topic::Autoplay);
    }
}
