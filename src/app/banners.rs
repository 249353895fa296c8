//! The notices that wait for the player, shown one at a time.

use iced::Element;

use super::Message;
use crate::ui::banner::Banner;
use crate::ui::context::ViewContext;

/// A new banner replaces an older one on its topic, except that every file gets its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    File,
    Saving,
    Theme,
    Transfer,
    OtherGame,
    Autoplay,
    Busy,
}

/// The newest is last, and is the one shown.
#[derive(Debug, Default)]
pub struct Banners(Vec<(Topic, Banner<Message>)>);

impl Banners {
    pub fn show(&mut self, topic: Topic, banner: Banner<Message>) {
        if topic == Topic::File {
            // Files are reported most important first.
            self.0.insert(
                self.0.iter().position(|(other, _)| *other == topic).unwrap_or(self.0.len()),
                (topic, banner),
            );
        } else {
            self.withdraw(topic);
            self.0.push((topic, banner));
        }
    }

    pub fn has(&self, topic: Topic) -> bool {
        self.0.iter().any(|(other, _)| *other == topic)
    }

    pub fn withdraw(&mut self, topic: Topic) {
        self.0.retain(|(other, _)| *other != topic);
    }

    pub fn dismiss(&mut self) {
        self.0.pop();
    }

    /// Closes the shown banner if it offers something, and returns that.
    pub fn accept(&mut self) -> Option<Message> {
        let (_, banner) = self.0.pop_if(|(_, banner)| banner.offer.is_some())?;
        banner.offer.map(|(_, message)| message)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn view<'a>(&'a self, ui: ViewContext<'a>, has_keys: bool) -> Option<Element<'a, Message>> {
        let ((_, banner), waiting) = self.0.split_last()?;
        Some(banner.view(
            waiting.len(),
            ui,
            has_keys,
            [Message::AcceptBanner, Message::DismissBanner],
        ))
    }
}
