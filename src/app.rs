//! The window's Model, Message, update and view. It routes input and events between the features,
//! which own their state. [`screen`] has the contract that each screen keeps.

mod event;
mod held_input;
mod input;
mod launch;
mod menu;
mod navigation;
pub mod notices;
mod place;
mod rail;
pub mod screen;
mod screens;
mod services;
mod solver;
mod storage;
mod view;

#[cfg(test)]
pub mod tests;

use std::time::Duration;

pub use event::Event;
pub use held_input::Wait;
use iced::{Subscription, Task};
pub use launch::{Launch, Start, run};
use navigation::{Navigation, ScreenId};
pub use place::{Place, Subject};
use screen::{Context, News, Screen};
use screens::AnyMessage;
pub use services::{Services, today};
use solver::Solver;
pub use storage::{Storage, register_documents};

use crate::keys::Command;
use crate::platform::desktop::{self, DesktopStyle};
use crate::platform::reader::{self, Reader};
use crate::platform::window;
use crate::play::Play;
use crate::puzzles::Puzzles;
use crate::settings::Speed;
use crate::storage::StorageEvent;
use crate::themes::{self, Themes};
use crate::ui::LoadedTheme;
use crate::ui::input::Input;

struct Model {
    play: Play,
    /// A puzzle that is open takes the board from the game.
    puzzles: Puzzles,
    /// The screens that lie over the board.
    navigation: Navigation,
    themes: Themes,
    solver: Solver,
    reader: Reader,
    services: Services,
    desktop_style: DesktopStyle,
    /// The files of a drop that has not ended.
    dropped: Vec<std::path::PathBuf>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Input(Input),
    /// A command for the board.
    Command(Command),
    /// From a button of the board, while a panel is open beside it.
    BesidePanel(Command),
    Screen(ScreenId, AnyMessage),
    Event(Event),
    DropEnded,
    /// The top screen's timer has fired.
    Tick,
    /// Input has been held long enough to need a notice.
    StillWaiting,
    Desktop(DesktopStyle),
    Notices(notices::Message),
    Reader(reader::Message),
    Storage(StorageEvent),
    Window(window::Message),
}

impl From<Input> for Message {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

impl From<reader::Message> for Message {
    fn from(message: reader::Message) -> Self {
        Self::Reader(message)
    }
}

impl Model {
    fn update(&mut self, message: Message) -> Task<Message> {
        let Some(message) = self.services.held_input.hold(message) else { return Task::none() };
        self.services.clock.advance(message.may_depend_on_date());
        match message {
            Message::Input(input) => self.on_input(input),
            Message::Command(command) => self.on_command(command),
            Message::BesidePanel(command) => self.on_command_beside_panel(command),
            Message::Screen(id, message) => self.update_screen(id, message),
            Message::Event(event) => self.on_event(event, None),
            Message::DropEnded => self.on_drop(),
            Message::Tick => self.tell_top_screen(&News::Tick).unwrap_or_else(Task::none),
            Message::StillWaiting => {
                self.services.held_input.explain(&mut self.services.notices);
                Task::none()
            }
            Message::Desktop(style) => {
                self.desktop_style = style;
                self.navigation.repaint();
                self.services.remember_window(|saved| style.saved_into(saved));
                self.on_event(themes::Message::Desktop(style).into(), None)
            }
            Message::Notices(message) => {
                let offer = self.services.notices.update(message);
                offer.map_or_else(Task::none, |event| self.update(Message::Event(event)))
            }
            Message::Reader(message) => {
                let title = self.navigation.top().map(|top| top.screen.title());
                self.reader.update(message, title).map(Message::Reader)
            }
            Message::Storage(event) => self.on_event(storage::event_for(event), None),
            Message::Window(message) => self.on_window_message(message),
        }
    }

    fn on_window_message(&mut self, message: window::Message) -> Task<Message> {
        let Services { window, settings, .. } = &mut self.services;
        match message {
            window::Message::Opened(id) => return window.attach(id).map(Message::Window),
            window::Message::Resized(state) => {
                self.services.remember_window(|saved| state.saved_into(saved));
            }
            window::Message::KeyboardLayout(layout, unused) => {
                settings.keys.layout = *layout;
                self.navigation.repaint();
                return unused
                    .map_or_else(Task::none, |press| self.update(Input::Key(press).into()));
            }
            window::Message::Reader(message) => return self.update(Message::Reader(message)),
            #[cfg(target_os = "linux")]
            window::Message::FontsLoaded => {}
        }
        Task::none()
    }

    fn subscription(&self) -> Subscription<Message> {
        // While input is held, ticks would only pile up.
        let timers = self.services.held_input.timer().unwrap_or_else(|| {
            let every = |interval: Option<Duration>| {
                interval.map_or_else(Subscription::none, iced::time::every)
            };
            let top = self.navigation.top();
            Subscription::batch([
                self.puzzles
                    .open()
                    .map_or_else(|| self.play.subscription(), |_| Subscription::none())
                    .map(Message::Event),
                every(top.and_then(|top| top.screen.tick_interval())).map(|_| Message::Tick),
                self.services.notices.timer().map(Message::Notices),
            ])
        });
        Subscription::batch([
            desktop::changes().map(Message::Desktop),
            self.reader.subscription().map(Message::Reader),
            timers,
        ])
    }

    fn context(&self) -> Context<'_> {
        Context::new(&self.play, &self.puzzles, &self.themes, &self.services)
    }

    fn speed(&self) -> Speed {
        let of_system =
            if self.desktop_style.is_motion_reduced { Speed::Off } else { Speed::Normal };
        self.services.settings.animation.unwrap_or(of_system)
    }

    /// The player's theme, unless a screen shows another.
    fn loaded(&self) -> &LoadedTheme {
        let active = self.themes.active();
        self.navigation.screens().rev().find_map(|open| open.screen.theme(active)).unwrap_or(active)
    }
}

impl Message {
    /// Whether the message can lead to anything that depends on the date. A move cannot.
    fn may_depend_on_date(&self) -> bool {
        match self {
            Self::Command(command) | Self::BesidePanel(command) => {
                !matches!(command, Command::Move(_))
            }
            Self::Input(Input::Focused) => true,
            _ => false,
        }
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        drop(self.close_screens(|_| true));
        self.themes.save_pending_choice(&self.services.storage);
    }
}
