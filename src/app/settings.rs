//! The effects behind the settings, the keys and the help.

use iced::Task;

use super::{Message, Model, Screen};
use crate::preferences::Preference;
use crate::screen::keys::{self, Keys};
use crate::screen::{help, settings};
use crate::storage::Setting;

impl Model {
    pub(super) fn in_settings(&mut self, action: settings::Action) -> Task<Message> {
        match action {
            settings::Action::Set(preference) => self.prefer([preference]),
            settings::Action::Keys => self.go(Screen::Keys(Keys::default())),
            settings::Action::Close => self.go(Screen::Play),
        }
    }

    pub(super) fn in_keys(&mut self, action: keys::Action) -> Task<Message> {
        match action {
            keys::Action::Bind(command, key) => self.prefer([Preference::Key(command, Some(key))]),
            keys::Action::Reset => {
                let keys = self.preferences.keys.clone();
                self.prefer(keys.changed().map(|(command, _)| Preference::Key(command, None)))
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

    fn prefer(&mut self, preferences: impl IntoIterator<Item = Preference>) -> Task<Message> {
        for preference in preferences {
            self.preferences.set(preference);
            self.saver.change(Setting::Preference(preference));
        }
        Task::none()
    }
}
