//! The window's size: fitted to the screen at the start, and remembered for the next one.

use std::sync::OnceLock;

use iced::window::{self, Id, Mode};
use iced::{Point, Size, Task};

use crate::platform::Platform;
use crate::platform::window::SavedWindowState;

const SMALLEST: Size = Size::new(320.0, 440.0);
const LARGEST: Size = Size::new(7680.0, 4320.0);
/// Room to leave on the screen for a title bar and a panel.
const TITLE_BAR_AND_PANEL: Size = Size::new(0.0, 64.0);

/// The screen that [`centre`] was given. iced reports nothing else about the screen until the
/// window shows.
static FIRST_SCREEN: OnceLock<Size> = OnceLock::new();

#[derive(Debug, Clone, Copy)]
pub enum WindowState {
    Sized(Size),
    Maximized,
}

impl WindowState {
    pub fn saved_into(self, desktop: SavedWindowState) -> SavedWindowState {
        match self {
            Self::Sized(size) => {
                let size = [size.width, size.height].map(|length| length.round() as u16);
                SavedWindowState { size, is_maximized: false, ..desktop }
            }
            Self::Maximized => SavedWindowState { is_maximized: true, ..desktop },
        }
    }
}

/// The window starts hidden, until [`show`] has fitted it to its screen. On Wayland the compositor
/// does the fitting.
pub fn settings(desktop: &SavedWindowState, platform: Platform) -> window::Settings {
    window::Settings {
        size: remembered(desktop),
        min_size: Some(SMALLEST),
        // Windows shows a window in order to maximise it, and winit would then hide it again.
        maximized: desktop.is_maximized && platform != Platform::Windows,
        position: window::Position::SpecificWith(centre),
        visible: false,
        ..Default::default()
    }
}

pub fn show<T: Send + 'static>(id: Id, desktop: &SavedWindowState) -> Task<T> {
    let fit = FIRST_SCREEN.get().map(|&screen| shrink(id, remembered(desktop), screen));
    // An X11 window manager ignores a request to maximise a window that is not yet shown.
    let maximize = desktop.is_maximized.then(|| window::maximize(id, true));
    let steps = [fit, Some(window::set_mode(id, Mode::Windowed)), maximize];
    steps.into_iter().flatten().fold(Task::none(), Task::chain)
}

/// Refits the window if the desktop has put it on a different screen from the first.
pub fn fit_again<T: Send + 'static>(id: Id) -> Task<T> {
    let Some(&first) = FIRST_SCREEN.get() else { return Task::none() };
    window::monitor_size(id).and_then(move |screen| {
        window::size(id).then(move |size| state_at(id, size)).then(move |state| match state {
            WindowState::Sized(size) if screen != first => shrink(id, size, screen),
            _ => Task::none(),
        })
    })
}

/// The state to save after a resize. Yields nothing for a full-screen or minimised window.
pub fn state_at(id: Id, size: Size) -> Task<WindowState> {
    window::mode(id).then(move |mode| match mode {
        Mode::Windowed if size.width >= 1.0 => window::is_maximized(id).map(move |is_maximized| {
            if is_maximized { WindowState::Maximized } else { WindowState::Sized(size) }
        }),
        _ => Task::none(),
    })
}

fn remembered(desktop: &SavedWindowState) -> Size {
    Size::from(desktop.size.map(f32::from)).max(SMALLEST).min(LARGEST)
}

fn room_on(screen: Size) -> Size {
    (screen - TITLE_BAR_AND_PANEL).max(Size::new(64.0, 64.0))
}

/// Where the title bar's corner goes, once the window has been shrunk to fit.
fn centre(size: Size, screen: Size) -> Point {
    FIRST_SCREEN.get_or_init(|| screen);
    let room = room_on(screen);
    let spare = room - size.min(room);
    Point::new(spare.width / 2.0, spare.height / 2.0)
}

fn shrink<T: Send + 'static>(id: Id, size: Size, screen: Size) -> Task<T> {
    let room = room_on(screen);
    if size.min(room) == size {
        return Task::none();
    }
    window::set_min_size(id, Some(SMALLEST.min(room))).chain(window::resize(id, size.min(room)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_a_hidden_window_is_not_maximised() {
        let saved = SavedWindowState { is_maximized: true, ..SavedWindowState::default() };
        let opens_maximized = |platform| settings(&saved, platform).maximized;
        assert!(!opens_maximized(Platform::Windows));
        assert!(opens_maximized(Platform::Linux) && opens_maximized(Platform::MacOs));
    }

    /// iced adds the monitor's own corner, so this keeps the window on its monitor.
    #[test]
    fn a_window_is_placed_for_the_size_that_it_will_be_shrunk_to() {
        let screen = Size::new(800.0, 600.0);
        assert_eq!(centre(Size::new(400.0, 436.0), screen), Point::new(200.0, 50.0));
        assert_eq!(centre(Size::new(600.0, 900.0), screen), Point::new(100.0, 0.0));
        assert_eq!(centre(LARGEST, screen), Point::ORIGIN);
    }
}
