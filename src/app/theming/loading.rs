//! Reads the chosen theme in the background, one read at a time, and then makes its images.

use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use iced::{Task, task};

use super::Message;
use crate::app::banners::Topic;
use crate::app::screens::Effect;
use crate::app::{Model, Screen, appearance, background};
use crate::theme::{Catalog, Problem, Theme, same_name};
use crate::ui::loaded_theme::{ImageCache, LoadedTheme};

/// How long quitting waits to learn which theme the last "Next theme" chose.
const EXIT_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub struct Loader {
    /// The presses of "Next theme" that no read has answered yet.
    steps: usize,
    /// Counts the loads, so that the results of an earlier one are dropped.
    number: u64,
    state: State,
    /// The present load runs until this is dropped.
    task: Option<task::Handle>,
    images: ImageCache,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum State {
    /// Images may still be on their way, but those can be cancelled.
    Idle,
    Reading,
    /// Something has changed since the read began, so another must follow it.
    Outdated,
}

impl Default for Loader {
    fn default() -> Self {
        Self {
            steps: 0,
            number: 0,
            state: State::Idle,
            task: None,
            images: ImageCache::for_board(),
        }
    }
}

/// A theme's name and skin, or why there are none.
type Outcome = Result<(String, LoadedTheme), Problem>;

/// News from the load with this number.
#[derive(Debug, Clone)]
pub enum Progress {
    Read { number: u64, steps: usize, outcome: Outcome },
    Completed { number: u64, outcome: Outcome },
}

/// Which theme to read: the wanted one, or the usable one that is some steps after it.
struct Query {
    folder: PathBuf,
    wanted: String,
    /// Where to step from if the wanted one has gone.
    shown: String,
    steps: usize,
}

impl Query {
    fn read(&self) -> Result<(String, Theme), Problem> {
        let catalog = Catalog::scan(&self.folder);
        let Some(skipped) = self.steps.checked_sub(1) else {
            return appearance::read(&catalog, &self.wanted);
        };
        let names = catalog.names();
        let position = |name: &str| {
            let exact = names.iter().position(|known| known == name);
            exact.or_else(|| names.iter().position(|known| same_name(known, name)))
        };
        let present = position(&self.wanted).or(position(&self.shown)).unwrap_or(0);
        let after = names.iter().cycle().skip(present + 1).take(names.len() * self.steps);
        let mut usable = after.filter_map(|name| appearance::read(&catalog, name).ok());
        usable.nth(skipped).ok_or_else(|| Problem::new("no theme can be used"))
    }
}

impl Model {
    pub(in crate::app) fn next_theme(&mut self) -> Effect {
        self.appearance.loader.steps += 1;
        self.reload_theme()
    }

    /// Makes a theme, or `SYSTEM`, the choice, whatever was chosen before and is still being read.
    pub(in crate::app) fn select_theme(&mut self, choice: &str) -> Effect {
        self.saver.change(self.appearance.select(choice));
        self.appearance.loader.steps = 0;
        self.banners.withdraw(Topic::Theme);
        self.start_loading()
    }

    pub(super) fn reload_theme(&mut self) -> Effect {
        self.banners.withdraw(Topic::Theme);
        if self.appearance.loader.state == State::Idle {
            return self.start_loading();
        }
        self.appearance.loader.state = State::Outdated;
        Task::none()
    }

    pub(super) fn take_progress(&mut self, progress: Progress) -> Effect {
        let loader = &mut self.appearance.loader;
        match progress {
            Progress::Read { number, steps, outcome } if number == loader.number => {
                let is_outdated = loader.state == State::Outdated;
                loader.state = State::Idle;
                loader.steps -= steps;
                let listing = match &outcome {
                    Ok((name, _)) if steps > 0 => self.stepped_to(name),
                    _ => Task::none(),
                };
                if outcome.is_ok() || !is_outdated {
                    self.show_outcome(outcome);
                }
                if is_outdated { Task::batch([listing, self.start_loading()]) } else { listing }
            }
            Progress::Completed { number, outcome } if number == loader.number => {
                self.show_outcome(outcome);
                Task::none()
            }
            _ => Task::none(),
        }
    }

    fn start_loading(&mut self) -> Effect {
        let query = self.theme_query();
        let loader = &mut self.appearance.loader;
        loader.number += 1;
        loader.state = State::Reading;
        let (number, images) = (loader.number, loader.images.clone());
        let load = background::stream(move |sender| {
            let read = query.read();
            let outcome = read.clone().map(|(name, theme)| (name, LoadedTheme::plain(theme)));
            sender.send(Progress::Read { number, steps: query.steps, outcome });
            // Also for a theme without images, which frees those of the one before.
            if let Ok((name, theme)) = read
                && sender.is_wanted()
            {
                let outcome = LoadedTheme::load(theme, &images, |_| sender.is_wanted());
                let outcome = outcome.map(|loaded| (name, loaded));
                sender.send(Progress::Completed { number, outcome });
            }
        });
        let (load, handle) = load.map(|progress| Message::Loading(progress).into()).abortable();
        loader.task = Some(handle.abort_on_drop());
        load
    }

    fn theme_query(&self) -> Query {
        Query {
            folder: self.paths.themes(),
            wanted: self.appearance.wanted().to_owned(),
            shown: self.appearance.name().to_owned(),
            steps: self.appearance.loader.steps,
        }
    }

    fn stepped_to(&mut self, name: &str) -> Effect {
        self.saver.change(self.appearance.select(name));
        // It may have been opened since the key was pressed.
        if let Screen::Gallery(gallery) = &mut self.screen {
            gallery.restart_at(name);
        }
        self.list_themes()
    }

    /// The look that is shown stays until the next one is whole.
    fn show_outcome(&mut self, outcome: Outcome) {
        match outcome {
            Ok((name, loaded)) if loaded.is_complete() => self.appearance.apply(name, loaded),
            Ok(_) => {}
            Err(problem) => self.warn_of_theme(problem),
        }
    }
}

/// Saves the theme that "Next theme" chose just before the end. The saver is dropped after this.
impl Drop for Model {
    fn drop(&mut self) {
        if self.appearance.loader.steps > 0 {
            let (query, (sender, answer)) = (self.theme_query(), mpsc::channel());
            thread::spawn(move || drop(sender.send(query.read())));
            if let Ok(Ok((name, _))) = answer.recv_timeout(EXIT_PATIENCE) {
                self.saver.change(self.appearance.select(&name));
            }
        }
    }
}
