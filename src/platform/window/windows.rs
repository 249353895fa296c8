//! The Windows features that iced lacks.

use iced::Task;
use iced::window::Window;
use iced::window::raw_window_handle::RawWindowHandle;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::GetUpdateRect;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyboardLayout, MAPVK_VSC_TO_VK, MapVirtualKeyExW, ToUnicodeEx,
};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{WM_ENDSESSION, WM_PAINT};

use crate::keys::KeyboardLayout;

pub fn prepare() {}

/// Listens for the events that winit does not report: the end of the session, and an exposed
/// window.
pub fn attach(window: &dyn Window) -> Task<KeyboardLayout> {
    if let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|handle| handle.as_raw())
    {
        // SAFETY: this is the window's own thread, and the procedure needs no data.
        unsafe { SetWindowSubclass(handle.hwnd.get() as HWND, Some(on_message), 0, 0) };
    }
    Task::none()
}

unsafe extern "system" fn on_message(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // A frame that we asked for has no rectangle to update.
    // SAFETY: the function allows a null pointer.
    if message == WM_PAINT && unsafe { GetUpdateRect(window, std::ptr::null_mut(), 0) } != 0 {
        crate::ui::show_next_frame_whole();
    }
    // Windows may end the process as soon as this message is answered. `WM_QUERYENDSESSION` is too
    // early, since another program may yet cancel the log-off.
    if message == WM_ENDSESSION && wparam != 0 {
        crate::storage::finish_writing();
        // An installer that closes the game in this way waits for it to exit.
        std::process::exit(0);
    }
    // SAFETY: these are the arguments that Windows gave.
    unsafe { DefSubclassProc(window, message, wparam, lparam) }
}

/// The keyboard layout of the window's thread.
pub fn poll_layout() -> Option<KeyboardLayout> {
    /// Keeps `ToUnicodeEx` from consuming a dead key that the player has pressed.
    const KEEP_STATE: u32 = 1 << 2;
    Some(KeyboardLayout::read(|code| {
        let (code, no_modifiers, mut text) = (u32::from(code), [0; 256], [0; 4]);
        // SAFETY: the buffers have the lengths that the function is told or expects.
        let length = unsafe {
            let layout = GetKeyboardLayout(0);
            let key = MapVirtualKeyExW(code, MAPVK_VSC_TO_VK, layout);
            ToUnicodeEx(key, code, no_modifiers.as_ptr(), text.as_mut_ptr(), 4, KEEP_STATE, layout)
        };
        char::from_u32(text[0].into()).filter(|_| length == 1)
    }))
}
