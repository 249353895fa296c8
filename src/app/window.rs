//! The window itself: its size, its commands, and what it learns of the desktop.

#[cfg(target_os = "linux")]
pub mod linux;
#[cfg(not(any(target_os = "linux", windows)))]
pub mod other;
mod size;
#[cfg(windows)]
pub mod windows;

use iced::window::{self, Id, Mode};
use iced::{Size, Task};

#[cfg(target_os = "linux")]
pub(super) use linux as platform;
#[cfg(not(any(target_os = "linux", windows)))]
pub(super) use other as platform;
#[cfg(windows)]
pub(super) use windows as platform;

use super::desktop::DesktopStyle;
use super::{display, reader};
use crate::keys::{KeyboardLayout, Press};
use crate::platform::Platform;
use crate::storage::{SavedWindowState, Saver};
use crate::ui::input::Input;
use size::WindowState;

pub struct Window {
    /// Set once the window is open.
    id: Option<Id>,
    has_had_focus: bool,
    saved: SavedWindowState,
}

#[derive(Debug, Clone)]
pub enum Message {
    Opened(Id),
    StateChanged(WindowState),
    /// A file was chosen in this folder.
    DialogFolder(String),
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Window(message)
    }
}

pub fn settings(desktop: &SavedWindowState) -> window::Settings {
    window::Settings {
        icon: icon(),
        // Closing at once would drop the keys that arrived just before.
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: super::APPLICATION_ID.into(),
            ..Default::default()
        },
        ..size::settings(desktop, Platform::CURRENT)
    }
}

fn icon() -> Option<window::Icon> {
    let pixels =
        image::load_from_memory(include_bytes!("../../assets/icon/128.png")).ok()?.into_rgba8();
    let (width, height) = pixels.dimensions();
    window::icon::from_rgba(pixels.into_raw(), width, height).ok()
}

pub fn opened() -> Task<super::Message> {
    window::latest().and_then(|id| Task::done(Message::Opened(id).into()))
}

impl Window {
    pub fn new(saved: SavedWindowState) -> Self {
        Self { id: None, has_had_focus: false, saved }
    }

    pub fn id(&self) -> Option<Id> {
        self.id
    }

    pub fn saved(&self) -> &SavedWindowState {
        &self.saved
    }

    pub fn update(&mut self, message: Message, saver: &Saver) -> Task<super::Message> {
        match message {
            Message::Opened(id) => {
                display::note_open();
                self.id = Some(id);
                let layouts = self.run(platform::attach).then(|layouts| layouts);
                let layouts = layouts.map(|it| super::Message::KeyboardLayout(Box::new(it)));
                Task::batch([self.show(id), layouts])
            }
            Message::StateChanged(state) => {
                self.save(state.noted_in(self.saved.clone()), saver);
                Task::none()
            }
            Message::DialogFolder(folder) => {
                self.save(
                    SavedWindowState { dialog_folder: Some(folder), ..self.saved.clone() },
                    saver,
                );
                Task::none()
            }
        }
    }

    /// Returns what is now saved for the next start, if the style changes that.
    pub fn note_style(&mut self, style: DesktopStyle, saver: &Saver) -> Option<SavedWindowState> {
        self.save(style.noted_in(self.saved.clone()), saver).then(|| self.saved.clone())
    }

    pub fn note_size(&self, size: Size) -> Task<super::Message> {
        self.with_id(|id| size::state_at(id, size)).map(|it| Message::StateChanged(it).into())
    }

    pub fn note_focus(&mut self) -> Task<super::Message> {
        let is_first = !std::mem::replace(&mut self.has_had_focus, true);
        if is_first { self.with_id(size::fit_again) } else { Task::none() }
    }

    /// Neither winit nor iced tells of a new keyboard layout, so input prompts a look at it.
    /// A key that meant nothing on the `known` layout is tried again on the new one.
    pub fn poll_layout(
        &self,
        known: KeyboardLayout,
        unused: Option<Press>,
    ) -> Task<super::Message> {
        let change = self.run(move |_| platform::poll_layout().filter(|it| *it != known));
        change.and_then(move |layout| {
            let retry = unused.map_or_else(Task::none, |it| Task::done(Input::Key(it).into()));
            Task::done(super::Message::KeyboardLayout(Box::new(layout))).chain(retry)
        })
    }

    pub fn minimize(&self) -> Task<super::Message> {
        self.with_id(|id| window::minimize(id, true))
    }

    /// Runs work on the window's thread, after `update` has returned. It must not wait for anything.
    fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn window::Window) -> T + Send + 'static,
    ) -> Task<T> {
        self.with_id(|id| window::run(id, work))
    }

    /// What the first picture does not need waits until that is surely there.
    #[cfg(target_os = "linux")]
    fn show(&self, id: Id) -> Task<super::Message> {
        use super::{background, installed_fonts};

        const AFTER_FIRST_PICTURE: std::time::Duration = std::time::Duration::from_millis(150);

        let later = || Task::future(async_io::Timer::after(AFTER_FIRST_PICTURE)).map(drop);
        let fonts = later().then(|()| background::run(installed_fonts::add));
        Task::batch([
            size::show(id, &self.saved),
            later().then(move |()| window::run(id, reader::attach)).then(|requests| requests),
            fonts.map(|()| super::Message::RefreshView),
        ])
    }

    /// A screen reader's adapter must be there first.
    #[cfg(not(target_os = "linux"))]
    fn show(&self, id: Id) -> Task<super::Message> {
        let (attached, saved) = (self.run(reader::attach), self.saved.clone());
        attached.then(move |requests| Task::batch([requests, size::show(id, &saved)]))
    }

    /// A task for the window, once there is one.
    fn with_id<T>(&self, task: impl FnOnce(Id) -> Task<T>) -> Task<T> {
        self.id.map_or_else(Task::none, task)
    }

    /// Returns whether anything changed.
    fn save(&mut self, state: SavedWindowState, saver: &Saver) -> bool {
        let is_changed = std::mem::replace(&mut self.saved, state.clone()) != state;
        if is_changed {
            saver.remember(state);
        }
        is_changed
    }
}

pub fn toggle_full_screen() -> Task<super::Message> {
    switch_mode(|mode| {
        Some(if mode == Mode::Fullscreen { Mode::Windowed } else { Mode::Fullscreen })
    })
}

pub fn leave_full_screen() -> Task<super::Message> {
    switch_mode(|mode| (mode == Mode::Fullscreen).then_some(Mode::Windowed))
}

fn switch_mode(next: fn(Mode) -> Option<Mode>) -> Task<super::Message> {
    window::latest().and_then(move |id| {
        window::mode(id).map(next).and_then(move |mode| window::set_mode(id, mode))
    })
}
