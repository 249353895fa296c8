//! zenity's file dialog, for a desktop without a portal.

use std::ffi::OsStr;
use std::io::ErrorKind;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

use iced::futures::channel::oneshot;

use super::{Failure, Outcome, Request};
use crate::language::Phrase;

/// `None` if zenity is not installed.
pub async fn ask(request: Request) -> Option<Outcome> {
    let (sender, outcome) = oneshot::channel();
    std::thread::spawn(move || sender.send(run(&request)));
    outcome.await.ok()?
}

fn run(request: &Request) -> Option<Outcome> {
    let mut zenity = Command::new("zenity");
    zenity.args(["--file-selection", "--title", &request.title]);
    if let Some(name) = &request.save_as {
        zenity.args(["--save", "--confirm-overwrite", "--filename", name]);
    }
    for (name, patterns) in &request.filters {
        zenity.args(["--file-filter", &format!("{name} | {}", patterns.join(" "))]);
    }
    let failed =
        |reason: String| Some(Err(Failure::Other(Phrase::unexpected(format!("zenity: {reason}")))));
    let output = match zenity.output() {
        Err(error) if error.kind() == ErrorKind::NotFound => return None,
        Err(error) => return failed(error.to_string()),
        Ok(output) => output,
    };
    let file = output.stdout.strip_suffix(b"\n").unwrap_or(&output.stdout);
    match output.status.code() {
        Some(0) => Some(Ok(Some(OsStr::from_bytes(file).into()))),
        Some(1) => Some(Ok(None)),
        _ => failed(output.status.to_string()),
    }
}
