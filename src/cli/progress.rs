//! Progress on standard error: one line that is rewritten in a terminal, ten in a log.

use std::io::{self, IsTerminal, Write};

/// Returns a function that takes the share that is done, from 0 to 1.
pub fn line(label: String) -> impl FnMut(f32) + Send {
    let (is_terminal, mut shown) = (io::stderr().is_terminal(), 0);
    move |share| {
        let percent = (share * 100.0).round() as u8;
        let step = if is_terminal { 1 } else { 10 };
        if percent / step > shown / step {
            shown = percent;
            let end = if is_terminal && percent < 100 { '\r' } else { '\n' };
            // Standard error may be closed, which must not stop the work.
            let _ = write!(io::stderr(), "{label}: {percent}%{end}");
        }
    }
}
