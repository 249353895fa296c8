//! Text to and from the desktop's clipboard.
//!
//! The program that owns the clipboard hands over its text, and may never do so. iced would wait
//! for it on the window's thread.

use std::time::Duration;

use async_io::Timer;
use iced::Task;
use iced::futures::channel::oneshot;
use iced::futures::future::{self, BoxFuture, Either, FutureExt};

use super::toasts::{self, Topic};
use super::window::Window;
use super::{Message, background};
use crate::language::tr;
use crate::ui::Toast;

/// Text that came later would replace a game that the player had gone back to.
const TIMEOUT: Duration = Duration::from_secs(3);

pub fn copy(text: String) -> Task<Message> {
    // Windows waits for the last owner to let go. X11 and Wayland do not.
    if cfg!(windows) {
        return background::run(move || arboard::Clipboard::new()?.set_text(text)).discard();
    }
    iced::clipboard::write(text)
}

pub fn paste(window: &Window, message_for: fn(&str) -> Message) -> Task<Message> {
    window.run(|_| read()).then(move |text| {
        Task::perform(future::select(text, Timer::after(TIMEOUT)), move |first| match first {
            Either::Left((text, _)) => message_for(&text),
            Either::Right(_) => {
                toasts::show(Topic::Outcome, Toast::warning(tr!("clipboard-silent")))
            }
        })
    })
}

/// Empty if the clipboard holds no text.
fn read() -> BoxFuture<'static, String> {
    #[cfg(target_os = "linux")]
    if let Some(pipe) = super::window::platform::wayland::request_text() {
        return read_pipe(pipe).map(Result::unwrap_or_default).boxed();
    }
    let (sender, text) = oneshot::channel();
    let read = || arboard::Clipboard::new()?.get_text();
    std::thread::spawn(move || sender.send(read().unwrap_or_default()));
    text.map(Result::unwrap_or_default).boxed()
}

#[cfg(target_os = "linux")]
async fn read_pipe(pipe: std::io::Result<std::io::PipeReader>) -> std::io::Result<String> {
    use iced::futures::AsyncReadExt;

    /// Far more than anything that can be pasted.
    const MOST: u64 = 1 << 20;
    let pipe = std::fs::File::from(std::os::fd::OwnedFd::from(pipe?));
    let mut bytes = Vec::new();
    async_io::Async::new(pipe)?.take(MOST).read_to_end(&mut bytes).await?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
