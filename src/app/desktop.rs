//! What the desktop asks of every program: dark colours, high contrast or less motion.

use iced::{Subscription, Task};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct DesktopStyle {
    pub is_dark: bool,
    pub is_high_contrast: bool,
    pub is_motion_reduced: bool,
}

/// Yields the style soon after the start, and at every change.
#[cfg(target_os = "linux")]
pub fn style() -> Task<DesktopStyle> {
    use mundy::{ColorScheme, Contrast, Interest, Preferences, ReducedMotion};

    let interest = Interest::ColorScheme | Interest::Contrast | Interest::ReducedMotion;
    Task::run(Preferences::stream(interest), |preferences| DesktopStyle {
        is_dark: preferences.color_scheme == ColorScheme::Dark,
        is_high_contrast: preferences.contrast == Contrast::More,
        is_motion_reduced: preferences.reduced_motion == ReducedMotion::Reduce,
    })
}

/// Yields the style at the start; `changes` goes on from there.
#[cfg(not(target_os = "linux"))]
pub fn style() -> Task<DesktopStyle> {
    iced::system::theme().map(style_of)
}

pub fn changes() -> Subscription<DesktopStyle> {
    if cfg!(target_os = "linux") {
        return Subscription::none();
    }
    iced::system::theme_changes().map(style_of)
}

/// iced tells only light from dark.
fn style_of(mode: iced::theme::Mode) -> DesktopStyle {
    DesktopStyle { is_dark: mode == iced::theme::Mode::Dark, ..DesktopStyle::default() }
}
