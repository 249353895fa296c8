//! What a screen, a feature or a task asks of the app.

use game_core::Tile;
use i18n::Phrase;
use iced::Task;

use super::navigation::ScreenId;
use super::notices::{Notice, Topic};
use super::screen::{News, Response};
use super::{Message, Model, Place, Subject, launch, solver};
use crate::keys::Command;
use crate::platform::sound::Sound;
use crate::platform::window::SavedWindowState;
use crate::settings::Setting;
use crate::{play, puzzles, share, themes};

#[derive(Debug, Clone)]
pub enum Event {
    /// Goes back to where the player came from.
    Close,
    CloseAll,
    /// Runs a command as if given on the board. Back from a place that it opens returns to the
    /// sender.
    Command(Command),
    /// Closes every screen, then handles the event.
    CloseAllAnd(Box<Self>),
    Open(Place, Subject),
    /// Closes the sender and opens a place instead.
    Replace(Place),
    Change(Vec<Setting>),
    /// Shows a notice, or with `None` withdraws the one on that topic.
    Notice(Topic, Option<Box<Notice>>),
    Sound(Sound),
    /// Sends news to the board and to every open screen.
    Announce(News),
    Play(Box<play::Message>),
    Puzzles(Box<puzzles::Message>),
    Themes(Box<themes::Message>),
    Share(Box<share::Message>),
    Solver(solver::Message),
    /// The folder in which a file was chosen, to remember for the next dialog.
    DialogFolder(String),
    /// The results of the task for which input was held.
    Awaited(Vec<Self>),
    /// Ends the program. Sent once everything has been written.
    Exit,
}

impl Event {
    pub fn open(place: Place) -> Self {
        Self::Open(place, Subject::Current)
    }

    /// Closes every screen, then runs the command on the board.
    pub fn on_board(command: Command) -> Self {
        Self::CloseAllAnd(Box::new(Self::Command(command)))
    }

    pub fn change(setting: Setting) -> Self {
        Self::Change(vec![setting])
    }

    pub fn notice(topic: Topic, notice: Notice) -> Self {
        Self::Notice(topic, Some(Box::new(notice)))
    }

    /// A notice of why the player's request cannot be met.
    pub fn refusal(reason: Phrase) -> Self {
        Self::notice(Topic::Outcome, Notice::warning(reason.opening()))
    }
}

impl From<play::Message> for Event {
    fn from(message: play::Message) -> Self {
        Self::Play(Box::new(message))
    }
}

impl From<puzzles::Message> for Event {
    fn from(message: puzzles::Message) -> Self {
        Self::Puzzles(Box::new(message))
    }
}

impl From<themes::Message> for Event {
    fn from(message: themes::Message) -> Self {
        Self::Themes(Box::new(message))
    }
}

impl From<share::Message> for Event {
    fn from(message: share::Message) -> Self {
        Self::Share(Box::new(message))
    }
}

impl Model {
    /// `sender` is the screen that sent the event, if any.
    pub(super) fn on_event(&mut self, event: Event, sender: Option<ScreenId>) -> Task<Message> {
        let services = &mut self.services;
        let response = match event {
            Event::Close => return self.close(sender),
            Event::CloseAll => return self.close_screens(|_| true),
            Event::Command(command) => return self.on_command(command),
            Event::CloseAllAnd(event) => {
                return Task::batch([self.close_screens(|_| true), self.on_event(*event, None)]);
            }
            Event::Open(place, subject) => return self.open(place, subject),
            Event::Replace(place) => {
                let closing = self.close_screens(|open| Some(open.id) == sender);
                return Task::batch([closing, self.open(place, Subject::Current)]);
            }
            Event::Change(settings) => self.change_settings(settings),
            Event::Notice(topic, notice) => {
                match notice {
                    Some(notice) => services.notices.show(topic, *notice),
                    None => services.notices.withdraw(topic),
                }
                Response::none()
            }
            Event::Sound(sound) => {
                services.play_sound(sound);
                Response::none()
            }
            Event::Announce(news) => {
                let board = self.play.on_news(&news, services).map(Message::Event);
                return Task::batch([board, self.tell_every_screen(&news)]);
            }
            Event::Play(message) => {
                if message.asks_for_game() {
                    self.puzzles.leave(services);
                }
                self.play.update(*message, services)
            }
            Event::Puzzles(message) => {
                if matches!(*message, puzzles::Message::Open(_)) {
                    self.play.pause(services);
                }
                self.puzzles.update(*message, services)
            }
            Event::Themes(message) => self.themes.update(*message, services),
            Event::Share(message) => share::update(*message, self.context()),
            Event::Solver(message) => self.solver.update(message, services),
            Event::DialogFolder(folder) => {
                let dialog_folder = Some(folder);
                services.remember_window(|saved| SavedWindowState { dialog_folder, ..saved });
                Response::none()
            }
            Event::Awaited(events) => return self.release_input(events),
            Event::Exit => return launch::exit(),
        };
        self.respond(response, sender)
    }

    pub(super) fn respond(
        &mut self,
        Response { task, event }: Response<Event>,
        sender: Option<ScreenId>,
    ) -> Task<Message> {
        let next = event.map(|event| self.on_event(event, sender));
        Task::batch([task.map(Message::Event)].into_iter().chain(next))
    }

    fn change_settings(&mut self, settings: Vec<Setting>) -> Response<Event> {
        let services = &mut self.services;
        let volume = services.settings.volume();
        for setting in settings {
            services.settings.apply(setting.clone());
            services.storage.change_setting(setting);
        }
        crate::ui::font::load_for(services.language());
        // Play a sample at the new volume.
        if services.settings.volume() != volume {
            services.play_sound(Sound::Merge(vec![Tile::from_rank(6)]));
        }
        Response::none()
    }

    fn release_input(&mut self, awaited: Vec<Event>) -> Task<Message> {
        self.services.held_input.end_wait(&mut self.services.notices);
        let mut tasks = Vec::from_iter(awaited.into_iter().map(|event| self.on_event(event, None)));
        while let Some(held) = self.services.held_input.release() {
            tasks.push(self.update(held));
        }
        Task::batch(tasks)
    }
}
