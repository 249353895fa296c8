//! The notices that wait for the player, shown one at a time.

use crate::ui::{Banner, Element, ViewContext};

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
pub struct Banners(Vec<(Topic, Banner<super::Message>)>);

#[derive(Debug, Clone)]
pub enum Message {
    Show(Topic, Box<Banner<super::Message>>),
    Accept,
    Dismiss,
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Banners(message)
    }
}

/// For background work, which can show a banner only by a message.
pub fn show(topic: Topic, banner: Banner<super::Message>) -> super::Message {
    Message::Show(topic, Box::new(banner)).into()
}

impl Banners {
    /// Returns the offer that the player has taken.
    pub fn update(&mut self, message: Message) -> Option<super::Message> {
        match message {
            Message::Show(topic, banner) => self.show(topic, *banner),
            Message::Accept => {
                return Some(self.0.pop_if(|(_, it)| it.offer.is_some())?.1.offer?.1);
            }
            Message::Dismiss => drop(self.0.pop()),
        }
        None
    }

    pub fn show(&mut self, topic: Topic, banner: Banner<super::Message>) {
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

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn view<'a>(
        &'a self,
        ui: ViewContext<'a>,
        has_keys: bool,
    ) -> Option<Element<'a, super::Message>> {
        let ((_, banner), waiting) = self.0.split_last()?;
        Some(banner.view(
            waiting.len(),
            ui,
            has_keys,
            [Message::Accept, Message::Dismiss].map(Into::into),
        ))
    }
}
