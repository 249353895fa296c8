//! The window itself: its settings, size and mode.

use std::error::Error;

use iced::window::{self, Mode};
use iced::{Point, Size, Task};

use super::{Launch, Message, Model, Screen, display};
use crate::ui::font;

const SMALLEST: Size = Size::new(320.0, 440.0);
const USUAL: Size = Size::new(520.0, 690.0);
/// Room to leave on the screen for a title bar and a panel.
const DESKTOP_FURNITURE: Size = Size::new(0.0, 80.0);

/// Opens the window, and returns once it has closed and everything is saved.
pub fn run(launch: Launch) -> Result<(), Box<dyn Error>> {
    display::explain_failures();
    iced::application(move || Model::boot(launch.clone()), Model::update, Model::view)
        .title("2048")
        .settings(settings())
        .window(window_settings())
        .subscription(Model::subscription)
        .theme(frame_theme)
        .style(|model, _| page_style(model))
        .run()
        .map_err(|error| format!("cannot open a window: {error}").into())
}

fn page_style(model: &Model) -> iced::theme::Style {
    let colors = &model.skin().theme.colors;
    let mut background_color = iced::Color::from(colors.background);
    if let Screen::Gallery { gallery, .. } = &model.screen {
        // Scrolling moves hundreds of shapes, which tiny-skia would repaint patch by patch. A new page
        // colour, here by about a quarter of an 8-bit step, has it repaint the window in one go.
        background_color.r = (background_color.r - gallery.scroll() % 997.0 * 1e-6).abs();
    }
    iced::theme::Style { background_color, text_color: colors.text.into() }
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

fn window_settings() -> window::Settings {
    window::Settings {
        size: USUAL,
        min_size: Some(SMALLEST),
        position: window::Position::Centered,
        icon: icon(),
        // Closing at once would drop the keys that arrived just before.
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: "org.iced2048.Iced2048".into(),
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

/// Shrinks a window that opened larger than its screen.
pub fn fit_screen() -> Task<Message> {
    window::latest().and_then(|id| {
        window::monitor_size(id).and_then(move |screen| {
            let size = USUAL.min(screen - DESKTOP_FURNITURE).max(SMALLEST);
            if size == USUAL {
                return Task::none();
            }
            let corner = Point::new((screen.width - size.width).max(0.0) / 2.0, 0.0);
            window::resize(id, size).chain(window::move_to(id, corner))
        })
    })
}

pub fn toggle_full_screen() -> Task<Message> {
    switch_mode(|mode| {
        Some(if mode == Mode::Fullscreen { Mode::Windowed } else { Mode::Fullscreen })
    })
}

pub fn leave_full_screen() -> Task<Message> {
    switch_mode(|mode| (mode == Mode::Fullscreen).then_some(Mode::Windowed))
}

fn switch_mode(next: fn(Mode) -> Option<Mode>) -> Task<Message> {
    window::latest().and_then(move |id| {
        window::mode(id).map(next).and_then(move |mode| window::set_mode(id, mode))
    })
}
