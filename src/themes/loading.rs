//! Reads the chosen theme in the background, one read at a time, and then makes its images.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use i18n::tr;
use iced::Task;
use theme::{Problem, SYSTEM, Theme};

use super::{CatalogReader, Message, Themes, announce, appearance, position_of};
use crate::app::notices::{Notice, Topic};
use crate::app::screen::Response;
use crate::app::{Event, Services, Storage};
use crate::platform::background::{self, Job};
use crate::ui::LoadedTheme;
use crate::ui::loaded_theme::ImageCache;

/// How long quitting waits to learn which theme the last "Next theme" chose.
const EXIT_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub struct Loader {
    /// The presses of "Next theme" that are still pending.
    steps: usize,
    /// Numbers the loads, so that stale results are dropped.
    number: u64,
    state: LoaderState,
    job: Job,
    images: ImageCache,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum LoaderState {
    /// No read is running. Images may still be loading, but that can be cancelled.
    Idle,
    Reading,
    /// Something has changed since the read began, so another must follow it.
    Outdated,
}

impl Loader {
    pub fn images(&self) -> ImageCache {
        self.images.clone()
    }
}

impl Default for Loader {
    fn default() -> Self {
        Self {
            steps: 0,
            number: 0,
            state: LoaderState::Idle,
            job: Job::default(),
            images: ImageCache::for_board(),
        }
    }
}

/// A theme's name and contents, or why it cannot be used.
type LoadResult = Result<(String, LoadedTheme), Problem>;

/// Progress of the load that has this `number`.
#[derive(Debug, Clone)]
pub enum LoadEvent {
    Read { number: u64, steps: usize, outcome: LoadResult },
    Completed { number: u64, name: String, loaded: LoadedTheme },
}

/// Which theme to read: the wanted one, or the usable theme that is `steps` after it.
struct Query {
    catalog: CatalogReader,
    wanted: String,
    /// The theme to step from if the wanted one no longer exists.
    shown: String,
    steps: usize,
}

impl Query {
    fn read(&self) -> Result<(String, Theme), Problem> {
        let catalog = self.catalog.scan();
        let Some(skipped) = self.steps.checked_sub(1) else {
            return appearance::read(&catalog, &self.wanted);
        };
        let names = catalog.names();
        let position = |name: &str| position_of(&names, name);
        let present = position(&self.wanted).or(position(&self.shown)).unwrap_or(0);
        let after = names.iter().cycle().skip(present + 1).take(names.len() * self.steps);
        let mut usable = after.filter_map(|name| appearance::read(&catalog, name).ok());
        usable.nth(skipped).ok_or_else(|| Problem::new(tr!("cause-no-theme")))
    }
}

impl Themes {
    pub fn next(&mut self, services: &mut Services) -> Task<Event> {
        self.loader.steps += 1;
        self.reload(services)
    }

    /// Selects a theme, or `SYSTEM`, and cancels any earlier choice that is still being read.
    pub fn select(&mut self, choice: &str, services: &mut Services) -> Task<Event> {
        services.storage.change_setting(self.appearance.choices.select(choice));
        self.loader.steps = 0;
        services.notices.withdraw(Topic::Theme);
        self.start_loading()
    }

    /// Like [`Self::select`]. With `loaded`, also shows the theme at once, and makes it the theme
    /// for a light or a dark desktop.
    pub(super) fn select_loaded(
        &mut self,
        choice: &str,
        loaded: Option<LoadedTheme>,
        services: &mut Services,
    ) -> Task<Event> {
        if let Some(loaded) = loaded {
            if choice != SYSTEM {
                services.storage.change_setting(
                    self.appearance.choices.pair_up(choice, loaded.theme.is_dark()),
                );
            }
            self.appearance.apply(self.appearance.resolve(choice).to_owned(), loaded);
        }
        self.select(choice, services)
    }

    pub(super) fn reload(&mut self, services: &mut Services) -> Task<Event> {
        services.notices.withdraw(Topic::Theme);
        if self.loader.state == LoaderState::Idle {
            return self.start_loading();
        }
        self.loader.state = LoaderState::Outdated;
        Task::none()
    }

    pub(super) fn on_load_event(
        &mut self,
        event: LoadEvent,
        services: &mut Services,
    ) -> Response<Event> {
        let loader = &mut self.loader;
        match event {
            LoadEvent::Read { number, steps, outcome } if number == loader.number => {
                let is_outdated = loader.state == LoaderState::Outdated;
                loader.state = LoaderState::Idle;
                loader.steps -= steps;
                let listing = match &outcome {
                    Ok((name, _)) if steps > 0 => {
                        services.storage.change_setting(self.appearance.choices.select(name));
                        // The gallery may have been opened since the key was pressed.
                        announce(Some(name.clone()))
                    }
                    _ => Response::none(),
                };
                if outcome.is_ok() || !is_outdated {
                    self.show_outcome(outcome, services);
                }
                if is_outdated { listing.and(self.start_loading()) } else { listing }
            }
            LoadEvent::Completed { number, name, loaded } if number == loader.number => {
                let warning = loaded.problems.first().cloned().map(super::warning);
                self.appearance.apply(name, loaded);
                warning.into()
            }
            _ => Response::none(),
        }
    }

    fn start_loading(&mut self) -> Task<Event> {
        let query = self.query();
        let loader = &mut self.loader;
        loader.number += 1;
        loader.state = LoaderState::Reading;
        let (number, images) = (loader.number, loader.images.clone());
        let load = background::stream(move |sender| {
            let read = query.read();
            let outcome = read.clone().map(|(name, theme)| (name, LoadedTheme::plain(theme)));
            sender.send(LoadEvent::Read { number, steps: query.steps, outcome });
            // Even for a theme without images, because this frees the previous theme's images.
            if let Ok((name, theme)) = read
                && sender.is_wanted()
            {
                let loaded = LoadedTheme::load(theme, &images, |_| sender.is_wanted());
                sender.send(LoadEvent::Completed { number, name, loaded });
            }
        });
        loader.job.start(load.map(|event| Message::Loading(Box::new(event)).into()))
    }

    fn query(&self) -> Query {
        Query {
            catalog: self.catalog_reader(),
            wanted: self.appearance.wanted().to_owned(),
            shown: self.appearance.name().to_owned(),
            steps: self.loader.steps,
        }
    }

    /// The current theme stays until the next one has its images.
    fn show_outcome(&mut self, outcome: LoadResult, services: &mut Services) {
        match outcome {
            Ok((name, loaded)) if loaded.is_complete() => self.appearance.apply(name, loaded),
            Ok(_) => {}
            Err(problem) => {
                services.notices.show(Topic::Theme, Notice::warning(problem.phrase().opening()))
            }
        }
    }

    /// On exit, saves the theme that a pending "Next theme" would have chosen.
    pub fn save_pending_choice(&mut self, storage: &Storage) {
        if self.loader.steps > 0 {
            let (query, (sender, answer)) = (self.query(), mpsc::channel());
            thread::spawn(move || drop(sender.send(query.read())));
            if let Ok(Ok((name, _))) = answer.recv_timeout(EXIT_TIMEOUT) {
                storage.change_setting(self.appearance.choices.select(&name));
            }
        }
    }
}
