//! The window itself: its size, its commands, and what it learns of the desktop.

#[cfg(target_os = "linux")]
pub mod linux;
#[cfg(not(any(target_os = "linux", windows)))]
pub mod other;
mod saved;
mod size;
#[cfg(windows)]
pub mod windows;

use iced::window::{self, Id, Mode};
use iced::{Size, Task};
#[cfg(target_os = "linux")]
pub use linux as platform;
#[cfg(not(any(target_os = "linux", windows)))]
pub use other as platform;
pub use saved::SavedWindowState;
use size::WindowState;
#[cfg(windows)]
pub use windows as platform;

use super::{display, reader};
use crate::keys::{KeyboardLayout, Press};
use crate::platform::Platform;

pub struct Window {
    /// Set once the window is open.
    id: Option<Id>,
    has_had_focus: bool,
    /// The state that is stored for the next start.
    pub saved: SavedWindowState,
}

#[derive(Debug, Clone)]
pub enum Message {
    Opened(Id),
    Resized(WindowState),
    /// A new layout, and a press to retry that meant nothing in the old layout.
    KeyboardLayout(Box<KeyboardLayout>, Option<Press>),
    Reader(reader::Message),
    /// Texts may look different now.
    #[cfg(target_os = "linux")]
    FontsLoaded,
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

pub fn opened() -> Task<Message> {
    window::latest().and_then(|id| Task::done(Message::Opened(id)))
}

impl Window {
    pub fn new(saved: SavedWindowState) -> Self {
        Self { id: None, has_had_focus: false, saved }
    }

    pub fn id(&self) -> Option<Id> {
        self.id
    }

    /// Shows a newly opened window. The task yields keyboard layouts and screen reader messages.
    pub fn attach(&mut self, id: Id) -> Task<Message> {
        display::note_open();
        self.id = Some(id);
        let layouts = self.run(platform::attach).then(|layouts| layouts);
        Task::batch([
            self.show(id),
            layouts.map(|layout| Message::KeyboardLayout(Box::new(layout), None)),
        ])
    }

    pub fn note_size(&self, size: Size) -> Task<Message> {
        self.with_id(|id| size::state_at(id, size)).map(Message::Resized)
    }

    pub fn note_focus<T: Send + 'static>(&mut self) -> Task<T> {
        let is_first = !std::mem::replace(&mut self.has_had_focus, true);
        if is_first { self.with_id(size::fit_again) } else { Task::none() }
    }

    /// Neither winit nor iced reports a change of keyboard layout, so input triggers a poll.
    pub fn poll_layout(&self, known: KeyboardLayout, unused: Option<Press>) -> Task<Message> {
        let change = self.run(move |_| platform::poll_layout().filter(|layout| *layout != known));
        change.and_then(move |layout| Task::done(Message::KeyboardLayout(Box::new(layout), unused)))
    }

    pub fn minimize<T: Send + 'static>(&self) -> Task<T> {
        self.with_id(|id| window::minimize(id, true))
    }

    /// Runs work on the window's thread, after `update` has returned. The work must not block.
    fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn window::Window) -> T + Send + 'static,
    ) -> Task<T> {
        self.with_id(|id| window::run(id, work))
    }

    /// Defers the installed fonts and the screen reader until the first frame is surely drawn.
    #[cfg(target_os = "linux")]
    fn show(&self, id: Id) -> Task<Message> {
        use super::{background, installed_fonts};

        const AFTER_FIRST_FRAME: std::time::Duration = std::time::Duration::from_millis(150);

        let later = || Task::future(async_io::Timer::after(AFTER_FIRST_FRAME)).map(drop);
        let fonts = later().then(|()| background::run(installed_fonts::add));
        Task::batch([
            size::show(id, &self.saved),
            later()
                .then(move |()| window::run(id, reader::attach))
                .then(|requests| requests.map(Message::Reader)),
            fonts.map(|()| Message::FontsLoaded),
        ])
    }

    /// The screen reader's adapter must be attached before the window is shown.
    #[cfg(not(target_os = "linux"))]
    fn show(&self, id: Id) -> Task<Message> {
        let (attached, saved) = (self.run(reader::attach), self.saved.clone());
        attached.then(move |requests| {
            Task::batch([requests.map(Message::Reader), size::show(id, &saved)])
        })
    }

    /// Does nothing until the window is open.
    fn with_id<T>(&self, task: impl FnOnce(Id) -> Task<T>) -> Task<T> {
        self.id.map_or_else(Task::none, task)
    }
}

pub fn toggle_full_screen<T: Send + 'static>() -> Task<T> {
    switch_mode(|mode| {
        Some(if mode == Mode::Fullscreen { Mode::Windowed } else { Mode::Fullscreen })
    })
}

pub fn leave_full_screen<T: Send + 'static>() -> Task<T> {
    switch_mode(|mode| (mode == Mode::Fullscreen).then_some(Mode::Windowed))
}

fn switch_mode<T: Send + 'static>(next: fn(Mode) -> Option<Mode>) -> Task<T> {
    window::latest().and_then(move |id| {
        window::mode(id).map(next).and_then(move |mode| window::set_mode(id, mode))
    })
}
