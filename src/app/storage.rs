//! The window's side of the saving thread, as tasks.

use std::sync::mpsc;

use i18n::tr;
use iced::Task;
use iced::futures::channel::oneshot;
use library::GameBatch;
use store::merge::Change;
use store::{Document, Paths};

use super::Event;
use super::notices::{Notice, Topic};
use super::services::Outbox;
use crate::platform::background::{self, ResultSender};
use crate::play::{self, GameAction};
use crate::settings::Setting;
use crate::storage::{Archive, Saver, StorageEvent};
use crate::themes;

pub struct Storage {
    pub(super) saver: Saver,
    pub paths: Paths,
    pub(super) outbox: Outbox,
}

impl Storage {
    /// Jobs run in order, and whatever they change is written straight afterwards.
    pub fn run(&self, job: impl FnOnce(&mut Archive) + Send + 'static) {
        self.saver.run(job);
    }

    /// Runs a job, and yields its result.
    pub fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Archive) -> T + Send + 'static,
    ) -> Task<T> {
        let (reply, answer) = oneshot::channel();
        self.run(move |archive| drop(reply.send(job(archive))));
        Task::future(answer).then(|answer| answer.map_or_else(|_| Task::none(), Task::done))
    }

    /// Yields a feature's stored document, or `None` if there is none yet.
    pub fn load<T: Document>(&self) -> Task<Option<T>> {
        self.ask(Archive::load)
    }

    /// Merges a change into a feature's stored document.
    pub fn change<T: Document>(&self, change: Change<T>) {
        self.run(|archive| archive.change(change));
    }

    pub fn change_setting(&self, setting: Setting) {
        self.run(|archive| archive.change_setting(setting));
    }

    /// Runs `work` on its own thread once this window's changes are written, so that it reads
    /// current files.
    pub fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Paths, &ResultSender<T>) + Send + 'static,
    ) -> Task<T> {
        let (paths, (writing, written)) = (self.paths.clone(), mpsc::channel::<()>());
        self.saver.after_write(|| drop(writing));
        background::stream(move |sender| {
            let _ = written.recv();
            work(&paths, sender);
        })
    }

    /// Yields every game, newest first. Also restores any lost records that the games hold.
    pub fn list_games(&self) -> Task<GameBatch> {
        let outbox = self.outbox.clone();
        self.read(move |paths, sender| {
            library::list_games(paths).all(|mut batch| {
                let now = play::moment();
                batch.entries.iter_mut().for_each(|game| game.summary.stop_if_out_of_time(now));
                let tiles = play::BiggestTiles::of(&batch.entries);
                outbox(play::Message::Counted(batch.bests.clone(), tiles).into());
                sender.send(batch)
            });
        })
    }

    /// Yields once every change so far has been written, or has failed to be.
    pub fn written(&self) -> Task<()> {
        let (writing, written) = oneshot::channel::<()>();
        self.saver.after_write(|| drop(writing));
        Task::future(written).map(drop)
    }
}

/// Registers the documents whose conflict copies are merged at launch, wherever the copies lie.
pub fn register_documents(archive: &mut Archive) {
    archive.register::<crate::review::positions::Analysis>();
    archive.register::<crate::learn::learning::Learning>();
    archive.register::<crate::puzzles::Stars>();
}

/// Translates a report from the saving thread into an app event.
pub fn event_for(event: StorageEvent) -> Event {
    let notice = |topic, notice: Option<Notice>| Event::Notice(topic, notice.map(Box::new));
    match event {
        StorageEvent::Notice(news) => Event::notice(Topic::File, Notice::warning(news.phrase())),
        StorageEvent::Failure(reason) => notice(Topic::Saving, reason.map(Notice::warning)),
        StorageEvent::Stalled(is_stalled) => {
            notice(Topic::SlowDisk, is_stalled.then(|| Notice::info(tr!("busy-saving"))))
        }
        StorageEvent::UnsavedThemes(unsaved) => themes::Message::Unsaved(unsaved).into(),
        StorageEvent::Bests(bests) => play::Message::BestsRaised(bests).into(),
        StorageEvent::OtherGame { id, score } => {
            let news = Notice::info(tr!("other-game", points = tr!("points", count = score)));
            let open = play::Message::Stored(id, GameAction::Resume).into();
            Event::notice(Topic::OtherGame, news.offering(tr!("open-it"), open))
        }
    }
}
