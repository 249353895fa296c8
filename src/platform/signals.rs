//! The signals with which a terminal or a session ends a program.

use std::time::Duration;
use std::{mem, process, ptr, thread};

use iced::Task;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use super::background;
use crate::{storage, terminal};

/// How long the window has to quit before the process exits anyway. Generous, since saving may be
/// waiting for a disk.
const PATIENCE: Duration = Duration::from_secs(60);

/// Yields at the first signal, after which the program must quit.
pub fn requests_to_quit() -> Task<()> {
    let wanted = [SIGTERM, SIGINT].into_iter().chain((!is_under_nohup()).then_some(SIGHUP));
    let signals = Signals::new(wanted);
    background::stream(|sender| {
        // The handlers must stay in place until the end, or a second signal would cut saving short.
        let Ok(mut signals) = signals else {
            return;
        };
        signals.forever().next();
        sender.send(());
        thread::sleep(PATIENCE);
        terminal::warn("the window did not answer, so its last keys may be lost");
        storage::finish_writing();
        process::exit(1);
    })
}

fn is_under_nohup() -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(SIGHUP, ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
