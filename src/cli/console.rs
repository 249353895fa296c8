//! Windows gives a windowed program no console, so this borrows the one that started it.

use super::arguments::Cli;

/// A window with a console would close with its terminal, so it attaches one only for an error.
pub fn is_needed_for(request: &Result<Cli, clap::Error>) -> bool {
    !matches!(request, Ok(Cli { command: None, .. }))
}

#[cfg(not(windows))]
pub fn attach() {}

/// Attaches the parent's console. Idempotent.
#[cfg(windows)]
pub fn attach() {
    use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
        STD_OUTPUT_HANDLE, SetStdHandle,
    };

    // SAFETY: these calls take no pointers, and only move this process's own standard handles.
    unsafe {
        let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE]
            .map(|stream| (stream, GetStdHandle(stream)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching may replace a pipe or a file that the shell had put in place.
        for (stream, handle) in streams {
            if !handle.is_null() && handle != INVALID_HANDLE_VALUE {
                SetStdHandle(stream, handle);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[test]
    fn a_window_leaves_its_terminal_and_whatever_prints_keeps_it() {
        let is_needed = |line: &str| is_needed_for(&Cli::try_parse_from(line.split(' ')));
        for window in ["2048", "2048 --new", "2048 --theme midnight", "2048 --size 5 --seed 1"] {
            assert!(!is_needed(window), "{window}");
        }
        for printing in ["2048 status", "2048 --help", "2048 --version", "2048 --unknown"] {
            assert!(is_needed(printing), "{printing}");
        }
    }
}
