//! The window itself: its settings, size and mode.

mod input;

use std::error::Error;

use iced::window::{self, Mode};
use iced::{Element, Point, Size, Task};

use super::screens::Effect;
use super::{Launch, Model, Screen, display};
use crate::keys::Command;
use crate::storage::Desktop;
use crate::ui::{font, repaint};

pub const APPLICATION_ID: &str = "org.iced2048.Iced2048";

const SMALLEST: Size = Size::new(320.0, 440.0);
const LARGEST: Size = Size::new(7680.0, 4320.0);
/// Room to leave on the screen for a title bar and a panel.
const DESKTOP_FURNITURE: Size = Size::new(0.0, 64.0);

#[derive(Debug, Default)]
pub struct State {
    pub is_choosing_file: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Shaped(Shape),
}

#[derive(Debug, Clone, Copy)]
pub enum Shape {
    Sized(Size),
    Maximized,
}

/// Opens the window, and returns once it has closed and everything is saved.
pub fn run(launch: Launch) -> Result<(), Box<dyn Error>> {
    display::explain_failures();
    // iced first reads every installed font, which need not wait for the display.
    std::thread::spawn(iced::advanced::graphics::text::font_system);
    let desktop = Desktop::peek(&launch.paths);
    iced::application(move || Model::boot(launch.clone()), Model::update, view)
        .title("2048")
        .settings(settings())
        .window(window_settings(desktop))
        .subscription(Model::subscription)
        .theme(frame_theme)
        .style(|model, _| page_style(model))
        .run()
        .map_err(|error| format!("cannot open a window: {error}").into())
}

/// The window is repainted whole for a new page colour, and for any change to a screen other than
/// the play screen, since those change hundreds of shapes at once.
fn view(model: &Model) -> Element<'_, super::Message> {
    let scroll = match &model.screen {
        Screen::Gallery(gallery) => gallery.scroll(),
        _ => 0.0,
    };
    let page = model.skin().theme.colors.background;
    repaint::window(model.view(), (page, model.repaints, scroll.to_bits()))
}

fn page_style(model: &Model) -> iced::theme::Style {
    let colors = &model.skin().theme.colors;
    iced::theme::Style {
        background_color: colors.background.into(),
        text_color: colors.text.into(),
    }
}

/// Tints the title bar. Elsewhere than on Linux, setting it would hide the desktop's changes.
fn frame_theme(model: &Model) -> Option<iced::Theme> {
    let theme = if model.skin().theme.is_dark() { iced::Theme::Dark } else { iced::Theme::Light };
    cfg!(target_os = "linux").then_some(theme)
}

pub fn settings() -> iced::Settings {
    iced::Settings {
        fonts: font::FILES.map(Into::into).into(),
        default_font: font::TEXT,
        ..Default::default()
    }
}

fn window_settings(desktop: Desktop) -> window::Settings {
    window::Settings {
        size: opening_size(desktop),
        maximized: desktop.is_maximized,
        min_size: Some(SMALLEST),
        position: window::Position::Centered,
        icon: icon(),
        // Closing at once would drop the keys that arrived just before.
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: APPLICATION_ID.into(),
            ..Default::default()
        },
        ..Default::default()
    }
}

fn icon() -> Option<window::Icon> {
    let pixels =
        image::load_from_memory(include_bytes!("../../assets/icon/128.png")).ok()?.into_rgba8();
    let (width, height) = pixels.dimensions();
    window::icon::from_rgba(pixels.into_raw(), width, height).ok()
}

fn opening_size(desktop: Desktop) -> Size {
    Size::from(desktop.size.map(f32::from)).max(SMALLEST).min(LARGEST)
}

/// What the real window starts with.
pub(super) fn boot(model: &mut Model) -> Effect {
    fit_screen(model.desktop)
}

/// Whether a command is about the window itself, and so works on every screen.
pub fn has_command(command: Command) -> bool {
    matches!(command, Command::Quit | Command::FullScreen)
}

/// Shrinks a window that opened larger than its screen.
fn fit_screen(desktop: Desktop) -> Effect {
    let opened = opening_size(desktop);
    window::latest().and_then(move |id| {
        window::monitor_size(id).and_then(move |screen| {
            let size = opened.min(screen - DESKTOP_FURNITURE).max(SMALLEST);
            if size == opened || desktop.is_maximized {
                return Task::none();
            }
            let corner = Point::new((screen.width - size.width).max(0.0) / 2.0, 0.0);
            window::resize(id, size).chain(window::move_to(id, corner))
        })
    })
}

/// What a new size means for the next start. Full screen and minimised mean nothing.
pub fn shape_at(size: Size) -> Task<Shape> {
    window::latest().and_then(move |id| {
        window::mode(id).then(move |mode| match mode {
            Mode::Windowed if size.width >= 1.0 => {
                window::is_maximized(id).map(move |is_maximized| {
                    if is_maximized { Shape::Maximized } else { Shape::Sized(size) }
                })
            }
            _ => Task::none(),
        })
    })
}

impl Model {
    pub(super) fn on_window(&mut self, message: Message) -> Effect {
        match message {
            Message::Shaped(shape) => self.remember_shape(shape),
        }
        Task::none()
    }

    pub(super) fn window_command(&mut self, command: Command) -> Effect {
        match command {
            Command::FullScreen => toggle_full_screen(),
            Command::Quit => self.quit(),
            _ => Task::none(),
        }
    }

    fn remember_shape(&mut self, shape: Shape) {
        let size = match shape {
            Shape::Sized(size) => [size.width, size.height].map(|length| length.round() as u16),
            Shape::Maximized => self.desktop.size,
        };
        let desktop =
            Desktop { size, is_maximized: matches!(shape, Shape::Maximized), ..self.desktop };
        if std::mem::replace(&mut self.desktop, desktop) != desktop {
            self.saver.remember(desktop);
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
