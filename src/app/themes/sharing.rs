//! Themes that come in or go out as files.

use std::path::PathBuf;

use iced::Task;

use super::{Message, Themes, on_saver, unusable, warning};
use crate::app::file_dialog::Question;
use crate::app::toasts::{self, Topic};
use crate::app::{self, background};
use crate::language::{Phrase, tr};
use crate::storage::{self, Saver};
use crate::theme::{Bundle, Catalog, Problem, slug};
use crate::ui::{Icon, LoadedTheme, Toast};

pub fn import_question() -> Question {
    let themes = (tr!("files-themes"), &["*.zip", "*.toml", "*.yaml", "*.yml"][..]);
    Question::open(tr!("choose-theme"), themes, |file| Message::Import(file).into())
}

/// Asks where to save a theme's zip.
pub fn question(name: &str, title: &str) -> Question {
    let (name, title) = (name.to_owned(), title.to_owned());
    Question {
        title: tr!("share-theme"),
        save_as: Some(format!("{}.zip", slug(&title))),
        filters: vec![(tr!("files-zips"), &["*.zip"])],
        then: Box::new(|file| Message::Export { name, title, file }.into()),
    }
}

/// Good news, unless there is something to add to it.
fn outcome(news: Phrase, bundle: Bundle) -> app::Message {
    let toast = match bundle.warnings.first() {
        Some(problem) => Toast::warning(tr!(
            "news-with-problem",
            news = news,
            reason = unusable(problem.brief())
        )),
        None => Toast::brief(Icon::CHECK, news),
    };
    toasts::show(Topic::Outcome, toast)
}

impl Themes {
    pub(super) fn import(&self, file: PathBuf) -> Task<app::Message> {
        let paths = self.paths.clone();
        let install = move || {
            let bundle = Bundle::import(&file, &Catalog::scan(&paths.themes()))?;
            let name = storage::install_theme(&paths, &bundle).map_err(Problem::new)?;
            let theme = Catalog::scan(&paths.themes()).load(&name)?;
            let news = outcome(tr!("theme-installed", title = theme.title.as_str()), bundle);
            let loaded = Box::new(LoadedTheme::plain(theme));
            Ok::<_, Problem>([Message::Installed { name, loaded }.into(), news])
        };
        background::stream(move |sender| match install() {
            Ok(messages) => messages.into_iter().for_each(|message| _ = sender.send(message)),
            Err(problem) => _ = sender.send(warning(unusable(problem))),
        })
    }

    /// It waits for the studio's last edit to be written.
    pub(super) fn export(
        &self,
        name: String,
        title: String,
        file: PathBuf,
        saver: &Saver,
    ) -> Task<app::Message> {
        let folder = self.paths.themes();
        let export = move || {
            let bundle = Bundle::export(&name, &title, &Catalog::scan(&folder))?;
            storage::write(&file, &bundle.zip_for(&file)?).map_err(Problem::new)?;
            Ok::<_, Problem>(outcome(tr!("theme-shared", file = &file), bundle))
        };
        on_saver(saver, |_| export).then(|export| {
            background::run(move || export().unwrap_or_else(|it| warning(unusable(it))))
        })
    }
}
