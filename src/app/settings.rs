//! The effects behind the settings, the keys and the help.

use iced::Task;

use super::{Message, Model, Screen};
use crate::screen::keys::{self, Keys};
use crate::screen::{help, settings};
use crate::settings::Setting;

impl Model {
    pub(super) fn in_settings(&mut self, action: settings::Action) -> Task<Message> {
        match action {
            settings::Action::Set(setting) => self.change_setting([setting]),
            settings::Action::Keys => self.go(Screen::Keys(Keys::default())),
            settings::Action::Close => self.go(Screen::Play),
        }
    }

    pub(super) fn in_keys(&mut self, action: keys::Action) -> Task<Message> {
        match action {
            keys::Action::Bind(command, key) => {
                self.change_setting([Setting::Key(command, Some(key))])
            }
            keys::Action::Reset => {
                let keys = self.settings.keys.clone();
                self.change_setting(keys.changed().map(|(command, _)| Setting::Key(command, None)))
            }
            keys::Action::Close => self.go(Screen::Settings),
        }
    }

    pub(super) fn in_help(&mut self, action: help::Action) -> Task<Message> {
        match action {
            help::Action::Scroll(scroll) => scroll.perform(),
            help::Action::Keys => self.go(Screen::Keys(Keys::default())),
            help::Action::Close => self.show_help(false),
        }
    }

    pub(super) fn show_help(&mut self, is_shown: bool) -> Task<Message> {
        self.turn_page(is_shown);
        Task::none()
    }

    fn change_setting(&mut self, settings: impl IntoIterator<Item = Setting>) -> Task<Message> {
        for setting in settings {
            self.settings.apply(setting.clone());
            self.saver.change(setting);
        }
        Task::none()
    }
}
