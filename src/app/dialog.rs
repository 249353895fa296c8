//! The desktop's file dialogs.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use iced::Task;
use rfd::AsyncFileDialog;

use super::banners::Topic;
use super::{Message, Model};
use crate::language::{Phrase, say};
use crate::ui::banner::Banner;

/// `rfd` reports a missing dialog as a cancelled one, but nobody cancels this fast.
const QUICKEST_CANCEL: Duration = Duration::from_millis(200);

#[derive(Debug, Clone)]
pub enum Answer {
    Chosen(Box<Message>),
    Cancelled,
    NoDialog,
}

#[derive(Debug)]
pub enum Question {
    Open,
    SaveAs(&'static str),
}

impl Model {
    pub(super) fn ask_for_file(
        &mut self,
        title: Phrase,
        question: Question,
        then: impl FnOnce(PathBuf) -> Message + Send + 'static,
    ) -> Task<Message> {
        if std::mem::replace(&mut self.window.is_choosing_file, true) {
            return Task::none();
        }
        let title = self.language().write(title);
        let ask = async move {
            let (dialog, asked) = (AsyncFileDialog::new().set_title(title), Instant::now());
            let file = match question {
                Question::Open => dialog.pick_file().await,
                Question::SaveAs(name) => dialog.set_file_name(name).save_file().await,
            };
            match file {
                Some(file) => Answer::Chosen(Box::new(then(file.path().to_owned()))),
                None if asked.elapsed() < QUICKEST_CANCEL => Answer::NoDialog,
                None => Answer::Cancelled,
            }
        };
        Task::perform(ask, Message::Dialog)
    }

    pub(super) fn take_answer(&mut self, answer: Answer) -> Task<Message> {
        self.window.is_choosing_file = false;
        match answer {
            Answer::Chosen(message) => return self.update(*message),
            Answer::Cancelled => {}
            Answer::NoDialog => {
                self.banners.show(Topic::Transfer, Banner::warning(say!("no-dialog")));
            }
        }
        Task::none()
    }
}
