//! Distinguishes a Linux desktop that cannot show a file dialog from a player who cancelled.
//!
//! `rfd` returns `None` for both, so a failure would be silent. Only its log differs.

use std::sync::atomic::{AtomicBool, Ordering};

use log::{LevelFilter, Log, Metadata, Record};

/// This `rfd` module logs an error only when the portal and then zenity have failed.
const LAST_RESORT: &str = "rfd::backend::xdg_desktop_portal";

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

pub fn listen() {
    if log::set_logger(&Listener).is_ok() {
        log::set_max_level(LevelFilter::Error);
    }
}

/// Whether a dialog has failed since the last call.
pub fn take() -> bool {
    HAS_FAILED.swap(false, Ordering::Relaxed)
}

struct Listener;

impl Log for Listener {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target() == LAST_RESORT
    }

    fn log(&self, record: &Record<'_>) {
        HAS_FAILED.fetch_or(self.enabled(record.metadata()), Ordering::Relaxed);
    }

    fn flush(&self) {}
}
