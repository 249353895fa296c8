//! The window itself: opening it, its commands, and what it learns of the desktop.

mod input;
#[cfg(target_os = "linux")]
pub mod linux;
#[cfg(not(any(target_os = "linux", windows)))]
mod other;
mod size;
#[cfg(windows)]
mod windows;

use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};

use iced::window::{self, Id, Mode, Window};
use iced::{Element, Size, Task};

#[cfg(target_os = "linux")]
pub(super) use linux as platform;
#[cfg(not(any(target_os = "linux", windows)))]
use other as platform;
#[cfg(windows)]
use windows as platform;

use super::banners::Topic;
use super::screens::Effect;
use super::{Launch, Model, Screen, display};
use crate::keys::{Command, KeyboardLayout};
use crate::language::tr;
use crate::storage::SavedWindowState;
use crate::ui::banner::Banner;
use crate::ui::{font, repaint};
use size::WindowState;

pub const APPLICATION_ID: &str = "org.iced2048.Iced2048";

/// iced returns in the same way after a quit as after the loss of a Wayland compositor.
static HAS_QUIT: AtomicBool = AtomicBool::new(false);

#[derive(Debug, Default)]
pub struct State {
    /// Set once the window is open.
    id: Option<Id>,
    has_had_focus: bool,
    pub is_choosing_file: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Opened(Id),
    StateChanged(WindowState),
    KeyboardLayout(Box<KeyboardLayout>),
    ClipboardSilent,
}

impl From<Message> for super::Message {
    fn from(message: Message) -> Self {
        Self::Window(message)
    }
}

/// Opens the window, and returns once it has closed and everything is saved.
pub fn run(launch: Launch) -> Result<(), Box<dyn Error>> {
    display::explain_failures();
    let screen = platform::prepare();
    // iced first reads every installed font, which need not wait for the display.
    std::thread::spawn(iced::advanced::graphics::text::font_system);
    let desktop = SavedWindowState::peek(&launch.paths);
    iced::application(move || Model::boot(launch.clone()), Model::update, view)
        .title("2048")
        .settings(settings())
        .window(window_settings(desktop, screen))
        .subscription(Model::subscription)
        .theme(frame_theme)
        .style(|model, _| page_style(model))
        .run()
        .map_err(|error| format!("cannot open a window: {error}"))?;
    if HAS_QUIT.load(Ordering::Relaxed) { Ok(()) } else { Err(display::LOST.into()) }
}

/// The window is repainted whole for a new page colour, and for any change to a screen other than
/// the play screen, since those change hundreds of shapes at once.
fn view(model: &Model) -> Element<'_, super::Message> {
    let scroll = match &model.screen {
        Screen::Gallery(gallery) => gallery.scroll(),
        _ => 0.0,
    };
    let page = model.loaded().theme.colors.background;
    repaint::window(model.view(), (page, model.repaints, scroll.to_bits()))
}

fn page_style(model: &Model) -> iced::theme::Style {
    let colors = &model.loaded().theme.colors;
    iced::theme::Style {
        background_color: colors.background.into(),
        text_color: colors.text.into(),
    }
}

/// Tints the title bar. Elsewhere than on Linux, setting it would hide the desktop's changes.
fn frame_theme(model: &Model) -> Option<iced::Theme> {
    let theme = if model.loaded().theme.is_dark() { iced::Theme::Dark } else { iced::Theme::Light };
    cfg!(target_os = "linux").then_some(theme)
}

pub fn settings() -> iced::Settings {
    iced::Settings {
        fonts: font::FILES.map(Into::into).into(),
        default_font: font::TEXT,
        ..Default::default()
    }
}

fn window_settings(desktop: SavedWindowState, screen: Option<Size>) -> window::Settings {
    window::Settings {
        icon: icon(),
        // Closing at once would drop the keys that arrived just before.
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: APPLICATION_ID.into(),
            ..Default::default()
        },
        ..size::settings(desktop, screen)
    }
}

fn icon() -> Option<window::Icon> {
    let pixels =
        image::load_from_memory(include_bytes!("../../assets/icon/128.png")).ok()?.into_rgba8();
    let (width, height) = pixels.dimensions();
    window::icon::from_rgba(pixels.into_raw(), width, height).ok()
}

/// What the real window starts with.
pub(super) fn boot(_: &mut Model) -> Effect {
    window::latest().and_then(|id| Task::done(Message::Opened(id).into()))
}

/// Whether a command is about the window itself, and so works on every screen.
pub fn has_command(command: Command) -> bool {
    matches!(command, Command::Quit | Command::FullScreen | Command::Minimize)
}

impl State {
    /// A task for the window, once there is one.
    fn with_id<T>(&self, task: impl FnOnce(Id) -> Task<T>) -> Task<T> {
        self.id.map_or_else(Task::none, task)
    }

    /// Runs work on the window's thread, after `update` has returned. It must not wait for anything.
    pub fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn Window) -> T + Send + 'static,
    ) -> Task<T> {
        self.with_id(|id| window::run(id, work))
    }
}

impl Model {
    pub(super) fn on_window(&mut self, message: Message) -> Effect {
        match message {
            Message::Opened(id) => {
                display::note_open();
                self.window.id = Some(id);
                let layouts = self.window.run(platform::attach).then(|layouts| layouts);
                return Task::batch([
                    size::show(id, self.desktop),
                    layouts.map(|layout| Message::KeyboardLayout(Box::new(layout)).into()),
                ]);
            }
            Message::StateChanged(state) => {
                let desktop = state.noted_in(self.desktop);
                if std::mem::replace(&mut self.desktop, desktop) != desktop {
                    self.saver.remember(desktop);
                }
            }
            Message::KeyboardLayout(layout) => {
                self.settings.keys.layout = *layout;
                self.repaints += 1;
            }
            Message::ClipboardSilent => {
                self.banners.show(Topic::Transfer, Banner::warning(tr!("clipboard-silent")));
            }
        }
        Task::none()
    }

    pub(super) fn window_command(&mut self, command: Command) -> Effect {
        match command {
            Command::FullScreen => toggle_full_screen(),
            Command::Minimize => self.window.with_id(|id| window::minimize(id, true)),
            Command::Quit => {
                HAS_QUIT.store(true, Ordering::Relaxed);
                self.quit()
            }
            _ => Task::none(),
        }
    }
}

fn toggle_full_screen() -> Effect {
    switch_mode(|mode| {
        Some(if mode == Mode::Fullscreen { Mode::Windowed } else { Mode::Fullscreen })
    })
}

pub(super) fn leave_full_screen() -> Effect {
    switch_mode(|mode| (mode == Mode::Fullscreen).then_some(Mode::Windowed))
}

fn switch_mode(next: fn(Mode) -> Option<Mode>) -> Effect {
    window::latest().and_then(move |id| {
        window::mode(id).map(next).and_then(move |mode| window::set_mode(id, mode))
    })
}
