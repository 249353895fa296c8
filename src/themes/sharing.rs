//! Themes that come in or go out as files.

use std::path::PathBuf;

use i18n::{Phrase, tr};
use iced::Task;
use theme::{Bundle, Catalog, Problem, slug};

use super::studio::Start;
use super::{Message, Themes, editing, warning};
use crate::app::notices::{Notice, Topic};
use crate::app::screen::Response;
use crate::app::{Event, Services};
use crate::platform::background;
use crate::platform::file_dialog::{FileRequest, Wanted};
use crate::ui::{Icon, LoadedTheme};

pub fn choose_import(services: &Services) -> Task<Event> {
    let themes = (tr!("files-themes"), &["*.zip", "*.toml", "*.yaml", "*.yml", "*.txt"][..]);
    services
        .choose_file(FileRequest::open(tr!("choose-theme"), themes))
        .map(|file| Message::Import(vec![file]).into())
}

pub fn import(files: Vec<PathBuf>, services: &Services) -> Task<Event> {
    let paths = services.storage.paths.clone();
    let install = move |file| {
        let bundle = Bundle::import(&[file], &Catalog::scan(&paths.themes()))?;
        let name = theme::install::install_theme(&paths, &bundle).map_err(Problem::new)?;
        let theme = Catalog::scan(&paths.themes()).load(&name)?;
        let news = outcome(tr!("theme-installed", title = theme.title.as_str()), bundle);
        let loaded = Box::new(LoadedTheme::plain(theme));
        Ok::<_, Problem>([Message::Installed { name, loaded }.into(), news])
    };
    background::stream(move |sender| {
        let themes = theme::theme_files(&files);
        if themes.is_empty() {
            sender.send(Message::New(Start::Pictures(files)).into());
            return;
        }
        for file in themes {
            match install(file) {
                Ok(events) => events.into_iter().for_each(|event| _ = sender.send(event)),
                Err(problem) => _ = sender.send(warning(problem)),
            }
        }
    })
}

impl Themes {
    /// Asks where to save a theme's zip. Refuses if the theme has unsaved edits.
    pub(super) fn share(
        &self,
        choice: &str,
        title: String,
        services: &Services,
    ) -> Response<Event> {
        let name = self.appearance.resolve(choice).to_owned();
        let unsaved =
            self.unsaved.iter().find(|theme| Catalog::name_of(&theme.file).as_ref() == Some(&name));
        if let Some(theme) = unsaved {
            return Event::notice(Topic::UnsavedTheme, editing::failure_notice(theme)).into();
        }
        let file = services.choose_file(FileRequest {
            title: tr!("share-theme"),
            wanted: Wanted::NewFile(format!("{}.zip", slug(&title.replace(['\'', '’'], "")))),
            filters: vec![(tr!("files-zips"), &["*.zip"])],
        });
        file.map(move |file| {
            Message::Export { name: name.clone(), title: title.clone(), file }.into()
        })
        .into()
    }
}

/// Runs after the studio's last edit has been written.
pub fn export(name: String, title: String, file: PathBuf, services: &Services) -> Task<Event> {
    services.storage.read(move |paths, sender| {
        let export = || {
            let bundle = Bundle::export(&name, &title, &Catalog::scan(&paths.themes()))?;
            store::write(&file, &bundle.zip_for(&file)?).map_err(Problem::new)?;
            Ok(outcome(
                tr!("theme-shared", file = &PathBuf::from(file.file_name().unwrap_or_default())),
                bundle,
            ))
        };
        sender.send(export().unwrap_or_else(warning));
    })
}

/// A notice of success, which becomes a warning if the bundle has one.
fn outcome(news: Phrase, bundle: Bundle) -> Event {
    let notice = match bundle.warnings.first().map(|problem| problem.brief().phrase().opening()) {
        Some(reason) => Notice::warning(tr!("news-with-problem", news = news, reason = reason)),
        None => Notice::brief(Icon::CHECK, news),
    };
    Event::notice(Topic::Outcome, notice)
}
