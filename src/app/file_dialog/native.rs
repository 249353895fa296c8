//! The file dialogs of Windows and macOS.

use iced::window::Window;
use rfd::AsyncFileDialog;

use super::{Outcome, Request};

pub fn ask(request: Request, parent: &dyn Window) -> impl Future<Output = Outcome> + use<> {
    let mut dialog = AsyncFileDialog::new().set_title(request.title).set_parent(parent);
    for (name, patterns) in request.filters {
        let extensions = patterns.iter().filter_map(|&pattern| match pattern {
            // macOS has no menu of filters: it allows what any of them names.
            "*" => cfg!(windows).then_some(pattern),
            _ => pattern.strip_prefix("*."),
        });
        dialog = dialog.add_filter(name, &extensions.collect::<Vec<_>>());
    }
    async move {
        let file = match request.save_as {
            Some(name) => dialog.set_file_name(name).save_file().await,
            None => dialog.pick_file().await,
        };
        Ok(file.map(|file| file.path().to_owned()))
    }
}
