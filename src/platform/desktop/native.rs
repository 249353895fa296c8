//! The desktop's style on Windows and macOS, where iced reports only light or dark.

use std::time::Duration;

use iced::theme::Mode;
use iced::{Subscription, Task};

use super::DesktopStyle;

/// The style for the first frame, and a task that confirms it once iced has a window to ask.
pub fn follow(_patience: Duration) -> (Option<DesktopStyle>, Task<DesktopStyle>) {
    let first = DesktopStyle { is_dark: is_dark(), ..DesktopStyle::default() };
    (Some(first), iced::system::theme().map(style_of))
}

pub fn changes() -> Subscription<DesktopStyle> {
    iced::system::theme_changes().map(style_of)
}

fn style_of(mode: Mode) -> DesktopStyle {
    DesktopStyle { is_dark: mode == Mode::Dark, ..DesktopStyle::default() }
}

#[cfg(windows)]
fn is_dark() -> bool {
    use windows_sys::Win32::System::Registry::{HKEY_CURRENT_USER, RRF_RT_REG_DWORD, RegGetValueW};
    use windows_sys::w;

    let (mut is_light, mut size) = (1_u32, size_of::<u32>() as u32);
    // SAFETY: both names end in a zero, and `size` is that of the value.
    let error = unsafe {
        RegGetValueW(
            HKEY_CURRENT_USER,
            w!(r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"),
            w!("AppsUseLightTheme"),
            RRF_RT_REG_DWORD,
            std::ptr::null_mut(),
            (&raw mut is_light).cast(),
            &mut size,
        )
    };
    error == 0 && is_light == 0
}

#[cfg(target_os = "macos")]
fn is_dark() -> bool {
    use objc2_foundation::{NSUserDefaults, ns_string};

    let defaults = NSUserDefaults::standardUserDefaults();
    let style = defaults.stringForKey(ns_string!("AppleInterfaceStyle"));
    style.is_some_and(|style| style.to_string() == "Dark")
}
